//! A podium, for a game's result and for the scores.

use yew::prelude::*;

use super::{Glyph, Icon};

/// One player on the podium.
pub struct Stand {
    /// From 1. Equal ranks stand equally high.
    pub rank: usize,
    pub face: Html,
    pub name: String,
    /// Under the name, such as a computer's level.
    pub note: Option<String>,
    /// On the step itself.
    pub figure: String,
    pub onclick: Option<Callback<MouseEvent>>,
}

/// Up to four, the best first.
pub fn podium(stands: Vec<Stand>) -> Html {
    let class = classes!("podium", format!("of-{}", stands.len()));
    let draw = |Stand { rank, face, name, note, figure, onclick }| {
        let content = html! {
            <>
                if rank == 1 {
                    <span class="podium-crown"><Icon glyph={Glyph::Crown} /></span>
                }
                { face }
                <b>{ name }</b>
                if let Some(note) = note {
                    <small>{ note }</small>
                }
                <span class="podium-step">{ figure }</span>
            </>
        };
        html! {
            <li class={format!("rank-{rank}")}>
                if onclick.is_some() { <button {onclick}>{ content }</button> } else { <div>{ content }</div> }
            </li>
        }
    };
    html! { <ol {class}>{ for stands.into_iter().map(draw) }</ol> }
}
