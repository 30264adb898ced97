//! Servers' addresses, however people type them.

use std::fmt;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

const OWN_SERVER: &str = "http://this-device.invalid";

/// Which servers the app may talk to.
#[derive(Clone, Debug)]
pub enum Network {
    /// Any that a link names. This one is for new rooms, unless Settings has another.
    App(Option<ServerAddress>),
    /// Only the one that the page came from.
    Web(ServerAddress),
}

/// Who can open a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    ThisComputer,
    ThisWifi,
    Anyone,
}

/// A server's address: `http` or `https`, with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ServerAddress(String);

impl ServerAddress {
    /// The one inside the app. The runtime hands it its requests, so its name is never looked up.
    pub fn own() -> Self {
        Self(OWN_SERVER.into())
    }

    pub(crate) fn is_own(&self) -> bool {
        self.0 == OWN_SERVER
    }

    /// Without a scheme, an address on the home network gets `http`, and any other `https`.
    pub fn parse(typed: &str) -> Option<Self> {
        // A link is read from its last scheme, so one inside the path would name another server.
        Self::read(typed).filter(|server| server.0.matches("://").count() == 1)
    }

    /// Takes every address that a save may hold.
    fn read(typed: &str) -> Option<Self> {
        let typed = typed.trim();
        let url = if typed.contains("://") {
            Url::parse(typed)?
        } else {
            let at_home =
                Url::parse(&format!("http://{typed}")).filter(|url| reach(url) != Reach::Anyone);
            at_home.or_else(|| Url::parse(&format!("https://{typed}")))?
        };
        let is_web = ["http://", "https://"].iter().any(|scheme| url.address.starts_with(scheme));
        let address = url.address.trim_end_matches('/');
        (is_web && !url.has_user && address.len() <= 300).then(|| Self(address.into()))
    }

    /// Who can open a link to it.
    pub(crate) fn reach(&self) -> Reach {
        Url::parse(&self.0).map_or(Reach::Anyone, |url| reach(&url))
    }
}

/// By the URL standard. A page asks its browser, and so need not download the tables for hosts.
struct Url {
    /// Up to the end of its path.
    address: String,
    host: String,
    has_user: bool,
}

impl Url {
    #[cfg(not(target_arch = "wasm32"))]
    fn parse(text: &str) -> Option<Self> {
        let url = url::Url::parse(text).ok()?;
        Some(Self {
            address: url[..url::Position::AfterPath].into(),
            host: url.host_str()?.into(),
            has_user: !url.username().is_empty() || url.password().is_some(),
        })
    }

    #[cfg(target_arch = "wasm32")]
    fn parse(text: &str) -> Option<Self> {
        let url = web_sys::Url::new(text).ok()?;
        Some(Self {
            address: format!("{}//{}{}", url.protocol(), url.host(), url.pathname()),
            host: url.hostname(),
            has_user: !(url.username() + &url.password()).is_empty(),
        })
    }
}

fn reach(Url { host, .. }: &Url) -> Reach {
    let is_at_home = !host.contains('.')
        || [".local", ".lan", ".home.arpa"].iter().any(|end| host.ends_with(end));
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) if ip.is_loopback() => Reach::ThisComputer,
        Ok(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => Reach::ThisWifi,
        Ok(IpAddr::V6(ip)) if ip.is_unique_local() || ip.is_unicast_link_local() => Reach::ThisWifi,
        Err(_) if host == "localhost" => Reach::ThisComputer,
        Err(_) if is_at_home => Reach::ThisWifi,
        _ => Reach::Anyone,
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("not a server's address")
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_address_opens_though_it_could_not_be_typed() {
        let saved = "https://example.org/https://example.org";
        assert_eq!(ServerAddress::parse(saved), None);
        assert_eq!(serde_json::from_value::<ServerAddress>(saved.into()).unwrap().0, saved);
    }

    #[test]
    fn a_servers_address_needs_no_scheme() {
        for (typed, address, reach) in [
            (" Ludo.Example.org/ ", "https://ludo.example.org", Reach::Anyone),
            ("http://example.org:8080/ludo//", "http://example.org:8080/ludo", Reach::Anyone),
            ("192.168.1.5:7420", "http://192.168.1.5:7420", Reach::ThisWifi),
            ("laptop.local:7420", "http://laptop.local:7420", Reach::ThisWifi),
            ("[::1]:7420", "http://[::1]:7420", Reach::ThisComputer),
            ("[2001:db8::1]", "https://[2001:db8::1]", Reach::Anyone),
            ("localhost:7420", "http://localhost:7420", Reach::ThisComputer),
        ] {
            let server = ServerAddress::parse(typed).unwrap();
            assert_eq!((server.0.as_str(), server.reach()), (address, reach));
        }
        for typed in [
            "",
            "two words",
            "ftp://example.org",
            "javascript://x/%0aalert(1)",
            "https://bank.example@example.org",
            "https://example.org/ludhttps://other.example/lo",
        ] {
            assert_eq!(ServerAddress::parse(typed), None, "{typed}");
        }
    }
}
