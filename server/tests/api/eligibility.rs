//! Which tables count for the league.

use futures_util::future::join_all;
use serde_json::json;

use ludo_test_server::*;

use crate::league::ledger;

async fn assert_rejected(server: &TestServer, guest: &Guest, reason: &str) {
    let before = ledger(server).await;
    server.inner.league.process_tables().await.unwrap();
    assert_eq!(guest.earnings().await, json!({"state": "rejected", "reason": reason}));
    assert_eq!(ledger(server).await, before);
    assert!(before.iter().all(|row| !row.contains(&guest.code)));
}

#[tokio::test]
async fn a_private_room_a_table_of_three_and_an_unfinished_one_each_fail_alone() {
    let server = TestServer::with_league("public.wait_minutes = []").await;
    let mut four = server.members::<4>().await;
    start(&mut four, json!({"rules": {"preset": "league"}}), false).await;
    server.finish(&four, 120 * SECOND).await;
    assert_rejected(&server, &four[0], "not_public").await;

    server.seat(&mut four, 7).await;
    for guest in &four {
        guest.does("leave").await.ok();
    }
    assert_rejected(&server, &four[0], "not_finished").await;

    // No request can bring this about, so the row is changed. Blue has no salt, as a computer has none.
    for guest in &mut four {
        guest.code =
            guest.post("/queue", json!({})).await.ok()["room"].as_str().unwrap_or_default().into();
    }
    let code = four[3].code.clone();
    four.iter_mut().for_each(|guest| guest.code.clone_from(&code));
    server.pass(5 * SECOND).await;
    server.finish(&four, 120 * SECOND).await;
    server.tamper(&code, "/seats/3", json!({"computer": "easy"})).await;
    assert_rejected(&server, &four[0], "not_four_people").await;
}

#[tokio::test]
async fn leaving_a_stand_in_and_a_deleted_account_each_fail_alone() {
    let server = TestServer::with_league("public.wait_minutes = []").await;
    let mut four = server.members::<4>().await;
    server.seat(&mut four, 7).await;
    play_until(&server, &four, |room| room["game"]["phase"] == "move").await;
    four[3].does("leave").await.ok();
    server.finish(&four[..3], 120 * SECOND).await;
    assert_rejected(&server, &four[3], "someone_left").await;

    for (is_played_for, expected) in [(true, "rejected"), (false, "confirmed")] {
        server.seat(&mut four, 7).await;
        server.script.now.fetch_add(61 * SECOND, std::sync::atomic::Ordering::Relaxed);
        join_all([0, 2, 3].map(|seat| four[seat].see())).await;
        four[0].does("roll").await.ok();
        server.pass(if is_played_for { SECOND } else { 0 }).await;
        assert_eq!(four[0].see().await["seats"][1]["away"], true);
        server.finish(&four, 120 * SECOND).await;
        if is_played_for {
            assert_rejected(&server, &four[0], "computer_played").await;
        }
        server.inner.league.process_tables().await.unwrap();
        assert_eq!(four[0].earnings().await["state"], expected);
        assert_eq!(four[1].see().await["has_walked_out"], is_played_for);
        let waits =
            format!("table_seats WHERE walked_out_at IS NOT NULL AND room = '{}'", four[0].code);
        assert_eq!(
            server.count(&waits).await,
            i64::from(is_played_for),
            "one verdict for the table and the player"
        );
    }

    server.set_clock("2026-11-12 12:00");
    server.seat(&mut four, 7).await;
    play_until(&server, &four, |room| room["game"]["phase"] == "move").await;
    four[3].delete("/account").await.ok();
    server.finish(&four[..3], 120 * SECOND).await;
    assert_rejected(&server, &four[0], "no_account").await;
}

#[tokio::test]
async fn the_terms_must_be_current_at_the_start_and_at_the_end() {
    for changes_before_the_start in [true, false] {
        let server = TestServer::with_league("").await;
        let mut four = server.members::<4>().await;
        let code = join_all(four.iter().map(|guest| guest.post("/queue", json!({})))).await;
        let code = code.iter().find_map(|answer| answer.1["room"].as_str()).unwrap();
        four.iter_mut().for_each(|guest| guest.code = code.into());
        server.pass(if changes_before_the_start { 0 } else { 5 * SECOND }).await;
        let server = server.reconfigure("terms.version = '2'", &mut four).await;
        server.pass(5 * SECOND).await;

        let accept =
            async |guest: &Guest| guest.post("/account/terms", json!({"version": "2"})).await.ok();
        join_all(four[usize::from(!changes_before_the_start)..].iter().map(accept)).await;
        server.finish(&four, 120 * SECOND).await;
        // After the end it is too late, even if the table has not been processed.
        accept(&four[0]).await;
        assert_rejected(&server, &four[1], "old_terms").await;
    }
}

#[tokio::test]
async fn a_record_that_was_changed_fails_its_validation() {
    for tampering in [
        "UPDATE rooms SET state = replace(state, '\"places\":[1,2,', '\"places\":[2,1,')",
        "UPDATE changes SET events = replace(events, '\"roll\":2', '\"roll\":3')",
        &format!("UPDATE public_tables SET commitment = '{}'", "0".repeat(64)),
    ] {
        let server = TestServer::with_league("").await;
        let mut four = server.members::<4>().await;
        server.seat(&mut four, 7).await;
        server.finish(&four, 120 * SECOND).await;
        server.sql(tampering).await;
        assert_rejected(&server, &four[0], "invalid_record").await;
    }
}

#[tokio::test]
async fn the_same_four_count_once_a_day_and_twice_a_week() {
    let server = TestServer::with_league("").await;
    let mut five = server.members::<5>().await;
    for (moment, reason) in [
        ("2026-11-11 00:00", json!(null)),
        ("2026-11-11 23:57", json!("same_four_that_day")),
        ("2026-11-12 00:00", json!(null)),
        ("2026-11-15 23:57", json!("same_four_that_week")),
        ("2026-11-16 00:00", json!(null)),
    ] {
        server.set_clock(moment);
        server.table(&mut five[..4]).await;
        assert_eq!(five[0].earnings().await["reason"], reason, "{moment}");
    }
    server.table(&mut five[1..]).await;
    assert_eq!(five[1].earnings().await["state"], "confirmed");
}

#[tokio::test]
async fn a_table_that_the_same_four_cannot_count_says_so_and_costs_no_wait() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    for member in &four {
        member.post("/queue", json!({})).await.ok();
    }
    let code = four[0].get("/queue").await.ok()["room"].as_str().unwrap().to_owned();
    let room = four[0].get(&format!("/rooms/{code}")).await.ok();
    assert_eq!([&room["is_spoilt"], &room["is_repeat"]], [true, true]);
    four[0]
        .post(&format!("/rooms/{code}/actions"), json!({"id": "go", "type": "leave"}))
        .await
        .ok();
    assert_eq!(four[0].post("/queue", json!({})).await.ok()["waiting"], 1);
}
