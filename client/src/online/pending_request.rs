//! Asking until there is an answer. Every retry in the client goes through here.

use serde::de::{DeserializeOwned, IgnoredAny};

use super::backoff::Backoff;
use super::http::{HttpResult, Outage, Problem, Request, RequestError};
use super::requests::RequestHandle;
use crate::context::Context;
use crate::json::{self, ReadError};

/// The longest `Retry-After` that is obeyed.
const LONGEST_REST_SECONDS: u64 = 60;

/// At most one request. Its owner sends whenever it is idle and something is still to be asked.
#[derive(Default)]
pub struct PendingRequest {
    handle: Option<RequestHandle>,
    /// Of the last request, for the log.
    url: String,
    pub backoff: Backoff,
    last_problem: Option<Problem>,
}

impl PendingRequest {
    pub fn is_idle(&self) -> bool {
        self.handle.is_none()
    }

    pub fn awaits(&self, id: u64) -> bool {
        self.handle.as_deref() == Some(&id)
    }

    /// None while all is well.
    pub fn problem(&self) -> Option<Problem> {
        let unknown = Problem::Unreachable(Outage::NoConnection);
        (self.backoff.failures > 0).then(|| self.last_problem.unwrap_or(unknown))
    }

    /// It takes the place of any that is under way.
    pub fn send(&mut self, request: Request, cx: &mut Context) {
        let delay_ms = self.backoff.next_delay_ms(&mut *cx.host);
        self.url.clone_from(&request.url);
        self.handle = Some(cx.requests.send(Request { delay_ms, ..request }));
    }

    pub fn cancel(&mut self) {
        self.handle = None;
    }

    /// The network is back, so no back-off is worth waiting out.
    pub fn wake(&mut self) {
        self.cancel();
        self.backoff = Backoff { failures: self.backoff.failures.min(1), rest_ms: 0 };
    }

    /// Takes the outcome, and reads a good response as JSON.
    pub fn receive<T: DeserializeOwned>(&mut self, result: &HttpResult) -> Result<T, RequestError> {
        let text = self.receive_text(result)?;
        let value = self.parse(text, json::parse)?;
        self.succeed();
        Ok(value)
    }

    /// It counts as a failure until the caller has found the text good, and calls `succeed`.
    pub fn receive_text<'a>(&mut self, result: &'a HttpResult) -> Result<&'a str, RequestError> {
        self.handle = None;
        self.backoff.failures += 1;
        let response =
            result.as_ref().map_err(|&outage| self.fail(Problem::Unreachable(outage), &outage))?;
        let seconds = response.retry_after_seconds.unwrap_or(0);
        self.backoff.rest_ms = seconds.min(LONGEST_REST_SECONDS) * 1000;
        match response.text() {
            Err(RequestError::Failed(problem)) => Err(self.fail(problem, &response.status)),
            other => other,
        }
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
