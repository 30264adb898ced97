//! Which certificate a handshake is shown.

use std::sync::{Arc, PoisonError, RwLock};

use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

/// The protocol that an authority asks for when it checks a name.
pub const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

type Shown = RwLock<Option<Arc<CertifiedKey>>>;

/// The site's certificate, and the one that proves its name to the authority.
#[derive(Debug, Default)]
pub struct Resolver {
    certificate: Shown,
    proof: Shown,
}

impl Resolver {
    pub fn set_certificate(&self, certificate: Arc<CertifiedKey>) {
        *self.certificate.write().unwrap_or_else(PoisonError::into_inner) = Some(certificate);
    }

    pub fn set_proof(&self, proof: Arc<CertifiedKey>) {
        *self.proof.write().unwrap_or_else(PoisonError::into_inner) = Some(proof);
    }
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_check = hello.alpn().is_some_and(|protocols| protocols.eq([ACME_PROTOCOL]));
        let shown = if is_check { &self.proof } else { &self.certificate };
        shown.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
