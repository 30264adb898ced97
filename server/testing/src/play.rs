//! Games played through the API.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::{Guest, SECOND, Script, TestServer, new_id};

/// The first guest opens a private room with these fields, and the next `joiners` join it.
pub async fn gather(guests: &mut [Guest], joiners: usize, mut fields: Value) -> Value {
    fields.as_object_mut().unwrap().entry("mode").or_insert(json!("private"));
    let mut room = guests[0].post("/rooms", fields).await.ok();
    guests.iter_mut().for_each(|guest| guest.code = room["code"].as_str().unwrap().into());
    for guest in &guests[1..=joiners] {
        room = guest.join().await.ok();
    }
    room
}

/// Everyone joins, and the game starts.
pub async fn start(guests: &mut [Guest], fields: Value, fill: bool) -> Value {
    gather(guests, guests.len() - 1, fields).await;
    guests[0].act(json!({"type": "start", "fill": fill})).await.ok()
}

/// The roll or the first move that this room waits for.
pub fn next_action(room: &Value) -> Value {
    let mut action = match (room["game"]["choices"].get(0), room["game"]["moves"].get(0)) {
        (Some(part), _) => {
            json!({"type": "move", "piece": part["move"], "by": part["by"], "colour": part["colour"]})
        }
        (None, Some(piece)) => json!({"type": "move", "piece": piece}),
        (None, None) => json!({"type": "roll"}),
    };
    (action["version"], action["id"]) = (room["version"].clone(), json!(new_id()));
    action
}

/// The guests and the computers play until `is_done`.
pub async fn play_until(
    server: &TestServer,
    guests: &[Guest],
    is_done: impl Fn(&Value) -> bool,
) -> Value {
    let mut seats = Vec::new();
    for guest in guests {
        seats.push(guest.see().await["you"].clone());
    }
    let mut room = guests[0].see().await;
    while !is_done(&room) {
        room = match seats.iter().position(|seat| *seat == room["game"]["turn"]) {
            Some(at) => guests[at].act(next_action(&room)).await.ok(),
            None => {
                server.pass(SECOND).await;
                futures_util::future::join_all(guests.iter().map(Guest::see)).await.remove(0)
            }
        };
    }
    room
}

pub fn is_over(room: &Value) -> bool {
    room["status"] == "over"
}

/// One field of each seat.
pub fn each(room: &Value, field: &str) -> Value {
    room["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
}

/// Every game of it starts with these pieces.
pub async fn server_starting_at(pieces: Value) -> TestServer {
    let mut script = Script::default();
    script.opening = serde_json::from_value(json!({"pieces": pieces, "turn": 0})).ok();
    TestServer::open_in(Arc::new(tempfile::tempdir().unwrap()), script).await
}
