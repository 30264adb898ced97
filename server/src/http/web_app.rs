//! The web bundle. A release build holds it inside; a debug build reads it from `ui/`.

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use html_escape::encode_double_quoted_attribute;
use ludo_api::Code;
use ludo_rooms::http::{AcceptLanguage, accepted};
use rust_embed::Embed;

use crate::server::ServerState;

/// Pieces are placed through their `style` attributes. Nothing else may be inline.
pub const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'self'; frame-ancestors 'none'";
const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (CONTENT_SECURITY_POLICY, POLICY),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (REFERRER_POLICY, "no-referrer"),
];
const PAGE: &str = "index.html";

#[derive(Embed)]
#[folder = "../ui/dist"]
#[allow_missing = true]
struct Bundle;

/// The bundle's larger files, compressed. They lie apart, as the app has no use for them.
#[derive(Embed)]
#[folder = "../ui/packed"]
#[allow_missing = true]
struct Packed;

pub async fn serve(uri: Uri, request: HeaderMap) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let path = path.unwrap_or(PAGE);
    let Some(file) = Bundle::get(path) else { return missing() };
    // These names hold a hash of their contents.
    let is_hashed =
        path != "sw.js" && [".wasm", ".js", ".css", ".ftl"].iter().any(|end| path.ends_with(end));
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..8]));
    let caching = [
        (CACHE_CONTROL, if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (ETAG, &tag),
        (VARY, "accept-encoding"),
    ];
    let held = request.typed_get::<IfNoneMatch>().zip(tag.parse::<ETag>().ok());
    if held.is_some_and(|(held, tag)| !held.precondition_passes(&tag)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let codings = accepted(&request, ACCEPT_ENCODING);
    let packed = [("br", "br"), ("gzip", "gz")].into_iter().find_map(|(coding, end)| {
        codings.iter().find(|accepted| *accepted == coding)?;
        Some(([(CONTENT_ENCODING, coding)], Packed::get(&format!("{path}.{end}"))?.data))
    });
    let (coding, packed) = packed.unzip();
    let kind = [(CONTENT_TYPE, file.metadata.mimetype())];
    (SECURITY_HEADERS, caching, kind, coding, packed.unwrap_or(file.data)).into_response()
}

/// A room's link is the app itself, one folder further down, with a preview for chats. That tells
/// nothing about the room, since chats keep what they have fetched.
pub async fn serve_link(
    State(server): ServerState,
    AcceptLanguage(language): AcceptLanguage,
    code: Result<Path<Code>, PathRejection>,
) -> Response {
    let Some(page) = Bundle::get(PAGE) else { return missing() };
    let code = code.map(|Path(code)| code.grouped()).unwrap_or_default();
    let preview = [
        ("title", language.say("invite-message", &[])),
        ("description", format!("{} {code}", language.say("invite-code", &[]))),
        ("image", format!("{}/icons/maskable-512.png", server.settings.rooms.public_url)),
    ]
    .map(|(name, text)| {
        format!(
            "<meta property=\"og:{name}\" content=\"{}\">",
            encode_double_quoted_attribute(&text)
        )
    });
    let page = String::from_utf8_lossy(&page.data)
        .replacen("<head>", "<head><base href=\"../\">", 1)
        .replacen("<title>", &(preview.concat() + "<title>"), 1);
    (SECURITY_HEADERS, [(CACHE_CONTROL, "no-cache")], Html(page)).into_response()
}

fn missing() -> Response {
    if Bundle::get(PAGE).is_some() {
        (StatusCode::NOT_FOUND, "There is no such page.\n").into_response()
    } else {
        let advice = Html(include_str!("../../../bundle/missing/index.html"));
        (StatusCode::SERVICE_UNAVAILABLE, advice).into_response()
    }
}
