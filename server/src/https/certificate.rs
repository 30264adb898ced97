//! Gets a certificate, keeps it on the disk and renews it, and says in plain words when it cannot.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jiff::Timestamp;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;
use sha2::{Digest, Sha256};
use tokio::time::sleep;

use super::Domain;
use super::authority::{Authority, FailedCheck};
use super::resolver::Resolver;
use crate::tls_client;

/// The date is read again this often, since a timer stands still while a machine is suspended.
const LOOK_AGAIN: Duration = Duration::from_secs(60 * 60);
/// Let's Encrypt allows five failed checks of a name in an hour.
const MINUTES_AFTER_A_FAILED_CHECK: u64 = 15;
/// Any other failure may be a passing one.
const MINUTES_AFTER_OTHERS: u64 = 2;

/// The certificate of one name.
pub struct Certificate {
    domain: Domain,
    authority: Authority,
    folder: PathBuf,
    pub resolver: Arc<Resolver>,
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
        let authority = Authority::new(directory, client)?;
        Ok(Self { domain, authority, folder: folder.into(), resolver: Arc::default() })
    }

    /// Works for as long as it is polled. While a renewal fails, the old certificate is served.
    pub async fn keep_fresh(self) {
        let domain = &self.domain;
        let mut renew_at = self.show_saved().unwrap_or_else(|error| {
            tracing::error!("could not read the saved certificate for {domain}: {error:#}");
            0
        });
        loop {
            let seconds = u64::try_from(renew_at - Timestamp::now().as_second()).unwrap_or(0);
            if seconds > 0 {
                sleep(Duration::from_secs(seconds).min(LOOK_AGAIN)).await;
                continue;
            }
            let minutes = match self.renew().await {
                Ok(next) => {
                    tracing::info!("got a certificate for {domain}");
                    renew_at = next;
                    // A clock that is far ahead must not use up the authority's limits.
                    MINUTES_AFTER_A_FAILED_CHECK
                }
                Err(error) => self.report(&error),
            };
            sleep(Duration::from_secs(minutes * 60)).await;
        }
    }

    /// Gives the time to renew it, in seconds since 1970, which is 0 if there is none.
    fn show_saved(&self) -> Result<i64> {
        let Some(pem) = read(&self.certificate_file())? else { return Ok(0) };
        let renew_at = self.show(&pem)?;
        tracing::info!("using the saved certificate for {}", self.domain);
        Ok(renew_at)
    }

    async fn renew(&self) -> Result<i64> {
        let file = self.file("cached_account", "");
        let account = match read(&file)? {
            Some(key) => key,
            None => {
                let key = instant_acme::Key::generate_pkcs8()?.1.secret_pkcs8_der().to_vec();
                self.save(&file, &key);
                key
            }
        };
        let pem = self.authority.certify(&self.domain, &account, &self.resolver).await?;
        self.save(&self.certificate_file(), pem.as_bytes());
        self.show(pem.as_bytes())
    }

    /// Serves this key and chain, and gives the time at which a third of its life is left.
    fn show(&self, pem: &[u8]) -> Result<i64> {
        let chain = CertificateDer::pem_slice_iter(pem).collect::<Result<Vec<_>, _>>()?;
        let (_, own) = x509_parser::parse_x509_certificate(chain.first().context("it is empty")?)?;
        let [from, until] =
            [own.validity().not_before, own.validity().not_after].map(|at| at.timestamp());
        let key = CertifiedKey::from_der(
            chain,
            PrivateKeyDer::from_pem_slice(pem)?,
            &tls_client::provider(),
        )?;
        self.resolver.set_certificate(Arc::new(key));
        Ok(until - (until - from) / 3)
    }

    /// Logs a failure, and gives the minutes until the next try.
    fn report(&self, error: &anyhow::Error) -> u64 {
        let domain = &self.domain;
        let (cause, minutes) = match error.downcast_ref::<FailedCheck>() {
            Some(said) => (
                format!(
                    "The authority did not find this server ({said}). Check that {domain} points at this machine, and that port 443 is open to the internet."
                ),
                MINUTES_AFTER_A_FAILED_CHECK,
            ),
            None => (
                format!("The authority could not be reached, or has refused ({error:#})."),
                MINUTES_AFTER_OTHERS,
            ),
        };
        tracing::error!(
            "could not get a certificate for {domain}. {cause} The next try is in {minutes} minutes, or at a restart"
        );
        minutes
    }

    fn certificate_file(&self) -> PathBuf {
        self.file("cached_cert", &format!("{}\0", self.domain))
    }

    /// Each authority has files of its own, so a certificate from a test is never served for real.
    fn file(&self, kind: &str, about: &str) -> PathBuf {
        let hash = Sha256::digest(format!("{about}{}", self.authority.directory));
        self.folder.join(format!("{kind}_{}", URL_SAFE_NO_PAD.encode(hash)))
    }

    /// What cannot be saved is still good until the server stops.
    fn save(&self, file: &Path, bytes: &[u8]) {
        let write = || -> io::Result<()> {
            let mut new = tempfile::NamedTempFile::new_in(&self.folder)?;
            new.write_all(bytes)?;
            new.as_file().sync_all()?;
            Ok(new.persist(file).map(drop)?)
        };
        if let Err(error) = write() {
            tracing::error!(%error, "could not save {}", file.display());
        }
    }
}

fn read(file: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", file.display())),
    }
}
