//! A player's name plate.

use ludo_client::view::OnlineTable;
use ludo_core::Seat;
use yew::prelude::*;

use super::reactions::Bubble;
use super::scene::Playing;
use crate::board::Viewpoint;
use crate::parts::{Glyph, Icon, Token};
use crate::words::{self, Cast};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub seat: Seat,
    pub home: usize,
    pub place: Option<u8>,
    pub turn: Option<Playing>,
    pub online: Option<OnlineTable>,
}

/// A player's name, beside their base.
#[component]
pub fn Plate(props: &Props) -> Html {
    let (cast, seat) = (&props.cast, props.seat);
    let is_playing = props.turn.is_some_and(|turn| turn.seat == seat);
    let is_lent = props.turn.is_some_and(|turn| turn.owner == seat) && !is_playing;
    let standing = props.place.map_or_else(|| t!("pieces-home", count = props.home), words::place);
    let online = props.online.as_ref();
    let note = match cast.level(seat).filter(|_| props.place.is_none()) {
        Some(_) if online.is_some_and(|online| online.away[seat]) => Some(t!("seat-away")),
        Some(_) if online.is_some_and(|online| online.left[seat]) => Some(t!("seat-left")),
        level => level.map(words::computer),
    };
    let corner = Viewpoint { board: cast.rules.board(), seat: cast.viewpoint }.drawn_seat(seat);
    let partner = cast.rules.partner(seat);
    let class = classes!(
        "plate",
        format!("seat-{}", corner.index()),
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
                <span class="plate-name">
                    <b>{ cast.name(seat) }</b>
                    if note.is_some() && props.home > 0 {
                        <span class="plate-home" role="img" aria-label={standing.clone()}><Icon glyph={Glyph::House} />{ props.home }</span>
                    }
                    if partner.is_some() {
                        <span class="plate-team" aria-hidden="true">{ words::team_letter(seat) }</span>
                    }
                </span>
                <small>{ note.unwrap_or(standing) }</small>
            </span>
            if let Some(partner) = partner {
                <span class="spoken">{ t!("partner-of", partner = cast.name(partner)) }</span>
            }
            if let Some(online) = online {
                <Bubble name={cast.name(seat)} reaction={online.reactions[seat]} />
            }
        </div>
    }
}
