//! The sheet that tells how the dice are sealed, and how they have fallen so far.

use ludo_client::Sixes;
use ludo_client::presentation::Cast;
use yew::prelude::*;

use super::props::ViewProps;
use crate::parts::{Copyable, Glyph, Icon, SheetFrame, Token};

#[component]
pub fn SealSheet(ViewProps { view }: &ViewProps) -> Html {
    let cast = Cast::new(view.rules, &view.players);
    let line = |seat| {
        let Sixes { sixes, rolls } = view.sixes[seat];
        html! {
            <li>
                <Token colour={cast.colour(seat)} />
                <span><b>{ cast.full_name(seat) }</b><small>{ t!("sixes-count", sixes = sixes, rolls = rolls) }</small></span>
            </li>
        }
    };
    let (title, text) = if view.is_daily() {
        (t!("public-title"), t!("public-text"))
    } else if view.has_real_dice {
        (t!("real-dice"), t!("real-dice-text"))
    } else {
        (t!("seal-title"), t!("seal-text"))
    };
    html! {
        <SheetFrame {title}>
            <p>{ text }</p>
            <h3>{ t!("seal-sixes") }</h3>
            <ul class="log card rows">{ for cast.seats().map(line) }</ul>
            if !view.is_daily() && !view.has_real_dice {
                <details>
                    <summary><b>{ t!("seal-show") }</b><Icon glyph={Glyph::Forward} /></summary>
                    <div class="stack seal-proof">
                        <p>{ t!("seal-proof") }</p>
                        <Copyable label={t!("commitment")} text={view.commitment.to_string()} />
                    </div>
                </details>
            }
        </SheetFrame>
    }
}
