//! Encrypts a push, signs it, and hands it to its push service.

use std::time::Duration;

use anyhow::{Context, Result};
use axum::http::Uri;
use axum::http::header::AUTHORIZATION;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ludo_api::PushSubscriptionKeys;
use url::Url;
use web_push_native::jwt_simple::prelude::{
    Claims, ECDSAP256KeyPairLike, ECDSAP256PublicKeyLike, ES256KeyPair,
};
use web_push_native::p256::PublicKey;
use web_push_native::{Auth, WebPushBuilder};

use super::message::Message;
use crate::tls_client;

pub const TIMEOUT: Duration = Duration::from_secs(10);
/// How long the service keeps a push for a phone that is switched off.
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// The services refuse a signature that lasts over a day.
const SIGNED_FOR: Duration = Duration::from_secs(12 * 60 * 60);

/// What became of one try.
#[derive(PartialEq)]
pub enum Outcome {
    /// It was taken, or will never be.
    Done,
    TryLater,
    SubscriptionIsDead,
}

/// None unless they are a P-256 point and 16 bytes.
pub fn read_keys(keys: &PushSubscriptionKeys) -> Option<(PublicKey, Auth)> {
    let decode = |text: &str| URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
    let auth: [u8; 16] = decode(&keys.auth)?.try_into().ok()?;
    Some((PublicKey::from_sec1_bytes(&decode(&keys.p256dh)?).ok()?, auth.into()))
}

/// As browsers and push services take it.
pub fn public_half(key: &ES256KeyPair) -> String {
    URL_SAFE_NO_PAD.encode(key.public_key().public_key().to_bytes_uncompressed())
}

/// The HTTP client for push services.
pub struct Sender {
    http: reqwest::Client,
    /// How a service can reach the operator.
    contact: String,
}

impl Sender {
    pub fn new(contact: String) -> Result<Self> {
        let http = reqwest::Client::builder()
            .tls_backend_preconfigured(tls_client::client_config(None)?)
            .redirect(reqwest::redirect::Policy::none())
            .timeout(TIMEOUT)
            .build()?;
        Ok(Self { http, contact })
    }

    pub async fn send(
        &self,
        endpoint: &Url,
        keys: &PushSubscriptionKeys,
        own_key: &ES256KeyPair,
        message: &Message,
    ) -> Result<Outcome> {
        let (uri, service): (Uri, _) = (endpoint.as_str().parse()?, endpoint.host_str());
        let (public_key, auth) = read_keys(keys).context("the subscription's keys are damaged")?;
        // The library's own signature leaves the port out of the origin (RFC 8292, section 2).
        let claims = Claims::create(SIGNED_FOR.into())
            .with_audience(endpoint.origin().ascii_serialization())
            .with_subject(&self.contact);
        let signature = format!("vapid t={}, k={}", own_key.sign(claims)?, public_half(own_key));
        let builder = WebPushBuilder::new(uri, public_key, auth).with_valid_duration(KEPT_FOR);
        let mut request = builder.build(serde_json::to_vec(message)?)?;
        request.headers_mut().insert(AUTHORIZATION, signature.parse()?);
        // A dozing Android phone gets any other push only when it next wakes (RFC 8030, section 5.3).
        request.headers_mut().insert("urgency", "high".parse()?);
        // A room's newer push replaces one that the service has not delivered yet.
        request.headers_mut().insert("topic", message.code.to_string().parse()?);

        let status = match self.http.execute(request.try_into()?).await {
            Ok(response) => response.status().as_u16(),
            Err(error) => {
                // The rest of the address lets anyone push to that browser.
                let error = format!("{:#}", anyhow::Error::from(error.without_url()));
                tracing::warn!(service, error, "a push service did not answer; trying later");
                return Ok(Outcome::TryLater);
            }
        };
        Ok(match status {
            200..300 => Outcome::Done,
            404 | 410 => Outcome::SubscriptionIsDead,
            408 | 429 | 500.. => {
                tracing::warn!(service, status, "a push service is down or busy; trying later");
                Outcome::TryLater
            }
            _ => {
                tracing::warn!(service, status, "a push service refused a push");
                Outcome::Done
            }
        })
    }
}
