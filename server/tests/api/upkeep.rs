//! Clean-up, backups, and the move to PostgreSQL.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use ludo_test_server::*;

#[tokio::test]
async fn old_rooms_and_guests_go_and_public_tables_and_accounts_stay() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    let server = TestServer::open_in(server.folder.clone(), {
        let mut script = server.script.clone();
        script.opening = None;
        script
    })
    .await;
    four.iter_mut().for_each(|member| member.url.clone_from(&server.url));
    let (mut ended, mut slow) = (server.guests::<2>().await, server.guests::<2>().await);
    start(&mut ended, json!({}), false).await;
    for guest in &ended {
        guest.does("leave").await.ok();
    }
    start(&mut slow, json!({"turn_seconds": null}), false).await;

    for (ms, deleted) in [(90 * DAY, (0, 0)), (1, (1, 2)), (275 * DAY - 1, (0, 0)), (1, (1, 2))] {
        assert_eq!(slow[0].see().await["status"], "playing");
        server.script.now.fetch_add(ms, Relaxed);
        assert_eq!(server.inner.clean_up().await.unwrap(), deleted);
    }
    slow[0].get("/me").await.is(401, "unauthorized");
    four[0].get(&format!("/rooms/{}", slow[0].code)).await.is(404, "no_such_room");
    assert_eq!([server.count("rooms").await, server.count("players").await], [1, 4]);
    assert_eq!(four[0].get("/rooms/CODE/record").await.ok()["end"], "finished");
    assert_eq!(four[0].balance().await, 20);
}

#[tokio::test]
async fn zero_days_keeps_everything() {
    let server =
        TestServer::with_league("keep = { ended_days = 0, unfinished_days = 0, guest_days = 0 }")
            .await;
    let mut guests = server.guests::<2>().await;
    gather(&mut guests, 0, json!({})).await;
    server.pass(9999 * DAY).await;
    assert_eq!(server.order("clean-up").await.unwrap(), "Rooms deleted: 0. Guests deleted: 0.");
}

#[tokio::test]
async fn a_backup_taken_during_a_game_opens_and_replaces_no_file() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    start(&mut guests, json!({}), false).await;
    let before = play_until(&server, &guests, |room| room["version"].as_u64() > Some(20)).await;
    let file = server.folder.path().join("it's-a-backup.sqlite");
    let order = format!("backup {}", file.display());
    let (said, _) = tokio::join!(
        server.order(&order),
        play_until(&server, &guests, |room| room["version"].as_u64() > Some(60))
    );
    if postgres().is_some() {
        return assert!(said.unwrap_err().contains("pg_dump"));
    }
    said.unwrap();
    assert!(server.order(&order).await.unwrap_err().contains("exists already"));
    assert!(server.order("move-to other.sqlite").await.unwrap_err().contains("postgres://"));

    let copy = crate::binary::open_copy(&std::fs::read(file).unwrap()).await;
    guests.iter_mut().for_each(|guest| guest.url.clone_from(&copy.url));
    assert!(guests[0].see().await["version"].as_u64() >= before["version"].as_u64());
    play_until(&copy, &guests, |room| room["version"].as_u64() > Some(80)).await;
}
