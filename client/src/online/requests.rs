//! All the requests that are under way. One is cut off when its handle is dropped, so a screen that
//! closes takes its requests with it.

use std::sync::{Arc, Weak};

use super::http::Request;

/// Holds a request's id, and keeps the request going.
pub type RequestHandle = Arc<u64>;

/// Numbers the requests, and knows which are still wanted.
#[derive(Default)]
pub struct Requests {
    last_id: u64,
    /// Those of the current event.
    new: Vec<(u64, Request)>,
    /// Each with the token that it was sent with.
    handles: Vec<(u64, Weak<u64>, Option<String>)>,
}

impl Requests {
    pub fn send(&mut self, request: Request) -> RequestHandle {
        let token = request.token.clone();
        self.send_and_forget(request);
        let handle = Arc::new(self.last_id);
        self.handles.push((self.last_id, Arc::downgrade(&handle), token));
        handle
    }

    /// For something that is not worth sending twice, and whose response tells nothing.
    pub fn send_and_forget(&mut self, request: Request) {
        self.last_id += 1;
        self.new.push((self.last_id, request));
    }

    /// Its response has come. Gives the token that it was sent with.
    pub fn finish(&mut self, id: u64) -> Option<String> {
        let at = self.handles.iter().position(|(sent, ..)| *sent == id)?;
        self.handles.remove(at).2
    }

    /// The ids of those that were sent, and whose handles have been dropped since.
    pub fn take_unwanted(&mut self) -> Vec<u64> {
        let mut unwanted = Vec::new();
        for (id, ..) in self.handles.extract_if(.., |(_, handle, _)| handle.strong_count() == 0) {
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
