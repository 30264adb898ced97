//! The pictures of How to play. The engine plays each scene, so none can contradict the rules.

use ludo_core::engine::{Action, BySeat, Die, Family, Position, Rules, Seat, Setup, Step, Switch};

use crate::view::{self, Lesson, LessonTopic};

/// A topic, the pieces out of base for each seat, and red's dice.
type Scene = (LessonTopic, [&'static [i64]; 4], &'static [i64]);

const LUDO: [Scene; 8] = [
    (LessonTopic::ComingOut, [&[], &[], &[], &[]], &[6]),
    (LessonTopic::Capturing, [&[2], &[45], &[], &[]], &[4]),
    (LessonTopic::Stars, [&[5], &[47], &[], &[]], &[3]),
    (LessonTopic::Blockades, [&[3], &[45, 45], &[], &[]], &[4]),
    (LessonTopic::SafePairs, [&[2], &[45, 45], &[], &[]], &[4]),
    (LessonTopic::GoingRound, [&[48], &[], &[], &[]], &[5]),
    (LessonTopic::Partners, [&[2], &[], &[32], &[]], &[4]),
    (LessonTopic::Home, [&[52], &[], &[], &[]], &[4]),
];

const DUEL: [Scene; 4] = [
    (LessonTopic::DuelThrow, [&[], &[], &[], &[]], &[6, 6, 2]),
    (LessonTopic::DuelCapturing, [&[0], &[], &[26, 28], &[]], &[6, 2]),
    (LessonTopic::DuelOwnPieces, [&[2, 5], &[], &[], &[]], &[3]),
    (LessonTopic::DuelHome, [&[38, 43, 42, 40], &[], &[], &[]], &[3]),
];

const PARCHIS: [Scene; 5] = [
    (LessonTopic::ParchisComingOut, [&[], &[], &[], &[]], &[5]),
    (LessonTopic::ParchisCounting, [&[1], &[56], &[], &[]], &[4]),
    (LessonTopic::ParchisSafe, [&[4], &[58], &[], &[]], &[3]),
    (LessonTopic::ParchisBarriers, [&[6], &[60, 60], &[], &[]], &[4]),
    (LessonTopic::Home, [&[67], &[], &[], &[]], &[4]),
];

const GERMAN: [Scene; 4] = [
    (LessonTopic::ComingOut, [&[], &[], &[], &[]], &[6]),
    (LessonTopic::GermanStart, [&[0], &[], &[], &[]], &[3]),
    (LessonTopic::GermanCapturing, [&[2], &[36], &[], &[]], &[4]),
    (LessonTopic::GermanGoal, [&[38, 43, 42], &[], &[], &[]], &[3]),
];

pub fn lessons(rules: Rules) -> Vec<Lesson> {
    let scenes: &[Scene] = match rules.family() {
        Family::Duel => &DUEL,
        Family::Parchis => &PARCHIS,
        Family::German => &GERMAN,
        _ => &LUDO,
    };
    let applies = |scene: &&Scene| match scene.0 {
        LessonTopic::Blockades => rules.is_in_effect(Switch::Blockades),
        LessonTopic::SafePairs => rules.is_in_effect(Switch::SafePairs),
        LessonTopic::GoingRound => rules.has(Switch::CaptureToGoHome),
        LessonTopic::Partners => rules.has_teams(),
        _ => true,
    };
    scenes.iter().filter(applies).filter_map(|scene| play_scene(rules, scene)).collect()
}

fn play_scene(rules: Rules, &(topic, out, dice): &Scene) -> Option<Lesson> {
    let steps = |seat: Seat| {
        let out = out[seat.index()].iter().filter_map(|&step| Step::try_from(step).ok());
        let is_seated =
            rules.family() != Family::Duel || [Seat::WHITE, Seat::BLACK].contains(&seat);
        is_seated.then(|| out.chain(std::iter::repeat(Step::BASE)).take(rules.pieces()).collect())
    };
    let mut position =
        Position::new(rules, &Setup::new(BySeat::from_fn(4, steps), Seat::Red)).ok()?;
    let dice: Vec<Die> = dice.iter().filter_map(|&die| die.try_into().ok()).collect();
    for &die in &dice {
        position.apply(Action::Roll(die)).ok()?;
    }
    let play = position.moves().find(|play| play.piece.index() == 0);
    Some(Lesson { topic, pieces: view::pieces_of(&position), dice, play })
}

#[cfg(test)]
mod tests {
    use ludo_core::engine::Preset;

    use super::*;

    /// For each lesson, how many pieces its move captures, or none if it cannot be made.
    fn outcomes(rules: Rules) -> Vec<(LessonTopic, Option<usize>)> {
        lessons(rules)
            .into_iter()
            .map(|l| (l.topic, l.play.map(|play| play.captures().count())))
            .collect()
    }

    #[test]
    fn the_pictures_follow_the_rules_as_set() {
        use LessonTopic::*;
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
            outcomes(crate::RuleSet::indian())[3..5],
            [(SafePairs, Some(0)), (GoingRound, Some(0))]
        );
        assert_eq!(
            outcomes(Rules::new(Preset::Parchis)),
            [
                (ParchisComingOut, Some(0)),
                (ParchisCounting, Some(1)),
                (ParchisSafe, Some(0)),
                (ParchisBarriers, None),
                (Home, Some(0))
            ]
        );
        assert_eq!(
            outcomes(Rules::new(Preset::German)),
            [
                (ComingOut, Some(0)),
                (GermanStart, Some(0)),
                (GermanCapturing, Some(1)),
                (GermanGoal, Some(0))
            ]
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
