//! An empty board: a small one by which a game is known, and the one on which players are seated.

use ludo_core::engine::{Board, Rules, Seat, Seats, Step};
use yew::prelude::*;

use super::ground::Ground;
use super::layout::{Crop, Viewpoint};

pub fn thumbnail(rules: Rules, players: usize) -> Html {
    let board = rules.board(players);
    empty(rules, board, board.seats())
}

/// A board with something on each of these bases.
pub fn seating(rules: Rules, board: Board, seated: Seats, bases: Vec<(Seat, Html)>) -> Html {
    let (whole, view) = (Crop::whole(board), Viewpoint { board, seat: Seat::Red });
    let place = |(seat, content): (Seat, Html)| {
        let at = view.centre(seat, Step::BASE);
        let [left, top] = [at.x - whole.x, at.y - whole.y].map(|along| 100.0 * along / whole.width);
        html! { <div key={seat.index()} style={format!("left:{left:.1}%;top:{top:.1}%")}>{ content }</div> }
    };
    html! {
        <div class={classes!("seating", view.shape().is_round.then_some("round"))}>
            { empty(rules, board, rules.colours(seated)) }
            <>{ for bases.into_iter().map(place) }</>
        </div>
    }
}

fn empty(rules: Rules, board: Board, seated: Seats) -> Html {
    html! {
        <svg class="thumbnail" viewBox={Crop::whole(board).view_box()} aria-hidden="true">
            <Ground {rules} {seated} view={Viewpoint { board, seat: Seat::Red }} is_thumbnail=true />
        </svg>
    }
}
