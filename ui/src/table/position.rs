//! The sheet that describes the position in words.

use ludo_core::engine::{Board, Piece, Seat, Step};
use yew::prelude::*;

use super::props::ViewProps;
use crate::board::layout;
use crate::cast::Cast;
use crate::parts::{SheetFrame, Token};
use crate::words;

/// The whole position in words.
#[component]
pub fn PositionSheet(ViewProps { view }: &ViewProps) -> Html {
    let cast = Cast::at(view);
    let start = |seat: Seat| {
        t!(
            "position-start",
            colour = t!("colour", colour = cast.colour(seat).key()),
            number = layout::number(cast.board, seat, Step::START)
        )
    };
    let side = |seat: Seat| {
        let line = |(piece, &step): (Piece, &Step)| {
            let text = t!(
                "piece-does",
                piece = piece.index() + 1,
                does = cast.whereabouts(seat, step, view.shut_out.contains(&seat))
            );
            html! { <li><Token colour={cast.colour(seat)} {piece} /><span>{ text }</span></li> }
        };
        html! {
            <>
                <h3>{ cast.full_name(seat) }</h3>
                if view.shut_out.contains(&seat) {
                    <p class="muted">{ t!("needs-capture") }</p>
                }
                <ul class="log card rows">{ for Piece::ALL.into_iter().zip(&view.pieces[seat]).map(line) }</ul>
            </>
        }
    };
    html! {
        <SheetFrame title={t!("position")}>
            if cast.board != Board::Duel {
                <p class="muted">{ t!("position-key", last = cast.board.track_length(), starts = words::list(cast.seats().map(start))) }</p>
            }
            { for cast.seats().map(side) }
        </SheetFrame>
    }
}
