//! What the player asks for at the desk, and what follows from the answers.

use ludo_api::{Acceptance, CodeRequest, Failure, Fault, NewOfferRequest, SignIn, SignedIn};

use super::super::call::{Answer, Call, Method};
use super::super::errand::{Errand, Task};
use super::super::saves::{AwaitedCode, Guest, Profile};
use super::super::{Kit, Online, forget_guest, new_id};
use super::Desk;
use crate::DeskIntent;

#[derive(Clone)]
pub enum Request {
    SendCode(CodeRequest),
    SignIn(SignIn),
    AcceptTerms(Acceptance),
    SignOut,
    Export,
    DeleteAccount,
    Search,
    CancelSearch,
    Offer(NewOfferRequest),
}

impl Request {
    pub fn call(&self, to: impl Fn(&str) -> Call) -> Call {
        match self {
            Self::SendCode(body) => to("/account/codes").sending(Method::Post, body),
            Self::SignIn(body) => to("/account/session").sending(Method::Post, body),
            Self::AcceptTerms(body) => to("/account/terms").sending(Method::Post, body),
            Self::SignOut => to("/account/session").sending(Method::Delete, &()),
            Self::Export => to("/account"),
            Self::DeleteAccount => to("/account").sending(Method::Delete, &()),
            Self::Search => to("/queue").sending(Method::Post, &()),
            Self::CancelSearch => to("/queue").sending(Method::Delete, &()),
            Self::Offer(body) => to("/discounts/requests").sending(Method::Post, body),
        }
    }
}

impl Online {
    pub(in crate::online) fn at_desk(&mut self, intent: DeskIntent, kit: &mut Kit) -> Option<()> {
        let desk = self.desk.as_mut().filter(|_| self.errand.is_none())?;
        let (mut name, terms) = (None, desk.terms.as_ref().map(|terms| terms.version.clone()));
        desk.refusal = None;
        let request = match intent {
            DeskIntent::SendCode { email, name: typed, language } => {
                name =
                    typed.or(kit.shelf.get::<Profile>().name).filter(|_| desk.guest(kit).is_none());
                Request::SendCode(CodeRequest { email, language: Some(language) })
            }
            DeskIntent::SignIn(code) => {
                Request::SignIn(SignIn { email: desk.sent_to(kit)?, code, terms: terms? })
            }
            DeskIntent::AcceptTerms => Request::AcceptTerms(Acceptance { version: terms? }),
            DeskIntent::SignOut => Request::SignOut,
            DeskIntent::Export => Request::Export,
            DeskIntent::DeleteAccount => Request::DeleteAccount,
            DeskIntent::Search => Request::Search,
            DeskIntent::CancelSearch => Request::CancelSearch,
            DeskIntent::Request(offer) => {
                Request::Offer(NewOfferRequest { id: new_id(kit), offer })
            }
            DeskIntent::ChangeAddress => {
                kit.shelf.update(|profile: &mut Profile| profile.awaited_code = None);
                return None;
            }
            DeskIntent::ShowLeague(league, page) => {
                (desk.league, desk.standings, desk.lane.call) = ((league, page.max(1)), None, None);
                return None;
            }
        };
        // What is being read may be from before the request, so it is read again afterwards.
        desk.lane.call = None;
        self.errand = Some(Errand::new(desk.server.clone(), None, name, Task::Desk(request), kit));
        Some(())
    }

    /// To leave the search's screen is to cancel it.
    pub(in crate::online) fn parting_errand(&self, kit: &mut Kit) -> Option<Errand> {
        let is_joining = matches!(
            self.errand,
            Some(Errand { task: Task::Desk(Request::Search | Request::CancelSearch), .. })
        );
        let desk = self.desk.as_ref().filter(|desk| desk.is_searching() || is_joining)?;
        Some(Errand::new(desk.server.clone(), None, None, Task::Desk(Request::CancelSearch), kit))
    }

    /// None if the answer is not what the request expects.
    pub(in crate::online) fn served(
        &mut self,
        request: Request,
        token: &str,
        answer: &Answer,
        kit: &mut Kit,
    ) -> Option<()> {
        let desk = self.desk.as_mut()?;
        match request {
            Request::SendCode(CodeRequest { email, .. }) => {
                answer.parse::<ludo_api::CodeSent>()?;
                let email = email.split_whitespace().collect::<String>().to_lowercase();
                let awaited =
                    AwaitedCode { server: desk.server.clone(), email, sent_at: kit.host.now() };
                kit.shelf.update(|profile: &mut Profile| profile.awaited_code = Some(awaited));
            }
            Request::SignIn(_) => {
                desk.become_account(token, answer.parse()?, kit);
                self.arrival = self.after_sign_in.take();
            }
            Request::AcceptTerms(_) => {
                (desk.account, self.arrival) = (None, self.after_sign_in.take())
            }
            Request::SignOut | Request::DeleteAccount => {
                forget_guest(token, kit);
                if let Request::DeleteAccount = request {
                    kit.shelf.update(|profile: &mut Profile| profile.name = None);
                }
                desk.account = None;
            }
            Request::Export => {
                let data: serde_json::Value = answer.parse()?;
                self.download = Some(("ludo-account.json".into(), format!("{data:#}")));
            }
            Request::Search | Request::CancelSearch => {
                desk.was_dropped = false;
                self.arrival = desk.take_search(answer.parse()?, kit);
            }
            Request::Offer(_) => desk.discounts = Some(answer.parse()?),
        }
        Some(())
    }
}

impl Desk {
    pub(in crate::online) fn refused(&mut self, failure: &Failure) {
        self.refusal = Some((failure.error, failure.retry_after.unwrap_or(0)));
        match failure.error {
            Fault::TermsNeeded => (self.account, self.terms) = (None, None),
            Fault::Unauthorized | Fault::AccountNeeded | Fault::MustWait | Fault::Banned => {
                self.account = None
            }
            Fault::SwitchedOff => self.features = None,
            _ => {}
        }
    }

    /// The guest's seats have become the account's, but for those that it keeps.
    fn become_account(
        &mut self,
        guest: &str,
        SignedIn { token, player, account, kept }: SignedIn,
        kit: &mut Kit,
    ) {
        kit.shelf.update(|profile: &mut Profile| {
            profile.guests.retain(|old| old.token != guest || !kept.is_empty());
            (profile.name, profile.awaited_code) = (Some(player.name.clone()), None);
            profile.add(Guest {
                server: self.server.clone(),
                token: token.clone(),
                name: player.name,
                is_account: true,
            });
        });
        for (code, save) in kit.shelf.rooms() {
            if save.token.as_deref() == Some(guest) && !kept.contains(&code) {
                kit.shelf.update_room(code, &self.server, kit.host.now(), |save| {
                    save.token = Some(token.clone());
                    save.evidence.iter_mut().for_each(|evidence| evidence.pass_on(guest, &token));
                });
            }
        }
        self.account = Some(Some(account));
    }
}
