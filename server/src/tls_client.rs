//! TLS for the requests that the server itself makes.

use std::sync::Arc;

use anyhow::Result;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, RootCertStore};

/// Ring builds everywhere with no extra tools, and the mail and the database use it too.
#[allow(deprecated, reason = "it lacks only post-quantum key exchange")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// It brings its own roots, so a bare container needs no certificate store.
pub fn client_config(extra_root: Option<CertificateDer<'static>>) -> Result<ClientConfig> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    if let Some(root) = extra_root {
        roots.add(root)?;
    }
    let builder =
        ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}
