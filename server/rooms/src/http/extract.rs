//! The parts of a request, each refused in the API's own form. Handlers name them in the order of
//! the guards.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::http::{HeaderValue, Uri};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use ludo_api::{Code, Fault, OnlinePlayer};
use serde::de::DeserializeOwned;

use crate::RoomService;
use crate::database::StoreError;
use crate::limits::{MOST_BODY_BYTES, MOST_ID_BYTES};
use crate::refusal::{Refusal, ensure};

/// The client's, behind any trusted proxies.
#[derive(Clone, Copy)]
pub struct Address(pub IpAddr);

impl<S: AsRef<RoomService> + Send + Sync> FromRequestParts<Arc<S>> for Address {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<S>) -> Result<Self, Refusal> {
        parts
            .extensions
            .get()
            .copied()
            .ok_or_else(|| Refusal::new(Fault::Unavailable, "the address is unknown"))
    }
}

/// As it was sent, and not yet checked.
pub struct Token(pub String);

impl<S: AsRef<RoomService> + Send + Sync> FromRequestParts<Arc<S>> for Token {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<S>) -> Result<Self, Refusal> {
        let bearer = parts.headers.typed_get::<Authorization<Bearer>>();
        bearer.map(|bearer| Self(bearer.token().into())).ok_or_else(Refusal::unauthorized)
    }
}

/// The `Authorization` header and the address that was asked for, by which the limits know a sender.
pub struct Sender(pub Option<(HeaderValue, Uri)>);

impl<S: Sync> FromRequestParts<S> for Sender {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(Self(parts.headers.get(AUTHORIZATION).map(|token| (token.clone(), parts.uri.clone()))))
    }
}

/// The player, if a token was sent. A wrong one is refused, so that a device finds out.
pub struct Viewer(pub Option<OnlinePlayer>);

/// The player whom a token stands for, if it may be used from where the request has come.
async fn admitted(
    rooms: &RoomService,
    token: &str,
    parts: &Parts,
    found: Result<Option<OnlinePlayer>, StoreError>,
) -> Result<OnlinePlayer, Refusal> {
    let Some(player) = rooms.health.note_read(found)? else {
        let mut refusal = Refusal::unauthorized();
        // Boxed, as each held poll would otherwise carry room for it.
        refusal.failure.was_deleted = Box::pin(rooms.players.was_deleted(token)).await?;
        return Err(refusal);
    };
    if let Some(&Address(from)) = parts.extensions.get() {
        rooms.hooks.check_token(token, from).await?;
    }
    Ok(player)
}

impl<S: AsRef<RoomService> + Send + Sync> FromRequestParts<Arc<S>> for Viewer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Refusal> {
        if !parts.headers.contains_key(AUTHORIZATION) {
            return Ok(Self(None));
        }
        let Token(token) = Token::from_request_parts(parts, state).await?;
        let rooms: &RoomService = (**state).as_ref();
        let found = rooms.players.player_with(&token).await;
        Ok(Self(Some(admitted(rooms, &token, parts, found).await?)))
    }
}

/// A [`Viewer`] whose token, if the request is a poll, may have been checked a few seconds ago.
pub struct RecentViewer(pub Option<OnlinePlayer>);

impl<S: AsRef<RoomService> + Send + Sync> FromRequestParts<Arc<S>> for RecentViewer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Refusal> {
        if parts.uri.query().is_none() || !parts.headers.contains_key(AUTHORIZATION) {
            return Ok(Self(Viewer::from_request_parts(parts, state).await?.0));
        }
        let Token(token) = Token::from_request_parts(parts, state).await?;
        let rooms: &RoomService = (**state).as_ref();
        let found = rooms.players.recent_player_with(&token, rooms.machine.now()).await;
        Ok(Self(Some(admitted(rooms, &token, parts, found).await?)))
    }
}

/// The player whose token was sent.
pub struct Caller(pub OnlinePlayer);

impl<S: AsRef<RoomService> + Send + Sync> FromRequestParts<Arc<S>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Refusal> {
        Viewer::from_request_parts(parts, state)
            .await?
            .0
            .map(Self)
            .ok_or_else(Refusal::unauthorized)
    }
}

/// The code in a room's path.
pub struct RoomCode(pub Code);

impl<S: AsRef<RoomService> + Send + Sync> FromRequestParts<Arc<S>> for RoomCode {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Refusal> {
        let code = Path::from_request_parts(parts, state).await;
        code.map(|Path(code)| Self(code))
            .map_err(|_| Refusal::new(Fault::NoSuchRoom, ludo_api::BadCode))
    }
}

/// A body within the limit. It is parsed later, so that a missing room is told before a bad field.
pub struct Body(Bytes);

impl<S: AsRef<RoomService> + Send + Sync> FromRequest<Arc<S>> for Body {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &Arc<S>) -> Result<Self, Refusal> {
        let body = Limited::new(request.into_body(), MOST_BODY_BYTES).collect();
        match tokio::time::timeout((**state).as_ref().settings.client_timeout, body).await {
            Ok(Ok(body)) => Ok(Self(body.to_bytes())),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Refusal::new(
                Fault::TooLarge,
                format_args!("a body has at most {} KiB", MOST_BODY_BYTES >> 10),
            )),
            Ok(Err(_)) => Err(Refusal::bad_field("the body could not be read")),
            Err(_) => Err(Refusal::new(Fault::TooSlow, "the body took too long to arrive")),
        }
    }
}

impl Body {
    /// No body, or `null`, counts as `{}`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let json = match self.0.trim_ascii() {
            b"" | b"null" => b"{}",
            json => json,
        };
        ensure(json.starts_with(b"{"), Fault::BadField, "the body must be a JSON object")?;
        serde_json::from_slice(json).map_err(Refusal::bad_field)
    }
}

pub fn check_id(id: &str) -> Result<(), Refusal> {
    let is_fit = (1..=MOST_ID_BYTES).contains(&id.len()) && !id.contains(char::is_control);
    ensure(
        is_fit,
        Fault::BadField,
        format_args!("an id has 1 to {MOST_ID_BYTES} bytes, and no control characters"),
    )
}
