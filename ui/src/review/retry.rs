//! The sheet where a costly position is played again.

use std::rc::Rc;

use ludo_client::TableIntent;
use ludo_client::view::{OnlineTable, Review};
use ludo_core::engine::Piece;
use yew::prelude::*;

use super::slips;
use crate::board::BoardPicture;
use crate::cast::Cast;
use crate::parts::{Guard, SheetFrame, nothing};
use crate::table::Controls;
use crate::{coach, navigation};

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
    let tried = use_state(|| None::<Piece>);
    let Some(slip) = review.slips.get(index) else { return nothing() };
    let pieces = review.moments[slip.moment].pieces.clone();
    let origins = pieces[slip.turn.owner].clone();
    let verdict = tried.map(|piece| match origins[piece.index()] {
        from if from == slip.best.from => "best",
        from if from == slip.played.from => "played",
        _ => "other",
    });
    let is_solved = verdict == Some("best");
    let (best, onreveal) = (slip.best.from, onreveal.clone());
    let onpick = Callback::from(move |piece: Piece| {
        if !is_solved {
            tried.set(Some(piece));
            if origins[piece.index()] == best {
                onreveal.emit(index);
            }
        }
    });
    let act = Callback::from({
        let onpick = onpick.clone();
        move |intent| {
            if let TableIntent::Move(piece) = intent {
                onpick.emit(piece);
            }
        }
    });
    let (choices, rivals) = if is_solved {
        (vec![slips::choice(&slip.best)], slip.advice.rivals.clone())
    } else {
        (slip.turn.choices.clone(), Vec::new())
    };
    html! {
        <SheetFrame title={cast.clone().brief().cause(slip.seat, &slip.played)}>
            <div class="retry">
                <BoardPicture rules={cast.rules} {pieces} {choices} {rivals}
                    active={slip.turn.owner} {onpick} />
                <p role="status">
                    if let Some(verdict) = verdict {
                        <b class={verdict}>{ t!("retry-verdict", verdict = verdict) }</b>
                        <small>{ if is_solved { coach::figure(cast, &slip.advice) } else { t!("retry-ask") } }</small>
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
