//! All the requests that are under way. A response goes to the one that asked for it. A request is
//! cut off when nobody waits for it any more, so a screen that closes takes its requests with it.

use futures_channel::oneshot;

use super::http::{HttpResult, Request};

/// Where a request's outcome will arrive. Dropping it cuts the request off.
pub type ResponseSlot = oneshot::Receiver<HttpResult>;

struct Sent {
    id: u64,
    token: Option<String>,
    asker: oneshot::Sender<HttpResult>,
}

/// Numbers the requests, and knows which are still wanted.
#[derive(Default)]
pub struct Requests {
    last_id: u64,
    /// Those of the current input.
    new: Vec<(u64, Request)>,
    sent: Vec<Sent>,
}

impl Requests {
    pub fn send(&mut self, request: Request) -> ResponseSlot {
        let ((asker, slot), token) = (oneshot::channel(), request.token.clone());
        self.send_and_forget(request);
        self.sent.push(Sent { id: self.last_id, token, asker });
        slot
    }

    /// For something that is not worth sending twice, and whose response tells nothing.
    pub fn send_and_forget(&mut self, request: Request) {
        self.last_id += 1;
        self.new.push((self.last_id, request));
    }

    /// Hands an outcome to the one that asked, if it still waits. Gives the token that was sent.
    pub fn deliver(&mut self, id: u64, result: HttpResult) -> Option<String> {
        let at = self.sent.iter().position(|sent| sent.id == id)?;
        let Sent { token, asker, .. } = self.sent.remove(at);
        asker.send(result).ok();
        token
    }

    /// The ids of those that were sent, and that nobody waits for any more.
    pub fn take_unwanted(&mut self) -> Vec<u64> {
        let mut unwanted = Vec::new();
        for Sent { id, .. } in self.sent.extract_if(.., |sent| sent.asker.is_canceled()) {
            match self.new.iter().position(|(new, _)| *new == id) {
                Some(at) => drop(self.new.remove(at)),
                None => unwanted.push(id),
            }
        }
        unwanted
    }

    pub fn take_new(&mut self) -> Vec<(u64, Request)> {
        std::mem::take(&mut self.new)
    }
}
