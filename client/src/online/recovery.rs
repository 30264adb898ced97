//! Takes the notice of a failed request away once its server answers again, on whatever screen.

use ludo_api::Features;

use super::address::Server;
use super::http::{HttpResult, Problem, Request, RequestError};
use super::pending_request::PendingRequest;
use crate::context::Context;
use crate::view::Trouble;

/// The notice stays at least this long, so that it can be read.
const EVERY_MS: u64 = 5000;

/// The server that the notice is about.
pub struct Recovery {
    server: Server,
    request: PendingRequest,
}

/// Tells the player that a request was given up on. `rest_ms` is a wait that the server asked for.
pub fn tell_of_failure(problem: Problem, server: Server, rest_ms: u64, cx: &mut Context) {
    let mut request = PendingRequest::default();
    request.backoff.rest_ms = rest_ms;
    cx.notices.trouble = Some(Trouble::Failed(problem));
    cx.recovery = (problem != Problem::Newer).then_some(Recovery { server, request });
}

pub fn advance(cx: &mut Context) {
    let is_told = matches!(cx.notices.trouble, Some(Trouble::Failed(_)));
    let Some(mut recovery) = cx.recovery.take().filter(|_| is_told) else { return };
    if recovery.request.is_idle() {
        recovery.request.backoff.rest_at_least(EVERY_MS);
        recovery.request.send(Request::get(&recovery.server, None, "/features"), cx);
    }
    cx.recovery = Some(recovery);
}

pub fn receive(id: u64, result: &HttpResult, cx: &mut Context) {
    // A nearby host has no features, and its refusal is an answer too.
    if let Some(Recovery { request, .. }) =
        cx.recovery.as_mut().filter(|own| own.request.awaits(id))
        && !matches!(request.receive::<Features>(result), Err(RequestError::Failed(_)))
    {
        cx.notices.trouble.take_if(|trouble| matches!(trouble, Trouble::Failed(_)));
    }
}
