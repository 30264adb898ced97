//! `--domain`: https on a certificate that the server gets and renews by ACME, and a redirect from http.

mod authority;
mod certificate;
mod domain;
mod resolver;

use std::io;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::http::Uri;
use axum::response::Redirect;
use axum::routing::get;
use ludo_rooms::http::{Plain, Site, Transport};
use rustls::ServerConfig;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;

use self::certificate::Certificate;
pub use self::domain::Domain;
use crate::Server;

/// One name's certificate, and the TLS that shows it.
pub struct Https {
    certificate: Certificate,
    tls: Tls,
}

#[derive(Clone)]
struct Tls(TlsAcceptor);

impl Transport for Tls {
    type Stream = TlsStream<TcpStream>;

    async fn open(&self, stream: TcpStream) -> io::Result<Self::Stream> {
        self.0.accept(stream).await
    }
}

impl Https {
    /// `directory` is the authority's address, and `root` a PEM file that vouches for that address.
    /// The certificate and its keys are kept in `folder`.
    pub fn new(
        domain: Domain,
        directory: &str,
        root: Option<&Path>,
        folder: &Path,
    ) -> Result<Self> {
        let certificate = Certificate::new(domain, directory, root, folder)?;
        let mut config = ServerConfig::builder_with_provider(crate::tls_client::provider())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(certificate.resolver.clone());
        // The authority checks the name by a handshake that asks for the second.
        config.alpn_protocols = vec![b"http/1.1".into(), resolver::ACME_PROTOCOL.into()];
        Ok(Self { certificate, tls: Tls(Arc::new(config).into()) })
    }

    /// Serves until `stop`. Whoever comes to `http_listener` is sent to the same page over https,
    /// but for `/healthz`, which has to answer before there is a certificate.
    pub async fn serve(
        self,
        server: Arc<Server>,
        listener: TcpListener,
        http_listener: TcpListener,
        stop: impl Future<Output = ()>,
    ) {
        let home = server.rooms.public_url();
        let health = Router::new().route("/healthz", get(crate::http::health));
        let redirect = health.with_state(server.clone()).fallback(async move |uri: Uri| {
            let path = uri.path_and_query().map(|path| path.as_str());
            let path = path.filter(|path| path.starts_with('/')).unwrap_or("/");
            Redirect::permanent(&format!("{home}{path}"))
        });
        let redirects = Site::new(server.rooms.clone(), None, redirect);
        tokio::select! {
            () = crate::http::serve_over(server, listener, self.tls, stop) => {}
            () = ludo_rooms::http::serve(redirects, http_listener, Plain, std::future::pending()) => {}
            () = self.certificate.keep_fresh() => {}
        }
    }
}
