//! The way to the servers. All players share its connections, so that there is about one for each.

use std::cell::Cell;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::{Request, StatusCode};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Longer than a poll is held.
const DEADLINE: Duration = Duration::from_secs(35);
/// How long a request is tried again and again.
const PERSISTENCE: Duration = Duration::from_secs(15);

pub struct Line {
    client: Client<HttpConnector, Full<Bytes>>,
    servers: Vec<SocketAddr>,
    /// Requests that got no answer or a 503, and were made again.
    pub failures: Cell<u64>,
}

pub struct Caller {
    pub token: Option<String>,
    /// Which server it calls. It moves on to the next when that fails.
    pub server: Cell<usize>,
}

impl Line {
    pub fn new(servers: Vec<SocketAddr>) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        // It gives an idle connection up before the server does.
        let mut client = Client::builder(TokioExecutor::new());
        client.pool_timer(TokioTimer::new()).pool_idle_timeout(Duration::from_secs(10));
        Self { client: client.build(connector), servers, failures: Cell::new(0) }
    }

    /// A POST if it has a body. None for a poll that ended with no news.
    pub async fn call<T: DeserializeOwned>(
        &self,
        caller: &Caller,
        path: &str,
        body: Option<&Value>,
    ) -> Result<Option<T>> {
        let mut first_failure = None;
        loop {
            let server = self.servers[caller.server.get() % self.servers.len()];
            let url = format!("http://{server}{}{path}", ludo_api::PREFIX);
            let failure = match self.send(url, caller.token.as_deref(), body).await {
                Ok((StatusCode::NO_CONTENT, _)) => return Ok(None),
                Ok((status, body)) if status.is_success() => {
                    return Ok(Some(serde_json::from_slice(&body)?));
                }
                Ok((StatusCode::TOO_MANY_REQUESTS, _)) => {
                    bail!("start the server with --no-rate-limits")
                }
                Ok((StatusCode::SERVICE_UNAVAILABLE, _)) => "it is unavailable".into(),
                Ok((status, body)) => {
                    bail!("{path} got {status}: {:.200}", String::from_utf8_lossy(&body))
                }
                Err(error) => format!("{error:#}"),
            };
            self.failures.update(|failures| failures + 1);
            caller.server.update(|server| server + 1);
            if first_failure.get_or_insert_with(Instant::now).elapsed() > PERSISTENCE {
                bail!("the server at {server} does not answer: {failure}");
            }
            // As the app does, it comes back after 0.2 to 0.4 s.
            tokio::time::sleep(Duration::from_millis(200 + self.failures.get() * 7 % 200)).await;
        }
    }

    /// Each of these metrics, added up over the servers that answer. It fails if none does.
    pub async fn metrics<const N: usize>(&self, names: [&str; N]) -> Result<[f64; N]> {
        let (mut pages, mut failure) = (String::new(), Ok(()));
        for server in &self.servers {
            match self.send(format!("http://{server}/metrics"), None, None).await {
                Ok((_, page)) => pages += &String::from_utf8_lossy(&page),
                Err(error) => {
                    failure =
                        Err(error).with_context(|| format!("cannot reach a server at {server}"))
                }
            }
        }
        failure.or_else(|error| if pages.is_empty() { Err(error) } else { Ok(()) })?;
        Ok(names.map(|name| {
            pages
                .lines()
                .filter_map(|line| line.strip_prefix(name)?.trim().parse::<f64>().ok())
                .sum()
        }))
    }

    async fn send(
        &self,
        url: String,
        token: Option<&str>,
        body: Option<&Value>,
    ) -> Result<(StatusCode, Bytes)> {
        let mut request =
            Request::builder().uri(url).method(if body.is_some() { "POST" } else { "GET" });
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let request =
            request.body(body.map(|body| Full::from(body.to_string())).unwrap_or_default())?;
        let exchange = async {
            let (head, body) = self.client.request(request).await?.into_parts();
            Ok((head.status, body.collect().await?.to_bytes()))
        };
        tokio::time::timeout(DEADLINE, exchange).await?
    }
}
