//! Gets a certificate, keeps it on the disk and renews it, and says in plain words when it cannot.

use std::fs::DirBuilder;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::StreamExt;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, AcmeState, EventError, EventOk, OrderError, ResolvesServerCertAcme};

use super::Domain;
use crate::tls_client;

/// Let's Encrypt allows five failed checks of a name in an hour.
const MINUTES_AFTER_A_FAILED_CHECK: u64 = 15;
/// Any other failure may be a passing one.
const MINUTES_AFTER_OTHERS: u64 = 2;

/// The certificate of one name.
pub struct Certificate {
    domain: Domain,
    acme: AcmeState<io::Error>,
}

impl Certificate {
    pub fn new(
        domain: Domain,
        directory: &str,
        root: Option<&Path>,
        folder: &Path,
    ) -> Result<Self> {
        let read = |file: &Path| {
            CertificateDer::from_pem_file(file)
                .with_context(|| format!("cannot read a certificate from {}", file.display()))
        };
        let client = tls_client::client_config(root.map(read).transpose()?)?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(folder);
        made.with_context(|| format!("cannot make {} for the certificate", folder.display()))?;
        let acme = AcmeConfig::new_with_client_config([domain.to_string()], Arc::new(client))
            .directory(directory)
            .cache(DirCache::new(folder.to_owned()))
            .state();
        Ok(Self { domain, acme })
    }

    pub fn resolver(&self) -> Arc<ResolvesServerCertAcme> {
        self.acme.resolver()
    }

    /// Works for as long as it is polled. While a renewal fails, the old certificate is served.
    pub async fn keep_fresh(mut self) {
        let domain = self.domain;
        while let Some(event) = self.acme.next().await {
            match event {
                Ok(EventOk::DeployedCachedCert) => {
                    tracing::info!("using the saved certificate for {domain}")
                }
                Ok(EventOk::DeployedNewCert) => tracing::info!("got a certificate for {domain}"),
                Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => {}
                Err(EventError::Order(error)) => {
                    let cause = explain(&error, &domain);
                    let minutes = match error {
                        OrderError::Acme(_) => MINUTES_AFTER_OTHERS,
                        _ => MINUTES_AFTER_A_FAILED_CHECK,
                    };
                    tracing::error!(
                        "could not get a certificate for {domain}. {cause} The next try is in {minutes} minutes, or at a restart"
                    );
                    tokio::time::sleep(Duration::from_secs(minutes * 60)).await;
                }
                Err(error) => {
                    tracing::error!(%error, "could not read or save the certificate for {domain}")
                }
            }
        }
    }
}

fn explain(error: &OrderError, domain: &Domain) -> String {
    let advice = format!(
        "Check that {domain} points at this machine, and that port 443 is open to the internet."
    );
    match error {
        OrderError::BadAuth(auth) => {
            let problems = auth.challenges.iter().filter_map(|challenge| challenge.error.as_ref());
            let said: Vec<&str> =
                problems.filter_map(|problem| problem.detail.as_deref()).collect();
            format!("The authority did not find this server ({}). {advice}", said.join("; "))
        }
        OrderError::TooManyAttemptsAuth(_) => {
            format!("The authority did not find this server in time. {advice}")
        }
        _ => format!("The authority could not be reached, or has refused ({error})."),
    }
}
