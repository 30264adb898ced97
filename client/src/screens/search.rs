//! The search for a public table.

use ludo_api::Search;

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::account_gate::AccountGate;
use crate::online::pending_request::PendingRequest;
use crate::online::room_save;
use crate::online::task::{Reply, Task};
use crate::view::{Screen, SearchView, ServicePage};
use crate::{Intent, OnlineIntent, Place, ServerAddress, ServiceIntent};

/// The server holds a look at the queue. This keeps one that does not from being asked in a loop.
const QUEUE_REST_MS: u64 = 200;
/// How often someone who is not searching is told how many are.
const COUNT_MS: u64 = 2000;
/// How often the wait after a walk-out is read again.
const WAIT_MS: u64 = 5000;
/// After this long a search offers practice instead. Nothing happens unless the player says so.
const LONG_WAIT_SECONDS: u64 = 45;

/// The state of the search. While the page is hidden it stops asking, and the server drops it.
pub struct SearchScreen {
    gate: AccountGate,
    request: PendingRequest,
    search: Option<Search>,
    /// The search was begun here. One that another device began is not this screen's to end.
    has_joined: bool,
    was_dropped: bool,
}

impl SearchScreen {
    pub fn new(server: ServerAddress) -> Self {
        let (gate, request) = (AccountGate::new(server), PendingRequest::default());
        Self { gate, request, search: None, has_joined: false, was_dropped: false }
    }

    fn is_searching(&self) -> bool {
        self.search.is_some_and(|search| search.is_searching)
    }

    fn is_switched_off(&self) -> bool {
        self.gate.features().is_some_and(|features| !features.public_tables)
    }

    fn take(&mut self, search: Search, cx: &mut Context) -> Option<Navigation> {
        self.search = Some(search);
        let (code, token) = (search.room?, self.gate.guest.clone().map(|guest| guest.token));
        room_save::update(code, &self.gate.server, cx, |save| save.token = token);
        Some(Navigation::To(Place::Room(code)))
    }

    fn page(&self) -> Option<ServicePage> {
        Some(ServicePage::Search(SearchView {
            features: self.gate.features()?.clone(),
            account: self.gate.account()?.0.clone(),
            search: self.search?,
            was_dropped: self.was_dropped,
            offers_practice: self.search?.waited_seconds >= LONG_WAIT_SECONDS,
        }))
    }

    fn receive(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let Some((_, Reply::Search(search))) = self.gate.receive(cx) {
            (self.was_dropped, self.has_joined) = (false, search.is_searching);
            return self.take(search, cx);
        }
        match self.request.receive::<Search>()? {
            Ok(search) => {
                self.was_dropped = (self.was_dropped || self.has_joined && self.is_searching())
                    && !search.is_searching;
                self.has_joined &= search.is_searching;
                self.take(search, cx)
            }
            Err(error) => {
                self.gate.note_error(&error, cx);
                None
            }
        }
    }
}

impl ScreenState for SearchScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let Some(navigation) = self.receive(cx) {
            return Some(navigation);
        }
        self.gate.advance(cx);
        if !self.gate.is_open() || self.is_switched_off() || !self.request.is_idle() {
            return None;
        }
        let must_wait = self.gate.account().is_some_and(|(account, _)| account.wait_seconds > 0);
        match self.search {
            None => self.request.send(self.gate.get("/queue"), cx),
            Some(search) if must_wait && !search.is_searching => {
                self.gate.read_account(WAIT_MS, cx)
            }
            Some(search) => {
                self.request.backoff.rest_at_least(if search.is_searching {
                    QUEUE_REST_MS
                } else {
                    COUNT_MS
                });
                self.request.send(self.gate.get(&format!("/queue?waiting={}", search.waiting)), cx);
            }
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        let switched_off = self.is_switched_off().then_some(ServicePage::SwitchedOff);
        let page = switched_off.or_else(|| self.gate.page(false)).or_else(|| self.page());
        Some(Screen::Service(self.gate.view(page, Some(&self.request)).into()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        if matches!(intent, Intent::Online(OnlineIntent::Wake)) {
            self.request = PendingRequest::default();
        }
        let task = match self.gate.handle(intent, cx)? {
            ServiceIntent::Search => Task::Search,
            ServiceIntent::CancelSearch => Task::CancelSearch,
            _ => return None,
        };
        self.has_joined |= matches!(task, Task::Search);
        self.request = PendingRequest::default();
        self.gate.start(task, cx);
        None
    }

    /// To leave the screen that began a search is to cancel it. If that is lost, the server drops it.
    fn close(&mut self, cx: &mut Context) {
        let is_cancelling = self
            .gate
            .operation
            .as_ref()
            .is_some_and(|operation| matches!(operation.task, Task::CancelSearch));
        if self.has_joined || is_cancelling {
            cx.requests
                .send_and_forget(Task::CancelSearch.request("", &|path| self.gate.get(path)));
        }
    }
}
