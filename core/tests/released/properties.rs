//! What holds in every game, under every preset and every mix of options.

use ludo_core::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Far beyond the longest game that any rules give.
const MOST_ACTIONS: usize = 50_000;

fn any_rules() -> impl Strategy<Value = Rules> {
    let switches = prop::collection::vec(any::<bool>(), Switch::ALL.len());
    let options = prop::option::weighted(0.8, (switches, 2..=4usize, select(Finish::ALL)));
    (select(Preset::ALL), options).prop_map(|(preset, options)| match options {
        Some((switches, pieces, finish)) if preset != Preset::Duel => {
            let rules =
                Rules::new(preset).with_pieces(pieces).unwrap().with_finish(finish).unwrap();
            Switch::ALL
                .iter()
                .zip(switches)
                .fold(rules, |rules, (&s, on)| rules.with(s, on).unwrap())
        }
        _ => Rules::new(preset),
    })
}

fn any_table() -> impl Strategy<Value = (Rules, Seats)> {
    (any_rules(), prop::sample::subsequence(&Seat::ALL, 2..=4)).prop_map(|(rules, seats)| {
        match rules.preset().player_counts() {
            [only] => (rules, Seats::for_players(*only).unwrap()),
            _ => (rules, seats.into_iter().collect()),
        }
    })
}

/// Plays a random game with a skipped turn now and then, and shows each step to `inspect`.
fn play(
    table: (Rules, Seats),
    seed: u64,
    mut inspect: impl FnMut(&Position, Event, &Position),
) -> Position {
    let mut position = Position::opening(table.0, table.1).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut computer = Computer::new(Level::Random, rng.random());
    for _ in 0..MOST_ACTIONS {
        if position.phase() == Phase::Over {
            return position;
        }
        let action = match computer.choose(&position) {
            _ if rng.random_ratio(1, 100) => Action::Skip,
            Some(piece) => Action::Move(piece),
            None => Action::Roll(Die::ALL[rng.random_range(0..6)]),
        };
        let before = position;
        let event = position.apply(action).unwrap();
        assert_eq!((event.action(), Some(event.seat())), (action, before.turn()));
        inspect(&before, event, &position);
    }
    panic!("the game did not end: {position:?}");
}

fn every_action() -> impl Iterator<Item = Action> {
    let rolls = Die::ALL.map(Action::Roll);
    rolls.into_iter().chain(Piece::ALL.map(Action::Move)).chain([Action::Skip, Action::Draw])
}

fn every_piece(position: &Position) -> impl Iterator<Item = (Seat, Piece, Step)> {
    let of_seat =
        |seat| Piece::ALL.into_iter().zip(position.pieces(seat)).map(move |(p, &s)| (seat, p, s));
    position.seats().iter().flat_map(of_seat)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn no_piece_is_lost_or_leaves_the_board_or_moves_untold(table in any_table(), seed: u64) {
        let (rules, seats) = table;
        play(table, seed, |before, event, after| {
            assert_eq!(every_piece(after).count(), rules.pieces() * seats.len());
            for (seat, piece, step) in every_piece(after) {
                assert!(step == Step::BASE || rules.board().cell(seat, step).is_some());
                let expected = match event {
                    Event::Moved { play, .. } if (play.owner, play.piece) == (seat, piece) => play.to,
                    Event::Moved { play, .. } if play.captures().any(|hit| hit == (seat, piece)) => Step::BASE,
                    _ => before.pieces(seat)[piece.index()],
                };
                assert_eq!(step, expected);
            }
        });
    }

    #[test]
    fn a_move_captures_exactly_the_rivals_on_its_unsafe_stops(table in any_table(), seed: u64) {
        let (rules, board) = (table.0, table.0.board());
        play(table, seed, |before, event, _| {
            let Event::Moved { play, .. } = event else { return };
            let hit: Vec<_> = play.stops()
                .filter(|&stop| !rules.is_safe(stop))
                .map(|stop| board.cell(play.owner, stop))
                .collect();
            let victims = every_piece(before)
                .filter(|&(seat, _, step)| rules.are_rivals(play.owner, seat) && hit.contains(&board.cell(seat, step)))
                .map(|(seat, piece, _)| (seat, piece));
            assert!(play.captures().eq(victims), "{play:?}");
            assert_eq!((play.stops().last(), play.hops().last()), (Some(play.to), Some(play.to)));
        });
    }

    #[test]
    fn a_running_game_has_a_legal_action_and_a_refused_one_changes_nothing(table in any_table(), seed: u64) {
        play(table, seed, |_, _, position| {
            let mut legal = Vec::new();
            for action in every_action() {
                let mut tried = *position;
                match tried.apply(action) {
                    Ok(_) if matches!(action, Action::Skip | Action::Draw) => {}
                    Ok(_) => legal.push(action),
                    Err(_) => assert_eq!(tried, *position),
                }
            }
            let expected: Vec<_> = match position.phase() {
                Phase::Roll => Die::ALL.map(Action::Roll).into(),
                _ => position.movable().map(Action::Move).collect(),
            };
            assert_eq!(legal, expected);
            assert_eq!(legal.is_empty(), position.phase() == Phase::Over);
            assert!(position.turn().is_none_or(|seat| position.place(seat).is_none()));
        });
    }

    #[test]
    fn games_end_with_a_winner_and_a_place_for_everyone(table in any_table(), seed: u64) {
        let last = play(table, seed, |_, _, _| {});
        let places = last.places().unwrap();
        prop_assert_eq!(places.present().map(|(seat, _)| seat).collect::<Seats>(), table.1);
        prop_assert!(places.present().any(|(_, &place)| place == 1));
        for (seat, &place) in places.present() {
            prop_assert!(place > 1 || last.pieces_home(seat) == table.0.pieces());
            prop_assert!(usize::from(place) <= table.1.len());
        }
    }

    #[test]
    fn playing_and_choosing_never_allocate(table in any_table(), seed: u64) {
        play(table, seed, |before, event, _| {
            let counted = allocation_counter::measure(|| {
                std::hint::black_box({ *before }.apply(event.action())).unwrap();
                std::hint::black_box(Computer::new(Level::Medium, 0).choose(before));
            });
            assert_eq!(counted.count_total, 0);
        });
    }

    #[test]
    fn a_record_replays_to_the_same_result(table in any_table(), secret: [u8; 32], level in select(&Level::ALL[..3])) {
        let dice = Dice::new(Secret::new(secret), Salts::default());
        let mut game = Game::new(table.0, &Setup::opening(table.0, table.1), dice).unwrap();
        let mut computer = Computer::new(level, 0);
        while !game.is_over() {
            prop_assert!(game.events().len() < MOST_ACTIONS);
            match computer.choose(game.position()) {
                Some(piece) => game.play(piece).unwrap(),
                None => game.roll().unwrap(),
            };
        }
        let record = Record::from_json(game.record().to_json().as_bytes()).unwrap();
        prop_assert_eq!(record.check(&Witness::of(game.commitment())), Verdict::Checked);
        prop_assert_eq!(record.replay().unwrap().events, game.events());
        prop_assert_eq!(Game::resume(&record, record.secret.unwrap()).unwrap(), game);
    }

    #[test]
    fn any_set_up_is_refused_or_can_be_played_to_its_end(
        rules in any_rules(),
        pieces in prop::array::uniform4(prop::option::weighted(0.7, prop::array::uniform4(prop_oneof![-1..=56i64, Just(56)]))),
        turn in select(&Seat::ALL),
    ) {
        let steps = |steps: [i64; 4]| steps[..rules.pieces()].iter().map(|&s| s.try_into().unwrap()).collect();
        if let Ok(position) = Position::new(rules, &Setup::new(BySeat(pieces.map(|p| p.map(steps))), turn)) {
            let (mut position, mut rng) = (position, Xoshiro256PlusPlus::seed_from_u64(0));
            for _ in 0..MOST_ACTIONS {
                let roll = Action::Roll(Die::ALL[rng.random_range(0..6)]);
                if position.apply(position.movable().next().map_or(roll, Action::Move)).is_err() {
                    break;
                }
            }
            prop_assert_eq!(position.phase(), Phase::Over);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn hard_makes_the_same_legal_choice_twice_and_allocates_only_its_tables(table in any_table(), seed: u64) {
        let mut actions = 0;
        play(table, seed, |before, _, _| {
            actions += 1;
            if actions % 5 == 0 {
                let (first, mut second) = (Computer::new(Level::Hard, 1).choose(before), None);
                let counted = allocation_counter::measure(|| second = Computer::new(Level::Hard, 2).choose(before));
                assert_eq!((counted.count_total, second), (0, first));
                assert_eq!(first.filter(|&piece| before.movable().any(|legal| legal == piece)).is_some(), before.phase() == Phase::Move);
            }
        });
    }

    #[test]
    fn chances_add_up_and_the_six_faces_bring_no_luck_together(table in any_table(), seed: u64) {
        play(table, seed, |before, _, _| {
            let whole = if table.0.preset() == Preset::Teams { 2.0 } else { 1.0 };
            let chances = winning_chances(before).0;
            assert!((chances.iter().sum::<f32>() - whole).abs() < 1e-3, "{chances:?} in {before:?}");
            let luck = |die| match Appraisal::of(before, Action::Roll(die)) {
                Ok(Appraisal::Luck(luck)) => luck,
                _ => 0.0,
            };
            assert!(Die::ALL.map(luck).iter().sum::<f32>().abs() < 1e-5);
        });
    }
}
