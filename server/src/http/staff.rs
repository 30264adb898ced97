//! Checking and redeeming a coupon at the counter. The token here is the staff key.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::routing::get;
use axum::{Json, Router};
use html_escape::encode_double_quoted_attribute;
use ludo_api::{Code, Coupon, Failure, Fault, Redemption};
use ludo_locales::Language;
use ludo_rooms::http::AcceptLanguage;
use ludo_rooms::http::POLICY;
use ludo_rooms::http::extract::{Body, Token};
use ludo_rooms::{Refusal, ensure};
use sha2::{Digest, Sha256};

use crate::server::{Server, ServerState};

pub fn pages() -> Router<Arc<Server>> {
    let file = |kind: &'static str, text: fn(Language) -> String| {
        get(async move |State(server): ServerState, AcceptLanguage(language)| {
            let headers = [(CONTENT_TYPE, kind), (CONTENT_SECURITY_POLICY, POLICY)];
            let page = server.settings.config.staff.key.as_ref().map(|_| (headers, text(language)));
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

/// Puts each message in place of its `{{id}}`.
fn fill_in(page: &str, language: Language) -> String {
    let fill = |part: &str| match part.split_once("}}") {
        Some((id, rest)) => {
            format!("{}{rest}", encode_double_quoted_attribute(&language.say(id, &[])))
        }
        None => part.into(),
    };
    let page: String = page.split("{{").map(fill).collect();
    page.replacen("lang=\"en\"", &format!("lang=\"{}\"", language.tag()), 1)
}

/// A coupon's code, in a request that has the staff key.
pub struct StaffCoupon(Code);

impl FromRequestParts<Arc<Server>> for StaffCoupon {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refusal> {
        let Token(given) = Token::from_request_parts(parts, server).await?;
        // Comparing hashes takes a time that says nothing about the key.
        let is_staff = server.settings.config.staff.key.as_ref().map(Sha256::digest)
            == Some(Sha256::digest(given));
        ensure(is_staff, Fault::Unauthorized, "this is not the staff key")?;
        let code = Path::from_request_parts(parts, server).await;
        code.map(|Path(code)| Self(code))
            .map_err(|_| Refusal::new(Fault::NoSuchCoupon, ludo_api::BadCode))
    }
}

/// Check a coupon, with the staff key as the token
#[utoipa::path(get, path = "/coupons/{code}", security(("token" = [])), operation_id = "check_coupon", params(("code" = Code, Path)),
    responses((status = 200, description = "The coupon", body = Coupon),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn check(
    State(server): ServerState,
    StaffCoupon(code): StaffCoupon,
) -> Result<Json<Coupon>, Refusal> {
    server.discounts.coupon(code).await.map(Json)
}

/// Use a coupon up, with the staff key as the token
#[utoipa::path(post, path = "/coupons/{code}/redeem", security(("token" = [])), operation_id = "redeem_coupon", params(("code" = Code, Path)),
    request_body = Option<Redemption>,
    responses((status = 200, description = "The coupon, now used", body = Coupon),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn redeem(
    State(server): ServerState,
    StaffCoupon(code): StaffCoupon,
    body: Body,
) -> Result<Json<Coupon>, Refusal> {
    let Redemption { request_id } = body.parse()?;
    server.discounts.redeem(code, request_id.as_deref()).await.map(Json)
}
