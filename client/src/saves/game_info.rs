//! What a saved game has beside its record.

use ludo_api::Code;
use ludo_core::engine::{BySeat, Event, Level, Record, Rules, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::{Accuracy, Finding};
use crate::{GameId, Name, PersonId, Player, Players, ServerAddress};

/// What a save adds to its record: who sat where, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameInfo {
    /// Set where the commitment cannot name the game: with real dice, and for a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    /// As the game began.
    pub players: Players,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub handovers: Vec<SeatChange>,
    /// The action from which the computers played every seat to the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settled_from: Option<usize>,
    /// Set if a server dealt the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt: Option<DealtOnline>,
    /// What the server last said that the game had brought this device's account.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earnings: Option<ludo_api::Earnings>,
    /// Where a server dealt it, for asking about those earnings again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<(ServerAddress, Code)>,
    /// Which of this device's players sat in it, if a server dealt it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Owner>,
    /// The family's name for the rules, as they were chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_name: Option<Name>,
    /// It came from a file, so this device saw none of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_from_file: bool,
    /// It came from a file while it ran, so this device did not see it begin.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_moved: bool,
    /// Each player's, once Hard has reviewed the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<Vec<Accuracy>>,
    /// Milliseconds since 1970.
    pub started_at: u64,
    pub updated_at: u64,
}

/// What this device knows of a game that a server dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealtOnline {
    /// The record, as held against all that this device saw.
    pub finding: Finding,
    /// The device had no seat, so the game is in nobody's scores here.
    pub was_watched: bool,
    /// The device's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Owner {
    /// Their id on the server.
    pub player: String,
    pub seat: Seat,
    /// Whose seat it was, while its player is signed out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
}

/// From action `at` on, `seat` is played by this level, or with none by a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatChange {
    pub at: usize,
    pub seat: Seat,
    pub level: Option<Level>,
}

impl GameInfo {
    /// The opening that these players are due, with their starts. `last_first` started the game before.
    pub fn opening(&self, rules: Rules, last_first: Option<Seat>) -> Setup {
        let seats = self.players.present().map(|(seat, _)| seat).collect();
        let mut opening = ludo_core::table::opening(rules, seats, last_first);
        for (seat, player) in self.players.present() {
            ludo_core::table::give_start(
                &mut opening,
                rules,
                seat,
                player.start.unwrap_or(0).into(),
            );
        }
        opening
    }

    /// Who had a seat at action `at`, leaving aside the computers' finish.
    pub fn level_at(&self, seat: Seat, at: usize) -> Option<Level> {
        match self.handovers.iter().rfind(|change| change.seat == seat && change.at <= at) {
            Some(change) => change.level,
            None => self.players[seat].as_ref()?.level,
        }
    }

    /// Whether action `at` of this seat was taken by a computer of this level, or with none by a
    /// person, and not for them.
    pub fn is_own_action(&self, seat: Seat, at: usize, level: Option<Level>) -> bool {
        self.level_at(seat, at) == level
            && (level.is_some() || self.settled_from.is_none_or(|from| at < from))
    }

    pub fn hand_over(&mut self, change: SeatChange) {
        self.handovers.retain(|old| (old.at, old.seat) != (change.at, change.seat));
        self.handovers.push(change);
    }

    /// The players after the last hand-over.
    pub fn players_now(&self) -> Players {
        self.players_by(|seat| self.level_at(seat, usize::MAX))
    }

    /// The players as the scores count them: a seat that changed hands goes to whoever took most
    /// of its actions before any computers' finish.
    pub fn players_credited(&self, events: &[Event]) -> Players {
        let played = &events[..self.settled_from.unwrap_or(usize::MAX).min(events.len())];
        self.players_by(|seat| {
            let own = played.iter().enumerate().filter(|(_, event)| event.seat() == seat);
            let levels: Vec<_> = own.map(|(at, _)| self.level_at(seat, at)).collect();
            if levels.is_empty() {
                self.level_at(seat, 0)
            } else {
                ludo_core::table::credited_level(levels)
            }
        })
    }

    /// Whether it has a player on exactly the record's seats.
    pub fn fits(&self, record: &Record) -> bool {
        let seated = self.players.present().map(|(seat, _)| seat);
        seated.eq(record.rules.players(record.position.seats()).iter())
    }

    fn players_by(&self, level: impl Fn(Seat) -> Option<Level>) -> Players {
        BySeat::from_fn(self.players.arms(), |seat| {
            Some(Player { level: level(seat), ..self.players[seat].clone()? })
        })
    }
}
