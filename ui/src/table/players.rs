//! The sheet that hands a seat to a person or a computer.

use ludo_client::TableIntent;
use ludo_client::presentation::Cast;
use ludo_client::presentation::recap::Mood;
use ludo_core::engine::Seat;
use yew::prelude::*;

use super::props::SheetProps;
use crate::parts::{Glyph, HelpToggles, Icon, LevelPicker, SheetFrame, portrait};

/// Passes a seat between a person and a computer.
#[component]
pub fn PlayersSheet(SheetProps { view, settings }: &SheetProps) -> Html {
    let (cast, answer) = (Cast::new(view.rules, &view.players), super::props::answer(view));
    let seat = |seat: Seat| {
        html! {
            <div class="seat-card card">
                { portrait(&cast, seat, Mood::Calm) }
                <b>{ cast.name(seat) }</b>
                <LevelPicker name={cast.name(seat)} level={cast.level(seat)}
                    onchange={answer.reform(move |level| TableIntent::HandOver(seat, level))} />
                if let Some(person) = cast.players[seat].as_ref().filter(|player| player.level.is_none()) {
                    <details>
                        <summary><b>{ t!("help-for", name = cast.name(seat)) }</b><Icon glyph={Glyph::Forward} /></summary>
                        <HelpToggles name={cast.name(seat)} device={*settings} help={person.help} is_at_table=true
                            onchange={answer.reform(move |help| TableIntent::SetHelp(seat, help))} />
                    </details>
                }
            </div>
        }
    };
    html! {
        <SheetFrame title={t!("who-plays")}>
            <p class="muted">{ t!("who-plays-text") }</p>
            { for cast.seats().map(seat) }
        </SheetFrame>
    }
}
