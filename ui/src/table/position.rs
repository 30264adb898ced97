//! The sheet that describes the position in words.

use ludo_core::{Piece, Seat, Step};
use yew::prelude::*;

use super::props::ViewProps;
use crate::parts::{SheetFrame, Token};
use crate::words::Cast;

/// The whole position in words.
#[component]
pub fn PositionSheet(ViewProps { view }: &ViewProps) -> Html {
    let cast = Cast::new(view.rules, &view.players);
    let side = |seat: Seat| {
        let line = |(piece, &step): (Piece, &Step)| {
            let text =
                t!("piece-does", piece = piece.index() + 1, does = cast.whereabouts(seat, step));
            html! { <li><Token colour={cast.colour(seat)} {piece} /><span>{ text }</span></li> }
        };
        html! {
            <>
                <h3>{ cast.full_name(seat) }</h3>
                <ul class="log card rows">{ for Piece::ALL.into_iter().zip(&view.pieces[seat]).map(line) }</ul>
            </>
        }
    };
    html! {
        <SheetFrame title={t!("position")}>
            if view.rules.board() == ludo_core::Board::Cross {
                <p class="muted">{ t!("position-key") }</p>
            }
            { for cast.seats().map(side) }
        </SheetFrame>
    }
}
