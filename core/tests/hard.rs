//! What Hard knows: races, places, partners, and the reasons for its hints.

use std::collections::HashMap;

use ludo_core::engine::*;

const HOME: [i8; 4] = [56; 4];
const BASE: [i8; 4] = [-1; 4];

/// Red is to roll, and a seat with no steps is empty.
fn position(rules: Rules, pieces: [&[i8]; 4]) -> Position {
    let steps =
        |steps: &[i8]| steps.iter().map(|&step| i64::from(step).try_into().unwrap()).collect();
    let mut setup = Setup::new(
        BySeat::from(pieces.map(|own| (!own.is_empty()).then(|| steps(own)))),
        Seat::Red,
    );
    if rules.preset() == Preset::Classic {
        setup.finished =
            Seats::first(4).iter().filter(|seat| pieces[seat.index()] == HOME).collect();
    }
    Position::new(rules, &setup).unwrap()
}

fn hint(rules: Rules, pieces: [&[i8]; 4], die: usize) -> (usize, Reason) {
    let rolled = position(rules, pieces).after(Action::Roll(Die::ALL[die - 1]));
    Hint::of(&rolled).map(|hint| (hint.piece.index(), hint.reason)).unwrap()
}

/// Red's chance with the best play on both sides, from every game of up to `rolls` more rolls.
fn played_out(position: &Position, rolls: u8, known: &mut HashMap<(Position, u8), f32>) -> f32 {
    let Some(seat) = position.turn().filter(|_| rolls > 0) else {
        return f32::from(position.place(Seat::Red) == Some(1));
    };
    if let Some(&chance) = known.get(&(*position, rolls)) {
        return chance;
    }
    let mut next = |action, rolls| played_out(&position.after(action), rolls, known);
    let chance = match position.phase() {
        Phase::Roll => {
            Die::ALL.map(|die| next(Action::Roll(die), rolls - 1)).iter().sum::<f32>() / 6.0
        }
        _ => {
            let moves = position.movable().map(|piece| next(Action::Move(piece), rolls));
            moves.reduce(if seat == Seat::Red { f32::max } else { f32::min }).unwrap()
        }
    };
    known.insert((*position, rolls), chance);
    chance
}

#[test]
fn a_race_is_worked_out_under_every_switch_that_matters() {
    let last_rolls = position(Rules::default(), [&[55, 56, 56, 56], &[], &[55, 56, 56, 56], &[]]);
    assert!((winning_chances(&last_rolls)[Seat::Red] - 6.0 / 11.0).abs() < 1e-5);

    let switches = [Switch::HomeBonus, Switch::ThreeSixesForfeit, Switch::UnplayableSixRollsAgain];
    let classic = Rules::default();
    let mixes = (0..8).map(|mix| {
        let set = |rules: Rules, (bit, &switch)| rules.with(switch, mix >> bit & 1 == 1).unwrap();
        (0..3_u8).zip(&switches).fold(classic, set)
    });
    let each_alone =
        Switch::ALL.iter().flat_map(|&switch| classic.with(switch, !classic.has(switch)));
    // Pieces that may not stack block each other, so there the net judges.
    for rules in mixes.chain(each_alone).filter(|rules| !rules.has(Switch::NoStacking)) {
        let race = position(rules, [&[44, 55, 56, 56], &[53, 56, 56, 56], &[], &[]]);
        let (table, truth) =
            (winning_chances(&race)[Seat::Red], played_out(&race, 50, &mut HashMap::new()));
        assert!((table - truth).abs() < 0.001, "{table} and {truth} under {rules:?}");
    }
}

#[test]
fn a_race_is_the_same_on_a_larger_board() {
    let chance = |pieces| {
        let setup =
            serde_json::from_value(serde_json::json!({"pieces": pieces, "turn": 0})).unwrap();
        winning_chances(&Position::new(Rules::default(), &setup).unwrap())[Seat::Red]
    };
    let on_six =
        chance(vec![Some([74, 81, 82, 82]), None, None, None, None, Some([79, 82, 82, 82])]);
    assert_eq!(on_six, chance(vec![Some([48, 55, 56, 56]), None, None, Some([53, 56, 56, 56])]));
}

#[test]
fn with_the_game_won_it_plays_for_the_next_place() {
    let pieces: [&[i8]; 4] = [&[30, 2, 56, 56], &[44, 56, 56, 56], &HOME, &BASE];
    assert_eq!(hint(Rules::default(), pieces, 3), (1, Reason::Captures(Seat::Green)));
}

#[test]
fn in_teams_it_captures_the_piece_that_would_win_for_the_others() {
    let pieces: [&[i8]; 4] = [&[47, 2, 56, 56], &[44, 56, 56, 56], &[50, 56, 56, 56], &HOME];
    assert_eq!(hint(Rules::new(Preset::Teams), pieces, 3), (1, Reason::Captures(Seat::Green)));
}

#[test]
fn a_hint_names_what_its_move_does() {
    let classic = Rules::default();
    // Yellow counts red's step 30 as its 4.
    for (red, yellow, die, expected) in [
        ([48, 8, 56, 56], [19, 20, -1, -1], 4, (0, Reason::EntersLane)),
        ([8, -1, -1, -1], BASE, 6, (1, Reason::ComesOut)),
        ([30, 52, 56, 56], [1, 2, -1, -1], 4, (0, Reason::Shelters)),
        ([31, 51, 56, 56], [1, 2, -1, -1], 4, (0, Reason::Escapes)),
        ([34, 53, 56, 56], [5, 6, -1, -1], 3, (1, Reason::ComesHome)),
        ([34, 51, 56, 56], [5, 6, -1, -1], 2, (1, Reason::AvoidsDanger)),
    ] {
        assert_eq!(hint(classic, [&red, &[], &yellow, &[]], die), expected, "{red:?}");
    }
}

#[test]
fn a_draw_leaves_half_a_chance_each_and_an_illegal_action_has_no_appraisal() {
    let duel = Position::opening(Rules::new(Preset::Duel), Seats::for_players(2).unwrap()).unwrap();
    assert_eq!(winning_chances(&duel.after(Action::Draw)).as_slice(), [0.5, 0.0, 0.5, 0.0]);
    assert_eq!(Appraisal::of(&duel, Action::Move(Piece::ALL[0])), Err(IllegalAction::MustRoll));
}
