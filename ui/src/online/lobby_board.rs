//! A lobby's board, with a face in each corner, and what the host can do with a seat.

use ludo_api::{Kind, Member, RoomAction};
use ludo_client::OnlineIntent;
use ludo_client::presentation::{Cast, Colour, words};
use ludo_client::view::LobbyView;
use ludo_core::engine::Seat;
use yew::prelude::*;

use super::Bubble;
use super::members::{Names, absence, likeness};
use crate::board::seating;
use crate::bridge;
use crate::navigation::{self, Sheet, opens};
use crate::parts::{Glyph, Icon, Likeness, RowButton, SheetFrame, face, nothing, use_sheet};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
}

#[component]
pub fn LobbyBoard(Props { view }: &Props) -> Html {
    let (room, cast, missed) =
        (&view.room, Cast::new(view.room.rules, &view.players), view.missed());
    let board = room.rules.board(room.offered.len());
    let names = Names::of(view).brief();
    let base = |&seat: &Seat| {
        let corner = view.corner(seat);
        (corner, base(view, &cast, &names, seat, Colour::of(board, corner), missed[seat]))
    };
    let lit = room.offered.iter().map(|&seat| view.corner(seat)).collect();
    html! {
        <div class="lobby-board" role="group" aria-label={t!("lobby-seats")} aria-live="polite">
            { seating(room.rules, board, lit, room.offered.iter().map(base).collect()) }
        </div>
    }
}

fn base(
    view: &LobbyView,
    cast: &Cast,
    names: &Names,
    seat: Seat,
    colour: Colour,
    missed: Option<&Member>,
) -> Html {
    let (room, occupant) = (&view.room, view.room.seats[seat].as_ref());
    let (picture, name, wins) = match (occupant, missed) {
        (Some(own), _) if own.kind == Kind::Computer => {
            (Likeness::Computer, words::level(own.level), None)
        }
        (Some(own), _) => (Likeness::at(cast, seat), names.seat(seat), Some(own.wins)),
        (None, Some(member)) => (likeness(member.face), names.member(member), Some(member.wins)),
        (None, None) => (Likeness::Stranger, t!("lobby-free"), None),
    };
    let is_free = occupant.is_none() && missed.is_none();
    let is_absent =
        occupant.map_or(!is_free, |own| (own.is_offline || own.away) && !room.is_yours(seat));
    let wins = wins.filter(|_| room.games > 0);
    let label = [
        Some(cast.level(seat).map_or(name.clone(), words::computer)),
        Some(words::colour(colour)),
        room.rules.partner(seat).map(|_| t!("team", letter = words::team_letter(seat))),
        (room.you == Some(seat)).then(|| t!("lobby-you")),
        (room.host == Some(seat)).then(|| t!("lobby-host")),
        match missed {
            Some(member) => absence(view, member),
            None => is_absent.then(|| t!("table-not-here")),
        },
        wins.map(|count| t!("lobby-score", count = count)),
    ];
    let label = label.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let content = html! {
        <>
            if is_free { <i class="free-seat"><Icon glyph={Glyph::Plus} /></i> } else { { face(picture, Some(colour)) } }
            <span>{ &name }if let Some(wins) = wins { <b>{ wins }</b> }</span>
        </>
    };
    let class = classes!("seated", is_absent.then_some("absent"), is_free.then_some("free"));
    let has_choices = room.you.is_some() && (occupant.is_none() || may_arrange(view, seat));
    // The key gives whoever arrives an entrance.
    let key = format!("{name} {is_absent}");
    html! {
        <>
            if has_choices {
                <button {key} {class} aria-label={label} onclick={opens(Sheet::Seat(seat))}>{ content }</button>
            } else {
                <div {key} {class} role="img" aria-label={label}>{ content }</div>
            }
            <Bubble {name} reaction={view.reactions[seat]} />
        </>
    }
}

/// The host can arrange anyone, and a player their own companion.
fn may_arrange(view: &LobbyView, seat: Seat) -> bool {
    view.is_host() || view.room.is_yours(seat) && view.room.you != Some(seat)
}

#[component]
pub fn SeatSheet(Props { view }: &Props) -> Html {
    let (room, sheet) = (&view.room, use_sheet());
    let seat = if let Some(Sheet::Seat(seat)) = sheet { Some(seat) } else { None };
    // The sheet is about whoever had the seat when it opened, or about its being free.
    let holder = seat.map(|seat| {
        view.players[seat].as_ref().map(|own| (own.name.clone(), may_arrange(view, seat)))
    });
    let is_moot = *use_memo(sheet, |_| holder.clone()) != holder;
    use_effect_with(is_moot, |&is_moot| is_moot.then(navigation::close_sheet).unwrap_or_default());
    let Some(seat) = seat else { return nothing() };

    let (version, names) = (Some(room.version), Names::of(view));
    let does = |action: RoomAction| {
        Callback::from(move |_| {
            navigation::close_sheet();
            bridge::online(OnlineIntent::Do { version, action: action.clone() });
        })
    };
    let colour =
        |seat| words::colour(Colour::of(room.rules.board(room.offered.len()), view.corner(seat)));
    let swap = |&other: &Seat| {
        let label = match room.seats[other] {
            Some(_) => t!("lobby-swap", name = names.seat(other)),
            None => t!("lobby-move", colour = colour(other)),
        };
        html! { <RowButton glyph={Glyph::Swap} {label} onclick={does(RoomAction::Swap { seats: [seat, other] })} /> }
    };
    let member =
        view.members().iter().find(|member| member.seat == Some(seat) && member.is_removable);
    if room.seats[seat].is_none() {
        return html! {
            <SheetFrame title={t!("lobby-free")}>
                <div class="card rows">
                    <RowButton glyph={Glyph::Share} label={t!("table-invite")} onclick={opens(Sheet::Invite)} />
                    <RowButton glyph={Glyph::People} label={t!("companion-add")} onclick={opens(Sheet::Companion)} />
                </div>
                if view.is_host() { { super::lobby_parts::fill(view) } }
            </SheetFrame>
        };
    }
    html! {
        <SheetFrame title={names.seat(seat)}>
            <div class="card rows">
                { for room.offered.iter().filter(|&&other| view.is_host() && other != seat).map(swap) }
                if let Some(member) = member.filter(|member| member.with.is_none()) {
                    <RowButton glyph={Glyph::Trash} label={t!("table-remove-named", name = names.seat(seat))} onclick={opens(Sheet::RemoveMember(member.id))} />
                } else if room.you != Some(seat) {
                    <RowButton glyph={Glyph::Leave} label={t!("unseat")} onclick={does(RoomAction::Remove { seat })} />
                }
            </div>
        </SheetFrame>
    }
}
