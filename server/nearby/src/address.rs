//! Which of the device's addresses the phones in the same room can reach.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of interfaces begin. Carriers, VPNs and containers give private addresses too. `seth`
/// and `sipa_eth` are the mobile data of Unisoc's chips (drivers/unisoc_platform/sipa in its kernels).
const NOT_A_HOME_NETWORK: [&str; 18] = [
    "sipa_eth", "rmnet", "ccmni", "clat", "v4-", "seth", "pdp_ip", "wwan", "ppp", "tun", "utun",
    "tap", "wg", "ipsec", "docker", "br-", "veth", "virbr",
];
/// Whoever has switched a hotspot on wants their friends there, and Wi-Fi is likelier than a cable.
const PREFERRED: [&[&str]; 2] = [&["ap", "swlan", "softap", "bridge"], &["wl", "en0", "wi-fi"]];

/// None if the device is on no home network, and has no hotspot.
pub fn on_home_network() -> std::io::Result<Option<IpAddr>> {
    let interfaces = if_addrs::get_if_addrs()?;
    let up = interfaces.iter().filter(|interface| interface.is_oper_up());
    Ok(best(up.map(|interface| (interface.name.as_str(), interface.ip()))))
}

pub fn is_private(address: IpAddr) -> bool {
    matches!(address, IpAddr::V4(ip) if ip.is_private()) || address.is_loopback()
}

fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let mut candidates: Vec<(usize, Ipv4Addr)> = Vec::new();
    for (name, address) in interfaces {
        let name = name.to_lowercase();
        let is_one_of = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        if let IpAddr::V4(ip) = address
            && ip.is_private()
            && !is_one_of(&NOT_A_HOME_NETWORK)
        {
            let rank = PREFERRED.iter().position(|starts| is_one_of(starts));
            candidates.push((rank.unwrap_or(PREFERRED.len()), ip));
        }
    }
    candidates.into_iter().min().map(|(_, ip)| ip.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best_of(interfaces: &[(&str, &str)]) -> Option<String> {
        best(interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap())))
            .map(|ip| ip.to_string())
    }

    #[test]
    fn a_hotspot_goes_before_wi_fi_and_no_carrier_vpn_or_public_address_is_taken() {
        let mut interfaces = vec![
            ("lo", "127.0.0.1"),
            ("rmnet_data1", "10.4.0.9"),
            ("sipa_eth0", "10.4.0.9"),
            ("pdp_ip0", "10.4.0.9"),
            ("utun3", "10.8.0.2"),
            ("docker0", "172.17.0.1"),
            ("eth0", "203.0.113.5"),
            ("wlan0", "fe80::1"),
        ];
        assert_eq!(best_of(&interfaces), None);
        for better in [("eth1", "10.0.0.7"), ("wlan0", "192.168.1.5"), ("swlan0", "192.168.43.1")] {
            interfaces.push(better);
            assert_eq!(best_of(&interfaces).as_deref(), Some(better.1));
        }
    }
}
