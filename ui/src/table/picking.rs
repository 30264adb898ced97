//! From a tap on a piece to its move. With two dice a piece may have several landings, and then
//! the first tap picks it and the second its square.

use ludo_client::TableIntent;
use ludo_client::view::{Choice, Turn};
use ludo_core::engine::{Piece, Seat};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Picking {
    /// The piece whose landings are on show, with those. It is the only one that can move, or was tapped.
    pub picked: Option<((Seat, Piece), Vec<Choice>)>,
    /// Set while another piece could be picked instead.
    pub let_go: Option<Callback<()>>,
    /// Takes a tap on a piece that has a move.
    pub pick: Callback<(Seat, Piece)>,
}

/// `view` is a number that changes with the turn. For a player who `confirms` their moves, no piece
/// of a throw of two dice moves at the first tap. Nor does one that is picked in place of another,
/// since it may stand on a square that the tap was meant for.
#[hook]
pub fn use_picking(
    view: u64,
    turn: Option<&Turn>,
    confirms: bool,
    act: Callback<TableIntent>,
) -> Picking {
    let state = use_state_eq(|| None::<(u64, (Seat, Piece))>);
    let tapped = state.filter(|&(then, _)| then == view).map(|(_, piece)| piece);
    let pieces = turn.map(Turn::pieces).unwrap_or_default();
    let with_landings = |piece| Some((piece, turn?.landings_of(piece)));
    let picked = match pieces[..] {
        [only] => with_landings(tapped.unwrap_or(only)).filter(|(_, landings)| landings.len() > 1),
        _ => tapped.and_then(with_landings),
    };
    let let_go = (picked.is_some() && pieces.len() > 1).then(|| {
        let state = state.setter();
        Callback::from(move |()| state.set(None))
    });
    let (turn, can_let_go) = (turn.cloned(), pieces.len() > 1);
    let pick = Callback::from(move |piece| {
        let Some(turn) = &turn else { return };
        let waits = (confirms || tapped.is_some())
            && turn.has_choice
            && turn.due.pool.is_some()
            && tapped != Some(piece);
        match &turn.landings_of(piece)[..] {
            [only] if !waits => act.emit(only.intent()),
            _ if tapped == Some(piece) && can_let_go => state.set(None),
            _ => state.set(Some((view, piece))),
        }
    });
    Picking { picked, let_go, pick }
}
