//! Starting today's game and the ladder's, and counting them when they end.

use ludo_core::engine::{Level, Preset, Rules, Seat, Seats};

use super::dealing;
use super::local_game::LocalGame;
use crate::context::Context;
use crate::saves::preferences::LastChoices;
use crate::saves::progress::Progress;
use crate::saves::save_store::SaveStore;
use crate::view::{Challenge, DailyGame, Notice};
use crate::{Day, GameId, Name, Plan, Player, Players, Rival};

/// Where the person sits.
pub const OWN_SEAT: Seat = Seat::Red;

pub fn daily(day: Day, saves: &mut SaveStore) -> DailyGame {
    let is_running = saves.running_game(day.game_id()).is_some();
    saves.get::<Progress>().daily(day, is_running)
}

/// Deals today's game, unless it has been begun before.
pub fn play_today(cx: &mut Context) -> Result<GameId, Notice> {
    let day = Day::today(&*cx.device);
    if cx.saves.get::<Progress>().has_begun(day) {
        return Ok(day.game_id());
    }
    if cx.saves.running_game(day.game_id()).is_none() {
        let mut players = Players::default();
        for seat in Seats::first(4).iter() {
            players[seat] = Some(Player { level: Some(Level::Hard), ..Player::default() });
        }
        players[OWN_SEAT] = Some(person(cx));
        let local = dealing::deal_with(day.secret(), Rules::new(Preset::Quick), players, None, cx)?;
        dealing::save_new(&local, cx)?;
    }
    cx.saves.update(|progress: &mut Progress| progress.begin(day));
    Ok(day.game_id())
}

/// None if the rival below has not been beaten.
pub fn play_rival(rival: Rival, cx: &mut Context) -> Option<Result<GameId, Notice>> {
    if rival as usize > cx.saves.get::<Progress>().beaten {
        return None;
    }
    for (id, local) in cx.saves.running_games() {
        if local.challenge() == Some(Challenge::Ladder(rival)) {
            return Some(Ok(id));
        }
    }
    let mut players = Players::default();
    players[OWN_SEAT] = Some(person(cx));
    players[ludo_core::table::opposite(OWN_SEAT)] =
        Some(Player { level: Some(rival.level()), rival: Some(rival), ..Player::default() });
    let dealt = dealing::deal(Rival::rules(), None, players, None, cx);
    Some(dealt.and_then(|local| dealing::save_new(&local, cx)))
}

/// It comes before the game's last save. After a crash between the two, the last move is made again
/// and changes nothing here.
pub fn count(local: &LocalGame, saves: &mut SaveStore) {
    match (local.challenge(), local.game.position().place(OWN_SEAT)) {
        (Some(Challenge::Daily(day)), Some(place)) => {
            saves.update(|progress: &mut Progress| progress.finish(day, place));
        }
        (Some(Challenge::Ladder(rival)), Some(1)) => {
            saves.update(|progress: &mut Progress| progress.beat(rival));
        }
        _ => {}
    }
}

/// As in the last set-up against the computer.
fn person(cx: &mut Context) -> Player {
    let plan = Plan::quick(cx.saves.get::<LastChoices>().computer.as_ref());
    let own = &plan.entrants()[0];
    Player { name: Name::new(&own.name).ok(), settings: own.settings, ..Player::default() }
}
