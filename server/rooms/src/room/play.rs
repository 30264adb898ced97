//! Turns, leaving, draws, reactions, and the end.

use ludo_api::{Fault, HistoryEntry, Reaction, RoomMode, Status};
use ludo_core::engine::{Action, Computer, End, Game, IllegalAction, Level, Phase, Seat, Seats};
use ludo_core::table::STAND_IN;

use super::Room;
use super::named_move::NamedMove;
use super::state::{Person, SeatHolder};
use crate::refusal::{Refusal, ensure};

/// For each player in one room.
const MOST_REACTIONS: u32 = 500;

impl Room {
    pub(super) fn turn(&self) -> Option<Seat> {
        self.game.as_ref().filter(|game| !game.is_over())?.position().turn()
    }

    pub fn has_hard(&self) -> bool {
        let is_hard = |(_, holder): (Seat, &SeatHolder)| holder.level() == Some(Level::Hard);
        self.turn().is_some() && self.state.seats.present().any(is_hard)
    }

    pub(super) fn actions_so_far(&self) -> usize {
        self.history().len()
    }

    /// The one way that actions reach the game.
    pub(super) fn play(
        &mut self,
        now: u64,
        act: impl FnOnce(&mut Game) -> Result<(), IllegalAction>,
    ) -> Result<(), Refusal> {
        let (first, version) = (self.actions_so_far(), self.version);
        let not_started = || Refusal::new(Fault::NotStarted, "the game has not started");
        let game = self.game.as_mut().ok_or_else(not_started)?;
        act(game)?;
        for (index, event) in game.events().iter().enumerate().skip(first) {
            self.events.push(HistoryEntry {
                version,
                index: Some(index),
                seat: event.seat(),
                action: Some(event.action()),
                reaction: None,
            });
        }
        (self.state.clock_from, self.state.changed_in) = (now, version);
        Ok(())
    }

    /// `own` is the player's own seat, and `seat` that or a companion's.
    pub(super) fn take_turn(
        &mut self,
        own: Seat,
        seat: Seat,
        named: Option<NamedMove>,
        now: u64,
    ) -> Result<(), Refusal> {
        ensure(
            self.turn().is_none_or(|turn| turn == seat),
            Fault::NotYourTurn,
            "it is not your turn",
        )?;
        let play = named.map(NamedMove::action).transpose()?;
        self.welcome_back(seat, now);
        self.play(now, |game| match play {
            Some(Action::Move(piece)) => game.move_piece(piece).map(drop),
            Some(Action::Part(part)) => game.play_part(part).map(drop),
            _ => ludo_core::table::throw(game),
        })?;
        let (seen, is_slow) = (self.actions_so_far(), self.state.turn_seconds.is_none());
        if let Some(person) = self.person(own).filter(|_| is_slow) {
            person.seen = Some(seen);
        }
        // Rolling and then letting the clock run out is still a skipped turn.
        let has_played = play.is_some() || self.turn() != Some(seat);
        if let Some(person) = self.person(seat).filter(|_| has_played) {
            person.skips = 0;
        }
        // To move on is to decline.
        self.state.draw_offer.take_if(|offerer| *offerer != seat && play.is_some());
        Ok(())
    }

    /// An absence that the player has been told of is not told again.
    pub(super) fn note_seen(&mut self, seats: Seats, actions: usize) {
        let (actions, is_slow) =
            (actions.min(self.actions_so_far()), self.state.turn_seconds.is_none());
        for seat in seats.iter() {
            if let Some(person) = self.person(seat) {
                person.missed.take_if(|[_, until]| *until <= actions);
                person.seen = person.seen.max(is_slow.then_some(actions));
            }
        }
    }

    pub(super) fn play_for(&mut self, seat: Seat, now: u64) -> Result<(), Refusal> {
        let level = self.state.seats[seat].as_ref().and_then(SeatHolder::level).unwrap_or(STAND_IN);
        let started_at = self.state.started_at;
        let (at, last) =
            (self.actions_so_far(), self.history().iter().rposition(|event| event.seat() == seat));
        self.play(now, |game| {
            let seed = ludo_core::table::computer_seed(started_at, game);
            ludo_core::table::play_or_throw(
                game,
                Computer::new(level, seed).choose(game.position()),
            )
        })?;
        let after = self.actions_so_far();
        if let Some(SeatHolder::Person(person) | SeatHolder::Left(person)) =
            &mut self.state.seats[seat]
        {
            person.conduct.was_played_for = true;
            match person.played_for.last_mut() {
                Some([_, until]) if Some(*until - 1) == last => *until = after,
                _ => person.played_for.push([at, after]),
            }
        }
        Ok(())
    }

    pub(super) fn leave_every_seat(&mut self, player: &str, now: u64) -> Result<(), Refusal> {
        // In a lobby, companions go with their player, and so come back with them too.
        if let (Status::Lobby, Some(seat)) = (self.status(), self.state.seat_of(player)) {
            return self.leave(seat, now);
        }
        self.state.seats_of(player).iter().try_for_each(|seat| self.leave(seat, now))
    }

    fn leave(&mut self, seat: Seat, now: u64) -> Result<(), Refusal> {
        // A public table takes nobody in their place, so it is as if they left at the first roll.
        if self.state.mode == RoomMode::Public && self.status() == Status::Lobby {
            self.start(now)?;
        }
        match (self.status(), self.person(seat).cloned()) {
            (Status::Lobby, _) => self.stand_up(seat),
            (Status::Playing, Some(person)) if self.place_of(seat).is_some() => {
                self.state.seats[seat] =
                    Some(SeatHolder::Person(Person { has_gone: true, ..person }));
            }
            (Status::Playing, Some(mut person)) => {
                person.conduct.is_excused |= self.is_spoilt() && !person.conduct.was_played_for;
                self.state.seats[seat] = Some(SeatHolder::Left(person));
                (self.state.draw_offer, self.state.changed_in) = (None, self.version);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn offer_draw(&mut self, seat: Seat) -> Result<(), Refusal> {
        let may_draw = self.status() == Status::Playing
            && ludo_core::table::may_draw(self.state.rules, self.state.players().count());
        ensure(
            may_draw,
            Fault::IllegalAction,
            "only two people in a running duel can agree a draw",
        )?;
        self.state.draw_offer.get_or_insert(seat);
        Ok(())
    }

    pub(super) fn answer_draw(
        &mut self,
        seat: Seat,
        accept: bool,
        now: u64,
    ) -> Result<(), Refusal> {
        let is_asked = self.state.draw_offer.take().is_some_and(|offerer| offerer != seat);
        ensure(is_asked, Fault::IllegalAction, "nobody has offered you a draw")?;
        if accept { self.play(now, |game| game.draw().map(drop)) } else { Ok(()) }
    }

    pub(super) fn react(&mut self, seat: Seat, reaction: Reaction) -> Result<(), Refusal> {
        if let Some(person) = self.person(seat) {
            person.reactions += 1;
            ensure(
                person.reactions <= MOST_REACTIONS,
                Fault::IllegalAction,
                format_args!("you have sent all {MOST_REACTIONS} reactions"),
            )?;
        }
        self.events.push(HistoryEntry {
            version: self.version,
            index: None,
            seat,
            action: None,
            reaction: Some(reaction),
        });
        Ok(())
    }

    /// A game ends when it was last played, so that its table is kept no longer for this.
    pub(super) fn expire(&mut self) {
        match (self.status(), &mut self.game) {
            (Status::Playing, Some(game)) => {
                game.abandon();
                self.state.ended_at = Some(self.state.touched_at);
            }
            (Status::Lobby, _) => self.close_lobby(),
            _ => {}
        }
    }

    /// Ends a room that has no person left to play, and notes the end of one that was played out.
    pub(super) fn end_if_done(&mut self) -> Result<(), Refusal> {
        let is_deserted = self.state.people().next().is_none();
        let Some(position) = self.game.as_ref().map(|game| *game.position()) else {
            let has_members = self.state.table.members().next().is_some();
            let closes = is_deserted && !(self.state.mode == RoomMode::Private && has_members);
            self.state.end = self.state.end.or(closes.then_some(End::Abandoned));
            return Ok(());
        };
        if self.status() == Status::Over {
            return Ok(());
        }

        let people = self.state.people().map(|(seat, _)| seat).collect();
        let has_left = |&seat: &Seat| matches!(self.state.seats[seat], Some(SeatHolder::Left(_)));
        let leavers = self.state.taken().iter().filter(has_left).collect();
        if ludo_core::table::computers_finish(&position, people, leavers) {
            while let Some(seat) = self.turn() {
                self.play_for(seat, self.state.clock_from)?;
            }
        }

        let Some(game) = &mut self.game else { return Ok(()) };
        if is_deserted {
            game.abandon();
        }
        (self.state.end, self.state.places) = (game.end(), game.position().places());
        if game.position().phase() == Phase::Over {
            self.state.draw_offer = None;
            self.count_the_win();
        }
        Ok(())
    }
}
