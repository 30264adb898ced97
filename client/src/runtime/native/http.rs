//! Requests through reqwest.

use std::error::Error;
use std::time::Duration;

use futures_util::future::BoxFuture;
use ludo_core::engine::Record;
use reqwest::{Certificate, Client};

use super::home_network::HomeNetwork;
use crate::{HttpResult, Outage, Request, Response, ServerAddress};

/// The server inside the app.
pub trait OwnServer: Send {
    /// `path` is what follows the server's address.
    fn send(&self, path: String, request: Request) -> BoxFuture<'static, HttpResult>;
}

/// Sends requests, but for those to [`Server::own`], which never leave the process.
#[derive(Default)]
pub struct HttpClient {
    /// It is set up at the first request.
    client: Option<Client>,
    own_server: Option<Box<dyn OwnServer>>,
    home_network: HomeNetwork,
}

impl HttpClient {
    pub fn with(own_server: impl OwnServer + 'static) -> Self {
        Self { own_server: Some(Box::new(own_server)), ..Self::default() }
    }

    /// Calls `ask` before the first request to the home network, for which a phone may need a
    /// permission.
    pub fn asking_for_home_network(self, ask: impl FnOnce() + Send + 'static) -> Self {
        Self { home_network: HomeNetwork::new(ask), ..self }
    }

    /// Dropping the future cuts the request off.
    pub fn send(&mut self, request: Request) -> BoxFuture<'static, HttpResult> {
        let own_path = request.url.strip_prefix(&ServerAddress::own().to_string());
        if let (Some(server), Some(path)) = (&self.own_server, own_path) {
            return server.send(path.into(), request);
        }
        self.home_network.will_call_url(&request.url);
        let client = self.client.take().map_or_else(|| new_client(self.home_network.clone()), Ok);
        if let Ok(client) = &client {
            self.client = Some(client.clone());
        }
        Box::pin(async move { send(client.map_err(outage)?, request).await })
    }
}

async fn send(client: Client, request: Request) -> HttpResult {
    let method = request.method.name().parse().expect("these are HTTP's own methods");
    let mut builder =
        client.request(method, &request.url).timeout(Duration::from_millis(request.deadline_ms));
    for (name, value) in request.headers() {
        builder = builder.header(name, value);
    }
    if let Some(body) = request.body {
        builder = builder.body(body);
    }
    let mut response = builder.send().await.map_err(outage)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(outage)? {
        body.extend_from_slice(&chunk);
        // A link can name any server, so none may fill the phone's memory.
        if body.len() > Record::MAX_BYTES {
            return Err(Outage::NotLudo);
        }
    }
    let retry_after = response.headers().get("retry-after");
    Ok(Response {
        status: response.status().as_u16(),
        retry_after_seconds: retry_after.and_then(|wait| wait.to_str().ok()?.parse().ok()),
        body: String::from_utf8_lossy(&body).into(),
    })
}

fn outage(error: reqwest::Error) -> Outage {
    log::warn!("{error:?}");
    if error.is_timeout() {
        return Outage::TimedOut;
    } else if error.is_dns() {
        return Outage::UnknownHost;
    }
    let mut cause = error.source();
    while let Some(error) = cause {
        cause = match error.downcast_ref::<std::io::Error>() {
            _ if error.is::<rustls::Error>() => return Outage::Tls,
            Some(io) if io.kind() == std::io::ErrorKind::NetworkUnreachable => {
                return Outage::Offline;
            }
            // Its own `source` skips the error that it wraps.
            Some(io) => io.get_ref().map(|inner| inner as &(dyn Error + 'static)),
            None => error.source(),
        };
    }
    Outage::NoConnection
}

/// It brings its own roots, since the system's verifier needs a set-up of its own on Android.
/// It follows no redirect, so a token goes nowhere but to its server.
fn new_client(resolver: HomeNetwork) -> reqwest::Result<Client> {
    // Ring builds for phones with no extra tools. This fails only if it is installed already.
    #[allow(deprecated)]
    drop(rustls::crypto::ring::default_provider().install_default());
    let roots =
        webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(|root| Certificate::from_der(root));
    let roots: Vec<_> = roots.collect::<Result<_, _>>()?;
    Client::builder()
        .dns_resolver(resolver)
        .tls_certs_only(roots)
        .redirect(reqwest::redirect::Policy::none())
        .build()
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpListener;

    use super::*;

    async fn outage_at(url: String, deadline_ms: u64) -> Outage {
        let request = Request::get(&ServerAddress::parse(&url).unwrap(), None, "/features");
        HttpClient::default().send(Request { deadline_ms, ..request }).await.unwrap_err()
    }

    #[tokio::test]
    async fn a_time_out_a_failed_handshake_and_a_closed_port_are_told_apart() {
        let [silent, plain] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [silent_at, plain_at] =
            [&silent, &plain].map(|listener| listener.local_addr().unwrap());
        assert_eq!(outage_at(format!("http://{silent_at}"), 20).await, Outage::TimedOut);

        let server = std::thread::spawn(move || {
            let (mut stream, _) = plain.accept().unwrap();
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            stream.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n").unwrap();
            stream
        });
        assert_eq!(outage_at(format!("https://{plain_at}"), 60_000).await, Outage::Tls);
        server.join().unwrap();
        assert_eq!(outage_at(format!("http://{plain_at}"), 60_000).await, Outage::NoConnection);
    }
}
