//! Serves the web app, from whatever holds its files.

use std::borrow::Cow;
use std::io::Read;
use std::sync::Arc;

use axum::Router;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, REFERRER_POLICY,
    VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::read::GzEncoder;
use fly_accept_encoding::Encoding;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use html_escape::encode_double_quoted_attribute;
use ludo_api::Code;

use super::extract::RoomCode;
use super::language::AcceptLanguage;
use crate::RoomService;

/// Pieces are placed through their `style` attributes. Nothing else may be inline.
pub const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'self'; frame-ancestors 'none'";
const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (CONTENT_SECURITY_POLICY, POLICY),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (REFERRER_POLICY, "no-referrer"),
];
const PAGE: &str = "index.html";
/// The same, but that it shows an invitation while it loads.
const INVITATION: &str = "invitation.html";
/// The smallest first, each with its name in a header and the end of its files' names.
const PACKINGS: [(Encoding, &str, &str); 2] =
    [(Encoding::Brotli, "br", "br"), (Encoding::Gzip, "gzip", "gz")];

/// The web app's files.
pub trait Bundle: Send + Sync + 'static {
    fn file(&self, path: &str) -> Option<BundleFile>;

    /// A compressed copy, whose path ends in `.br` or `.gz`.
    fn packed(&self, _path: &str) -> Option<Cow<'static, [u8]>> {
        None
    }
}

/// One of those files.
pub struct BundleFile {
    pub bytes: Cow<'static, [u8]>,
    pub mime_type: String,
    pub sha256: [u8; 32],
}

struct WebApp {
    rooms: Arc<RoomService>,
    bundle: Box<dyn Bundle>,
}

/// Rooms' links, and every path that no other route has.
pub fn web_app(rooms: Arc<RoomService>, bundle: impl Bundle) -> Router {
    Router::new()
        .route("/j/{code}", get(serve_link))
        .route("/j/{code}/", get(drop_the_slash))
        .fallback(get(serve))
        .with_state(Arc::new(WebApp { rooms, bundle: Box::new(bundle) }))
}

impl AsRef<RoomService> for WebApp {
    fn as_ref(&self) -> &RoomService {
        &self.rooms
    }
}

async fn drop_the_slash(RoomCode(code): RoomCode) -> Redirect {
    Redirect::permanent(&format!("../{code}"))
}

async fn serve(State(app): State<Arc<WebApp>>, uri: Uri, request: HeaderMap) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let path = path.unwrap_or(PAGE);
    let Some(file) = app.bundle.file(path) else { return missing(&app) };
    // These names hold a hash of their contents.
    let is_hashed = path != "sw.js"
        && [".wasm", ".js", ".css", ".ftl.txt", ".bin"].iter().any(|end| path.ends_with(end));
    let tag = format!("W/\"{}\"", hex::encode(&file.sha256[..8]));
    let caching = [
        (CACHE_CONTROL, if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (ETAG, &tag),
        (VARY, "accept-encoding"),
    ];
    let held = request.typed_get::<IfNoneMatch>().zip(tag.parse::<ETag>().ok());
    if held.is_some_and(|(held, tag)| !held.precondition_passes(&tag)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let packed = PACKINGS.into_iter().find_map(|(encoding, coding, end)| {
        accepts(&request, encoding).then_some(())?;
        Some(([(CONTENT_ENCODING, coding)], app.bundle.packed(&format!("{path}.{end}"))?))
    });
    let (coding, packed) = packed.unzip();
    let kind = [(CONTENT_TYPE, file.mime_type)];
    (SECURITY_HEADERS, caching, kind, coding, packed.unwrap_or(file.bytes)).into_response()
}

/// A room's link is the app itself, one folder further down, with a preview for chats. That tells
/// nothing about the room, since chats keep what they have fetched.
async fn serve_link(
    State(app): State<Arc<WebApp>>,
    AcceptLanguage(language): AcceptLanguage,
    code: Result<Path<Code>, PathRejection>,
    request: HeaderMap,
) -> Response {
    let Some(page) = app.bundle.file(INVITATION) else { return missing(&app) };
    let code = code.map(|Path(code)| code.grouped()).unwrap_or_default();
    let preview = [
        ("title", language.say("invite-message", &[])),
        ("description", format!("{} {code}", language.say("invite-code", &[]))),
        ("image", format!("{}/icons/maskable-512.png", app.rooms.public_url())),
    ]
    .map(|(name, text)| {
        format!(
            "<meta property=\"og:{name}\" content=\"{}\">",
            encode_double_quoted_attribute(&text)
        )
    });
    let page = String::from_utf8_lossy(&page.bytes)
        .replacen("<head>", "<head><base href=\"../\">", 1)
        .replacen("<title>", &(preview.concat() + "<title>"), 1);
    let (coding, page) = match accepts(&request, Encoding::Gzip) {
        true => (Some([(CONTENT_ENCODING, "gzip")]), gzip(page.as_bytes())),
        false => (None, page.into_bytes()),
    };
    let caching = [(CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding")];
    (SECURITY_HEADERS, caching, coding, Html(page)).into_response()
}

fn accepts(request: &HeaderMap, encoding: Encoding) -> bool {
    let accepted = fly_accept_encoding::encodings(request).unwrap_or_default();
    accepted.iter().any(|&(other, weight)| other == Some(encoding) && weight > 0.0)
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::default())
        .read_to_end(&mut packed)
        .expect("it is all in memory");
    packed
}

fn missing(app: &WebApp) -> Response {
    if app.bundle.file(PAGE).is_some() {
        (StatusCode::NOT_FOUND, "There is no such page.\n").into_response()
    } else {
        let advice = Html(include_str!("../../../../ui/bundle/missing/index.html"));
        (StatusCode::SERVICE_UNAVAILABLE, advice).into_response()
    }
}
