//! A lobby's seats, and what the host can do with them.

use ludo_api::RoomAction;
use ludo_client::OnlineIntent;
use ludo_client::presentation::{Cast, words};
use ludo_client::view::LobbyView;
use ludo_core::engine::Seat;
use yew::prelude::*;

use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{
    Glyph, IconButton, Likeness, RowButton, SheetFrame, Token, seated_face, use_sheet,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
}

/// Who sits where. The host can rearrange them, and a player can remove their own companion.
#[component]
pub fn LobbySeats(Props { view }: &Props) -> Html {
    let (room, cast, sheet) = (&view.room, Cast::new(view.room.rules, &view.players), use_sheet());
    let is_host = room.you.is_some() && room.you == room.host;
    let (is_large, mut seats) = (room.offered.len() > 4, room.offered.clone());
    if is_large {
        seats.sort_by_cached_key(|&seat| view.seat_at_start(seat).index() as u64);
    }
    let may_arrange = |seat: Seat| is_host || room.is_yours(seat) && room.you != Some(seat);
    let line = |&seat: &Seat| {
        let (occupant, colour) = (room.seats[seat].as_ref(), cast.colour(view.seat_at_start(seat)));
        let notes = [
            Some(words::colour(colour)),
            cast.level(seat).map(words::computer),
            room.rules.partner(seat).map(|_| t!("team", letter = words::team_letter(seat))),
            (room.you == Some(seat)).then(|| t!("lobby-you")),
            occupant.and_then(|occupant| occupant.with).map(|with| match room.you == Some(with) {
                true => t!("companion-here"),
                false => t!("companion-with", name = cast.name(with)),
            }),
            (room.host == Some(seat)).then(|| t!("lobby-host")),
            occupant.filter(|occupant| occupant.away).map(|_| t!("lobby-away")),
            occupant
                .filter(|_| room.games > 0)
                .map(|occupant| t!("lobby-score", count = occupant.wins)),
        ];
        html! {
            <li class={classes!("lobby-seat", occupant.is_none().then_some("free"))}>
                if occupant.is_some() { { seated_face(Likeness::at(&cast, seat), colour) } } else { <Token {colour} /> }
                <span>
                    <b>{ occupant.map_or_else(|| t!("lobby-free"), |_| cast.name(seat)) }</b>
                    <small>{ notes.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small>
                </span>
                if may_arrange(seat) && occupant.is_some() {
                    <IconButton glyph={Glyph::More} label={t!("lobby-arrange", name = cast.name(seat))} onclick={navigation::opens(Sheet::Seat(seat))} />
                }
            </li>
        }
    };

    // The sheet is about one player, so it closes when they or the right to arrange them have gone.
    let arranged = match sheet {
        Some(Sheet::Seat(seat)) => {
            Some((seat, view.players[seat].clone().filter(|_| may_arrange(seat))))
        }
        _ => None,
    };
    let opened_for = use_memo(sheet, |_| arranged.clone());
    let is_moot =
        arranged.as_ref().is_some_and(|(_, player)| player.is_none()) || *opened_for != arranged;
    use_effect_with(is_moot, |&is_moot| is_moot.then(navigation::close_sheet).unwrap_or_default());

    let version = Some(room.version);
    let does = |action| {
        Callback::from(move |_| {
            navigation::close_sheet();
            bridge::online(OnlineIntent::Do { version, action });
        })
    };
    let arrange = |seat: Seat| {
        let swap = |&other: &Seat| {
            let mut after = view.clone();
            after.room.seats.swap(seat, other);
            let new = after.seat_at_start(other);
            let label = match room.seats[other] {
                Some(_) => t!("lobby-swap", name = cast.name(other)),
                // A larger lobby closes its gaps, so a free seat there is no place to move to.
                None if is_large => return None,
                // The second of two is seated opposite the first, wherever they are put.
                None if new == view.seat_at_start(seat) => return None,
                None => t!("lobby-move", colour = words::colour(cast.colour(new))),
            };
            Some(
                html! { <RowButton glyph={Glyph::Swap} {label} onclick={does(RoomAction::Swap { seats: [seat, other] })} /> },
            )
        };
        html! {
            <SheetFrame title={cast.name(seat)}>
                <div class="card rows">
                    { for room.offered.iter().filter(|&&other| is_host && other != seat).filter_map(swap) }
                    if room.you != Some(seat) {
                        <RowButton glyph={Glyph::Leave} label={t!("lobby-remove")} onclick={does(RoomAction::Remove { seat })} />
                    }
                </div>
            </SheetFrame>
        }
    };
    html! {
        <>
            <ul class="card rows" aria-live="polite">{ for seats.iter().map(line) }</ul>
            if let Some(Sheet::Seat(seat)) = sheet {
                { arrange(seat) }
            }
        </>
    }
}
