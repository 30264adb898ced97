//! Accepts connections, and ends those of slow clients. axum's own loop has no deadlines.

use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutStream;

use super::ApiRoutes;
use super::site::{MOST_HEAD_BYTES, Site};
use crate::RoomService;

/// After a restart everyone comes back at once, and tokio's usual 128 would turn most away.
const BACKLOG: u32 = 8192;
/// How long requests that are under way get to finish when the server stops.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

pub fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until `stop`, then answers the held polls and closes the database.
pub async fn serve(
    service: Arc<RoomService>,
    api: ApiRoutes,
    pages: Router,
    listener: TcpListener,
    stop: impl Future<Output = ()>,
) {
    let site = Arc::new(Site { service: service.clone(), api: api.into_router(), pages });
    let (open, mut stop) = (GracefulShutdown::new(), pin!(stop));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                tokio::spawn(serve_connection(site.clone(), stream, peer.ip(), open.watcher()));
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

async fn serve_connection(site: Arc<Site>, stream: TcpStream, peer: IpAddr, watcher: Watcher) {
    let RoomService { settings, limits, .. } = &*site.service;
    let Some(_permit) = limits.connect(peer, settings.trusts(peer)) else { return };
    stream.set_nodelay(true).ok();
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(settings.client_timeout));

    let handler = service_fn(|request| site.respond(peer, request));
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
