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
mod status;
mod web_app;

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{HeaderValue, Request};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router};
use hyper::body::Incoming;
use ludo_api::{Fault, PREFIX};
use ludo_locales::Language;
use tower_service::Service;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::connections::{listen, serve};
use self::extract::{Address, RoomCode};
use crate::Hall;
use crate::limits::AddressRate;
use crate::refusal::Refusal;

type Shared = State<Arc<Hall>>;

#[derive(OpenApi)]
#[openapi(info(title = "Ludo", version = "1", description = "Online rooms."), servers((url = "/api/v1")))]
struct Document;

/// It has no nested routers and no layers, as each of them allocates for every request.
struct Site {
    hall: Arc<Hall>,
    api: Router,
    pages: Router,
}

impl Site {
    fn new(hall: &Arc<Hall>) -> Self {
        let [api, pages] = [api(), pages()].map(|routes| routes.with_state(hall.clone()));
        Self { hall: hall.clone(), api, pages }
    }

    async fn answer(
        &self,
        peer: IpAddr,
        mut request: Request<Incoming>,
    ) -> Result<Response, Infallible> {
        let address = self.hall.settings.client_behind(peer, request.headers());
        request.extensions_mut().insert(Address(address));
        if let Err(refusal) = connections::check_head(&request) {
            return Ok(refusal.into_response());
        }
        let rest = request.uri().path().strip_prefix(PREFIX);
        if !rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/')) {
            return self.pages.clone().call(request).await;
        }

        let language = language::asked_for(request.headers());
        let mut response = self.call_api(address, request).await.into_response();
        if language != Language::default()
            && let Some(refusal) = response.extensions_mut().remove::<Refusal>()
        {
            response.headers_mut().remove(CONTENT_LENGTH);
            *response.body_mut() = refusal.translated(language).into_response().into_body();
        }
        self.hall.metrics.requests.get_or_create(&[("status", response.status().as_u16())]).inc();
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
        Ok(response)
    }

    async fn call_api(
        &self,
        address: IpAddr,
        request: Request<Incoming>,
    ) -> Result<Response, Refusal> {
        let hall = &self.hall;
        hall.limits
            .admit(address, request.headers().get(AUTHORIZATION).map(HeaderValue::as_bytes))?;
        if hall.store.was_file_lost() || *hall.is_stuck.borrow() {
            return Err(Refusal::no_database());
        }
        let (changes_nothing, work) = (request.method().is_safe(), self.api.clone().call(request));
        if changes_nothing {
            return Ok(hall.unless_stuck(work).await?.into_response());
        }
        // As a task of its own it runs to its end, so a caller who hangs up leaves nothing half done.
        let response =
            hall.unless_stuck(tokio::spawn(work)).await?.map_err(|_| Refusal::stopping())?;
        hall.note_read(hall.store.check_file())?;
        Ok(response.into_response())
    }
}

fn api() -> Router<Arc<Hall>> {
    let (mut router, mut documented) =
        (Router::new(), OpenApiRouter::with_openapi(Document::openapi()));
    for route in [
        routes!(guests::create),
        routes!(guests::me, guests::rename),
        routes!(guests::offer_handover),
        routes!(guests::redeem_handover),
        routes!(rooms::create),
        routes!(rooms::watch),
        routes!(rooms::join),
        routes!(rooms::act, rooms::history),
        routes!(rooms::record),
        routes!(accounts::features),
        routes!(accounts::terms),
        routes!(accounts::send_code),
        routes!(accounts::sign_in, accounts::sign_out),
        routes!(accounts::accept_terms),
        routes!(accounts::export, accounts::delete),
        routes!(league::join_queue, league::watch_queue, league::leave_queue),
        routes!(league::earnings),
        routes!(league::standings),
        routes!(league::discounts),
        routes!(league::request_offer),
        routes!(league::cancel_request),
        routes!(staff::check),
        routes!(staff::redeem),
    ] {
        let (_, paths, handlers) = &route;
        for path in paths.paths.keys() {
            router = router.route(&format!("{PREFIX}{path}"), handlers.clone());
        }
        documented = documented.routes(route);
    }
    let mut document = documented.into_openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);

    router
        .route(&format!("{PREFIX}/openapi.json"), get(Json(document)))
        .fallback(async || Refusal::new(Fault::NoSuchRoute, "the API has no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::new(Fault::WrongMethod, "this route takes another method")
        })
}

fn pages() -> Router<Arc<Hall>> {
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .merge(staff::pages())
        .merge(app_links::files())
        .route("/j/{code}", get(web_app::serve_link))
        .route("/j/{code}/", get(async |RoomCode(code)| Redirect::permanent(&format!("../{code}"))))
        .fallback(get(web_app::serve))
}

async fn health(State(hall): Shared, Address(address): Address) -> Result<&'static str, Refusal> {
    hall.limits.check(AddressRate::Watching, address)?;
    hall.check_health().await.map(|()| "ok\n")
}

async fn metrics(State(hall): Shared) -> impl IntoResponse {
    let text = hall.metrics_text();
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
