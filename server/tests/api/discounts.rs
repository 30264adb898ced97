//! Offers, requests, coupons and prizes.

use futures_util::future::join_all;
use serde_json::{Value, json};

use ludo_test_server::*;

const STAFF: &str = "staff.key = 'the key behind the counter'";

/// Four players with 20 credits each, and an offer that costs as much.
async fn shop(stock: u32) -> (TestServer, [Guest; 4], String) {
    let server = TestServer::with_league(STAFF).await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    let add = format!("offers add --title Coffee --price 20 --stock {stock} --expires 2026-11-30");
    let offer = server.order(&add).await.unwrap();
    (server, four, offer)
}

async fn request(guest: &Guest, offer: &str) -> ApiResponse {
    guest.post("/discounts/requests", json!({"id": new_id(), "offer": offer})).await
}

async fn decide(server: &TestServer, verdict: &str) -> Result<String, String> {
    let waiting = server.order("requests list").await.unwrap();
    server.order(&format!("requests {verdict} {:.8}", waiting.lines().nth(1).unwrap())).await
}

async fn coupons(guest: &Guest) -> Vec<Value> {
    guest.get("/discounts").await.ok()["coupons"].as_array().unwrap().clone()
}

#[tokio::test]
async fn credits_become_a_coupon_only_when_confirmed_and_it_works_once() {
    let (server, [ana, ..], offer) = shop(5).await;
    let asked = json!({"id": "once", "offer": offer});
    ana.post("/discounts/requests", asked.clone()).await.ok();
    let shown = ana.post("/discounts/requests", asked).await.ok();
    assert_eq!(
        (&shown["balance"], &shown["coupons"], &shown["offers"][0]["stock"]),
        (&json!(0), &json!([]), &json!(4))
    );
    assert_eq!(shown["requests"].as_array().unwrap().len(), 1);

    let confirmed = decide(&server, "confirm").await.unwrap();
    assert!(
        server
            .order(&format!("requests refuse {confirmed:.8}"))
            .await
            .unwrap_err()
            .contains("confirmed already")
    );
    let code = coupons(&ana).await[0]["code"].as_str().unwrap().to_owned();
    let (path, mut staff) = (format!("/coupons/{code}"), server.stranger());
    ana.get(&path).await.is(401, "unauthorized");
    staff.post(&format!("{path}/redeem"), json!({})).await.is(401, "unauthorized");

    staff.token = Some("the key behind the counter".into());
    staff.get(&format!("/coupons/{confirmed:.8}")).await.is(404, "no_such_coupon");
    assert_eq!(staff.get(&path.to_lowercase()).await.ok()["state"], "valid");
    let redeem = format!("{path}/redeem");
    let mut statuses: Vec<_> = join_all([(); 3].map(|()| staff.post(&redeem, json!({}))))
        .await
        .iter()
        .map(|answer| answer.0)
        .collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409]);
    assert!(server.order(&format!("redeem {code}")).await.unwrap_err().contains("used already"));
    assert_eq!(coupons(&ana).await[0]["state"], "used");
}

#[tokio::test]
async fn requests_at_once_cannot_share_credits_or_the_last_of_the_stock() {
    let (server, four, offer) = shop(2).await;
    let (branch, mut elsewhere) = (server.branch().await, four[0].clone());
    elsewhere.url.clone_from(&branch.url);
    for (guests, refusal) in [
        ([&four[0], &elsewhere, &four[0]], "too_few_credits"),
        ([&four[1], &four[2], &four[3]], "sold_out"),
    ] {
        let answers = join_all(guests.map(|guest| request(guest, &offer))).await;
        let refused = answers.iter().filter(|answer| answer.1["error"] == refusal).count();
        assert_eq!((refused, answers.iter().filter(|answer| answer.0 == 201).count()), (2, 1));
    }
    assert_eq!(four[0].balance().await, 0);
}

#[tokio::test]
async fn a_refusal_refunds_and_an_offer_ends_when_withdrawn_or_expired() {
    let (server, [ana, omar, siti, _], offer) = shop(2).await;
    request(&ana, &offer).await.ok();
    decide(&server, "refuse").await.unwrap();
    let shown = ana.get("/discounts").await.ok();
    assert_eq!(
        (&shown["balance"], &shown["requests"][0]["is_refused"], &shown["offers"][0]["stock"]),
        (&json!(20), &json!(true), &json!(2))
    );

    request(&ana, &offer).await.ok();
    decide(&server, "confirm").await.unwrap();
    server.set_clock("2026-11-30 23:59");
    request(&omar, &offer).await.ok();
    server.set_clock("2026-12-01 00:00");
    request(&siti, &offer).await.is(404, "no_such_offer");
    assert!(decide(&server, "confirm").await.unwrap_err().contains("has expired"));
    let code = coupons(&ana).await[0]["code"].clone();
    assert!(
        server
            .order(&format!("redeem {}", code.as_str().unwrap()))
            .await
            .unwrap_err()
            .contains("expired")
    );

    server.set_clock(WEDNESDAY);
    server.order(&format!("offers withdraw {offer}")).await.unwrap();
    request(&siti, &offer).await.is(404, "no_such_offer");
    assert_eq!(server.order("offers list").await.unwrap().lines().count(), 1);
}

#[tokio::test]
async fn a_prize_comes_from_a_closed_period_and_only_once() {
    let (server, [winner, second, ..], _) = shop(1).await;
    let prize = |rest: &str| format!("prize {rest} --title Dinner --expires 2026-12-31");
    assert!(server.order(&prize("weekly")).await.unwrap_err().contains("not closed"));
    server.set_clock("2026-11-16 00:00");
    for said in ["gets the coupon", "has it already"] {
        assert!(server.order(&prize("weekly --period 2026-11-11")).await.unwrap().ends_with(said));
    }
    server.order(&prize("all-time --rank 2")).await.unwrap();
    assert!(
        server
            .order(&prize("all-time --rank 5"))
            .await
            .unwrap_err()
            .contains("no account has rank 5")
    );
    assert_eq!([coupons(&winner).await.len(), coupons(&second).await.len()], [1, 1]);
    assert_eq!(winner.balance().await, 20);
}

#[tokio::test]
async fn a_database_of_version_2_opens_whole() {
    let server = crate::binary::open_copy(include_bytes!("../data/database-2.sqlite")).await;
    server.set_clock("2026-11-11 13:00");
    let mut ana = server.stranger();
    ana.token = Some("35be322d094f9d154a8aba4733b8497f".into());
    assert_eq!(ana.get("/me").await.ok()["account"]["email"], "player1@example.org");
    assert_eq!(ana.get("/rooms/N36QBGT7/earnings").await.ok()["credits"]["amount"], 20);
    assert_eq!(ana.get("/leagues/weekly").await.ok()["you"]["points"], 10);
    assert_eq!(
        (ana.balance().await, &coupons(&ana).await[0]["state"]),
        (json!(0), &json!("valid"))
    );
    decide(&server, "refuse").await.unwrap();
    server.order("ban player1@example.org").await.unwrap();
    ana.post("/queue", json!({})).await.is(403, "banned");
}

#[tokio::test]
async fn a_database_of_version_3_opens_whole() {
    let server = crate::binary::open_copy(include_bytes!("../data/database-3.sqlite")).await;
    server.set_clock("2026-11-11 13:00");
    let (mut ana, mut eva) = (server.stranger(), server.stranger());
    ana.token = Some("35be322d094f9d154a8aba4733b8497f".into());
    assert_eq!(ana.get("/me").await.ok()["account"]["has_fixed_name"], true);
    let own = ana.get("/leagues/weekly").await.ok()["you"].clone();
    assert_eq!((&own["name"], &own["points"]), (&json!("Anita"), &json!(10)));
    assert_eq!(coupons(&ana).await[0]["state"], "valid");

    eva.token = Some("4e8aa16adc02eaa813ba5b9cb2575f68".into());
    assert_eq!(eva.get("/me").await.ok()["rooms"][0]["code"], "BBMX3JTH");
}

#[tokio::test]
async fn a_deleted_accounts_coupon_and_request_are_void() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    let offer = server
        .order("offers add --title Tea --price 10 --stock 2 --expires 2999-01-01")
        .await
        .unwrap();
    for _ in 0..2 {
        four[0].post("/discounts/requests", json!({"id": new_id(), "offer": offer})).await.ok();
    }
    let list = server.order("requests list").await.unwrap();
    let ids: Vec<_> = list.lines().skip(1).map(|line| &line[..8]).collect();
    server.order(&format!("requests confirm {}", ids[0])).await.unwrap();
    let coupon =
        four[0].get("/discounts").await.ok()["coupons"][0]["code"].as_str().unwrap().to_owned();

    four[0].delete("/account").await.ok();
    assert!(server.order(&format!("redeem {coupon}")).await.unwrap_err().contains("no coupon"));
    assert!(
        server.order(&format!("requests confirm {}", ids[1])).await.unwrap_err().contains("void")
    );
    assert_eq!(four[1].get("/discounts").await.ok()["offers"][0]["stock"], 1);
}

#[tokio::test]
async fn a_request_that_was_paid_for_by_a_voided_table_cannot_be_confirmed() {
    let (server, [ana, ..], offer) = shop(1).await;
    request(&ana, &offer).await.ok();
    server.order(&format!("void {}", ana.code)).await.unwrap();
    assert!(decide(&server, "confirm").await.unwrap_err().contains("voided"));
    decide(&server, "refuse").await.unwrap();
    assert_eq!(ana.balance().await, 0);
}

#[tokio::test]
async fn a_banned_players_request_waits_until_the_ban_is_lifted() {
    let (server, [ana, ..], offer) = shop(1).await;
    request(&ana, &offer).await.ok();
    let id = ana.id().await;
    server.order(&format!("ban {id}")).await.unwrap();
    assert!(decide(&server, "confirm").await.unwrap_err().contains("banned"));
    assert!(server.order("requests list").await.unwrap().contains("banned"));
    server.order(&format!("ban {id} --lift")).await.unwrap();
    assert!(!server.order("requests list").await.unwrap().contains("banned"));
    decide(&server, "confirm").await.unwrap();
}
