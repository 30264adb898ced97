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
    let list = header.and_then(|list| list.to_str().ok()).unwrap_or_default();
    let mut wishes = accept_language::parse_with_quality(list).into_iter();
    wishes.find_map(|(tag, weight)| Language::of(&tag).filter(|_| weight > 0.0)).unwrap_or_default()
}
