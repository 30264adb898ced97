//! The three nets, and the games that each one trains on.

use anyhow::Result;
use ludo_core::{Finish, Position, Preset, Rules, Seat, Seats, Switch};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Course {
    /// Classic, League and Quick, for two to four players.
    FreeForAll,
    Teams,
    Duel,
}

impl Course {
    pub fn name(self) -> &'static str {
        match self {
            Self::FreeForAll => "free-for-all",
            Self::Teams => "teams",
            Self::Duel => "duel",
        }
    }

    /// How many games the committed weights were trained on.
    pub fn games(self) -> u64 {
        match self {
            Self::FreeForAll => 409_600,
            Self::Teams => 102_400,
            Self::Duel => 204_800,
        }
    }

    /// Mostly the presets as they come, with enough house rules to learn each of them.
    pub fn opening(self, chance: &mut impl Rng) -> Result<Position> {
        let (preset, players) = match (self, chance.random_range(0..20)) {
            (Self::Teams, _) => (Preset::Teams, 4),
            (Self::Duel, _) => (Preset::Duel, 2),
            (_, 0..9) => (Preset::Classic, 4),
            (_, 9..14) => (Preset::Classic, *[2, 2, 3].choose(chance).unwrap_or(&2)),
            (_, 14..17) => (Preset::League, chance.random_range(2..=6).min(4)),
            _ => (Preset::Quick, chance.random_range(2..=5).min(4)),
        };
        let mut rules = Rules::new(preset);
        if preset != Preset::Duel && chance.random_bool(0.2) {
            rules = house_rules(rules, chance)?;
        }
        // The net sees every table from each seat, so only two players have another way to sit.
        let seats = match players {
            2 if preset != Preset::Duel && chance.random_bool(0.1) => {
                Seat::ALL.into_iter().take(2).collect()
            }
            _ => Seats::for_players(players)?,
        };
        Ok(Position::opening(rules, seats)?)
    }
}

fn house_rules(mut rules: Rules, chance: &mut impl Rng) -> Result<Rules> {
    for &switch in Switch::ALL {
        rules = rules.with(switch, rules.has(switch) != chance.random_bool(0.25))?;
    }
    if chance.random_bool(0.3) {
        rules = rules.with_pieces(chance.random_range(2..=4))?;
    }
    let finish = Finish::ALL.iter().choose(chance).filter(|_| chance.random_bool(0.3));
    Ok(rules.with_finish(finish.copied().unwrap_or(rules.finish()))?)
}
