//! What Home needs to list a room with no signal.

use ludo_api::{Code, Name, Room, Status};
use ludo_core::engine::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::Players;
use crate::view::{self, OnlineGame, Pieces};

/// Saved with the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HomeLine {
    code: Code,
    status: Status,
    rules: Rules,
    players: Players,
    pieces: Pieces,
    you: Seat,
    turn: Option<Seat>,
    has_rematch: bool,
    #[serde(default)]
    is_away: bool,
    #[serde(default)]
    others_away: Vec<Seat>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_nearby: bool,
    /// The id of its standing table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<Code>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table_name: Option<Name>,
}

impl HomeLine {
    /// None where the player has no seat.
    pub fn of(room: &Room, has_rematch: bool) -> Option<Self> {
        let game = room.game.as_ref();
        let you =
            game.and_then(|game| game.turn).filter(|&turn| room.is_yours(turn)).or(room.you)?;
        let is_away = |seat: Seat| {
            room.status == Status::Playing
                && room.seats[seat].as_ref().is_some_and(|occupant| occupant.away)
        };
        Some(Self {
            code: room.code,
            status: room.status,
            rules: room.rules,
            players: view::players_at_rest(room),
            pieces: BySeat::from_fn(room.seats.arms(), |seat| {
                game.and_then(|game| game.pieces[seat].clone()).unwrap_or_default()
            }),
            you,
            has_rematch,
            is_nearby: room.is_nearby,
            table: room.table.as_ref().map(|table| table.id),
            table_name: room.table.as_ref().and_then(|table| table.name.clone()),
            is_away: is_away(you),
            others_away: room
                .seats
                .present()
                .map(|(seat, _)| seat)
                .filter(|&seat| !room.is_yours(seat) && is_away(seat))
                .collect(),
            turn: game.and_then(|game| game.turn).filter(|_| room.status == Status::Playing),
        })
    }

    pub fn into_view(self) -> OnlineGame {
        OnlineGame {
            code: self.code,
            status: self.status,
            rules: self.rules,
            players: self.players,
            pieces: self.pieces,
            you: self.you,
            turn: self.turn,
            has_rematch: self.has_rematch,
            is_away: self.is_away,
            others_away: self.others_away,
            is_nearby: self.is_nearby,
            table: self.table,
            table_name: self.table_name,
        }
    }
}
