//! The way to the servers. All players share its connections, so that there is about one for each.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::client::conn::http1::{self, SendRequest};
use hyper::header::{AUTHORIZATION, HOST};
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::net::TcpStream;

type Connection = SendRequest<Full<Bytes>>;

/// Longer than a poll is held.
const DEADLINE: Duration = Duration::from_secs(35);
/// How long a request is tried again and again.
const PERSISTENCE: Duration = Duration::from_secs(15);
/// An idle connection is given up before the server would end it.
const IDLE: Duration = Duration::from_secs(10);

/// A connection is opened only for a request that finds none idle. Spare ones would be thousands
/// when everyone comes back at once, and the search for their ports would take a whole core.
struct Target {
    address: SocketAddr,
    /// The latest is last.
    idle: RefCell<Vec<(Connection, Instant)>>,
}

pub struct Line {
    servers: Vec<Target>,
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
        let server = |address| Target { address, idle: RefCell::default() };
        Self { servers: servers.into_iter().map(server).collect(), failures: Cell::new(0) }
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
            let server = &self.servers[caller.server.get() % self.servers.len()];
            let url = format!("{}{path}", ludo_api::PREFIX);
            let failure = match server.send(&url, caller.token.as_deref(), body).await {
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
                bail!("the server at {} does not answer: {failure}", server.address);
            }
            // As the app does, it comes back after 0.2 to 0.4 s.
            tokio::time::sleep(Duration::from_millis(200 + self.failures.get() * 7 % 200)).await;
        }
    }

    /// Each of these metrics, added up over the servers that answer. It fails if none does.
    pub async fn metrics<const N: usize>(&self, names: [&str; N]) -> Result<[f64; N]> {
        let (mut pages, mut failure) = (String::new(), Ok(()));
        for server in &self.servers {
            match server.send("/metrics", None, None).await {
                Ok((_, page)) => pages += &String::from_utf8_lossy(&page),
                Err(error) => {
                    failure = Err(error)
                        .with_context(|| format!("cannot reach a server at {}", server.address))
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
}

impl Target {
    async fn connection(&self) -> Result<Connection> {
        let latest = || self.idle.borrow_mut().pop();
        while let Some((connection, since)) = latest() {
            if since.elapsed() < IDLE && !connection.is_closed() {
                return Ok(connection);
            }
        }
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        let (connection, traffic) = http1::handshake(TokioIo::new(stream)).await?;
        // Its failure reaches the request that is under way.
        tokio::spawn(traffic);
        Ok(connection)
    }

    async fn send(
        &self,
        path: &str,
        token: Option<&str>,
        body: Option<&Value>,
    ) -> Result<(StatusCode, Bytes)> {
        let mut request = Request::builder()
            .method(if body.is_some() { Method::POST } else { Method::GET })
            .uri(path)
            .header(HOST, self.address.to_string());
        if let Some(token) = token {
            request = request.header(AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request.body(body.map(Value::to_string).unwrap_or_default().into())?;
        let exchange = async {
            let mut connection = self.connection().await?;
            connection.ready().await?;
            let response = connection.send_request(request).await?;
            let answer = (response.status(), response.collect().await?.to_bytes());
            self.idle.borrow_mut().push((connection, Instant::now()));
            Ok(answer)
        };
        tokio::time::timeout(DEADLINE, exchange).await?
    }
}
