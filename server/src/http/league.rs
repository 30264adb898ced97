use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use ludo_api::{
    Code, Discounts, Earnings, Failure, Fault, League, NewOfferRequest, Search, Standings,
};
use serde::Deserialize;

use super::Shared;
use super::extract::{Address, Body, Caller, RoomCode, Token, Viewer, check_id};
use super::guests::Created;
use crate::league::parse_period;
use crate::refusal::Refusal;

/// Search for a public table
#[utoipa::path(post, path = "/queue", security(("token" = [])),
    responses((status = 200, description = "The search, or the table that the caller has", body = Search),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn join_queue(
    State(hall): Shared,
    Caller(player): Caller,
    Token(token): Token,
) -> Result<Json<Search>, Refusal> {
    hall.join_queue(&player, &token).await.map(Json)
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Look {
    /// While this many are waiting, the answer is held for up to 3 seconds.
    #[param(format = "uint32", maximum = 4294967295_u32)]
    waiting: Option<u32>,
}

/// Keep searching: whoever has not asked for 10 seconds drops out
#[utoipa::path(get, path = "/queue", security(("token" = [])), params(Look),
    responses((status = 200, description = "The search", body = Search),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn watch_queue(
    State(hall): Shared,
    Address(address): Address,
    Caller(player): Caller,
    look: Result<Query<Look>, QueryRejection>,
) -> Result<Json<Search>, Refusal> {
    let _permit = hall.limits.open_poll(address)?;
    hall.watch_queue(&player, look.map_err(Refusal::bad_field)?.waiting).await.map(Json)
}

/// Cancel the search
#[utoipa::path(delete, path = "/queue", security(("token" = [])),
    responses((status = 200, description = "It names a room if the match came first", body = Search),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn leave_queue(
    State(hall): Shared,
    Caller(player): Caller,
) -> Result<Json<Search>, Refusal> {
    hall.leave_queue(&player).await.map(Json)
}

/// What an ended game brought the caller, or why nothing
#[utoipa::path(get, path = "/rooms/{code}/earnings", security(("token" = [])), params(("code" = Code, Path)),
    responses((status = 200, description = "The verdict", body = Earnings),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn earnings(
    State(hall): Shared,
    Caller(player): Caller,
    RoomCode(code): RoomCode,
) -> Result<Json<Earnings>, Refusal> {
    hall.earnings(code, &player).await.map(Json)
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// From 1. A page has 20 rows.
    #[param(format = "uint32", minimum = 1)]
    page: Option<u32>,
    /// Any day of the week or month, as 2026-11-02. Today if left out.
    period: Option<String>,
}

/// A page of a league
#[utoipa::path(get, path = "/leagues/{league}", security((), ("token" = [])), params(("league" = League, Path), Paging),
    responses((status = 200, description = "The standings", body = Standings),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn standings(
    State(hall): Shared,
    Viewer(viewer): Viewer,
    league: Result<Path<League>, PathRejection>,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<Standings>, Refusal> {
    let Path(league) = league
        .map_err(|_| Refusal::new(Fault::NoSuchRoute, "a league is weekly, monthly or all_time"))?;
    let Query(Paging { page, period }) = paging.map_err(Refusal::bad_field)?;
    let day = period
        .as_deref()
        .map(parse_period)
        .transpose()
        .map_err(Refusal::bad_field)?
        .map(|period| period.day);
    hall.standings(league, day, page.unwrap_or(1), viewer.as_ref()).await.map(Json)
}

/// The caller's credits, requests and coupons, and the offers
#[utoipa::path(get, path = "/discounts", security(("token" = [])),
    responses((status = 200, description = "All of them", body = Discounts),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn discounts(
    State(hall): Shared,
    Caller(player): Caller,
) -> Result<Json<Discounts>, Refusal> {
    hall.discounts(&player).await.map(Json)
}

/// Spend credits to request an offer
#[utoipa::path(post, path = "/discounts/requests", security(("token" = [])), request_body = NewOfferRequest,
    responses((status = 201, description = "The discounts, with the request among them", body = Discounts),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn request_offer(
    State(hall): Shared,
    Caller(player): Caller,
    body: Body,
) -> Created<Discounts> {
    let request: NewOfferRequest = body.parse()?;
    check_id(&request.id)?;
    hall.request_offer(&player, &request).await?;
    Ok((StatusCode::CREATED, Json(hall.discounts(&player).await?)))
}

/// Cancel a request that is still waiting, and get its credits back
#[utoipa::path(delete, path = "/discounts/requests/{id}", security(("token" = [])), params(("id" = Code, Path)),
    responses((status = 200, description = "The discounts. A request that has been decided stays as it is", body = Discounts),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn cancel_request(
    State(hall): Shared,
    Caller(player): Caller,
    id: Result<Path<Code>, PathRejection>,
) -> Result<Json<Discounts>, Refusal> {
    let Path(id) = id.map_err(|_| Refusal::new(Fault::NoSuchOffer, ludo_api::BadCode))?;
    hall.cancel_request(&player, id).await?;
    hall.discounts(&player).await.map(Json)
}
