//! A lobby's menu, and the sheets that it leads to.

use ludo_api::RoomAction;
use ludo_client::view::{LobbyView, has_room};
use ludo_client::{Intent, Name, OnlineIntent, Place};
use yew::prelude::*;

use super::companion::CompanionSheet;
use super::members::Names;
use super::{ClaimSheet, HandOver, Invite, ReactSheet, closes_and, lobby_parts};
use crate::bridge;
use crate::navigation::{self, Sheet, goes, opens};
use crate::parts::{Confirm, Glyph, NameField, RowButton, SheetFrame, nothing, use_sheet};
use crate::platform::browser::can_open_app;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
}

#[component]
pub fn LobbySheets(Props { view }: &Props) -> Html {
    let (room, link, sheet) = (&view.room, view.link.clone(), use_sheet());
    let is_members_only = room.table.as_ref().is_some_and(|table| table.is_members_only);
    let removed =
        |id: u32| view.members().iter().find(|member| member.id == id && member.is_removable);
    // If someone comes or goes under a question, it may have no answer any more.
    let is_moot = match sheet {
        Some(Sheet::Companion) => !(room.you.is_some() && has_room(room)),
        Some(Sheet::NameTable | Sheet::NewLink) => !view.is_settled_host(),
        Some(Sheet::RemoveMember(id)) => removed(id).is_none(),
        _ => false,
    };
    use_effect_with(is_moot, |&is_moot| is_moot.then(navigation::close_sheet).unwrap_or_default());
    let new_link = |text: String| {
        html! { <Confirm title={t!("table-new-link-ask")} {text} yes={t!("table-new-link")} no={t!("start-no")} onyes={closes_and(RoomAction::NewLink)} /> }
    };

    match sheet {
        Some(Sheet::Menu) => menu(view),
        Some(Sheet::React) => html! { <ReactSheet /> },
        Some(Sheet::Invite) if is_members_only && view.is_settled_host() => new_link(t!("table-opens-text")),
        Some(Sheet::Invite) => html! {
            <SheetFrame title={t!("table-invite")}>
                if is_members_only { <p>{ t!("table-members-only") }</p> } else { <Invite {link} /> }
            </SheetFrame>
        },
        Some(Sheet::NewLink) => new_link(t!("table-new-link-text")),
        Some(Sheet::NameTable) => html! { <NameSheet view={view.clone()} /> },
        Some(Sheet::Members) => html! { <SheetFrame title={t!("table-members")}>{ lobby_parts::score(view, true) }</SheetFrame> },
        Some(Sheet::RemoveMember(id)) => removed(id).map_or_else(nothing, |member| {
            // A companion has no link of their own.
            let then = if member.with.is_some() { Callback::from(|()| navigation::close_sheet()) } else { opens(Sheet::NewLink) };
            let onyes = then.reform(move |()| bridge::online(OnlineIntent::Do { version: None, action: RoomAction::RemoveMember { member: id } }));
            let title = t!("table-remove-ask", name = Names::of(view).member(member));
            html! { <Confirm {title} text={t!("table-remove-text")} yes={t!("table-remove")} no={t!("start-no")} {onyes} /> }
        }),
        Some(Sheet::Leave) => {
            let is_last = view.members().iter().filter(|member| member.with.is_none()).count() < 2;
            let text = if is_last { t!("table-leave-last-text") } else { t!("table-leave-text") };
            html! { <Confirm title={t!("table-leave-ask")} {text} yes={t!("table-leave")} no={t!("table-leave-no")} onyes={closes_and(RoomAction::LeaveTable)} /> }
        }
        Some(Sheet::Companion) => {
            let taken: Vec<Name> = view.players.present().filter_map(|(_, player)| player.name.clone()).collect();
            html! { <CompanionSheet {taken} /> }
        }
        Some(Sheet::Claim) => html! { <ClaimSheet {link} /> },
        Some(Sheet::HandOver) => html! { <HandOver address={link.handover} is_busy={link.is_busy} /> },
        _ => nothing(),
    }
}

fn menu(view: &LobbyView) -> Html {
    let (room, is_seated) = (&view.room, view.room.you.is_some());
    let row = |is_offered: bool, glyph, label: String, sheet| {
        is_offered.then(|| html! { <RowButton {glyph} {label} onclick={opens(sheet)} /> })
    };
    html! {
        <SheetFrame title={t!("menu")}>
            <div class="card rows">
                { row(is_seated && has_room(room), Glyph::People, t!("companion-add"), Sheet::Companion) }
                { row(view.is_settled_host(), Glyph::Pencil, t!("table-name"), Sheet::NameTable) }
                { row(view.members().len() > 1, Glyph::List, t!("table-members"), Sheet::Members) }
                { row(view.is_settled_host(), Glyph::Retry, t!("table-new-link"), Sheet::NewLink) }
                <RowButton glyph={Glyph::Screen} label={t!("big-screen")} onclick={goes(Place::BigScreen(room.code))} />
                if can_open_app() {
                    <RowButton glyph={Glyph::Die} label={t!("open-in-app")} onclick={bridge::sends(Intent::Online(OnlineIntent::OpenInApp))} />
                }
                { row(is_seated && view.link.can_hand_over(), Glyph::Phone, t!("hand-over"), Sheet::HandOver) }
                { row(room.is_for_member(), Glyph::Leave, t!("table-leave"), Sheet::Leave) }
            </div>
        </SheetFrame>
    }
}

#[component]
fn NameSheet(Props { view }: &Props) -> Html {
    let now = view.room.table.as_ref().and_then(|table| table.name.as_ref());
    let typed = use_state(|| now.map(Name::to_string).unwrap_or_default());
    let name = Name::new(&typed).ok();
    let is_ready = name.is_some() || typed.trim().is_empty();
    let onsubmit = closes_and(RoomAction::NameTable { name })
        .reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <SheetFrame title={t!("table-name")}>
            <form class="stack" {onsubmit}>
                <NameField label={t!("table-name-label")} placeholder={t!("table-name-hint")} {typed} autofocus=true />
                <button class="button primary" disabled={!is_ready}>{ t!("save") }</button>
            </form>
        </SheetFrame>
    }
}
