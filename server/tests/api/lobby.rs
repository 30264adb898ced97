use serde_json::json;

use ludo_test_server::*;

#[tokio::test]
async fn colours_go_by_order_of_joining_and_a_link_takes_no_seat() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<5>().await;
    let room = gather(&mut guests, 3, json!({"rules": {"preset": "teams"}, "seats": 4})).await;
    assert_eq!(each(&room, "name"), json!(["Ana", "Omar", "Siti", "Rui"]));
    assert_eq!(room["link"], format!("{}/j/{}", server.url, guests[0].code));
    assert_eq!(
        [&room["status"], &room["game"], &room["host"], &room["turn_seconds"]],
        [&json!("lobby"), &json!(null), &json!(0), &json!(90)]
    );

    assert_eq!(guests[4].see().await["you"], json!(null));
    guests[4].join().await.is(409, "room_full");
    let again = guests[1].join().await.ok();
    assert_eq!((&again["you"], &again["version"]), (&json!(1), &room["version"]));

    let typed = format!("/rooms/{}-{}", &guests[0].code[..4], &guests[0].code[4..]).to_lowercase();
    assert_eq!(server.stranger().get(&typed).await.ok()["code"], room["code"]);
}

#[tokio::test]
async fn two_are_seated_opposite_with_their_salts() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<3>().await;
    let (a, b) = ("a".repeat(32), "b".repeat(32));
    gather(&mut guests, 0, json!({})).await;
    guests[0].does("start").await.is(422, "too_few_players");
    guests[0].act(json!({"type": "salt", "salt": a})).await.ok();
    guests[0].act(json!({"type": "salt", "salt": b})).await.is(409, "second_salt");

    // The first salt stands, even after leaving.
    guests[1].post("/rooms/CODE/join", json!({ "salt": b })).await.ok();
    guests[1].does("leave").await.ok();
    guests[1].post("/rooms/CODE/join", json!({ "salt": a })).await.ok();
    guests[1].does("start").await.is(403, "not_host");

    let room = guests[0].does("start").await.ok();
    assert_eq!(
        (each(&room, "name"), &room["salts"]),
        (json!(["Ana", null, "Omar", null]), &json!([a, "", b, ""]))
    );
    guests[2].join().await.is(409, "started");
    assert_eq!(guests[1].join().await.ok()["you"], 2);
}

#[tokio::test]
async fn computers_fill_only_when_asked_and_teams_needs_two_people() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let fill = json!({"type": "start", "fill": true, "level": "hard"});
    gather(&mut guests, 0, json!({"rules": {"preset": "teams"}})).await;
    guests[0].act(fill.clone()).await.is(422, "too_few_players");
    guests[1].join().await.ok();
    guests[0].does("start").await.is(422, "too_few_players");
    let room = guests[0].act(fill.clone()).await.ok();
    assert_eq!(each(&room, "kind"), json!(["human", "human", "computer", "computer"]));
    guests[1].act(json!({"type": "salt", "salt": "a".repeat(32)})).await.is(409, "started");

    gather(&mut guests, 0, json!({"seats": 2})).await;
    assert_eq!(each(&guests[0].act(fill).await.ok(), "name"), json!(["Ana", null, "Hard", null]));
}

#[tokio::test]
async fn the_host_arranges_the_seats_and_the_next_person_hosts_after_them() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<3>().await;
    gather(&mut guests, 2, json!({})).await;
    guests[1].act(json!({"type": "remove", "seat": 2})).await.is(403, "not_host");
    let room = guests[0].act(json!({"type": "swap", "seats": [1, 3]})).await.ok();
    assert_eq!(each(&room, "name"), json!(["Ana", null, "Siti", "Omar"]));

    assert_eq!(guests[0].does("leave").await.ok()["host"], 3);
    guests[1].act(json!({"type": "remove", "seat": 2})).await.ok();
    assert_eq!(guests[2].get("/me").await.ok()["rooms"], json!([]));
    assert_eq!(guests[1].does("leave").await.ok()["status"], "over");
    guests[1].get("/rooms/CODE/record").await.is(409, "not_started");
}

#[tokio::test]
async fn of_two_racing_for_the_last_seat_on_two_servers_one_gets_it() {
    let server = TestServer::open().await;
    let branch = server.branch().await;
    let mut guests = server.guests::<3>().await;
    guests[2].url.clone_from(&branch.url);
    for _ in 0..10 {
        gather(&mut guests, 0, json!({"seats": 2})).await;
        let (a, b) = tokio::join!(guests[1].join(), guests[2].join());
        assert_eq!((a.0.min(b.0), a.0.max(b.0)), (200, 409));
        assert_eq!(guests[1].peek().await["seats"], guests[2].peek().await["seats"]);
    }
}

#[tokio::test]
async fn a_join_during_the_hosts_confirmation_refuses_the_start_but_a_salt_does_not() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<3>().await;
    let seen = gather(&mut guests, 1, json!({})).await["version"].clone();
    guests[2].join().await.ok();
    let room =
        guests[0].act(json!({"type": "start", "version": seen})).await.is(409, "stale")["room"]
            .clone();
    assert_eq!((&room["status"], &room["seats"][2]["name"]), (&json!("lobby"), &json!("Siti")));

    guests[1].act(json!({"type": "salt", "salt": "a".repeat(32)})).await.ok();
    guests[2].act(json!({"type": "react", "reaction": "hello"})).await.ok();
    guests[0].act(json!({"type": "start", "version": room["version"]})).await.ok();
}

#[tokio::test]
async fn practice_starts_on_its_salt_or_after_five_seconds() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let room = gather(&mut guests, 0, json!({"mode": "practice", "level": "easy"})).await;
    assert_eq!(
        (each(&room, "name"), &room["rules"]),
        (json!(["Ana", "Easy", "Easy", "Easy"]), &json!({"preset": "league"}))
    );
    guests[1].join().await.is(409, "room_full");
    assert_eq!(
        guests[0].act(json!({"type": "salt", "salt": "a".repeat(32)})).await.ok()["status"],
        "playing"
    );

    gather(&mut guests, 0, json!({"mode": "practice"})).await;
    let joined = guests[0].post("/rooms/CODE/join", json!({"salt": "a".repeat(32)})).await;
    assert_eq!(joined.ok()["status"], "playing");

    gather(&mut guests, 0, json!({"mode": "practice"})).await;
    for (ms, status) in [(5 * SECOND - 1, "lobby"), (1, "playing")] {
        server.pass(ms).await;
        assert_eq!(guests[0].see().await["status"], status);
    }
}

#[tokio::test]
async fn an_idle_lobby_lasts_a_day_and_the_same_id_makes_one_room() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<1>().await;
    let code = gather(&mut guests, 0, json!({"id": "once"})).await["code"].clone();
    assert_eq!(gather(&mut guests, 0, json!({"id": "once"})).await["code"], code);
    for (ms, status) in [(DAY - 1, "lobby"), (1, "over")] {
        server.pass(ms).await;
        assert_eq!(guests[0].see().await["status"], status);
    }
}

#[tokio::test]
async fn a_handover_works_once_and_for_five_minutes() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    gather(&mut guests, 1, json!({})).await;
    let code = guests[1].post("/handovers", json!({})).await.ok();
    let mut tablet = guests[1].clone();
    tablet.token = server.stranger().post("/handovers/redeem", code.clone()).await.ok()["token"]
        .as_str()
        .map(Into::into);
    assert_ne!(tablet.token, guests[1].token);
    assert_eq!(tablet.get("/me").await.ok()["rooms"][0]["you"], 1);
    server.stranger().post("/handovers/redeem", code).await.is(404, "no_such_handover");

    let code = guests[1].post("/handovers", json!({})).await.ok();
    server.pass(300 * SECOND).await;
    server.stranger().post("/handovers/redeem", code).await.is(404, "no_such_handover");
}
