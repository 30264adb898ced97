//! Who sits where, and who starts.

use ludo_core::{Board, Preset, Rules, Seat, Seats, Setup};

/// Why a room's game cannot start yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooFewPlayers {
    /// Every game needs two.
    Alone,
    TeamsNeedsTwoPeople,
    TeamsNeedsFour,
}

/// Whether a private room can start with these people and computers.
pub fn check_start(rules: Rules, people: usize, computers: usize) -> Result<(), TooFewPlayers> {
    let is_teams = rules.preset() == Preset::Teams;
    if is_teams && people < 2 {
        Err(TooFewPlayers::TeamsNeedsTwoPeople)
    } else if is_teams && people + computers < 4 {
        Err(TooFewPlayers::TeamsNeedsFour)
    } else if people + computers < 2 {
        Err(TooFewPlayers::Alone)
    } else {
        Ok(())
    }
}

/// The seats of a lobby for this many, in the order that they are given out.
pub fn offered_seats(rules: Rules, count: usize) -> Vec<Seat> {
    match rules.board() {
        Board::Duel => vec![Seat::WHITE, Seat::BLACK],
        _ => Seat::ALL[..count].into(),
    }
}

/// The seat of player number `index` out of `count`, clockwise from the first. Two sit opposite.
pub fn nth_seat(first: Seat, index: usize, count: usize) -> Seat {
    first.clockwise(if count == 2 { 2 * index } else { index })
}

/// If these are two players, the seats to exchange so that they sit opposite. Teams keeps its seats,
/// since they say who is whose partner.
pub fn swap_to_sit_opposite(rules: Rules, taken: &[Seat]) -> Option<[Seat; 2]> {
    match *taken {
        [first, second] if rules.preset() != Preset::Teams => Some([second, nth_seat(first, 1, 2)]),
        _ => None,
    }
}

/// Whether a game can start with players on these seats, which are in order.
pub fn is_valid_seating(rules: Rules, taken: &[Seat]) -> bool {
    if rules.board() == Board::Duel {
        return taken == offered_seats(rules, 2);
    }
    let has_to_move = swap_to_sit_opposite(rules, taken).is_some_and(|[from, to]| from != to);
    rules.preset().player_counts().contains(&taken.len()) && !has_to_move
}

/// A player's seat in the rematch. White always starts a Duel, so there the sides change.
pub fn rematch_seat(rules: Rules, seat: Seat) -> Seat {
    if rules.board() == Board::Duel { seat.opposite() } else { seat }
}

/// The start of a game. In a rematch, `last_first` started the game before, and the next seat starts.
pub fn opening(rules: Rules, seats: Seats, last_first: Option<Seat>) -> Setup {
    let mut opening = Setup::opening(rules, seats);
    if let Some(seat) = last_first
        && rules.board() != Board::Duel
    {
        opening.turn = seats.after(seat);
    }
    opening
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_start_passes_to_another_player_in_every_rematch() {
        for &preset in Preset::ALL {
            let rules = Rules::new(preset);
            for &count in preset.player_counts() {
                let seats: Seats = (0..count).map(|n| nth_seat(Seat::Red, n, count)).collect();
                assert!(is_valid_seating(rules, &seats.iter().collect::<Vec<_>>()));
                let first = opening(rules, seats, None).turn;
                assert_ne!(opening(rules, seats, Some(first)).turn, rematch_seat(rules, first));
            }
        }
    }
}
