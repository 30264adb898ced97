//! The pictures of How to play. The engine plays each scene, so none can contradict the rules.

use ludo_core::engine::{
    Action, BySeat, Die, Family, Move, Piece, Position, Rules, Seat, Setup, Step, Switch,
};

use crate::view::{self, Lesson, LessonTopic, Turn};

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

const AMERICAN: [Scene; 6] = [
    (LessonTopic::TwoDice, [&[1], &[], &[], &[]], &[2, 4]),
    (LessonTopic::AmericanComingOut, [&[], &[], &[], &[]], &[1, 4]),
    (LessonTopic::ParchisCounting, [&[1], &[56], &[], &[]], &[4, 2]),
    (LessonTopic::AmericanSafe, [&[4], &[58], &[], &[]], &[3, 1]),
    (LessonTopic::ParchisBarriers, [&[6], &[60, 60], &[], &[]], &[4, 2]),
    (LessonTopic::Home, [&[67], &[], &[], &[]], &[4, 2]),
];

const PARCHIS_TWO_DICE: [Scene; 6] = [
    AMERICAN[0],
    (LessonTopic::TwoDiceComingOut, AMERICAN[1].1, AMERICAN[1].2),
    AMERICAN[2],
    (LessonTopic::ParchisSafe, AMERICAN[3].1, AMERICAN[3].2),
    AMERICAN[4],
    AMERICAN[5],
];

// A second piece plays the other die, or else the first would capture nothing.
const NIGERIAN: [Scene; 5] = [
    (LessonTopic::TwoDice, [&[0], &[], &[], &[]], &[1, 3]),
    (LessonTopic::NigerianComingOut, [&[], &[], &[], &[]], &[6, 2]),
    (LessonTopic::NigerianCapturing, [&[2, 3], &[45], &[], &[]], &[4, 1]),
    (LessonTopic::Stars, [&[10, 11], &[0], &[], &[]], &[3, 1]),
    (LessonTopic::Home, [&[52], &[], &[], &[]], &[4, 1]),
];

pub fn lessons(rules: Rules) -> Vec<Lesson> {
    let scenes: &[Scene] = match rules.family() {
        Family::Duel => &DUEL,
        Family::Parchis => &PARCHIS,
        Family::German => &GERMAN,
        Family::American => &AMERICAN,
        Family::ParchisTwoDice => &PARCHIS_TWO_DICE,
        Family::Nigerian => &NIGERIAN,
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
    let mut landings = Turn::of(&position)?.landings_of((Seat::Red, Piece::ALL[0]));
    let plays_first_die =
        |play: Move| play.from == Step::BASE || play.by.is_none_or(|by| by == dice[0].get());
    landings.retain(|own| {
        topic == LessonTopic::TwoDice || own.then.is_none() && plays_first_die(own.play)
    });
    Some(Lesson { topic, pieces: view::pieces_of(&position), dice, landings })
}

#[cfg(test)]
mod tests {
    use ludo_core::engine::Preset;

    use super::*;

    /// For each lesson, how many pieces its move captures, or none if it cannot be made.
    fn outcomes(rules: Rules) -> Vec<(LessonTopic, Option<usize>)> {
        lessons(rules)
            .into_iter()
            .map(|l| (l.topic, l.landings.first().map(|own| own.play.captures().count())))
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
        let counts = |preset| {
            Vec::from_iter(outcomes(Rules::new(preset)).into_iter().map(|(_, captures)| captures))
        };
        assert_eq!(counts(Preset::American), [Some(0), Some(0), Some(1), None, None, Some(0)]);
        assert_eq!(
            counts(Preset::ParchisTwoDice),
            [Some(0), Some(0), Some(1), Some(0), None, Some(0)]
        );
        assert_eq!(counts(Preset::Nigerian), [Some(0), Some(0), Some(1), Some(1), Some(0)]);
        assert_eq!(lessons(Rules::new(Preset::Nigerian))[0].landings.len(), 3);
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
