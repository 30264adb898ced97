//! Accepts connections, and ends those of clients that dawdle. axum's own loop has no deadlines.

use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::{Arc, Once};
use std::time::Duration;

use axum::http::{HeaderMap, Request};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use ludo_api::Fault;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutStream;

use super::Site;
use crate::refusal::{Refusal, ensure};
use crate::{Hall, Settings};

/// After a restart everyone comes back at once, and tokio's usual 128 would turn most away.
const BACKLOG: u32 = 8192;
const MOST_HEAD_BYTES: usize = 64 * 1024;
/// How long requests that are under way get to finish when the server stops.
const LAST_ORDERS: Duration = Duration::from_secs(5);
const CLOSING: Duration = Duration::from_secs(2);

pub fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until `stop`, then answers the held polls and closes the database.
pub async fn serve(hall: Arc<Hall>, listener: TcpListener, stop: impl Future<Output = ()>) {
    let (site, open, mut stop) = (Arc::new(Site::new(&hall)), GracefulShutdown::new(), pin!(stop));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                tokio::spawn(attend(site.clone(), stream, peer.ip(), open.watcher()));
            }
            Err(error) => {
                // Most likely there are no file descriptors left, until someone hangs up.
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    hall.is_closing.send_replace(true);
    tokio::time::timeout(LAST_ORDERS, open.shutdown()).await.ok();
    if tokio::time::timeout(CLOSING, hall.store.close()).await.is_err() {
        tracing::warn!("the database did not answer, so its connections were dropped");
    }
    hall.release_server_lock();
}

/// hyper's own limit is only a rough one, since it goes by the size of a buffer.
pub(super) fn check_head<B>(request: &Request<B>) -> Result<(), Refusal> {
    let lines = request
        .headers()
        .iter()
        .map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len());
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let fits = target + lines.sum::<usize>() <= MOST_HEAD_BYTES;
    ensure(
        fits,
        Fault::TooLarge,
        format_args!("a request's head has at most {} KiB", MOST_HEAD_BYTES >> 10),
    )
}

async fn attend(site: Arc<Site>, stream: TcpStream, peer: IpAddr, watcher: Watcher) {
    let Hall { settings, limits, .. } = &*site.hall;
    let Some(_permit) = limits.connect(peer, settings.trusts(peer)) else { return };
    stream.set_nodelay(true).ok();
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(settings.patience));

    let service = service_fn(|request| site.answer(peer, request));
    // The wait for a head is also how long a connection may lie idle.
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(settings.patience)
        .max_buf_size(MOST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    watcher.watch(connection).await.ok();
}

impl Settings {
    fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxies| proxies.contains(&address.to_canonical()))
    }

    /// Each proxy adds whom it heard from to the end. What stands before a stranger is their own word.
    pub(super) fn client_behind(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut hops = hops.map_while(|hop| str::from_utf8(hop).ok()?.trim().parse().ok());
        if !self.trusts(peer) && headers.contains_key("x-forwarded-for") {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| {
                tracing::warn!("{peer} sent X-Forwarded-For. If that is your proxy, give --trusted-proxy, or all players share its limits");
            });
        }
        let mut client = peer;
        while self.trusts(client)
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        client
    }
}
