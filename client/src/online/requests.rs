//! All the requests that are under way. One is cut off when its handle is dropped, so a screen that
//! closes takes its requests with it.

use std::sync::{Arc, Weak};

use super::address::{Reach, Server};
use super::http::Request;
use crate::Host;

/// Holds a request's id, and keeps the request going.
pub type RequestHandle = Arc<u64>;

/// Numbers the requests, and knows which are still wanted.
#[derive(Default)]
pub struct Requests {
    last_id: u64,
    /// Those of the current event.
    new: Vec<(u64, Request)>,
    handles: Vec<(u64, Weak<u64>)>,
    has_called_home_network: bool,
}

impl Requests {
    pub fn send(&mut self, request: Request) -> RequestHandle {
        self.send_and_forget(request);
        let handle = Arc::new(self.last_id);
        self.handles.push((self.last_id, Arc::downgrade(&handle)));
        handle
    }

    /// For something that is not worth sending twice, and whose response tells nothing.
    pub fn send_and_forget(&mut self, request: Request) {
        self.last_id += 1;
        self.new.push((self.last_id, request));
    }

    /// Its response has come.
    pub fn finish(&mut self, id: u64) {
        self.handles.retain(|(sent, _)| *sent != id);
    }

    /// The ids of those that were sent, and whose handles have been dropped since.
    pub fn take_unwanted(&mut self) -> Vec<u64> {
        let mut unwanted = Vec::new();
        for (id, _) in self.handles.extract_if(.., |(_, handle)| handle.strong_count() == 0) {
            match self.new.iter().position(|(new, _)| *new == id) {
                Some(at) => drop(self.new.remove(at)),
                None => unwanted.push(id),
            }
        }
        unwanted
    }

    pub fn take_new(&mut self, host: &mut dyn Host) -> Vec<(u64, Request)> {
        let is_at_home = |(_, request): &(u64, Request)| {
            Server::parse(&request.url).is_some_and(|to| to.reach() == Reach::ThisWifi)
        };
        if !self.has_called_home_network && self.new.iter().any(is_at_home) {
            self.has_called_home_network = true;
            host.will_call_home_network();
        }
        std::mem::take(&mut self.new)
    }
}
