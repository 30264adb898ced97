//! Names where strangers meet.

use reqwest::Method;
use serde_json::json;

use ludo_test_server::*;

async fn rename(guest: &Guest, name: &str) -> ApiResponse {
    guest.try_call(Method::PATCH, "/me", json!({"name": name}).to_string()).await.unwrap()
}

#[tokio::test]
async fn the_worst_names_reach_neither_a_public_table_nor_the_league() {
    let server = TestServer::with_league("").await;
    let [mut ana] = server.guests().await;
    rename(&ana, "n1gg3r").await.ok();
    server.sign_in(&mut ana, "ana@example.org").await;
    ana.post("/queue", json!({})).await.is(422, "name_refused");
    rename(&ana, "Faggot").await.is(422, "name_refused");
    for name in ["fuck", "Fuck you Bo", "cunt", "motherfucker", "Bullshit"] {
        rename(&ana, name).await.is(422, "name_refused");
    }
    rename(&ana, "Shital").await.ok();
    assert_eq!(ana.post("/queue", json!({})).await.ok()["waiting"], 1);
}

#[tokio::test]
async fn a_reported_name_is_listed_for_the_operator_until_it_is_dealt_with() {
    let server = TestServer::with_league("operator.contact = ' help@example.org '").await;
    assert_eq!(server.stranger().get("/features").await.ok()["contact"], "help@example.org");
    let four = server.members::<4>().await;
    let mut by_seat = four.clone();
    server.table(&mut by_seat).await;
    let [ana, omar, siti, rui] = &four;
    for _ in 0..2 {
        ana.post("/reports", json!({"name": "Omar", "room": by_seat[0].code})).await.ok();
    }
    for (reporter, name) in [(siti, "Omar"), (siti, "Rui"), (omar, "Omar"), (rui, "Nobody at all")]
    {
        reporter.post("/reports", json!({"name": name})).await.ok();
    }
    let listed = async || {
        let list = server.order("reports").await.unwrap();
        let cells = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
        Vec::from_iter(list.lines().skip(1).map(cells).map(|row| format!("{} {}", row[0], row[4])))
    };
    assert_eq!(listed().await, ["2 Omar", "1 Rui"]);
    assert_eq!(siti.get("/account").await.ok()["reports"], json!(["Omar", "Rui"]));

    ana.delete("/account").await.ok();
    server.order(&format!("reports --dismiss {}", rui.id().await)).await.unwrap();
    assert_eq!(listed().await, ["1 Omar"]);
    server.order(&format!("rename {} Player", omar.id().await)).await.unwrap();
    assert_eq!(listed().await, [""; 0]);
    server.order("reports --dismiss nobody").await.unwrap_err();
}

#[tokio::test]
async fn a_player_makes_twenty_reports_a_day() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    for number in 0..=20 {
        let name = format!("Omar {number}");
        rename(&four[1], &name).await.ok();
        let status = four[0].post("/reports", json!({"name": name})).await.0;
        assert_eq!(status, if number < 20 { 204 } else { 429 });
    }
    server.pass(DAY).await;
    four[0].post("/reports", json!({"name": "Omar 20"})).await.ok();
}
