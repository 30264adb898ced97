//! A room before its game starts.

use gloo::utils::document_element;
use ludo_client::presentation::words;
use ludo_client::view::{LobbyView, Nearby, Notice, Trouble, has_room};
use ludo_client::{Intent, Name, OnlineIntent, Place};
use yew::prelude::*;

use super::lobby_board::{LobbyBoard, SeatSheet};
use super::lobby_sheets::LobbySheets;
use super::members::{Names, is_missed};
use super::own_name::{NameForm, use_name};
use super::{
    Invite, NudgeSheet, ReactionBar, TurnAlerts, claim_status, lobby_parts, may_claim, nudges,
};
use crate::bridge;
use crate::navigation::{self, Sheet, opens};
use crate::parts::{Confirm, Glyph, Icon, IconButton, Page, RowButton, use_guard, use_sheet};

/// From this many pixels, a visitor is offered the big screen first.
const TV_WIDTH: i32 = 900;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
    pub notice: Option<Notice>,
}

/// A room before its game: an invitation to a stranger, and their table to its members.
#[component]
pub fn Lobby(Props { view, notice }: &Props) -> Html {
    let (LobbyView { room, link, .. }, sheet) = (view, use_sheet());
    let mut taken: Vec<Name> =
        view.players.present().filter_map(|(_, player)| player.name.clone()).collect();
    // A member keeps their name, though a namesake has a seat.
    let you = room.your_member_id();
    if let Some(own) = view.members().iter().find(|member| Some(member.id) == you) {
        taken.retain(|name| name.key() != own.name.key());
    }
    let NameForm { name, field } = use_name(t!("your-name"), Some(&view.name), taken);
    let (is_seated, is_member) = (room.you.is_some(), room.is_for_member());
    let join = name.filter(|_| !link.is_busy).map(|name| {
        move |event: SubmitEvent| {
            event.prevent_default();
            bridge::online(OnlineIntent::Join(name.take()));
        }
    });

    let names = Names::of(view);
    let table_name = room.table.as_ref().and_then(|table| table.name.as_ref());
    let title = match (table_name, room.host) {
        (Some(name), _) => words::typed(name),
        (None, Some(host)) if !is_member => {
            t!("lobby-invited", host = names.seat(host))
        }
        _ => t!("lobby"),
    };
    let action = html! { <IconButton glyph={Glyph::More} label={t!("menu")} onclick={opens(Sheet::Menu)} /> };
    let has_changed = *notice == Some(Notice::Online(Trouble::SeatsChanged));
    let footer = html! { <Footer view={view.clone()} can_join={join.is_some()} {has_changed} /> };

    let absent =
        view.members().iter().filter(|member| is_missed(view, member) && member.with.is_none());
    let absent: Vec<_> = absent.map(|member| names.member(member)).collect();
    let nudge = t!("nudge-table-message");
    // The invitation is the main thing until a friend has come.
    let is_alone =
        is_seated && view.members().iter().filter(|member| member.with.is_none()).count() < 2;
    let is_alone = is_alone && room.table.as_ref().is_none_or(|table| !table.is_members_only);
    let may_fill = room.people().count() < room.offered.len();
    html! {
        <Page {title} {action} {footer} is_wide=true>
            <div class={classes!("lobby", is_alone.then_some("alone"))}>
                if is_alone { <Invite link={link.clone()} /> }
                if !is_seated && (has_room(room) || may_claim(link)) { { way_in(view, join.map(Callback::from), field) } }
                <div class="stack lobby-seats">
                    <LobbyBoard view={view.clone()} />
                    if is_seated && !is_alone { <ReactionBar has_more=true /> }
                    if let Some(note) = lobby_parts::seating_note(view) { <small>{ note }</small> }
                    if !view.is_host() && view.filled_with().is_none() && may_fill && !room.has_played() { <small>{ t!("lobby-may-fill") }</small> }
                </div>
                <div class="stack">
                    if is_member && !is_alone {
                        <div class="lobby-calls">
                            if !absent.is_empty() {
                                <button class="button" onclick={nudges(link, nudge.clone())}>
                                    <Icon glyph={Glyph::Bell} />
                                    { if let [name] = &absent[..] { t!("nudge-named", name = name) } else { t!("nudge") } }
                                </button>
                            }
                            <button class="button" onclick={opens(Sheet::Invite)}><Icon glyph={Glyph::Share} />{ t!("table-invite") }</button>
                        </div>
                    }
                    { lobby_parts::game(view) }
                    if is_member && room.games > 0 {
                        <h2>{ t!("games-together", count = room.games) }</h2>
                        { lobby_parts::score(view, false) }
                    }
                    if view.is_host() && may_fill { { lobby_parts::fill(view) } }
                    <TurnAlerts link={link.clone()} />
                    if is_member && room.has_played() { <small class="lobby-promise">{ t!("table-same-link") }</small> }
                </div>
            </div>
            <SeatSheet view={view.clone()} />
            <LobbySheets view={view.clone()} />
            if sheet == Some(Sheet::Nudge) { <NudgeSheet link={link.clone()} message={nudge} /> }
        </Page>
    }
}

pub fn join_form(field: Html, onsubmit: Option<Callback<SubmitEvent>>) -> Html {
    html! { <form id="join" class="stack" {onsubmit}>{ field }</form> }
}

pub fn join_button(can_join: bool) -> Html {
    html! { <button class="button primary" form="join" disabled={!can_join}>{ t!("lobby-join") }</button> }
}

fn way_in(view: &LobbyView, onsubmit: Option<Callback<SubmitEvent>>, field: Html) -> Html {
    let big_screen = navigation::goes(Place::BigScreen(view.room.code));
    html! {
        <div class="stack lobby-way-in">
            if document_element().client_width() >= TV_WIDTH {
                <div class="card rows"><RowButton glyph={Glyph::Screen} label={t!("big-screen")} onclick={big_screen} /></div>
            }
            if has_room(&view.room) { { join_form(field, onsubmit) } }
            if may_claim(&view.link) {
                <div class="card rows"><RowButton glyph={Glyph::Person} label={t!("claim")} onclick={opens(Sheet::Claim)} /></div>
                <p class="claim-status" role="status">{ claim_status(&view.link) }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FooterProps {
    view: LobbyView,
    can_join: bool,
    /// The last try to start found other seats than it had seen.
    has_changed: bool,
}

/// Join, Start, or what they are waiting for.
#[component]
fn Footer(FooterProps { view, can_join, has_changed }: &FooterProps) -> Html {
    let (LobbyView { room, link, .. }, sheet) = (view, use_sheet());
    let (people, computers) = view.line_up();
    // It appears where Play again was, and changes as people come and go.
    let guard = use_guard((people, computers));
    let may_start = view.is_host() || room.you.is_some() && room.has_played();
    let start = view.start().filter(|_| may_start);
    let start = start.map(|action| {
        bridge::sends(Intent::Online(OnlineIntent::Do { version: Some(room.version), action }))
    });
    let is_moot = sheet == Some(Sheet::Start) && start.is_none();
    use_effect_with(is_moot, |&is_moot| is_moot.then(navigation::close_sheet).unwrap_or_default());

    let note = |text: String| html! { <p class="lobby-note" role="status">{ text }</p> };
    match start {
        _ if link.is_reconnecting && matches!(link.nearby, Some(Nearby::Guest { .. })) => {
            note(t!("host-gone"))
        }
        _ if link.is_reconnecting => note(t!("reconnecting")),
        _ if link.nearby == Some(Nearby::Host { has_moved: true }) => {
            let onclick = bridge::sends(Intent::Online(OnlineIntent::Understood));
            html! { <>{ note(t!("host-moved")) }<button class="button" {onclick}>{ t!("understood") }</button></> }
        }
        _ if room.you.is_none() && !has_room(room) => {
            note(if room.held_seats() > 0 { t!("lobby-held") } else { t!("lobby-full") })
        }
        _ if room.you.is_none() => join_button(*can_join),
        Some(start) if room.has_played() => html! {
            <button class="button primary" aria-busy={link.is_busy.then_some("true")} aria-disabled={guard.aria()} onclick={guard.tap(start)}>
                { t!("table-start", count = people + computers) }
            </button>
        },
        // Before a first game, the host cannot see who has yet to open the link.
        Some(onyes) => {
            let text = t!("start-text", people = people, computers = computers);
            let text = if *has_changed { t!("start-changed", text = text) } else { text };
            html! {
                <>
                    <button class="button primary" onclick={opens(Sheet::Start)}>{ t!("start") }</button>
                    if sheet == Some(Sheet::Start) { <Confirm title={t!("start-ask")} {text} yes={t!("start-yes")} no={t!("start-no")} {onyes} is_busy={link.is_busy} /> }
                </>
            }
        }
        None if view.is_host() || room.has_played() => {
            note(t!("lobby-needs", teams = if room.rules.has_teams() { "yes" } else { "no" }))
        }
        None => note(t!("lobby-waiting", host = Names::of(view).host())),
    }
}
