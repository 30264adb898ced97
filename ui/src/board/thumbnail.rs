//! A small, empty board, by which a game is known.

use ludo_core::engine::{Rules, Seat};
use yew::prelude::*;

use super::ground::Ground;
use super::layout::{Crop, Viewpoint};

pub fn thumbnail(rules: Rules, players: usize) -> Html {
    let board = rules.board(players);
    html! {
        <svg class="thumbnail" viewBox={Crop::whole(board).view_box()} aria-hidden="true">
            <Ground {rules} seated={board.seats()} view={Viewpoint { board, seat: Seat::Red }} is_thumbnail=true />
        </svg>
    }
}
