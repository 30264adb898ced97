//! Shows where a move would go.

use ludo_client::presentation::{Colour, offers};
use ludo_client::view::Choice;
use ludo_core::engine::{Move, Seat, Step};
use yew::prelude::*;

use super::drawing::tile;
use super::layout::{CELL, Point, Viewpoint};
use super::spots::Spot;
use super::targets::Square;

/// A dot on each square that the piece would pass.
pub fn way(view: Viewpoint, play: Move) -> Html {
    let board = view.board;
    // A dot would spoil an arrow or a star.
    let is_plain = |&step: &Step| {
        let is_start = |seat| board.square(seat, Step::START) == board.square(play.owner, step);
        !board.is_star(step) && !board.seats().iter().any(is_start)
    };
    let passed = play.hops().filter(|&step| play.stops().all(|stop| stop != step)).filter(is_plain);
    let dot = |step| tile("dot", view.centre(play.owner, step), 8.0, 4.0);
    html! { <g class={classes!("marks", Colour::of(board, play.owner).key())}>{ for passed.map(dot) }</g> }
}

/// Under a piece that can move.
pub fn ring(spot: &Spot) -> Html {
    let place = format!("{} scale({:.2})", spot.at.plus((0.0, 0.05)).translate(), spot.scale);
    html! { <circle class="ring" r="26" pathLength="96" transform={place} /> }
}

/// Around a rival's piece that a hint speaks of.
pub fn sights(spot: &Spot) -> Html {
    const SIGHTS: &str = "M23 0a23 23 0 11-46 0 23 23 0 0146 0M0-23v-6M0 23v6M-23 0h-6M23 0h6";
    let place = format!("{} scale({:.2})", spot.at.plus((0.0, 0.05)).translate(), spot.scale);
    html! { <g class="sights" transform={place}><path d={SIGHTS} /><path d={SIGHTS} /></g> }
}

/// Around a piece that stands in another's way, like a road sign.
pub fn blocker(spot: &Spot) -> Html {
    let place =
        format!("{} scale({:.2})", spot.at.plus((0.0, 0.05)).translate(), spot.scale.max(0.8));
    html! {
        <g class="blocker" transform={place}>
            <circle r="24" />
            <circle r="24" />
            <g transform="translate(17 -17)"><circle r="10" /><path d="M-5 0H5" /></g>
        </g>
    }
}

/// A frame on each square where it would stop.
pub fn stops(view: Viewpoint, play: Move) -> Html {
    let board = view.board;
    let frame = |step: Step| {
        let at = Point { x: 0.0, y: 0.0 };
        html! {
            <g transform={view.onto(play.owner, step)}>
                { tile("halo", at, CELL + 3.0, 10.0) }
                { tile(if step == play.reaches() { "landing" } else { "stop" }, at, CELL + 3.0, 10.0) }
            </g>
        }
    };
    html! { <g class={classes!("marks", Colour::of(board, play.owner).key())}>{ for play.stops().map(frame) }</g> }
}

/// Whose landing square it is. Beside a piece that stands there, it would read as that piece's.
pub fn number(view: Viewpoint, play: Move, number: usize, spots: &[Spot], degrees: usize) -> Html {
    let at = view.centre(play.owner, play.reaches());
    if spots.iter().any(|spot| spot.at.distance(at) < CELL * 0.6) {
        return Html::default();
    }
    html! {
        <g class={classes!("marks", "number", Colour::of(view.board, play.owner).key())} transform={at.translate()}>
            // It hides an arrow or a star.
            <circle r="15" />
            <text y="8" transform={format!("rotate({degrees})")}>{ number }</text>
        </g>
    }
}

/// How far the picked piece goes to reach a square.
pub fn amount(choice: &Choice, square: Square, degrees: usize, is_best: bool) -> Html {
    let (at, scale) = (square.tag, if square.tag == square.centre { 1.0 } else { 0.85 });
    let class = classes!(
        "amount",
        choice.main_part().is_capture().then_some("gold"),
        is_best.then_some("best")
    );
    html! {
        <g {class} transform={format!("{} rotate({degrees}) scale({scale})", at.translate())}>
            <rect x="-21" y="-19" width="42" height="38" rx="13" />
            <text y="8.5">{ offers::tag(choice) }</text>
        </g>
    }
}

/// A bar under each two pieces that close a Parchís square.
pub fn barriers(view: Viewpoint, spots: &[Spot]) -> Html {
    let is_paired = |spot: &&Spot| {
        let is_fellow = |other: &Spot| {
            other.is_crowded
                && other.piece < spot.piece
                && (other.seat, other.step) == (spot.seat, spot.step)
        };
        spot.is_crowded && spots.iter().any(is_fellow)
    };
    let bar = |spot: &Spot| {
        html! { <path class={classes!("barrier", Colour::of(view.board, spot.seat).key())} d="M-24 0H24" transform={view.onto(spot.seat, spot.step)} /> }
    };
    spots.iter().filter(is_paired).map(bar).collect()
}

/// Two pieces fill a Parchís square, so its number goes between them.
pub fn covered_numbers(view: Viewpoint, spots: &[Spot]) -> Html {
    let crowded: Vec<_> =
        spots.iter().filter(|spot| spot.is_crowded && view.board.is_on_track(spot.step)).collect();
    let number_of = |spot: &Spot| view.board.number(spot.seat, spot.step);
    let mut labels = Vec::new();
    for (index, spot) in crowded.iter().enumerate() {
        if crowded[..index].iter().all(|other| number_of(other) != number_of(spot)) {
            labels.push(html! {
                <g class="covered-number" transform={view.centre(spot.seat, spot.step).translate()}>
                    <circle r="11" />
                    <text y="5">{ number_of(spot) }</text>
                </g>
            });
        }
    }
    labels.into_iter().collect()
}

/// A padlock on the lane of a colour that has yet to capture.
pub fn lock(view: Viewpoint, seat: Seat) -> Html {
    let first = view.board.steps().find(|&step| !view.board.is_on_track(step));
    html! {
        <g class="lock" transform={first.map(|step| view.centre(seat, step).translate())}>
            <path d="M-7-2v-5a7 7 0 0114 0v5" />
            <rect x="-12" y="-3" width="24" height="18" rx="4" />
        </g>
    }
}
