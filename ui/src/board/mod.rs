//! The board, as SVG.

mod ground;
mod layout;
mod marks;

use ludo_client::view::{Choice, Pieces};
use ludo_core::{Piece, Rules, Seat};
use web_sys::Element;
use yew::prelude::*;

use self::ground::Ground;
pub use self::ground::STAR;
pub use self::layout::{Crop, Hop, Viewpoint};
use self::layout::{Point, Spot};
use crate::colour::Colour;
use crate::parts::shape;

/// How far a tap may fall from what it picks, in squares.
const ON_IT: f64 = 0.6;
const NEAR: f64 = 2.5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub pieces: Pieces,
    /// The moves to mark.
    #[prop_or_default]
    pub choices: Vec<Choice>,
    /// The one of them whose way alone is drawn.
    #[prop_or_default]
    pub hinted: Option<Piece>,
    /// Whose pieces are at play. They are drawn over the others.
    #[prop_or_default]
    pub active: Option<Seat>,
    #[prop_or_default]
    pub hop: Option<Hop>,
    #[prop_or_default]
    pub hop_ms: Option<u32>,
    /// The seat that is drawn at the bottom left.
    #[prop_or(Seat::Red)]
    pub viewpoint: Seat,
    /// The part to show, if not the whole.
    #[prop_or_default]
    pub crop: Option<Crop>,
    /// With none, the board is hidden from screen readers.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub onpick: Callback<Piece>,
}

#[component]
pub fn BoardPicture(props: &Props) -> Html {
    let (svg, board) = (use_node_ref(), props.rules.board());
    let frame = props.crop.unwrap_or(Crop::whole(board));
    // A board looks the same from every side, so turning it is seating everyone a few places on.
    let view = Viewpoint { board, seat: props.viewpoint };
    let pieces = Pieces::from_fn(|drawn| props.pieces[view.true_seat(drawn)].clone());
    let hop = props.hop.map(|hop| Hop { seat: view.drawn_seat(hop.seat), ..hop });
    let mut spots = layout::spots(props.rules, &pieces, hop);
    spots.iter_mut().for_each(|spot| spot.seat = view.true_seat(spot.seat));
    spots.sort_by_cached_key(|spot| Some(spot.seat) == props.active);

    let can_move = |spot: &&Spot| {
        let is_its =
            |choice: &Choice| choice.play.owner == spot.seat && choice.pieces.contains(&spot.piece);
        props.choices.iter().any(is_its)
    };
    let movable: Vec<_> = spots.iter().filter(can_move).map(|spot| (spot.at, spot.piece)).collect();
    let marked = props
        .choices
        .iter()
        .filter(|choice| props.hinted.is_none_or(|only| choice.play.piece == only));
    let landing = |Choice { play, .. }: &Choice| (view.centre(play.owner, play.to), play.piece);
    let landings: Vec<_> = marked.clone().map(landing).collect();
    let onclick = {
        let (svg, onpick) = (svg.clone(), props.onpick.clone());
        move |event: MouseEvent| {
            let tapped = svg.cast().map(|svg| point_under(&event, &svg, frame));
            // A tap right on a marked square means that move, unless a piece there can move too.
            let picked = tapped.and_then(|tap| {
                nearest(&movable, tap, ON_IT)
                    .or(nearest(&landings, tap, ON_IT))
                    .or(nearest(&movable, tap, NEAR))
            });
            if let Some(piece) = picked {
                onpick.emit(piece);
            }
        }
    };

    let piece = |spot: &Spot| {
        let Spot { seat, piece, at, scale } = *spot;
        let colour = Colour::of(board, seat);
        let name = format!("{}-{}", colour.key(), piece.index() + 1);
        let is_hopping = props.hop == Some(Hop { seat, piece });
        // Set further up, it would make the browser work out the style of the whole board again.
        let pace = props
            .hop_ms
            .filter(|_| is_hopping)
            .map(|ms| format!(";--frame:{ms}ms"))
            .unwrap_or_default();
        html! {
            <g key={name.clone()} class={classes!("piece", is_hopping.then_some("hopping"))} data-piece={name}
                style={format!("transform:translate({:.1}px,{:.1}px) scale({scale:.2}){pace}", at.x, at.y)}>
                { shape(colour, Some(piece)) }
                if can_move(&spot) {
                    <circle class="ring" r="25" pathLength="96" />
                }
            </g>
        }
    };
    let seated = pieces.0.each_ref().map(|steps| !steps.is_empty() || props.crop.is_some());
    html! {
        <svg ref={svg} class={classes!("board", props.crop.map(|_| "cropped"))} viewBox={frame.view_box()}
            role={props.label.as_ref().map(|_| "img")} aria-label={props.label.clone()}
            aria-hidden={props.label.is_none().then_some("true")} {onclick}>
            <Ground rules={props.rules} {seated} {view} />
            <g>{ for marked.clone().map(|choice| marks::trail(view, &choice.play)) }</g>
            <g>{ for marked.clone().map(|choice| marks::stops(view, &choice.play)) }</g>
            <g>{ for spots.iter().map(piece) }</g>
            if props.choices.len() > 1 {
                <g>{ for marked.clone().map(|choice| marks::number(view, &choice.play, &spots)) }</g>
            }
        </svg>
    }
}

/// The picture keeps its proportions, centred in its element.
fn point_under(event: &MouseEvent, svg: &Element, frame: Crop) -> Point {
    let rect = svg.get_bounding_client_rect();
    let scale = (rect.width() / frame.width).min(rect.height() / frame.height);
    let centre = frame.centre();
    Point {
        x: centre.x + (f64::from(event.client_x()) - rect.x() - rect.width() / 2.0) / scale,
        y: centre.y + (f64::from(event.client_y()) - rect.y() - rect.height() / 2.0) / scale,
    }
}

fn nearest(targets: &[(Point, Piece)], tap: Point, reach: f64) -> Option<Piece> {
    let near = targets.iter().map(|&(at, piece)| (at.distance(tap), piece));
    let in_reach = near.filter(|&(distance, _)| distance <= reach * layout::CELL);
    in_reach.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, piece)| piece)
}
