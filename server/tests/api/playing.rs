use ludo_core::engine::{Record, Verdict, Witness};
use serde_json::{Value, json};

use ludo_test_server::*;

fn quick() -> Value {
    json!({"rules": {"preset": "quick"}})
}

#[tokio::test]
async fn teams_and_duel_are_played_out_and_their_records_check() {
    for (rules, fill) in
        [(json!({"preset": "teams", "pieces": 2}), true), (json!({"preset": "duel"}), false)]
    {
        let server = TestServer::open().await;
        let mut guests = server.guests::<2>().await;
        let commitment =
            start(&mut guests, json!({ "rules": rules }), fill).await["commitment"].clone();
        guests[0].get("/rooms/CODE/record").await.is(409, "not_over");
        let room = play_until(&server, &guests, is_over).await;

        let record = server.stranger().get(&format!("/rooms/{}/record", guests[0].code)).await.ok();
        assert_eq!(record["places"], room["game"]["places"]);
        let record = Record::from_json(record.to_string().as_bytes()).unwrap();
        assert_eq!(
            record.check(&Witness::of(serde_json::from_value(commitment).unwrap())),
            Verdict::Checked
        );
    }
}

#[tokio::test]
async fn no_route_shows_the_secret_before_the_end_and_no_token_is_stored() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let mut said = start(&mut guests, quick(), false).await.to_string();
    for path in
        ["/me", "/rooms/CODE", "/rooms/CODE?after=0", "/rooms/CODE/actions", "/rooms/CODE/record"]
    {
        said += &guests[0].get(path).await.1.to_string();
    }
    said +=
        &guests[0].act(json!({"type": "roll", "version": 0})).await.is(409, "stale").to_string();
    said += &guests[0].does("leave").await.ok().to_string();
    guests[1].does("leave").await.ok();

    let record = guests[0].get("/rooms/CODE/record").await.ok();
    assert_eq!((&record["end"], &record["places"]), (&json!("abandoned"), &json!(null)));
    assert!(!said.contains(record["secret"].as_str().unwrap()));

    let stored = server.all_stored().await;
    assert!(
        stored.contains(&guests[0].code) && !stored.contains(guests[0].token.as_ref().unwrap())
    );
}

#[tokio::test]
async fn an_id_takes_effect_once_even_after_a_restart_and_a_refusal_does_not_spend_it() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let room = start(&mut guests, quick(), false).await;
    guests[0].act(json!({"id": "a", "type": "move", "piece": 0})).await.is(422, "illegal_action");

    let roll = json!({"id": "a", "type": "roll", "version": room["version"]});
    let (first, second) = tokio::join!(guests[0].act(roll.clone()), guests[0].act(roll.clone()));
    let rolled = first.ok();
    assert_eq!((rolled["events"].as_array().unwrap().len(), &second.ok()), (1, &rolled));

    let _club = server.restart(0, &mut guests).await;
    let again = guests[0].act(roll).await.ok();
    assert_eq!(
        [&again["version"], &again["events"], &again["game"]],
        [&rolled["version"], &rolled["events"], &rolled["game"]]
    );
    guests[1].act(json!({"id": "a", "type": "roll"})).await.is(403, "not_your_turn");
}

#[tokio::test]
async fn of_two_tabs_on_one_seat_one_acts_and_the_other_is_stale() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let room = start(&mut guests, quick(), false).await;
    let (a, b) = tokio::join!(guests[0].act(next_action(&room)), guests[0].act(next_action(&room)));
    let (acted, refused) = if a.0 == 200 { (a, b) } else { (b, a) };
    assert_eq!(refused.is(409, "stale")["room"]["game"], acted.ok()["game"]);
}

#[tokio::test]
async fn a_poll_waits_for_a_change_and_brings_the_events_since() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let version = start(&mut guests, quick(), false).await["version"].clone();
    assert_eq!(guests[1].get(&format!("/rooms/CODE?after={version}&wait=0")).await.0, 204);

    let poll = format!("/rooms/CODE?after={version}&wait=25");
    let (polled, rolled) = tokio::join!(guests[1].get(&poll), guests[0].does("roll"));
    let (polled, rolled) = (polled.ok(), rolled.ok());
    let event = json!({"version": rolled["version"], "index": 0, "seat": 0, "action": {"roll": rolled["game"]["dice"][0]}});
    assert_eq!((&polled["events"], &polled["you"]), (&json!([event]), &json!(2)));
}

#[tokio::test]
async fn the_last_fifty_actions_outlast_reactions_and_a_restart() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    start(&mut guests, json!({}), false).await;
    play_until(&server, &guests, |room| {
        room["events"].as_array().unwrap().last().is_some_and(|event| event["index"] == 69)
    })
    .await;
    for _ in 0..60 {
        guests[1].act(json!({"type": "react", "reaction": "wow"})).await.ok();
    }
    let _club = server.restart(0, &mut guests).await;

    let events = guests[0].get("/rooms/CODE?after=1").await.ok()["events"].clone();
    assert!(
        events.as_array().unwrap().iter().filter_map(|event| event["index"].as_u64()).eq(20..70)
    );
    assert_eq!(
        guests[0].get("/rooms/CODE/actions").await.ok()["actions"].as_array().unwrap().len(),
        70
    );
}

#[tokio::test]
async fn someone_who_leaves_is_replaced_for_good() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    start(&mut guests, quick(), false).await;
    let room = guests[0].does("leave").await.ok();
    assert_eq!(
        (&room["seats"][0]["kind"], &room["seats"][0]["left"], &room["you"]),
        (&json!("computer"), &json!(true), &json!(null))
    );
    guests[0].join().await.is(409, "started");
    guests[0].does("roll").await.is(403, "not_seated");
    assert!(play_until(&server, &guests[1..], is_over).await["game"]["places"].is_array());
}

#[tokio::test]
async fn the_computers_settle_a_game_that_a_finisher_was_the_last_to_leave() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<3>().await;
    start(&mut guests, json!({"rules": {"preset": "quick", "finish": "places"}}), false).await;
    let winner =
        |room: &Value| (0..3).find(|&seat| room["game"]["pieces"][seat] == json!([56, 56]));
    let winner =
        winner(&play_until(&server, &guests, |room| winner(room).is_some()).await).unwrap();
    for seat in [winner, (winner + 1) % 3] {
        assert_eq!(guests[seat].does("leave").await.ok()["status"], "playing");
    }
    let room = guests[(winner + 2) % 3].does("leave").await.ok();
    assert_eq!((&room["status"], &room["game"]["places"][winner]), (&json!("over"), &json!(1)));
}

#[tokio::test]
async fn a_draw_needs_an_offer_and_the_others_yes() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let answer = |accept| json!({"type": "answer_draw", "accept": accept});
    start(&mut guests, quick(), false).await;
    guests[0].does("offer_draw").await.is(422, "illegal_action");

    start(&mut guests, json!({"rules": {"preset": "duel"}}), false).await;
    guests[1].act(answer(true)).await.is(422, "illegal_action");
    assert_eq!(guests[0].does("offer_draw").await.ok()["draw_offer"], 0);
    guests[0].act(answer(true)).await.is(422, "illegal_action");
    assert_eq!(guests[1].act(answer(false)).await.ok()["draw_offer"], json!(null));
    guests[1].does("offer_draw").await.ok();
    let room = guests[0].act(answer(true)).await.ok();
    assert_eq!(
        (&room["game"]["places"], each(&room, "wins")),
        (&json!([1, null, 1, null]), json!([0, null, 0, null]))
    );
}

#[tokio::test]
async fn a_rematch_is_one_new_room_with_the_score_and_the_start_passed_on() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    start(&mut guests, json!({"rules": {"preset": "quick"}, "seats": 2}), false).await;
    guests[0].does("rematch").await.is(409, "not_over");
    let first = play_until(&server, &guests, is_over).await;

    let code = guests[1].does("rematch").await.ok()["rematch"].clone();
    assert_eq!(guests[0].does("rematch").await.ok()["rematch"], code);
    assert_eq!(guests[0].peek().await["rematch"], json!(null), "it is not offered to onlookers");
    guests.iter_mut().for_each(|guest| guest.code = code.as_str().unwrap().into());
    assert_eq!(guests[1].does("leave").await.ok()["status"], "lobby", "it waits for the others");
    guests[0].join().await.ok();
    guests[1].join().await.ok();

    let second = guests[0].does("start").await.ok();
    assert_ne!(second["commitment"], first["commitment"]);
    assert_eq!(
        (each(&second, "name"), each(&second, "wins")),
        (each(&first, "name"), each(&first, "wins"))
    );
    assert_eq!((&second["games"], &second["game"]["turn"]), (&json!(1), &json!(2)));
}

#[tokio::test]
async fn a_database_of_version_1_opens_whole() {
    let server = crate::binary::open_copy(include_bytes!("../data/database-1.sqlite")).await;
    let mut ana = server.stranger();
    ana.token = Some("7c9fa136d4413fa6173637e883b6998d".into());
    let rooms = ana.get("/me").await.ok()["rooms"].as_array().unwrap().clone();
    assert!(rooms.iter().map(|room| &room["status"]).eq(&[
        json!("playing"),
        json!("lobby"),
        json!("over")
    ]));
    ana.code = rooms[2]["code"].as_str().unwrap().into();
    assert_eq!(ana.get("/rooms/CODE/record").await.ok()["end"], "finished");
    ana.code = rooms[0]["code"].as_str().unwrap().into();
    ana.act(next_action(&ana.see().await)).await.ok();

    server.sign_in(&mut ana, "ana@example.org").await;
    assert_eq!(ana.get("/account").await.ok()["rooms"].as_array().unwrap().len(), 3);
    assert_eq!(ana.post("/queue", json!({})).await.ok()["waiting"], 1);
}
