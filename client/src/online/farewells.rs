//! What a server has yet to be told about players that this device has let go of. So signing out
//! needs no signal. Each token is kept here alone, and only until its server has answered.

use ludo_api::{ActionRequest, Fault, RoomAction};

use super::http::{Method, Request, RequestError};
use super::online_save::{Farewell, FarewellKind, OnlineSave};
use super::pending_request::PendingRequest;
use super::task::Task;
use crate::context::Context;
use crate::view::{Notice, Trouble};

/// After this many failures it waits for the next screen, or for the network to come back.
const MOST_FAILURES: u32 = 3;
/// A nearby host may never be heard from again.
const KEPT_MS: u64 = 90 * 24 * 60 * 60 * 1000;
const MOST_KEPT: usize = 60;

/// Sends them to each server in order, since a sign-out ends the token that a leave needs.
#[derive(Default)]
pub struct Farewells {
    under_way: Vec<(Farewell, PendingRequest)>,
}

impl Farewells {
    pub fn add(farewell: Farewell, cx: &mut Context) {
        cx.saves.update(|OnlineSave { farewells, .. }| {
            if farewells.len() >= MOST_KEPT {
                farewells.remove(0);
            }
            farewells.push(farewell);
        });
    }

    /// Those that have been given up on get their tries again.
    pub fn wake(&mut self, cx: &mut Context) {
        self.under_way.retain(|(_, request)| request.backoff.failures < MOST_FAILURES);
        let now = cx.device.now();
        cx.saves.update(|online: &mut OnlineSave| {
            online.farewells.retain(|farewell| now < farewell.since.saturating_add(KEPT_MS));
            online.awaited_code.take_if(|code| code.has_expired(now));
        });
    }

    pub fn advance(&mut self, cx: &mut Context) {
        for (farewell, request) in &mut self.under_way {
            Self::receive(farewell, request, cx);
        }
        let owed = cx.saves.get::<OnlineSave>().farewells;
        self.under_way.retain(|(farewell, _)| owed.contains(farewell));
        if owed.iter().all(|farewell| farewell.kind != FarewellKind::DeleteGuest) {
            cx.notices.replace(Notice::DeletionWaits, Notice::GuestDeleted);
        }
        for farewell in owed {
            if self.under_way.iter().all(|(other, _)| other.server != farewell.server) {
                self.under_way.push((farewell, PendingRequest::default()));
            }
        }
        for (farewell, request) in &mut self.under_way {
            if request.is_idle() && request.backoff.failures < MOST_FAILURES {
                request.send(farewell.request(), cx);
            }
        }
    }

    fn receive(farewell: &Farewell, request: &mut PendingRequest, cx: &mut Context) {
        let fault = match request.receive_text() {
            None | Some(Err(RequestError::Failed(_))) => return,
            Some(other) => other.err().and_then(|error| error.fault()),
        };
        cx.saves.update(|online: &mut OnlineSave| online.farewells.retain(|old| old != farewell));
        // On another device the guest has made an account, which is deleted only under Account.
        if fault == Some(Fault::SignedIn) {
            cx.notices.remove(Notice::DeletionWaits);
            cx.notices.trouble = Some(Trouble::Refused);
            Self::add(Farewell { kind: FarewellKind::SignOut, ..farewell.clone() }, cx);
        }
    }
}

impl Farewell {
    fn request(&self) -> Request {
        let to = |path: &str| Request::get(&self.server, Some(&self.token), path);
        match self.kind.clone() {
            FarewellKind::Leave(code, id) => {
                let leave = ActionRequest { id, version: None, action: RoomAction::Leave };
                Task::Act(code, leave).request("", &to)
            }
            FarewellKind::SignOut => to("/account/session").sending(Method::Delete, &()),
            FarewellKind::DeleteGuest => to("/me").sending(Method::Delete, &()),
        }
    }
}
