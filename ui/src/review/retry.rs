//! The sheet where a costly position is played again.

use std::rc::Rc;

use ludo_client::TableIntent;
use ludo_client::presentation::{Cast, coach};
use ludo_client::view::{OnlineTable, Review};
use ludo_core::engine::{Move, Piece};
use yew::prelude::*;

use crate::board::BoardPicture;
use crate::navigation;
use crate::parts::{Guard, SheetFrame, nothing};
use crate::table::Controls;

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
    let Some(slip) = review.slips.get(index) else { return nothing() };
    let pieces = review.moments[slip.moment].pieces.clone();
    let best = slip.advice.play;
    let verdict = tried.map(|play| match play {
        _ if play.is_like(best) => "best",
        _ if play.is_like(slip.played) => "played",
        _ => "other",
    });
    let is_solved = verdict == Some("best");
    let onreveal = onreveal.clone();
    let onplay = Callback::from(move |play: Move| {
        if !is_solved {
            tried.set(Some(play));
            if play.is_like(best) {
                onreveal.emit(index);
            }
        }
    });
    let onpick = Callback::from({
        let (turn, onplay) = (slip.turn.clone(), onplay.clone());
        move |piece| {
            if let Some(play) = turn.move_of(piece) {
                onplay.emit(play);
            }
        }
    });
    let act = Callback::from(move |intent| {
        if let TableIntent::Move(play) = intent {
            onplay.emit(play);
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
                    active={slip.turn.owner} {onpick} />
                <p role="status">
                    if let Some(verdict) = verdict {
                        <b class={verdict}>{ t!("retry-verdict", verdict = verdict) }</b>
                        <small>{ if is_solved { coach::answer(cast, &slip.advice) } else { t!("retry-ask") } }</small>
                    } else {
                        <b>{ t!("retry-ask") }</b>
                    }
                </p>
                if is_solved {
                    <button class="button" onclick={|_| navigation::close_sheet()}>{ t!("understood") }</button>
                } else {
                    <Controls cast={cast.clone()} turn={slip.turn.clone()} playing={slip.seat} guard={Guard { is_up: false }} {act}
                        is_covered=true is_finishing=false hinted={None::<Piece>} online={None::<OnlineTable>} meanwhile={Html::default()} />
                }
            </div>
        </SheetFrame>
    }
}
