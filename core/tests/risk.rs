//! The numbers that a hint states, held against turns that are played out with dice.

use std::collections::HashMap;

use ludo_core::engine::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

type Victim = (Seat, Piece);

fn position(rules: Value, pieces: Value) -> Position {
    let setup = serde_json::from_value(json!({"pieces": pieces, "turn": 0})).unwrap();
    Position::new(serde_json::from_value(rules).unwrap(), &setup).unwrap()
}

fn rolled(preset: &str, pieces: Value, die: usize) -> Position {
    position(json!({"preset": preset}), pieces).after(Action::Roll(Die::ALL[die - 1]))
}

fn red(index: usize) -> Victim {
    (Seat::Red, Piece::ALL[index])
}

#[test]
fn the_risk_counts_sixes_tries_and_duties_as_the_rules_have_them() {
    let game = |preset: &str| json!({"preset": preset, "pieces": 2});
    let classic =
        |switch: &str, is_on: bool| json!({"preset": "classic", "pieces": 2, switch: is_on});
    // On the cross, green counts red's step 16 as its 3. Each figure is in 216ths.
    for (rules, pieces, expected) in [
        // A 3, a six that brings the other piece out and then a 3, or two sixes and a 3.
        (game("classic"), json!([[16, -1], [0, -1], null, null]), 43),
        // A six and a 1, or two sixes and a 1.
        (game("classic"), json!([[20, -1], [0, -1], null, null]), 7),
        (game("classic"), json!([[21, -1], [5, -1], null, null]), 0),
        (classic("safe_squares", false), json!([[21, -1], [5, 56], null, null]), 36),
        (classic("safe_pairs", true), json!([[16, 16], [0, -1], null, null]), 0),
        (game("classic"), json!([[14, -1], [49, 56], null, null]), 0),
        (game("teams"), json!([[30, -1], [55, 56], [1, -1], [52, 56]]), 0),
        // Three tries for a six.
        (game("german"), json!([[10, -1], [-1, -1], null, null]), 91),
        // A six and then a two.
        (json!({"preset": "duel"}), json!([[29, -1, -1, -1], null, [1, 41, 42, 43], null]), 6),
    ] {
        let risk = Risk::of(&position(rules.clone(), pieces.clone()), red(0));
        assert_eq!((risk.chance * 216.0).round(), f64::from(expected), "{rules} {pieces}");
    }
}

fn is_captured(position: &Position, (owner, piece): Victim) -> bool {
    position.pieces(owner)[piece.index()] == Step::BASE
}

/// What `prospect` has worked out for one victim.
type Known = HashMap<(Position, u8), f64>;

/// The hunter's chance within so many more rolls, the slow way.
fn prospect(
    position: &Position,
    hunter: Seat,
    victim: Victim,
    rolls: u8,
    known: &mut Known,
) -> f64 {
    if is_captured(position, victim) || position.turn() != Some(hunter) {
        return f64::from(is_captured(position, victim));
    }
    if let Some(&chance) = known.get(&(*position, rolls)) {
        return chance;
    }
    let mut after = |action, rolls| prospect(&position.after(action), hunter, victim, rolls, known);
    let chance = match position.phase() {
        Phase::Move => position.moves().map(|play| after(play.action(), rolls)).fold(0.0, f64::max),
        _ if rolls == 0 => 0.0,
        _ => Die::ALL.map(|die| after(Action::Roll(die), rolls - 1)).iter().sum::<f64>() / 6.0,
    };
    known.insert((*position, rolls), chance);
    chance
}

/// Plays each rival's whole turn. They play one after another on the same board, or else each on
/// the board as it stands. They choose their moves by looking so many `rolls` ahead.
fn is_lost_in_a_round(
    start: Position,
    victim: Victim,
    share_board: bool,
    rolls: u8,
    dice: &mut impl RngExt,
    known: &mut Known,
) -> bool {
    let mut next = start.after(Action::Skip);
    while let Some(seat) = next.turn().filter(|&seat| seat != victim.0) {
        let mut position = next;
        while position.turn() == Some(seat) {
            let worth = |play: Move| {
                (prospect(&position.after(play.action()), seat, victim, rolls, known), play)
            };
            let action = match position.phase() {
                _ if !position.rules().are_rivals(seat, victim.0) => Action::Skip,
                Phase::Move => position
                    .moves()
                    .map(worth)
                    .max_by(|a, b| a.0.total_cmp(&b.0))
                    .unwrap()
                    .1
                    .action(),
                _ => Action::Roll(Die::ALL[dice.random_range(0..6)]),
            };
            position = position.after(action);
            if is_captured(&position, victim) {
                return true;
            }
        }
        next = if share_board { position } else { next.after(Action::Skip) };
    }
    false
}

/// Some positions of a random game in which a move has to be chosen.
fn choices_of(rules: Rules, seed: u64) -> Vec<Position> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let players = *rules.preset().player_counts().last().unwrap();
    let mut position = Position::opening(rules, Seats::for_players(players).unwrap()).unwrap();
    let (mut computer, mut found) = (Computer::new(Level::Random, seed), Vec::new());
    while position.turn().is_some() && found.len() < 120 {
        if position.has_choice() && position.turn() == position.owner_to_move() {
            found.push(position);
        }
        let roll = Action::Roll(Die::ALL[dice.random_range(0..6)]);
        position = position.after(computer.choose(&position).map_or(roll, Move::action));
    }
    found
}

fn every_game() -> impl Iterator<Item = Rules> {
    let house = [Switch::Blockades, Switch::MustCapture, Switch::OneReleases, Switch::ThreeTries];
    let house = house.iter().fold(Rules::default(), |rules, &on| rules.with(on, true).unwrap());
    Preset::ALL.iter().map(|&preset| Rules::new(preset)).chain([house])
}

#[test]
fn a_risk_is_how_often_rivals_who_hunt_the_piece_capture_it() {
    const ROUNDS: usize = 2000;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in every_game() {
        let mut errors = Vec::new();
        for position in (0..4).flat_map(|seed| choices_of(rules, seed)).step_by(5) {
            let Some(play) = position.choices().find(|play| play.from != Step::BASE) else {
                continue;
            };
            let victim = (play.owner, play.piece);
            let said = Risk::of(&position, victim).chance;
            let rounds = match said {
                0.0 => ROUNDS / 20,
                0.02.. if errors.len() < 12 => ROUNDS,
                _ => continue,
            };
            let mut known = Known::new();
            let mut share_lost = |share_board, rolls| {
                let is_lost = |_: &usize| {
                    is_lost_in_a_round(position, victim, share_board, rolls, &mut dice, &mut known)
                };
                (0..rounds).filter(is_lost).count() as f64 / rounds as f64
            };
            // A second throw of two dice takes long to look at, and a shared board is always new. So
            // there both boards are also played by rivals who look no further than their throw.
            let (seen, apart, on_one_board) = match rules.has_two_dice() {
                true if said == 0.0 => (share_lost(false, 0), 0.0, 0.0),
                true => (share_lost(false, 2), share_lost(false, 0), share_lost(true, 0)),
                false => (share_lost(false, 2), said, share_lost(true, 2)),
            };
            // Four standard errors, which for no risk is none.
            let left_out = if rules.has_two_dice() && said > 0.0 { 0.05 } else { 0.0 };
            let margin = 4.0 * (said * (1.0 - said) / rounds as f64).sqrt();
            assert!(
                (-margin..=margin + left_out).contains(&(seen - said)),
                "{said}, not {seen}, for {victim:?} in {position:?}"
            );
            errors.extend((said > 0.0).then_some((on_one_board - apart).abs()));
        }
        // Rivals get in each other's way, which a risk leaves out. That must stay a small matter.
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        // Two dice move more pieces, and further, so there it is a larger one, as the manual says.
        let most = if rules.has_two_dice() { 0.04 } else { 0.02 };
        assert!(errors.len() >= 5 && mean < most, "{rules:?}: {errors:?}");
    }
}

#[test]
fn every_number_of_a_hint_is_a_fact_of_the_board_after_its_move() {
    let mut seen = [0; 4];
    // With two dice a game has more choices, and each takes longer.
    let seeds = |rules: Rules| 5..if rules.has_two_dice() { 6 } else { 9 };
    for position in
        every_game().flat_map(|rules| seeds(rules).flat_map(move |seed| choices_of(rules, seed)))
    {
        let moves: Vec<Move> = position.choices().collect();
        let (play, other) = (moves[0], moves[1]);
        let advice = Advice::of(&position, play, Some(other));
        let with = position.after(play.action());
        let without = if play.by.is_some() { position } else { position.after(other.action()) };
        let risk = |position: &Position, piece| Risk::of(position, (play.owner, piece)).chance;
        assert!(
            advice.rivals.iter().all(|&(seat, _)| position.rules().are_rivals(seat, play.owner))
        );
        if let Some((piece, chance)) = advice.danger {
            assert!(chance == risk(&with, piece) && chance > risk(&without, piece));
        }
        match (advice.figure, advice.reason) {
            (None, _) => {}
            (Some(Figure::Setback { squares, by_other }), Reason::Captures(_)) => {
                let lost = |seat| position.progress(seat).saturating_sub(with.progress(seat));
                assert!(
                    position.seats().iter().map(lost).sum::<u32>() == squares && squares > by_other
                );
                seen[0] += 1;
            }
            (Some(Figure::Home(count)), Reason::ComesHome) => {
                assert_eq!(count, position.pieces_home(play.owner) + 1);
                seen[1] += 1;
            }
            (Some(Figure::Flight { piece, staying, moving }), _) => {
                let (moved, stayed) =
                    if piece == play.piece { (with, without) } else { (without, with) };
                assert_eq!((staying, moving), (risk(&stayed, piece), risk(&moved, piece)));
                assert_eq!(moving < staying, piece == play.piece);
                seen[2] += 1;
            }
            (Some(Figure::Chances { with: low, without: high }), Reason::Protects(piece)) => {
                assert!((low, high) == (risk(&with, piece), risk(&without, piece)) && low < high);
            }
            (Some(Figure::Chances { with: high, without: low }), reason) => {
                let chance = |at| Risk::from_seat(at, play.owner, advice.rivals[0]).chance;
                assert_eq!((chance(&with), chance(&without)), (high, low));
                if let Reason::Chases(seat) | Reason::LetsChase(seat) = reason {
                    assert_eq!(advice.rivals[0].0, seat);
                }
                seen[3] += 1;
            }
            other => panic!("{other:?} is not checked"),
        }
    }
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn a_hint_for_two_dice_is_still_true_at_the_end_of_its_throw() {
    let mut seen = [0; 3];
    for position in
        every_game().filter(|rules| rules.has_two_dice()).flat_map(|rules| choices_of(rules, 5))
    {
        let first = Hard::built_in(&position).advise(&position).unwrap();
        let parts =
            Vec::from_iter(std::iter::successors(Some(&first), |own| own.next_part.as_deref()));
        let end = parts.iter().fold(position, |at, part| at.after(part.play.action()));
        let is_much_raised = |&piece: &Piece| {
            let risk = |at| Risk::of(at, (first.play.owner, piece)).chance;
            risk(&end) > 2.0 * risk(&position) + 0.1
        };
        if Piece::ALL[..position.rules().pieces()].iter().any(is_much_raised) {
            assert!(first.danger.is_some(), "{first:?}");
        }
        for Advice { play, reason, figure, danger, .. } in parts {
            let risk = |at: &Position, piece| Risk::of(at, (play.owner, piece)).chance;
            if let Reason::Blocks | Reason::Shelters | Reason::Escapes = reason {
                assert_eq!(
                    end.pieces(play.owner)[play.piece.index()],
                    play.reaches(),
                    "{reason:?}"
                );
                seen[0] += 1;
            }
            if let Some(Figure::Flight { piece, staying, moving }) = *figure {
                assert_eq!((staying, moving), (risk(&position, piece), risk(&end, piece)));
                seen[1] += 1;
            }
            if let Some((piece, chance)) = *danger {
                assert_eq!(chance, risk(&end, piece));
                assert!(*reason != Reason::Shelters || piece != play.piece);
                seen[2] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn a_rival_who_needs_a_six_and_a_four_is_within_reach() {
    let base = [-1; 4];
    let position = rolled("classic", json!([[17, 22, 0, -1], base, [0, 39, 24, 0], base]), 1);
    // Yellow's piece on 39 stands four squares behind red's 17, and ten behind its 23.
    let moved = position.after(Action::Move(Piece::ALL[1]));
    assert!(Risk::of(&moved, red(1)).captors.contains(&(Seat::Yellow, Piece::ALL[1])));
    // The first piece is in danger whether it stays or moves, so that is no reason for the second.
    let [first, second] = [0, 1].map(|index| position.move_of(Piece::ALL[index]).unwrap());
    assert_ne!(Advice::of(&position, second, Some(first)).reason, Reason::AvoidsDanger);
}

#[test]
fn a_count_of_ten_is_part_of_the_risk() {
    let position = rolled("parchis", json!([[18, 19, -1, -1], null, [70, 69, 44, 45], null]), 2);
    let risk = Risk::of(&position.after(Action::Move(Piece::ALL[0])), red(0));
    assert!(risk.chance >= 1.0 / 3.0, "{risk:?}");
}

#[test]
fn a_capture_of_two_counts_the_squares_of_both() {
    let base = [-1; 4];
    let position = rolled("classic", json!([[20, 30, -1, -1], base, base, [37, 37, -1, -1]]), 4);
    let advice = Hard::built_in(&position).advise(&position).unwrap();
    assert_eq!(advice.figure, Some(Figure::Setback { squares: 76, by_other: 0 }));
}
