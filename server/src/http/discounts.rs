//! The routes for credits, offers and requests.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use ludo_api::{Code, Discounts, Failure, Fault, NewOfferRequest};
use ludo_rooms::Refusal;
use ludo_rooms::http::Created;
use ludo_rooms::http::extract::{Body, Caller, check_id};

use crate::server::ServerState;

/// The caller's credits, requests and coupons, and the offers
#[utoipa::path(get, path = "/discounts", security(("token" = [])),
    responses((status = 200, description = "All of them", body = Discounts),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn discounts(
    State(server): ServerState,
    Caller(player): Caller,
) -> Result<Json<Discounts>, Refusal> {
    server.discounts.show(&player).await.map(Json)
}

/// Spend credits to request an offer
#[utoipa::path(post, path = "/discounts/requests", security(("token" = [])), request_body = NewOfferRequest,
    responses((status = 201, description = "The discounts, with the request among them", body = Discounts),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn request_offer(
    State(server): ServerState,
    Caller(player): Caller,
    body: Body,
) -> Created<Discounts> {
    let request: NewOfferRequest = body.parse()?;
    check_id(&request.id)?;
    server.discounts.request_offer(&player, &request).await?;
    Ok((StatusCode::CREATED, Json(server.discounts.show(&player).await?)))
}

/// Cancel a request that is still waiting, and get its credits back
#[utoipa::path(delete, path = "/discounts/requests/{id}", security(("token" = [])), params(("id" = Code, Path)),
    responses((status = 200, description = "The discounts. A request that has been decided stays as it is", body = Discounts),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn cancel_request(
    State(server): ServerState,
    Caller(player): Caller,
    id: Result<Path<Code>, PathRejection>,
) -> Result<Json<Discounts>, Refusal> {
    let Path(id) = id.map_err(|_| Refusal::new(Fault::NoSuchOffer, ludo_api::BadCode))?;
    server.discounts.cancel_request(&player, id).await?;
    server.discounts.show(&player).await.map(Json)
}
