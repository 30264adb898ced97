//! Takes the notice of a failed request away once its server answers again, on whatever screen.

use ludo_api::Features;

use super::http::{Problem, Request, RequestError};
use super::pending_request::PendingRequest;
use super::server_address::ServerAddress;
use crate::context::Context;
use crate::view::Trouble;

/// The notice stays at least this long, so that it can be read.
const EVERY_MS: u64 = 5000;

/// The server that the notice is about, and the request that asks it.
#[derive(Default)]
pub struct Recovery(Option<(ServerAddress, PendingRequest)>);

impl Recovery {
    pub fn advance(&mut self, cx: &mut Context) {
        self.receive(cx);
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

    fn receive(&mut self, cx: &mut Context) {
        // A nearby host has no features, and its refusal is an answer too.
        if let Some((_, request)) = &mut self.0
            && let Some(Ok(_) | Err(RequestError::Refused(_))) = request.receive::<Features>()
        {
            cx.notices.trouble.take_if(|trouble| matches!(trouble, Trouble::Failed(_)));
        }
    }
}
