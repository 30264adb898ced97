//! The second tap: for a player who confirms their moves, and for the face of a real die.

use ludo_client::TableIntent::{self, Enter, EnterTwo};
use ludo_client::presentation::{Cast, words};
use ludo_client::view::TableView;
use ludo_core::engine::Die;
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
    let awaits_two = awaits_two_dice(view);
    let act = Callback::from(move |intent| {
        // Two dice are both named before either counts, so that a slip can be mended.
        let intent = match (intent, picked) {
            (Enter(second), Some(Enter(first))) if awaits_two => EnterTwo(first, second),
            (Enter(again), Some(both @ EnterTwo(_, second))) if again == second => both,
            _ => intent,
        };
        let to_confirm = match intent {
            Enter(_) | EnterTwo(..) => Some(intent),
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

fn awaits_two_dice(view: &TableView) -> bool {
    view.rules.has_two_dice() && view.turn.as_ref().is_some_and(|turn| turn.due.dice.is_empty())
}

/// The faces of two real dice that have been named so far.
pub fn named_dice(view: &TableView, picked: TableIntent) -> Option<Vec<Die>> {
    match picked {
        Enter(first) if awaits_two_dice(view) => Some(vec![first]),
        EnterTwo(first, second) => Some(vec![first, second]),
        _ => None,
    }
}

/// What the table says while it waits for the next tap.
pub fn question(view: &TableView, picked: TableIntent) -> String {
    match picked {
        Enter(_) if awaits_two_dice(view) => t!("real-dice-second"),
        Enter(die) => t!("confirm-die", die = die.get()),
        EnterTwo(_, second) => {
            words::sentences([t!("confirm-die", die = second.get()), t!("real-dice-over")])
        }
        TableIntent::Move(play) => t!("confirm-move", piece = play.piece.index() + 1),
        _ => String::new(),
    }
}
