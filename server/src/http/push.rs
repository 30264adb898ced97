//! The routes for Web Push.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use ludo_api::{Failure, PushKey, PushSubscription};
use ludo_rooms::Refusal;
use ludo_rooms::http::extract::{Body, Caller, Token};

use crate::server::ServerState;

/// The key that a browser subscribes with
#[utoipa::path(get, path = "/push/key", operation_id = "push_key",
    responses((status = 200, description = "The server's public key", body = PushKey),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn key(State(server): ServerState) -> Result<Json<PushKey>, Refusal> {
    server.push.public_key().await.map(Json)
}

/// Be told of the caller's turns in slow rooms
#[utoipa::path(post, path = "/push/subscriptions", security(("token" = [])), request_body = PushSubscription,
    responses((status = 204, description = "It is stored, in place of any with the same endpoint"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn subscribe(
    State(server): ServerState,
    Caller(player): Caller,
    Token(token): Token,
    body: Body,
) -> Result<StatusCode, Refusal> {
    server.push.subscribe(&player, &token, body.parse()?).await.map(|()| StatusCode::NO_CONTENT)
}

/// End the subscriptions that were made with this token
#[utoipa::path(delete, path = "/push/subscriptions", security(("token" = [])),
    responses((status = 204, description = "There are none now"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn unsubscribe(
    State(server): ServerState,
    Caller(player): Caller,
    Token(token): Token,
) -> Result<StatusCode, Refusal> {
    server.push.store.unsubscribe(&player.id, &token).await?;
    Ok(StatusCode::NO_CONTENT)
}
