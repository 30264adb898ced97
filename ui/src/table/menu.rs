use ludo_client::Place;
use yew::prelude::*;

use super::sheets::Props;
use crate::navigation::{Sheet, goes, opens};
use crate::parts::{Glyph, PlaySettings, RowButton, SheetFrame};
use crate::words;

#[component]
pub fn Menu(Props { view, settings }: &Props) -> Html {
    html! {
        <SheetFrame title={words::rules(view.rules)}>
            <PlaySettings settings={*settings} />
            <div class="card rows">
                <RowButton glyph={Glyph::People} label={t!("who-plays")} onclick={opens(Sheet::Players)} />
                <RowButton glyph={Glyph::Book} label={t!("help")} onclick={goes(Place::Help(Some(view.id)))} />
                <RowButton glyph={Glyph::Eye} label={t!("position")} onclick={opens(Sheet::Position)} />
            </div>
            <div class="card rows">
                <RowButton glyph={Glyph::Sliders} label={t!("new-rules")} onclick={opens(Sheet::NewRules)} />
                if view.can_draw {
                    <RowButton glyph={Glyph::Equal} label={t!("draw")} onclick={opens(Sheet::Draw)} />
                }
                <RowButton glyph={Glyph::Fast} label={t!("let-finish")} onclick={opens(Sheet::LetComputersFinish)} />
                <RowButton glyph={Glyph::Flag} label={t!("give-up")} onclick={opens(Sheet::GiveUp)} />
            </div>
        </SheetFrame>
    }
}
