//! The mail server's address. Codes and passwords cross a network only under TLS, unless it says otherwise.

use anyhow::{Result, ensure};
use lettre::transport::smtp::authentication::Credentials;
use lettre::{AsyncSmtpTransport, Tokio1Executor};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use url::Url;

use crate::loopback::is_loopback;

const FORM: &str = "smtp is an address such as smtps://user@mail.example.org. Give the password apart, as password = \"…\"";
/// For the characters that a URL cannot hold as they are. Any other % is a part of the password itself.
const ESCAPES: [&str; 6] = ["23", "25", "2F", "3A", "3F", "40"];

/// A URL as lettre takes it.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Smtp(Url);

impl TryFrom<String> for Smtp {
    type Error = &'static str;

    fn try_from(typed: String) -> Result<Self, Self::Error> {
        let mut url = Url::parse(typed.trim()).map_err(|_| FORM)?;
        // What follows a / in a password is taken for the path, and what comes before it for the port.
        let is_split = url.path().contains('@') || url.fragment().is_some();
        let is_escape =
            |rest: &str| ESCAPES.iter().any(|code| rest.to_uppercase().starts_with(code));
        let login = typed.rsplit_once('@').map_or("", |(login, _)| login);
        if is_split || !login.split('%').skip(1).all(is_escape) {
            return Err(FORM);
        }
        let needs_tls = match (url.scheme(), url.query()) {
            ("smtps", None | Some("tls=required")) | ("smtp", Some("tls=none")) => false,
            ("smtp", Some("tls=required")) => true,
            ("smtp", None) => !is_loopback(&url),
            ("smtp" | "smtps", Some(query)) if query.starts_with("tls=") => {
                return Err("smtp:// takes ?tls=required or ?tls=none, and smtps:// is always TLS");
            }
            _ => return Err(FORM),
        };
        // With TLS lettre would go to port 587, where a relay that needs no login does not listen.
        if needs_tls && url.query().is_none() && url.port().is_none() && url.username().is_empty() {
            url.set_port(Some(25)).map_err(|()| FORM)?;
        }
        url.set_query(needs_tls.then_some("tls=required"));
        let smtp = Self(url);
        smtp.transport(None).map_err(|_| FORM)?;
        Ok(smtp)
    }
}

impl Smtp {
    /// `password` is the one that is given apart.
    pub fn check_password(&self, password: Option<&str>) -> Result<()> {
        let passwords = [self.0.password(), password].iter().flatten().count();
        ensure!(
            passwords < 2,
            "the password is in mail.smtp and in mail.password: keep only the second"
        );
        match self.0.username() {
            "" => ensure!(
                passwords == 0,
                "a password needs a user, as in smtps://user@mail.example.org"
            ),
            _ => ensure!(passwords == 1, "mail.smtp names a user, so give mail.password too"),
        }
        Ok(())
    }

    pub fn transport(&self, password: Option<&str>) -> Result<AsyncSmtpTransport<Tokio1Executor>> {
        let mut builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(self.0.as_str())?;
        if let Some(password) = password {
            let user = percent_decode_str(self.0.username()).decode_utf8()?;
            builder = builder.credentials(Credentials::new(user.into(), password.into()));
        }
        Ok(builder.build())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_is_required_but_on_loopback_or_where_it_is_declined() {
        for (typed, used) in [
            ("smtp://mail.example.org", "smtp://mail.example.org:25?tls=required"),
            ("smtp://mail.example.org:2525", "smtp://mail.example.org:2525?tls=required"),
            ("smtp://ana:a%23b@mail.example.org", "smtp://ana:a%23b@mail.example.org?tls=required"),
            ("smtp://mail.example.org?tls=none", "smtp://mail.example.org"),
            ("smtp://127.0.0.1:2525", "smtp://127.0.0.1:2525"),
            ("smtp://localhost?tls=required", "smtp://localhost?tls=required"),
            (
                "smtps://ana@example.org@mail.example.org",
                "smtps://ana%40example.org@mail.example.org",
            ),
        ] {
            assert_eq!(Smtp::try_from(typed.to_owned()).unwrap().0.as_str(), used);
        }
    }
}
