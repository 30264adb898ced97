//! The routes for rooms.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use ludo_api::{
    ActionRequest, Code, Failure, Fault, History, Joining, Naming, NewRoom, Room, RoomAction,
};
use ludo_core::engine::Record;

use super::extract::{
    Address, Body, Caller, RecentViewer, RoomCode, Sender, Token, Viewer, check_id,
};
use super::poll::Poll;
use crate::limits::AddressRate;
use crate::room::RoomCommand;
use crate::service::RECHECK;
use crate::{Refusal, RoomService};

/// As `Json` does, whose small buffer would grow four times for each room.
fn respond_with(room: &Room) -> Response {
    let mut json = Vec::with_capacity(2048);
    serde_json::to_writer(&mut json, room).expect("a room has only text keys");
    ([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], json).into_response()
}

/// Open a room, with its maker seated
#[utoipa::path(post, path = "/rooms", operation_id = "create_room", security(("token" = [])), request_body = NewRoom,
    responses((status = 201, description = "The room", body = Room),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn create(
    State(service): State<Arc<RoomService>>,
    Address(address): Address,
    Caller(player): Caller,
    body: Body,
) -> Result<(StatusCode, Json<Room>), Refusal> {
    let request: NewRoom = body.parse()?;
    request.id.as_deref().map(check_id).transpose()?;
    let room = service.open_room(&request, &player, address).await?;
    Ok((StatusCode::CREATED, Json(service.view(&room, Some(&player), None))))
}

/// See a room, or wait for it to change
#[utoipa::path(get, path = "/rooms/{code}", security((), ("token" = [])), params(("code" = Code, Path), Poll),
    responses((status = 200, description = "The room", body = Room),
        (status = 204, description = "Nothing changed in time"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn watch(
    State(service): State<Arc<RoomService>>,
    Address(address): Address,
    RecentViewer(viewer): RecentViewer,
    RoomCode(code): RoomCode,
    Sender(sender): Sender,
    poll: Result<Query<Poll>, QueryRejection>,
) -> Result<Response, Refusal> {
    let contact = match poll {
        Ok(Query(Poll { after: Some(after), wait }))
            if wait.is_none_or(|wait| wait > RECHECK.as_secs()) =>
        {
            service.make_contact_at(code, viewer.as_ref(), after).await?
        }
        _ => service.make_contact(code, viewer.as_ref()).await?,
    };
    if let Some((token, uri)) = sender.filter(|_| !contact.is_seated()) {
        service.limits.note_watcher(&token, uri.path());
    }
    let (after, wait) = Poll::read(poll)?;
    if after == Some(contact.cached.room().version) {
        let _permit = service.limits.open_poll(address, contact.is_seated())?;
        let mut latest = contact.cached.latest.subscribe();
        tokio::select! {
            biased;
            _ = latest.wait_for(|room| Some(room.version) != after) => {}
            () = service.closing() => {}
            () = tokio::time::sleep(wait) => {}
        }
    }
    let room = contact.cached.room();
    // The link may have been replaced while the poll was held.
    service.check_link(&room, viewer.as_ref()).await?;
    Ok(if after == Some(room.version) {
        StatusCode::NO_CONTENT.into_response()
    } else {
        respond_with(&service.view(&room, viewer.as_ref(), after))
    })
}

/// See the room that a standing table is in now, by the code of any room that it has had
#[utoipa::path(get, path = "/tables/{code}", security((), ("token" = [])), params(("code" = Code, Path)),
    responses((status = 200, description = "Its lobby, or its running game", body = Room),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn table(
    State(service): State<Arc<RoomService>>,
    Viewer(viewer): Viewer,
    RoomCode(code): RoomCode,
) -> Result<Json<Room>, Refusal> {
    let code = service.table_for(code, viewer.as_ref()).await?;
    let room = service.make_contact(code, viewer.as_ref()).await?.cached.room();
    Ok(Json(service.view(&room, viewer.as_ref(), None)))
}

/// Take a free seat
#[utoipa::path(post, path = "/rooms/{code}/join", security(("token" = [])), params(("code" = Code, Path)),
    request_body = Option<Joining>,
    responses((status = 200, description = "The room. Joining twice gives the same seat", body = Room),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn join(
    State(service): State<Arc<RoomService>>,
    Caller(player): Caller,
    RoomCode(code): RoomCode,
    body: Body,
) -> Result<Json<Room>, Refusal> {
    let contact = service.make_contact(code, Some(&player)).await?;
    let Joining { salt } = body.parse()?;
    let command = RoomCommand::Join(player.clone(), salt);
    let room = service.execute_in_place(&contact.cached, &command).await?;
    Ok(Json(service.view(&room, Some(&player), None)))
}

/// Take another seat, for someone who shares the caller's device
#[utoipa::path(post, path = "/rooms/{code}/companions", security(("token" = [])), params(("code" = Code, Path)),
    request_body = Naming,
    responses((status = 200, description = "The room. The same name again takes no further seat", body = Room),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn add_companion(
    State(service): State<Arc<RoomService>>,
    Caller(player): Caller,
    RoomCode(code): RoomCode,
    body: Body,
) -> Result<Json<Room>, Refusal> {
    let contact = service.make_contact(code, Some(&player)).await?;
    let command = RoomCommand::AddCompanion(player.id.clone(), body.parse::<Naming>()?.name);
    let room = service.execute_in_place(&contact.cached, &command).await?;
    Ok(Json(service.view(&room, Some(&player), None)))
}

/// Act in a room
#[utoipa::path(post, path = "/rooms/{code}/actions", security(("token" = [])), params(("code" = Code, Path)),
    request_body = ActionRequest,
    responses((status = 200, description = "The room, once the action is on the disk", body = Room),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn act(
    State(service): State<Arc<RoomService>>,
    Address(address): Address,
    Caller(player): Caller,
    RoomCode(code): RoomCode,
    body: Body,
) -> Result<Response, Refusal> {
    let request: Result<ActionRequest, _> = body.parse();
    let contact = match request {
        Ok(ActionRequest {
            version: Some(seen),
            action: RoomAction::Roll | RoomAction::Move { .. },
            ..
        }) => service.make_contact_at(code, Some(&player), seen).await?,
        _ => service.make_contact(code, Some(&player)).await?,
    };
    let request = request?;
    check_id(&request.id)?;
    let opens_rematch = || {
        let state = &contact.cached.room().state;
        state.rematch.is_none() && state.table.codes.is_none()
    };
    match request.action {
        RoomAction::Rematch if opens_rematch() => service.hooks.check_new_room(address)?,
        RoomAction::Change { .. } | RoomAction::NewLink => {
            service.limits.check(AddressRate::Rooms, address)?
        }
        _ => {}
    }
    let seen = request.version;
    let command = RoomCommand::Act(player.id.clone(), request);
    match service.execute_in_place(&contact.cached, &command).await {
        Ok(room) => Ok(respond_with(&service.view(&room, Some(&player), seen))),
        Err(mut refusal) => {
            if refusal.failure.error == Fault::Stale {
                refusal.failure.room =
                    Some(Box::new(service.view(&contact.cached.room(), Some(&player), seen)));
            }
            Err(refusal)
        }
    }
}

/// Every action so far
#[utoipa::path(get, path = "/rooms/{code}/actions", security((), ("token" = [])), params(("code" = Code, Path)),
    responses((status = 200, description = "The room and its actions", body = History),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn history(
    State(service): State<Arc<RoomService>>,
    Viewer(viewer): Viewer,
    RoomCode(code): RoomCode,
) -> Result<Json<History>, Refusal> {
    let room = service.make_contact(code, viewer.as_ref()).await?.cached.room();
    Ok(Json(History {
        room: service.view(&room, viewer.as_ref(), Some(room.version)),
        actions: room.actions(),
    }))
}

/// The record of an ended game, with its secret
#[utoipa::path(get, path = "/rooms/{code}/record", security((), ("token" = [])), params(("code" = Code, Path)),
    responses((status = 200, description = "The record, as docs/dice.md describes it", body = Object),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn record(
    State(service): State<Arc<RoomService>>,
    token: Result<Token, Refusal>,
    RoomCode(code): RoomCode,
) -> Result<Json<Record>, Refusal> {
    let room = service.cache.get(code).await?.room();
    // A record needs no token, so a wrong one is as good as none.
    let viewer = match token {
        Ok(Token(token)) => service.players.player_with(&token).await?,
        Err(_) => None,
    };
    service.check_link(&room, viewer.as_ref()).await?;
    room.record().map(Json)
}
