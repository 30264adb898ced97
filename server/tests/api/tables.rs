//! Standing tables: their link, their members, and who is there.

use serde_json::{Value, json};

use ludo_test_server::*;

/// Red and yellow are each one square from winning.
pub async fn server_with_short_games() -> TestServer {
    server_starting_at(json!([[55, 56, 56, 56], null, [55, 56, 56, 56], null])).await
}

/// Everyone follows the code that they have to the table, and the first `joiners` sit down.
pub async fn come_back(guests: &mut [Guest], joiners: usize) -> Value {
    let code = guests[0].get("/tables/CODE").await.ok()["code"].as_str().unwrap().to_owned();
    guests.iter_mut().for_each(|guest| guest.code.clone_from(&code));
    for guest in &guests[..joiners] {
        guest.join().await.ok();
    }
    guests[0].see().await
}

/// The first two play a game. Gives its room's code, and leaves them with it.
pub async fn first_game(server: &TestServer, guests: &mut [Guest]) -> String {
    gather(guests, 1, json!({})).await;
    guests[0].does("start").await.ok();
    play_until(server, &guests[..2], is_over).await;
    guests[0].code.clone()
}

fn in_room(guest: &Guest, code: &str) -> Guest {
    let mut guest = guest.clone();
    guest.code = code.into();
    guest
}

pub fn members(room: &Value, field: &str) -> Value {
    let members = room["table"]["members"].as_array().map_or(&[][..], Vec::as_slice);
    members.iter().map(|member| member[field].clone()).collect()
}

/// Lets this many seconds pass, in which only these guests are in touch.
async fn seconds(server: &TestServer, count: u64, in_touch: &[Guest]) {
    for _ in 0..count {
        for guest in in_touch {
            guest.see().await;
        }
        server.pass(SECOND).await;
        server.inner.sweeper.notice_lost_connections().await.unwrap();
    }
}

#[tokio::test]
async fn the_first_link_outlasts_its_record_and_the_table_ends_a_year_after_its_last_game() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<2>().await;
    let link = format!("/tables/{}", first_game(&server, &mut guests).await);
    server.pass(10 * SECOND).await;
    let before = guests[1].get(&link).await.ok();
    assert_eq!((&before["status"], &before["ms_until_closed"]), (&json!("lobby"), &json!(null)));

    server.pass(364 * DAY).await;
    server.inner.clean_up().await.unwrap();
    guests[0].get("/rooms/CODE/record").await.is(404, "no_such_room");
    assert_eq!(guests[1].get(&link).await.ok()["table"], before["table"]);
    // A visit is not a game.
    assert_eq!(come_back(&mut guests, 2).await["games"], 1);

    server.pass(2 * DAY).await;
    assert_eq!(server.inner.clean_up().await.unwrap(), (1, 2));
    server.stranger().get(&link).await.is(404, "no_such_room");
    for table in ["rooms", "standing_tables", "table_codes", "table_members"] {
        assert_eq!(server.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn a_game_that_nobody_finishes_goes_and_its_table_stays() {
    let server = TestServer::with_league("keep.unfinished_days = 10").await;
    let mut guests = server.guests::<2>().await;
    start(&mut guests, json!({"turn_seconds": null}), false).await;
    server.pass(11 * DAY).await;
    assert_eq!(server.inner.clean_up().await.unwrap(), (1, 0));
    let lobby = come_back(&mut guests, 0).await;
    assert_eq!((members(&lobby, "name"), &lobby["games"]), (json!(["Ana", "Omar"]), &json!(0)));
}

#[tokio::test]
async fn only_members_see_who_is_there_and_who_is_not() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<3>().await;
    first_game(&server, &mut guests).await;
    guests.swap(0, 1);
    let lobby = come_back(&mut guests, 1).await;
    assert_eq!(members(&lobby, "name"), json!(["Ana", "Omar"]));
    assert_eq!(members(&lobby, "is_here"), json!([false, true]));
    assert_eq!(lobby["you"], 2, "he has the colour that he played");

    seconds(&server, 9, &[]).await;
    assert_eq!(guests[1].see().await["seats"][2]["is_offline"], true);
    for onlooker in [guests[2].see().await, guests[2].peek().await] {
        let text = onlooker.to_string();
        assert!(["Ana", "Omar", "is_offline"].iter().all(|word| !text.contains(word)), "{text}");
    }
    let id = guests[0].id().await;
    assert!(!lobby.to_string().contains(&id), "a member's id is the table's own");
}

#[tokio::test]
async fn the_seats_wait_ten_seconds_for_those_who_played() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<5>().await;
    first_game(&server, &mut guests).await;
    assert_eq!(come_back(&mut guests, 0).await["table"]["held_seats"], 1, "the other is her own");
    guests[2].join().await.ok();
    assert_eq!(guests[3].join().await.ok()["table"]["held_seats"], 2);
    guests[4].join().await.is(409, "room_full");
    assert_eq!(guests[0].join().await.ok()["you"], 0);

    seconds(&server, 9, &guests).await;
    guests[4].join().await.is(409, "room_full");
    seconds(&server, 1, &guests).await;
    assert_eq!(guests[4].see().await["table"]["held_seats"], 0);
    guests[4].join().await.ok();
    guests[1].join().await.is(409, "room_full");
}

#[tokio::test]
async fn an_absent_member_sits_out_and_anyone_can_start_without_the_host() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<3>().await;
    first_game(&server, &mut guests).await;
    assert_eq!(come_back(&mut guests, 3).await["host"], 0);
    let without_ana = json!({"type": "start", "without": [0]});
    guests[2].act(without_ana.clone()).await.is(409, "stale");

    seconds(&server, 9, &guests[1..]).await;
    let lobby = guests[1].see().await;
    assert_eq!(
        (members(&lobby, "is_here"), &lobby["host"]),
        (json!([false, true, true]), &json!(2))
    );
    guests[1].act(json!({"type": "swap", "seats": [0, 1]})).await.ok();
    let mut start = json!({"type": "start", "without": [1]});
    start["version"] = guests[1].see().await["version"].clone();
    let (first, second) = tokio::join!(guests[1].act(start.clone()), guests[2].act(start));
    let mut statuses = [first.0, second.0];
    statuses.sort();
    assert_eq!(statuses, [200, 409]);
    assert_eq!(each(&guests[0].see().await, "name"), json!(["Siti", null, "Omar", null]));
    assert_eq!(server.count("rooms").await, 2);
}

#[tokio::test]
async fn a_closed_connection_shows_within_ten_seconds_and_a_held_one_never() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<3>().await;
    let version = start(&mut guests, json!({}), false).await["version"].clone();
    let (omar, poll) = (guests[1].clone(), format!("/rooms/CODE?after={version}"));
    let held = tokio::spawn(async move { omar.get(&poll).await });
    let polls = async |count| {
        while server.inner.sweeper.0.limits.player_polls.total() != count {
            tokio::task::yield_now().await;
        }
    };
    polls(1).await;
    seconds(&server, 20, &[guests[0].clone(), guests[2].clone()]).await;
    assert_eq!(guests[0].see().await["version"], version);

    held.abort();
    polls(0).await;
    seconds(&server, 8, &[guests[0].clone(), guests[2].clone()]).await;
    assert_eq!(each(&guests[0].see().await, "is_offline"), json!([null, true, null, null]));
    assert_eq!(each(&guests[1].see().await, "is_offline"), json!([null, null, null, null]));
}

#[tokio::test]
async fn a_removed_member_can_return_with_their_wins_until_the_link_is_replaced() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<3>().await;
    let first = first_game(&server, &mut guests).await;
    let before = come_back(&mut guests, 2).await;
    let [ana, omar, siti] = &guests;
    let remove = |member: u32| json!({"type": "remove_member", "member": member});
    omar.act(remove(1)).await.is(403, "not_host");
    assert_eq!(members(&ana.act(remove(2)).await.ok(), "name"), json!(["Ana"]));
    assert_eq!(omar.get("/me").await.ok()["tables"], json!([]));
    assert_eq!(members(&omar.join().await.ok(), "wins"), members(&before, "wins"));

    ana.act(remove(2)).await.ok();
    let poll = format!("/rooms/CODE?after={}", omar.see().await["version"]);
    let (held, closed) = tokio::join!(omar.get(&poll), ana.does("new_link"));
    held.is(404, "no_such_room");
    assert_eq!(closed.ok()["status"], "over");
    for outsider in [omar, siti, &server.stranger()] {
        for code in [&first, &ana.code] {
            for path in ["/tables/X", "/rooms/X", "/rooms/X/actions", "/rooms/X/record"] {
                outsider.get(&path.replace('X', code)).await.is(404, "no_such_room");
            }
        }
    }
    let old = in_room(omar, &first);
    let rematch = json!({"type": "rematch", "version": 1});
    for refused in [old.join().await, old.act(rematch).await, old.get("/rooms/CODE/earnings").await]
    {
        refused.is(404, "no_such_room");
    }
    old.post("/rooms/CODE/companions", json!({"name": "Lea"})).await.is(404, "no_such_room");
    assert_eq!(omar.get("/me").await.ok()["rooms"], json!([]));

    assert_eq!(ana.get(&format!("/rooms/{first}/record")).await.ok()["end"], "finished");
    let now = ana.get(&format!("/tables/{first}")).await.ok();
    assert_eq!(
        (&now["table"]["code"], &now["you"], &now["games"]),
        (&now["code"], &json!(0), &json!(1))
    );
    assert_eq!(come_back(&mut guests, 3).await["code"], now["code"]);
}

#[tokio::test]
async fn an_evenings_host_removes_an_older_member_only_after_thirty_days() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<2>().await;
    first_game(&server, &mut guests).await;
    guests.swap(0, 1);
    let remove_ana = json!({"type": "remove_member", "member": 1});
    assert_eq!(members(&come_back(&mut guests, 1).await, "is_removable"), json!([false, false]));
    guests[0].act(remove_ana.clone()).await.is(403, "not_host");
    server.pass(30 * DAY).await;
    assert_eq!(
        guests[0].peek().await["seats"],
        json!([null, null, null, null]),
        "an idle seat is freed"
    );
    guests[0].join().await.ok();
    assert_eq!(members(&guests[0].act(remove_ana).await.ok(), "name"), json!(["Omar"]));
    assert_eq!(guests[0].does("leave_table").await.ok()["status"], "over");
    guests[0].get("/tables/CODE").await.is(404, "no_such_room");
}

#[tokio::test]
async fn a_newcomer_who_is_alone_cannot_make_the_table_their_own() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<3>().await;
    first_game(&server, &mut guests).await;
    server.pass(30 * DAY).await;
    come_back(&mut guests, 0).await;
    let lobby = guests[2].join().await.ok();
    assert_eq!((&lobby["host"], &lobby["table"]["is_newcomer"]), (&lobby["you"], &json!(true)));
    for action in [
        json!({"type": "name_table", "name": "Mine"}),
        json!({"type": "new_link"}),
        json!({"type": "remove_member", "member": 1}),
    ] {
        guests[2].act(action).await.is(403, "not_host");
    }
}

#[tokio::test]
async fn a_change_of_game_brings_everyone_along_to_new_dice_under_the_same_link() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<3>().await;
    let before = gather(&mut guests, 2, json!({})).await;
    let change = |preset: &str, seats: u8| json!({"type": "change", "rules": {"preset": preset}, "seats": seats, "turn_seconds": 30});
    guests[1].act(change("german", 4)).await.is(403, "not_host");
    guests[0].act(change("duel", 2)).await.is(409, "room_full");
    guests[0].act(change("duel", 3)).await.is(422, "bad_field");
    guests[0].act(json!({"type": "name_table", "name": " Sundays "})).await.ok();
    guests[0].act(json!({"type": "fill", "level": "hard"})).await.ok();
    guests[0].act(change("german", 4)).await.ok();

    let after = come_back(&mut guests, 0).await;
    assert_eq!(each(&after, "name"), json!(["Ana", "Omar", "Siti", "Hard"]));
    assert_eq!((&after["rules"]["preset"], &after["turn_seconds"]), (&json!("german"), &json!(30)));
    assert_eq!(
        (&after["table"]["code"], &after["table"]["name"]),
        (&before["code"], &json!("Sundays"))
    );
    assert_ne!(after["commitment"], before["commitment"]);
    assert_eq!(guests[1].get("/me").await.ok()["rooms"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_seventh_friend_finds_the_room_full_and_a_table_has_twenty_members() {
    let server = TestServer::open().await;
    let mut six = server.guests::<6>().await;
    gather(&mut six, 5, json!({"seats": 6})).await;
    let [mut seventh] = server.guests().await;
    seventh.code.clone_from(&six[0].code);
    seventh.join().await.is(409, "room_full");
    assert_eq!(seventh.get("/me").await.ok()["tables"], json!([]));

    // After a day their seats are free, and they are members still.
    six[0].does("start").await.ok();
    for guest in &six {
        guest.does("leave").await.ok();
    }
    for joiners in [6, 6, 2] {
        let mut more = server.guests::<6>().await;
        more[0].code.clone_from(&seventh.code);
        come_back(&mut more, joiners).await;
        server.pass(DAY).await;
    }
    come_back(std::slice::from_mut(&mut seventh), 0).await;
    seventh.join().await.is(409, "table_full");
    assert_eq!(members(&come_back(&mut six, 1).await, "id").as_array().unwrap().len(), 20);
}

#[tokio::test]
async fn a_member_who_deletes_their_data_leaves_no_name_and_the_others_keep_their_score() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<3>().await;
    guests[1]
        .try_call(reqwest::Method::PATCH, "/me", json!({"name": "Quixote"}).to_string())
        .await
        .unwrap()
        .ok();
    first_game(&server, &mut guests).await;
    // He misses the second game, whose room must not keep his name either.
    guests.swap(1, 2);
    come_back(&mut guests, 2).await;
    guests[0].does("start").await.ok();
    play_until(&server, &guests[..2], is_over).await;
    let before = members(&come_back(&mut guests, 0).await, "wins");

    guests[2].delete("/me").await.ok();
    let after = guests[0].see().await;
    assert_eq!(
        (members(&after, "wins"), &after["games"]),
        (json!([before[0], before[2]]), &json!(2))
    );
    assert!(!server.all_stored().await.contains("Quixote"));
}

#[tokio::test]
async fn a_guest_who_signs_in_brings_their_tables_and_their_wins() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<3>().await;
    server.sign_in(&mut guests[0], "ana@example.org").await;
    first_game(&server, &mut guests).await;
    // Her other phone has played here as a guest of its own.
    guests.swap(0, 2);
    come_back(&mut guests, 2).await;
    guests[0].does("start").await.ok();
    play_until(&server, &guests[..2], is_over).await;
    let wins = members(&come_back(&mut guests, 0).await, "wins");

    server.pass(31 * SECOND).await;
    server.sign_in(&mut guests[0], "ana@example.org").await;
    let table = &guests[0].get("/me").await.ok()["tables"][0];
    let hers = wins[0].as_u64().unwrap() + wins[2].as_u64().unwrap();
    assert_eq!(
        (members(table, "name"), members(table, "wins")),
        (json!(["Ana", "Omar"]), json!([hers, wins[1]]))
    );
}

#[tokio::test]
async fn one_poll_of_me_hears_of_any_table_on_any_server() {
    let server = server_with_short_games().await;
    let mut guests = server.guests::<2>().await;
    for _ in 0..10 {
        first_game(&server, &mut guests).await;
    }
    let me = guests[0].get("/me").await.ok();
    assert_eq!(me["tables"].as_array().unwrap().len(), 10);
    assert_eq!(guests[0].get(&format!("/me?after={}&wait=0", me["version"])).await.0, 204);
    guests[0].get("/me?wait=26").await.is(422, "bad_field");

    let other = server.branch().await;
    let mut omar = in_room(&guests[1], me["tables"][7]["code"].as_str().unwrap());
    omar.url.clone_from(&other.url);
    let poll = format!("/me?after={}", me["version"]);
    let joins = async {
        while server.inner.sweeper.0.limits.player_polls.total() == 0 {
            tokio::task::yield_now().await;
        }
        omar.join().await.ok();
        server.inner.sweeper.0.cache.recheck().await.unwrap();
    };
    let (heard, ()) = tokio::join!(guests[0].get(&poll), joins);
    assert_eq!(members(&heard.ok()["tables"][7], "is_here"), json!([false, true]));
}
