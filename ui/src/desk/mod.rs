//! The screens about a server: the account, the search, the league and the discounts.

mod account;
mod benefits;
mod discounts;
mod earnings;
mod league;
mod rename;
mod search;
mod sign_in;
mod terms;

pub use earnings::earned;
use ludo_api::Fault;
use ludo_client::view::{DeskPage, DeskView, ServerSetting};
use ludo_client::{DeskIntent, Intent, OnlineIntent, Place};
use yew::prelude::*;

use crate::online::ServerField;
use crate::parts::{Glyph, Icon, Page};
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: Place,
    pub view: DeskView,
}

/// What every page here is told of the requests under way.
#[derive(Clone, PartialEq)]
pub struct Progress {
    pub is_busy: bool,
    pub is_reconnecting: bool,
    pub problem: Option<String>,
}

#[derive(PartialEq, Properties)]
pub struct PageProps<T: PartialEq> {
    pub view: T,
    pub progress: Progress,
}

#[component]
pub fn DeskScreen(Props { place, view }: &Props) -> Html {
    let DeskView { page, is_busy, is_reconnecting, refusal } = view.clone();
    let progress = Progress { is_busy, is_reconnecting, problem: refusal.map(problem) };
    let title = match *place {
        Place::SEARCH => t!("public-table"),
        Place::League => t!("league"),
        Place::Discounts => t!("discounts"),
        _ => t!("account"),
    };
    match page {
        DeskPage::NoServer => {
            let setting = ServerSetting { chosen: None, usual: None };
            html! { <Page {title}><p>{ t!("no-server") }</p><ServerField {setting} /></Page> }
        }
        DeskPage::Opening => html! { <Page {title}>{ progress.waiting() }</Page> },
        DeskPage::SwitchedOff => {
            html! { <Page {title}>{ empty(Glyph::Lock, t!("refusal-switched-off")) }</Page> }
        }
        DeskPage::SignIn(view) => html! { <sign_in::SignIn {view} {progress} /> },
        DeskPage::NewTerms(view) => html! { <terms::NewTerms {view} {progress} /> },
        DeskPage::Account(view) => html! { <account::AccountScreen {view} {progress} /> },
        DeskPage::Search(view) => html! { <search::SearchScreen {view} {progress} /> },
        DeskPage::League(view) => html! { <league::LeagueScreen {view} {progress} /> },
        DeskPage::Discounts(view) => html! { <discounts::DiscountsScreen {view} {progress} /> },
    }
}

impl Progress {
    fn waiting(&self) -> Html {
        match self.is_reconnecting {
            true => empty(Glyph::Warning, t!("doorway-unreachable")),
            false => empty(Glyph::Globe, t!("please-wait")),
        }
    }

    fn alert(&self) -> Html {
        let reconnecting = self.is_reconnecting.then(|| t!("reconnecting"));
        let alert = |text| html! { <p class="verdict mismatch error" role="alert">{ text }</p> };
        self.problem.clone().or(reconnecting).map(alert).unwrap_or_default()
    }

    /// The words on a button that has been pressed.
    fn label(&self, usual: String) -> String {
        if self.is_busy { t!("please-wait") } else { usual }
    }
}

fn empty(glyph: Glyph, text: String) -> Html {
    html! { <div class="empty" role="status"><Icon {glyph} /><p>{ text }</p></div> }
}

fn ask(intent: DeskIntent) {
    bridge::online(OnlineIntent::AtDesk(intent));
}

fn asks<E>(intent: DeskIntent) -> Callback<E> {
    bridge::sends(Intent::Online(OnlineIntent::AtDesk(intent)))
}

/// For a sheet's button.
fn closes_and_asks(intent: DeskIntent) -> Callback<()> {
    Callback::from(move |()| {
        navigation::close_sheet();
        ask(intent.clone());
    })
}

fn wait(seconds: u64) -> String {
    match seconds {
        ..60 => t!("wait-seconds", count = seconds.max(1)),
        60..7200 => t!("wait-minutes", count = seconds.div_ceil(60)),
        _ => t!("wait-hours", count = seconds.div_ceil(3600)),
    }
}

fn problem((fault, seconds): (Fault, u64)) -> String {
    match fault {
        Fault::BadEmail => t!("refusal-bad-email"),
        Fault::WrongCode => t!("refusal-wrong-code"),
        Fault::TooManyCodes => t!("refusal-too-many-codes", wait = wait(seconds)),
        Fault::MailDown => t!("refusal-mail-down"),
        Fault::TermsNeeded => t!("refusal-new-terms"),
        Fault::Unauthorized | Fault::AccountNeeded => t!("refusal-signed-out"),
        Fault::Banned => t!("refusal-banned"),
        Fault::MustWait => t!("search-wait", wait = wait(seconds)),
        Fault::SwitchedOff => t!("refusal-switched-off"),
        Fault::NoSuchOffer | Fault::SoldOut => t!("refusal-offer-gone"),
        Fault::TooFewCredits => t!("refusal-too-few-credits"),
        _ => t!("trouble-refused"),
    }
}
