use ludo_core::{Board, Computer, Game, IllegalAction, Level, Phase, Seat};
use ludo_thinker::{Question, Topic};

use crate::sitting::{Handover, Sitting};
use crate::view::Turn;

/// Who plays a person's seat when the computers finish a game.
const STAND_IN: Level = Level::Medium;

/// A game that this device deals.
#[derive(Clone)]
pub struct LocalGame {
    pub game: Game,
    pub sitting: Sitting,
}

impl LocalGame {
    /// The computer that has this seat now, if one does.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.sitting.level_at(seat, usize::MAX)
    }

    pub fn hand_over(&mut self, seat: Seat, level: Option<Level>) {
        self.sitting.hand_over(Handover { at: self.game.events().len(), seat, level });
    }

    /// Takes the next action as a computer would. False if it is Hard's choice, which has to be
    /// asked for. A roll or an only move is the same for anyone.
    pub fn act_for(&mut self, seat: Seat) -> Result<bool, IllegalAction> {
        let position = self.game.position();
        // Two tabs, or a restart, must choose alike. The seed tells nothing about the dice.
        let whim = self.sitting.started_at.wrapping_add(self.game.events().len() as u64);
        let piece = match Computer::instant(self.level(seat).unwrap_or(STAND_IN), whim) {
            Some(mut computer) => computer.choose(position),
            None if Turn::of(position).is_some_and(|turn| turn.choices.len() > 1) => {
                return Ok(false);
            }
            None => position.movable().next(),
        };
        match piece {
            Some(piece) => self.game.play(piece),
            None => self.game.roll(),
        }?;
        Ok(true)
    }

    /// Lets the computers play every seat, to the end or to Hard's next choice.
    pub fn settle(&mut self) -> Result<(), IllegalAction> {
        self.sitting.settled_from.get_or_insert(self.game.events().len());
        while let Some(seat) = self.game.position().turn()
            && self.act_for(seat)?
        {}
        Ok(())
    }

    /// Gives the game up. If anyone has a place by now, the stand-in settles the others instead.
    pub fn end_at_once(&mut self) {
        let position = *self.game.position();
        if position.seats().iter().any(|seat| position.place(seat).is_some()) {
            for seat in position
                .seats()
                .iter()
                .filter(|&seat| self.level(seat) == Some(Level::Hard))
                .collect::<Vec<_>>()
            {
                self.hand_over(seat, Some(STAND_IN));
            }
            self.settle().expect("a computer's action is legal");
        }
        self.game.abandon();
    }

    /// Asks for the best move.
    pub fn question(&self) -> Question {
        Question {
            rules: self.game.position().rules(),
            opening: self.game.opening().clone(),
            actions: self.game.events().iter().map(|event| event.action()).collect(),
            topic: Topic::Move,
        }
    }

    /// Whether there were people, and only computers are left. A game of nothing but computers
    /// is there to be watched.
    pub fn has_everyone_finished(&self) -> bool {
        let position = self.game.position();
        let mut people =
            position.seats().iter().filter(|&seat| self.level(seat).is_none()).peekable();
        position.phase() != Phase::Over
            && people.peek().is_some()
            && people.all(|seat| position.place(seat).is_some())
    }

    pub fn can_draw(&self) -> bool {
        let position = self.game.position();
        position.rules().board() == Board::Duel
            && position.seats().iter().all(|seat| self.level(seat).is_none())
    }
}
