//! What happens as time passes: skipped turns, absence, the computers' moves, autoplay.

use ludo_api::{Fault, RoomMode, Status};
use ludo_core::engine::{AfterMove, End, Event, Seat};

use super::state::{Absence, Person};
use super::timing::DAY_MS;
use super::{Room, STEP_MS, Timing};
use crate::refusal::{Refusal, ensure};

/// A slow room's lobby waits this long, and any other a day.
const WEEK_MS: u64 = 7 * DAY_MS;
/// How long a practice room or a public table waits for its players' salts.
const SALT_MS: u64 = 5000;
/// In a row; and at a public table, in all.
const SKIPS_UNTIL_AWAY: u8 = 3;
const PUBLIC_SKIPS_UNTIL_AWAY: u8 = 5;

impl Room {
    /// When [`tick`](Self::tick) will next have something to do.
    pub fn due_at(&self, timing: &Timing) -> Option<u64> {
        let absences = self.racers().filter_map(|(_, person)| self.away_at(person, timing));
        match self.status() {
            Status::Lobby => {
                let is_at_rest = self.as_rematch() == super::RematchState::Unasked;
                let ends_at = (!is_at_rest).then(|| self.lobby_ends_at(timing));
                absences.chain(ends_at).chain(self.state.call_at).chain(self.hold_ends_at()).min()
            }
            Status::Playing => absences
                .chain(self.computer_moves_at(timing))
                .chain(self.clock_ends_at(timing))
                .min(),
            Status::Over => None,
        }
    }

    pub(super) fn tick(&mut self, timing: &Timing) -> Result<(), Refusal> {
        let (now, is_due) = (timing.now, |at: Option<u64>| at.is_some_and(|at| at <= timing.now));
        // The machine's clock has stepped back since these were stored.
        for at in [&mut self.state.clock_from, &mut self.state.started_at] {
            if *at > now + STEP_MS {
                *at = now;
            }
        }
        if self.status() == Status::Lobby && self.lobby_ends_at(timing) <= now {
            match self.state.mode {
                RoomMode::Practice | RoomMode::Public => self.start(now)?,
                RoomMode::Private if self.state.table.has_played() => self.free_idle_seats(timing),
                RoomMode::Private => self.state.end = Some(End::Abandoned),
            }
        }
        self.call_if_due(timing);
        self.end_hold_if_due(now);
        if self.status() == Status::Over {
            return Ok(());
        }
        let lost = self.racers().filter(|(_, person)| is_due(self.away_at(person, timing)));
        for seat in lost.map(|(seat, _)| seat).collect::<Vec<_>>() {
            self.send_away(seat, false);
        }

        let Some(turn) = self.turn() else { return Ok(()) };
        if is_due(self.computer_moves_at(timing)) && self.is_persons_turn() {
            self.play(now, |game| {
                let only = game.position().choices().next();
                ludo_core::table::play_or_throw(game, only)
            })?;
        } else if is_due(self.computer_moves_at(timing)) {
            self.play_for(turn, now)?;
        } else if is_due(self.clock_ends_at(timing)) {
            self.play(now, |game| game.skip().map(drop))?;
            let is_public = self.state.mode == RoomMode::Public;
            if let Some(person) = self.person(turn) {
                person.skips += 1;
                person.conduct.skips = person.conduct.skips.saturating_add(1);
                if person.skips >= SKIPS_UNTIL_AWAY
                    || is_public && person.conduct.skips >= PUBLIC_SKIPS_UNTIL_AWAY
                {
                    self.send_away(turn, true);
                }
            }
        }
        Ok(())
    }

    /// The lobby of a table that has had a game never closes, and only lets go of who is not there.
    fn free_idle_seats(&mut self, timing: &Timing) {
        let is_in_touch = |person: &Person| {
            let mut contacts = timing.contacts.iter();
            contacts.any(|(id, at)| *id == person.id && at + timing.away_ms >= timing.now)
        };
        let idle = self.state.players().filter(|(_, person)| !is_in_touch(person));
        for seat in Vec::from_iter(idle.map(|(seat, _)| seat)) {
            self.vacate(seat);
        }
        self.state.touched_at = timing.now;
    }

    pub(super) fn welcome_back(&mut self, seat: Seat, now: u64) {
        let (restarts_clock, until) =
            (self.is_waiting() || self.turn() == Some(seat), self.actions_so_far());
        let has_game = self.has_game();
        if let Some(person) = self.person(seat)
            && let Some(Absence { from, .. }) = person.absence.take()
        {
            (person.missed, person.skips) = (has_game.then_some([from, until]), 0);
            if restarts_clock {
                self.state.clock_from = now;
            }
        }
    }

    pub(super) fn stand_in(
        &mut self,
        asker: Seat,
        seat: Seat,
        timing: &Timing,
    ) -> Result<(), Refusal> {
        let is_late =
            self.turn() == Some(seat) && self.stand_in_at().is_some_and(|at| at <= timing.now);
        ensure(
            is_late && seat != asker,
            Fault::IllegalAction,
            "that seat has not kept a slow room waiting for a day",
        )?;
        self.welcome_back(asker, timing.now);
        self.send_away(seat, true);
        Ok(())
    }

    pub(super) fn clock_ends_at(&self, timing: &Timing) -> Option<u64> {
        let seconds = self.state.turn_seconds.filter(|_| self.is_persons_turn())?;
        Some(self.state.clock_from.max(timing.awake_since) + u64::from(seconds) * 1000)
    }

    pub(super) fn stand_in_at(&self) -> Option<u64> {
        self.awaited().map(|_| self.state.clock_from + DAY_MS)
    }

    /// The person who has to come before a slow room can go on.
    pub fn awaited(&self) -> Option<&Person> {
        let waits =
            self.state.turn_seconds.is_none() && self.is_persons_turn() && !self.is_forced();
        self.state.seats[self.turn().filter(|_| waits)?].as_ref()?.person()
    }

    /// Whether autoplay takes the next action.
    fn is_forced(&self) -> bool {
        self.state.autoplay && self.game.as_ref().is_some_and(|game| !game.position().has_choice())
    }

    fn computer_moves_at(&self, timing: &Timing) -> Option<u64> {
        // The parts of one throw follow each other more closely than turns do.
        let goes_on =
            matches!(self.history().last(), Some(Event::Moved { then: AfterMove::NextPart, .. }));
        let needs_nobody = !self.is_persons_turn() || self.is_forced();
        (self.turn().is_some() && needs_nobody && !self.is_waiting())
            .then_some(self.state.clock_from + timing.computer_ms / if goes_on { 2 } else { 1 })
    }

    /// The first moment at which this person has been out of touch for too long.
    fn away_at(&self, person: &Person, timing: &Timing) -> Option<u64> {
        let contacts =
            timing.contacts.iter().filter(|(id, _)| id == person.player()).map(|&(_, at)| at);
        let contacts = contacts.filter(|&at| at <= timing.now + STEP_MS);
        let last = contacts.fold(self.state.started_at.max(timing.awake_since), u64::max);
        // In a lobby it only decides who may start, which matters once there is someone else.
        let matters = self.has_game()
            || self.state.mode == RoomMode::Private && self.state.players().count() > 1;
        (matters && self.state.turn_seconds.is_some() && person.absence.is_none())
            .then_some(last + timing.away_ms + 1)
    }

    pub(super) fn lobby_ends_at(&self, timing: &Timing) -> u64 {
        match self.state.mode {
            RoomMode::Practice | RoomMode::Public => {
                self.state.clock_from.max(timing.awake_since) + SALT_MS
            }
            RoomMode::Private if self.state.turn_seconds.is_none() => {
                self.state.touched_at + WEEK_MS
            }
            RoomMode::Private => self.state.touched_at + DAY_MS,
        }
    }

    fn is_persons_turn(&self) -> bool {
        let holder = self.turn().and_then(|seat| self.state.seats[seat].as_ref());
        holder.is_some_and(|holder| holder.level().is_none())
    }

    /// With everyone away, nothing moves. A public table has to end, to free their seats.
    fn is_waiting(&self) -> bool {
        self.state.mode != RoomMode::Public
            && self.racers().all(|(_, person)| person.absence.is_some())
    }

    fn send_away(&mut self, seat: Seat, needs_word: bool) {
        let (from, is_spoilt) = (self.actions_so_far(), self.is_spoilt());
        if let Some(person) = self.person(seat) {
            person.absence = Some(Absence { from, needs_word });
            person.conduct.is_excused |= is_spoilt && !person.conduct.was_played_for;
        }
    }
}
