//! Notices the first request to the home network. Android's permission for it goes by the address that
//! is called, whatever its name (developer.android.com/privacy-and-security/local-network-definition).

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

type Ask = Box<dyn FnOnce() + Send>;

/// It looks names up for reqwest, and so sees their addresses.
#[derive(Clone, Default)]
pub struct HomeNetwork(Arc<Mutex<Option<Ask>>>);

impl HomeNetwork {
    pub fn new(ask: impl FnOnce() + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(Some(Box::new(ask)))))
    }

    /// For what is never looked up, or cannot be without the permission.
    pub fn will_call_url(&self, url: &str) {
        match Url::parse(url).as_ref().map(Url::host) {
            Ok(Some(Host::Ipv4(ip))) if is_at_home(ip.into()) => self.ask(),
            Ok(Some(Host::Ipv6(ip))) if is_at_home(ip.into()) => self.ask(),
            Ok(Some(Host::Domain(name))) if name.ends_with(".local") => self.ask(),
            _ => {}
        }
    }

    fn will_call(&self, addresses: &[SocketAddr]) {
        if addresses.iter().any(|address| is_at_home(address.ip())) {
            self.ask();
        }
    }

    fn ask(&self) {
        if let Some(ask) = self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            ask();
        }
    }
}

impl Resolve for HomeNetwork {
    fn resolve(&self, name: Name) -> Resolving {
        let home = self.clone();
        Box::pin(async move {
            let addresses: Vec<_> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            home.will_call(&addresses);
            Ok(Box::new(addresses.into_iter()) as Addrs)
        })
    }
}

fn is_at_home(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => {
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_private() || ip.is_link_local() || is_shared
        }
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asks(call: impl Fn(&HomeNetwork)) -> bool {
        let home = HomeNetwork::new(|| {});
        call(&home);
        home.0.lock().unwrap().is_none()
    }

    #[test]
    fn the_permission_goes_by_the_address_and_not_the_name() {
        for (address, is_asked) in
            [("192.168.1.5", true), ("100.64.0.9", true), ("192.0.2.1", false)]
        {
            assert_eq!(
                asks(|home| home.will_call_url(&format!("http://{address}:7421"))),
                is_asked
            );
            let found = [SocketAddr::new(address.parse().unwrap(), 0)];
            assert_eq!(asks(|home| home.will_call(&found)), is_asked);
        }
        assert!(!asks(|home| home.will_call_url("https://ludo.lan")));
    }
}
