//! The screen of a room that has no lobby or table to show.

use ludo_client::view::RoomMessage;
use ludo_client::{Intent, OnlineIntent, Place};
use yew::prelude::*;

use crate::parts::{Glyph, Icon, Page};
use crate::{bridge, navigation, problem};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomMessage,
}

/// A room that has nothing to show, yet or any more.
#[component]
pub fn RoomMessageScreen(Props { state }: &Props) -> Html {
    let (glyph, text) = match state {
        RoomMessage::Opening => (Glyph::Globe, t!("room-message-opening")),
        RoomMessage::Failed(problem) => (Glyph::Warning, problem::retrying(*problem)),
        RoomMessage::NoSuchRoom => (Glyph::Hash, t!("room-message-no-room")),
        RoomMessage::HandOver => (Glyph::Phone, t!("room-message-hand-over")),
        RoomMessage::Closed => (Glyph::Lock, t!("room-message-closed")),
    };
    let answer = |is_yes| bridge::sends(Intent::Online(OnlineIntent::AnswerHandOver(is_yes)));
    let footer = match state {
        RoomMessage::NoSuchRoom => Some(
            html! { <button class="button primary" onclick={navigation::goes(Place::JoinByCode)}>{ t!("room-message-retry") }</button> },
        ),
        RoomMessage::HandOver => Some(html! {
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
