//! The files by which Android and iOS learn that the app may open this server's room links.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::server::{Server, ServerState};

type File = Result<Json<Value>, (StatusCode, &'static str)>;

pub fn files() -> Router<Arc<Server>> {
    Router::new()
        .route("/.well-known/assetlinks.json", get(android))
        .route("/.well-known/apple-app-site-association", get(ios))
}

async fn android(server: ServerState) -> File {
    let app = &server.settings.config.app;
    if app.android_fingerprints.is_empty() {
        return Err((StatusCode::NOT_FOUND, "The config file has no app.android_fingerprints.\n"));
    }
    Ok(Json(json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": app.id,
            "sha256_cert_fingerprints": app.android_fingerprints,
        },
    }])))
}

async fn ios(server: ServerState) -> File {
    let (app, url) = (&server.settings.config.app, &server.settings.rooms.public_url);
    let team = app.apple_team.as_ref();
    let team = team.ok_or((StatusCode::NOT_FOUND, "The config file has no app.apple_team.\n"))?;
    let folder = url.splitn(4, '/').nth(3).map(|path| format!("/{path}")).unwrap_or_default();
    Ok(Json(json!({"applinks": {"details": [{
        "appIDs": [format!("{team}.{}", app.id)],
        "components": [{"/": format!("{folder}/j/*")}],
    }]}})))
}
