//! The routes for guests, their names and their hand-overs.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use ludo_api::{Failure, Fault, Handover, Naming, NewGuest, OnlinePlayer, Session};

use super::Created;
use super::extract::{Address, Body, Caller};
use crate::limits::AddressRate;
use crate::{Receipt, Refusal, RoomService, ensure};

const HANDOVER_MS: u64 = 5 * 60 * 1000;

/// Make a guest
#[utoipa::path(post, path = "/guests", operation_id = "create_guest", request_body = NewGuest,
    responses((status = 201, description = "The guest and their token", body = Session),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn create(
    State(service): State<Arc<RoomService>>,
    Address(address): Address,
    body: Body,
) -> Created<Session> {
    let NewGuest { name, request_id } = body.parse()?;
    let receipt =
        Receipt::new(&*service.machine, request_id.as_deref(), &["guest", &name.to_string()])?;
    service.limits.check(AddressRate::Identities, address)?;
    service.hooks.check_new_guest(address).await?;
    let player = OnlinePlayer { id: service.machine.random_id(), name };
    let token = service.players.add_guest(&player, &receipt, service.machine.now()).await?;
    let session = session(&service, token).await?.ok_or_else(Refusal::unauthorized)?;
    Ok((StatusCode::CREATED, Json(session)))
}

/// None if there is no token, or it has been revoked since it was first given.
async fn session(service: &RoomService, token: Option<String>) -> Result<Option<Session>, Refusal> {
    let Some(token) = token else { return Ok(None) };
    let Some(player) = service.players.player_with(&token).await? else { return Ok(None) };
    let is_account = service.hooks.account(&player.id).await?.is_some();
    Ok(Some(Session { token, player, is_account }))
}

/// Change the name for rooms joined from now on
#[utoipa::path(patch, path = "/me", security(("token" = [])), request_body = Naming,
    responses((status = 200, description = "The player. A name that the operator chose is unchanged", body = OnlinePlayer),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn rename(
    State(service): State<Arc<RoomService>>,
    Caller(player): Caller,
    body: Body,
) -> Result<Json<OnlinePlayer>, Refusal> {
    let renamed = OnlinePlayer { name: body.parse::<Naming>()?.name, ..player.clone() };
    service.hooks.check_name(&renamed).await?;
    let is_renamed = renamed != player && service.players.rename(&renamed, &*service.hooks).await?;
    Ok(Json(if is_renamed { renamed } else { player }))
}

/// Delete a guest
#[utoipa::path(delete, path = "/me", operation_id = "delete_guest", security(("token" = [])),
    responses((status = 204, description = "They have left their games, and their name and tokens are gone"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn delete(
    State(service): State<Arc<RoomService>>,
    Caller(player): Caller,
) -> Result<StatusCode, Refusal> {
    let is_guest = service.hooks.account(&player.id).await?.is_none();
    ensure(is_guest, Fault::SignedIn, "an account is deleted with DELETE /account")?;
    service.erase_player(&player.id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Make a code for continuing on another device
#[utoipa::path(post, path = "/handovers", security(("token" = [])),
    responses((status = 201, description = "The code, which cancels any earlier one", body = Handover),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn offer_handover(
    State(service): State<Arc<RoomService>>,
    Address(address): Address,
    Caller(player): Caller,
) -> Created<Handover> {
    service.limits.check(AddressRate::Identities, address)?;
    let code = service.machine.random_id();
    service.players.offer_handover(&player.id, &code, service.machine.now() + HANDOVER_MS).await?;
    Ok((StatusCode::CREATED, Json(Handover { code, request_id: None })))
}

/// Trade a hand-over's code for a token of the same player
#[utoipa::path(post, path = "/handovers/redeem", request_body = Handover,
    responses((status = 201, description = "The player and a new token", body = Session),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn redeem_handover(
    State(service): State<Arc<RoomService>>,
    body: Body,
) -> Created<Session> {
    let Handover { code, request_id } = body.parse()?;
    let receipt = Receipt::new(&*service.machine, request_id.as_deref(), &["hand-over", &code])?;
    let token = service.players.redeem_handover(&code, &receipt, service.machine.now()).await?;
    let spent = || Refusal::new(Fault::NoSuchHandover, "this code has been used, or has expired");
    Ok((StatusCode::CREATED, Json(session(&service, token).await?.ok_or_else(spent)?)))
}
