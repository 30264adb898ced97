//! A room before its game starts.

use std::cell::Cell;

use gloo::utils::document_element;
use js_sys::Date;
use ludo_api::{Code, Kind, RoomAction};
use ludo_client::presentation::{Cast, words};
use ludo_client::view::{LobbyView, Nearby, Notice, Trouble};
use ludo_client::{Intent, Name, OnlineIntent, Place};
use ludo_core::engine::{Level, Preset};
use yew::prelude::*;

use super::companion::CompanionSheet;
use super::lobby_seats::LobbySeats;
use super::own_name::{NameForm, use_name};
use super::{ClaimSheet, HandOver, Invite, TurnAlerts, closes_and, level_picker, may_claim};
use crate::bridge;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Page, RowButton, Toggle, use_sheet};
use crate::platform::{self, browser::can_open_app};

/// From this many pixels, a visitor is offered the big screen first.
const TV_WIDTH: i32 = 900;

thread_local! {
    /// The room whose host has asked for computers, which outlasts a look at another screen.
    static FILLED: Cell<Option<(Code, Level)>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: LobbyView,
    pub notice: Option<Notice>,
}

/// A room before its game: an invitation to a stranger, and a waiting room to those in it.
#[component]
pub fn Lobby(Props { view, notice }: &Props) -> Html {
    let LobbyView { room, link, .. } = view;
    let kept = FILLED.get().filter(|(code, _)| *code == room.code).map(|(_, level)| level);
    let (fill, level) = (use_state(|| kept.is_some()), use_state(|| kept.unwrap_or(Level::Medium)));
    use_effect_with(fill.then_some((room.code, *level)), |&filled| FILLED.set(filled));
    let sheet = use_sheet();
    let names: Vec<Name> =
        view.players.present().filter_map(|(_, player)| player.name.clone()).collect();
    let NameForm { name, field } = use_name(t!("your-name"), Some(&view.name), names.clone());

    let cast = Cast::new(room.rules, &view.players);
    let host = room.host.map(|seat| cast.name(seat)).unwrap_or_default();
    let (is_seated, is_host) = (room.you.is_some(), room.you.is_some() && room.you == room.host);
    let seated = cast.seats().count();
    let people = room.seats.present().filter(|(_, occupant)| occupant.kind == Kind::Human).count();
    let (free, is_teams) =
        (room.offered.len().saturating_sub(seated), room.rules.preset() == Preset::Teams);
    // In a rematch the computers are seated already, and give way to anyone who joins.
    let has_room = people < room.offered.len();
    let computers = seated - people + if *fill { free } else { 0 };
    let can_start = ludo_core::table::check_start(room.rules, people, computers).is_ok();

    let join = name.filter(|_| !link.is_busy).map(|name| {
        move |event: SubmitEvent| {
            event.prevent_default();
            bridge::online(OnlineIntent::Join(name.take()));
        }
    });
    let note = |text: String| html! { <p class="lobby-note" role="status">{ text }</p> };
    let footer = match (is_seated, is_host) {
        _ if link.is_reconnecting && matches!(link.nearby, Some(Nearby::Guest { .. })) => {
            note(t!("host-gone"))
        }
        _ if link.is_reconnecting => note(t!("reconnecting")),
        _ if link.nearby == Some(Nearby::Host { has_moved: true }) => {
            let onclick = bridge::sends(Intent::Online(OnlineIntent::Understood));
            html! { <>{ note(t!("host-moved")) }<button class="button" {onclick}>{ t!("understood") }</button></> }
        }
        (false, _) if !has_room => note(t!("lobby-full")),
        (false, _) => {
            html! { <button class="button primary" form="join" disabled={join.is_none()}>{ t!("lobby-join") }</button> }
        }
        (true, false) => note(t!("lobby-waiting", host = &host)),
        (true, true) if !can_start => {
            note(t!("lobby-needs", teams = if is_teams { "yes" } else { "no" }))
        }
        (true, true) => {
            html! { <button class="button primary" onclick={navigation::opens(Sheet::Start)}>{ t!("start") }</button> }
        }
    };

    let confirm = (sheet == Some(Sheet::Start) && is_host).then(|| {
        let text = t!("start-text", people = people, computers = computers);
        let has_changed = *notice == Some(Notice::Online(Trouble::SeatsChanged));
        let start = OnlineIntent::Do { version: Some(room.version), action: RoomAction::Start { fill: *fill, level: Some(*level), opposite: true } };
        html! {
            <Confirm title={t!("start-ask")} text={if has_changed { t!("start-changed", text = text) } else { text }}
                yes={t!("start-yes")} no={t!("start-no")} onyes={bridge::sends(Intent::Online(start))} />
        }
    });
    // The room of a rematch stays open for the others. Any other closes with its last person.
    let would_close =
        room.seats.present().all(|(seat, who)| who.kind != Kind::Human || room.is_yours(seat))
            && room.games == 0;
    let leave =
        if would_close { navigation::opens(Sheet::Leave) } else { bridge::does(RoomAction::Leave) };
    // If someone comes or goes under a question, it may have no answer any more.
    let is_moot = match sheet {
        Some(Sheet::Start) => !(is_host && can_start),
        Some(Sheet::Leave) => !would_close,
        Some(Sheet::Companion) => !(is_seated && has_room),
        _ => false,
    };
    use_effect_with(is_moot, |&is_moot| is_moot.then(navigation::close_sheet).unwrap_or_default());

    let big_screen = html! {
        <RowButton glyph={Glyph::Screen} label={t!("big-screen")} onclick={navigation::goes(Place::BigScreen(room.code))} />
    };
    let may_be_tv = !is_seated && document_element().client_width() >= TV_WIDTH;
    html! {
        <Page title={if is_seated || room.host.is_none() { t!("lobby") } else { t!("lobby-invited", host = host) }} {footer}>
            if may_be_tv {
                <div class="card rows">{ big_screen.clone() }</div>
            }
            if is_seated {
                <Invite link={link.clone()} />
            } else if has_room {
                <form id="join" class="stack" onsubmit={join}>{ field }</form>
            }
            if may_claim(link) {
                <div class="card rows"><RowButton glyph={Glyph::Person} label={t!("claim")} onclick={navigation::opens(Sheet::Claim)} /></div>
            }
            <h2>{ t!("lobby-seats") }</h2>
            <LobbySeats view={view.clone()} />
            if room.offered.len() > 4 && free > 0 {
                <p class="muted">{ t!("lobby-shrinks") }</p>
            }
            if !is_host && free > 0 {
                <p class="muted">{ t!("lobby-may-fill") }</p>
            }
            if is_seated && has_room {
                <div class="card rows">
                    <RowButton glyph={Glyph::People} label={t!("companion-add")} onclick={navigation::opens(Sheet::Companion)} />
                </div>
            }
            <TurnAlerts link={link.clone()} />
            if is_host && free > 0 {
                <div class="card lobby-fill">
                    <Toggle label={t!("lobby-fill")} about={if is_teams { t!("lobby-fill-teams") } else { t!("lobby-fill-about") }}
                        is_on={*fill} onchange={sets(&fill)} />
                    if *fill {
                        { level_picker(*level, sets(&level)) }
                    }
                </div>
            }
            <h2>{ t!("lobby-rules") }</h2>
            <ul class="card help-points">
                <li><b>{ words::game(room.rules) }</b>{ ". " }{ words::about_game(room.rules) }</li>
                { for words::house_rules(room.rules).into_iter().map(|rule| html! { <li>{ rule }</li> }) }
                <li>{ t!("clock-about", seconds = room.turn_seconds.unwrap_or(0)) }</li>
                if room.autoplay {
                    <li>{ t!("autoplay-about") }</li>
                }
                if let Some(ms) = room.ms_until_closed {
                    <li>{ t!("lobby-closes", date = platform::when(Date::now() as u64 + ms)) }</li>
                }
            </ul>
            <div class="card rows lobby-more">
                if !may_be_tv {
                    { big_screen }
                }
                if can_open_app() {
                    <RowButton glyph={Glyph::Die} label={t!("open-in-app")} onclick={bridge::sends(Intent::Online(OnlineIntent::OpenInApp))} />
                }
                if is_seated && link.can_hand_over() {
                    <RowButton glyph={Glyph::Phone} label={t!("hand-over")} onclick={navigation::opens(Sheet::HandOver)} />
                }
                if is_seated {
                    <RowButton glyph={Glyph::Leave} label={t!("lobby-leave")} onclick={leave} />
                }
            </div>
            if sheet == Some(Sheet::Companion) {
                <CompanionSheet taken={names} />
            }
            if sheet == Some(Sheet::Claim) {
                <ClaimSheet link={link.clone()} />
            }
            { confirm }
            if sheet == Some(Sheet::Leave) {
                <Confirm title={t!("lobby-leave-ask")} text={t!("lobby-leave-text")} yes={t!("lobby-leave")} no={t!("lobby-leave-no")}
                    onyes={closes_and(RoomAction::Leave)} />
            }
            if sheet == Some(Sheet::HandOver) {
                <HandOver address={link.handover.clone()} is_busy={link.is_busy} />
            }
        </Page>
    }
}

fn sets<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}
