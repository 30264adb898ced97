//! Asking until there is an answer. Every retry in the client goes through here.

use serde::de::{DeserializeOwned, IgnoredAny};

use super::backoff::Backoff;
use super::http::{Outage, Problem, Request, RequestError};
use super::requests::ResponseSlot;
use crate::context::Context;
use crate::json::{self, ReadError};

/// The longest `Retry-After` that is obeyed.
const LONGEST_REST_SECONDS: u64 = 60;

/// At most one request. Its owner sends whenever it is idle and something is still to be asked.
#[derive(Default)]
pub struct PendingRequest {
    slot: Option<ResponseSlot>,
    /// Of the last request, for the log.
    url: String,
    pub backoff: Backoff,
    last_problem: Option<Problem>,
    /// Of the last response.
    pub status: Option<u16>,
}

impl PendingRequest {
    pub fn is_idle(&self) -> bool {
        self.slot.is_none()
    }

    /// None while all is well.
    pub fn problem(&self) -> Option<Problem> {
        let unknown = Problem::Unreachable(Outage::NoConnection);
        (self.backoff.failures > 0).then(|| self.last_problem.unwrap_or(unknown))
    }

    /// It takes the place of any that is under way.
    pub fn send(&mut self, request: Request, cx: &mut Context) {
        let delay_ms = self.backoff.next_delay_ms(&mut *cx.device);
        self.url.clone_from(&request.url);
        self.slot = Some(cx.requests.send(Request { delay_ms, ..request }));
    }

    pub fn cancel(&mut self) {
        self.slot = None;
    }

    /// The network is back, so no back-off is worth waiting out.
    pub fn wake(&mut self) {
        self.cancel();
        self.backoff = Backoff { failures: self.backoff.failures.min(1), rest_ms: 0 };
    }

    /// Takes the outcome, and reads a good response as JSON. None until it has come.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Option<Result<T, RequestError>> {
        let value = self.receive_text()?.and_then(|text| self.parse(&text, json::parse));
        if value.is_ok() {
            self.succeed();
        }
        Some(value)
    }

    /// It counts as a failure until the caller has found the text good, and calls `succeed`.
    pub fn receive_text(&mut self) -> Option<Result<String, RequestError>> {
        let result = self.slot.as_mut()?.try_recv().ok()??;
        self.slot = None;
        self.backoff.failures += 1;
        self.status = result.as_ref().ok().map(|response| response.status);
        let response = match result {
            Ok(response) => response,
            Err(outage) => return Some(Err(self.fail(Problem::Unreachable(outage), &outage))),
        };
        let seconds = response.retry_after_seconds.unwrap_or(0);
        self.backoff.rest_ms = seconds.min(LONGEST_REST_SECONDS) * 1000;
        Some(match response.text() {
            Err(RequestError::Failed(problem)) => Err(self.fail(problem, &response.status)),
            other => other.map(String::from),
        })
    }

    /// Reads a response's text, and notes why if it cannot.
    pub fn parse<T>(
        &mut self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Result<T, RequestError> {
        parse(text).map_err(|error| self.fail_to_read(text, &error))
    }

    pub fn succeed(&mut self) {
        (self.backoff.failures, self.last_problem) = (0, None);
    }

    fn fail_to_read(&mut self, text: &str, error: &ReadError) -> RequestError {
        let problem = match error {
            ReadError::Newer => Problem::Newer,
            _ if serde_json::from_str::<IgnoredAny>(text).is_ok() => Problem::Damaged,
            _ => Problem::Unreachable(Outage::NotLudo),
        };
        self.fail(problem, error)
    }

    fn fail(&mut self, problem: Problem, cause: &dyn std::fmt::Display) -> RequestError {
        log::warn!("a request to {} failed: {cause}", self.url);
        self.last_problem = Some(problem);
        RequestError::Failed(problem)
    }
}
