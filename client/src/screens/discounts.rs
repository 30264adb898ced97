//! Credits, offers and coupons.

use ludo_api::Discounts;

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::account_gate::AccountGate;
use crate::online::pending_request::PendingRequest;
use crate::online::request_ids;
use crate::online::task::{Reply, Task};
use crate::view::{DiscountsView, Screen, ServicePage};
use crate::{Intent, OnlineIntent, ServerAddress, ServiceIntent};

/// How often they are read again, since the operator may confirm a request at any time.
const AGAIN_MS: u64 = 5000;

/// The state of Discounts.
pub struct DiscountsScreen {
    gate: AccountGate,
    request: PendingRequest,
    discounts: Option<Discounts>,
}

impl DiscountsScreen {
    pub fn new(server: ServerAddress) -> Self {
        Self { gate: AccountGate::new(server), request: PendingRequest::default(), discounts: None }
    }

    fn page(&self) -> Option<ServicePage> {
        let (features, discounts) = (self.gate.features()?.clone(), self.discounts.clone()?);
        Some(ServicePage::Discounts(DiscountsView { features, discounts }))
    }

    fn receive(&mut self, cx: &mut Context) {
        match self.request.receive::<Discounts>() {
            Some(Ok(discounts)) => {
                // A request whose answer was lost has been settled since, perhaps elsewhere.
                if discounts.requests.iter().all(|request| request.is_refused) {
                    request_ids::forget_all(cx);
                }
                self.discounts = Some(discounts);
            }
            Some(Err(error)) => self.gate.note_error(&error, cx),
            None => {}
        }
        if let Some((_, Reply::Discounts(discounts))) = self.gate.receive(cx) {
            self.discounts = Some(discounts);
        }
    }
}

impl ScreenState for DiscountsScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.receive(cx);
        self.gate.advance(cx);
        if self.gate.account().is_none() {
            // The next account to sign in here must not see this one's coupons.
            (self.request, self.discounts) = (PendingRequest::default(), None);
        } else if self.gate.is_open() && self.request.is_idle() {
            if self.discounts.is_some() {
                self.request.backoff.rest_at_least(AGAIN_MS);
            }
            self.request.send(self.gate.get("/discounts"), cx);
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        let page = self.gate.page(false).or_else(|| self.page());
        Some(Screen::Service(self.gate.view(page, Some(&self.request)).into()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        if matches!(intent, Intent::Online(OnlineIntent::Wake)) {
            self.request = PendingRequest::default();
        }
        let task = match self.gate.handle(intent, cx)? {
            ServiceIntent::Request(offer) => Task::RequestOffer(offer),
            ServiceIntent::CancelRequest(request) => Task::CancelRequest(request),
            _ => return None,
        };
        self.request = PendingRequest::default();
        self.gate.start(task, cx);
        None
    }
}
