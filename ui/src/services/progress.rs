//! What each service's page shows of the requests that are under way.

use ludo_api::Fault;
use ludo_client::Problem;
use yew::prelude::*;

use crate::parts::{Glyph, Icon};
use crate::problem;

/// What every page here is told of the requests under way.
#[derive(Clone, PartialEq)]
pub struct Progress {
    pub is_busy: bool,
    pub problem: Option<Problem>,
    pub refusal: Option<String>,
}

#[derive(PartialEq, Properties)]
pub struct PageProps<T: PartialEq> {
    pub view: T,
    pub progress: Progress,
}

impl Progress {
    pub fn waiting(&self) -> Html {
        match self.problem {
            Some(problem) => empty(Glyph::Warning, problem::retrying(problem)),
            None => empty(Glyph::Globe, t!("please-wait")),
        }
    }

    pub fn alert(&self) -> Html {
        let reconnecting = self.problem.map(|problem| match problem {
            Problem::Unreachable(_) => t!("reconnecting"),
            _ => problem::retrying(problem),
        });
        let alert = |text| html! { <p class="verdict mismatch error" role="alert">{ text }</p> };
        self.refusal.clone().or(reconnecting).map(alert).unwrap_or_default()
    }

    /// The words on a button that has been pressed.
    pub fn label(&self, usual: String) -> String {
        if self.is_busy { t!("please-wait") } else { usual }
    }
}

pub fn empty(glyph: Glyph, text: String) -> Html {
    html! { <div class="empty" role="status"><Icon {glyph} /><p>{ text }</p></div> }
}

pub fn wait(seconds: u64) -> String {
    match seconds {
        ..60 => t!("wait-seconds", count = seconds.max(1)),
        60..7200 => t!("wait-minutes", count = seconds.div_ceil(60)),
        _ => t!("wait-hours", count = seconds.div_ceil(3600)),
    }
}

pub fn refusal((fault, seconds): (Fault, u64)) -> String {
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
        Fault::NameRefused => t!("refusal-name"),
        Fault::TooFewCredits => t!("refusal-too-few-credits"),
        _ => t!("trouble-refused"),
    }
}
