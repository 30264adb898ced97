//! The search for a public table.

use ludo_client::presentation::Colour;
use ludo_client::view::SearchView;
use ludo_client::{Place, ServiceIntent};
use yew::prelude::*;

use super::benefits;
use super::intents::asks;
use super::progress::{PageProps, wait};
use crate::navigation::goes;
use crate::parts::{Page, Token};

#[component]
pub fn SearchScreen(PageProps { view, progress }: &PageProps<SearchView>) -> Html {
    let (search, account) = (view.search, &view.account);
    let seat = |(index, colour): (u32, Colour)| {
        let is_taken = !search.is_searching || index < search.waiting;
        html! { <span class={(!is_taken).then_some("free")}><Token {colour} /></span> }
    };
    let obstacle = match account.wait_seconds {
        _ if account.is_banned => Some(t!("refusal-banned")),
        0 => None,
        seconds => Some(t!("search-wait", wait = wait(seconds))),
    };
    let footer = html! {
        <>
            if obstacle.is_none() {
                { progress.alert() }
            }
            if search.is_searching {
                <button class="button" onclick={asks(ServiceIntent::CancelSearch)}>{ t!("search-cancel") }</button>
            } else if let Some(obstacle) = obstacle {
                <p class="verdict partly" role="status">{ obstacle }</p>
            } else {
                <button class="button primary" onclick={asks(ServiceIntent::Search)}>
                    { progress.label(t!("search")) }
                </button>
            }
        </>
    };
    html! {
        <Page title={t!("public-table")} {footer}>
            <div class="search" role="status">
                <div class="search-seats">{ for (0..).zip([Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue]).map(seat) }</div>
                if search.is_searching {
                    <h2>{ t!("searching") }</h2>
                    <p>{ t!("search-waiting", count = search.waiting) }</p>
                } else {
                    <h2>{ t!("search-title") }</h2>
                    <p>{ if view.was_dropped { t!("search-dropped") } else { t!("search-others", count = search.waiting) } }</p>
                }
            </div>
            if view.offers_practice {
                <div class="card stack">
                    <p>{ t!("search-long") }</p>
                    <button class="button primary" onclick={goes(Place::NewRoom(ludo_api::RoomMode::Practice))}>{ t!("online-practice") }</button>
                </div>
            }
            <ul class="card help-points">
                <li>{ t!("search-rules") }</li>
                <li>{ t!("search-people") }</li>
                <li>{ t!("search-stay") }</li>
            </ul>
            if !search.is_searching {
                { benefits::schedule(&view.features) }
            }
        </Page>
    }
}
