//! What the player asked the server to do. It is sent again unchanged, under the same id, until it
//! is answered.

use ludo_api::{ActionRequest, Code, Handover, Joining, Name, Naming, NewRoom, Player, Session};

use super::call::{Answer, Call, Lane, Method, Reply};
use super::desk::Request;
use super::saves::{Guest, Profile};
use super::{Kit, Server};

/// After this many failures, someone who is waiting at a form is told so.
const PATIENCE: u32 = 3;

#[derive(Clone)]
pub enum Task {
    Create(NewRoom),
    Join(Code, Joining),
    Act(Code, ActionRequest),
    OfferHandover { opens_app: bool },
    Redeem(Code, Handover),
    Desk(Request),
}

pub struct Errand {
    pub server: Server,
    pub task: Task,
    pub token: Option<String>,
    /// The name that the guest must have first. With no guest yet, one is made.
    name: Option<Name>,
    pub lane: Lane,
}

impl Errand {
    pub fn new(
        server: Server,
        token: Option<String>,
        name: Option<Name>,
        task: Task,
        kit: &mut Kit,
    ) -> Self {
        let profile: Profile = kit.shelf.get();
        let guest = profile.guest(&server, token.as_deref());
        let name = name.filter(|name| guest.is_none_or(|guest| guest.name != *name));
        let token = token.or(guest.map(|guest| guest.token.clone()));
        Self { server, task, token, name, lane: Lane::default() }
    }

    /// A move in a game is never given up on. The table says "reconnecting" meanwhile. Nor is a
    /// hand-over, which may be the first call to a home network that the phone has to ask leave for.
    pub fn is_out_of_patience(&self) -> bool {
        !matches!(self.task, Task::Act(..) | Task::Redeem(..)) && self.lane.failures >= PATIENCE
    }

    /// The server no longer knows the guest, so a new one is made under this name.
    pub fn start_over(&mut self, name: Name) {
        (self.token, self.name) = (None, Some(name));
    }

    pub fn drive(&mut self, kit: &mut Kit) {
        if self.lane.call.is_some() {
            return;
        }
        let to = |path: &str| Call::get(&self.server, self.token.as_deref(), path);
        let call = match (self.name.clone(), &self.task) {
            (Some(name), _) if self.token.is_some() => {
                to("/me").sending(Method::Patch, &Naming { name })
            }
            (Some(name), _) => to("/guests").sending(Method::Post, &Naming { name }),
            (None, Task::Create(room)) => to("/rooms").sending(Method::Post, room),
            (None, Task::Join(code, joining)) => {
                to(&format!("/rooms/{code}/join")).sending(Method::Post, joining)
            }
            (None, Task::Act(code, action)) => {
                to(&format!("/rooms/{code}/actions")).sending(Method::Post, action)
            }
            (None, Task::Desk(request)) => request.call(to),
            (None, Task::OfferHandover { .. }) => to("/handovers").sending(Method::Post, &()),
            (None, Task::Redeem(_, handover)) => {
                to("/handovers/redeem").sending(Method::Post, handover)
            }
        };
        self.lane.send(call, kit.host);
    }

    /// None if the reply only settled who the guest is, and the task itself comes next.
    pub fn receive(&mut self, reply: Option<Reply>, kit: &mut Kit) -> Option<Answer> {
        let answer = self.lane.receive(reply);
        if self.name.is_none() {
            return Some(answer);
        }
        if let Some(session) = answer.parse() {
            self.become_guest(session, kit);
        } else if let Some(Player { name, .. }) = answer.parse() {
            kit.shelf.update(|profile: &mut Profile| {
                let own = profile
                    .guests
                    .iter_mut()
                    .find(|guest| Some(&guest.token) == self.token.as_ref());
                own.into_iter().for_each(|guest| guest.name = name.clone());
            });
        } else {
            return Some(answer);
        }
        self.name = None;
        self.lane.succeed();
        None
    }

    pub fn become_guest(&mut self, Session { token, player }: Session, kit: &mut Kit) {
        self.token = Some(token.clone());
        let guest =
            Guest { server: self.server.clone(), token, name: player.name, is_account: false };
        kit.shelf.update(|profile: &mut Profile| profile.add(guest));
    }
}
