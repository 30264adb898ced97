//! The web bundle. A release build holds it inside; a debug build reads it from `ui/dist`.

use std::borrow::Cow;

use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

/// Pieces are placed through their `style` attributes. Nothing else may be inline.
pub const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'self'; frame-ancestors 'none'";

#[derive(Embed)]
#[folder = "../ui/dist"]
#[allow_missing = true]
struct Bundle;

pub async fn serve(uri: Uri) -> Response {
    match uri.path().trim_start_matches('/') {
        "" => respond("index.html", |page| page),
        path => respond(path, |file| file),
    }
}

/// A room's link is the app itself, one folder further down.
pub async fn serve_link() -> Response {
    respond("index.html", |page| {
        String::from_utf8_lossy(&page)
            .replacen("<head>", "<head><base href=\"../\">", 1)
            .into_bytes()
            .into()
    })
}

type Contents = Cow<'static, [u8]>;

fn respond(path: &str, adapt: fn(Contents) -> Contents) -> Response {
    let Some(file) = Bundle::get(path) else {
        return if Bundle::get("index.html").is_some() {
            (StatusCode::NOT_FOUND, "There is no such page.\n").into_response()
        } else {
            let advice = "The web app has not been built. Start Ludo with scripts/run.\n";
            (StatusCode::SERVICE_UNAVAILABLE, advice).into_response()
        };
    };
    // These names hold a hash of their contents.
    let is_hashed = [".wasm", ".js", ".css"].iter().any(|kind| path.ends_with(kind));
    let headers = [
        (CONTENT_TYPE, file.metadata.mimetype()),
        (CACHE_CONTROL, if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
    ];
    (headers, adapt(file.data)).into_response()
}
