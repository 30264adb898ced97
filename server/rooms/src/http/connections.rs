//! Accepts connections, and ends those of slow clients. axum's own loop has no deadlines.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutStream;

use super::site::{MOST_HEAD_BYTES, Site};
use crate::RoomService;

/// After a restart everyone comes back at once, and tokio's usual 128 would turn most away.
const BACKLOG: u32 = 8192;
/// How long requests that are under way get to finish when the server stops.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// What lies between TCP and HTTP.
pub trait Transport: Clone + Send + Sync + 'static {
    type Stream: AsyncRead + AsyncWrite + Send;

    fn open(&self, stream: TcpStream) -> impl Future<Output = io::Result<Self::Stream>> + Send;
}

/// HTTP with no TLS.
#[derive(Clone)]
pub struct Plain;

impl Transport for Plain {
    type Stream = TcpStream;

    async fn open(&self, stream: TcpStream) -> io::Result<TcpStream> {
        Ok(stream)
    }
}

/// Serves until `stop`, then answers the held polls and closes the database. Dropping it instead
/// cuts every connection, and leaves the database open.
pub async fn serve(
    site: Arc<Site>,
    listener: TcpListener,
    transport: impl Transport,
    stop: impl Future<Output = ()>,
) {
    let (open, mut stop, service) = (GracefulShutdown::new(), pin!(stop), &site.service);
    let mut connections = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                let (site, transport, peer) = (site.clone(), transport.clone(), peer.ip());
                connections.spawn(serve_connection(site, transport, stream, peer, open.watcher()));
            }
            Err(error) => {
                // Most likely there are no file descriptors left, until someone hangs up.
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    service.is_closing.send_replace(true);
    if tokio::time::timeout(DRAIN_TIMEOUT, open.shutdown()).await.is_err() {
        tracing::warn!("some requests had not finished, and were cut off");
    }
    if tokio::time::timeout(CLOSE_TIMEOUT, service.database.close()).await.is_err() {
        tracing::warn!("the database did not answer, so its connections were dropped");
    }
}

async fn serve_connection(
    site: Arc<Site>,
    transport: impl Transport,
    stream: TcpStream,
    peer: IpAddr,
    watcher: Watcher,
) {
    let RoomService { settings, limits, .. } = &*site.service;
    let Some(_permit) = limits.connect(peer, settings.trusts(peer)) else { return };
    stream.set_nodelay(true).ok();
    let opened = tokio::time::timeout(settings.client_timeout, transport.open(stream)).await;
    let stream = match opened.unwrap_or_else(|elapsed| Err(elapsed.into())) {
        Ok(stream) => stream,
        Err(error) => return tracing::debug!(%error, "a handshake failed"),
    };
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(settings.client_timeout));

    let handler =
        service_fn(|request: hyper::Request<Incoming>| site.respond(peer, request.map(Body::new)));
    // The wait for a head is also how long a connection may lie idle.
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(settings.client_timeout)
        .max_buf_size(MOST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), handler);
    if let Err(error) = watcher.watch(connection).await {
        tracing::debug!(%error, "a connection ended early");
    }
}
