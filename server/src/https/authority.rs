//! Asks a certificate authority for a certificate, by ACME. The name is proved in a TLS handshake.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::http::{Request, Response};
use bytes::Bytes;
use futures_util::future::BoxFuture;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeStatus, ChallengeType,
    HttpClient, Identifier, Key, NewOrder, Order, OrderStatus, RetryPolicy,
};
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use rustls::ClientConfig;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::sign::CertifiedKey;

use super::Domain;
use super::resolver::Resolver;
use crate::tls_client;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
/// An authority may take its time over a check, and is only asked how far it has come.
const PATIENCE: RetryPolicy = RetryPolicy::new().backoff(1.3).timeout(Duration::from_secs(300));
/// instant-acme tries a request three times. An authority may refuse any nonce, and then the order begins again.
const ORDERS_AFTER_BAD_NONCES: usize = 5;

/// The authority has looked for this server under its name, and has not found it.
#[derive(Debug)]
pub struct FailedCheck(String);

impl fmt::Display for FailedCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One authority, by the address of its directory.
pub struct Authority {
    pub directory: String,
    http: Http,
}

#[derive(Clone)]
struct Http(reqwest::Client);

impl HttpClient for Http {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> BoxFuture<'static, Result<BytesResponse, instant_acme::Error>> {
        let client = self.0.clone();
        Box::pin(async move {
            let sent = async { client.execute(request.map(reqwest::Body::wrap).try_into()?).await };
            let response = sent.await.map_err(|error| instant_acme::Error::Other(error.into()))?;
            Ok(Response::from(response).into())
        })
    }
}

impl Authority {
    pub fn new(directory: &str, tls: ClientConfig) -> Result<Self> {
        let client = reqwest::Client::builder()
            .tls_backend_preconfigured(tls)
            .timeout(REQUEST_TIMEOUT)
            .build()?;
        Ok(Self { directory: directory.into(), http: Http(client) })
    }

    /// Gives the new key and its chain of certificates, as PEM. `account` is the key of the account.
    pub async fn certify(
        &self,
        domain: &Domain,
        account: &[u8],
        resolver: &Resolver,
    ) -> Result<String> {
        let is_bad_nonce = |error: &anyhow::Error| {
            matches!(error.downcast_ref(), Some(instant_acme::Error::Api(problem))
                if problem.r#type.as_deref() == Some("urn:ietf:params:acme:error:badNonce"))
        };
        for _ in 0..ORDERS_AFTER_BAD_NONCES {
            match self.order(domain, account, resolver).await {
                Err(error) if is_bad_nonce(&error) => {}
                done => return done,
            }
        }
        self.order(domain, account, resolver).await
    }

    async fn order(&self, domain: &Domain, account: &[u8], resolver: &Resolver) -> Result<String> {
        let der = PrivatePkcs8KeyDer::from(account.to_vec());
        let key = (Key::from_pkcs8_der(der.clone_key())?, der.into());
        let builder = Account::builder_with_http(Box::new(self.http.clone()));
        let (account, _) = builder.create_from_key(key, self.directory.clone()).await?;
        let mut order =
            account.new_order(&NewOrder::new(&[Identifier::Dns(domain.to_string())])).await?;

        let mut authorizations = order.authorizations();
        while let Some(authorization) = authorizations.next().await {
            let mut authorization = authorization?;
            if authorization.status == AuthorizationStatus::Pending {
                let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
                let mut challenge = challenge.context("it does not offer the check over TLS")?;
                resolver.set_proof(proof(domain, challenge.key_authorization().digest().as_ref())?);
                // Let's Encrypt answers 409 to a challenge that is posted while it is being checked.
                if challenge.status == ChallengeStatus::Pending {
                    challenge.set_ready().await?;
                }
            }
        }
        let ready = order.poll_ready(&PATIENCE).await;
        if !matches!(ready, Ok(OrderStatus::Ready)) {
            if let Some(cause) = failed_check(&mut order).await? {
                return Err(anyhow::Error::msg(cause));
            }
            anyhow::bail!("the order is {:?}", ready?);
        }
        Ok(order.finalize().await? + "\n" + &order.poll_certificate(&PATIENCE).await?)
    }
}

async fn failed_check(order: &mut Order) -> Result<Option<FailedCheck>> {
    let mut authorizations = order.authorizations();
    while let Some(authorization) = authorizations.next().await {
        for challenge in &authorization?.refresh().await?.challenges {
            if let Some(problem) = &challenge.error {
                return Ok(Some(FailedCheck(problem.detail.clone().unwrap_or_default())));
            }
        }
    }
    Ok(None)
}

/// The certificate that is shown to the authority alone (RFC 8737).
fn proof(domain: &Domain, digest: &[u8]) -> Result<Arc<CertifiedKey>> {
    let (mut params, key) = (CertificateParams::new([domain.to_string()])?, KeyPair::generate()?);
    params.custom_extensions = vec![CustomExtension::new_acme_identifier(digest)];
    let chain = vec![params.self_signed(&key)?.into()];
    // rustls's own way to pair them would refuse the extension, which it does not know.
    let key = tls_client::provider()
        .key_provider
        .load_private_key(PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
    Ok(Arc::new(CertifiedKey::new(chain, key)))
}
