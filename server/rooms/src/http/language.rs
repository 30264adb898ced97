//! The language that a request asks for.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::request::Parts;
use ludo_locales::Language;

/// Of Ludo's languages, the one that the request wants most.
pub struct AcceptLanguage(pub Language);

impl<S: Sync> FromRequestParts<S> for AcceptLanguage {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(asked_for(parts.headers.get(ACCEPT_LANGUAGE))))
    }
}

pub fn asked_for(header: Option<&HeaderValue>) -> Language {
    accepted(header).iter().find_map(|tag| Language::of(tag)).unwrap_or_default()
}

/// What an `Accept-…` header allows, the most wanted first. All of them have the same form.
pub fn accepted(header: Option<&HeaderValue>) -> Vec<String> {
    let Some(list) = header.and_then(|list| list.to_str().ok()) else {
        return Vec::new();
    };
    let weighted = accept_language::parse_with_quality(list).into_iter();
    weighted.filter(|(_, weight)| *weight > 0.0).map(|(value, _)| value).collect()
}
