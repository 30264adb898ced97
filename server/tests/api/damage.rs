//! One bad room, or one slow one, among the others.

use std::fs;
use std::time::Duration;

use reqwest::Method;
use serde_json::json;

use ludo_test_server::*;

#[tokio::test]
async fn a_broken_page_fails_only_its_room() {
    if postgres().is_some() {
        return;
    }
    let server = TestServer::open().await;
    let (folder, script) = (server.folder.clone(), server.script.clone());
    let mut broken = server.members::<2>().await;
    start(&mut broken, json!({"turn_seconds": null}), false).await;
    play_until(&server, &broken, |room| room["version"].as_u64() > Some(150)).await;
    let middle = server.count(&format!("changes WHERE room = '{}'", broken[0].code)).await / 2;
    server.sql(&format!("UPDATE changes SET request = NULL, player = 'the page to break' WHERE version = {middle}")).await;
    server.stop().await;
    let mut bytes = fs::read(file_in(folder.path())).unwrap();
    let page = bytes.windows(17).position(|text| text == b"the page to break").unwrap() / 4096;
    bytes[page * 4096..][..4096].fill(0);
    fs::write(file_in(folder.path()), bytes).unwrap();

    let server = TestServer::open_in(folder, script).await;
    broken.iter_mut().for_each(|guest| guest.url.clone_from(&server.url));
    let mut sound = broken.clone();
    start(&mut sound, json!({"turn_seconds": 5}), false).await;
    for _ in 0..3 {
        broken[0].get("/rooms/CODE").await.is(503, "unavailable");
        server.pass(2 * SECOND).await;
    }
    assert_eq!(sound[0].see().await["game"]["turn"], 2, "red's time has run out");
    assert_eq!(sound[0].get("/me").await.ok()["rooms"][0]["code"], sound[0].code);

    sound[0].delete("/account").await.ok();
    assert!(!server.stored_state(&broken[0].code).await.to_string().contains("Ana"));
    server.pass(400 * DAY).await;
    assert_eq!(server.inner.clean_up().await.unwrap().0, 0);
    assert_eq!(
        server.stranger().send(Method::GET, "/healthz", String::new()).await.unwrap().status(),
        200
    );
}

#[tokio::test]
async fn a_room_whose_step_takes_long_holds_up_no_other() {
    let server = TestServer::open().await;
    let (mut slow, mut quick) = (server.guests::<2>().await, server.guests::<2>().await);
    start(&mut slow, json!({"turn_seconds": 5}), false).await;
    let version = start(&mut quick, json!({"turn_seconds": 10}), false).await["version"].clone();
    let rooms = &server.inner.sweeper.0;
    let cached = rooms.cache.get(slow[0].code.parse().unwrap()).await.unwrap();
    let _thinking = cached.writing.lock().await;
    server.script.now.fetch_add(5 * SECOND, std::sync::atomic::Ordering::Relaxed);

    let other_room = async {
        // The sweeper holds the slow room once it has begun its step.
        while std::sync::Arc::strong_count(&cached) < 3 {
            tokio::task::yield_now().await;
        }
        server.script.now.fetch_add(5 * SECOND, std::sync::atomic::Ordering::Relaxed);
        let poll = format!("/rooms/CODE?after={version}");
        tokio::time::timeout(Duration::from_secs(20), quick[0].get(&poll)).await.unwrap().ok()
    };
    tokio::select! {
        () = server.inner.sweeper.run() => {}
        room = other_room => assert_eq!(room["game"]["turn"], 2),
    }
}
