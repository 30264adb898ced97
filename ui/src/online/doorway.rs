use ludo_client::view::Doorway;
use ludo_client::{Intent, OnlineIntent, Place};
use yew::prelude::*;

use crate::parts::{Glyph, Icon, Page};
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Doorway,
}

/// A room that has nothing to show, yet or any more.
#[component]
pub fn DoorwayScreen(Props { state }: &Props) -> Html {
    let (glyph, text) = match state {
        Doorway::Opening => (Glyph::Globe, t!("doorway-opening")),
        Doorway::Unreachable => (Glyph::Warning, t!("doorway-unreachable")),
        Doorway::NoSuchRoom => (Glyph::Hash, t!("doorway-no-room")),
        Doorway::HandOver => (Glyph::Phone, t!("doorway-hand-over")),
        Doorway::Closed => (Glyph::Lock, t!("doorway-closed")),
    };
    let answer = |is_yes| bridge::sends(Intent::Online(OnlineIntent::AnswerHandOver(is_yes)));
    let footer = match state {
        Doorway::NoSuchRoom => Some(
            html! { <button class="button primary" onclick={navigation::goes(Place::JoinByCode)}>{ t!("doorway-retry") }</button> },
        ),
        Doorway::HandOver => Some(html! {
            <>
                <button class="button primary" onclick={answer(true)}>{ t!("hand-over-yes") }</button>
                <button class="button" onclick={answer(false)}>{ t!("hand-over-no") }</button>
            </>
        }),
        _ => None,
    };
    html! {
        <Page title={t!("room")} {footer}>
            <div class="empty" role="status"><Icon {glyph} /><p>{ text }</p></div>
        </Page>
    }
}
