//! Starting a game on this device.

use ludo_core::{Board, Dice, Game, Rules, Salts, Seat, Seats, Secret, Setup};

use super::Client;
use crate::local_game::LocalGame;
use crate::preferences::{LastChoices, RuleSets};
use crate::sitting::Sitting;
use crate::view::Notice;
use crate::{GameId, MAX_RUNNING_GAMES, Mode, Place, Plan, Players};

impl Client {
    pub(super) fn start(&mut self, plan: Plan) -> Result<(), Notice> {
        // After a double tap, the player is at the table already.
        let Place::Setup(mode) = self.place else { return Ok(()) };
        let (rules, players) = (plan.rules(), plan.players().map_err(|_| Notice::BadPlan)?);
        let mut local = self.deal(rules, players, None)?;
        local.sitting.rules_name =
            self.shelf.get::<RuleSets>().chosen(rules, plan.rules_name.as_ref());
        if let Mode::Replace(id) = mode
            && let Some(mut old) = self.shelf.running_game(id)
        {
            old.end_at_once();
            old.sitting.updated_at = self.host.now();
            self.shelf.save_game(id, &old);
        }
        self.sit_down(&local)?;
        self.shelf.update(|last: &mut LastChoices| {
            last.rules = rules;
            match mode {
                Mode::Computer => last.computer = Some(plan),
                Mode::Couch => last.couch = Some(plan),
                Mode::Replace(_) => {}
            }
        });
        Ok(())
    }

    pub(super) fn rematch(&mut self, id: GameId) -> Result<(), Notice> {
        if self.place != Place::Game(id) {
            return Ok(());
        }
        let past = self.shelf.past_game(id).ok_or(Notice::NoSuchGame)?;
        let (rules, mut players) = (past.record.rules, past.sitting.players);
        let last_first = if rules.board() == Board::Duel {
            // White always starts, so the start passes on by changing sides.
            players.0.swap(Seat::WHITE.index(), Seat::BLACK.index());
            None
        } else {
            Some(past.record.position.turn)
        };
        let mut local = self.deal(rules, players, last_first)?;
        local.sitting.rules_name = past.sitting.rules_name;
        self.sit_down(&local)
    }

    fn deal(
        &mut self,
        rules: Rules,
        players: Players,
        last_first: Option<Seat>,
    ) -> Result<LocalGame, Notice> {
        let seats: Seats = players.present().map(|(seat, _)| seat).collect();
        let mut opening = Setup::opening(rules, seats);
        opening.turn = last_first.map_or(opening.turn, |seat| seats.after(seat));
        let secret = Secret::new(self.host.random().ok_or(Notice::NoRandomness)?);
        let game = Game::new(rules, &opening, Dice::new(secret, Salts::default()));
        let now = self.host.now();
        let sitting = Sitting { players, started_at: now, updated_at: now, ..Sitting::default() };
        Ok(LocalGame { game: game.map_err(|_| Notice::BadPlan)?, sitting })
    }

    fn sit_down(&mut self, local: &LocalGame) -> Result<(), Notice> {
        if self.shelf.running_games().len() >= MAX_RUNNING_GAMES {
            return Err(Notice::TooManyGames);
        }
        let id = GameId::of(local.game.commitment());
        self.shelf.save_game(id, local);
        self.go(Place::Game(id));
        Ok(())
    }
}
