//! The ways into an online room, and its lobby. Its game is played at the usual table.

mod big_lobby;
mod claim;
mod companion;
mod hand_over;
mod hosting_bar;
mod invite;
mod join_by_code;
mod lobby;
mod lobby_seats;
mod new_room;
mod other_ways;
mod own_name;
mod qr;
mod room_message;
mod server_field;
mod turn_alerts;

pub use big_lobby::BigLobby;
pub use claim::{ClaimSheet, may_claim};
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
pub use qr::Qr;
pub use room_message::RoomMessageScreen;
pub use server_field::ServerField;
pub use turn_alerts::{TurnAlerts, use_turn_alerts};
use yew::prelude::*;

use crate::parts::Segmented;
use crate::{bridge, navigation};

/// A callback for a sheet's button, which closes the sheet and does this in the room.
pub fn closes_and<E>(action: RoomAction) -> Callback<E> {
    Callback::from(move |_| {
        navigation::close_sheet();
        bridge::online(OnlineIntent::Do { version: None, action });
    })
}

fn level_picker(chosen: Level, onchange: Callback<Level>) -> Html {
    let options =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| (level, words::level(Some(level))));
    html! { <Segmented<Level> label={t!("room-level")} options={options.to_vec()} {chosen} {onchange} /> }
}
