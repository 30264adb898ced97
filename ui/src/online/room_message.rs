//! The screen of a room that has no lobby or table to show.

use ludo_client::view::RoomMessage;
use ludo_client::{Intent, OnlineIntent, Place};
use yew::prelude::*;

use super::join_by_code::JoinByCode;
use crate::parts::{Glyph, Icon, Page, nothing};
use crate::{bridge, problem};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomMessage,
    pub place: Place,
}

/// A room that has nothing to show, yet or any more.
#[component]
pub fn RoomMessageScreen(Props { state, place }: &Props) -> Html {
    let (Place::Room(code) | Place::BigScreen(code) | Place::ChangeGame(code)) = *place else {
        return nothing();
    };
    let (glyph, text) = match state {
        RoomMessage::NoSuchRoom => return html! { <JoinByCode has_server=true missed={code} /> },
        RoomMessage::Opening => (Glyph::Globe, t!("room-message-opening")),
        RoomMessage::Failed(problem) => (Glyph::Warning, problem::retrying(*problem)),
        RoomMessage::HandOver => (Glyph::Phone, t!("room-message-hand-over")),
        RoomMessage::MembersOnly => (Glyph::Lock, t!("table-members-only")),
        RoomMessage::Closed => (Glyph::Lock, t!("room-message-closed")),
    };
    let answer = |is_yes| bridge::sends(Intent::Online(OnlineIntent::AnswerHandOver(is_yes)));
    let footer = (*state == RoomMessage::HandOver).then(|| html! {
        <>
            <button class="button primary" onclick={answer(true)}>{ t!("hand-over-yes") }</button>
            <button class="button" onclick={answer(false)}>{ t!("hand-over-no") }</button>
        </>
    });
    html! {
        <Page title={t!("room")} {footer}>
            <div class={classes!("empty", (*state == RoomMessage::Opening).then_some("arriving"))} role="status"><Icon {glyph} /><p>{ text }</p></div>
        </Page>
    }
}
