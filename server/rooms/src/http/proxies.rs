//! Who a request is from, when it has come through proxies.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::http::HeaderMap;

use crate::RoomSettings;

impl RoomSettings {
    pub(super) fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxies| proxies.contains(&address.to_canonical()))
    }

    /// Each proxy adds whom it heard from to the end. So the list is read from its end, and only
    /// for as long as each sender is trusted, since anyone else can write what they like.
    pub(super) fn client_behind(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut hops = hops.map_while(|hop| read_hop(String::from_utf8_lossy(hop).trim()));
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

/// Some proxies write the port too, and brackets around IPv6.
fn read_hop(hop: &str) -> Option<IpAddr> {
    let bare = hop.trim_start_matches('[').trim_end_matches(']').parse();
    let address = bare.or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok();
    if address.is_none() {
        static WARNING: Once = Once::new();
        WARNING.call_once(|| {
            let hop = format!("{hop:.60}");
            tracing::warn!(?hop, "a trusted proxy's X-Forwarded-For is no address, so such requests share the proxy's limits");
        });
    }
    address
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_is_read_with_or_without_its_port() {
        for (hop, address) in [
            ("192.0.2.1", Some("192.0.2.1")),
            ("192.0.2.1:50123", Some("192.0.2.1")),
            ("2001:db8::1", Some("2001:db8::1")),
            ("[2001:db8::1]", Some("2001:db8::1")),
            ("[2001:db8::1]:443", Some("2001:db8::1")),
            ("unknown", None),
        ] {
            assert_eq!(super::read_hop(hop), address.map(|address| address.parse().unwrap()));
        }
    }
}
