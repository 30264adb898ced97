//! The routes. Handlers only check the request's form and call the hall.

mod accounts;
mod app_links;
mod connections;
mod extract;
mod guests;
mod language;
mod league;
mod rooms;
mod staff;
mod web_app;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use ludo_api::Fault;
use ludo_locales::Language;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::connections::{listen, serve};
use self::extract::{Address, RoomCode};
use self::language::Speaks;
use crate::Hall;
use crate::limits::{MOST_BODY_BYTES, Rate};
use crate::refusal::Refusal;

type Shared = State<Arc<Hall>>;

#[derive(OpenApi)]
#[openapi(info(title = "Ludo", version = "1", description = "Online rooms."), servers((url = "/api/v1")))]
struct Document;

fn routes(hall: &Arc<Hall>) -> Router {
    let (api, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(guests::create))
        .routes(routes!(guests::me, guests::rename))
        .routes(routes!(guests::offer_handover))
        .routes(routes!(guests::redeem_handover))
        .routes(routes!(rooms::create))
        .routes(routes!(rooms::watch))
        .routes(routes!(rooms::join))
        .routes(routes!(rooms::act, rooms::history))
        .routes(routes!(rooms::record))
        .routes(routes!(accounts::features))
        .routes(routes!(accounts::terms))
        .routes(routes!(accounts::send_code))
        .routes(routes!(accounts::sign_in, accounts::sign_out))
        .routes(routes!(accounts::accept_terms))
        .routes(routes!(accounts::export, accounts::delete))
        .routes(routes!(league::join_queue, league::watch_queue, league::leave_queue))
        .routes(routes!(league::earnings))
        .routes(routes!(league::standings))
        .routes(routes!(league::discounts))
        .routes(routes!(league::request_offer))
        .routes(routes!(staff::check))
        .routes(routes!(staff::redeem))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);

    let api = api
        .route("/openapi.json", get(Json(document)))
        .fallback(async || Refusal::new(Fault::NoSuchRoute, "the API has no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::new(Fault::WrongMethod, "this route takes another method")
        })
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn_with_state(hall.clone(), meter));
    Router::new()
        .nest(ludo_api::PREFIX, api)
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .merge(staff::pages())
        .merge(app_links::files())
        .route("/j/{code}", get(web_app::serve_link))
        .route("/j/{code}/", get(async |RoomCode(code)| Redirect::permanent(&format!("../{code}"))))
        .fallback(get(web_app::serve))
        .with_state(hall.clone())
}

async fn meter(
    State(hall): Shared,
    Address(address): Address,
    Speaks(language): Speaks,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match hall.limits.check(Rate::Requests, address) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    if language != Language::default()
        && let Some(refusal) = response.extensions_mut().remove::<Refusal>()
    {
        response = refusal.translated(language).into_response();
    }
    hall.metrics.requests.get_or_create(&[("status", response.status().as_u16())]).inc();
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn health(State(hall): Shared) -> Result<&'static str, Refusal> {
    Ok(hall.store.ping().await.map(|()| "ok\n")?)
}

async fn metrics(State(hall): Shared) -> impl IntoResponse {
    let text = hall.metrics_text();
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        use Fault::*;
        let status = match self.failure.error {
            Unauthorized => StatusCode::UNAUTHORIZED,
            NotSeated | NotHost | NotYourTurn | WrongCode | AccountNeeded | TermsNeeded
            | Banned | SwitchedOff => StatusCode::FORBIDDEN,
            NoSuchRoom | NoSuchHandover | NoSuchRoute | NoSuchOffer | NoSuchCoupon => {
                StatusCode::NOT_FOUND
            }
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Stale | RoomFull | Started | NotStarted | NotOver | SecondSalt | TooManyRooms
            | SignedIn | SoldOut | TooFewCredits | CouponSpent => StatusCode::CONFLICT,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            BadField | BadEmail | IllegalAction | TooFewPlayers | Other => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            RateLimited | TooManyCodes | MustWait => StatusCode::TOO_MANY_REQUESTS,
            Unavailable | MailDown => StatusCode::SERVICE_UNAVAILABLE,
        };
        let retry_after =
            self.failure.retry_after.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        (status, retry_after, challenge, Extension(self.clone()), Json(self.failure))
            .into_response()
    }
}
