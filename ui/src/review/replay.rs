//! A reviewed game on its board, played by itself or stepped through.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use ludo_client::presentation::{Cast, coach};
use ludo_client::view::{Happening, Review};
use ludo_core::engine::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::chart;
use crate::board::BoardPicture;
use crate::navigation::{Sheet, opens};
use crate::parts::{Glyph, IconButton, Token, use_sheet};

/// How long each moment stays while the replay plays.
const LOST_ROLL_MS: u32 = 250;
const MOVE_MS: u32 = 650;
const NOTABLE_MS: u32 = 1800;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub review: Rc<Review>,
    pub moment: usize,
    /// The costly moves whose answers may be shown.
    pub revealed: Vec<usize>,
    pub onseek: Callback<usize>,
}

/// The board at one moment, with the move that comes next marked on it.
#[component]
pub fn Replay(&Props { ref cast, ref review, moment, ref revealed, ref onseek }: &Props) -> Html {
    let (now, last) = (&review.moments[moment], review.moments.len() - 1);
    let next = review.moments.get(moment + 1).and_then(|next| next.happening.as_ref());
    let costly = review.slips.iter().position(|slip| slip.moment == moment);
    let slip = costly.filter(|index| revealed.contains(index)).map(|index| &review.slips[index]);
    let (is_on, sheet) = (use_state_eq(|| false), use_sheet());
    let is_playing = *is_on && moment < last && sheet.is_none();
    let ms = match next {
        _ if costly.is_some() || is_capture(next) => NOTABLE_MS,
        Some(Happening::Moved { .. }) => MOVE_MS,
        _ => LOST_ROLL_MS,
    };
    use_effect_with((is_playing, moment), {
        let onseek = onseek.clone();
        move |_| {
            let timer = is_playing.then(|| Timeout::new(ms, move || onseek.emit(moment + 1)));
            || drop(timer)
        }
    });
    let onplay = {
        let (is_on, onseek) = (is_on.setter(), onseek.clone());
        move |_| {
            is_on.set(!is_playing);
            onseek.emit(if moment == last { 0 } else { moment });
        }
    };
    // A hand on the slider takes over.
    let onseek = onseek.reform(move |to| {
        is_on.set(false);
        to
    });
    let mark = |class: &'static str, at: usize| html! { <i {class} style={format!("left:{:.2}%", 100.0 * at as f64 / last.max(1) as f64)} /> };
    let captures = (0..last).filter(|at| is_capture(review.moments[at + 1].happening.as_ref()));
    let played = match next {
        Some(Happening::Moved { play, .. }) => Some(*play),
        _ => None,
    };
    let choices: Vec<_> =
        played.into_iter().chain(slip.map(|slip| slip.advice.play)).map(Into::into).collect();
    let told = next.map_or_else(|| t!("table-over"), |next| cast.clone().brief().tell(next));

    let chance = |side: Vec<Seat>| {
        let who = |&seat: &Seat| html! { <><Token colour={cast.colour(seat)} /><span class="spoken">{ cast.name(seat) }</span></> };
        html! { <li>{ for side.iter().map(who) }{ t!("percent", value = now.chances[side[0]].round()) }</li> }
    };
    let oninput = onseek.reform(move |event: InputEvent| {
        (event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize).min(last)
    });
    let seek = |to: usize| onseek.reform(move |_: MouseEvent| to.min(last));
    html! {
        <div class="replay">
            <ul class="replay-chances" aria-label={t!("chart-title")}>{ for chart::sides(cast).into_iter().map(chance) }</ul>
            <BoardPicture rules={cast.rules} pieces={now.pieces.clone()} {choices} active={played.map(|play| play.owner)}
                rivals={slip.map(|slip| coach::rivals(&slip.advice)).unwrap_or_default()} />
            <p role="status" aria-live={if is_playing { "off" } else { "polite" }}>
                <b>{ told }</b>
                if let Some(slip) = slip {
                    <small>{ coach::answer(cast, &slip.advice) }</small>
                } else if let Some(index) = costly {
                    <button class="replay-retry" onclick={opens(Sheet::Retry(index))}>{ t!("replay-slips") }{ " · " }{ t!("slip-retry") }</button>
                }
            </p>
            <div class="replay-slider">
                <div>{ for captures.map(|at| mark("capture", at)) }</div>
                <input type="range" min="0" max={last.to_string()} value={moment.to_string()} {oninput}
                    aria-label={t!("replay-title")} aria-valuetext={t!("replay-step", step = moment + 1, steps = last + 1)} />
                <div>{ for review.slips.iter().map(|slip| mark("costly", slip.moment)) }</div>
            </div>
            <div class="replay-controls">
                <IconButton glyph={Glyph::Back} label={t!("replay-back")} onclick={seek(moment.saturating_sub(1))} />
                <IconButton glyph={if is_playing { Glyph::Pause } else { Glyph::Play }} onclick={onplay}
                    label={if is_playing { t!("replay-pause") } else { t!("replay-play") }} />
                <IconButton glyph={Glyph::Forward} label={t!("replay-next")} onclick={seek(moment + 1)} />
            </div>
            <ul class="replay-key">
                <li><i class="capture" />{ t!("replay-captures") }</li>
                <li><i class="costly" />{ t!("replay-slips") }</li>
            </ul>
        </div>
    }
}

fn is_capture(happening: Option<&Happening>) -> bool {
    matches!(happening, Some(Happening::Moved { play, .. }) if play.is_capture())
}
