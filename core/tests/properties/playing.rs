//! What a move may do, and how a game ends.

use ludo_core::engine::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::games::*;

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn no_piece_moves_untold_or_leaves_its_way(table in any_opening(), seed: u64) {
        play(&table, seed, |before, event, after| {
            for (seat, piece, step) in every_piece(after) {
                let expected = match event {
                    Event::Moved { play, .. } if (play.owner, play.piece) == (seat, piece) => play.to,
                    Event::Moved { play, .. } if play.captures().any(|hit| hit == (seat, piece)) => Step::BASE,
                    Event::Rolled { seat: roller, sent_back: Some((lost, _)), .. } if (roller, lost) == (seat, piece) => Step::BASE,
                    _ => before.pieces(seat)[piece.index()],
                };
                assert_eq!(step, expected);
                assert!(step <= after.board().last_step());
                assert!(!after.needs_capture(seat) || step <= after.board().last_on_track());
            }
            let Event::Moved { play, .. } = event else { return };
            let pips = play.throw.map(|throw| throw.dice().map(Die::get).sum::<u8>());
            assert_eq!(play.hops().last(), Some(play.reaches()));
            assert!(play.from == Step::BASE || Some(play.hops().count() as u8) == before.count().or(play.by).or(pips));
        });
    }

    #[test]
    fn a_move_captures_what_it_must_and_passes_no_barrier(table in one_die_opening(), seed: u64) {
        let rules = table.0;
        play(&table, seed, |before, event, after| {
            let Event::Moved { play, .. } = event else { return };
            let (board, is_parchis) = (before.board(), rules.family() == Family::Parchis);
            let is_open = |step| board.is_on_track(step) && !rules.is_safe(board, step);
            let mut victims = Vec::new();
            for stop in play.stops().filter(|&stop| is_open(stop)) {
                let there = standing_on(before, play.owner, stop);
                let is_lost = |(seat, _): &&(Seat, Piece)| {
                    rules.are_rivals(play.owner, *seat) && !(rules.has(Switch::SafePairs) && is_pair(&there, *seat))
                };
                victims.extend(there.iter().filter(is_lost));
                assert!(!rules.has(Switch::NoStacking) || there.iter().all(|(seat, _)| *seat != play.owner));
            }
            victims.sort();
            if is_parchis && play.from == Step::BASE {
                assert_eq!(play.captures().count(), standing_on(before, play.owner, play.to).len() / 2);
            } else {
                assert!(play.captures().eq(victims), "{play:?}");
            }
            assert!(play.is_capture() || !rules.has(Switch::MustCapture) || !before.moves().any(Move::is_capture));

            for step in play.hops().filter(|&step| rules.pairs_block() && !board.is_home(step)) {
                let there = standing_on(before, play.owner, step);
                let blocks = |seat| is_parchis || is_open(step) && rules.are_rivals(play.owner, seat);
                assert!(!there.iter().any(|&(seat, _)| is_pair(&there, seat) && blocks(seat)), "{play:?}");
            }
            let most = match rules.family() {
                Family::Duel | Family::German => 1,
                Family::Parchis if !board.is_home(play.to) => 2,
                _ => usize::MAX,
            };
            assert!(standing_on(after, play.owner, play.to).len() <= most);
        });
    }

    #[test]
    fn a_running_game_has_a_legal_action_and_a_refused_one_changes_nothing(table in any_opening(), seed: u64) {
        play(&table, seed, |_, _, position| {
            let mut legal = Vec::new();
            let mut actions = Vec::from(Piece::ALL.map(Action::Move));
            for colour in position.colours().iter().filter(|_| position.rules().has_two_dice()) {
                let colour = Some(colour).filter(|&colour| Some(colour) != position.turn());
                for piece in Piece::ALL {
                    actions.extend([0, 1, 2, 3, 4, 5, 6, 7, 10, 20].map(|by| Action::Part(Part { piece, by, colour })));
                }
            }
            for action in actions.into_iter().chain([Action::Roll(Die::ONE)]) {
                let mut tried = *position;
                match tried.apply(action) {
                    Ok(_) => legal.push(action),
                    Err(_) => assert_eq!(tried, *position),
                }
            }
            let expected = match position.phase() {
                Phase::Roll => vec![Action::Roll(Die::ONE)],
                _ => position.moves().map(Move::action).collect(),
            };
            assert_eq!(legal, expected);
            assert_eq!(legal.is_empty(), position.phase() == Phase::Over);
        });
    }

    #[test]
    fn games_end_with_a_winner_and_a_place_for_everyone(table in any_opening(), seed: u64) {
        let last = play(&table, seed, |_, _, _| {});
        let (places, rules) = (last.places().unwrap(), table.0);
        prop_assert_eq!(places.arms(), table.1.pieces.arms());
        prop_assert_eq!(places.present().map(|(seat, _)| seat).collect::<Seats>(), rules.players(table.1.seats()));
        prop_assert!(places.present().any(|(_, &place)| place == 1));
        for (seat, &place) in places.present() {
            let steps: Vec<Step> = rules.colours_of(seat).iter().flat_map(|colour| last.pieces(colour).to_vec()).collect();
            let needed = if rules.finish() == Finish::FirstPiece && !rules.has_teams() { 1 } else { steps.len() };
            let home = steps.iter().filter(|&&step| last.board().is_home(step)).count();
            prop_assert!(place > 1 || home == needed);
            prop_assert_eq!(rules.squares_left(last.board(), &steps) == 0, home == needed);
        }
    }

    #[test]
    fn any_set_up_is_refused_or_can_be_played_to_its_end(
        rules in any_rules(),
        pieces in prop::array::uniform4(prop::option::weighted(0.7, prop::array::uniform4(prop_oneof![-1..=56i64, Just(56)]))),
        turn in select(Seats::first(4).iter().collect::<Vec<_>>()),
        seed: u64,
    ) {
        let steps = |steps: [i64; 4]| steps[..rules.pieces()].iter().map(|&s| s.try_into().unwrap()).collect();
        let setup = Setup::new(BySeat::from(pieces.map(|own| own.map(steps))), turn);
        if Position::new(rules, &setup).is_ok() {
            prop_assert_eq!(play(&(rules, setup), seed, |_, _, _| {}).phase(), Phase::Over);
        }
    }

    #[test]
    fn playing_and_choosing_never_allocate(table in any_opening(), seed: u64) {
        play(&table, seed, |before, event, _| {
            let counted = allocation_counter::measure(|| {
                std::hint::black_box({ *before }.apply(event.action())).unwrap();
                std::hint::black_box(Computer::new(Level::Medium, 0).choose(before));
            });
            assert_eq!(counted.count_total, 0);
        });
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_record_replays_to_the_same_game(table in any_opening(), secret: [u8; 32], level in select(&Level::ALL[..3])) {
        let mut game = Game::new(table.0, &table.1, Dice::new(Secret::new(secret), Salts::default())).unwrap();
        let mut computer = Computer::new(level, 0);
        while !game.is_over() {
            prop_assert!(game.events().len() < MOST_ACTIONS);
            match computer.choose(game.position()) {
                Some(play) => game.play(play).unwrap(),
                None => game.roll().unwrap(),
            };
        }
        let json = game.record().to_json();
        let record: Record = json.parse().unwrap();
        prop_assert_eq!(record.check(&Witness::of(game.commitment())), Verdict::Checked);
        prop_assert_eq!((record.format, &record.replay().unwrap().events[..]), (if table.0.has_two_dice() { 4 } else { 2 }, game.events()));
        prop_assert_eq!(Game::resume(&record, record.secret.unwrap()).unwrap(), game);
    }

    #[test]
    fn hard_chooses_the_same_twice_with_no_allocation_and_its_chances_and_luck_add_up(table in any_opening(), seed: u64) {
        let mut actions = 0;
        play(&table, seed, |before, _, _| {
            actions += 1;
            if actions % 20 == 0 {
                let (first, mut second) = (Computer::new(Level::Hard, 1).choose(before), None);
                let counted = allocation_counter::measure(|| second = Computer::new(Level::Hard, 2).choose(before));
                assert_eq!((counted.count_total, second), (0, first));
                assert_eq!(first.is_some(), before.phase() == Phase::Move);
                let faces = Die::ALL.map(|die| Hard::built_in(before).luck(before, die));
                for seat in before.seats().iter() {
                    assert!(faces.iter().map(|luck| luck[seat]).sum::<f32>().abs() < 1e-5);
                }
                let whole = if table.0.has_teams() { 2.0 } else { 1.0 };
                let chances = winning_chances(before);
                assert!((chances.as_slice().iter().sum::<f32>() - whole).abs() < 1e-3, "{chances:?} in {before:?}");
            }
        });
    }
}
