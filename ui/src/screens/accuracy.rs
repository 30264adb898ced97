//! The chart of a person's accuracy over their games.

use ludo_client::Accuracy;
use ludo_client::presentation::words;
use yew::prelude::*;

use crate::parts::nothing;

const WIDTH: f64 = 330.0;
/// Room for the scale's labels, and for the last dot.
const LEFT: f64 = 44.0;
const RIGHT: f64 = 8.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: String,
    /// The oldest first.
    pub games: Vec<Accuracy>,
}

#[component]
pub fn AccuracyChart(Props { name, games }: &Props) -> Html {
    if games.is_empty() {
        return nothing();
    }
    let y = |percent: u32| 112.0 - f64::from(percent);
    let x =
        |index: usize| LEFT + (WIDTH - LEFT - RIGHT) * (index as f64 + 0.5) / games.len() as f64;
    let points: Vec<String> = games
        .iter()
        .enumerate()
        .map(|(index, game)| format!("{:.1} {}", x(index), y(game.percent())))
        .collect();
    let rule = |percent: u32| {
        html! {
            <>
                <path class="accuracy-rule" d={format!("M{LEFT} {}H{WIDTH}", y(percent))} />
                <text x="0" y={(y(percent) + 4.0).to_string()}>{ t!("percent", value = percent) }</text>
            </>
        }
    };
    let (best, choices) = games.iter().fold((0_u32, 0_u32), |(best, all), game| {
        (best.saturating_add(game.best), all.saturating_add(game.choices))
    });
    let each = words::list(games.iter().map(|game| t!("percent", value = game.percent())));
    html! {
        <>
            <h2>{ t!("accuracy") }</h2>
            <figure class="card chart accuracy">
                <b>{ t!("accuracy-average", count = games.len(), percent = words::percent(best, choices)) }</b>
                <small>{ t!("accuracy-choices", best = best, choices = choices) }</small>
                <svg viewBox={format!("0 0 {WIDTH} 120")} role="img" aria-label={format!("{name}: {each}")}>
                    { for [0, 50, 100].map(rule) }
                    <path class="accuracy-line" d={format!("M{}", points.join("L"))} />
                    <path class="accuracy-dots" d={format!("M{}h0", points.join("h0M"))} />
                </svg>
                <figcaption>
                    if games.len() > 1 {
                        <p class="chart-axis"><span>{ t!("accuracy-older") }</span><span>{ t!("accuracy-newer") }</span></p>
                    }
                    <small>{ t!("accuracy-about") }</small>
                </figcaption>
            </figure>
        </>
    }
}
