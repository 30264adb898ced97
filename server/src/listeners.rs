//! The binary's ports, and what to do when one cannot be had.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::Result;
use ludo_server::listen;
use tokio::net::TcpListener;

/// At the address that `flag` gave, or else at this port on all of the machine's.
pub fn open(given: Option<SocketAddr>, port: u16, flag: &str) -> Result<TcpListener> {
    match given {
        Some(address) => open_at(address, flag),
        // The first takes IPv4 too, but some machines have no IPv6.
        None => listen((Ipv6Addr::UNSPECIFIED, port).into())
            .or_else(|_| open_at((Ipv4Addr::UNSPECIFIED, port).into(), flag)),
    }
}

pub fn open_at(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    listen(address).map_err(|error| {
        let advice = advice(&error);
        anyhow::Error::new(error)
            .context(format!("cannot listen on {address}; {advice}choose another with {flag}"))
    })
}

fn advice(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::AddrInUse => "stop the program that has that port, or ",
        ErrorKind::PermissionDenied => {
            "allow it with `sudo setcap cap_net_bind_service=+ep ludo-server`, or "
        }
        _ => "",
    }
}

/// Where others find a server that listens here. For "everywhere" that is the home network.
pub fn reachable(listen: SocketAddr) -> SocketAddr {
    if !listen.ip().is_unspecified() {
        return listen;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable =
        interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| {
            match interface.ip() {
                IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
                _ => None,
            }
        });
    // Home routers hand out 192.168 and 10. Containers' bridges take 172.
    let best = usable
        .min_by_key(|ip| [192, 10].iter().position(|&first| first == ip.octets()[0]).unwrap_or(2));
    SocketAddr::new(best.unwrap_or(Ipv4Addr::LOCALHOST).into(), listen.port())
}
