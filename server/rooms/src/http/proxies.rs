//! Who a request is from, when it has come through proxies.

use std::net::IpAddr;
use std::sync::Once;

use axum::http::HeaderMap;

use crate::RoomSettings;

impl RoomSettings {
    pub(super) fn trusts(&self, address: IpAddr) -> bool {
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
