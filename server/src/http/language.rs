//! The language that a request asks for, and pages in it.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use ludo_locales::Language;

pub struct Speaks(pub Language);

impl<S: Sync> FromRequestParts<S> for Speaks {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(asked_for(&parts.headers)))
    }
}

pub fn asked_for(headers: &HeaderMap) -> Language {
    let known = wishes(headers, ACCEPT_LANGUAGE)
        .filter_map(|(tag, weight)| Some((Language::of(tag)?, weight)));
    let best = known.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.unwrap_or_default().0
}

/// What an `Accept-…` header allows, with each one's weight.
pub fn wishes(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = (&str, f32)> {
    let list = headers.get(name).and_then(|list| list.to_str().ok()).unwrap_or_default();
    list.split(',').filter_map(|wish| {
        let (name, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then_some((name.trim(), weight))
    })
}

/// Puts each message in place of its `{{id}}`.
pub fn fill_in(page: &str, language: Language) -> String {
    let fill = |part: &str| match part.split_once("}}") {
        Some((id, rest)) => escape(&language.say(id, &[])) + rest,
        None => part.into(),
    };
    let page: String = page.split("{{").map(fill).collect();
    page.replacen("lang=\"en\"", &format!("lang=\"{}\"", language.tag()), 1)
}

/// For an element's text, or an attribute in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
