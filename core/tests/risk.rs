//! The numbers that a hint states, held against every throw.

use ludo_core::engine::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// The risk of red's first piece, in 216ths.
fn risk(rules: Value, pieces: Value) -> f64 {
    let setup = serde_json::from_value(json!({"pieces": pieces, "turn": 0})).unwrap();
    let position = Position::new(serde_json::from_value(rules).unwrap(), &setup).unwrap();
    (Risk::of(&position, (Seat::Red, Piece::ALL[0])).chance * 216e3).round() / 1e3
}

#[test]
fn the_risk_follows_the_rules_that_are_played() {
    let game = |preset: &str| json!({"preset": preset, "pieces": 2});
    let classic =
        |switch: &str, is_on: bool| json!({"preset": "classic", "pieces": 2, switch: is_on});
    // On the cross, green counts red's step 16 as its 3, and yellow its 30 as 4.
    for (rules, pieces, expected) in [
        (game("classic"), json!([[16, -1], [0, -1], null, null]), 36.0),
        (game("classic"), json!([[16, -1], [0, 1], null, null]), 72.0),
        (game("classic"), json!([[16, -1], [1, 1], null, null]), 36.0),
        (game("classic"), json!([[20, -1], [0, -1], null, null]), 0.0),
        (game("classic"), json!([[30, -1], [15, -1], [1, -1], null]), 66.0),
        (game("classic"), json!([[21, -1], [5, -1], null, null]), 0.0),
        (classic("safe_squares", false), json!([[21, -1], [5, -1], null, null]), 36.0),
        (classic("safe_squares", false), json!([[13, -1], [-1, -1], null, null]), 36.0),
        (classic("safe_pairs", true), json!([[16, 16], [0, -1], null, null]), 0.0),
        (classic("blockades", true), json!([[30, -1], [16, 16], [0, -1], null]), 36.0),
        (game("classic"), json!([[14, -1], [49, 56], null, null]), 0.0),
        (classic("capture_to_go_home", true), json!([[14, -1], [49, -1], null, null]), 36.0),
        (game("teams"), json!([[30, -1], [-1, -1], [1, -1], [-1, -1]]), 0.0),
        // Three tries for a six.
        (game("german"), json!([[10, -1], [-1, -1], null, null]), 91.0),
        // The piece on the start has to move, so the one behind red cannot.
        (game("german"), json!([[20, -1], [0, 7], null, null]), 36.0),
        (
            json!({"preset": "german", "pieces": 3}),
            json!([[20, -1, -1], [0, 7, -1], null, null]),
            0.0,
        ),
        // With its base empty a six counts seven, and with a piece there a five must bring it out.
        (game("parchis"), json!([[25, -1], [1, 40], null, null]), 36.0),
        (game("parchis"), json!([[25, -1], [2, 40], null, null]), 0.0),
        (game("parchis"), json!([[25, -1], [3, -1], null, null]), 0.0),
        // A six and then a two.
        (json!({"preset": "duel"}), json!([[29, -1, -1, -1], null, [1, 41, 42, 43], null]), 6.0),
    ] {
        assert_eq!(risk(rules.clone(), pieces.clone()), expected, "{rules} {pieces}");
    }
}

/// Plays out every run of dice up to the seat's next move, and looks at whose piece is in base.
fn played_out(position: Position, (owner, piece): (Seat, Piece), share: f64) -> f64 {
    let is_in_base = |position: &Position| position.pieces(owner)[piece.index()] == Step::BASE;
    if is_in_base(&position) || share < 1e-8 {
        return 0.0;
    }
    let outcome = |die| {
        let mut rolled = position;
        match rolled.apply(Action::Roll(die)).unwrap() {
            Event::Rolled { then: AfterRoll::Pass(_), .. } => 0.0,
            Event::Rolled { then: AfterRoll::Move, .. } => {
                let captures = |piece| is_in_base(&rolled.after(Action::Move(piece)));
                if rolled.movable().any(captures) { share / 6.0 } else { 0.0 }
            }
            _ => played_out(rolled, (owner, piece), share / 6.0),
        }
    };
    Die::ALL.map(outcome).iter().sum()
}

/// With one throw for each seat that `throws`, over one round.
fn in_one_round(
    mut position: Position,
    victim: (Seat, Piece),
    throws: impl Fn(Seat) -> bool,
) -> f64 {
    let (mut spared, mut done) = (1.0, Vec::new());
    if position.phase() == Phase::Move {
        position = position.after(Action::Skip);
    }
    while let Some(seat) = position.turn().filter(|seat| !done.contains(seat)) {
        if throws(seat) {
            spared *= 1.0 - played_out(position, victim, 1.0);
        }
        done.push(seat);
        position = position.after(Action::Skip);
    }
    1.0 - spared
}

/// Checks all that is said for one move, and gives the kind of its figure.
fn check(before: &Position, play: Move) -> usize {
    let Advice { reason, figure, rivals, .. } = Advice::of(before, play);
    let (after, own) = (before.after(play.action()), (play.owner, play.piece));
    let is_rival = |seat| before.rules().are_rivals(seat, play.owner);
    let holds = |said: f64, position: Position, victim| {
        let truth =
            in_one_round(position, victim, |seat| before.rules().are_rivals(seat, victim.0));
        assert!((said - truth).abs() < 1e-5, "{figure:?}, not {truth}, in {before:?}");
    };
    assert!(rivals.iter().all(|&(seat, _)| is_rival(seat)));
    match reason {
        Reason::Captures(seat) | Reason::Chases(seat) => assert_eq!(rivals[0].0, seat),
        Reason::Escapes | Reason::AvoidsDanger => assert!(!rivals.is_empty()),
        _ => {}
    }
    match figure {
        Figure::Setback(squares) => {
            let step = |position: &Position| position.pieces(rivals[0].0)[rivals[0].1.index()];
            assert_eq!((step(before).progress(), step(&after)), (squares, Step::BASE));
            0
        }
        Figure::Home(count) => {
            assert_eq!(count, before.pieces_home(play.owner) + 1);
            1
        }
        Figure::Flight { here, there } => {
            holds(here, *before, own);
            holds(there, after, own);
            2
        }
        Figure::OtherMove { piece, risk } => {
            holds(risk, before.after(Action::Move(piece)), (play.owner, piece));
            if reason == Reason::AvoidsDanger {
                holds(0.0, after, own);
            }
            3
        }
        Figure::Threat(chance) => {
            let truth = in_one_round(after, rivals[0], |seat| Some(seat) == before.turn());
            assert!((chance - truth).abs() < 1e-5, "{figure:?}, not {truth}, in {before:?}");
            4
        }
        Figure::There(there) => {
            holds(there, after, own);
            5
        }
        other => panic!("{other:?} is not checked"),
    }
}

#[test]
fn every_number_of_a_hint_is_what_playing_every_throw_gives() {
    let (mut chance, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(1), [0; 6]);
    for (game, &preset) in Preset::ALL.iter().cycle().take(42).enumerate() {
        let mut rules = Rules::new(preset);
        for &switch in Switch::ALL.iter().filter(|_| game >= Preset::ALL.len()) {
            rules =
                rules.with(switch, rules.has(switch) != chance.random_bool(0.3)).unwrap_or(rules);
        }
        let counts = preset.player_counts();
        let seats = Seats::for_players(counts[chance.random_range(0..counts.len())]).unwrap();
        let mut position = Position::opening(rules, seats).unwrap();
        let mut computer = Computer::new(Level::Random, game as u64);
        for _ in 0..1200 {
            position.moves().for_each(|play| seen[check(&position, play)] += 1);
            let roll = Action::Roll(Die::ALL[chance.random_range(0..6)]);
            if position.apply(computer.choose(&position).map_or(roll, Move::action)).is_err() {
                break;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
