//! The socket, which follows the device from network to network. The rooms' clocks run only while it is open.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock, Weak};

use ludo_api::HostingFault;
use ludo_rooms::http::{Plain, Site, listen, serve};
use ludo_rooms::{RoomService, Sweeper};
use tokio::sync::Mutex;
use tokio::task::JoinSet;

use crate::address;

/// Always the same, since a guest's browser keeps its token for one address and port.
const PORT: u16 = 7421;

/// Opens and closes the socket.
pub struct Listener {
    rooms: Arc<RoomService>,
    /// The site's routes hold this listener in turn.
    site: OnceLock<Weak<Site>>,
    pinned: Option<SocketAddr>,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    address: Option<SocketAddr>,
    /// The server and the sweeper.
    tasks: JoinSet<()>,
}

impl Open {
    async fn close(&mut self) {
        self.address = None;
        self.tasks.shutdown().await;
    }
}

impl Listener {
    pub fn new(rooms: Arc<RoomService>, pinned: Option<SocketAddr>) -> Self {
        Self { rooms, site: OnceLock::new(), pinned, open: Mutex::default() }
    }

    pub fn set_site(&self, site: &Arc<Site>) {
        self.site.get_or_init(|| Arc::downgrade(site));
    }

    /// Listens at the device's present address, if it does not yet, and gives what links begin with.
    pub async fn follow_network(&self, must_reopen: bool) -> Result<String, HostingFault> {
        let (mut open, wanted) = (self.open.lock().await, self.wanted_address());
        if must_reopen || open.address != wanted.ok() {
            open.close().await;
        }
        let address = wanted?;
        if open.address.is_none() {
            let socket = listen(address).map_err(|error| fault_of(&error, address))?;
            let site = self.site.get().and_then(Weak::upgrade).ok_or(HostingFault::Other)?;
            let sweeper = Sweeper(self.rooms.clone());
            sweeper.wake_rooms().await.map_err(|error| other(&error))?;
            self.rooms.set_public_url(format!("http://{address}"));
            open.tasks.spawn(serve(site, socket, Plain, std::future::pending()));
            open.tasks.spawn(async move { sweeper.run().await });
            open.address = Some(address);
        }
        Ok(self.rooms.public_url())
    }

    pub async fn stop(&self) {
        self.open.lock().await.close().await;
    }

    fn wanted_address(&self) -> Result<SocketAddr, HostingFault> {
        let address = match self.pinned {
            Some(pinned) => Some(pinned).filter(|pinned| address::is_private(pinned.ip())),
            None => address::on_home_network()
                .map_err(|error| other(&error))?
                .map(|ip| (ip, PORT).into()),
        };
        address.ok_or(HostingFault::NoNetwork)
    }
}

fn fault_of(error: &io::Error, address: SocketAddr) -> HostingFault {
    match error.kind() {
        ErrorKind::AddrInUse => HostingFault::PortInUse(address.port()),
        ErrorKind::AddrNotAvailable | ErrorKind::NetworkDown => HostingFault::NoNetwork,
        ErrorKind::PermissionDenied => HostingFault::NotAllowed,
        _ => other(error),
    }
}

fn other(error: &dyn std::fmt::Display) -> HostingFault {
    tracing::warn!(%error, "could not host");
    HostingFault::Other
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_permission_is_named() {
        let (error, address) = (ErrorKind::PermissionDenied.into(), ([127, 0, 0, 1], PORT).into());
        assert_eq!(fault_of(&error, address), HostingFault::NotAllowed);
    }
}
