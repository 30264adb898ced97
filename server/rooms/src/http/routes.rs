//! The API's routes, and the OpenAPI document that is made from them.

use std::sync::Arc;

use axum::routing::{MethodRouter, get};
use axum::{Json, Router};
use ludo_api::{Fault, PREFIX};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};
use utoipa_axum::routes;

use super::{guests, me, rooms};
use crate::{Refusal, RoomService};

#[derive(OpenApi)]
#[openapi(info(title = "Ludo", version = "1", description = "Online rooms."), servers((url = "/api/v1")))]
struct Document;

/// The routes under `/api/v1`. They are not nested, as a nested router allocates for every request.
pub struct ApiRoutes {
    router: Router,
    documented: OpenApiRouter,
}

impl ApiRoutes {
    /// Those for guests and rooms.
    pub fn new(service: &Arc<RoomService>) -> Self {
        let documented = OpenApiRouter::with_openapi(Document::openapi());
        Self { router: Router::new(), documented }.with(
            service,
            [
                routes!(guests::create),
                routes!(me::me, guests::rename, guests::delete),
                routes!(guests::offer_handover),
                routes!(guests::redeem_handover),
                routes!(rooms::create),
                routes!(rooms::watch),
                routes!(rooms::table),
                routes!(rooms::join),
                routes!(rooms::add_companion),
                routes!(rooms::act, rooms::history),
                routes!(rooms::record),
            ],
        )
    }

    /// Adds routes whose handlers take this state.
    pub fn with<S: Send + Sync + 'static>(
        mut self,
        state: &Arc<S>,
        routes: impl IntoIterator<Item = UtoipaMethodRouter<Arc<S>>>,
    ) -> Self {
        for (schemas, paths, handlers) in routes {
            let handlers = handlers.with_state(state.clone());
            for path in paths.paths.keys() {
                self.router = self.router.route(&format!("{PREFIX}{path}"), handlers.clone());
            }
            self.documented = self.documented.routes((schemas, paths, handlers));
        }
        self
    }

    /// Adds a route that the OpenAPI document leaves out.
    pub fn with_undocumented(mut self, path: &str, handlers: MethodRouter) -> Self {
        self.router = self.router.route(&format!("{PREFIX}{path}"), handlers);
        self
    }

    pub(super) fn into_router(self) -> Router {
        let mut document = self.documented.into_openapi();
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        document.components.get_or_insert_default().add_security_scheme("token", bearer);
        self.router
            .route(&format!("{PREFIX}/openapi.json"), get(Json(document)))
            .fallback(async || Refusal::new(Fault::NoSuchRoute, "the API has no such route"))
            .method_not_allowed_fallback(async || {
                Refusal::new(Fault::WrongMethod, "this route takes another method")
            })
            .with_state(())
    }
}
