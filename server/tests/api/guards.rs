use reqwest::Method;
use serde_json::json;

use ludo_test_server::*;

#[tokio::test]
async fn the_guards_run_in_their_order_and_a_refusal_changes_nothing() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<3>().await;
    gather(&mut guests, 1, json!({})).await;
    let before = guests[0].act(json!({"type": "start", "id": "known"})).await.ok();
    let wrong = |id: &str, version: &serde_json::Value| json!({"id": id, "version": version, "type": "move", "piece": 9});
    let (old, now) = (&json!(1), &before["version"]);

    server
        .stranger()
        .post("/rooms/00000000/actions", wrong("known", old))
        .await
        .is(401, "unauthorized");
    guests[0].post("/rooms/00000000/actions", wrong("known", old)).await.is(404, "no_such_room");
    guests[0].act(wrong("known", old)).await.ok();
    guests[2].act(wrong("known", old)).await.is(403, "not_seated");
    guests[1].act(wrong("known", old)).await.is(409, "stale");
    guests[1].act(wrong("new", &json!(99))).await.is(409, "stale");
    guests[1].act(wrong("new", now)).await.is(403, "not_your_turn");
    guests[1].act(json!({"type": "roll", "seat": 0})).await.is(403, "not_your_turn");
    guests[0].act(wrong("new", now)).await.is(422, "illegal_action");
    assert_eq!(guests[0].see().await, before);
}

#[tokio::test]
async fn a_bad_field_is_named() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<1>().await;
    let before = gather(&mut guests, 0, json!({"seats": 2})).await;
    let (rooms, actions) = ("/rooms", "/rooms/CODE/actions");
    for (path, body, cause) in [
        ("/guests", json!({}), "missing field `name`"),
        ("/guests", json!({"name": " "}), "cannot be empty"),
        ("/guests", json!({"name": "é".repeat(25)}), "at most 24"),
        ("/guests", json!(["Ana"]), "JSON object"),
        (rooms, json!({"mode": "secret"}), "secret"),
        (
            rooms,
            json!({"mode": "private", "rules": {"preset": "teams"}, "seats": 3}),
            "seats must be one of [4]",
        ),
        (
            rooms,
            json!({"mode": "private", "rules": {"preset": "classic", "undo": true}}),
            "\"undo\"",
        ),
        (rooms, json!({"mode": "private", "turn_seconds": 4}), "5 to 600"),
        (rooms, json!({"mode": "private", "turn_seconds": 601}), "5 to 600"),
        (rooms, json!({"mode": "practice", "level": "random"}), "easy, medium or hard"),
        ("/rooms/CODE/join", json!({"salt": "A".repeat(32)}), "lower-case"),
        (actions, json!({"id": "a", "type": "undo"}), "undo"),
        (actions, json!({"id": "a", "type": "start"}), "version is missing"),
        (actions, json!({"id": "a".repeat(129), "type": "leave"}), "128"),
        (actions, json!({"id": "a", "type": "salt", "salt": ""}), "32 lower-case"),
        (actions, json!({"id": "a", "version": 1, "type": "swap", "seats": [0, 3]}), "those seats"),
        (actions, json!({"id": "a", "type": "react", "reaction": "<b>"}), "hello"),
    ] {
        let failure = guests[0].post(path, body.clone()).await.is(422, "bad_field");
        assert!(failure["message"].as_str().unwrap().contains(cause), "{body} gave {failure}");
    }
    for query in ["after=1&wait=26", "after=-1", "after=x"] {
        guests[0].get(&format!("/rooms/CODE?{query}")).await.is(422, "bad_field");
    }
    let deep = format!("{{\"id\":\"a\",\"type\":{}", "[".repeat(5000));
    guests[0].try_call(Method::POST, actions, deep).await.unwrap().is(422, "bad_field");
    guests[0].post("/guests", json!({"name": "a".repeat(9000)})).await.is(413, "too_large");
    guests[0].get("/rooms/%ff").await.is(404, "no_such_room");
    guests[0].get("/nothing").await.is(404, "no_such_route");
    guests[0].get("/guests").await.is(405, "wrong_method");
    assert_eq!(guests[0].see().await, before);

    guests[0].token = Some("0".repeat(32));
    guests[0].get("/rooms/CODE").await.is(401, "unauthorized");
}

#[tokio::test]
async fn a_name_is_kept_as_typed() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<1>().await;
    for name in ["<img src=x onerror=a()>", "'); DROP TABLE rooms;--", "ليلى 👨‍👩‍👧‍👦"]
    {
        guests[0]
            .try_call(Method::PATCH, "/me", json!({ "name": name }).to_string())
            .await
            .unwrap()
            .ok();
        assert_eq!(gather(&mut guests, 0, json!({})).await["seats"][0]["name"], name);
    }
}

#[tokio::test]
async fn rooms_guests_and_polls_have_their_limits() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    for _ in 0..30 {
        gather(&mut guests, 0, json!({})).await;
    }
    guests[0].post("/rooms", json!({"mode": "private"})).await.is(409, "too_many_rooms");

    let polls = (0..1001).map(|_| Box::pin(guests[1].get("/rooms/CODE?after=1")));
    let (refused, _, _held) = futures_util::future::select_all(polls).await;
    refused.is(429, "rate_limited");
    assert_eq!(
        guests[0].get("/rooms/CODE?after=1&wait=0").await.0,
        204,
        "a player is not held up by watchers"
    );

    let mut made = 2;
    let refused = loop {
        let response = guests[0]
            .send(Method::POST, "/api/v1/guests", json!({"name": "A"}).to_string())
            .await
            .unwrap();
        if response.status() != 201 {
            break response;
        }
        made += 1;
        assert!(made < 600);
    };
    assert!(
        made >= 500 && refused.status() == 429 && refused.headers().contains_key("retry-after")
    );
}

#[tokio::test]
async fn the_openapi_document_describes_every_route_and_every_field_of_a_room() {
    let server = TestServer::open().await;
    let mut guests = server.guests::<2>().await;
    let room = start(&mut guests, json!({}), false).await;
    let document = server.stranger().get("/openapi.json").await.ok();
    let keys = |value: &serde_json::Value| {
        value.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        keys(&document["paths"]),
        "/account /account/codes /account/session /account/terms /coupons/{code} /coupons/{code}/redeem \
         /discounts /discounts/requests /discounts/requests/{id} /features /guests /handovers /handovers/redeem /leagues/{league} \
         /me /push/key /push/subscriptions /queue /reports /rooms /rooms/{code} /rooms/{code}/actions \
         /rooms/{code}/companions /rooms/{code}/earnings /rooms/{code}/join /rooms/{code}/record /tables/{code} /terms"
    );
    let schemas = &document["components"]["schemas"];
    let mut fields = room.clone();
    for left_out_here in ["is_nearby", "is_repeat", "ms_waited", "next_game"] {
        fields[left_out_here] = json!(null);
    }
    assert_eq!(keys(&schemas["Room"]["properties"]), keys(&fields));
    assert_eq!(schemas["Level"]["enum"], json!(["easy", "medium", "hard"]));
    let after = &document["paths"]["/rooms/{code}"]["get"]["parameters"][1];
    assert_eq!(after["schema"]["format"], "uint64", "{after}");
    assert_eq!(schemas["NewOfferRequest"]["properties"]["id"]["$ref"], "#/components/schemas/Id");
    for request in ["NewGuest", "Handover", "CodeRequest", "SignIn", "Redemption"] {
        let id = schemas[request]["properties"]["request_id"].to_string();
        assert!(id.contains("#/components/schemas/RequestId"), "{request}: {id}");
    }
    let id = &schemas["RequestId"];
    assert_eq!([&id["minLength"], &id["maxLength"]], [32, 128]);
    for (length, status) in [(128, 201), (129, 422)] {
        let guest = json!({"name": "Ana", "request_id": "é".repeat(length)});
        assert_eq!(server.stranger().post("/guests", guest).await.0, status);
    }
    assert_ne!(document["paths"]["/rooms/{code}/join"]["post"]["requestBody"]["required"], true);
    let join = format!("/rooms/{}/join", room["code"].as_str().unwrap());
    assert_eq!(guests[1].post(&join, json!(null)).await.ok()["you"], 2, "opposite the host");
    for reference in document.to_string().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(schemas[name].is_object(), "{name} is not defined");
    }
}

#[tokio::test]
async fn the_metrics_are_for_the_machine_itself_and_never_for_a_forwarded_request() {
    let server = TestServer::open().await;
    // It sets up the TLS that a client needs.
    server.stranger();
    let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    for (header, status) in
        [("accept", 200), ("x-forwarded-for", 403), ("forwarded", 403), ("x-real-ip", 403)]
    {
        let request = http.get(format!("{}/metrics", server.url)).header(header, "127.0.0.1");
        assert_eq!(request.send().await.unwrap().status(), status, "{header}");
    }
}
