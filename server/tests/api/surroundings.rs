//! The machine's clock and the database's file, when they are not what they seem.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use reqwest::Method;
use serde_json::json;

use crate::binary::run;
use ludo_test_server::*;

async fn server_with_two_clocks() -> TestServer {
    let mut script = Script::default();
    script.now.store(DAY, Relaxed);
    script.steady = Some(Arc::default());
    TestServer::open_in(Arc::new(tempfile::tempdir().unwrap()), script).await
}

#[tokio::test]
async fn a_step_of_the_clock_or_a_pause_gives_a_fresh_period() {
    // How far the date moves, and how far the steady clock.
    for (date, steady) in [(-3_600_000_i64, 0), (120_000, 0), (70_000, 70_000)] {
        let server = server_with_two_clocks().await;
        let mut guests = server.guests::<2>().await;
        start(&mut guests, json!({"turn_seconds": 30}), true).await;
        server.pass(4 * SECOND).await;
        server.script.now.fetch_add(date as u64, Relaxed);
        server.script.steady.as_ref().unwrap().fetch_add(steady, Relaxed);
        server.pass(0).await;

        let room = guests[0].peek().await;
        assert_eq!(
            (&room["ms_left"], &room["game"]["turn"]),
            (&json!(30 * SECOND), &json!(0)),
            "{date}"
        );
        assert_eq!(each(&room, "away"), json!([false, false, false, false]));
        // Nobody is in touch from now on, so both are skipped, the computers play, and then both are away.
        for _ in 0..62 {
            server.pass(SECOND).await;
        }
        let room = guests[0].peek().await;
        assert_eq!(
            (each(&room, "away"), room["events"][0]["index"].clone()),
            (json!([true, true, false, false]), json!(0)),
            "{date}"
        );
    }
}

#[tokio::test]
async fn computers_play_on_after_a_restart_into_an_earlier_time() {
    let server = server_with_two_clocks().await;
    let mut guests = server.guests::<1>().await;
    start(&mut guests, json!({}), true).await;
    let before = play_until(&server, &guests, |room| room["game"]["turn"] == 1).await;
    let server = server.restart((-3_600_000_i64) as u64, &mut guests).await;
    server.pass(0).await;
    server.pass(SECOND).await;
    assert!(
        guests[0].see().await["events"].as_array().unwrap().len()
            > before["events"].as_array().unwrap().len()
    );
}

#[tokio::test]
async fn a_file_that_is_deleted_or_replaced_takes_no_more_moves() {
    for how in ["deleted", "moved over", "copied over", "its log deleted"]
        .into_iter()
        .filter(|_| postgres().is_none())
    {
        let server = TestServer::open().await;
        let (file, backup) = (file_in(server.folder.path()), server.folder.path().join("backup"));
        run(server.folder.path(), "backup backup").unwrap();
        let mut guests = server.guests::<2>().await;
        let action = next_action(&start(&mut guests, json!({}), false).await);
        match how {
            "deleted" => fs::remove_file(&file).unwrap(),
            "moved over" => fs::rename(&backup, &file).unwrap(),
            "copied over" => drop(fs::copy(&backup, &file).unwrap()),
            _ => fs::remove_file(file.with_extension("sqlite-wal")).unwrap(),
        }
        guests[0].post("/rooms/CODE/actions", action).await.is(503, "unavailable");
        guests[0].get("/me").await.is(503, "unavailable");
        assert_eq!(
            guests[0].send(Method::GET, "/healthz", String::new()).await.unwrap().status(),
            503,
            "{how}"
        );
    }
}

#[tokio::test]
async fn a_server_that_stops_leaves_another_in_the_same_process_its_hold_on_the_file() {
    let first = TestServer::open().await;
    let second = first.branch().await;
    first.stop().await;
    // If it finds the file unlocked, the command takes itself for the last user and deletes the log.
    run(second.folder.path(), "clean-up").unwrap();
    second.guests::<1>().await[0].get("/me").await.ok();
}

#[tokio::test]
async fn the_health_check_fails_while_the_database_takes_no_writes() {
    let server = TestServer::open().await;
    let health = async || {
        server.stranger().send(Method::GET, "/healthz", String::new()).await.unwrap().status()
    };
    let (refuse, allow) = match postgres() {
        Some(_) => (
            "ALTER TABLE locks ADD CONSTRAINT never CHECK (serial < 0) NOT VALID",
            "ALTER TABLE locks DROP CONSTRAINT never",
        ),
        None => (
            "CREATE TRIGGER never BEFORE UPDATE ON locks BEGIN SELECT RAISE(ABORT, 'read-only'); END",
            "DROP TRIGGER never",
        ),
    };
    server.sql(refuse).await;
    assert_eq!(health().await, 503);
    server.sql(allow).await;
    assert_eq!(health().await, 200);
}

#[tokio::test]
async fn a_command_takes_on_the_servers_settings_and_refuses_others() {
    let config = "keep = { ended_days = 0, unfinished_days = 0, guest_days = 0 }\npublic.time_zone = 'Asia/Tokyo'";
    let server = TestServer::open().await.reconfigure(config, &mut []).await;
    let (folder, mut guests) = (server.folder.path(), server.guests::<1>().await);
    gather(&mut guests, 0, json!({})).await;
    assert_eq!(run(folder, "clean-up").unwrap(), "Rooms deleted: 0. Guests deleted: 0.\n");

    server.sign_in(&mut guests[0], "ana@example.org").await;
    run(folder, "offers add --title Tea --price 1 --stock 1 --expires 2999-01-31").unwrap();
    let midnight_in_tokyo =
        "2999-02-01T00:00+09:00".parse::<jiff::Timestamp>().unwrap().as_millisecond();
    assert_eq!(
        guests[0].get("/discounts").await.ok()["offers"][0]["expires_at"],
        midnight_in_tokyo
    );

    fs::write(folder.join("other.toml"), "public.time_zone = 'Asia/Tokyo'").unwrap();
    assert!(run(folder, "clean-up --config other.toml").unwrap_err().contains("[keep]"));
    server.sql("DELETE FROM settings").await;
    assert!(run(folder, "clean-up").unwrap_err().contains("give its --config"));
    assert_eq!(guests[0].see().await["status"], "lobby");
}
