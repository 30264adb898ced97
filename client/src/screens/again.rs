//! Playing a past game again, from its result or from Scores.

use ludo_api::{NewRoom, RoomMode};

use super::new_room;
use super::state::{Navigation, to_game};
use crate::Place;
use crate::context::Context;
use crate::offline::{challenges, dealing};
use crate::online::room_save;
use crate::saves::games::PastGame;

pub fn play_again(past: &PastGame, cx: &mut Context) -> Option<Navigation> {
    let players = &past.info.players;
    if let Some(rival) = players.present().find_map(|(_, player)| player.rival)
        && let Some(person) = challenges::challenger(players, &cx.people)
        && let Some(started) = challenges::play_rival(rival, &person, cx)
    {
        return to_game(started, cx);
    }
    // A standing table has the friends and their score already.
    if let Some((_, code)) = past.info.room
        && let Some(table) = room_save::load(code, cx).and_then(|save| save.table)
        && let mut cards = room_save::all(cx).into_iter().filter_map(|(_, save)| save.table_card)
        && let Some(card) = cards.find(|card| card.id == table)
    {
        return Some(Navigation::To(Place::Room(card.room)));
    }
    // Friends elsewhere have to be invited, so the form for a room gets the same game.
    let is_elsewhere = |player: &crate::Player| player.level.is_none() && player.person.is_none();
    if past.info.dealt.is_some() && players.present().any(|(_, player)| is_elsewhere(player)) {
        let (rules, seats) = (Some(past.record.rules), Some(players.present().count()));
        new_room::remember(&NewRoom { rules, seats, ..NewRoom::new(RoomMode::Private) }, cx);
        return Some(Navigation::To(Place::NewRoom(RoomMode::Private)));
    }
    to_game(dealing::start_rematch(past, cx), cx)
}
