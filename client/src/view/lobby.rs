//! A room before its game, and a standing table's card on Home.

use ludo_api::{Code, Face, Kind, Member, Name, Reaction, Room, RoomAction, Status};
use ludo_core::engine::{BySeat, Level, Seat};
use serde::{Deserialize, Serialize};

use super::{Link, OwnName};
use crate::{Players, RuleSet};

/// A room before its game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyView {
    pub room: Room,
    pub players: Players,
    pub link: Link,
    pub name: OwnName,
    /// Each seat's latest, with a number that differs for each.
    pub reactions: BySeat<Option<(u64, Reaction)>>,
    pub rule_sets: Vec<RuleSet>,
}

/// Whether someone with no seat could take one: a free one, a computer's, or an absent member's.
pub fn has_room(room: &Room) -> bool {
    let absent_give_way = room.has_played() && room.turn_seconds.is_some();
    let staying = room.people().filter(|(_, own)| !(absent_give_way && own.is_offline));
    staying.count() + room.held_seats() < room.offered.len()
}

impl LobbyView {
    /// Empty for a stranger.
    pub fn members(&self) -> &[Member] {
        self.room.table.as_ref().map_or(&[], |table| &table.members)
    }

    pub fn is_host(&self) -> bool {
        self.room.you.is_some() && self.room.you == self.room.host
    }

    /// Whether the reader may name the table, and replace its link.
    pub fn is_settled_host(&self) -> bool {
        self.is_host() && self.room.table.as_ref().is_none_or(|table| !table.is_newcomer)
    }

    /// The seats of those who are not here. A slow game does not need anyone to be.
    pub fn sitting_out(&self) -> Vec<Seat> {
        let room = &self.room;
        let is_out = |seat: &Seat| room.turn_seconds.is_some() && !room.is_yours(*seat);
        let offline = room.seats.present().filter(|(_, own)| own.is_offline);
        offline.map(|(seat, _)| seat).filter(is_out).collect()
    }

    /// Set if computers have every seat that no person has.
    pub fn filled_with(&self) -> Option<Level> {
        let is_full = self.room.seats.present().count() == self.room.offered.len();
        self.room.seats.present().find_map(|(_, own)| own.level).filter(|_| is_full)
    }

    /// How many people and how many computers would play if the game started now.
    pub fn line_up(&self) -> (usize, usize) {
        let (seats, out) = (self.room.seats.present(), self.sitting_out().len());
        let computers = seats.clone().filter(|(_, own)| own.kind == Kind::Computer).count();
        let people = seats.count() - computers - out;
        (people, computers + if self.filled_with().is_some() { out } else { 0 })
    }

    /// None while too few are here.
    pub fn start(&self) -> Option<RoomAction> {
        let ((people, computers), level) = (self.line_up(), self.filled_with());
        ludo_core::table::check_start(self.room.rules, people, computers).ok()?;
        let without = self.sitting_out();
        Some(RoomAction::Start { fill: level.is_some(), level, opposite: false, without })
    }

    /// The seat, and so the colour, that this one would be if the game started now. Two sit opposite,
    /// and a lobby of five or six closes its gaps.
    pub fn seat_at_start(&self, seat: Seat) -> Seat {
        let (room, mut moved) = (&self.room, seat);
        let out = if self.filled_with().is_some() { Vec::new() } else { self.sitting_out() };
        let taken: Vec<Seat> =
            room.seats.present().map(|(seat, _)| seat).filter(|seat| !out.contains(seat)).collect();
        let seats = if room.offered.len() == 2 { &room.offered } else { &taken };
        for [a, b] in ludo_core::table::swaps_at_start(room.rules, room.seats.arms(), seats) {
            if moved == a || moved == b {
                moved = if moved == a { b } else { a };
            }
        }
        moved
    }

    /// Where a seat is drawn. It does not depend on who has come, so that nobody's face jumps about.
    pub fn corner(&self, seat: Seat) -> Seat {
        if self.room.offered.len() == 2 { self.seat_at_start(seat) } else { seat }
    }

    /// The member who is missed in each free seat: in their own if it is free, and else in any.
    pub fn missed(&self) -> BySeat<Option<&Member>> {
        let (room, mut missed) =
            (&self.room, BySeat::<Option<&Member>>::from_fn(self.room.seats.arms(), |_| None));
        // The reader is not drawn in a seat that is held for another.
        let waiting = room.your_member_id().filter(|_| !has_room(room));
        let is_missed = |member: &&Member| member.seat.is_none() && Some(member.id) != waiting;
        for takes_any in [false, true] {
            for member in self.members().iter().filter(is_missed) {
                let is_placed = missed.present().any(|(_, other)| other.id == member.id);
                let mut free = room
                    .offered
                    .iter()
                    .filter(|&&seat| room.seats[seat].is_none() && missed[seat].is_none());
                let seat = free.find(|&&seat| takes_any || member.usual_seat == Some(seat));
                if let Some(&seat) = seat.filter(|_| !is_placed) {
                    missed[seat] = Some(member);
                }
            }
        }
        missed
    }
}

/// A standing table on Home. It is saved with the room that the table is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableCard {
    pub id: Code,
    pub room: Code,
    pub name: Option<Name>,
    /// Its members; or during a game, those who play.
    pub people: Vec<CardPerson>,
    pub is_playing: bool,
    pub games: u32,
    pub played_at: Option<u64>,
    /// The room of a game here whose result the player has yet to see.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unseen_result: Option<Code>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardPerson {
    pub name: Name,
    pub face: Option<Face>,
    pub colour: Option<Seat>,
    /// Never set for those on this device.
    pub is_here: bool,
}

impl TableCard {
    /// None unless a table of the player's is in this room.
    pub(crate) fn of(room: &Room) -> Option<Self> {
        let table =
            room.table.as_ref().filter(|_| room.is_for_member() && room.status != Status::Over)?;
        let mut people = Vec::new();
        for member in &table.members {
            let is_here = member.is_here && table.you != Some(member.with.unwrap_or(member.id));
            people.push(CardPerson {
                name: member.name.clone(),
                face: member.face,
                colour: member.usual_seat,
                is_here,
            });
        }
        for (seat, own) in room.people().filter(|_| room.status == Status::Playing) {
            let is_here =
                room.turn_seconds.is_some() && !(own.is_offline || own.left || room.is_yours(seat));
            people.push(CardPerson {
                name: own.name.clone(),
                face: own.face,
                colour: Some(seat),
                is_here,
            });
        }
        Some(Self {
            id: table.id,
            room: room.code,
            name: table.name.clone(),
            people,
            is_playing: room.status == Status::Playing,
            games: room.games,
            played_at: table.played_at,
            unseen_result: None,
        })
    }
}
