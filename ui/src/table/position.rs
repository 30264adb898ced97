//! The sheet that describes the position in words.

use ludo_client::presentation::{Cast, words};
use ludo_core::engine::{Piece, Seat, Switch};
use yew::prelude::*;

use super::props::ViewProps;
use crate::parts::{SheetFrame, Token};

/// The whole position in words.
#[component]
pub fn PositionSheet(ViewProps { view }: &ViewProps) -> Html {
    let cast = Cast::at(view);
    let side = |seat: Seat| {
        let line = |&piece: &Piece| {
            html! { <li><Token colour={cast.colour(seat)} number={cast.number(seat, piece)} /><span>{ cast.describe(view, seat, piece) }</span></li> }
        };
        html! {
            <>
                <h3>
                    { cast.full_name(view.rules.player_of(seat)) }
                    if view.rules.has(Switch::TwoColours) { { format!(" · {}", words::colour(cast.colour(seat))) } }
                </h3>
                if view.shut_out.contains(&seat) {
                    <p class="muted">{ t!("needs-capture") }</p>
                }
                <ul class="log card rows">{ for Piece::ALL[..view.rules.pieces()].iter().map(line) }</ul>
            </>
        }
    };
    html! {
        <SheetFrame title={t!("position")}>
            if let Some(last) = view.log.last() {
                <p>{ cast.tell_in_full(last) }</p>
            }
            if let Some(key) = cast.key_to_squares() {
                <p class="muted">{ key }</p>
            }
            { for view.rules.colours(cast.seats().collect()).iter().map(side) }
        </SheetFrame>
    }
}
