//! All of a room but its actions. Its JSON is stored, so a new field needs a default.

use std::collections::BTreeMap;
use std::sync::Arc;

use ludo_api::{Code, Face, Name, OnlinePlayer, RoomMode};
use ludo_core::engine::{
    BySeat, End, Level, Places, Rules, Salt, Salts, Seat, Seats, Secret, Setup,
};
use ludo_core::table::STAND_IN;
use serde::{Deserialize, Serialize};

use super::standing_table::StandingTable;

/// What is stored of a room beside its actions.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub mode: RoomMode,
    pub rules: Rules,
    /// The seats of the lobby, in the order that they are given out.
    pub offered: Vec<Seat>,
    pub turn_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub autoplay: bool,
    pub secret: Secret,
    pub seats: BySeat<Option<SeatHolder>>,
    /// Everyone who has ever sat here, by id. A first salt stands, even if its player leaves.
    pub salts: BTreeMap<String, Salt>,
    pub opening: Option<Setup>,
    pub end: Option<End>,
    pub places: Option<Places>,
    /// The last version that changed the game or the seating. Anything older is stale.
    pub changed_in: u64,
    pub draw_offer: Option<Seat>,
    /// It is shared between versions, as a move does not change it.
    #[serde(default)]
    pub table: Arc<StandingTable>,
    /// The player who asked for this room as a rematch, and so hosts it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opened_by: Option<String>,
    /// When the absent members are to be told that someone is waiting, if anyone still is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_at: Option<u64>,
    /// The numbers of the members who played the last game, while seats are held for them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub held_for: Vec<u32>,
    /// For a public table: the limit on tables together that its four had reached when it began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat_limit: Option<ludo_api::Ineligible>,
    pub rematch: Option<Code>,
    #[serde(default)]
    pub has_rematch_started: bool,
    pub touched_at: u64,
    pub started_at: u64,
    /// None until the end, and in a room that was stored without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<u64>,
    /// When the seat to play was last given something to do.
    pub clock_from: u64,
    /// Only a test's [`Host`](crate::Host) gives one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scripted_opening: Option<Setup>,
}

/// Who has a seat.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatHolder {
    Person(Person),
    Computer(Level),
    /// The stand-in has the seat for good.
    Left(Person),
}

/// A person in a seat.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    /// For a companion: the player whose device they share. A companion's own id is no player's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    /// The version in which they sat down.
    pub joined_in: u64,
    pub absence: Option<Absence>,
    /// Their device has had no connection for some seconds. Nobody plays for them yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_offline: bool,
    /// The actions of their last absence.
    pub missed: Option<[usize; 2]>,
    /// In a slow room, how many actions they have seen. None in a room that was stored without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen: Option<usize>,
    /// Turns skipped in a row.
    pub skips: u8,
    pub reactions: u32,
    #[serde(default)]
    pub conduct: Conduct,
    /// Each run of actions in which a computer played for them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub played_for: Vec<[usize; 2]>,
    /// They left after earning a place, so the seat and its result are still theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_gone: bool,
}

/// What a person has done over the whole game.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Conduct {
    pub skips: u8,
    pub was_played_for: bool,
    /// Another's walk-out had spoilt the table before they went.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_excused: bool,
}

/// A time in which the stand-in plays for a person.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Absence {
    /// The index of its first action.
    pub from: usize,
    /// Their device is there but they are not, so contact does not end it. They must say so.
    pub needs_word: bool,
}

impl Person {
    pub fn as_player(&self) -> OnlinePlayer {
        OnlinePlayer { id: self.id.clone(), name: self.name.clone() }
    }

    /// The id of the player whose token acts for this person.
    pub fn player(&self) -> &str {
        self.with.as_ref().unwrap_or(&self.id)
    }
}

impl SeatHolder {
    /// The computer that plays the seat now, if one does.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(Person { absence: None, .. }) => None,
            _ => Some(STAND_IN),
        }
    }

    /// Whoever sits here, or has left.
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) | Self::Left(person) => Some(person),
            Self::Computer(_) => None,
        }
    }
}

impl State {
    /// The people who have a seat, away or not.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        self.seats.present().filter_map(|(seat, holder)| match holder {
            SeatHolder::Person(person) => Some((seat, person)),
            _ => None,
        })
    }

    pub fn seat_of(&self, player: &str) -> Option<Seat> {
        self.people().find(|(_, person)| person.id == player).map(|(seat, _)| seat)
    }

    /// The player's own seat and those of their companions.
    pub fn seats_of(&self, player: &str) -> Seats {
        self.people()
            .filter(|(_, person)| person.player() == player)
            .map(|(seat, _)| seat)
            .collect()
    }

    /// The people who are no companions.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Person)> {
        self.people().filter(|(_, person)| person.with.is_none())
    }

    /// Whether the player has a seat, or has left one during the game.
    pub fn has_sat(&self, player: &str) -> bool {
        self.seats
            .present()
            .any(|(_, holder)| holder.person().is_some_and(|person| person.id == player))
    }

    /// The longest-standing member, of those who are there if any are. A public table has none.
    pub fn host(&self) -> Option<Seat> {
        let first = self.players().min_by_key(|(_, person)| {
            // Before a table's first game, its host is often in another app to send the link.
            let is_away = person.absence.is_some() || person.is_offline && self.table.has_played();
            let has_opened = self.opened_by.as_ref() == Some(&person.id);
            (self.opening.is_none() && is_away, !has_opened, self.table.rank(&person.id))
        });
        first.map(|(seat, _)| seat).filter(|_| self.mode != RoomMode::Public)
    }

    pub fn table_mut(&mut self) -> &mut StandingTable {
        Arc::make_mut(&mut self.table)
    }

    pub fn salts(&self) -> Salts {
        BySeat::from_fn(self.seats.arms(), |seat| match &self.seats[seat] {
            Some(SeatHolder::Person(person) | SeatHolder::Left(person)) => {
                self.salts.get(&person.id).copied().unwrap_or_default()
            }
            _ => Salt::default(),
        })
    }

    pub fn taken(&self) -> Seats {
        self.seats.present().map(|(seat, _)| seat).collect()
    }

    pub fn first_position(&self) -> Setup {
        let opening = ludo_core::table::opening(self.rules, self.taken(), self.table.last_first);
        self.scripted_opening.clone().unwrap_or(opening)
    }
}
