//! The chart of each side's chances through a game.

use ludo_client::presentation::{Cast, words};
use ludo_core::engine::{BySeat, Seat};
use yew::prelude::*;

use crate::parts::{Token, shape};

const WIDTH: f32 = 330.0;
/// The win is one moment of hundreds, and would not be seen.
const WIN_WIDTH: f32 = 10.0;
/// Room for a shape beside the chart's edge.
const MARGIN: f32 = 20.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// From the opening to the win.
    pub chances: Vec<BySeat<f32>>,
}

/// A band for each side, as thick as its chance of winning.
#[component]
pub fn Chart(Props { cast, chances: moments }: &Props) -> Html {
    let height: f32 = 170.0;
    let view_box = format!("0 0 {WIDTH} {height}");
    // A game in which nothing happened still needs two edges.
    let last = (moments.len() - 1).max(1);
    let columns = (0..=last)
        .map(|at| ((WIDTH - WIN_WIDTH) * at as f32 / last as f32, &moments[at % moments.len()]));
    let sides = sides(cast);
    let edge = |moment: &BySeat<f32>, sides_above: usize| {
        sides[..sides_above].iter().map(|side| moment[side[0]]).sum::<f32>() * height / 100.0
    };

    // Each band reaches to the foot, and the next one covers the rest of it.
    let band = |(index, side): (usize, &Vec<Seat>)| {
        let top: String =
            columns.clone().map(|(x, at)| format!("L{x:.1} {:.1}", edge(at, index))).collect();
        html! { <path class={classes!("band", cast.colour(side[0]).key())} d={format!("M0 {height}{top}H{WIDTH}V{height}z")} /> }
    };
    // A shape stands where its band stays thickest for as far as the shape is wide.
    let shapes = |(index, side): (usize, &Vec<Seat>)| {
        let gap = |x: f32| {
            let near = columns
                .clone()
                .filter(|(other, _)| (other - x).abs() <= MARGIN.max(WIDTH / last as f32));
            near.fold((0.0_f32, height), |(top, foot), (_, at)| {
                (top.max(edge(at, index)), foot.min(edge(at, index + 1)))
            })
        };
        let places = (3..=30).map(|tenth| 10.0 * tenth as f32).map(|x| (x, gap(x)));
        let room = |(_, (top, foot)): &(f32, (f32, f32))| foot - top;
        let (x, (top, foot)) = places.max_by(|a, b| room(a).total_cmp(&room(b)))?;
        let y = ((top + foot) / 2.0).clamp(14.0, height - 14.0);
        let placed = |(order, &seat): (usize, &Seat)| {
            let x = x + 26.0 * order as f32 - 13.0 * (side.len() - 1) as f32;
            html! { <g transform={format!("translate({x:.0} {y:.0}) scale(.45)")}><circle r="28" />{ shape(cast.colour(seat), None) }</g> }
        };
        Some(side.iter().enumerate().map(placed).collect::<Html>())
    };

    // The last moment is the win itself.
    let undecided = &moments[..last];
    let story = |side: &Vec<Seat>| {
        let chances = undecided.iter().map(|moment| moment[side[0]]);
        let (low, high) = chances.fold((100.0, 0.0), |(low, high), at| (at.min(low), at.max(high)));
        let names = words::list(side.iter().map(|&seat| cast.name(seat)));
        t!("chart-range", names = names, low = low.round(), high = high.round())
    };
    let label = sides.iter().map(story).collect::<Vec<_>>().join(" ");
    let key = |seat| html! { <li><Token colour={cast.colour(seat)} /><span>{ cast.name(seat) }</span></li> };
    html! {
        <figure class="card chart">
            <svg viewBox={view_box} role="img" aria-label={label}>
                { for sides.iter().enumerate().map(band) }
                { for sides.iter().enumerate().filter_map(shapes) }
            </svg>
            <figcaption>
                <p class="chart-axis"><span>{ t!("chart-start") }</span><span>{ t!("chart-end") }</span></p>
                <ul class="chart-key">{ for cast.seats().map(key) }</ul>
                <small>{ t!("chart-text") }</small>
            </figcaption>
        </figure>
    }
}

/// Each player, or each pair of partners.
pub fn sides(cast: &Cast) -> Vec<Vec<Seat>> {
    let side = |seat: Seat| match cast.rules.partner(seat) {
        Some(partner) => (seat < partner).then(|| vec![seat, partner]),
        None => Some(vec![seat]),
    };
    cast.seats().filter_map(side).collect()
}
