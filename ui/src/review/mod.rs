//! The Review screen.

mod chart;
mod marks;
mod replay;
mod retry;
mod slips;

use std::rc::Rc;

use ludo_client::MAX_REVIEWED_ACTIONS;
use ludo_client::presentation::Cast;
use ludo_client::view::{Review, ReviewState, ReviewView};
use web_sys::HtmlElement;
use yew::prelude::*;

pub use self::chart::Chart;
use self::replay::Replay;
use self::retry::Retry;
use crate::failure::log_failure;
use crate::navigation::Sheet;
use crate::parts::{Glyph, Icon, Page, use_sheet};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ReviewView,
}

#[component]
pub fn ReviewScreen(Props { view }: &Props) -> Html {
    let body = match &view.state {
        ReviewState::Working => working(),
        ReviewState::TooLong => html! {
            <div class="empty">
                <Icon glyph={Glyph::Warning} />
                <p>{ t!("review-too-long", most = MAX_REVIEWED_ACTIONS) }</p>
            </div>
        },
        ReviewState::Judging(review) | ReviewState::Ready(review) => html! {
            <Findings cast={Cast::new(view.rules, &view.players)} review={Rc::new(review.clone())}
                is_judged={matches!(view.state, ReviewState::Ready(_))} />
        },
    };
    html! { <Page title={t!("review")}>{ body }</Page> }
}

fn working() -> Html {
    html! { <p class="empty review-working" role="status"><Icon glyph={Glyph::Chart} />{ t!("review-working") }</p> }
}

#[derive(PartialEq, Properties)]
struct FindingsProps {
    cast: Cast,
    review: Rc<Review>,
    /// The choices have been judged too.
    is_judged: bool,
}

#[component]
fn Findings(FindingsProps { cast, review, is_judged }: &FindingsProps) -> Html {
    let (moment, replay) = (use_state(|| 0), use_node_ref());
    let onseek = Callback::from({
        let moment = moment.setter();
        move |to| moment.set(to)
    });
    let (revealed, sheet) = (use_state(Vec::<usize>::new), use_sheet());
    let onreveal = Callback::from({
        let revealed = revealed.clone();
        move |index| revealed.set([&revealed[..], &[index]].concat())
    });
    let onshow = onseek.reform({
        let (replay, review) = (replay.clone(), review.clone());
        move |index: usize| {
            if let Some(heading) = replay.cast::<HtmlElement>() {
                log_failure(heading.focus());
                heading.scroll_into_view();
            }
            review.slips[index].moment
        }
    });
    let actions = slips::Actions { onreveal: onreveal.clone(), onshow };
    html! {
        <>
            <h2>{ t!("chart-title") }</h2>
            <Chart cast={cast.clone()} chances={review.chances()} />
            <h2>{ t!("marks-title") }</h2>
            <ul class="card rows">{ for review.marks.iter().map(|&own| marks::line(cast, own, *is_judged)) }</ul>
            <small>{ t!("marks-text") }{ " " }{ t!("marks-luck") }{ " " }{ t!("marks-own") }</small>
            <h2>{ t!("slips-title") }</h2>
            if !is_judged {
                { working() }
            } else if review.slips.is_empty() {
                <p class="card">{ t!("slips-none") }</p>
            }
            { for (0..review.slips.len()).map(|index| slips::card(cast, review, index, revealed.contains(&index), &actions)) }
            <h2 ref={replay} tabindex="-1">{ t!("replay-title") }</h2>
            <Replay cast={cast.clone()} review={review.clone()} moment={*moment} revealed={(*revealed).clone()} {onseek} />
            if let Some(Sheet::Retry(index)) = sheet {
                <Retry cast={cast.clone()} review={review.clone()} {index} {onreveal} />
            }
        </>
    }
}
