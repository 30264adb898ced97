//! The second tap: for a player who confirms their moves, and for the face of a real die.

use ludo_client::TableIntent;
use ludo_client::presentation::Cast;
use ludo_client::view::TableView;
use yew::prelude::*;

pub struct Confirming {
    /// What a first tap has picked, and a second one will do.
    pub picked: Option<TableIntent>,
    /// Takes each tap, and answers the view with those that need no other.
    pub act: Callback<TableIntent>,
}

#[hook]
pub fn use_confirming(view: &TableView, cast: &Cast) -> Confirming {
    let state = use_state_eq(|| None::<(u64, TableIntent)>);
    let number = view.number;
    let picked = state.filter(|&(then, _)| then == number).map(|(_, intent)| intent);
    // An only move cannot be the wrong one, and with two dice the first tap picks the piece.
    let turn = view.turn.as_ref().filter(|turn| {
        turn.has_choice && turn.due.pool.is_none() && cast.help(turn.seat).confirms_moves
    });
    let (choices, answer) =
        (turn.map(|turn| turn.choices.clone()).unwrap_or_default(), super::props::answer(view));
    let act = Callback::from(move |intent| {
        let to_confirm = match intent {
            TableIntent::Enter(_) => Some(intent),
            TableIntent::Move(play) => choices
                .iter()
                .find(|choice| choice.alike.contains(&play))
                .map(|choice| TableIntent::Move(choice.play)),
            _ => None,
        };
        match to_confirm.filter(|&own| picked != Some(own)) {
            Some(own) => state.set(Some((number, own))),
            None => answer.emit(intent),
        }
    });
    Confirming { picked, act }
}

/// What the table says while it waits for the second tap.
pub fn question(picked: TableIntent) -> String {
    match picked {
        TableIntent::Enter(die) => t!("confirm-die", die = die.get()),
        TableIntent::Move(play) => t!("confirm-move", piece = play.piece.index() + 1),
        _ => String::new(),
    }
}
