//! How long a game lasts, from games that are played out unseen.

use ludo_core::engine::{Action, Computer, Die, Level, Position, Rules, Seat, Seats};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Pace, beats};
use crate::view::{Happening, Turn};
use crate::{Players, Settings};

/// The set-up plays these at every change of its choices, so they are few.
const SAMPLE_GAMES: u64 = 15;
/// An allowance for the players themselves.
const TAP_MS: u32 = 500;
const CHOICE_MS: u32 = 1000;

/// One game by the table's timers, with no time for anyone's thinking.
#[derive(Debug, Default)]
pub struct Timing {
    pub ms: u32,
    /// From the start of a person's last action, until the computers after them have played.
    pub waits_ms: Vec<u32>,
    /// How often a person was asked for a tap, and how many of those were a choice.
    pub taps: u32,
    pub choices: u32,
}

impl Timing {
    /// Medium plays every seat. None if the rules cannot seat these players.
    pub fn of_game(rules: Rules, players: &Players, settings: Settings, seed: u64) -> Option<Self> {
        let seats = players.present().map(|(seat, _)| seat).collect();
        let people: Seats = players
            .present()
            .filter(|(_, player)| player.level.is_none())
            .map(|(seat, _)| seat)
            .collect();
        let question = |position: &Position| {
            let seat: Seat = position
                .turn()
                .filter(|&seat| people.contains(seat) && !position.awaits_second_die())?;
            let settings = settings.with_help(players[seat].as_ref()?.help);
            Turn::of(position).filter(|turn| !turn.is_automatic_under(settings))
        };
        let mut position = Position::opening(rules, seats).ok()?;
        let mut medium = Computer::instant(Level::Medium, seed)?;
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut timing, mut waited) = (Self::default(), 0);
        let mut was_computer = false;

        while let Some(seat) = position.turn()
            && !ludo_core::table::computers_finish(&position, people, Seats::default())
        {
            let before = position;
            let action = match medium.choose(&position) {
                Some(play) => play.action(),
                None => Action::Roll(Die::ALL[dice.random_range(0..6)]),
            };
            let happening = Happening::of(&before, position.apply(action).ok()?)?;
            let (pace, asked) =
                (Pace::of(settings.speed, !people.contains(seat)), question(&position));
            let step_of =
                |seat, piece: ludo_core::engine::Piece| before.pieces(seat)[piece.index()];
            let beats = beats(&happening, position.board(), step_of, pace, asked.is_some());
            let ms: u32 = beats.iter().map(|(_, ms)| ms).sum();

            timing.ms += ms;
            let is_computer = !people.contains(seat);
            if was_computer && !is_computer {
                timing.waits_ms.push(waited);
            }
            waited = if is_computer { waited + ms } else { ms };
            was_computer = is_computer;
            if let Some(turn) = asked {
                timing.taps += 1;
                timing.choices += u32::from(turn.has_choice);
            }
        }
        Some(timing)
    }
}

/// The length of each sample game in turn, with time to tap and to choose. None if the rules cannot
/// seat these players.
pub fn sample_lengths(
    rules: Rules,
    players: &Players,
    settings: Settings,
) -> impl Iterator<Item = Option<u32>> {
    (0..SAMPLE_GAMES).map(move |seed| {
        let Timing { ms, taps, choices, .. } = Timing::of_game(rules, players, settings, seed)?;
        Some(ms + taps * TAP_MS + choices * CHOICE_MS)
    })
}

/// What to tell a player: the median of those lengths.
pub fn usual_minutes(lengths: impl IntoIterator<Item = Option<u32>>) -> Option<u32> {
    let mut games: Vec<u32> = lengths.into_iter().collect::<Option<_>>()?;
    games.sort_by_cached_key(|&ms| u64::from(ms));
    let minutes = ((games.get(games.len() / 2)? + 30_000) / 60_000).max(1);
    // A long game varies by more than five minutes.
    Some(if minutes > 12 { (minutes + 2) / 5 * 5 } else { minutes })
}
