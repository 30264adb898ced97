//! Takes the notice of a failed request away once its server answers again, on whatever screen.

use ludo_api::Features;

use super::address::Server;
use super::http::{HttpResult, Problem, Request, RequestError};
use super::pending_request::PendingRequest;
use crate::context::Context;
use crate::view::Trouble;

/// The notice stays at least this long, so that it can be read.
const EVERY_MS: u64 = 5000;

/// The server that the notice is about, and the request that asks it.
#[derive(Default)]
pub struct Recovery(Option<(Server, PendingRequest)>);

impl Recovery {
    pub fn advance(&mut self, cx: &mut Context) {
        if let Some((server, rest_ms)) = cx.failure.take() {
            let mut request = PendingRequest::default();
            request.backoff.rest_ms = rest_ms;
            self.0 = Some((server, request));
        }
        let may_pass =
            matches!(cx.notices.trouble, Some(Trouble::Failed(why)) if why != Problem::Newer);
        self.0.take_if(|_| !may_pass);
        if let Some((server, request)) = &mut self.0
            && request.is_idle()
        {
            request.backoff.rest_at_least(EVERY_MS);
            request.send(Request::get(server, None, "/features"), cx);
        }
    }

    pub fn receive(&mut self, id: u64, result: &HttpResult, cx: &mut Context) {
        // A nearby host has no features, and its refusal is an answer too.
        if let Some((_, request)) = self.0.as_mut().filter(|(_, request)| request.awaits(id))
            && !matches!(request.receive::<Features>(result), Err(RequestError::Failed(_)))
        {
            cx.notices.trouble.take_if(|trouble| matches!(trouble, Trouble::Failed(_)));
        }
    }
}
