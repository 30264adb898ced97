//! A start: help for a small player, some of whose pieces begin at home.

use crate::engine::{Rules, Seat, Setup, Switch};

/// The most pieces that can begin at home. One must be left to play. There is no start where a
/// piece home would end the game, or would count as the capture that opens the lane.
pub fn longest_start(rules: Rules) -> usize {
    if rules.ends_with_first_piece() || rules.has(Switch::CaptureToGoHome) {
        return 0;
    }
    rules.pieces() - 1
}

/// Puts this many of a seat's last pieces home, or as many as the rules can take.
pub fn give_start(opening: &mut Setup, rules: Rules, seat: Seat, pieces: usize) {
    let board = rules.board(opening.pieces.arms());
    // Where each piece needs a square of its own, they fill home from its far end.
    let mut home: Vec<_> = board.steps().filter(|&step| board.is_home(step)).collect();
    let Some(steps) = &mut opening.pieces[seat] else { return };
    for step in steps.iter_mut().rev().take(pieces.min(longest_start(rules))) {
        *step = home.pop().unwrap_or(board.last_step());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Finish, Position, Preset, Seats};

    #[test]
    fn every_start_gives_an_opening_that_can_be_played() {
        let first_piece = Rules::default().with_finish(Finish::FirstPiece).unwrap();
        let locked = Rules::default().with(Switch::CaptureToGoHome, true).unwrap();
        for rules in Preset::ALL.iter().copied().map(Rules::new).chain([first_piece, locked]) {
            for (&count, asked) in rules.preset().player_counts().iter().zip([4, 1, 2, 3, 2]) {
                let mut opening = Setup::opening(rules, Seats::for_players(count).unwrap());
                give_start(&mut opening, rules, Seat::Yellow, asked);
                let position = Position::new(rules, &opening).unwrap();
                assert_eq!(position.pieces_home(Seat::Yellow), asked.min(longest_start(rules)));
                assert_eq!(position.pieces_home(Seat::Red), 0);
            }
        }
        assert_eq!([first_piece, locked, Rules::new(Preset::Quick)].map(longest_start), [0, 0, 1]);
    }
}
