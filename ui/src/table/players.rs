//! The sheet that hands a seat to a person or a computer.

use ludo_client::TableIntent;
use ludo_client::presentation::Cast;
use ludo_core::engine::Seat;
use yew::prelude::*;

use super::props::SheetProps;
use crate::parts::{LevelPicker, SeatToggles, SheetFrame, Token};

/// Passes a seat between a person and a computer.
#[component]
pub fn PlayersSheet(SheetProps { view, settings }: &SheetProps) -> Html {
    let (cast, answer) = (Cast::new(view.rules, &view.players), super::props::answer(view));
    let seat = |seat: Seat| {
        html! {
            <div class="entrant card">
                <Token colour={cast.colour(seat)} />
                <b>{ cast.name(seat) }</b>
                <LevelPicker name={cast.name(seat)} level={cast.level(seat)}
                    onchange={answer.reform(move |level| TableIntent::HandOver(seat, level))} />
                if let Some(person) = cast.players[seat].as_ref().filter(|player| player.level.is_none()) {
                    <SeatToggles name={cast.name(seat)} device={*settings} own={person.settings}
                        onchange={answer.reform(move |own| TableIntent::SetSeat(seat, own))} />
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
