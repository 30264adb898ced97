//! Checking and redeeming a coupon at the counter. The token here is the staff key.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::routing::get;
use axum::{Json, Router};
use ludo_api::{Code, Coupon, Failure, Fault, Redemption};
use ludo_locales::Language;
use sha2::{Digest, Sha256};

use super::Shared;
use super::extract::{Body, Token};
use super::language::{Speaks, fill_in};
use super::web_app::POLICY;
use crate::Hall;
use crate::refusal::{Refusal, ensure};

pub fn pages() -> Router<Arc<Hall>> {
    let file = |kind: &'static str, text: fn(Language) -> String| {
        get(async move |State(hall): Shared, Speaks(language)| {
            let headers = [(CONTENT_TYPE, kind), (CONTENT_SECURITY_POLICY, POLICY)];
            let page = hall.settings.config.staff.key.as_ref().map(|_| (headers, text(language)));
            page.ok_or((
                StatusCode::NOT_FOUND,
                "This server has no staff key in its config file.\n",
            ))
        })
    };
    let page = |language| fill_in(include_str!("../../staff/staff.html"), language);
    Router::new()
        .route("/staff", file("text/html; charset=utf-8", page))
        .route("/staff.css", file("text/css", |_| include_str!("../../staff/staff.css").into()))
        .route(
            "/staff.js",
            file("text/javascript", |_| include_str!("../../staff/staff.js").into()),
        )
}

/// A coupon's code, in a request that has the staff key.
pub struct AtTheCounter(Code);

impl FromRequestParts<Arc<Hall>> for AtTheCounter {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Refusal> {
        let Token(given) = Token::from_request_parts(parts, hall).await?;
        // Comparing hashes takes a time that says nothing about the key.
        let is_staff = hall.settings.config.staff.key.as_ref().map(Sha256::digest)
            == Some(Sha256::digest(given));
        ensure(is_staff, Fault::Unauthorized, "this is not the staff key")?;
        let code = Path::from_request_parts(parts, hall).await;
        code.map(|Path(code)| Self(code))
            .map_err(|_| Refusal::new(Fault::NoSuchCoupon, ludo_api::BadCode))
    }
}

/// Check a coupon, with the staff key as the token
#[utoipa::path(get, path = "/coupons/{code}", security(("token" = [])), operation_id = "check_coupon", params(("code" = Code, Path)),
    responses((status = 200, description = "The coupon", body = Coupon),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn check(
    State(hall): Shared,
    AtTheCounter(code): AtTheCounter,
) -> Result<Json<Coupon>, Refusal> {
    hall.coupon(code).await.map(Json)
}

/// Use a coupon up, with the staff key as the token
#[utoipa::path(post, path = "/coupons/{code}/redeem", security(("token" = [])), operation_id = "redeem_coupon", params(("code" = Code, Path)),
    request_body = Option<Redemption>,
    responses((status = 200, description = "The coupon, now used", body = Coupon),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn redeem(
    State(hall): Shared,
    AtTheCounter(code): AtTheCounter,
    body: Body,
) -> Result<Json<Coupon>, Refusal> {
    let Redemption { request_id } = body.parse()?;
    hall.redeem(code, request_id.as_deref()).await.map(Json)
}
