//! The corners of a board, where the pieces wait.

use ludo_core::engine::{Board, Piece, Rules, Seat, Step};
use yew::prelude::*;

use super::drawing::{STAR, disc, polygon, tile};
use super::layout::{CELL, Viewpoint, sin_cos};

pub fn base(rules: Rules, view: Viewpoint, seat: Seat) -> Html {
    let (at, shape) = (view.centre(seat, Step::BASE), view.shape());
    let outline = |class| match view.board {
        _ if shape.is_round => wedge(class, view, seat),
        Board::German => disc(class, at, shape.base_width / 2.0 * CELL),
        _ => tile(class, at, shape.base_width * CELL, 16.0),
    };
    let nest = |&piece: &Piece| disc("nest", view.nest(rules, seat, piece), 18.4 * shape.scales[1]);
    html! {
        <>
            { outline("base") }
            for look in ["garden", "sea", "night"] {
                <g class={format!("pattern-{look}")} fill={format!("url(#{look})")}>{ outline("") }</g>
            }
            <g fill="url(#gloss)">{ outline("") }</g>
            { disc("yard-wall", at.plus((0.0, -0.06)), shape.yard_radius * CELL + 2.0) }
            { disc("yard", at, shape.yard_radius * CELL) }
            { for Piece::ALL[..rules.pieces()].iter().map(nest) }
        </>
    }
}

/// All the felt between a seat's arm and the next.
fn wedge(class: &'static str, view: Viewpoint, seat: Seat) -> Html {
    const HALF_AN_ARM: f64 = 1.56;
    const PARTS: u8 = 12;
    let (between, radius) = (360.0 / view.board.arms() as f64, view.shape().reach - 0.02);
    let from_middle = |distance: f64, degrees: f64| {
        let (sin, cos) = sin_cos(degrees);
        view.on_arm(seat, (-distance * sin, distance * cos))
    };
    let margin = (HALF_AN_ARM / radius).to_degrees();
    let edge = (0..=PARTS).map(|part| {
        from_middle(radius, margin + (between - 2.0 * margin) * f64::from(part) / f64::from(PARTS))
    });
    polygon(class, edge.chain([from_middle(HALF_AN_ARM / sin_cos(between / 2.0).0, between / 2.0)]))
}

/// In Duel's empty corners, the way that the pieces go round.
pub fn compass(view: Viewpoint, seat: Seat) -> Html {
    let at = view.centre(seat, Step::BASE);
    html! {
        <g class="compass" transform={format!("{} rotate({})", at.translate(), view.degrees(seat) - 90.0)}>
            <path d="M-42 40A82 82 0 0140-42M27-55l14 13-14 13" />
            <path class="star" d={STAR} transform="translate(16 16) scale(1.5)" />
        </g>
    }
}
