//! The form in which a lobby's host changes the game, the seats and the clock.

use ludo_api::{NewRoom, RoomAction};
use ludo_client::OnlineIntent;
use ludo_client::view::LobbyView;
use yew::prelude::*;

use super::room_form::{RoomForm, game_of};
use crate::parts::Page;
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
}

#[component]
pub fn ChangeGame(Props { view }: &Props) -> Html {
    let now = &view.room;
    let room = use_state(|| NewRoom {
        rules: Some(now.rules),
        seats: Some(now.offered.len()),
        turn_seconds: now.turn_seconds,
        autoplay: now.turn_seconds.is_none().then_some(now.autoplay),
        ..NewRoom::new(now.mode)
    });
    let ((rules, seats), turn_seconds) = (game_of(&room), room.turn_seconds);
    let autoplay = turn_seconds.is_none() && room.autoplay.unwrap_or(true);
    let is_new = (rules, seats, turn_seconds, autoplay)
        != (now.rules, now.offered.len(), now.turn_seconds, now.autoplay);
    let onclick = move |_| {
        navigation::back();
        if is_new {
            let action = RoomAction::Change { rules, seats, turn_seconds, autoplay };
            bridge::online(OnlineIntent::Do { version: None, action });
        }
    };
    let footer = match view.members().iter().filter(|member| member.is_here).count() > seats {
        true => html! { <p class="lobby-note" role="status">{ t!("trouble-too-few-seats") }</p> },
        false => html! { <button class="button primary" {onclick}>{ t!("save") }</button> },
    };
    html! {
        <Page title={t!("table-change-title")} {footer}>
            <RoomForm {room} rule_sets={view.rule_sets.clone()} has_clock=true />
        </Page>
    }
}
