//! The games that each net trains on.

use anyhow::Result;
use ludo_core::engine::{Family, Finish, NetKind, Position, Preset, Rules, Seats, Switch};
use ludo_core::lab::{BASIC_FINISHES, BASIC_SWITCHES};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

/// Those that Ludo takes and the first three nets do not know.
const FURTHER_SWITCHES: [Switch; 4] =
    [Switch::MustCapture, Switch::NoStacking, Switch::SafePairs, Switch::CaptureToGoHome];

/// How many games the committed weights were trained on.
pub fn games(net: NetKind) -> u64 {
    match net {
        NetKind::FreeForAll => 409_600,
        NetKind::Teams | NetKind::Parchis => 102_400,
        NetKind::Duel => 204_800,
        NetKind::HouseRules | NetKind::German => 64_000,
        NetKind::FiveAndSix | NetKind::TwoDiceParchis => 25_600,
        NetKind::Nigerian => 128_000,
        other => unreachable!("{other:?} has no course"),
    }
}

/// The built-in net that this one starts from, in place of random weights.
pub fn teacher(net: NetKind) -> Option<NetKind> {
    match net {
        NetKind::HouseRules | NetKind::Nigerian => Some(NetKind::FreeForAll),
        NetKind::TwoDiceParchis => Some(NetKind::Parchis),
        _ => None,
    }
}

/// Mostly the presets as they come, with enough house rules to learn each of them.
pub fn opening(net: NetKind, chance: &mut impl Rng) -> Result<Position> {
    let (preset, players) = table(net, chance);
    let mut rules = Rules::new(preset);
    if preset != Preset::Duel && chance.random_bool(0.2) {
        rules = house_rules(rules, chance)?;
    }
    if net == NetKind::HouseRules || net == NetKind::FiveAndSix && chance.random_bool(0.3) {
        rules = further_rules(rules, chance)?;
    }
    if preset == Preset::Nigerian {
        rules = rules.with(Switch::TwoColours, players == 2 && chance.random_bool(0.85))?;
    }
    // The net sees every table from each seat, so only two players have another way to sit.
    let seats = match players {
        2 if preset != Preset::Duel
            && !rules.has(Switch::TwoColours)
            && chance.random_bool(0.1) =>
        {
            Seats::first(2)
        }
        _ => Seats::for_players(players)?,
    };
    Ok(Position::opening(rules, seats)?)
}

/// A preset, and how many play it.
fn table(net: NetKind, chance: &mut impl Rng) -> (Preset, usize) {
    let twentieth = chance.random_range(0..20);
    match net {
        NetKind::Teams => (Preset::Teams, 4),
        NetKind::HouseRules if twentieth < 2 => (Preset::Teams, 4),
        NetKind::Duel => (Preset::Duel, 2),
        NetKind::Parchis => (Preset::Parchis, chance.random_range(1..=6).clamp(2, 4)),
        NetKind::TwoDiceParchis => {
            let preset = if twentieth < 10 { Preset::American } else { Preset::ParchisTwoDice };
            (preset, chance.random_range(2..=6).min(4))
        }
        NetKind::Nigerian => (Preset::Nigerian, chance.random_range(1..=6).clamp(2, 4)),
        NetKind::German => (Preset::German, chance.random_range(2..=6).min(4)),
        NetKind::FiveAndSix => match twentieth {
            0..10 => (Preset::Classic, chance.random_range(5..=7).min(6)),
            10..14 => (Preset::League, chance.random_range(5..=6)),
            _ => (Preset::Quick, chance.random_range(5..=6)),
        },
        NetKind::FreeForAll | NetKind::HouseRules => match twentieth {
            0..9 => (Preset::Classic, 4),
            9..14 => (Preset::Classic, *[2, 2, 3].choose(chance).unwrap_or(&2)),
            14..17 => (Preset::League, chance.random_range(2..=6).min(4)),
            _ => (Preset::Quick, chance.random_range(2..=5).min(4)),
        },
        other => unreachable!("{other:?} has no course"),
    }
}

fn house_rules(mut rules: Rules, chance: &mut impl Rng) -> Result<Rules> {
    let preset = rules.preset();
    let (switches, finishes) = match rules.family() {
        Family::Ludo => (BASIC_SWITCHES, BASIC_FINISHES),
        _ => (Switch::ALL, preset.finishes()),
    };
    for &switch in switches.iter().filter(|&&switch| preset.takes(switch)) {
        rules = rules.with(switch, rules.has(switch) != chance.random_bool(0.25))?;
    }
    if chance.random_bool(0.3) {
        rules = rules.with_pieces(chance.random_range(2..=4))?;
    }
    let finish = finishes.iter().choose(chance).filter(|_| chance.random_bool(0.3));
    Ok(rules.with_finish(finish.copied().unwrap_or(rules.finish()))?)
}

/// Often the Indian set, and else any mix.
fn further_rules(mut rules: Rules, chance: &mut impl Rng) -> Result<Rules> {
    if chance.random_bool(0.4) {
        return Ok(rules.with(Switch::CaptureToGoHome, true)?.with(Switch::SafePairs, true)?);
    }
    for switch in FURTHER_SWITCHES {
        rules = rules.with(switch, chance.random_bool(0.35))?;
    }
    Ok(if chance.random_bool(0.2) { rules.with_finish(Finish::FirstPiece)? } else { rules })
}
