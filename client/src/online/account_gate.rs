//! The way to an account, for the screens that need one: it reads who the player is, and until they
//! have an account with the current terms and a name, it asks for those.

use ludo_api::{Acceptance, Account, CodeRequest, Fault, Features, Room, SignIn, Terms};

use super::features::FeaturesReader;
use super::http::{Request, RequestError};
use super::identity::Identity;
use super::online_save::{AwaitedCode, Guest, OnlineSave};
use super::operation::{Operation, Outcome};
use super::pending_request::PendingRequest;
use super::room_list::Me;
use super::server_address::ServerAddress;
use super::task::{Reply, Task};
use crate::context::Context;
use crate::view::{Notice, ServicePage, ServiceView, SignInView};
use crate::{Intent, Name, OnlineIntent, ServiceIntent};

/// Who the server takes the player for.
#[derive(Default)]
enum Caller {
    #[default]
    Unknown,
    Guest,
    Account(Account, Vec<Room>),
}

/// What the sign-in form shows.
#[derive(Default)]
struct Form {
    /// What a new account's name starts as.
    name: Option<Name>,
    sent_to: Option<String>,
    /// How many codes this screen has had sent.
    codes_sent: u32,
}

/// The part that the account, the search and the discounts have in common.
pub struct AccountGate {
    pub server: ServerAddress,
    pub guest: Option<Guest>,
    features: FeaturesReader,
    caller: Caller,
    account_request: PendingRequest,
    pub terms: Option<Terms>,
    terms_request: PendingRequest,
    form: Form,
    pub operation: Option<Operation>,
    /// Why the server said no to the last operation, and in how many seconds it may say yes.
    refusal: Option<(Fault, u64)>,
    /// Nobody is looking, so nothing is read.
    is_asleep: bool,
}

impl AccountGate {
    pub fn new(server: ServerAddress) -> Self {
        Self {
            features: FeaturesReader::new(server.clone()),
            server,
            guest: None,
            caller: Caller::Unknown,
            account_request: PendingRequest::default(),
            terms: None,
            terms_request: PendingRequest::default(),
            form: Form::default(),
            operation: None,
            refusal: None,
            is_asleep: false,
        }
    }

    pub fn features(&self) -> Option<&Features> {
        self.features.features.as_ref()
    }

    /// With its rooms.
    pub fn account(&self) -> Option<(&Account, &[Room])> {
        if let Caller::Account(account, rooms) = &self.caller {
            Some((account, rooms))
        } else {
            None
        }
    }

    /// Whether the screen behind it may read what it shows.
    pub fn is_open(&self) -> bool {
        let has_terms = self.account().is_some_and(|(account, _)| account.has_current_terms);
        self.may_read() && has_terms && !self.lacks_name()
    }

    /// Clears the device at once, signal or not.
    pub fn sign_out(&mut self, cx: &mut Context) {
        if let Some(guest) = self.guest.take_if(|guest| guest.is_account) {
            Identity(cx).sign_out(&guest.token);
            self.account_request = PendingRequest::default();
            cx.notices.push(Notice::SignedOut);
        }
    }

    pub fn get(&self, path: &str) -> Request {
        Request::get(&self.server, self.guest.as_ref().map(|guest| guest.token.as_str()), path)
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.guest = Identity(cx).current_guest(&self.server);
        self.form.name = Identity(cx).last_typed_name();
        // It is saved, as a phone may kill the app while the player reads their mail.
        let awaited = cx.saves.get::<OnlineSave>().awaited_code;
        let is_good =
            |code: &AwaitedCode| code.server == self.server && !code.has_expired(cx.device.now());
        self.form.sent_to = awaited.filter(is_good).map(|code| code.email);
        if self.guest.is_none() {
            self.caller = Caller::Guest;
        }
        self.features.receive(cx);
        if let Some(operation) = &mut self.operation {
            operation.advance(cx);
        } else if !self.is_asleep {
            self.features.advance(cx);
        }
        match self.caller {
            Caller::Unknown => self.read_account(0, cx),
            _ if !self.is_open() => self.read_terms(cx),
            _ => {}
        }
    }

    pub fn read_account(&mut self, rest_ms: u64, cx: &mut Context) {
        if self.may_read() && self.account_request.is_idle() {
            self.account_request.backoff.rest_at_least(rest_ms);
            self.account_request.send(self.get("/me"), cx);
        }
    }

    pub fn read_terms(&mut self, cx: &mut Context) {
        if self.may_read() && self.terms.is_none() && self.terms_request.is_idle() {
            self.terms_request.send(Request::get(&self.server, None, "/terms"), cx);
        }
    }

    /// Handles what is about signing in. Gives back what the screen behind it should handle.
    pub fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<ServiceIntent> {
        let intent = match intent {
            Intent::Online(OnlineIntent::Service(intent)) if self.operation.is_none() => intent,
            Intent::Online(sign @ (OnlineIntent::Sleep | OnlineIntent::Wake)) => {
                self.is_asleep = sign == OnlineIntent::Sleep;
                if !self.is_asleep {
                    self.features.wake();
                    (self.account_request, self.terms_request) = Default::default();
                    self.operation.iter_mut().for_each(Operation::wake);
                }
                return None;
            }
            _ => return None,
        };
        self.refusal = None;
        let version = self.terms.as_ref().map(|terms| terms.version.clone());
        match intent {
            ServiceIntent::SendCode { email, language } => {
                let task = Task::SendCode(CodeRequest {
                    email,
                    language: Some(language),
                    request_id: None,
                });
                // An account that exists has its name, and a new one is asked for it afterwards.
                let name = self.guest.is_none().then(Name::nobody);
                self.account_request = PendingRequest::default();
                self.operation = Some(Operation::new(self.server.clone(), None, name, task, cx));
            }
            ServiceIntent::ChangeAddress => {
                cx.saves.update(|online: &mut OnlineSave| online.awaited_code = None);
                self.form.codes_sent = 0;
            }
            ServiceIntent::SignIn(code) => {
                let email = self.form.sent_to.clone()?;
                self.start(
                    Task::SignIn(SignIn { email, code, terms: version?, request_id: None }),
                    cx,
                );
            }
            ServiceIntent::AcceptTerms => {
                self.start(Task::AcceptTerms(Acceptance { version: version? }), cx)
            }
            ServiceIntent::Rename(name) => self.start(Task::Rename(name), cx),
            other => return Some(other),
        }
        // The next person is signing in.
        cx.notices.remove(Notice::SignedOut);
        cx.notices.remove(Notice::AccountDeleted);
        None
    }

    pub fn start(&mut self, task: Task, cx: &mut Context) {
        // What is being read may be from before the change, so it is read again afterwards.
        self.account_request = PendingRequest::default();
        self.operation = Some(Operation::new(self.server.clone(), None, None, task, cx));
    }

    /// Gives the task and its reply when an operation has been done.
    pub fn receive(&mut self, cx: &mut Context) -> Option<(Task, Reply)> {
        match self.account_request.receive() {
            Some(Ok(me)) => self.take_me(me, cx),
            Some(Err(error)) => self.note_error(&error, cx),
            None => {}
        }
        if let Some(Ok(terms)) = self.terms_request.receive() {
            self.terms = Some(terms);
        }
        let outcome = self.operation.as_mut()?.receive(cx)?;
        let Operation { task, token, .. } = self.operation.take()?;
        match outcome {
            Outcome::Done(reply) => {
                return Some((task.clone(), self.take_reply(task, &token?, reply, cx)));
            }
            Outcome::Refused(failure) => {
                self.refusal = Some((failure.error, failure.retry_after.unwrap_or(0)));
                self.note_fault(failure.error);
            }
            Outcome::GaveUp => {}
        }
        None
    }

    /// A read has failed, perhaps because the player is no longer who they were.
    pub fn note_error(&mut self, error: &RequestError, cx: &mut Context) {
        if let (Some(Fault::Unauthorized), Some(guest)) = (error.fault(), &self.guest) {
            Identity(cx).forget_guest(&guest.token);
            self.account_request.succeed();
        }
        error.fault().into_iter().for_each(|fault| self.note_fault(fault));
    }

    /// The page that stands in the way. None once the player has an account with the current terms.
    pub fn page(&self, is_required: bool) -> Option<ServicePage> {
        let page = match (self.features(), &self.caller, self.terms.clone()) {
            _ if self.features.has_only_rooms => ServicePage::SwitchedOff,
            (Some(_), Caller::Account(account, _), _) if account.has_current_terms => {
                return self.lacks_name().then(|| ServicePage::ChooseName(self.form.name.clone()));
            }
            (Some(features), Caller::Guest, _) if !features.accounts => ServicePage::SwitchedOff,
            (Some(_), Caller::Account(..), Some(terms)) => ServicePage::NewTerms(terms),
            (Some(features), Caller::Guest, Some(terms)) => ServicePage::SignIn(SignInView {
                terms,
                mail: features.mail,
                sent_to: self.form.sent_to.clone(),
                codes_sent: self.form.codes_sent,
                is_required,
            }),
            _ => ServicePage::Opening,
        };
        Some(page)
    }

    /// `own` is the screen's own read, if it has one.
    pub fn view(&self, page: Option<ServicePage>, own: Option<&PendingRequest>) -> ServiceView {
        let requests = [&self.features.request, &self.account_request, &self.terms_request];
        let mut requests = requests.into_iter().chain(own.filter(|_| self.is_open()));
        ServiceView {
            page: page.unwrap_or(ServicePage::Opening),
            is_busy: self.operation.is_some(),
            problem: requests.find_map(PendingRequest::problem),
            refusal: self.refusal,
            can_sign_out: false,
        }
    }

    fn lacks_name(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| !guest.is_named_account())
    }

    fn may_read(&self) -> bool {
        !self.is_asleep && self.operation.is_none() && self.features().is_some()
    }

    fn take_me(&mut self, Me { player, account, rooms, .. }: Me, cx: &mut Context) {
        if let Some(guest) = &self.guest {
            Identity(cx).note_player(&guest.token, &player, account.is_some());
        }
        self.caller =
            account.map_or(Caller::Guest, |account| Caller::Account(account, rooms.items));
    }

    /// Gives back a reply that is not about who the player is.
    fn take_reply(&mut self, task: Task, token: &str, reply: Reply, cx: &mut Context) -> Reply {
        match (task, reply) {
            (Task::SendCode(CodeRequest { email, .. }), _) => {
                // One that is asked for after a restart is still a second one.
                self.form.codes_sent =
                    self.form.codes_sent.max(self.form.sent_to.is_some().into()) + 1;
                let email = email.split_whitespace().collect::<String>().to_lowercase();
                let awaited =
                    AwaitedCode { server: self.server.clone(), email, sent_at: cx.device.now() };
                cx.saves.update(|online: &mut OnlineSave| online.awaited_code = Some(awaited));
                return Reply::Nothing;
            }
            (_, Reply::SignedIn(signed_in)) => {
                self.form.codes_sent = 0;
                Identity(cx).sign_in(&self.server, token, signed_in);
            }
            (_, Reply::Player(player)) => {
                Identity(cx).note_name(token, player.name);
                // The operator may have fixed the name meanwhile. The page stays while that is read.
                self.read_account(0, cx);
                return Reply::Nothing;
            }
            (Task::DeleteAccount, _) => {
                Identity(cx).erase(token);
                cx.notices.push(Notice::AccountDeleted);
            }
            (Task::AcceptTerms(_), _) => {}
            (_, reply) => return reply,
        }
        self.caller = Caller::Unknown;
        Reply::Nothing
    }

    fn note_fault(&mut self, fault: Fault) {
        match fault {
            Fault::TermsNeeded => (self.caller, self.terms) = (Caller::Unknown, None),
            Fault::Unauthorized | Fault::AccountNeeded | Fault::MustWait | Fault::Banned => {
                self.caller = Caller::Unknown
            }
            Fault::SwitchedOff => self.features.features = None,
            _ => {}
        }
    }
}
