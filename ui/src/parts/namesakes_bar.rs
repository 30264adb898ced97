//! An import's question, over every screen.

use ludo_client::Intent;
use ludo_client::presentation::words;
use ludo_client::view::Namesakes;
use yew::prelude::*;

use super::{face_of, use_guard};
use crate::bridge;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub namesakes: Option<Box<Namesakes>>,
}

/// Asks whether one of a file's people is one of this device's.
#[component]
pub fn NamesakesBar(Props { namesakes }: &Props) -> Html {
    // The next question takes the place of the last, under the same finger.
    let guard = use_guard(namesakes.as_ref().map(|asked| asked.theirs.id));
    let bar = namesakes.as_deref().map(|Namesakes { own, theirs, has_more }| {
        let button = |label: String, is_same, is_for_all| {
            let answer = Intent::AnswerNamesakes { theirs: theirs.id, is_same, is_for_all };
            html! { <button aria-disabled={guard.aria()} onclick={guard.tap(bridge::sends(answer))}>{ label }</button> }
        };
        html! {
            <div class="notice-bar asking">
                <i class="faces-row">{ face_of(theirs) }{ face_of(own) }</i>
                <p>{ t!("namesakes-ask", theirs = words::person(theirs), own = words::person(own)) }</p>
                <span>
                    { button(t!("namesakes-same"), true, false) }
                    { button(t!("namesakes-other"), false, false) }
                    if *has_more { { button(t!("namesakes-all"), true, true) } }
                </span>
            </div>
        }
    });
    html! { <div role="alert">{ for bar }</div> }
}
