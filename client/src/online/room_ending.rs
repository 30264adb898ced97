//! What follows the end of a room's game: its record is checked, and it becomes a past game.

use ludo_api::{Earnings, Room};
use ludo_core::engine::{End, Record};
use ludo_core::table::STAND_IN;

use super::identity::Identity;
use super::own_seats;
use super::room_save::{self, RoomSave};
use crate::GameId;
use crate::context::Context;
use crate::saves::game_info::{DealtOnline, GameInfo, Owner, SeatChange};
use crate::saves::games::PastGame;
use crate::view;

/// How far a connection has come with an ended game.
#[derive(Default)]
pub struct Ending {
    pub records_asked: u32,
    pub earnings: Option<Earnings>,
    /// Whether the server may yet have more to say of them.
    pub awaits_earnings: bool,
}

/// Holds the server's record, if it gave one, against the save's evidence, and keeps the game.
/// `seen` is the game as this device followed it. Gives the save as it is afterwards.
pub fn keep_game(
    room: &Room,
    save: RoomSave,
    seen: Record,
    record: Option<Record>,
    cx: &mut Context,
) -> RoomSave {
    let mut evidence = save.evidence.clone();
    let Some(finding) = evidence.as_mut().and_then(|evidence| evidence.judge(record.as_ref()))
    else {
        // Another tab has just done it.
        return save;
    };
    // On a device that several share, no one result is "yours".
    let seat = room
        .you
        .filter(|_| room.seats.present().filter(|&(seat, _)| room.is_yours(seat)).count() == 1);
    let guest = Identity(cx).guest_with(save.token.as_deref());
    let account =
        guest.as_ref().filter(|guest| guest.is_account).and_then(|own| own.player.clone());
    let player = guest.and_then(|guest| guest.merged_into.or(guest.player));
    let mut info = GameInfo {
        owner: player.zip(room.you).map(|(player, seat)| Owner { player, seat, person: None }),
        room: Some((save.server.clone(), room.code)),
        dealt: Some(DealtOnline {
            finding,
            was_watched: save.token.is_none() || save.sits_out,
            seat,
        }),
        ..game_info(room, cx.device.now())
    };
    own_seats::give_people(room, account, &mut info.players, cx);
    // A record that does not even replay cannot be kept, so the game is kept as it was seen.
    let past = record.and_then(|record| PastGame::new(record, info.clone()));
    let Some(past) = past.or_else(|| as_seen(room, seen, info)) else { return save };

    let id = GameId::of(save.commitment().unwrap_or(room.commitment));
    cx.past_games.save(id, past, &mut cx.saves);
    room_save::update(room.code, &save.server, cx, |save| {
        (save.past, save.evidence, save.is_result_unseen) = (Some(id), evidence, true);
        save.update_home_line(room);
    })
}

/// The ended game as this device followed it, without the server's secret.
pub fn as_seen(room: &Room, mut seen: Record, info: GameInfo) -> Option<PastGame> {
    seen.places = room.game.as_ref().and_then(|game| game.places);
    seen.end = Some(if seen.places.is_some() { End::Finished } else { End::Abandoned });
    PastGame::new(seen, info)
}

pub fn game_info(room: &Room, now: u64) -> GameInfo {
    let (players, handovers) = (view::players_at_rest(room), stand_ins(room));
    let ended_at = room.ended_at.unwrap_or(now);
    GameInfo {
        players,
        handovers,
        started_at: ended_at,
        updated_at: ended_at,
        ..GameInfo::default()
    }
}

/// When a computer took over from each person who was away, and when they came back.
fn stand_ins(room: &Room) -> Vec<SeatChange> {
    let mut handovers = Vec::new();
    for (seat, occupant) in room.people() {
        for &[from, until] in &occupant.played_for {
            handovers.push(SeatChange { at: from, seat, level: Some(STAND_IN) });
            handovers.push(SeatChange { at: until, seat, level: None });
        }
    }
    handovers
}
