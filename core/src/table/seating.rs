//! Who sits where, and who starts.

use crate::engine::{Board, Family, Rules, Seat, Seats, Setup, Switch};

/// Why a room's game cannot start yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooFewPlayers {
    /// Every game needs two.
    Alone,
    /// Teams needs two people.
    TeamsNeedsTwoPeople,
    /// Teams needs four players, with its computers.
    TeamsNeedsFour,
}

/// Whether a private room can start with these people and computers.
pub fn check_start(rules: Rules, people: usize, computers: usize) -> Result<(), TooFewPlayers> {
    let is_teams = rules.has_teams();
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
    if has_fixed_seats(rules) {
        vec![Seat::Red, Seat::Yellow]
    } else {
        Seats::first(count).iter().collect()
    }
}

/// Whether the game is for seats 0 and 2 alone.
fn has_fixed_seats(rules: Rules) -> bool {
    rules.family() == Family::Duel || rules.has(Switch::TwoColours)
}

/// The rules that this many play. Two play the Nigerian game with two colours each.
pub fn rules_for(rules: Rules, players: usize) -> Rules {
    rules.with(Switch::TwoColours, players == 2).unwrap_or(rules)
}

/// How many play where nobody has said: four, if the rules take that many.
pub fn usual_count(rules: Rules) -> usize {
    rules.player_counts().iter().copied().rfind(|&count| count <= 4).unwrap_or(4)
}

/// The seat across a board of four arms.
pub fn opposite(seat: Seat) -> Seat {
    Board::Cross.seat_after(seat, 2)
}

/// The seat of player number `index` out of `count`, in the order of play. Two sit opposite.
pub fn nth_seat(first: Seat, index: usize, count: usize) -> Seat {
    Rules::default().board(count).seat_after(first, if count == 2 { 2 * index } else { index })
}

/// If these are two players, the seats to exchange so that they sit opposite. Teams keeps its seats,
/// since they say who is whose partner.
fn swap_to_sit_opposite(rules: Rules, taken: &[Seat]) -> Option<[Seat; 2]> {
    match *taken {
        [first, second] if !rules.has_teams() => Some([second, opposite(first)]),
        _ => None,
    }
}

/// The seats to exchange, one pair after another, when a lobby with this many arms starts. A lobby
/// of five or six closes its gaps, so that it can play on the smallest board that holds its players.
pub fn swaps_at_start(rules: Rules, arms: usize, taken: &[Seat]) -> Vec<[Seat; 2]> {
    match Seats::for_players(taken.len()) {
        Ok(usual) if arms > 4 => {
            taken.iter().zip(usual.iter()).map(|(&from, to)| [from, to]).collect()
        }
        _ => Vec::from_iter(swap_to_sit_opposite(rules, taken)),
    }
}

/// Whether a game can start with players on these seats, which are in order.
pub fn is_valid_seating(rules: Rules, taken: &[Seat]) -> bool {
    if has_fixed_seats(rules) {
        return taken == offered_seats(rules, 2);
    }
    let arms = Seats::from_iter(taken.iter().copied()).arms();
    let has_to_move = swaps_at_start(rules, arms, taken).iter().any(|[from, to]| from != to);
    rules.player_counts().contains(&taken.len()) && !has_to_move
}

/// A player's seat in the rematch. White always starts a Duel, so there the sides change.
pub fn rematch_seat(rules: Rules, seat: Seat) -> Seat {
    if rules.family() == Family::Duel { opposite(seat) } else { seat }
}

/// The start of a game. In a rematch, `last_first` started the game before, and the next seat starts.
pub fn opening(rules: Rules, seats: Seats, last_first: Option<Seat>) -> Setup {
    let mut opening = Setup::opening(rules, seats);
    if let Some(seat) = last_first
        && rules.family() != Family::Duel
    {
        opening.turn = seats.after(seat);
    }
    opening
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Preset;

    #[test]
    fn a_large_lobby_keeps_its_order_on_the_smallest_board() {
        for bits in (0..64_u8).filter(|bits| bits.count_ones() >= 2) {
            let taken: Vec<Seat> =
                Seats::first(6).iter().filter(|seat| bits >> seat.index() & 1 == 1).collect();
            let mut lobby =
                crate::engine::BySeat::from_fn(6, |seat| taken.contains(&seat).then_some(seat));
            swaps_at_start(Rules::default(), 6, &taken)
                .into_iter()
                .for_each(|[a, b]| lobby.swap(a, b));
            let (seats, players): (Vec<Seat>, Vec<Seat>) = lobby.present().unzip();
            assert!(Seats::for_players(taken.len()).unwrap().iter().eq(seats));
            assert_eq!(players, taken);
        }
    }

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
