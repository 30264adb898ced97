//! The sheet where a costly position is played again.

use std::rc::Rc;

use ludo_client::TableIntent;
use ludo_client::presentation::{Cast, coach};
use ludo_client::view::{OnlineTable, Review, Turn};
use ludo_core::engine::Move;
use yew::prelude::*;

use crate::board::BoardPicture;
use crate::navigation;
use crate::parts::{Guard, SheetFrame, nothing};
use crate::table::{Controls, use_picking};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub review: Rc<Review>,
    pub index: usize,
    /// Called when the best move has been found, and so the answer is out.
    pub onreveal: Callback<usize>,
}

#[component]
pub fn Retry(&Props { ref cast, ref review, index, ref onreveal }: &Props) -> Html {
    let tried = use_state(|| None::<Move>);
    // Only a throw's first part is judged, so no square stands for two.
    let turn =
        review.slips.get(index).map(|slip| Turn { both_dice: Vec::new(), ..slip.turn.clone() });
    let best_moves =
        review.slips.get(index).map(|slip| slip.best_moves.clone()).unwrap_or_default();
    let is_solved = tried.is_some_and(|play| best_moves.contains(&play));
    let act = Callback::from({
        let (tried, onreveal) = (tried.setter(), onreveal.clone());
        move |intent| {
            if let (TableIntent::Move(play), false) = (intent, is_solved) {
                tried.set(Some(play));
                if best_moves.contains(&play) {
                    onreveal.emit(index);
                }
            }
        }
    });
    let picking =
        use_picking(index as u64, turn.as_ref().filter(|_| !is_solved), false, act.clone());
    let Some((slip, turn)) = review.slips.get(index).zip(turn) else { return nothing() };
    let pieces = review.moments[slip.moment].pieces.clone();
    let best = slip.advice.play;
    let verdict = tried.map(|play| match play {
        _ if is_solved => "best",
        _ if play.is_like(slip.played) => "played",
        _ => "other",
    });
    let landings = picking.picked.clone().map(|(_, landings)| landings).unwrap_or_default();
    let onpick = Callback::from({
        let (turn, pick) = (turn.clone(), picking.pick.clone());
        move |piece| {
            if !turn.landings_of(piece).is_empty() {
                pick.emit(piece);
            }
        }
    });
    let (choices, rivals) = if is_solved {
        (vec![best.into()], coach::rivals(&slip.advice))
    } else {
        (slip.turn.choices.clone(), Vec::new())
    };
    html! {
        <SheetFrame title={cast.clone().brief().cause(slip.seat, slip.played)}>
            <div class="retry">
                <BoardPicture rules={cast.rules} {pieces} {choices} {rivals}
                    active={turn.owner} {onpick}
                    waits_for_pick={!is_solved && turn.has_several_landings()} {landings} onlanding={act.clone()} />
                <p role="status">
                    if let Some(verdict) = verdict {
                        <b class={verdict}>{ t!("retry-verdict", verdict = verdict) }</b>
                        <small>{ if is_solved { coach::answer(cast, &slip.advice) } else { t!("retry-ask") } }</small>
                    } else {
                        <b>{ t!("retry-ask") }</b>
                        if let Some(left) = super::slips::left_to_play(slip) { <small>{ left }</small> }
                    }
                </p>
                if is_solved {
                    <button class="button" onclick={|_| navigation::close_sheet()}>{ t!("understood") }</button>
                } else {
                    <Controls cast={cast.clone()} {turn} {picking} playing={slip.seat} guard={Guard { is_up: false }} {act}
                        is_covered=true is_finishing=false hinted={None::<Move>} online={None::<OnlineTable>} meanwhile={Html::default()} />
                }
            </div>
        </SheetFrame>
    }
}
