//! Each person's daily games and ladder. They are kept apart from the past games, so that deleting a game
//! gives no second try, and Home need not read the archive.

use ludo_core::table::Rival;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::format::Format;
use super::save_store::KeyedSave;
use crate::view::{DailyGame, DailyState, SaveKind};
use crate::{Day, GameId, Person, PersonId};

/// About eleven years. Older days are dropped.
const MOST_DAYS: usize = 4000;
/// A date this many days before the latest that was seen may be a wrong clock put right.
const WRONG_CLOCK_DAYS: i32 = 7;
/// A date this long after the last game may be a slip in setting the clock, so only playing on it counts.
const LONGEST_BREAK_DAYS: i32 = 30;

/// The `progress` save. A person may have an entry under each of their ids.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct AllProgress {
    pub people: Vec<(PersonId, Progress)>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Each day whose game was begun, the earliest first.
    days: Vec<Attempt>,
    /// The latest date that the device has shown since the first of them.
    latest: Day,
    /// How many of the ladder's rivals have been beaten.
    pub beaten: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Attempt {
    day: Day,
    /// None in version 1, where the day gave the id.
    game: Option<GameId>,
    /// It was not begun with the clock set back.
    counts: bool,
    /// None until it has been played to its end.
    place: Option<u8>,
    /// In percent. None until Hard has reviewed it, or if there was nothing to choose.
    accuracy: Option<u32>,
}

impl KeyedSave for AllProgress {
    const KEY: &str = "progress";
    const FORMAT: Format = Format { kind: SaveKind::Progress, upgrades: &[Some(give_it_to_you)] };
}

/// Version 1 had one streak and one ladder.
fn give_it_to_you(progress: &mut Value) {
    *progress = json!({"people": [[PersonId::YOU, progress.take()]]});
}

impl AllProgress {
    pub fn of(&self, person: &Person) -> Progress {
        let mut entries = self.people.iter().filter(|(id, _)| person.has_id(*id));
        let mut own = entries.next().map(|(_, first)| first.clone()).unwrap_or_default();
        for (_, other) in entries {
            own.merge(other.clone(), |_| true);
        }
        own
    }

    pub fn change<R>(&mut self, person: &Person, change: impl FnOnce(&mut Progress) -> R) -> R {
        let before = self.of(person);
        let mut own = before.clone();
        let outcome = change(&mut own);
        if own != before {
            self.remove(person);
            self.people.push((person.id, own));
        }
        outcome
    }

    pub fn remove(&mut self, person: &Person) {
        self.people.retain(|(id, _)| !person.has_id(*id));
    }
}

impl Progress {
    /// A missed day cannot be made up once a later one has been seen.
    pub fn see(&mut self, today: Day) {
        if self
            .days
            .last()
            .is_some_and(|last| today.0.saturating_sub(last.day.0) <= LONGEST_BREAK_DAYS)
        {
            self.latest = self.latest.max(today);
        }
    }

    /// None unless that day's game has been begun.
    pub fn game_on(&self, day: Day) -> Option<GameId> {
        self.attempt(day).map(Attempt::game)
    }

    pub fn has_finished(&self, day: Day) -> bool {
        self.attempt(day).is_some_and(|attempt| attempt.place.is_some())
    }

    pub fn begin(&mut self, day: Day, game: GameId) {
        let counts = self.would_count(day);
        if counts {
            self.latest = day;
        }
        self.insert(Attempt { day, game: Some(game), counts, place: None, accuracy: None });
    }

    pub fn finish(&mut self, day: Day, place: u8) {
        if let Ok(index) = self.index_of(day) {
            self.days[index].place.get_or_insert(place);
        }
    }

    /// For the try that ended in this place.
    pub fn rate(&mut self, day: Day, place: Option<u8>, accuracy: u32) {
        if let Ok(index) = self.index_of(day)
            && place.is_some()
            && self.days[index].place == place
        {
            self.days[index].accuracy.get_or_insert(accuracy);
        }
    }

    /// A rematch of a game from a file may be against a rival who has not been reached.
    pub fn beat(&mut self, rival: Rival) {
        self.beaten += usize::from(rival as usize == self.beaten);
    }

    pub fn daily(&self, day: Day, game: GameId, is_running: bool) -> DailyGame {
        let attempt = self.attempt(day);
        let state = match attempt {
            _ if is_running => DailyState::Running,
            Some(Attempt { place, accuracy, .. }) => DailyState::Ended { place, accuracy },
            None => DailyState::New,
        };
        let counts = attempt.map_or_else(|| self.would_count(day), |attempt| attempt.counts);
        // Yesterday's streak stands for as long as today's game can add to it.
        let is_open = counts && !matches!(state, DailyState::Ended { .. });
        DailyGame {
            day,
            game,
            state,
            counts,
            streak: self.streak_up_to(if is_open { day.before() } else { day }),
        }
    }

    /// Adds another device's, and gives how many finished days that brings. A finished try takes the
    /// place of an unfinished one. An unfinished one comes only with its game, since without that
    /// it would read as given up.
    pub fn merge(&mut self, other: Self, has_game: impl Fn(GameId) -> bool) -> u32 {
        self.latest = self.latest.max(other.latest);
        self.beaten = self.beaten.max(other.beaten.min(Rival::LADDER.len()));
        let mut finished = 0;
        for attempt in other.days {
            if attempt.place.is_some() && !self.has_finished(attempt.day) {
                self.days.retain(|own| own.day != attempt.day);
                self.insert(attempt);
                finished += 1;
            } else if attempt.place.is_none() && has_game(attempt.game()) {
                self.insert(attempt);
            }
        }
        finished
    }

    pub fn longest_streak(&self) -> u32 {
        let (mut longest, mut streak, mut last) = (0, 0, None);
        for attempt in self.days.iter().filter(|attempt| attempt.counts && attempt.place.is_some())
        {
            streak = if last == Some(attempt.day.before()) { streak + 1 } else { 1 };
            (longest, last) = (longest.max(streak), Some(attempt.day));
        }
        longest
    }

    /// After a clock that was far ahead, the games count again from the second day.
    fn would_count(&self, day: Day) -> bool {
        let was_put_right = self.latest.0.saturating_sub(day.0) > WRONG_CLOCK_DAYS
            && self.attempt(day.before()).is_some_and(|attempt| !attempt.counts);
        day >= self.latest || was_put_right
    }

    fn streak_up_to(&self, mut day: Day) -> u32 {
        let mut streak = 0;
        for attempt in self.days.iter().rev() {
            if attempt.day > day {
                continue;
            }
            if attempt.day < day || !attempt.counts || attempt.place.is_none() {
                break;
            }
            (streak, day) = (streak + 1, day.before());
        }
        streak
    }

    fn insert(&mut self, attempt: Attempt) {
        if let Err(index) = self.index_of(attempt.day) {
            self.days.insert(index, attempt);
        }
        if self.days.len() > MOST_DAYS {
            self.days.remove(0);
        }
    }

    fn attempt(&self, day: Day) -> Option<Attempt> {
        Some(self.days[self.index_of(day).ok()?])
    }

    fn index_of(&self, day: Day) -> Result<usize, usize> {
        self.days.binary_search_by_key(&day, |attempt| attempt.day)
    }
}

impl Attempt {
    fn game(self) -> GameId {
        self.game.unwrap_or_else(|| self.day.first_game_id())
    }
}
