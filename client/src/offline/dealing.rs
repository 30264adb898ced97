//! Starting a game on this device.

use ludo_core::engine::{Dice, Game, Rules, Salts, Seat, Secret};

use super::local_game::LocalGame;
use crate::context::Context;
use crate::saves::game_info::GameInfo;
use crate::saves::games::PastGame;
use crate::view::Notice;
use crate::{GameId, MAX_RUNNING_GAMES, Name, Players};

/// A new game with a new secret. `last_first` started the game before, if this is a rematch.
pub fn deal(
    rules: Rules,
    rules_name: Option<Name>,
    players: Players,
    last_first: Option<Seat>,
    cx: &mut Context,
) -> Result<LocalGame, Notice> {
    let secret = Secret::new(cx.device.random().ok_or(Notice::NoRandomness)?);
    let mut local = deal_with(secret, rules, players, last_first, cx)?;
    local.info.rules_name = rules_name;
    Ok(local)
}

pub fn deal_with(
    secret: Secret,
    rules: Rules,
    players: Players,
    last_first: Option<Seat>,
    cx: &Context,
) -> Result<LocalGame, Notice> {
    let seats = players.present().map(|(seat, _)| seat).collect();
    let opening = ludo_core::table::opening(rules, seats, last_first);
    let game =
        Game::new(rules, &opening, Dice::new(secret, Salts::default())).map_err(|error| {
            log::warn!("could not deal: {error}");
            Notice::BadPlan
        })?;
    let now = cx.device.now();
    let info = GameInfo { players, started_at: now, updated_at: now, ..GameInfo::default() };
    Ok(LocalGame { game, info })
}

pub fn deal_rematch(past: &PastGame, cx: &mut Context) -> Result<LocalGame, Notice> {
    let (rules, mut players) = (past.record.rules, Players::default());
    for (seat, player) in past.info.players.present() {
        players[ludo_core::table::rematch_seat(rules, seat)] = Some(player.clone());
    }
    deal(rules, past.info.rules_name.clone(), players, Some(past.record.position.turn), cx)
}

/// Saves a game that has just been dealt, if there is room for one more.
pub fn save_new(local: &LocalGame, cx: &mut Context) -> Result<GameId, Notice> {
    if cx.saves.running_games().len() >= MAX_RUNNING_GAMES {
        return Err(Notice::TooManyGames);
    }
    let id = GameId::of(local.game.commitment());
    cx.saves.save_game(id, local);
    Ok(id)
}
