//! Asks a nearby host for a seat that this device has no token for, until the host has answered.

use ludo_api::{ClaimRequest, ClaimState, Code, Session};

use super::http::{Method, Request, RequestError};
use super::pending_request::PendingRequest;
use super::server_address::ServerAddress;
use crate::context::Context;
use crate::view::ClaimView;

const EVERY_MS: u64 = 1000;

/// One claim.
pub struct SeatClaim {
    ask: Request,
    request: PendingRequest,
    pub view: ClaimView,
}

impl SeatClaim {
    pub fn new(server: &ServerAddress, code: Code, body: &ClaimRequest) -> Self {
        let ask = Request::get(server, None, &format!("/rooms/{code}/claims"))
            .sending(Method::Post, body);
        Self { ask, request: PendingRequest::default(), view: ClaimView::Asking }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if self.request.is_idle() && self.view != ClaimView::Refused {
            self.request.send(self.ask.clone(), cx);
        }
    }

    /// Gives the seat's player once the host has said yes.
    pub fn receive(&mut self) -> Option<Session> {
        self.view = match self.request.receive()? {
            Ok(ClaimState::Granted { session }) => return Some(session),
            Ok(ClaimState::Waiting { number }) => ClaimView::Waiting(number),
            Ok(ClaimState::Refused) | Err(RequestError::Refused(_)) => ClaimView::Refused,
            Err(RequestError::Failed(_)) => ClaimView::Asking,
        };
        self.request.backoff.rest_at_least(EVERY_MS);
        None
    }
}
