//! The end of the first game.

use ludo_client::presentation::Colour;
use ludo_core::engine::Die;
use yew::prelude::*;

use crate::navigation;
use crate::parts::{DieFace, Glyph, Icon, Page, Token};

/// What has just been shown, once more in pictures.
#[component]
pub fn FirstGameOver() -> Html {
    let step = |picture: Html, glyph, label: String| {
        html! { <li>{ picture }<Icon glyph={Glyph::Onward} /><span class="award-medal"><Icon {glyph} /></span><b>{ label }</b></li> }
    };
    let piece = || html! { <Token colour={Colour::Red} /> };
    let footer = html! {
        <button class="button primary" onclick={|_| navigation::back()}><Icon glyph={Glyph::Play} />{ t!("first-game-done") }</button>
    };
    html! {
        <Page title={t!("first-game")} {footer}>
            <div class="result-hero"><h2>{ t!("first-game-ready") }</h2></div>
            <ul class="card rows first-game-steps">
                { step(html! { <DieFace die={Some(Die::SIX)} /> }, Glyph::Out, t!("lesson-out")) }
                { step(piece(), Glyph::Burst, t!("lesson-capture")) }
                { step(piece(), Glyph::Star, t!("lesson-safe")) }
                { step(piece(), Glyph::House, t!("lesson-home")) }
            </ul>
            <p class="muted">{ t!("first-game-note") }</p>
        </Page>
    }
}
