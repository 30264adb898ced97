//! The cards under a lobby's board.

use js_sys::Date;
use ludo_api::{Member, RoomAction};
use ludo_client::presentation::{Cast, Colour, words};
use ludo_client::view::LobbyView;
use ludo_client::{OnlineIntent, Place};
use ludo_core::engine::{Board, Level};
use yew::prelude::*;

use super::level_picker;
use super::members::{Names, absence, likeness};
use crate::navigation::{Sheet, goes, opens};
use crate::parts::{Glyph, IconButton, Likeness, Toggle, face};
use crate::{bridge, platform};

/// The host's choice of computers for the empty seats.
pub fn fill(view: &LobbyView) -> Html {
    let fill = |level| {
        bridge::online(OnlineIntent::Do { version: None, action: RoomAction::Fill { level } })
    };
    let about =
        if view.room.rules.has_teams() { t!("lobby-fill-teams") } else { t!("lobby-fill-about") };
    html! {
        <div class="card lobby-fill">
            <Toggle label={t!("lobby-fill")} {about} is_on={view.filled_with().is_some()}
                onchange={move |is_on: bool| fill(is_on.then_some(Level::Medium))} />
            if let Some(level) = view.filled_with() { { level_picker(level, Callback::from(move |level| fill(Some(level)))) } }
        </div>
    }
}

/// How the start would differ from what the board shows.
pub fn seating_note(view: &LobbyView) -> Option<String> {
    let (room, cast) = (&view.room, Cast::new(view.room.rules, &view.players));
    let ((people, computers), out) = (view.line_up(), view.sitting_out());
    if room.offered.len() > 4 {
        return (people + computers < room.offered.len()).then(|| t!("lobby-shrinks"));
    }
    // One more player would change it.
    room.you?;
    let mut playing = room.people().filter(|(seat, _)| !out.contains(seat));
    let (seat, _) = playing.find(|&(seat, _)| view.seat_at_start(seat) != view.corner(seat))?;
    Some(t!(
        "lobby-opposite",
        name = Names::of(view).seat(seat),
        colour = words::colour(cast.colour(view.seat_at_start(seat)))
    ))
}

pub fn game(view: &LobbyView) -> Html {
    let room = &view.room;
    html! {
        <section class="card lobby-game" aria-label={t!("lobby-rules")}>
            <div class="pill-row">
                <p><b>{ words::game(room.rules) }</b><small>{ words::about_game(room.rules) }</small></p>
                if view.is_host() && room.table.is_some() {
                    <button class="pill" onclick={goes(Place::ChangeGame(room.code))}>{ t!("table-change") }</button>
                }
            </div>
            <ul>
                { for words::house_rules(room.rules).into_iter().map(|rule| html! { <li>{ rule }</li> }) }
                <li>{ t!("clock-about", seconds = room.turn_seconds.unwrap_or(0)) }</li>
                if room.autoplay { <li>{ t!("autoplay-about") }</li> }
                if let Some(ms) = room.ms_until_closed {
                    <li>{ t!("lobby-closes", date = platform::when(Date::now() as u64 + ms)) }</li>
                }
            </ul>
        </section>
    }
}

/// Every member with their wins, the most first. A stranger is shown none.
pub fn score(view: &LobbyView, can_remove: bool) -> Html {
    let (room, mut members) = (&view.room, Vec::from_iter(view.members()));
    members.sort_by_cached_key(|member| u64::from(u32::MAX - member.wins));
    let (names, you) = (Names::of(view), room.your_member_id());
    let row = |member: &Member| {
        let name = names.member(member);
        let with = view.members().iter().find(|other| Some(other.id) == member.with);
        let notes = [
            (you == Some(member.id)).then(|| t!("lobby-you")),
            (member.seat.is_some() && member.seat == room.host).then(|| t!("lobby-host")),
            with.map(|with| match you == Some(with.id) {
                true => t!("companion-here"),
                false => t!("companion-with", name = names.member(with)),
            }),
            absence(view, member),
        ];
        let colour = member.seat.map(|seat| view.corner(seat)).or(member.usual_seat);
        let board = if room.offered.len() > 4 { Board::SixArms } else { room.rules.board(4) };
        let colour =
            colour.filter(|seat| seat.index() < board.arms()).map(|seat| Colour::of(board, seat));
        html! {
            <li class={(!member.is_here).then_some("absent")}>
                { face(likeness(member.face), colour) }
                <p><b>{ &name }</b><small>{ notes.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small></p>
                if room.games > 0 { <b>{ t!("lobby-score", count = member.wins) }</b> }
                if can_remove && member.is_removable {
                    <IconButton glyph={Glyph::Trash} label={t!("table-remove-named", name = name)} onclick={opens(Sheet::RemoveMember(member.id))} />
                }
            </li>
        }
    };
    let computer_wins = room.table.as_ref().map_or(0, |table| table.computer_wins);
    html! {
        <ul class="card rows table-score" aria-label={t!("table-members")}>
            { for members.into_iter().map(row) }
            if computer_wins > 0 {
                <li>{ face(Likeness::Computer, None) }<p><b>{ t!("room-level") }</b></p><b>{ t!("lobby-score", count = computer_wins) }</b></li>
            }
        </ul>
    }
}
