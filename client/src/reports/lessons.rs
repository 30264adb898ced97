//! The pictures of How to play. The engine plays each scene, so none can contradict the rules.

use ludo_core::{Action, Board, BySeat, Die, Position, Preset, Rules, Seat, Setup, Step, Switch};

use crate::view::{self, Lesson, Topic};

/// A topic, the pieces out of base for each seat, and red's dice.
type Scene = (Topic, [&'static [i64]; 4], &'static [i64]);

const CROSS: [Scene; 6] = [
    (Topic::ComingOut, [&[], &[], &[], &[]], &[6]),
    (Topic::Capturing, [&[2], &[45], &[], &[]], &[4]),
    (Topic::Stars, [&[5], &[47], &[], &[]], &[3]),
    (Topic::Blockades, [&[3], &[45, 45], &[], &[]], &[4]),
    (Topic::Partners, [&[2], &[], &[32], &[]], &[4]),
    (Topic::Home, [&[52], &[], &[], &[]], &[4]),
];

const DUEL: [Scene; 4] = [
    (Topic::DuelThrow, [&[], &[], &[], &[]], &[6, 6, 2]),
    (Topic::DuelCapturing, [&[0], &[], &[26, 28], &[]], &[6, 2]),
    (Topic::DuelOwnPieces, [&[2, 5], &[], &[], &[]], &[3]),
    (Topic::DuelHome, [&[38, 43, 42, 40], &[], &[], &[]], &[3]),
];

pub fn lessons(rules: Rules) -> Vec<Lesson> {
    let scenes: &[Scene] = if rules.board() == Board::Duel { &DUEL } else { &CROSS };
    let applies = |scene: &&Scene| match scene.0 {
        Topic::Blockades => rules.has(Switch::Blockades),
        Topic::Partners => rules.preset() == Preset::Teams,
        _ => true,
    };
    scenes.iter().filter(applies).filter_map(|scene| play_scene(rules, scene)).collect()
}

fn play_scene(rules: Rules, &(topic, out, dice): &Scene) -> Option<Lesson> {
    let steps = |seat: Seat| {
        let out = out[seat.index()].iter().filter_map(|&step| Step::try_from(step).ok());
        let is_seated = rules.board() == Board::Cross || [Seat::WHITE, Seat::BLACK].contains(&seat);
        is_seated.then(|| out.chain(std::iter::repeat(Step::BASE)).take(rules.pieces()).collect())
    };
    let mut position = Position::new(rules, &Setup::new(BySeat::from_fn(steps), Seat::Red)).ok()?;
    let dice: Vec<Die> = dice.iter().filter_map(|&die| die.try_into().ok()).collect();
    for &die in &dice {
        position.apply(Action::Roll(die)).ok()?;
    }
    let play = position.moves().find(|play| play.piece.index() == 0).map(Into::into);
    Some(Lesson { topic, pieces: view::pieces_of(&position), dice, play })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each lesson, how many pieces its move captures, or none if it cannot be made.
    fn outcomes(rules: Rules) -> Vec<(Topic, Option<usize>)> {
        lessons(rules)
            .into_iter()
            .map(|l| (l.topic, l.play.map(|play| play.captures.len())))
            .collect()
    }

    #[test]
    fn the_pictures_follow_the_rules_as_set() {
        use Topic::*;
        let teams = Rules::new(Preset::Teams).with(Switch::Blockades, true).unwrap();
        assert_eq!(
            outcomes(teams.with_pieces(2).unwrap()),
            [
                (ComingOut, Some(0)),
                (Capturing, Some(1)),
                (Stars, Some(0)),
                (Blockades, None),
                (Partners, Some(0)),
                (Home, Some(0))
            ]
        );
        assert_eq!(
            outcomes(Rules::default().with(Switch::SafeSquares, false).unwrap()),
            [(ComingOut, Some(0)), (Capturing, Some(1)), (Stars, Some(1)), (Home, Some(0))]
        );
        assert_eq!(
            outcomes(Rules::new(Preset::Duel)),
            [
                (DuelThrow, Some(0)),
                (DuelCapturing, Some(2)),
                (DuelOwnPieces, None),
                (DuelHome, Some(0))
            ]
        );
    }
}
