//! Requests as plain values. The client says which it wants, and whoever runs it makes them.

use ludo_api::{Failure, Fault, MAX_WAIT_SECONDS, PREFIX};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Server;
use crate::{Host, json};

const DEADLINE_MS: u64 = 10_000;
const FIRST_RETRY_MS: u64 = 400;
const LONGEST_RETRY_MS: u64 = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    Get,
    Post,
    Patch,
    Delete,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Call {
    pub id: u64,
    /// How long to wait before sending it.
    pub delay_ms: u64,
    /// How long it may take after that.
    pub deadline_ms: u64,
    pub method: Method,
    pub url: String,
    pub token: Option<String>,
    pub body: Option<String>,
}

/// What came back from a call. A call that failed or ran out of time has none.
#[derive(Clone, Debug)]
pub struct Reply {
    pub status: u16,
    pub retry_after_seconds: Option<u64>,
    pub body: Vec<u8>,
}

impl Call {
    pub(super) fn get(server: &Server, token: Option<&str>, path: &str) -> Self {
        let (url, token) = (format!("{server}{PREFIX}{path}"), token.map(Into::into));
        Self {
            id: 0,
            delay_ms: 0,
            deadline_ms: DEADLINE_MS,
            method: Method::Get,
            url,
            token,
            body: None,
        }
    }

    pub(super) fn sending(self, method: Method, body: &impl Serialize) -> Self {
        Self { method, body: serde_json::to_string(body).ok(), ..self }
    }

    pub(super) fn held(self) -> Self {
        Self { deadline_ms: MAX_WAIT_SECONDS * 1000 + DEADLINE_MS, ..self }
    }
}

/// A reply, sorted by what to do about it.
pub(super) enum Answer {
    Body(Vec<u8>),
    /// The server said no, and would again.
    Refused(Box<Failure>),
    /// It is worth trying again.
    Failed {
        is_rate_limited: bool,
    },
}

impl Answer {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        let Self::Body(body) = self else { return None };
        json::parse(body)
    }

    pub fn is(&self, fault: Fault) -> bool {
        matches!(self, Self::Refused(failure) if failure.error == fault)
    }
}

/// One request at a time, further apart the more of them fail.
#[derive(Default)]
pub(super) struct Lane {
    pub call: Option<Call>,
    pub failures: u32,
    /// A wait that the next call owes, whether or not this one failed.
    pub rest_ms: u64,
}

impl Lane {
    pub fn send(&mut self, call: Call, host: &mut dyn Host) {
        let id = crate::host::random_number(host);
        // The jitter keeps a restarted server from meeting everyone at the same instant.
        let longest =
            (FIRST_RETRY_MS << self.failures.saturating_sub(1).min(8)).min(LONGEST_RETRY_MS);
        let back_off = if self.failures == 0 { 0 } else { longest / 2 + id % (longest / 2) };
        self.call =
            Some(Call { id, delay_ms: back_off.max(std::mem::take(&mut self.rest_ms)), ..call });
    }

    pub fn awaits(&self, id: u64) -> bool {
        self.call.as_ref().is_some_and(|call| call.id == id)
    }

    /// Counts a failure, until the caller finds that the answer was good and calls `succeed`.
    pub fn receive(&mut self, reply: Option<Reply>) -> Answer {
        (self.call, self.failures) = (None, self.failures + 1);
        let Some(Reply { status, retry_after_seconds, body }) = reply else {
            return Answer::Failed { is_rate_limited: false };
        };
        self.rest_ms = retry_after_seconds.unwrap_or(0).min(60) * 1000;
        let failed = Answer::Failed { is_rate_limited: status == 429 };
        if (200..300).contains(&status) {
            return Answer::Body(body);
        }
        // A proxy's or a hotel's error page is not our server saying no.
        let Some(failure) = json::parse::<Box<Failure>>(&body) else { return failed };
        match (status, failure.error) {
            (_, Fault::TooManyCodes | Fault::MustWait | Fault::MailDown) => {
                Answer::Refused(failure)
            }
            (400..500, _) if status != 429 => Answer::Refused(failure),
            _ => failed,
        }
    }

    pub fn succeed(&mut self) {
        self.failures = 0;
    }
}
