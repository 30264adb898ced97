//! Stepping through a reviewed game on its board.

use std::rc::Rc;

use ludo_client::view::{Happening, Review};
use ludo_core::engine::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{chart, slips};
use crate::board::BoardPicture;
use crate::cast::Cast;
use crate::parts::{Glyph, IconButton, Token};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub review: Rc<Review>,
    pub moment: usize,
    pub onseek: Callback<usize>,
}

/// The board at one moment, with the move that comes next marked on it.
#[component]
pub fn Replay(&Props { ref cast, ref review, moment, ref onseek }: &Props) -> Html {
    let (now, last) = (&review.moments[moment], review.moments.len() - 1);
    let next = review.moments.get(moment + 1).and_then(|next| next.happening.as_ref());
    let slip = review.slips.iter().find(|slip| slip.moment == moment);
    let played = match next {
        Some(Happening::Moved { play, .. }) => Some(play),
        _ => None,
    };
    let choices: Vec<_> =
        played.into_iter().chain(slip.map(|slip| &slip.best)).map(slips::choice).collect();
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
            <BoardPicture rules={cast.rules} pieces={now.pieces.clone()} {choices} active={played.map(|play| play.owner)} />
            <p role="status">
                <b>{ told }</b>
                if let Some(slip) = slip {
                    <small>{ t!("replay-better", piece = slip.best.piece.index() + 1, reason = cast.reason(slip.reason)) }</small>
                }
            </p>
            <div class="replay-controls">
                <IconButton glyph={Glyph::Back} label={t!("replay-back")} onclick={seek(moment.saturating_sub(1))} />
                <input type="range" min="0" max={last.to_string()} value={moment.to_string()} {oninput}
                    aria-label={t!("replay-title")} aria-valuetext={t!("replay-step", step = moment + 1, steps = last + 1)} />
                <IconButton glyph={Glyph::Forward} label={t!("replay-next")} onclick={seek(moment + 1)} />
            </div>
        </div>
    }
}
