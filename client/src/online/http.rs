//! Requests and responses as plain values, and the ways in which they fail.

use ludo_api::{Failure, Fault, MAX_WAIT_SECONDS, PREFIX};
use serde::{Deserialize, Serialize};

use super::server_address::ServerAddress;
use crate::json;

const DEADLINE_MS: u64 = 10_000;

/// An HTTP method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    Get,
    Post,
    Patch,
    Delete,
}

/// A request to a server's API. It has no `Debug`, so that its token cannot reach a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Request {
    /// How long to wait before sending it.
    pub delay_ms: u64,
    /// How long it may take after that.
    pub deadline_ms: u64,
    pub method: Method,
    pub url: String,
    pub token: Option<String>,
    pub body: Option<String>,
}

/// What came back, whatever its status.
#[derive(Clone, Debug)]
pub struct Response {
    pub status: u16,
    pub retry_after_seconds: Option<u64>,
    pub body: String,
}

/// A response, or why none came.
pub type HttpResult = Result<Response, Outage>;

/// Why a server could not be reached. A browser tells a page only of the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Outage {
    #[error("the connection failed")]
    NoConnection,
    #[error("the device is offline")]
    Offline,
    #[error("it timed out")]
    TimedOut,
    #[error("the server's name was not found")]
    UnknownHost,
    #[error("the secure connection failed")]
    Tls,
    /// A status from 500 up.
    #[error("the server is down")]
    ServerDown,
    #[error("there were too many requests")]
    RateLimited,
    /// Such as a hotel's sign-in page.
    #[error("what answered is no Ludo server")]
    NotLudo,
}

/// Why a request got neither a yes nor a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    Unreachable(Outage),
    /// The response cannot be read.
    Damaged,
    /// The response needs a newer version of the app.
    Newer,
}

/// Why a request gave nothing.
pub(crate) enum RequestError {
    /// The server said no, and would again.
    Refused(Box<Failure>),
    Failed(Problem),
}

impl RequestError {
    /// None unless the server said no.
    pub fn fault(&self) -> Option<Fault> {
        match self {
            Self::Refused(failure) => Some(failure.error),
            Self::Failed(_) => None,
        }
    }
}

impl Method {
    pub fn name(self) -> &'static str {
        match self {
            Self::Get => "GET",
            Self::Post => "POST",
            Self::Patch => "PATCH",
            Self::Delete => "DELETE",
        }
    }
}

impl Request {
    pub(crate) fn get(server: &ServerAddress, token: Option<&str>, path: &str) -> Self {
        let (url, token) = (format!("{server}{PREFIX}{path}"), token.map(Into::into));
        Self { delay_ms: 0, deadline_ms: DEADLINE_MS, method: Method::Get, url, token, body: None }
    }

    pub(crate) fn sending(self, method: Method, body: &impl Serialize) -> Self {
        Self { method, body: Some(json::to_text(body)), ..self }
    }

    /// With time for the server to hold it.
    pub(crate) fn long_poll(self) -> Self {
        Self { deadline_ms: MAX_WAIT_SECONDS * 1000 + DEADLINE_MS, ..self }
    }

    pub(crate) fn headers(&self) -> impl Iterator<Item = (&'static str, String)> {
        let token = self.token.iter().map(|token| ("authorization", format!("Bearer {token}")));
        token.chain(self.body.iter().map(|_| ("content-type", "application/json".into())))
    }
}

impl Response {
    /// Whether it says that the token's player has been deleted.
    pub(crate) fn tells_of_deletion(&self) -> bool {
        matches!(self.text(), Err(RequestError::Refused(failure)) if failure.was_deleted)
    }

    /// The body, if the status is one of success.
    pub(crate) fn text(&self) -> Result<&str, RequestError> {
        if (200..300).contains(&self.status) {
            return Ok(&self.body);
        }
        // A proxy's error page is not our server saying no.
        let outage = match (self.status, json::parse::<Box<Failure>>(&self.body)) {
            (status, Ok(failure))
                if (400..500).contains(&status) && status != 429
                    || matches!(
                        failure.error,
                        Fault::TooManyCodes | Fault::MustWait | Fault::MailDown
                    ) =>
            {
                return Err(RequestError::Refused(failure));
            }
            (429, _) => Outage::RateLimited,
            (500.., _) => Outage::ServerDown,
            _ => Outage::NotLudo,
        };
        Err(RequestError::Failed(Problem::Unreachable(outage)))
    }
}
