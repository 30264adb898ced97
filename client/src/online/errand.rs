//! What the player asked the server to do. It is sent again unchanged, under the same id, until it
//! is answered.

use ludo_api::{
    ActionRequest, Code, Deed, Handover, Joining, Name, Naming, NewGuest, NewRoom, Player, Session,
};

use super::call::{Answer, Call, Lane, Method, Reply};
use super::desk::Request;
use super::{Kit, Server};

/// After this many failures, someone who is waiting at a form is told so.
const PATIENCE: u32 = 3;

#[derive(Clone)]
pub enum Task {
    Create(NewRoom),
    Join(Code, Joining),
    Act(Code, ActionRequest),
    OfferHandover {
        opens_app: bool,
    },
    /// With the hand-over's own code.
    Redeem(Code, String),
    Desk(Request),
}

pub struct Errand {
    pub server: Server,
    pub task: Task,
    pub token: Option<String>,
    /// The name that the guest must have first. With no guest yet, one is made.
    name: Option<Name>,
    id: String,
    pub lane: Lane,
}

impl Errand {
    /// `name` is ignored for an account, whose name changes only in Account.
    pub fn new(
        server: Server,
        token: Option<String>,
        name: Option<Name>,
        task: Task,
        kit: &mut Kit,
    ) -> Self {
        let guest = kit.guest_for(&server, token.as_deref());
        let name = name.filter(|name| {
            guest.as_ref().is_none_or(|guest| !guest.is_account && guest.name != *name)
        });
        let token = token.or(guest.map(|guest| guest.token));
        let mut errand =
            Self { server, task, token, name, id: String::new(), lane: Lane::default() };
        // An action in a room has its own id, and is never asked for again in the same words.
        if !matches!(errand.task, Task::Act(..)) {
            let Call { method, url, body, .. } = errand.task_call();
            errand.id = kit.id_for((method, url, body));
        }
        errand
    }

    /// A move in a game is never given up on. The table says "reconnecting" meanwhile. Nor is a
    /// hand-over, which may be the first call to a home network that the phone has to ask leave for.
    pub fn is_out_of_patience(&self) -> bool {
        !matches!(self.task, Task::Act(..) | Task::Redeem(..)) && self.lane.failures >= PATIENCE
    }

    /// The server no longer knows the guest, so a new one is made under this name.
    pub fn start_over(&mut self, name: Name, kit: &mut Kit) {
        kit.note_answered(&self.id);
        (self.token, self.name, self.id) = (None, Some(name), kit.new_id());
    }

    pub fn drive(&mut self, kit: &mut Kit) {
        if self.lane.call.is_some() {
            return;
        }
        let call = match self.name.clone() {
            Some(name) if self.token.is_some() => {
                self.to("/me").sending(Method::Patch, &Naming { name })
            }
            Some(name) => self
                .to("/guests")
                .sending(Method::Post, &NewGuest { name, request_id: Some(self.id.clone()) }),
            None => self.task_call(),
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
        } else if let (Some(Player { name, .. }), Some(token)) = (answer.parse(), &self.token) {
            kit.note_name(token, name);
        } else {
            return Some(answer);
        }
        self.name = None;
        self.lane.succeed();
        None
    }

    pub fn become_guest(&mut self, session: Session, kit: &mut Kit) {
        self.token = Some(session.token.clone());
        kit.adopt(&self.server, session);
    }

    /// The server has said yes or no, so asking for the same again is a new request.
    pub fn finish(&self, kit: &mut Kit) {
        match &self.task {
            Task::Act(code, request) if request.deed == Deed::Leave => {
                kit.update_room(*code, &self.server, |save| save.leaving = None);
            }
            Task::Act(..) => {}
            _ => kit.note_answered(&self.id),
        }
    }

    fn to(&self, path: &str) -> Call {
        Call::get(&self.server, self.token.as_deref(), path)
    }

    fn task_call(&self) -> Call {
        let id = Some(self.id.clone());
        match &self.task {
            Task::Create(room) => {
                self.to("/rooms").sending(Method::Post, &NewRoom { id, ..room.clone() })
            }
            Task::Join(code, joining) => {
                self.to(&format!("/rooms/{code}/join")).sending(Method::Post, joining)
            }
            Task::Act(code, action) => {
                self.to(&format!("/rooms/{code}/actions")).sending(Method::Post, action)
            }
            Task::Desk(request) => request.call(&self.id, |path| self.to(path)),
            Task::OfferHandover { .. } => self.to("/handovers").sending(Method::Post, &()),
            Task::Redeem(_, code) => self
                .to("/handovers/redeem")
                .sending(Method::Post, &Handover { code: code.clone(), request_id: id }),
        }
    }
}
