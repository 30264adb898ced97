//! The ways to play with people elsewhere.

use ludo_api::RoomMode;
use ludo_client::{Offered, Place};
use yew::prelude::*;

use crate::bridge;
use crate::navigation::goes;
use crate::parts::{Glyph, Icon, Page, RowButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub offered: Option<Offered>,
}

#[component]
pub fn Friends(Props { offered }: &Props) -> Html {
    let offered = offered.unwrap_or_default();
    let way = |colour: &'static str, glyph, title: String, about: String, place| {
        html! {
            <button class={classes!("button", "way", colour)} onclick={goes(place)}>
                <Icon {glyph} />
                <span><b>{ title }</b><small>{ about }</small></span>
            </button>
        }
    };
    let row = |is_offered: bool, glyph, label: String, place| {
        is_offered.then(|| html! { <RowButton {glyph} {label} onclick={goes(place)} /> })
    };
    html! {
        <Page title={t!("door-friends")}>
            { way("green", Glyph::Globe, t!("friends-online"), t!("friends-online-about"), Place::NewRoom(RoomMode::Private)) }
            if bridge::is_app() {
                { way("purple", Glyph::Wifi, t!("nearby"), t!("nearby-about"), Place::NewNearby) }
            }
            <div class="card rows">
                { row(true, Glyph::Hash, t!("join-by-code"), Place::JoinByCode) }
                { row(true, Glyph::Computer, t!("online-practice"), Place::NewRoom(RoomMode::Practice)) }
            </div>
            // They come last, since the server may be heard only after the screen has been drawn.
            if offered.public_tables || offered.league || offered.credits {
                <h2>{ t!("services") }</h2>
                <div class="card rows services">
                    { row(offered.public_tables, Glyph::Search, t!("public-table"), Place::SEARCH) }
                    { row(offered.league, Glyph::Podium, t!("league"), Place::League) }
                    { row(offered.credits, Glyph::Ticket, t!("discounts"), Place::Discounts) }
                    { row(true, Glyph::Person, t!("account"), Place::Account) }
                </div>
            }
        </Page>
    }
}
