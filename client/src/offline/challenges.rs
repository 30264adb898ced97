//! Starting today's game and the ladder's, and counting them when they end.

use ludo_core::engine::{Level, Preset, Rules, Seat, Seats};

use super::dealing;
use super::local_game::LocalGame;
use crate::context::Context;
use crate::people::roster::People;
use crate::saves::progress::AllProgress;
use crate::saves::save_store::SaveStore;
use crate::view::{Challenge, DailyGame, Notice};
use crate::{Day, GameId, Person, Plan, Player, Players, Rival};

/// Where the person sits.
pub const OWN_SEAT: Seat = Seat::Red;

/// Whose challenge it is.
pub fn challenger(players: &Players, people: &People) -> Option<Person> {
    let id = players[OWN_SEAT].as_ref()?.person?;
    Some(people.find(id).cloned().unwrap_or(Person::unnamed(id)))
}

pub fn daily(day: Day, person: &Person, saves: &mut SaveStore) -> DailyGame {
    let progress = saves.get::<AllProgress>().of(person);
    let game = progress.game_on(day).unwrap_or(new_daily_id(day, person));
    progress.daily(day, game, saves.running_game(game).is_some())
}

/// Everyone has the same dice, so the commitment does not tell one person's try from another's.
fn new_daily_id(day: Day, person: &Person) -> GameId {
    GameId::of_text(&format!("{} {}", day.0, person.id))
}

/// Deals today's game, unless "me" has begun it before.
pub fn play_today(cx: &mut Context) -> Result<GameId, Notice> {
    let (day, me) = (Day::today(&*cx.device), cx.ensure_me());
    if let Some(id) = cx.saves.get::<AllProgress>().of(&me).game_on(day) {
        return Ok(id);
    }
    let id = new_daily_id(day, &me);
    if cx.saves.running_game(id).is_none() {
        let mut players = Players::default();
        for seat in Seats::first(4).iter() {
            players[seat] = Some(Player::computer(Level::Hard));
        }
        players[OWN_SEAT] = Some(Player::of(&me));
        let mut local =
            dealing::deal_with(day.secret(), Rules::new(Preset::Quick), players, None, cx)?;
        local.info.id = Some(id);
        dealing::save_new(&local, cx)?;
    }
    cx.saves.update(|all: &mut AllProgress| all.change(&me, |progress| progress.begin(day, id)));
    Ok(id)
}

/// None if the rival below has not been beaten.
pub fn play_rival(
    rival: Rival,
    person: &Person,
    cx: &mut Context,
) -> Option<Result<GameId, Notice>> {
    if rival as usize > cx.saves.get::<AllProgress>().of(person).beaten {
        return None;
    }
    for (id, local) in cx.saves.running_games() {
        if local.challenge() == Some(Challenge::Ladder(rival))
            && cx.people.sat_in(person.id, &local.info.players)
        {
            return Some(Ok(id));
        }
    }
    let mut players = Players::default();
    players[OWN_SEAT] = Some(Player::of(person));
    players[ludo_core::table::opposite(OWN_SEAT)] =
        Some(Player { rival: Some(rival), ..Player::computer(rival.level()) });
    Some(dealing::start(Plan::of_game(Rival::rules(), &players), None, cx))
}

/// It comes before the game's last save. After a crash between the two, the last move is made again
/// and changes nothing here.
pub fn count(local: &LocalGame, saves: &mut SaveStore) {
    let (Some(challenge), Some(place)) = (local.challenge(), local.game.position().place(OWN_SEAT))
    else {
        return;
    };
    let Some(person) = challenger(&local.info.players, &saves.get()) else { return };
    saves.update(|all: &mut AllProgress| {
        all.change(&person, |progress| match challenge {
            Challenge::Daily(day) => progress.finish(day, place),
            Challenge::Ladder(rival) if place == 1 => progress.beat(rival),
            Challenge::Ladder(_) => {}
        });
    });
}
