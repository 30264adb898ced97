//! What every request goes through before and after its handler.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::http::header::{ACCEPT_LANGUAGE, CACHE_CONTROL, CONTENT_LENGTH};
use axum::http::{HeaderValue, Request};
use axum::response::{IntoResponse, Response};
use ludo_api::{Fault, PREFIX};
use ludo_locales::Language;
use tower_service::Service;

use super::extract::Address;
use super::{ApiRoutes, language};
use crate::{Refusal, RoomService, ensure};

pub const MOST_HEAD_BYTES: usize = 64 * 1024;

/// The API and the pages. It has no tower layers, as each of them allocates for every request.
pub struct Site {
    pub(super) service: Arc<RoomService>,
    api: Option<Router>,
    pages: Router,
}

impl Site {
    /// With no `api`, the pages get every request.
    pub fn new(service: Arc<RoomService>, api: Option<ApiRoutes>, pages: Router) -> Arc<Self> {
        Arc::new(Self { service, api: api.map(ApiRoutes::into_router), pages })
    }

    pub async fn respond(
        &self,
        peer: IpAddr,
        mut request: Request<Body>,
    ) -> Result<Response, Infallible> {
        let address = self.service.settings.client_behind(peer, request.headers());
        request.extensions_mut().insert(Address(address));
        if let Err(refusal) = check_head(&request) {
            return Ok(refusal.into_response());
        }
        let rest = request.uri().path().strip_prefix(PREFIX);
        let is_for_api = rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        let Some(mut api) = self.api.clone().filter(|_| is_for_api) else {
            return self.pages.clone().call(request).await;
        };

        let languages = request.headers().get(ACCEPT_LANGUAGE).cloned();
        let mut response = self.call_api(&mut api, address, request).await.into_response();
        if let Some(refusal) = response.extensions_mut().remove::<Refusal>()
            && let language = language::asked_for(languages.as_ref())
            && language != Language::default()
        {
            response.headers_mut().remove(CONTENT_LENGTH);
            *response.body_mut() = refusal.translated(language).into_response().into_body();
        }
        self.service.hooks.on_response(response.status().as_u16());
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
        Ok(response)
    }

    async fn call_api(
        &self,
        api: &mut Router,
        address: IpAddr,
        request: Request<Body>,
    ) -> Result<Response, Refusal> {
        let service = &self.service;
        service.limits.admit(address, &request)?;
        if service.health.is_down() {
            return Err(Refusal::no_database());
        }
        let (changes_nothing, work) = (request.method().is_safe(), api.call(request));
        if changes_nothing {
            return Ok(service.health.unless_stuck(work).await?.into_response());
        }
        // As a task of its own it runs to its end, so a caller who hangs up leaves nothing half done.
        let response = service.health.unless_stuck(tokio::spawn(work)).await??;
        service.health.note_read(service.database.check_file())?;
        Ok(response.into_response())
    }
}

/// hyper's own limit is only a rough one, since it goes by the size of a buffer.
fn check_head<B>(request: &Request<B>) -> Result<(), Refusal> {
    let lines = request
        .headers()
        .iter()
        .map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len());
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let fits = target + lines.sum::<usize>() <= MOST_HEAD_BYTES;
    ensure(
        fits,
        Fault::TooLarge,
        format_args!("a request's head has at most {} KiB", MOST_HEAD_BYTES >> 10),
    )
}
