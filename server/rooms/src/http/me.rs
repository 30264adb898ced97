//! The route for a player's rooms and tables, which Home holds as one poll.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use ludo_api::{Code, Failure, Fault, Me, OnlinePlayer, Room, Status};
use sha2::{Digest, Sha256};

use super::extract::{Address, Caller};
use super::poll::Poll;
use crate::database::columns::json;
use crate::service::CachedRoom;
use crate::{Refusal, RoomService};

/// Each room, with its view.
type Listed = Vec<(Arc<CachedRoom>, Room)>;

/// The caller with their rooms and tables, or wait for one of those to change
#[utoipa::path(get, path = "/me", security(("token" = [])), params(Poll),
    responses((status = 200, description = "The player", body = Me),
        (status = 204, description = "Nothing changed in time"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn me(
    State(service): State<Arc<RoomService>>,
    Address(address): Address,
    Caller(player): Caller,
    poll: Result<Query<Poll>, QueryRejection>,
) -> Result<Response, Refusal> {
    let (after, wait) = Poll::read(poll)?;
    let (mut me, listed) = gather(&service, &player).await?;
    if after == Some(me.version) && !wait.is_zero() {
        let _permit = service.limits.open_poll(address, true)?;
        // What follows a table's ended game shows in the table's own room.
        let may_change =
            listed.iter().filter(|(_, room)| room.status != Status::Over || room.table.is_none());
        let mut changes: FuturesUnordered<_> = may_change.map(change_of).collect();
        tokio::select! {
            Some(()) = changes.next() => {}
            () = service.closing() => {}
            () = tokio::time::sleep(wait) => {}
        }
        me = gather(&service, &player).await?.0;
    }
    Ok(match after == Some(me.version) {
        true => StatusCode::NO_CONTENT.into_response(),
        false => Json(me).into_response(),
    })
}

async fn change_of((cached, seen): &(Arc<CachedRoom>, Room)) {
    cached.latest.subscribe().wait_for(|room| room.version != seen.version).await.ok();
}

async fn gather(service: &RoomService, player: &OnlinePlayer) -> Result<(Me, Listed), Refusal> {
    let (open, ended, tables) = tokio::try_join!(
        service.store.open_rooms_of(&player.id),
        service.store.ended_rooms_of(&player.id),
        service.tables.rooms_of(&player.id),
    )?;
    let rooms = list(service, player, [open, ended].concat()).await?;
    let tables = list(service, player, tables).await?;
    let account = service.hooks.account(&player.id).await?;

    let versions =
        |listed: &Listed| Vec::from_iter(listed.iter().map(|(_, own)| (own.code, own.version)));
    let hash = Sha256::digest(json(&(player, &account, versions(&rooms), versions(&tables))));
    // Six bytes, so that it is exact as a JavaScript number.
    let version = hash[..6].iter().fold(0, |version, &byte| version << 8 | u64::from(byte));
    let views = |listed: &Listed| listed.iter().map(|(_, room)| room.clone()).collect();
    let me = Me {
        player: player.clone(),
        rooms: views(&rooms),
        tables: views(&tables),
        version,
        account,
    };
    Ok((me, [rooms, tables].concat()))
}

/// Without any that is damaged, or that is not the player's to see any more.
async fn list(
    service: &RoomService,
    player: &OnlinePlayer,
    codes: Vec<Code>,
) -> Result<Listed, Refusal> {
    let open = async |code| {
        let cached = service.cache.get(code).await?;
        let room = cached.room();
        service.check_link(&room, Some(player)).await?;
        Ok::<_, Refusal>((cached, service.view(&room, Some(player), Some(room.version))))
    };
    let mut listed = Vec::new();
    for opened in join_all(codes.into_iter().map(open)).await {
        match opened {
            Err(refusal) if refusal.is_damage || refusal.failure.error == Fault::NoSuchRoom => {}
            opened => listed.push(opened?),
        }
    }
    Ok(listed)
}
