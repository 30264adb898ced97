//! A newer room, a damaged response and an unreachable server are three different things.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Preset, Seat};
use ludo_test_server::*;
use serde_json::{Value, json};

use crate::phone::*;

fn add_a_rule_to_quick(_: &str, json: &mut Value) {
    if json["rules"]["preset"] == "quick" {
        (json["format"], json["rules"]["flying_sixes"]) = (json!(99), json!(true));
    }
    for list in ["rooms", "tables"] {
        for room in json.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            add_a_rule_to_quick("", room);
        }
    }
}

#[tokio::test]
async fn a_room_with_a_rule_from_the_future_asks_for_an_update_and_costs_no_other_room() {
    let server = TestServer::open().await;
    let ([mut ana, _], link) = lobby_of_two(&server, Preset::Quick).await;
    let newer = ana.lobby().room.code;
    let other = ana.open_room("Ana", None).await.code;
    let save = ana.folder.path().join(format!("room-{newer}.json").to_lowercase());
    let before = std::fs::read(&save).unwrap();
    ana.tamper = Box::new(add_a_rule_to_quick);

    assert!(ana.rooms_on_home().await.contains(&other));
    assert_eq!(ana.view.notice, Some(Notice::Newer(SaveKind::Room)));
    ana.ask(OnlineIntent::Follow(link.clone())).await;
    assert_eq!(ana.view.screen, Screen::RoomMessage(RoomMessage::Failed(Problem::Newer)));
    assert_eq!(ana.client.requests().count(), 0, "asking again would not help");
    assert_eq!(
        ana.settle(Intent::Open(Place::Room(other))).await.lobby().room.you,
        Some(Seat::Red)
    );
    assert_eq!(std::fs::read(&save).unwrap(), before);

    let mut updated = Phone::with(ana.folder, None);
    assert_eq!(updated.ask(OnlineIntent::Follow(link)).await.lobby().room.you, Some(Seat::Red));
}

#[tokio::test]
async fn saves_with_a_rule_from_the_future_do_not_take_the_players_identity_with_them() {
    let server = TestServer::open().await;
    let ([mut ana, _], _) = lobby_of_two(&server, Preset::Quick).await;
    let (newer, profile) = (ana.lobby().room.code, ana.folder.path().join("online.json"));
    let with_quick = std::fs::read_to_string(&profile).unwrap();
    let other = ana.open_room("Ana", None).await.code;
    std::fs::write(&profile, with_quick).unwrap();
    let room = ana.folder.path().join(format!("room-{newer}.json").to_lowercase());
    let saves = [profile, room].map(|path| {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut json: Value =
            text.replace(r#""quick""#, r#""quick","flying_sixes":true"#).parse().unwrap();
        if json.get("evidence").is_some() {
            json["save"] = json!(99);
        }
        std::fs::write(&path, json.to_string()).unwrap();
        (path, json.to_string())
    });

    let mut ana = Phone::with(ana.folder, Some(&server.url));
    ana.tamper = Box::new(add_a_rule_to_quick);
    assert_eq!(ana.view.notice, Some(Notice::Damaged(SaveKind::Settings)));
    assert_eq!(
        ana.client.handle(Intent::DismissNotice).notice,
        Some(Notice::Newer(SaveKind::Room))
    );
    assert_eq!(ana.rooms_on_home().await, [other]);
    assert_eq!(
        ana.settle(Intent::Open(Place::Room(other))).await.lobby().room.you,
        Some(Seat::Red)
    );
    let [profile, room] = saves.each_ref().map(|(path, _)| std::fs::read_to_string(path).unwrap());
    assert!(profile.contains("flying_sixes"));
    assert_eq!(room, saves[1].1);
}

#[tokio::test]
async fn each_way_of_failing_is_named_and_the_room_opens_once_it_has_passed() {
    let server = TestServer::open().await;
    let (_, link) = lobby_of_two(&server, Preset::Quick).await;
    let response =
        |status, body: &str| Ok(Response { status, retry_after_seconds: None, body: body.into() });
    for (result, problem) in [
        (Err(Outage::Tls), Problem::Unreachable(Outage::Tls)),
        (response(502, "<h1>Bad gateway</h1>"), Problem::Unreachable(Outage::ServerDown)),
        (response(200, "<h1>Hotel Wi-Fi</h1>"), Problem::Unreachable(Outage::NotLudo)),
        (response(200, &json!({"code": 7}).to_string()), Problem::Damaged),
    ] {
        let mut phone = Phone::new(None);
        phone.client.handle(Intent::Online(OnlineIntent::Follow(link.clone())));
        for _ in 0..3 {
            let (id, _) = phone.client.next_request().unwrap();
            phone.view = phone.client.receive(id, result.clone());
        }
        assert_eq!(phone.view.screen, Screen::RoomMessage(RoomMessage::Failed(problem)));
        assert_eq!(phone.sync().await.lobby().players.present().count(), 2);
    }
}
