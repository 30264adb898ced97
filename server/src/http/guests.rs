use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use ludo_api::{Failure, Fault, Handover, Me, Naming, NewGuest, Player, Session};

use super::Shared;
use super::extract::{Address, Body, Caller, unauthorized};
use crate::Hall;
use crate::limits::AddressRate;
use crate::refusal::Refusal;

const HANDOVER_MS: u64 = 5 * 60 * 1000;

pub type Created<T> = Result<(StatusCode, Json<T>), Refusal>;

/// Make a guest
#[utoipa::path(post, path = "/guests", operation_id = "create_guest", request_body = NewGuest,
    responses((status = 201, description = "The guest and their token", body = Session),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn create(
    State(hall): Shared,
    Address(address): Address,
    body: Body,
) -> Created<Session> {
    let NewGuest { name, request_id } = body.parse()?;
    let receipt = hall.receipt(request_id.as_deref(), &["guest", &name.to_string()])?;
    hall.limits.check(AddressRate::Identities, address)?;
    let player = Player { id: hall.unguessable(), name };
    let token = hall.store.add_guest(&player, &receipt, hall.host.now()).await?;
    let session = session(&hall, token).await?.ok_or_else(unauthorized)?;
    Ok((StatusCode::CREATED, Json(session)))
}

/// None if there is no token, or it has been revoked since it was first given.
async fn session(hall: &Hall, token: Option<String>) -> Result<Option<Session>, Refusal> {
    let Some(token) = token else { return Ok(None) };
    let Some(player) = hall.store.player_with(&token).await? else { return Ok(None) };
    let is_account = hall.store.account_of(&player.id).await?.is_some();
    Ok(Some(Session { token, player, is_account }))
}

/// The caller and their rooms
#[utoipa::path(get, path = "/me", security(("token" = [])),
    responses((status = 200, description = "The player", body = Me),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn me(State(hall): Shared, Caller(player): Caller) -> Result<Json<Me>, Refusal> {
    let codes =
        [hall.store.open_rooms_of(&player.id).await?, hall.store.ended_rooms_of(&player.id).await?];
    let mut rooms = Vec::new();
    for code in codes.concat() {
        let room = hall.slot(code).await?.room();
        rooms.push(hall.show(&room, Some(&player), Some(room.version)));
    }
    Ok(Json(Me { account: hall.show_account(&player).await?, player, rooms }))
}

/// Change the name for rooms joined from now on
#[utoipa::path(patch, path = "/me", security(("token" = [])), request_body = Naming,
    responses((status = 200, description = "The player. A name that the operator chose is unchanged", body = Player),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn rename(
    State(hall): Shared,
    Caller(player): Caller,
    body: Body,
) -> Result<Json<Player>, Refusal> {
    let renamed = Player { name: body.parse::<Naming>()?.name, ..player.clone() };
    let is_renamed = renamed != player && hall.store.rename(&renamed).await?;
    Ok(Json(if is_renamed { renamed } else { player }))
}

/// Make a code for continuing on another device
#[utoipa::path(post, path = "/handovers", security(("token" = [])),
    responses((status = 201, description = "The code, which cancels any earlier one", body = Handover),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn offer_handover(
    State(hall): Shared,
    Address(address): Address,
    Caller(player): Caller,
) -> Created<Handover> {
    hall.limits.check(AddressRate::Identities, address)?;
    let code = hall.unguessable();
    hall.store.offer_handover(&player.id, &code, hall.host.now() + HANDOVER_MS).await?;
    Ok((StatusCode::CREATED, Json(Handover { code, request_id: None })))
}

/// Trade a hand-over's code for a token of the same player
#[utoipa::path(post, path = "/handovers/redeem", request_body = Handover,
    responses((status = 201, description = "The player and a new token", body = Session),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn redeem_handover(State(hall): Shared, body: Body) -> Created<Session> {
    let Handover { code, request_id } = body.parse()?;
    let receipt = hall.receipt(request_id.as_deref(), &["hand-over", &code])?;
    let token = hall.store.redeem_handover(&code, &receipt, hall.host.now()).await?;
    let spent = || Refusal::new(Fault::NoSuchHandover, "this code has been used, or has expired");
    Ok((StatusCode::CREATED, Json(session(&hall, token).await?.ok_or_else(spent)?)))
}
