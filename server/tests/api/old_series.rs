//! The rooms and rematches of older databases, as standing tables.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use crate::binary::open_copy;
use crate::tables::{come_back, members};
use ludo_test_server::*;

fn guest(server: &TestServer, token: &str, code: &str) -> Guest {
    let mut guest = server.stranger();
    (guest.token, guest.code) = (Some(token.into()), code.into());
    guest
}

/// Ana, Omar with Lea, and Siti have played three games, and then two more with a computer in place
/// of Siti. Siti and Omar have played one, and Siti has opened its rematch. Ana has a new lobby.
async fn old_server(code: &str) -> (TestServer, [Guest; 3]) {
    let server = open_copy(include_bytes!("../data/series-5.sqlite")).await;
    server.script.now.store(1_798_863_477_000 + 60 * SECOND, Relaxed);
    let tokens = [
        "5f264785d6d0ea996a6116eb7021157b",
        "d678c89ec5a600a0da5a152f8e5aef9e",
        "b33c36a2bc659f0a68b5b350684df2a1",
    ];
    let guests = tokens.map(|token| guest(&server, token, code));
    (server, guests)
}

#[tokio::test]
async fn a_series_is_one_table_with_its_score_and_its_own_players_until_a_new_link() {
    let (server, mut guests) = old_server("727TRG4M").await;
    let first = guests[0].peek().await;
    assert_eq!((&first["games"], &first["next_game"]), (&json!(1), &json!("GWEYRNDJ")));
    server.stranger().get("/rooms/727TRG4M/record").await.ok();
    server.stranger().get("/tables/727TRG4M").await.is(403, "members_only");

    let lobby = come_back(&mut guests, 3).await;
    assert_eq!(members(&lobby, "name"), json!(["Ana", "Omar", "Lea", "Siti"]));
    assert_eq!(members(&lobby, "wins"), json!([1, 1, 1, 1]));
    assert_eq!((&lobby["games"], &lobby["table"]["computer_wins"]), (&json!(5), &json!(1)));
    assert_eq!(each(&lobby, "name"), json!(["Ana", "Omar", "Lea", "Siti"]));
    assert_eq!(guests[2].get("/me").await.ok()["tables"].as_array().unwrap().len(), 2);

    let [mut rui] = server.guests().await;
    guests[2].does("leave").await.ok();
    rui.code.clone_from(&guests[0].code);
    rui.join().await.is(403, "members_only");
    guests[0].does("new_link").await.ok();
    rui.code = come_back(&mut guests, 0).await["table"]["code"].as_str().unwrap().into();
    rui.join().await.ok();

    let server = server.restart(0, &mut guests).await;
    assert_eq!(server.count("standing_tables").await, 3);
}

#[tokio::test]
async fn an_open_rematch_is_its_tables_lobby_and_a_first_lobby_still_takes_anyone() {
    let (server, mut guests) = old_server("26VMEDVV").await;
    let lobby = come_back(&mut guests[1..], 1).await;
    assert_eq!(
        (&lobby["code"], members(&lobby, "name")),
        (&json!("0N54EWH6"), json!(["Siti", "Omar"]))
    );
    assert_eq!(members(&lobby, "wins"), json!([1, 0]));

    let mut rui = server.guests::<1>().await;
    rui[0].code = "G28SQH3G".into();
    assert_eq!(each(&come_back(&mut rui, 1).await, "kind"), json!(["human", "human", null, null]));
}

#[tokio::test]
async fn a_database_of_migration_7_opens_whole() {
    let server = open_copy(include_bytes!("../data/database-7.sqlite")).await;
    let lobby = guest(&server, "c883a918e03f1f1d0b516561b0e39100", "CVRB4PZ5")
        .get("/tables/CODE")
        .await
        .ok();
    assert_eq!(
        (&lobby["table"]["name"], members(&lobby, "wins")),
        (&json!("Sundays"), json!([1, 0, 0, 0]))
    );
    server.stranger().get("/rooms/CVRB4PZ5").await.is(404, "no_such_room");
}
