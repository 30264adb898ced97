//! The story that a result tells.

use ludo_client::TableIntent;
use ludo_client::view::*;
use ludo_core::engine::{BySeat, Die, Preset, Rules, Seat, Step};
use serde_json::json;

use crate::phone::*;

#[test]
fn every_award_is_true_of_the_game_that_was_watched() {
    let (mut phone, mut kinds) = (Phone::new(), [0; 3]);
    for _ in 0..12 {
        phone.start(Preset::League, &[("Ana", PERSON), ("", EASY), ("", EASY)]);
        let (mut captures, mut rolls) = (BySeat::<u32>::default(), BySeat::<Vec<Die>>::default());
        let mut travelled = Vec::new();
        while let Screen::Table(table) = &phone.view.screen {
            match table.log.last().filter(|_| table.fresh > 0) {
                Some(Happening::Moved { seat, play, .. }) => {
                    captures[*seat] += play.captures().count() as u32
                }
                Some(Happening::Rolled { seat, due, .. }) => rolls[*seat].extend(&due.dice),
                _ => {}
            }
            travelled.push(BySeat::from_fn(4, |seat| {
                table.pieces[seat].iter().map(|step| u32::from(step.progress())).sum::<u32>()
            }));
            phone.step();
        }

        let result = phone.result();
        let places = result.game.places.unwrap();
        let rivals =
            |seat| places.present().map(|(rival, _)| rival).filter(move |&rival| rival != seat);
        let sixes_of = |seat: Seat| rolls[seat].iter().filter(|&&die| die == Die::SIX).count();
        for &award in &result.story.awards {
            match award {
                Award::MostCaptures { seat, captures: most } => {
                    assert!(
                        captures[seat] == most && rivals(seat).all(|rival| captures[rival] < most)
                    );
                    kinds[0] += 1;
                }
                Award::Comeback { seat, squares } => {
                    let was_led_by =
                        |rival| travelled.iter().any(|at| at[rival] == at[seat] + squares);
                    assert!(
                        rivals(seat).any(|rival| places[rival] > places[seat] && was_led_by(rival))
                    );
                    kinds[1] += 1;
                }
                Award::Unluckiest { seat, sixes } => {
                    assert_eq!(
                        (sixes.sixes as usize, sixes.rolls as usize),
                        (sixes_of(seat), rolls[seat].len())
                    );
                    let share = |seat| sixes_of(seat) as f64 / rolls[seat].len() as f64;
                    assert!(rivals(seat).all(|rival| share(rival) > share(seat)));
                    assert!(share(seat) < 1.0 / 8.0);
                    kinds[2] += 1;
                }
            }
        }
        assert_eq!(
            result.story.squares_short[Seat::Red],
            4 * 57 - travelled.last().unwrap()[Seat::Red]
        );
        assert!(ludo_client::presentation::ending::line(&result, Seat::Red).is_some());
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}

/// Green is to win with its first roll, once red has failed to move.
fn ending(rules: serde_json::Value, pieces: serde_json::Value) -> ResultView {
    let dice = [(Seat::Red, &[3][..]), (Seat::Green, &[1])];
    Phone::late_in(rules, pieces, [PERSON, EASY, EASY, EASY], &dice).finish()
}

#[test]
fn a_player_is_short_by_what_they_had_left_to_do() {
    let pieces = json!([[55, -1, -1, -1], [55, 50, 45, 40], null, null]);
    let result = ending(json!({"preset": "classic", "finish": "first_piece"}), pieces);
    assert_eq!(result.story.squares_short[Seat::Red], 1);
}

#[test]
fn nobody_has_come_all_the_way_before_they_have_finished() {
    let rules = Rules::new(Preset::German).with_pieces(2).unwrap();
    let percent = |steps: [i64; 2]| {
        percent_done(rules, rules.board(4), &steps.map(|step| Step::try_from(step).unwrap()))
    };
    assert_eq!([[-1, -1], [43, 39], [43, 40], [40, 41]].map(percent), [0, 98, 100, 100]);
}

#[test]
fn a_row_shows_what_it_is_ranked_by() {
    let pieces = json!([[-1, 56], [55, 56], [40, 40], null]);
    for (finish, red, yellow) in [
        ("first_by_progress", RankedBy::Squares(57), RankedBy::Squares(82)),
        ("first_by_home", RankedBy::HomeAndSquares(1, 57), RankedBy::HomeAndSquares(0, 82)),
    ] {
        let result =
            ending(json!({"preset": "classic", "pieces": 2, "finish": finish}), pieces.clone());
        assert_eq!(result.standings.as_slice()[..3], [red, RankedBy::Home(2), yellow]);
    }
}

#[test]
fn nobody_has_an_award_for_what_the_computers_did_for_them() {
    let mut phone = Phone::new();
    for _ in 0..4 {
        phone.start(Preset::Classic, &[("", PERSON); 4]).tap(TableIntent::LetComputersFinish);
        assert_eq!(phone.result().story.awards, []);
    }
}
