//! The account: signing in, its name, its data, signing out and deleting it.

use ludo_api::{Room, RoomMode, Status};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::account_gate::AccountGate;
use crate::online::task::{Reply, Task};
use crate::view::{AccountView, Screen, ServicePage, ServiceView};
use crate::{Effect, Intent, Place, ServerAddress, ServiceIntent};

/// The state of Account.
pub struct AccountScreen {
    gate: AccountGate,
    /// The place that refused the player as a guest.
    return_to: Option<Place>,
}

impl AccountScreen {
    pub fn new(server: ServerAddress, return_to: Option<Place>) -> Self {
        Self { gate: AccountGate::new(server), return_to }
    }

    fn page(&self) -> Option<ServicePage> {
        let is_required = self.return_to.is_some();
        match self.gate.page(is_required) {
            None => {}
            // Someone who will not accept can still export their data, sign out and delete.
            Some(ServicePage::NewTerms(_)) if !is_required => {}
            in_the_way => return in_the_way,
        }
        let (account, rooms) = self.gate.account()?;
        Some(ServicePage::Account(AccountView {
            name: self.gate.guest.as_ref()?.name.clone(),
            account: account.clone(),
            terms: self.gate.terms.clone()?,
            is_at_public_table: rooms.iter().any(leaving_costs_others),
        }))
    }

    fn receive(&mut self, cx: &mut Context) -> Option<Navigation> {
        match self.gate.receive(cx)? {
            (Task::SignIn(_) | Task::AcceptTerms(_), _) => {
                return self.return_to.map(Navigation::To);
            }
            (_, Reply::Export(text)) => {
                cx.effects.push(Effect::SaveFile { name: "ludo-account.json".into(), text })
            }
            _ => {}
        }
        None
    }
}

fn leaving_costs_others(room: &Room) -> bool {
    let own = room.you.and_then(|you| room.seats[you].as_ref());
    room.mode == RoomMode::Public
        && room.status != Status::Over
        && !room.is_spoilt
        && own.is_some_and(|own| !own.left)
}

impl ScreenState for AccountScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let Some(navigation) = self.receive(cx) {
            return Some(navigation);
        }
        self.gate.advance(cx);
        self.gate.read_terms(cx);
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        let can_sign_out = self.gate.guest.as_ref().is_some_and(|guest| guest.is_account);
        let view = ServiceView { can_sign_out, ..self.gate.view(self.page(), None) };
        Some(Screen::Service(view.into()))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        match self.gate.handle(intent, cx)? {
            ServiceIntent::SignOut => self.gate.sign_out(cx),
            ServiceIntent::Export => self.gate.start(Task::Export, cx),
            ServiceIntent::DeleteAccount => self.gate.start(Task::DeleteAccount, cx),
            _ => {}
        }
        None
    }
}
