//! The table's menu.

use ludo_client::presentation::{Cast, words};
use ludo_client::view::TableView;
use ludo_client::{Intent, OnlineIntent, Place};
use yew::prelude::*;

use super::props::SheetProps;
use crate::navigation::{Sheet, goes, opens};
use crate::online::TurnAlerts;
use crate::parts::{FlatToggle, Glyph, PlaySettings, RowButton, SenseSettings, SheetFrame};
use crate::{bridge, platform};

#[component]
pub fn Menu(SheetProps { view, settings }: &SheetProps) -> Html {
    let (is_local, is_seated) =
        (view.online.is_none(), view.online.as_ref().is_some_and(|online| online.you.is_some()));
    let is_free = is_local && view.challenge.is_none();
    let row = |is_offered: bool, glyph, label: String, sheet| {
        is_offered.then(|| html! { <RowButton {glyph} {label} onclick={opens(sheet)} /> })
    };
    html! {
        <SheetFrame title={words::named_rules(view.rules, view.rules_name.as_ref())}>
            { for view.online.iter().map(|online| html! { <TurnAlerts link={online.link.clone()} /> }) }
            <div class="card rows">
                { row(is_free, Glyph::People, t!("who-plays"), Sheet::Players) }
                { row(view.online.as_ref().is_some_and(|online| online.strangers.is_some()), Glyph::Flag, t!("strangers"), Sheet::Strangers) }
                { row(is_seated, Glyph::List, t!("log"), Sheet::Log) }
                <RowButton glyph={Glyph::Book} label={t!("help")} onclick={goes(Place::Help(Some(view.id)))} />
                { row(true, Glyph::Eye, t!("position"), Sheet::Position) }
                { row(is_free, Glyph::Sliders, t!("new-rules"), Sheet::NewRules) }
                { row(view.can_draw, Glyph::Equal, if is_local { t!("draw") } else { t!("draw-offer") }, Sheet::Draw) }
                { row(is_free, Glyph::Fast, t!("let-finish"), Sheet::LetComputersFinish) }
                { row(is_local, Glyph::Flag, t!("give-up"), Sheet::GiveUp) }
                { row(!is_local, Glyph::Share, invite_title(view), Sheet::Invite) }
                if let Some(online) = &view.online {
                    <RowButton glyph={Glyph::Screen} label={t!("big-screen")} onclick={goes(Place::BigScreen(online.link.code))} />
                }
                { row(is_seated && view.online.as_ref().is_some_and(|online| online.link.can_hand_over()), Glyph::Phone, t!("hand-over"), Sheet::HandOver) }
                if !is_local && platform::browser::can_open_app() {
                    <RowButton glyph={Glyph::Die} label={t!("open-in-app")} onclick={bridge::sends(Intent::Online(OnlineIntent::OpenInApp))} />
                }
                { row(is_seated, Glyph::Leave, t!("leave"), Sheet::Leave) }
            </div>
            <PlaySettings settings={*settings} />
            if is_local && Cast::at(view).here.iter().count() > 1 {
                <FlatToggle settings={*settings} />
            }
            <SenseSettings settings={*settings} />
        </SheetFrame>
    }
}

/// A nearby game's code is also the way back for someone who has lost it.
pub fn invite_title(view: &TableView) -> String {
    let is_nearby = view.online.as_ref().is_some_and(|online| online.link.nearby.is_some());
    if is_nearby { t!("show-qr") } else { t!("invite-watchers") }
}
