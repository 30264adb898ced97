//! What the player asks for at the desk, and what follows from the answers.

use ludo_api::{
    Acceptance, Code, CodeRequest, Failure, Fault, Name, Naming, NewOfferRequest, Player, SignIn,
    SignedIn,
};

use super::super::call::{Answer, Call, Method};
use super::super::errand::{Errand, Task};
use super::super::saves::{AwaitedCode, Profile};
use super::super::{Kit, Online};
use super::Desk;
use crate::DeskIntent;

#[derive(Clone)]
pub enum Request {
    SendCode(CodeRequest),
    SignIn(SignIn),
    AcceptTerms(Acceptance),
    Rename(Name),
    SignOut,
    Export,
    DeleteAccount,
    Search,
    CancelSearch,
    Offer(Code),
    CancelOffer(Code),
}

impl Request {
    /// With the id by which the server knows a repeat.
    pub fn call(&self, id: &str, to: impl Fn(&str) -> Call) -> Call {
        let request_id = Some(id.to_owned());
        match self.clone() {
            Self::SendCode(body) => {
                to("/account/codes").sending(Method::Post, &CodeRequest { request_id, ..body })
            }
            Self::SignIn(body) => {
                to("/account/session").sending(Method::Post, &SignIn { request_id, ..body })
            }
            Self::AcceptTerms(body) => to("/account/terms").sending(Method::Post, &body),
            Self::Rename(name) => to("/me").sending(Method::Patch, &Naming { name }),
            Self::SignOut => to("/account/session").sending(Method::Delete, &()),
            Self::Export => to("/account"),
            Self::DeleteAccount => to("/account").sending(Method::Delete, &()),
            Self::Search => to("/queue").sending(Method::Post, &()),
            Self::CancelSearch => to("/queue").sending(Method::Delete, &()),
            Self::Offer(offer) => to("/discounts/requests")
                .sending(Method::Post, &NewOfferRequest { id: id.into(), offer }),
            Self::CancelOffer(request) => {
                to(&format!("/discounts/requests/{request}")).sending(Method::Delete, &())
            }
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
                typed.iter().for_each(|typed| kit.note_typed_name(typed));
                name = typed
                    .or_else(|| desk.guest(kit).map(|guest| guest.name))
                    .or_else(|| kit.last_typed_name());
                Request::SendCode(CodeRequest { email, language: Some(language), request_id: None })
            }
            DeskIntent::SignIn(code) => Request::SignIn(SignIn {
                email: desk.sent_to(kit)?,
                code,
                terms: terms?,
                request_id: None,
            }),
            DeskIntent::AcceptTerms => Request::AcceptTerms(Acceptance { version: terms? }),
            DeskIntent::Rename(name) => Request::Rename(name),
            DeskIntent::SignOut => Request::SignOut,
            DeskIntent::Export => Request::Export,
            DeskIntent::DeleteAccount => Request::DeleteAccount,
            DeskIntent::Search => Request::Search,
            DeskIntent::CancelSearch => Request::CancelSearch,
            DeskIntent::Request(offer) => Request::Offer(offer),
            DeskIntent::CancelRequest(request) => Request::CancelOffer(request),
            DeskIntent::ChangeAddress => {
                kit.shelf.update(|profile: &mut Profile| profile.awaited_code = None);
                desk.codes_sent = 0;
                return None;
            }
            DeskIntent::ShowLeague(page) => {
                (desk.league, desk.standings, desk.lane.call) = (page, None, None);
                return None;
            }
        };
        desk.has_joined |= matches!(request, Request::Search);
        // What is being read may be from before the request, so it is read again afterwards.
        desk.lane.call = None;
        self.errand = Some(Errand::new(desk.server.clone(), None, name, Task::Desk(request), kit));
        Some(())
    }

    /// To leave the screen that began a search is to cancel it.
    pub(in crate::online) fn parting_errand(&self, kit: &mut Kit) -> Option<Errand> {
        let is_cancelling =
            matches!(self.errand, Some(Errand { task: Task::Desk(Request::CancelSearch), .. }));
        let desk = self.desk.as_ref().filter(|desk| desk.has_joined || is_cancelling)?;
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
                // One that is asked for after a restart is still a second one.
                desk.codes_sent = desk.codes_sent.max(desk.sent_to(kit).is_some().into()) + 1;
                let email = email.split_whitespace().collect::<String>().to_lowercase();
                let awaited =
                    AwaitedCode { server: desk.server.clone(), email, sent_at: kit.host.now() };
                kit.shelf.update(|profile: &mut Profile| profile.awaited_code = Some(awaited));
            }
            Request::SignIn(_) => {
                let signed_in: SignedIn = answer.parse()?;
                (desk.account, desk.codes_sent) = (None, 0);
                kit.sign_in(&desk.server, token, signed_in);
                self.arrival = self.after_sign_in.take();
            }
            Request::AcceptTerms(_) => {
                (desk.account, self.arrival) = (None, self.after_sign_in.take())
            }
            Request::SignOut | Request::DeleteAccount => {
                kit.forget_guest(token);
                desk.account = None;
            }
            Request::Rename(_) => {
                kit.note_name(token, answer.parse::<Player>()?.name);
                desk.account = None;
            }
            Request::Export => {
                let data: serde_json::Value = answer.parse()?;
                self.download = Some(("ludo-account.json".into(), format!("{data:#}")));
            }
            Request::Search | Request::CancelSearch => {
                let search: ludo_api::Search = answer.parse()?;
                (desk.was_dropped, desk.has_joined) = (false, search.is_searching);
                self.arrival = desk.take_search(search, kit);
            }
            Request::Offer(_) | Request::CancelOffer(_) => desk.discounts = Some(answer.parse()?),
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
}
