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

    // The guests stay for as long as their tables, each of which has a lobby.
    for (ms, deleted) in [(90 * DAY, (0, 0)), (1, (1, 0)), (275 * DAY - 1, (0, 0)), (1, (3, 4))] {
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
    assert!(server.order("backup ~/copy").await.unwrap_err().contains("the ~"));
    let twice = format!("{order}-again");
    let (first, second) = tokio::join!(server.order(&twice), server.order(&twice));
    assert!(first.is_ok() != second.is_ok() && first.and(second).unwrap_err().contains("exists"));
    assert!(server.order("move-to other.sqlite").await.unwrap_err().contains("postgres://"));

    let copy = crate::binary::open_copy(&std::fs::read(file).unwrap()).await;
    guests.iter_mut().for_each(|guest| guest.url.clone_from(&copy.url));
    assert!(guests[0].see().await["version"].as_u64() >= before["version"].as_u64());
    play_until(&copy, &guests, |room| room["version"].as_u64() > Some(80)).await;
}

#[tokio::test]
async fn an_ended_room_is_packed_and_answers_as_before() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    start(&mut guests, json!({"rules": {"preset": "quick"}}), false).await;
    let hello = json!({"type": "react", "reaction": "hello", "id": "once"});
    guests[1].act(hello.clone()).await.ok();
    play_until(&server, &guests, is_over).await;
    let answers = async |guest: &Guest| {
        let mut answers = vec![guest.act(hello.clone()).await.ok()];
        for path in ["", "?after=30", "/actions", "/record"] {
            answers.push(guest.get(&format!("/rooms/CODE{path}")).await.ok());
        }
        answers.iter().map(|answer| answer.to_string().replace(&guest.url, "")).collect::<Vec<_>>()
    };
    let before = answers(&guests[1]).await;
    server.inner.clean_up().await.unwrap();
    assert_eq!(server.count("packed_changes").await, 0, "it has only just ended");

    server.script.now.fetch_add(DAY, Relaxed);
    let (first, second) = tokio::join!(server.inner.clean_up(), server.inner.clean_up());
    assert_eq!([first.unwrap(), second.unwrap()], [(0, 0); 2]);
    assert_eq!([server.count("changes").await, server.count("packed_changes").await], [0, 1]);
    let other = TestServer::open_in(server.folder.clone(), server.script.clone()).await;
    guests.iter_mut().for_each(|guest| guest.url.clone_from(&other.url));
    assert_eq!(answers(&guests[1]).await, before);

    // The same id is another request from another player, and what follows the packing is kept too.
    let reacted = guests[0].act(hello.clone()).await.ok();
    other.inner.clean_up().await.unwrap();
    guests[0].url.clone_from(&server.url);
    let seen = guests[0].see().await;
    assert_eq!((&seen["version"], server.count("changes").await), (&reacted["version"], 1));
    assert_eq!(
        seen["events"].as_array().unwrap().last(),
        reacted["events"].as_array().unwrap().last()
    );

    server.script.now.fetch_add(91 * DAY, Relaxed);
    assert_eq!(server.inner.clean_up().await.unwrap().0, 1);
}

#[tokio::test]
async fn a_packed_room_of_migration_5_opens_whole() {
    let server = crate::binary::open_copy(include_bytes!("../data/database-5.sqlite")).await;
    let mut omar = server.stranger();
    (omar.token, omar.code) = (Some("4adf19a00b2e6d8320662206b02a078c".into()), "C1AXGEVG".into());
    let record = omar.get("/rooms/CODE/record").await.ok();
    assert_eq!(
        (&record["places"], record["actions"].as_array().unwrap().len()),
        (&json!([1, 4, 2, 3]), 717)
    );
    let repeat = omar.act(json!({"type": "react", "reaction": "hello", "id": "once"})).await.ok();
    assert_eq!(repeat["version"], 723);
}

#[tokio::test]
async fn the_background_jobs_end_with_the_server_and_do_not_meet_its_closed_database() {
    let server = TestServer::open().await;
    let inner = server.inner.clone();
    let mut jobs = std::pin::pin!(inner.run_background_jobs());
    assert_eq!(futures_util::FutureExt::now_or_never(&mut jobs), None);
    tokio::select! {
        biased;
        () = jobs => {}
        () = server.stop() => panic!("the jobs have outlived the database"),
    }
}
