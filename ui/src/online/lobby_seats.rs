use ludo_api::Deed;
use ludo_client::OnlineIntent;
use ludo_client::view::LobbyView;
use ludo_core::Seat;
use yew::prelude::*;

use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{Glyph, IconButton, RowButton, SheetFrame, Token, use_sheet};
use crate::words::{self, Cast};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
}

/// Who sits where. The host can rearrange them.
#[component]
pub fn LobbySeats(Props { view }: &Props) -> Html {
    let (room, cast, sheet) = (&view.room, Cast::new(view.room.rules, &view.players), use_sheet());
    let is_host = room.you.is_some() && room.you == room.host;
    let line = |&seat: &Seat| {
        let occupant = room.seats[seat].as_ref();
        let notes = [
            Some(words::colour(cast.colour(seat))),
            room.rules.partner(seat).map(|_| t!("team", letter = words::team_letter(seat))),
            (room.you == Some(seat)).then(|| t!("lobby-you")),
            (room.host == Some(seat)).then(|| t!("lobby-host")),
            occupant
                .filter(|_| room.games > 0)
                .map(|occupant| t!("lobby-score", count = occupant.wins)),
        ];
        html! {
            <li class={classes!("lobby-seat", occupant.is_none().then_some("free"))}>
                <Token colour={cast.colour(seat)} />
                <span>
                    <b>{ occupant.map_or_else(|| t!("lobby-free"), |_| cast.name(seat)) }</b>
                    <small>{ notes.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small>
                </span>
                if is_host && occupant.is_some() {
                    <IconButton glyph={Glyph::More} label={t!("lobby-arrange", name = cast.name(seat))} onclick={navigation::opens(Sheet::Seat(seat))} />
                }
            </li>
        }
    };

    let version = Some(room.version);
    let does = |deed| {
        Callback::from(move |_| {
            navigation::close_sheet();
            bridge::online(OnlineIntent::Do { version, deed });
        })
    };
    let arrange = |seat: Seat| {
        let swap = |&other: &Seat| {
            let label = match room.seats[other] {
                Some(_) => t!("lobby-swap", name = cast.name(other)),
                None => t!("lobby-move", colour = words::colour(cast.colour(other))),
            };
            html! { <RowButton glyph={Glyph::Swap} {label} onclick={does(Deed::Swap { seats: [seat, other] })} /> }
        };
        html! {
            <SheetFrame title={cast.name(seat)}>
                <div class="card rows">
                    { for room.offered.iter().filter(|&&other| other != seat).map(swap) }
                    if room.you != Some(seat) {
                        <RowButton glyph={Glyph::Leave} label={t!("lobby-remove")} onclick={does(Deed::Remove { seat })} />
                    }
                </div>
            </SheetFrame>
        }
    };
    html! {
        <>
            <ul class="card rows" aria-live="polite">{ for room.offered.iter().map(line) }</ul>
            if let Some(Sheet::Seat(seat)) = sheet {
                { arrange(seat) }
            }
        </>
    }
}
