//! Hard's move, with something true to say for it.

use serde::{Deserialize, Serialize};

use crate::hard::search::after;
use crate::{Action, Landing, Move, Piece, Position, Seat, Step, Switch, hard};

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
    /// It makes a blockade.
    Blocks,
    /// It ends on a safe square.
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
        let piece = hard::choose(position)?;
        let play = position.moves().find(|play| play.piece == piece)?;
        Some(Self { piece, reason: reason(position, play) })
    }
}

fn reason(before: &Position, play: Move) -> Reason {
    let (rules, board) = (before.rules(), before.rules().board());
    let played = |play: Move| after(before, Action::Move(play.piece));
    let ends_chased = |play: Move| played(play).is_chased(play.owner, play.to);
    let leaves_shelter = |play: Move| rules.is_safe(play.from) && rules.is_exposed(play.to);
    let is_pair = before.pieces(play.owner).contains(&play.to) && rules.is_exposed(play.to);
    let mut rivals = before.seats().iter().filter(|&seat| rules.are_rivals(play.owner, seat));
    let is_quarry = |rival: &Seat| {
        let steps = before.pieces(*rival).iter().filter(|&&step| rules.is_exposed(step));
        steps
            .map(|&step| board.recount(*rival, step, play.owner))
            .any(|target| board.is_on_track(target) && (1..=6).contains(&(target.0 - play.to.0)))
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
    } else if is_pair && rules.has(Switch::Blockades) {
        Reason::Blocks
    } else if rules.is_safe(play.to) {
        Reason::Shelters
    } else if !ends_chased(play) && before.moves().any(ends_chased) {
        Reason::AvoidsDanger
    } else if let Some(rival) = rivals.find(is_quarry) {
        Reason::Chases(rival)
    } else if !rules.is_safe(play.from) && before.moves().any(leaves_shelter) {
        Reason::KeepsShelter
    } else {
        Reason::BestChance
    }
}
