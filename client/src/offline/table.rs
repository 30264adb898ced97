//! The local game that is on the screen.

use ludo_core::engine::{Advice, IllegalAction, Level, Move, Seat};
use ludo_thinker::{Answer, Question, Topic};

use super::challenges;
use super::local_game::LocalGame;
use crate::people::roster::People;
use crate::saves::save_store::SaveStore;
use crate::view::{self, Challenge, Pieces, TableView, Turn};
use crate::{GameId, PersonId, Settings, TableIntent};

/// A tab that has missed more actions than this jumps to the position.
const MOST_TO_ANIMATE: usize = 2;

/// A running game, with what the screen has been shown of it.
pub struct Table {
    pub id: GameId,
    pub number: u64,
    local: LocalGame,
    /// The save as this tab last saw it.
    stored: Option<String>,
    fresh: usize,
    before: Pieces,
    wait: Option<Wait>,
    hint: Option<Advice>,
    /// Hard's move, for a player who is shown it.
    best: Option<Move>,
    streak: u32,
}

/// What Hard's move has been asked for.
enum Wait {
    Turn,
    Hint,
    Best,
    /// The computers' finish, as far as it has come. Only its end is saved and shown.
    Finish(Box<LocalGame>),
}

/// What became of the table.
#[derive(PartialEq, Eq)]
pub enum Outcome {
    Unchanged,
    Changed,
    /// There is nothing more to show at it.
    Closed,
}

impl Table {
    pub fn open(id: GameId, local: LocalGame, saves: &mut SaveStore) -> Self {
        let before = view::pieces_of(local.game.position());
        let stored = saves.peek_game(id);
        let streak =
            match (local.challenge(), challenges::challenger(&local.info.players, &saves.get())) {
                (Some(Challenge::Daily(day)), Some(person)) => {
                    challenges::daily(day, &person, saves).streak
                }
                _ => 0,
            };
        Self {
            id,
            number: 0,
            local,
            stored,
            fresh: 0,
            before,
            wait: None,
            hint: None,
            best: None,
            streak,
        }
    }

    /// Gives the players the names, faces and help that they have now, and asks for the best move
    /// if the player whose turn it is gets to see it.
    pub fn follow(&mut self, people: &People) {
        people.refresh_all(&mut self.local.info.players);
        if self.local.challenge().is_some() {
            self.local
                .info
                .players
                .change_each(|player| player.help = player.help.without_advantage());
        }
        let position = self.local.game.position();
        let seat = position
            .turn()
            .filter(|&seat| position.has_choice() && self.local.level(seat).is_none());
        let player = seat.and_then(|seat| self.local.info.players[seat].as_mut());
        match player.filter(|player| player.help.shows_best) {
            Some(player) if self.best.is_none() && self.wait.is_none() => {
                player.was_shown_best = true;
                self.wait = Some(Wait::Best);
            }
            Some(_) => {}
            None => {
                self.best = None;
                self.wait.take_if(|wait| matches!(wait, Wait::Best));
            }
        }
    }

    pub fn person_at(&self, seat: Seat) -> Option<PersonId> {
        self.local.info.players[seat].as_ref()?.person
    }

    /// Takes over what another tab has saved since.
    pub fn catch_up(&mut self, saves: &mut SaveStore) -> Outcome {
        let stored = saves.peek_game(self.id);
        if stored == self.stored || self.local.game.is_over() {
            return Outcome::Unchanged;
        }
        let Some(theirs) = saves.running_game(self.id) else { return Outcome::Closed };
        self.stored = stored;
        self.show(theirs);
        Outcome::Changed
    }

    /// Decides, stores, and only then lets the view tell.
    pub fn act(
        &mut self,
        intent: TableIntent,
        settings: Settings,
        now: u64,
        saves: &mut SaveStore,
    ) -> Outcome {
        if self.local.game.is_over() {
            return if intent == TableIntent::Shown { Outcome::Closed } else { Outcome::Unchanged };
        }
        let mut next = self.local.clone();
        let outcome = self.decide(&mut next, intent, settings);
        self.keep(outcome, next, now, saves)
    }

    pub fn question(&self) -> Option<Question> {
        self.wait.as_ref().map(|wait| match wait {
            Wait::Finish(ahead) => ahead.question(),
            Wait::Turn | Wait::Best => self.local.question(),
            Wait::Hint => Question { topic: Topic::Hint, ..self.local.question() },
        })
    }

    pub fn rehearsal(&self, settings: Settings) -> Option<Question> {
        let (rules, seats) =
            (self.local.game.position().rules(), self.local.game.position().seats());
        let has_hard = seats.iter().any(|seat| self.local.level(seat) == Some(Level::Hard));
        let shows_best =
            self.local.info.players.present().any(|(_, player)| player.help.shows_best);
        (has_hard || shows_best || settings.hints).then(|| Question {
            rules,
            opening: ludo_core::engine::Setup::opening(rules, seats),
            actions: Vec::new(),
            topic: Topic::Rehearsal,
        })
    }

    pub fn is_over(&self) -> bool {
        self.local.game.is_over()
    }

    pub fn is_finishing(&self) -> bool {
        matches!(self.wait, Some(Wait::Finish(_)))
    }

    /// Takes the answer to its question.
    pub fn hear(&mut self, answer: Answer, now: u64, saves: &mut SaveStore) -> Outcome {
        let (best, mut next, is_finishing) = match (answer, self.wait.take()) {
            (Answer::Move(best), Some(Wait::Turn)) => (best, self.local.clone(), false),
            (Answer::Move(best), Some(Wait::Finish(ahead))) => (best, *ahead, true),
            (Answer::Move(best), Some(Wait::Best)) => {
                self.best = Some(best);
                return Outcome::Unchanged;
            }
            (Answer::Hint(advice), _) => {
                self.hint = Some(advice);
                return Outcome::Unchanged;
            }
            _ => return Outcome::Unchanged,
        };
        let outcome = next.game.play(best).and_then(|_| match is_finishing {
            true => self.finish(&mut next),
            false => Ok(Outcome::Changed),
        });
        self.keep(outcome, next, now, saves)
    }

    fn keep(
        &mut self,
        outcome: Result<Outcome, IllegalAction>,
        mut next: LocalGame,
        now: u64,
        saves: &mut SaveStore,
    ) -> Outcome {
        let outcome = outcome.unwrap_or_else(|error| {
            log::warn!("an action at the table was dropped: {error}");
            Outcome::Unchanged
        });
        if outcome != Outcome::Unchanged {
            next.info.updated_at = now;
            challenges::count(&next, saves);
            saves.save_game(self.id, &next);
            self.stored = saves.peek_game(self.id);
            self.show(next);
        }
        outcome
    }

    /// Makes the next view one with nothing to animate.
    pub fn come_to_rest(&mut self) -> Outcome {
        (self.fresh, self.before) = (0, view::pieces_of(self.local.game.position()));
        Outcome::Changed
    }

    pub fn view(&self, settings: Settings) -> TableView {
        let game = &self.local.game;
        TableView {
            id: self.id,
            players: self.local.info.players_now(),
            turn: self.turn(settings),
            fresh: self.fresh,
            before: self.before.clone(),
            can_draw: self.local.can_draw(),
            is_finishing: self.is_finishing(),
            rules_name: self.local.info.rules_name.clone(),
            offers_hint: self.offers_hint(settings),
            hint: self.hint.clone(),
            best: self.best,
            has_real_dice: game.has_real_dice(),
            challenge: self.local.challenge(),
            streak: self.streak,
            ..TableView::of(
                self.number,
                game.commitment(),
                game.opening(),
                game.position(),
                game.events(),
            )
        }
    }

    fn turn(&self, settings: Settings) -> Option<Turn> {
        let turn = Turn::of(self.local.game.position())?;
        let mut settings = settings.with_help(self.local.info.players[turn.seat].as_ref()?.help);
        settings.roll_for_me &= !self.local.game.has_real_dice();
        let is_automatic = self.local.level(turn.seat).is_some()
            || turn.is_automatic_under(settings)
            || self.is_finishing();
        (!self.local.has_everyone_finished()).then_some(Turn { is_automatic, ..turn })
    }

    fn offers_hint(&self, settings: Settings) -> bool {
        let has_choice = |turn: Turn| !turn.is_automatic && turn.has_choice;
        settings.hints
            && !self.local.is_daily()
            && self.hint.is_none()
            // The button goes at once, so that the tap shows while Hard is still thinking.
            && !matches!(self.wait, Some(Wait::Hint))
            && self.turn(settings).is_some_and(has_choice)
    }

    fn decide(
        &mut self,
        next: &mut LocalGame,
        intent: TableIntent,
        settings: Settings,
    ) -> Result<Outcome, IllegalAction> {
        use TableIntent::*;
        let is_person = |turn: &Turn| self.local.level(turn.seat).is_none();
        match (intent, self.turn(settings)) {
            (
                Roll | Enter(_) | EnterTwo(..) | Move(_) | MoveTwice(..) | Shown
                | LetComputersFinish,
                _,
            ) if self.is_finishing() => {
                return Ok(Outcome::Unchanged);
            }
            (HandOver(..) | LetComputersFinish, _) if self.local.challenge().is_some() => {
                return Ok(Outcome::Unchanged);
            }
            (Hint, _) if self.offers_hint(settings) => return Ok(self.await_answer(Wait::Hint)),
            (Roll, Some(turn)) if is_person(&turn) && !next.game.has_real_dice() => {
                ludo_core::table::throw(&mut next.game)?;
            }
            (Enter(die), Some(turn)) if is_person(&turn) => drop(next.game.enter_roll(die)?),
            (EnterTwo(first, second), Some(turn)) if is_person(&turn) => {
                next.game.enter_roll(first)?;
                next.game.enter_roll(second)?;
            }
            (Move(play), Some(turn)) if is_person(&turn) => drop(next.game.play(play)?),
            (MoveTwice(first, second), Some(turn)) if is_person(&turn) => {
                next.game.play(first)?;
                next.game.play(second)?;
            }
            (Shown, Some(turn)) if turn.is_automatic => {
                if !next.act_for(turn.seat)? {
                    return Ok(self.await_answer(Wait::Turn));
                }
            }
            (HandOver(seat, level), _) if next.game.position().seats().contains(seat) => {
                next.hand_over(seat, level);
            }
            (SetHelp(seat, help), _) => match &mut next.info.players[seat] {
                Some(player) => player.help = help,
                None => return Ok(Outcome::Unchanged),
            },
            (Shown, None) | (LetComputersFinish, _) => return self.finish(next),
            (AgreeDraw, _) if next.can_draw() => return next.game.draw().map(|_| Outcome::Closed),
            (GiveUp, _) => {
                next.game.abandon();
                return Ok(Outcome::Closed);
            }
            _ => return Ok(Outcome::Unchanged),
        }
        Ok(Outcome::Changed)
    }

    fn finish(&mut self, next: &mut LocalGame) -> Result<Outcome, IllegalAction> {
        next.settle()?;
        Ok(match next.game.is_over() {
            true => Outcome::Closed,
            false => self.await_answer(Wait::Finish(Box::new(next.clone()))),
        })
    }

    fn await_answer(&mut self, wait: Wait) -> Outcome {
        self.wait = Some(wait);
        Outcome::Unchanged
    }

    fn show(&mut self, next: LocalGame) {
        (self.wait, self.hint, self.best) = (None, None, None);
        let seen = std::mem::replace(&mut self.local, next).game;
        match self.local.game.events().strip_prefix(seen.events()) {
            Some(new) if new.len() <= MOST_TO_ANIMATE => {
                (self.fresh, self.before) = (new.len(), view::pieces_of(seen.position()));
            }
            _ => drop(self.come_to_rest()),
        }
    }
}
