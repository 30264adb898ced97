use ludo_core::Seat;
use yew::prelude::*;

use super::scene::Playing;
use crate::parts::Token;
use crate::words::{self, Cast};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub seat: Seat,
    pub home: usize,
    pub place: Option<u8>,
    pub turn: Option<Playing>,
}

/// A player's name, beside their base.
#[component]
pub fn Plate(props: &Props) -> Html {
    let (cast, seat) = (&props.cast, props.seat);
    let is_playing = props.turn.is_some_and(|turn| turn.seat == seat);
    let is_lent = props.turn.is_some_and(|turn| turn.owner == seat) && !is_playing;
    let standing = props.place.map_or_else(|| t!("pieces-home", count = props.home), words::place);
    let partner = cast.rules.partner(seat);
    let class = classes!(
        "plate",
        format!("seat-{}", seat.index()),
        cast.colour(seat).key(),
        is_playing.then_some("playing"),
        is_lent.then_some("lent"),
    );
    html! {
        <div {class} role="group" aria-label={words::colour(cast.colour(seat))} aria-current={is_playing.then_some("true")}>
            <span class="plate-tokens">
                <Token colour={cast.colour(seat)} />
                if let Some(partner) = partner {
                    <Token colour={cast.colour(partner)} />
                }
            </span>
            <span class="plate-words">
                <b class="one-line">{ cast.name(seat) }</b>
                <small class="one-line">{ cast.level(seat).filter(|_| props.place.is_none()).map_or(standing, words::computer) }</small>
            </span>
            if let Some(partner) = partner {
                <span class="plate-team" aria-hidden="true">{ t!("team-letter", team = seat.index() % 2) }</span>
                <span class="spoken">{ t!("partner-of", partner = cast.name(partner)) }</span>
            }
        </div>
    }
}
