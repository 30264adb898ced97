//! The screens about a server: the account, the search, the league and the discounts.

mod account;
mod benefits;
mod choose_name;
mod discounts;
mod earnings;
mod intents;
mod league;
mod progress;
mod rename;
mod search;
mod sign_in;
mod terms;

pub use earnings::earned;
use ludo_api::Fault;
use ludo_client::view::{ServerSetting, ServicePage, ServiceView};
use ludo_client::{Place, ServiceIntent};
use yew::prelude::*;

use self::progress::{Progress, empty};
use crate::online::ServerField;
use crate::parts::{Glyph, Page, RowButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: Place,
    pub view: ServiceView,
}

#[component]
pub fn ServiceScreen(Props { place, view }: &Props) -> Html {
    let ServiceView { page, is_busy, problem, refusal, can_sign_out } = view.clone();
    let refusal = refusal.map(|refusal| match (&page, refusal.0) {
        (ServicePage::Search(_), Fault::NameRefused) => {
            [progress::refusal(refusal), t!("refusal-name-where")].join(" ")
        }
        _ => progress::refusal(refusal),
    });
    let progress = Progress { is_busy, problem, refusal };
    let title = match *place {
        Place::SEARCH => t!("public-table"),
        Place::League => t!("league"),
        Place::Discounts => t!("discounts"),
        _ => t!("account"),
    };
    let sign_out = can_sign_out.then(|| html! {
        <div class="card rows"><RowButton glyph={Glyph::Leave} label={t!("sign-out")} onclick={intents::asks(ServiceIntent::SignOut)} /></div>
    });
    match page {
        ServicePage::NoServer => {
            let setting = ServerSetting { chosen: None, usual: None };
            html! { <Page {title}><p>{ t!("no-server") }</p><ServerField {setting} /></Page> }
        }
        ServicePage::Opening => {
            html! { <Page {title}>{ progress.waiting() }{ sign_out.filter(|_| problem.is_some()) }</Page> }
        }
        ServicePage::ChooseName(suggestion) => {
            html! { <choose_name::ChooseName {suggestion} {progress}>{ sign_out }</choose_name::ChooseName> }
        }
        ServicePage::SwitchedOff => {
            html! { <Page {title}>{ empty(Glyph::Lock, t!("refusal-switched-off")) }</Page> }
        }
        ServicePage::SignIn(view) => html! { <sign_in::SignIn {view} {progress} /> },
        ServicePage::NewTerms(view) => html! { <terms::NewTerms {view} {progress} /> },
        ServicePage::Account(view) => html! { <account::AccountScreen {view} {progress} /> },
        ServicePage::Search(view) => html! { <search::SearchScreen {view} {progress} /> },
        ServicePage::League(view) => html! { <league::LeagueScreen {view} {progress} /> },
        ServicePage::Discounts(view) => html! { <discounts::DiscountsScreen {view} {progress} /> },
    }
}
