//! A change that the player asked of a server. It is sent again unchanged, under the same id, until
//! it is answered.

use ludo_api::{Failure, Fault, Name, NewGuest, RoomAction};

use super::http::{Method, Problem, Request, RequestError};
use super::identity::Identity;
use super::pending_request::PendingRequest;
use super::server_address::ServerAddress;
use super::task::{Reply, Task};
use super::{request_ids, room_save};
use crate::context::Context;
use crate::json;
use crate::view::Trouble;

/// After this many failures, someone who is waiting at a form is told so.
const MOST_FAILURES: u32 = 3;
/// Nor do they wait if the server asks for a longer rest than this.
const LONGEST_REST_MS: u64 = 3000;

/// A task on its way, with the guest that it is done as.
pub struct Operation {
    pub server: ServerAddress,
    pub task: Task,
    pub token: Option<String>,
    /// The name that the guest must have first. With no guest yet, one is made.
    name: Option<Name>,
    id: String,
    pub request: PendingRequest,
}

/// How an operation ended.
pub enum Outcome {
    Done(Reply),
    Refused(Box<Failure>),
    /// The player has been told why.
    GaveUp,
}

impl Operation {
    /// Without a token it is done as the current guest. `name` is ignored for an account that has
    /// one, as that changes only in Account.
    pub fn new(
        server: ServerAddress,
        token: Option<String>,
        name: Option<Name>,
        task: Task,
        cx: &mut Context,
    ) -> Self {
        let guest = Identity(cx).guest_for(&server, token.as_deref());
        let name = name.filter(|name| {
            guest.as_ref().is_none_or(|guest| !guest.is_named_account() && guest.name != *name)
        });
        let token = token.or(guest.map(|guest| guest.token));
        let request = PendingRequest::default();
        let mut operation = Self { server, task, token, name, id: String::new(), request };
        // An action in a room has its own id, and is never asked for again in the same words.
        if operation.task.action().is_none() {
            let Request { method, url, body, .. } = operation.task_request();
            operation.id = request_ids::id_for(cx, (method, url, body));
        }
        operation
    }

    /// Keeps its request under way.
    pub fn advance(&mut self, cx: &mut Context) {
        if !self.request.is_idle() {
            return;
        }
        let request = match self.name.clone() {
            Some(name) if self.token.is_some() => {
                Task::Rename(name).request("", &|path| self.get(path))
            }
            Some(name) => {
                let guest = NewGuest { name, request_id: Some(self.id.clone()) };
                self.get("/guests").sending(Method::Post, &guest)
            }
            None => self.task_request(),
        };
        self.request.send(request, cx);
    }

    /// A first try is left to finish, since the server may be carrying it out.
    pub fn wake(&mut self) {
        if self.request.backoff.failures > 1 {
            self.request.wake();
        }
    }

    /// None while it goes on.
    pub fn receive(&mut self, cx: &mut Context) -> Option<Outcome> {
        let text = self.request.receive_text()?;
        let reply = text.and_then(|text| match self.name {
            Some(_) => self.receive_guest(&text, cx).map(|()| None),
            None => self.request.parse(&text, |text| self.task.read_reply(text)).map(Some),
        });
        match reply {
            Ok(reply) => {
                let reply = reply?;
                self.finish(cx);
                request_ids::forget_all(cx);
                Some(Outcome::Done(reply))
            }
            Err(RequestError::Refused(failure)) => self.receive_refusal(failure, cx),
            Err(RequestError::Failed(problem)) => self.gives_up(problem).then(|| {
                let rest_ms = self.request.backoff.rest_ms;
                cx.notices.trouble = Some(Trouble::Failed(problem));
                cx.failure = Some((self.server.clone(), rest_ms));
                Outcome::GaveUp
            }),
        }
    }

    fn receive_guest(&mut self, text: &str, cx: &mut Context) -> Result<(), RequestError> {
        match &self.token {
            Some(token) => {
                let player: ludo_api::OnlinePlayer = self.request.parse(text, json::parse)?;
                Identity(cx).note_name(token, player.name);
            }
            None => {
                let session: ludo_api::Session = self.request.parse(text, json::parse)?;
                self.token = Some(session.token.clone());
                Identity(cx).adopt(&self.server, session);
            }
        }
        self.name = None;
        self.request.succeed();
        Ok(())
    }

    fn receive_refusal(&mut self, failure: Box<Failure>, cx: &mut Context) -> Option<Outcome> {
        self.finish(cx);
        request_ids::note_refused(cx, &self.id);
        let (Fault::Unauthorized, Some(token)) = (failure.error, &self.token) else {
            return Some(Outcome::Refused(failure));
        };
        Identity(cx).forget_guest(token);
        let name = match self.task {
            Task::SendCode(_) => Some(Name::nobody()),
            _ => Identity(cx).last_typed_name(),
        };
        match (&self.task, name) {
            // The first try has worked, and its response was lost.
            (Task::DeleteAccount, _) if failure.was_deleted => Some(Outcome::Done(Reply::Nothing)),
            // The server no longer knows the guest, so a new one is made.
            (Task::Create(_) | Task::Join(..) | Task::SendCode(_), Some(name))
                if self.request.backoff.failures < MOST_FAILURES =>
            {
                (self.token, self.name, self.id) = (None, Some(name), request_ids::new_id(cx));
                None
            }
            _ => Some(Outcome::Refused(failure)),
        }
    }

    fn gives_up(&self, problem: Problem) -> bool {
        let is_put_off = self.request.backoff.rest_ms > LONGEST_REST_MS;
        match self.task {
            _ if problem == Problem::Newer => true,
            // The table says "reconnecting" meanwhile.
            Task::Act(..) => false,
            // It may be the first request to a home network, which the phone has to ask leave for.
            Task::Redeem(_) => is_put_off,
            _ => is_put_off || self.request.backoff.failures >= MOST_FAILURES,
        }
    }

    /// The server has said yes or no.
    fn finish(&self, cx: &mut Context) {
        if let Task::Act(code, request) = &self.task
            && request.action == RoomAction::Leave
        {
            room_save::update(*code, &self.server, cx, |save| save.leaving = None);
        }
    }

    fn get(&self, path: &str) -> Request {
        Request::get(&self.server, self.token.as_deref(), path)
    }

    fn task_request(&self) -> Request {
        self.task.request(&self.id, &|path| self.get(path))
    }
}
