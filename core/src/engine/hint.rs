//! Hard's move, with something true to say for it.

use serde::{Deserialize, Serialize};

use crate::engine::hard::Hard;
use crate::engine::{Landing, Move, Piece, Position, Seat, Step};

/// The move that Hard would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The piece to move.
    pub piece: Piece,
    /// The plainest thing that speaks for it.
    pub reason: Reason,
}

/// A fact about a move. A piece is "chased" if it can be captured where it stands, and a rival
/// is on one of the six squares behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It captures a piece of this seat.
    Captures(Seat),
    /// It brings the piece home.
    ComesHome,
    /// It takes the piece off the track and into its lane.
    EntersLane,
    /// It brings a piece out of base.
    ComesOut,
    /// The piece was chased, and no longer is.
    Escapes,
    /// It makes a blockade, or in Parchís a barrier.
    Blocks,
    /// It ends on a safe square, or makes a pair that cannot be captured.
    Shelters,
    /// It leaves the piece unchased, where another move would not.
    AvoidsDanger,
    /// It ends at most six squares behind a piece of this seat that can be captured.
    Chases(Seat),
    /// It lets a piece stay on a safe square that another move would leave.
    KeepsShelter,
    /// None of those: Hard rates it highest.
    BestChance,
}

impl Hint {
    /// None if no move is due.
    pub fn of(position: &Position) -> Option<Self> {
        Hard::built_in(position).hint(position)
    }
}

impl Hard<'_> {
    /// Like [`Hint::of`], with this net.
    pub fn hint(self, position: &Position) -> Option<Hint> {
        let play = position.move_of(self.choose(position)?).ok()?;
        Some(Hint { piece: play.piece, reason: reason(position, play) })
    }
}

fn reason(before: &Position, play: Move) -> Reason {
    let (rules, board) = (before.rules(), before.board());
    let played = |play: Move| before.after(play.action());
    let ends_chased = |play: Move| played(play).is_chased(play.owner, play.to);
    let leaves_shelter = |play: Move| before.is_safe(play.from) && before.is_exposed(play.to);
    let is_pair = before.pieces(play.owner).contains(&play.to) && before.is_exposed(play.to);
    let mut rivals = before.seats().iter().filter(|&seat| rules.are_rivals(play.owner, seat));
    let is_quarry = |rival: &Seat| {
        let after = played(play);
        after.pieces(*rival).iter().any(|&step| after.chases(play.owner, play.to, *rival, step))
    };

    if let Some((seat, _)) = play.captures().next() {
        Reason::Captures(seat)
    } else if play.landing == Landing::Home && !board.is_home(play.from) {
        Reason::ComesHome
    } else if play.landing == Landing::Lane && board.is_on_track(play.from) {
        Reason::EntersLane
    } else if play.from == Step::BASE {
        Reason::ComesOut
    } else if before.is_chased(play.owner, play.from) && !ends_chased(play) {
        Reason::Escapes
    } else if is_pair && rules.pairs_block() {
        Reason::Blocks
    } else if before.is_safe(play.to) || played(play).is_safe_pair(play.owner, play.to) && is_pair {
        Reason::Shelters
    } else if !ends_chased(play) && before.moves().any(ends_chased) {
        Reason::AvoidsDanger
    } else if let Some(rival) = rivals.find(is_quarry) {
        Reason::Chases(rival)
    } else if !before.is_safe(play.from) && before.moves().any(leaves_shelter) {
        Reason::KeepsShelter
    } else {
        Reason::BestChance
    }
}
