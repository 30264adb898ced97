//! Starting a game on this device.

use ludo_core::engine::{Dice, Game, Rules, Salts, Seat, Secret};

use super::local_game::LocalGame;
use crate::context::Context;
use crate::saves::game_info::GameInfo;
use crate::saves::games::PastGame;
use crate::saves::preferences::LastChoices;
use crate::view::Notice;
use crate::{GameId, MAX_RUNNING_GAMES, Plan, Players};

/// Deals and saves a game, and remembers it for Play again. `last_first` started the game before,
/// if this is a rematch.
pub fn start(mut plan: Plan, last_first: Option<Seat>, cx: &mut Context) -> Result<GameId, Notice> {
    plan.refresh(&cx.people);
    let local = deal(&plan, last_first, cx)?;
    let id = save_new(&local, cx)?;
    if local.challenge().is_none() {
        remember(plan, &local, cx);
    }
    Ok(id)
}

pub fn remember(plan: Plan, local: &LocalGame, cx: &mut Context) {
    cx.saves.update(|last: &mut LastChoices| {
        (last.again, last.first_seat) = (Some(plan), Some(local.game.opening().turn));
    });
}

pub fn start_rematch(past: &PastGame, cx: &mut Context) -> Result<GameId, Notice> {
    let mut plan = Plan::of_game(past.record.rules, &past.info.players);
    plan.rules_name.clone_from(&past.info.rules_name);
    plan.has_real_dice = past.record.commitment.is_none();
    start(plan.for_rematch(), Some(past.record.position.turn), cx)
}

/// A new game with a new secret.
pub fn deal(plan: &Plan, last_first: Option<Seat>, cx: &mut Context) -> Result<LocalGame, Notice> {
    if !plan.can_start() {
        return Err(Notice::BadPlan);
    }
    let secret = Secret::new(cx.device.random().ok_or(Notice::NoRandomness)?);
    let mut local = deal_with(secret, plan.played_rules(), plan.players(), last_first, cx)?;
    local.info.rules_name.clone_from(&plan.rules_name);
    if plan.has_real_dice {
        local.info.id = Some(local.id());
        local.game = local.game.with_real_dice();
    }
    Ok(local)
}

pub fn deal_with(
    secret: Secret,
    rules: Rules,
    mut players: Players,
    last_first: Option<Seat>,
    cx: &Context,
) -> Result<LocalGame, Notice> {
    let is_challenge = super::local_game::challenge(secret, &players).is_some();
    let longest = if is_challenge { 0 } else { ludo_core::table::longest_start(rules) as u8 };
    players.change_each(|player| {
        player.start = Some(player.help.start.min(longest))
            .filter(|&start| start > 0 && player.level.is_none());
    });
    let now = cx.device.now();
    let info = GameInfo { players, started_at: now, updated_at: now, ..GameInfo::default() };
    let opening = info.opening(rules, last_first);
    let game =
        Game::new(rules, &opening, Dice::new(secret, Salts::default())).map_err(|error| {
            log::warn!("could not deal: {error}");
            Notice::BadPlan
        })?;
    Ok(LocalGame { game, info })
}

/// Saves a game that has just been dealt, if there is room for one more.
pub fn save_new(local: &LocalGame, cx: &mut Context) -> Result<GameId, Notice> {
    if cx.saves.running_games().len() >= MAX_RUNNING_GAMES {
        return Err(Notice::TooManyGames);
    }
    let id = local.id();
    if !cx.has_had_games() {
        cx.first_board = Some(id);
    }
    cx.saves.save_game(id, local);
    Ok(id)
}
