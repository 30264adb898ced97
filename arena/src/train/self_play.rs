//! Games of the net against itself, and what each of their positions should have been judged as.

use ludo_core::engine::{Phase, Position};
use ludo_core::lab::{Net, Outlook, Search, stake};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

/// How much of the errors found later in a game is passed back to each position before.
const LAMBDA: f32 = 0.97;
/// How often any move is tried, so that the net also learns what follows the ones it dislikes.
const CURIOSITY: f64 = 0.04;
/// Where a game is cut short. Real ones take a few hundred throws.
const MOST_THROWS: usize = 5_000;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub position: Position,
    pub target: Outlook,
}

/// TD(λ) with the luck taken out. A position's target is the mean over all throws of the best
/// that follows, plus a fading share of how far the same look ahead corrected the net in the
/// positions that came after. No die that fell adds any noise to it.
pub fn play(net: &Net, mut position: Position, chance: &mut impl Rng) -> Vec<Lesson> {
    let mut steps = Vec::new();
    while position.turn().is_some() && steps.len() < MOST_THROWS {
        let mut search = Search::new(net, &position);
        let (seen, expected) = (search.outlook(&position, 0), search.outlook(&position, 1));
        let (next, strayed) = throw_and_move(&mut search, position, chance);
        steps.push((Lesson { position, target: expected }, seen, strayed));
        position = next;
    }

    let (mut correction, mut later_stake) = (Outlook::default(), 0);
    let pass_back = |(mut lesson, seen, strayed): (Lesson, Outlook, bool)| {
        if stake(&lesson.position) != later_stake {
            correction.win = Default::default();
        }
        lesson.target = lesson.target.plus(if strayed { 0.0 } else { LAMBDA }, correction);
        (correction, later_stake) = (lesson.target.plus(-1.0, seen), stake(&lesson.position));
        lesson
    };
    steps.into_iter().rev().map(pass_back).collect()
}

/// Plays a throw and any bonuses. Also tells whether a move was not the one that the net prefers.
fn throw_and_move(
    search: &mut Search<Net>,
    mut position: Position,
    chance: &mut impl Rng,
) -> (Position, bool) {
    loop {
        position =
            position.after_throw(position.throws().pick(|ways| chance.random_range(0..ways)));
        if position.phase() != Phase::Roll || position.throw().is_none() {
            break;
        }
    }
    let mut has_strayed = false;
    while let Some(best) = search.at_first_sight(&position) {
        let experiment =
            chance.random_bool(CURIOSITY).then(|| position.choices().choose(chance)).flatten();
        let play = experiment.unwrap_or(best.play);
        has_strayed |= play != best.play;
        position = position.after(play.action());
    }
    (position, has_strayed)
}
