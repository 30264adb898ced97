//! A game that this device deals, with its players.

use ludo_core::engine::{Game, IllegalAction, Level, Seat, Seats, Secret};
use ludo_core::table::{Decision, STAND_IN};
use ludo_thinker::{Question, Topic};

use crate::saves::game_info::{GameInfo, SeatChange};
use crate::view::Challenge;
use crate::{Day, GameId, Players};

/// The game, and who plays it.
#[derive(Clone)]
pub struct LocalGame {
    pub game: Game,
    pub info: GameInfo,
}

pub fn challenge(secret: Secret, players: &Players) -> Option<Challenge> {
    let rival = players.present().find_map(|(_, player)| player.rival);
    Day::of_secret(secret).map(Challenge::Daily).or(rival.map(Challenge::Ladder))
}

impl LocalGame {
    pub fn id(&self) -> GameId {
        self.info.id.unwrap_or_else(|| GameId::of(self.game.commitment()))
    }

    /// The computer that has this seat now, if one does.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.info.level_at(seat, usize::MAX)
    }

    pub fn challenge(&self) -> Option<Challenge> {
        challenge(self.game.dice().secret(), &self.info.players)
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.challenge(), Some(Challenge::Daily(_)))
    }

    pub fn hand_over(&mut self, seat: Seat, level: Option<Level>) {
        self.info.hand_over(SeatChange { at: self.game.events().len(), seat, level });
    }

    /// Takes the next action as a computer would. False if it is Hard's choice, which has to be
    /// asked for. A roll or an only move is the same for anyone.
    pub fn act_for(&mut self, seat: Seat) -> Result<bool, IllegalAction> {
        let position = self.game.position();
        let seed = ludo_core::table::computer_seed(self.info.started_at, &self.game);
        let decision = match self.info.players[seat].as_ref().and_then(|player| player.rival) {
            Some(rival) => rival.decide(position, seed),
            None => Decision::of_level(self.level(seat).unwrap_or(STAND_IN), position, seed),
        };
        let choice = match decision {
            Some(Decision::AskHard) => return Ok(false),
            Some(Decision::Play(play)) => Some(play),
            None => None,
        };
        ludo_core::table::play_or_throw(&mut self.game, choice)?;
        Ok(true)
    }

    /// Lets the computers play every seat, to the end or to Hard's next choice.
    pub fn settle(&mut self) -> Result<(), IllegalAction> {
        self.info.settled_from.get_or_insert(self.game.events().len());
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

    /// Whether only computers have anything left to play for.
    pub fn has_everyone_finished(&self) -> bool {
        ludo_core::table::computers_finish(self.game.position(), self.people(), Seats::default())
    }

    pub fn can_draw(&self) -> bool {
        ludo_core::table::may_draw(self.game.position().rules(), self.people().len())
    }

    fn people(&self) -> Seats {
        self.game.position().seats().iter().filter(|&seat| self.level(seat).is_none()).collect()
    }
}
