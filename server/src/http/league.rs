//! The routes for earnings, standings and reports.

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use ludo_api::{Code, Earnings, Failure, Fault, League, Report, Standings};
use ludo_rooms::Refusal;
use ludo_rooms::http::extract::{Body, Caller, RoomCode, Viewer};
use serde::Deserialize;

use crate::league::parse_period;
use crate::server::ServerState;

/// What an ended game brought the caller, or why nothing
#[utoipa::path(get, path = "/rooms/{code}/earnings", security(("token" = [])), params(("code" = Code, Path)),
    responses((status = 200, description = "The verdict", body = Earnings),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn earnings(
    State(server): ServerState,
    Caller(player): Caller,
    RoomCode(code): RoomCode,
) -> Result<Json<Earnings>, Refusal> {
    server.league.earnings(code, &player).await.map(Json)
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
    State(server): ServerState,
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
    server.league.page(league, day, page.unwrap_or(1), viewer.as_ref()).await.map(Json)
}

/// Report a stranger's name to the operator
#[utoipa::path(post, path = "/reports", security(("token" = [])), request_body = Report,
    responses((status = 204, description = "The operator's list has it"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn report(
    State(server): ServerState,
    Caller(player): Caller,
    body: Body,
) -> Result<StatusCode, Refusal> {
    crate::reports::add(&server.rooms, &player, &body.parse()?)
        .await
        .map(|()| StatusCode::NO_CONTENT)
}
