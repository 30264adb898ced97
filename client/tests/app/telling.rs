//! The story that a result tells.

use ludo_client::view::*;
use ludo_core::engine::{BySeat, Die, Preset, Seat};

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
                    captures[*seat] += play.captures.len() as u32
                }
                Some(Happening::Rolled { seat, dice, .. }) => rolls[*seat].extend(dice),
                _ => {}
            }
            travelled.push(BySeat::from_fn(4, |seat| squares_travelled(&table.pieces[seat])));
            phone.step();
        }

        let result = phone.result();
        let places = result.game.places.unwrap();
        let rivals =
            |seat| places.present().map(|(rival, _)| rival).filter(move |&rival| rival != seat);
        let sixes_of = |seat: Seat| rolls[seat].iter().filter(|&&die| die == Die::SIX).count();
        for award in result.story.awards {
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
        assert_eq!(result.you, Some(Seat::Red));
        assert!(matches!(result.chart, ResultChart::Ready(chances) if chances.len() > 100));
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}
