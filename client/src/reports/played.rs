//! Which person each seat of each finished game counts for. Every score is worked out from this and
//! never stored, so a game counts exactly once.

use std::cmp::Reverse;

use ludo_core::engine::{BySeat, Level, Seat};

use crate::people::roster::People;
use crate::saves::past_games::Summaries;
use crate::saves::summary::Summary;
use crate::view::EndedGame;
use crate::{Day, Device};

/// The past games, with the people who played them.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    pub summaries: &'a Summaries,
    pub people: &'a People,
    pub device: &'a dyn Device,
    /// False if the archive is blocked, so that games are missing.
    pub is_whole: bool,
}

/// A game that counts.
pub struct Played<'a> {
    pub summary: &'a Summary,
    /// Each seat's person, by their index among the people.
    pub people: BySeat<Option<usize>>,
}

impl<'a> Games<'a> {
    /// Every past game, the newest first.
    pub fn newest_first(self) -> Vec<&'a Summary> {
        let mut all: Vec<&Summary> = self.summaries.values().collect();
        all.sort_by_cached_key(|summary| Reverse(summary.game.ended_at));
        all
    }

    /// Those that count, the newest first.
    pub fn played(self) -> Vec<Played<'a>> {
        let counts =
            |own: &&Summary| !own.was_watched && !own.is_mismatch && own.game.places.is_some();
        self.newest_first()
            .into_iter()
            .filter(counts)
            .map(|own| Played::new(own, self.people))
            .collect()
    }

    /// With its players as they are called now.
    pub fn line(self, summary: &Summary) -> EndedGame {
        let mut game = summary.game.clone();
        self.people.refresh_all(&mut game.players);
        game
    }

    /// None for a bare record from a file, which has no date.
    pub fn day(self, played: &Played) -> Option<Day> {
        let ended_at = played.summary.game.ended_at;
        (ended_at > 0).then(|| Day::at(ended_at, self.device))
    }
}

impl<'a> Played<'a> {
    pub fn new(summary: &'a Summary, all: &People) -> Self {
        let mut played = Self { summary, people: BySeat::default() };
        for (seat, player) in summary.game.players.present() {
            let Some(person) =
                player.person.filter(|_| player.level.is_none()).and_then(|id| all.index_of(id))
            else {
                continue;
            };
            // An import can bring a game between two who have been merged here. The better seat counts.
            match played.seat_of(person) {
                Some(other) if played.place(other) <= played.place(seat) => continue,
                Some(other) => played.people[other] = None,
                None => {}
            }
            played.people[seat] = Some(person);
        }
        played
    }

    pub fn seat_of(&self, person: usize) -> Option<Seat> {
        self.people.present().find(|&(_, &own)| own == person).map(|(seat, _)| seat)
    }

    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.summary.game.places?[seat]
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        self.place(seat) == Some(1) && !self.summary.game.is_draw
    }

    /// The strongest of a seat's rivals, if all of them were computers.
    pub fn computer_level(&self, seat: Seat) -> Option<Level> {
        let game = &self.summary.game;
        let mut strongest = None;
        for (_, rival) in
            game.players.present().filter(|&(other, _)| game.rules.are_rivals(seat, other))
        {
            strongest =
                strongest.max(Level::ALL.iter().position(|&level| Some(level) == rival.level));
            rival.level?;
        }
        strongest.map(|index| Level::ALL[index])
    }

    /// Whether this seat had a person to beat. Only such games rank people.
    pub fn is_between_people(&self, seat: Seat) -> bool {
        self.computer_level(seat).is_none()
    }
}
