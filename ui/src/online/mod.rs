//! The ways into an online room, and its lobby. Its game is played at the usual table.

mod big_lobby;
mod change_game;
mod claim;
mod companion;
#[cfg(not(target_arch = "wasm32"))]
mod early_invitation;
mod hand_over;
mod hosting_bar;
mod invite;
mod join_by_code;
mod lobby;
mod lobby_board;
mod lobby_parts;
mod lobby_sheets;
mod members;
mod new_room;
mod next_game;
mod nudge;
mod other_ways;
mod own_name;
mod qr;
mod reactions;
mod room_form;
mod room_message;
mod server_field;
mod strangers;
mod table_card;
mod turn_alerts;

pub use big_lobby::BigLobby;
pub use change_game::ChangeGame;
pub use claim::{ClaimSheet, claim_status, may_claim};
#[cfg(not(target_arch = "wasm32"))]
pub use early_invitation::EarlyInvitation;
pub use hand_over::{HandOver, HandOverLink};
pub use hosting_bar::HostingBar;
pub use invite::Invite;
pub use join_by_code::JoinByCode;
pub use lobby::Lobby;
use ludo_api::RoomAction;
use ludo_client::OnlineIntent;
use ludo_client::presentation::words;
use ludo_core::engine::Level;
pub use new_room::NewRoomScreen;
pub use next_game::NextGame;
pub use nudge::{NudgeSheet, nudges};
pub use qr::Qr;
pub use reactions::{Bubble, ReactSheet, ReactionBar};
pub use room_message::RoomMessageScreen;
pub use server_field::ServerField;
pub use strangers::{StrangersSheet, contact};
pub use table_card::table_card;
pub use turn_alerts::{SubscriptionKeeper, TurnAlerts, room_with_pushes, use_turn_alerts};
use yew::prelude::*;

use crate::parts::Segmented;
use crate::{bridge, navigation};

/// A callback for a sheet's button, which closes the sheet and does this in the room.
pub fn closes_and<E>(action: RoomAction) -> Callback<E> {
    Callback::from(move |_| {
        navigation::close_sheet();
        bridge::online(OnlineIntent::Do { version: None, action: action.clone() });
    })
}

fn level_picker(chosen: Level, onchange: Callback<Level>) -> Html {
    let options =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| (level, words::level(Some(level))));
    html! { <Segmented<Level> label={t!("room-level")} options={options.to_vec()} {chosen} {onchange} /> }
}
