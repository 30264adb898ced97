//! Codes, sign-in, the terms, export and deletion.

use serde_json::json;

use ludo_test_server::*;

const ANA: &str = "ana@example.org";

#[tokio::test]
async fn a_guest_becomes_an_account_however_the_address_is_typed_and_keeps_its_rooms() {
    let server = TestServer::with_league("").await;
    let [mut ana, mut phone] = server.guests().await;
    let room = gather(std::slice::from_mut(&mut ana), 0, json!({})).await;
    let code = server.code_for(&ana, " Ana+Ludo @Example.ORG\n").await;
    let spaced = format!("{} {}", &code[..3], &code[3..]);
    let account = ana.enter("ana+ludo@example.org", &spaced).await.ok();
    assert_eq!(account["token"].as_str(), ana.token.as_deref());
    assert_eq!(ana.get("/me").await.ok()["rooms"][0]["code"], room["code"]);
    ana.enter("ana+ludo@example.org", &code).await.is(403, "wrong_code");

    server.pass(30 * SECOND).await;
    phone.post("/account/codes", json!({"email": "ANA+other@example.org"})).await.ok();
    let [(to, code)] = &server.mails()[..] else { panic!() };
    assert_eq!(to, "ana+ludo@example.org");
    phone.token = phone.enter(ANA, code).await.ok()["token"].as_str().map(Into::into);
    assert_eq!(phone.id().await, ana.id().await);
    phone.enter("omar@example.org", "123456").await.is(409, "signed_in");

    for bad in [
        "",
        "ana",
        "ana@",
        "ana@localhost",
        "a@b.org\r\nBcc: c@d.org",
        "\"ana\"@b.org",
        "a@[127.0.0.1]",
    ] {
        ana.post("/account/codes", json!({ "email": bad })).await.is(422, "bad_email");
    }
    assert_eq!(server.mails(), []);
}

#[tokio::test]
async fn a_second_device_brings_its_seats_except_where_the_account_sits() {
    let server = TestServer::open().await;
    let [mut ana, mut phone, omar] = server.guests().await;
    server.sign_in(&mut ana, ANA).await;
    let mut both = [ana.clone(), phone.clone()];
    let shared = gather(&mut both, 1, json!({})).await["code"].clone();
    let mut game = [phone.clone(), omar];
    gather(&mut game, 1, json!({})).await;
    game[0].act(json!({"type": "salt", "salt": "ab".repeat(16)})).await.ok();
    game[0].does("start").await.ok();
    let before = game[0].does("roll").await.ok();

    server.pass(30 * SECOND).await;
    assert_eq!(server.sign_in(&mut phone, ANA).await["kept"], json!([shared]));
    assert_eq!(both[1].see().await["you"], 1);
    assert_eq!(game[0].see().await["you"], json!(null));

    game[0].token = ana.token;
    let server = server.restart(0, &mut game).await;
    let after = game[0].see().await;
    assert_eq!(
        (&after["you"], &after["salts"], &after["seats"][0]["name"]),
        (&json!(0), &before["salts"], &json!("Ana"))
    );
    play_until(&server, &game, |room| {
        room["events"].as_array().unwrap().iter().any(|event| event["index"] == 8)
    })
    .await;
}

#[tokio::test]
async fn no_answer_tells_whether_an_address_has_an_account() {
    let server = TestServer::with_league("").await;
    let [mut ana, stranger] = server.guests().await;
    server.sign_in(&mut ana, ANA).await;
    server.pass(DAY + SECOND).await;
    let mut answers = Vec::new();
    for email in [ANA, "nobody@example.org"] {
        let send = async || stranger.post("/account/codes", json!({ "email": email })).await;
        answers.push(format!(
            "{:?}",
            (
                stranger.enter(email, "1").await,
                send().await,
                send().await,
                stranger.enter(email, "1").await
            )
        ));
    }
    assert_eq!(answers[0], answers[1]);
}

#[tokio::test]
async fn codes_cannot_be_guessed_kept_or_borrowed() {
    let server = TestServer::with_league("").await;
    let [ana, thief] = server.guests().await;
    for (wrong_tries, wait, works) in [(5, 0, false), (0, 600, false), (4, 599, true)] {
        server.pass(DAY).await;
        let code = server.code_for(&ana, ANA).await;
        thief.enter(ANA, &code).await.is(403, "wrong_code");
        // The tries count even when they all come at once.
        futures_util::future::join_all((0..wrong_tries).map(|_| ana.enter(ANA, "0"))).await;
        server.pass(wait * SECOND).await;
        assert_eq!(ana.enter(ANA, &code).await.0, if works { 201 } else { 403 });
    }

    // A code that went to a tag is no key to an account that has come since.
    let code = server.code_for(&thief, "omar+thief@example.org").await;
    server.pass(30 * SECOND).await;
    server.sign_in(&mut server.guests::<1>().await[0], "omar@example.org").await;
    thief.enter("omar+thief@example.org", &code).await.is(403, "wrong_code");
}

#[tokio::test]
async fn an_address_cannot_be_flooded_by_any_number_of_guests_and_tags() {
    let server = TestServer::with_league("").await;
    let (guests, mut waits) = (server.guests::<3>().await, Vec::new());
    while waits.len() < 10 {
        let email = json!({"email": format!("ana+{}@example.org", waits.len())});
        guests[waits.len() % 3].post("/account/codes", email.clone()).await.ok();
        let wait =
            guests[0].post("/account/codes", email).await.is(429, "too_many_codes")["retry_after"]
                .as_u64()
                .unwrap();
        server.pass(wait * SECOND).await;
        waits.push(wait);
    }
    assert_eq!(waits, [30, 30, 30, 30, 3480, 30, 30, 30, 30, 86_400 - 3720]);
    assert_eq!(server.mails().len(), 10);
}

#[tokio::test]
async fn a_mail_server_that_is_down_is_told_and_costs_no_send() {
    let broken = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let server = TestServer::with_league(&format!(
        "mail = {{ smtp = 'smtp://{}', from = 'ludo@example.org' }}",
        broken.local_addr().unwrap()
    ))
    .await;
    tokio::spawn(async move { while broken.accept().await.is_ok() {} });
    let mut guests = server.guests::<1>().await;
    for _ in 0..2 {
        guests[0].post("/account/codes", json!({ "email": ANA })).await.is(503, "mail_down");
    }
    assert_eq!(guests[0].get("/features").await.ok()["mail"], "smtp");
    server.reconfigure("", &mut guests).await.sign_in(&mut guests[0], ANA).await;
}

#[tokio::test]
async fn new_terms_must_be_accepted_and_an_operator_can_require_accounts_everywhere() {
    let server = TestServer::with_league("").await;
    let [member] = server.members().await;
    let [guest] = server.guests().await;
    let mut both = [member, guest];
    let server =
        server.reconfigure("terms.version = '2'\naccounts.required = true", &mut both).await;
    let [member, guest] = &mut both;

    guest.post("/rooms", json!({"mode": "practice"})).await.is(403, "account_needed");
    let code = server.code_for(guest, ANA).await;
    guest
        .post("/account/session", json!({"email": ANA, "code": code, "terms": "sample-1"}))
        .await
        .is(403, "terms_needed");
    assert_eq!(member.get("/me").await.ok()["account"]["has_current_terms"], false);
    member.post("/queue", json!({})).await.is(403, "terms_needed");
    member.post("/account/terms", json!({"version": "sample-1"})).await.is(403, "terms_needed");
    member.post("/account/terms", json!({"version": "2"})).await.ok();

    gather(&mut both, 0, json!({})).await;
    both[1].join().await.is(403, "account_needed");
    both[1].enter(ANA, &code).await.ok();
    both[1].join().await.ok();
}

#[tokio::test]
async fn a_token_that_has_signed_out_fails_and_the_other_device_stays() {
    let server = TestServer::with_league("").await;
    let [mut ana, mut phone] = server.guests().await;
    server.sign_in(&mut ana, ANA).await;
    server.pass(30 * SECOND).await;
    server.sign_in(&mut phone, ANA).await;
    let handover = phone.post("/handovers", json!({})).await.ok();

    phone.delete("/account/session").await.ok();
    for path in ["/me", "/account", "/discounts", "/queue"] {
        phone.get(path).await.is(401, "unauthorized");
    }
    server.stranger().post("/handovers/redeem", handover).await.is(404, "no_such_handover");
    assert_eq!(ana.get("/me").await.ok()["account"]["email"], ANA);
}

#[tokio::test]
async fn an_ended_token_stops_polling_at_once_and_on_another_server_within_ten_seconds() {
    for ending in ["/account/session", "/account"] {
        let server = TestServer::with_league("").await;
        let (other, mut ana) = (server.branch().await, server.members::<1>().await);
        gather(&mut ana, 0, json!({})).await;
        let ([ana], mut elsewhere) = (ana.clone(), ana[0].clone());
        elsewhere.url.clone_from(&other.url);
        let poll = format!("/rooms/{}?after=0&wait=0", ana.code);
        for guest in [&ana, &elsewhere] {
            guest.get(&poll).await.ok();
        }

        ana.delete(ending).await.ok();
        ana.get(&poll).await.is(401, "unauthorized");
        elsewhere.does("leave").await.is(401, "unauthorized");
        other.pass(10 * SECOND).await;
        elsewhere.get(&poll).await.is(401, "unauthorized");
    }
}

#[tokio::test]
async fn deleting_leaves_no_name_or_address_and_no_way_round_a_cap_or_a_ban() {
    let server = TestServer::with_league(&format!("{REGULARS}[credits]\ndaily_cap = 20")).await;
    let mut four = server.members::<4>().await;
    server.order("rename player0@example.org Quixote").await.unwrap();
    let mut leaver = four[0].clone();
    server.table(&mut four).await;
    let at = four.iter().position(|guest| guest.token == leaver.token).unwrap();
    let mut left_room = [leaver.clone(), four[(at + 1) % 4].clone()];
    start(&mut left_room, json!({}), true).await;
    left_room[0].does("leave").await.ok();

    let export = leaver.get("/account").await.ok();
    assert_eq!(
        (&export["email"], &export["player"]["name"]),
        (&json!("player0@example.org"), &json!("Quixote"))
    );
    assert_eq!(["rooms", "ledger"].map(|list| export[list].as_array().unwrap().len()), [2, 3]);

    leaver.delete("/account").await.ok();
    leaver.get("/me").await.is(401, "unauthorized");
    assert_eq!(
        server.stranger().get("/leagues/weekly").await.ok()["rows"][at]["name"],
        json!(null)
    );
    assert_eq!(four[(at + 1) % 4].get("/rooms/CODE/record").await.ok()["end"], "finished");
    let stored = server.all_stored().await;
    let has = |text| stored.contains(text);
    assert!(has("player1@") && !has("player0@") && !has("Quixote"));

    [leaver] = server.guests().await;
    server.sign_in(&mut leaver, "player0+again@example.org").await;
    four[at] = leaver.clone();
    server.table(&mut four).await;
    leaver.code.clone_from(&four[0].code);
    assert_eq!(leaver.earnings().await["credits"]["withheld"]["why"], "daily_cap");

    server.order(&format!("ban {}", leaver.id().await)).await.unwrap();
    leaver.delete("/account").await.ok();
    [leaver] = server.guests().await;
    server.sign_in(&mut leaver, "player0@example.org").await;
    leaver.post("/queue", json!({})).await.is(403, "banned");
    server.order("ban player0@example.org --lift").await.unwrap();
    leaver.post("/queue", json!({})).await.ok();
}

#[tokio::test]
async fn a_public_server_offers_accounts_only_if_a_code_can_reach_the_player() {
    let mail = "mail = { smtp = 'smtp://127.0.0.1:9', from = 'ludo@example.org' }";
    for (config, is_offered) in [("", false), (mail, true), ("accounts.enabled = true", true)] {
        let folder = std::sync::Arc::new(tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("ludo.toml"), config).unwrap();
        let server = TestServer::open_with(folder, Script::default(), |settings| {
            settings.rooms.public_url = "https://ludo.example.org".into();
        })
        .await;
        let [ana] = server.guests().await;
        let features = ana.get("/features").await.ok();
        let offered = [
            features["accounts"] == true,
            features["public_tables"] == true,
            features["league"].is_object(),
            features["credits"].is_object(),
        ];
        assert_eq!(offered, [is_offered; 4], "{config}");
        if !is_offered {
            ana.post("/account/codes", json!({ "email": ANA })).await.is(403, "switched_off");
        }
    }
}
