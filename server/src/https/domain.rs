//! The name that a certificate is for.

use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

/// A public host name, in ASCII and lower case.
#[derive(Clone, Debug, PartialEq)]
pub struct Domain(String);

impl FromStr for Domain {
    type Err = &'static str;

    /// It may be pasted from a browser's address bar.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        const NOT_A_NAME: &str = "give only a name, such as ludo.example.org";
        let typed = typed.trim();
        let url = if typed.contains("://") { typed.into() } else { format!("https://{typed}") };
        let url = Url::parse(&url).map_err(|_| NOT_A_NAME)?;
        // Under an unknown scheme the host is kept as typed, and an IP address passes for a name.
        if !matches!(url.scheme(), "http" | "https") {
            return Err(NOT_A_NAME);
        }
        let Some(Host::Domain(name)) = url.host() else {
            return Err(
                "a certificate needs a name such as ludo.example.org, and not an IP address",
            );
        };
        let name = name.strip_suffix('.').unwrap_or(name);
        let is_label = |label: &str| {
            !label.is_empty() && label.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-')
        };
        if url.port().is_some() {
            Err("give the name without a port, which goes in --listen")
        } else if url.path() != "/" || !url.username().is_empty() || !name.split('.').all(is_label)
        {
            Err(NOT_A_NAME)
        } else if !name.contains('.')
            || [".local", ".lan", ".home.arpa"].iter().any(|end| name.ends_with(end))
        {
            Err("no certificate is given for a name on a home network; there, leave --domain out")
        } else {
            Ok(Self(name.into()))
        }
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_however_it_is_pasted_or_its_fault_is_named() {
        for typed in ["ludo.example.org", " Ludo.Example.org. ", "https://ludo.example.org/"] {
            assert_eq!(typed.parse(), Ok(Domain("ludo.example.org".into())));
        }
        assert_eq!("parchís.example".parse(), Ok(Domain("xn--parchs-7va.example".into())));
        for (typed, cause) in [
            ("", "only a name"),
            ("*.example.org", "only a name"),
            ("example.org/ludo", "only a name"),
            ("me@example.org", "only a name"),
            ("example.org:8443", "port"),
            ("192.0.2.1", "IP address"),
            ("192.0.2.1..", "only a name"),
            ("htpts://192.0.2.1/", "only a name"),
            ("htpts://Ludo.example.org/", "only a name"),
            ("localhost", "home network"),
            ("pi.local", "home network"),
        ] {
            assert!(typed.parse::<Domain>().unwrap_err().contains(cause), "{typed}");
        }
    }
}
