//! The plain figures that a board is drawn from.

use yew::prelude::*;

use super::layout::Point;

pub const STAR: &str =
    "M0-12l3.6 7.6 8.3 1.1-6.1 5.7 1.6 8.3L0 6.7l-7.4 4 1.6-8.3-6.1-5.7 8.3-1.1z";

/// A rounded square about a point.
pub fn tile(class: &'static str, at: Point, side: f64, radius: f64) -> Html {
    let [x, y, side, rx] =
        [at.x - side / 2.0, at.y - side / 2.0, side, radius].map(|n| format!("{n:.1}"));
    html! { <rect {class} {x} {y} width={side.clone()} height={side} {rx} /> }
}

pub fn disc(class: &'static str, at: Point, radius: f64) -> Html {
    let [cx, cy, r] = [at.x, at.y, radius].map(|n| format!("{n:.1}"));
    html! { <circle {class} {cx} {cy} {r} /> }
}

pub fn polygon(class: &'static str, corners: impl Iterator<Item = Point>) -> Html {
    let points: Vec<String> = corners.map(|at| format!("{:.1},{:.1}", at.x, at.y)).collect();
    html! { <polygon {class} points={points.join(" ")} /> }
}
