//! The routes of the search for a public table.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use ludo_api::{Failure, Search};
use ludo_rooms::Refusal;
use ludo_rooms::http::extract::{Address, Caller, Token};
use serde::Deserialize;

use crate::server::ServerState;

/// Search for a public table
#[utoipa::path(post, path = "/queue", security(("token" = [])),
    responses((status = 200, description = "The search, or the table that the caller has", body = Search),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn join_queue(
    State(server): ServerState,
    Caller(player): Caller,
    Token(token): Token,
) -> Result<Json<Search>, Refusal> {
    server.queue.join(&player, &token).await.map(Json)
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct QueuePoll {
    /// While this many are waiting, the answer is held for up to 3 seconds.
    #[param(format = "uint32", maximum = 4294967295_u32)]
    waiting: Option<u32>,
}

/// Keep searching: whoever has not asked for 10 seconds drops out
#[utoipa::path(get, path = "/queue", security(("token" = [])), params(QueuePoll),
    responses((status = 200, description = "The search", body = Search),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn watch_queue(
    State(server): ServerState,
    Address(address): Address,
    Caller(player): Caller,
    poll: Result<Query<QueuePoll>, QueryRejection>,
) -> Result<Json<Search>, Refusal> {
    let _permit = server.rooms.limits.open_poll(address, true)?;
    server.queue.watch(&player, poll.map_err(Refusal::bad_field)?.waiting).await.map(Json)
}

/// Cancel the search
#[utoipa::path(delete, path = "/queue", security(("token" = [])),
    responses((status = 200, description = "It names a room if the match came first", body = Search),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn leave_queue(
    State(server): ServerState,
    Caller(player): Caller,
) -> Result<Json<Search>, Refusal> {
    server.queue.leave(&player).await.map(Json)
}
