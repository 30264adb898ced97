//! The sheet where a costly position is played again.

use std::rc::Rc;

use ludo_client::TableIntent;
use ludo_client::view::{OnlineTable, Review};
use ludo_core::engine::Piece;
use yew::prelude::*;

use super::slips;
use crate::board::BoardPicture;
use crate::cast::Cast;
use crate::parts::{Guard, SheetFrame};
use crate::table::Controls;
use crate::{coach, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub review: Rc<Review>,
    pub index: usize,
    /// Called when a move has been chosen, and so the answer is out.
    pub onreveal: Callback<usize>,
}

#[component]
pub fn Retry(&Props { ref cast, ref review, index, ref onreveal }: &Props) -> Html {
    let tried = use_state(|| None::<Piece>);
    let Some(slip) = review.slips.get(index) else { return Html::default() };
    let onpick = {
        let (tried, onreveal) = (tried.clone(), onreveal.clone());
        Callback::from(move |piece| {
            if tried.is_none() {
                tried.set(Some(piece));
                onreveal.emit(index);
            }
        })
    };
    let act = Callback::from({
        let onpick = onpick.clone();
        move |intent| {
            if let TableIntent::Move(piece) = intent {
                onpick.emit(piece);
            }
        }
    });
    let choice = tried
        .and_then(|piece| slip.turn.choices.iter().find(|choice| choice.pieces.contains(&piece)));
    let verdict = choice.map(|choice| match choice.play.from {
        from if from == slip.best.from => "best",
        from if from == slip.played.from => "played",
        _ => "other",
    });
    let (choices, rivals) = match verdict {
        Some(_) => (vec![slips::choice(&slip.best)], slip.advice.rivals.clone()),
        None => (slip.turn.choices.clone(), Vec::new()),
    };
    html! {
        <SheetFrame title={cast.clone().brief().cause(slip.seat, &slip.played)}>
            <div class="retry">
                <BoardPicture rules={cast.rules} pieces={review.moments[slip.moment].pieces.clone()} {choices} {rivals}
                    active={slip.turn.owner} {onpick} />
                <p role="status">
                    if let Some(verdict) = verdict {
                        <b class={verdict}>{ t!("retry-verdict", verdict = verdict) }</b>
                        <small>{ if verdict == "best" { coach::figure(cast, &slip.advice) } else { slips::answer(cast, slip) } }</small>
                    } else {
                        <b>{ t!("retry-ask") }</b>
                    }
                </p>
                if verdict.is_some() {
                    <button class="button" onclick={|_| navigation::close_sheet()}>{ t!("understood") }</button>
                } else {
                    <Controls cast={cast.clone()} turn={slip.turn.clone()} playing={slip.seat} guard={Guard { is_up: false }} {act}
                        is_covered=true is_finishing=false hinted={None::<Piece>} online={None::<OnlineTable>} meanwhile={Html::default()} />
                }
            </div>
        </SheetFrame>
    }
}
