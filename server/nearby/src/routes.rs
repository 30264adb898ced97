//! The routes beside those of the rooms: the owner's `/hosting`, and guests' claims.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::ACCEPT;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use ludo_api::{
    ClaimAnswer, ClaimRequest, ClaimState, Fault, Hosting, HostingRequest, OnlinePlayer,
};
use ludo_rooms::database::StoreError;
use ludo_rooms::http::ApiRoutes;
use ludo_rooms::http::extract::{Address, Body, RoomCode};
use ludo_rooms::limits::check_request_id;
use ludo_rooms::{Refusal, RoomService};
use sqlx::{query, query_scalar};
use tokio::sync::Mutex;

use crate::claims::Claims;
use crate::hooks::{bind_token, ensure_owner};
use crate::listener::Listener;

/// With no change in any room for this long, the app may stop hosting.
const IDLE_MS: u64 = 15 * 60 * 1000;

struct Shared {
    rooms: Arc<RoomService>,
    listener: Arc<Listener>,
    claims: Mutex<Claims>,
}

impl AsRef<RoomService> for Shared {
    fn as_ref(&self) -> &RoomService {
        &self.rooms
    }
}

pub fn api(rooms: &Arc<RoomService>, listener: Arc<Listener>) -> ApiRoutes {
    let shared = Arc::new(Shared { rooms: rooms.clone(), listener, claims: Mutex::default() });
    ApiRoutes::new(rooms)
        .with_undocumented("/hosting", post(host).delete(stop).with_state(shared.clone()))
        .with_undocumented("/hosting/answers", post(answer).with_state(shared.clone()))
        .with_undocumented("/rooms/{code}/claims", post(claim).with_state(shared))
}

/// A browser that is given the host's bare address goes to the table that is open there.
pub async fn lead_to_open_table(
    State(rooms): State<Arc<RoomService>>,
    request: Request,
    pages: Next,
) -> Result<Response, Refusal> {
    let accepted = request.headers().get(ACCEPT).and_then(|value| value.to_str().ok());
    if request.uri().path() == "/" && accepted.is_some_and(|types| types.starts_with("text/html")) {
        let select = query_scalar(
            "SELECT link FROM standing_tables JOIN rooms ON code = room
             WHERE status <> 'over' ORDER BY updated_at DESC LIMIT 1",
        );
        let link: Option<String> =
            select.fetch_optional(&rooms.database.readers).await.map_err(StoreError::from)?;
        if let Some(link) = link {
            return Ok(Redirect::temporary(&format!("j/{link}")).into_response());
        }
    }
    Ok(pages.run(request).await)
}

async fn host(
    State(shared): State<Arc<Shared>>,
    Address(from): Address,
    body: Body,
) -> Result<Json<Hosting>, Refusal> {
    ensure_owner(from)?;
    let HostingRequest { has_slept } = body.parse()?;
    let (address, now) =
        (shared.listener.follow_network(has_slept).await, shared.rooms.machine.now());
    let changed = query_scalar("SELECT COUNT(*) FROM rooms WHERE updated_at > $1")
        .bind(now as i64 - IDLE_MS as i64)
        .fetch_one(&shared.rooms.database.readers);
    let changed: i64 = changed.await.map_err(StoreError::from)?;
    let claim = shared.claims.lock().await.first_waiting(now);
    Ok(Json(Hosting { address, claim, is_idle: changed == 0 }))
}

async fn stop(
    State(shared): State<Arc<Shared>>,
    Address(from): Address,
) -> Result<StatusCode, Refusal> {
    ensure_owner(from)?;
    shared.listener.stop().await;
    Ok(StatusCode::NO_CONTENT)
}

/// A claim that has gone, or has had its answer, needs none.
async fn answer(
    State(shared): State<Arc<Shared>>,
    Address(from): Address,
    body: Body,
) -> Result<StatusCode, Refusal> {
    ensure_owner(from)?;
    let ClaimAnswer { number, accept } = body.parse()?;
    let (RoomService { players, machine, database, .. }, mut claims) =
        (&*shared.rooms, shared.claims.lock().await);
    let token = accept.then(|| machine.random_id());
    if let (Some((player, address)), Some(token)) = (claims.asker(number), &token) {
        players.replace_tokens(&player.id, token, machine.now()).await?;
        bind_token(database, token, address).await?;
    }
    claims.answer(number, token);
    Ok(StatusCode::NO_CONTENT)
}

async fn claim(
    State(shared): State<Arc<Shared>>,
    Address(from): Address,
    RoomCode(code): RoomCode,
    body: Body,
) -> Result<Json<ClaimState>, Refusal> {
    let (rooms, room) = (&shared.rooms, shared.rooms.cache.get(code).await?.room());
    rooms.check_link(&room, None).await?;
    let ClaimRequest { seat, name, request_id } = body.parse()?;
    check_request_id(&request_id)?;
    let mut claims = shared.claims.lock().await;
    if let Some(state) = claims.state_of(&request_id, from, rooms.machine.now()) {
        return Ok(Json(state));
    }

    let no_guest = || Refusal::new(Fault::IllegalAction, "no guest has that seat or that name");
    let seated = room.state.players().find(|(own, _)| Some(*own) == seat);
    let mut members = room.state.table.members().filter(|member| member.with.is_none());
    let named = name.and_then(|name| members.find(|member| member.name.key() == name.key()));
    let named =
        named.map(|member| OnlinePlayer { id: member.id.clone(), name: member.name.clone() });
    let player = seated.map(|(_, person)| person.as_player()).or(named).ok_or_else(no_guest)?;
    // Only the owner makes rooms, and the owner's token never stops working.
    let made = query("SELECT 1 FROM rooms WHERE maker = $1 LIMIT 1").bind(&player.id);
    if made.fetch_optional(&rooms.database.readers).await.map_err(StoreError::from)?.is_some() {
        return Err(no_guest());
    }
    Ok(Json(claims.add(request_id, from, player, rooms.machine.now())?))
}
