//! What follows the end of a room's game: its record is checked, and it becomes a past game.

use ludo_api::{Earnings, Kind, Room};
use ludo_core::{End, Record};
use ludo_table::STAND_IN;

use super::room_save::{self, RoomSave};
use crate::GameId;
use crate::context::Context;
use crate::saves::game_info::{DealtOnline, GameInfo, SeatChange};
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
    mut seen: Record,
    record: Option<Record>,
    cx: &mut Context,
) -> RoomSave {
    let mut evidence = save.evidence.clone();
    let Some(finding) = evidence.as_mut().and_then(|evidence| evidence.judge(record.as_ref()))
    else {
        // Another tab has just done it.
        return save;
    };
    let now = cx.host.now();
    let info = GameInfo {
        players: view::players_at_rest(room),
        handovers: stand_ins(room),
        room: Some((save.server.clone(), room.code)),
        started_at: now,
        updated_at: now,
        dealt: Some(DealtOnline { finding, was_watched: save.token.is_none(), seat: room.you }),
        ..GameInfo::default()
    };
    // A record that does not even replay cannot be kept, so the game is kept as it was seen.
    seen.places = room.game.as_ref().and_then(|game| game.places);
    seen.end = Some(if seen.places.is_some() { End::Finished } else { End::Abandoned });
    let mut candidates = record.into_iter().chain([seen]);
    let Some(past) = candidates.find_map(|record| PastGame::new(record, info.clone())) else {
        return save;
    };

    let id = GameId::of(save.commitment().unwrap_or(room.commitment));
    cx.past_games.save(id, past, &mut cx.saves);
    room_save::update(room.code, &save.server, cx, |save| {
        (save.past, save.evidence) = (Some(id), evidence);
        save.update_home_line(room);
    })
}

/// When a computer took over from each person who was away, and when they came back.
fn stand_ins(room: &Room) -> Vec<SeatChange> {
    let mut handovers = Vec::new();
    for (seat, occupant) in
        room.seats.present().filter(|(_, occupant)| occupant.kind == Kind::Human)
    {
        for &[from, until] in &occupant.played_for {
            handovers.push(SeatChange { at: from, seat, level: Some(STAND_IN) });
            handovers.push(SeatChange { at: until, seat, level: None });
        }
    }
    handovers
}
