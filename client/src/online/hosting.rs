//! Keeps the app's own server listening, whatever screen is open. It begins with one of that
//! server's rooms on the screen, and ends when the player says so or the rooms have gone quiet.

use ludo_api::{ClaimAnswer, HostingFault, HostingRequest};

use super::http::{Method, Request};
use super::pending_request::PendingRequest;
use super::server_address::ServerAddress;
use crate::context::Context;
use crate::view::HostingView;

/// How often the server is asked to look at the network, and for claims.
const EVERY_MS: u64 = 1000;

/// The owner's side of hosting. What it knows is in `Context::hosting`.
#[derive(Default)]
pub struct Hosting {
    /// None while the app does not host.
    request: Option<PendingRequest>,
    has_slept: bool,
    is_idle: bool,
}

impl Hosting {
    /// `is_needed` while a room of the app's own server is on the screen.
    pub fn advance(&mut self, is_needed: bool, cx: &mut Context) {
        if is_needed && self.request.is_none() {
            cx.device.will_host();
            *self = Self { request: Some(PendingRequest::default()), ..Self::default() };
        } else if !is_needed && self.is_idle {
            self.stop(cx);
        }
        if let Some(view) = &mut cx.hosting {
            view.is_needed = is_needed;
        }
        if let Some(request) = self.request.as_mut().filter(|request| request.is_idle()) {
            let body = HostingRequest { has_slept: std::mem::take(&mut self.has_slept) };
            request.send(to("/hosting").sending(Method::Post, &body), cx);
        }
    }

    pub fn receive(&mut self, cx: &mut Context) {
        let Some(request) = &mut self.request else { return };
        let Some(received) = request.receive() else { return };
        let failed =
            ludo_api::Hosting { address: Err(HostingFault::Other), claim: None, is_idle: true };
        let mut hosting = received.unwrap_or(failed);
        request.backoff.rest_ms = EVERY_MS;
        if !cx.device.may_use_home_network() {
            hosting.address = Err(HostingFault::NotAllowed);
        }
        self.is_idle = hosting.is_idle;
        cx.hosting =
            Some(HostingView { address: hosting.address, claim: hosting.claim, is_needed: true });
    }

    pub fn wake(&mut self) {
        if let Some(request) = &mut self.request {
            request.wake();
            self.has_slept = true;
        }
    }

    pub fn answer(&mut self, answer: ClaimAnswer, cx: &mut Context) {
        let (Some(request), Some(view)) = (&mut self.request, &mut cx.hosting) else { return };
        // The next look waits its time, so that it does not show the same claim again.
        (view.claim, request.backoff.rest_ms) = (None, EVERY_MS);
        request.cancel();
        // If it fails, the claim is shown again.
        cx.requests.send_and_forget(to("/hosting/answers").sending(Method::Post, &answer));
    }

    pub fn stop(&mut self, cx: &mut Context) {
        if std::mem::take(self).request.is_some() {
            cx.hosting = None;
            cx.requests.send_and_forget(to("/hosting").sending(Method::Delete, &()));
        }
    }
}

fn to(path: &str) -> Request {
    Request::get(&ServerAddress::own(), None, path)
}
