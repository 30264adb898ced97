//! Tells a server where to push this browser's "your turn". The browser itself keeps the
//! subscription, and the UI hands it in whenever a slow room is opened.

use ludo_api::{PushKey, PushSubscription};

use super::http::{Method, Request, RequestError};
use super::pending_request::PendingRequest;
use super::server_address::ServerAddress;
use crate::context::Context;
use crate::view::PushView;

/// Web Push for one player on one server.
pub struct PushSetup {
    server: ServerAddress,
    token: String,
    /// What is being asked: first the server's key, and then each change of the subscription.
    ask: Option<Request>,
    request: PendingRequest,
    /// None until the key is known, and for good on a server that has none.
    pub view: Option<PushView>,
}

impl PushSetup {
    pub fn new(server: ServerAddress, token: String) -> Self {
        let ask = Some(Request::get(&server, None, "/push/key"));
        Self { server, token, ask, request: PendingRequest::default(), view: None }
    }

    pub fn subscribe(&mut self, subscription: Option<PushSubscription>) {
        let Some(view) = &mut self.view else { return };
        view.is_refused = false;
        let to = Request::get(&self.server, Some(&self.token), "/push/subscriptions");
        self.ask = Some(match subscription {
            Some(subscription) => to.sending(Method::Post, &subscription),
            None => to.sending(Method::Delete, &()),
        });
        self.request = PendingRequest::default();
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if let Some(Ok(()) | Err(RequestError::Refused(_))) = self.receive() {
            self.ask = None;
        }
        if let Some(ask) = self.ask.clone().filter(|_| self.request.is_idle()) {
            self.request.send(ask, cx);
        }
    }

    fn receive(&mut self) -> Option<Result<(), RequestError>> {
        let Some(view) = &mut self.view else {
            let take = |PushKey { key }| self.view = Some(PushView { key, is_refused: false });
            return Some(self.request.receive()?.map(take));
        };
        let outcome = self.request.receive_text()?.map(drop);
        view.is_refused = matches!(outcome, Err(RequestError::Refused(_)));
        Some(outcome)
    }
}
