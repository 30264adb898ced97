//! What a deletion leaves behind.

use serde_json::json;

use ludo_test_server::*;

async fn named(server: &TestServer, name: &str) -> Guest {
    let mut guest = server.stranger();
    let session = guest.post("/guests", json!({ "name": name })).await.ok();
    guest.token = session["token"].as_str().map(Into::into);
    guest
}

#[tokio::test]
async fn every_guest_that_signed_in_goes_with_the_account_and_so_does_a_seat_that_it_kept() {
    let (server, address) = (TestServer::with_league("").await, "quixote@example.org");
    let [omar] = server.guests().await;
    let mut lobby = [named(&server, "Quixote").await, named(&server, "Quixote").await, omar];
    server.sign_in(&mut lobby[0], address).await;
    gather(&mut lobby, 2, json!({"turn_seconds": null})).await;
    server.pass(30 * SECOND).await;
    let mut second = lobby[1].clone();
    assert_eq!(server.sign_in(&mut second, address).await["kept"], json!([second.code]));
    assert!(server.all_stored().await.contains(address));

    second.delete("/account").await.ok();
    let stored = server.all_stored().await;
    assert!(stored.contains("Ana") && !stored.to_lowercase().contains("quixote"));
    let room = lobby[2].see().await;
    assert_eq!((each(&room, "name"), &room["host"]), (json!([null, null, "Ana", null]), &json!(2)));
    for gone in [&lobby[0], &lobby[1], &second] {
        assert_eq!(gone.get("/me").await.is(401, "unauthorized")["was_deleted"], true);
    }
}

#[tokio::test]
async fn a_guest_is_deleted_with_their_companions_names_and_their_mail() {
    let server =
        server_starting_at(json!([[55, 56, 56, 56], [55, 56, 56, 56], [55, 56, 56, 56], null]))
            .await;
    let [omar] = server.guests().await;
    let mut both = [omar, named(&server, "Quixote").await];
    gather(&mut both, 1, json!({"seats": 3})).await;
    both[1].post("/rooms/CODE/companions", json!({"name": "Sancho"})).await.ok();
    let mut room = both[0].does("start").await.ok();
    while let Some(turn) = room["game"]["turn"].as_u64() {
        room = both[usize::from(turn > 0)].act(next_action(&room)).await.ok();
    }
    both[0].does("rematch").await.ok();
    server.code_for(&both[1], "quixote@example.org").await;

    both[1].delete("/me").await.ok();
    let stored = server.all_stored().await.to_lowercase();
    assert!(!stored.contains("quixote") && !stored.contains("sancho"));
    assert_eq!(both[0].get("/rooms/CODE/record").await.ok()["end"], "finished");
}

#[tokio::test]
async fn a_token_that_has_only_signed_out_is_not_told_of_a_deletion() {
    let server = TestServer::with_league("").await;
    let [ana] = server.members().await;
    ana.delete("/me").await.is(409, "signed_in");
    ana.delete("/account/session").await.ok();
    assert_eq!(ana.delete("/account").await.is(401, "unauthorized").get("was_deleted"), None);
}

#[tokio::test]
async fn a_mail_leaves_the_outbox_when_its_code_expires() {
    let server = TestServer::with_league("").await;
    let [ana] = server.guests().await;
    server.code_for(&ana, "ana@example.org").await;
    for (ms, left) in [(600 * SECOND - 1, 1), (1, 0)] {
        server.pass(ms).await;
        server.inner.clean_up().await.unwrap();
        assert_eq!(server.outbox().len(), left);
    }
}
