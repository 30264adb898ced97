//! When a computer plays, and how.

use crate::engine::{Game, IllegalAction, Level, Move, Phase, Position, Seats};

/// The computer that plays a person's seat while they cannot.
pub const STAND_IN: Level = Level::Medium;

/// The seed for a computer's next choice. Two tabs, two servers or a restart must choose alike, so
/// it comes from the game alone. It tells nothing about the dice.
pub fn computer_seed(started_at: u64, game: &Game) -> u64 {
    started_at.wrapping_add(game.events().len() as u64)
}

/// What one tap on Roll does: it rolls the die, or both dice.
pub fn throw(game: &mut Game) -> Result<(), IllegalAction> {
    game.roll()?;
    if game.position().awaits_second_die() {
        game.roll()?;
    }
    Ok(())
}

/// A computer's turn: it makes the move that it chose, and with no move due it throws.
pub fn play_or_throw(game: &mut Game, choice: Option<Move>) -> Result<(), IllegalAction> {
    match choice {
        Some(play) => game.play(play).map(drop),
        None => throw(game),
    }
}

/// Whether the computers play the rest of the game at once, since no person has anything left to
/// play for. `leavers` are the seats whose people have gone for good. A game that never had a
/// person is there to be watched.
pub fn computers_finish(position: &Position, people: Seats, leavers: Seats) -> bool {
    let has_place = |seat| position.place(seat).is_some();
    position.phase() != Phase::Over
        && people.iter().all(has_place)
        && people.iter().chain(leavers.iter()).any(has_place)
}
