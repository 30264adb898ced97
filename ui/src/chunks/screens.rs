//! Which chunk draws which screen.
//!
//! `ui/tools` moves into a chunk's file whatever only its function here leads to. So a screen that
//! is named outside its chunk is in the first download again.

use std::rc::Rc;

use ludo_client::view::{Chunk, Screen};
use ludo_client::{Place, View};
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

use crate::parts::{BigScreen, NamesakesBar, nothing};
use crate::review::ReviewScreen;
use crate::services::ServiceScreen;
use crate::table::{Table, TableSheets};
use crate::{online, screens};

/// What a chunk can draw.
#[derive(Clone, Copy)]
pub struct Draw {
    pub screen: fn(View) -> Html,
    /// What stands over every screen.
    pub bar: fn(&View) -> Html,
}

/// Home and the table need theirs only for a sheet.
pub fn chunk_of(view: &View) -> Chunk {
    match view.screen {
        Screen::Loading(chunk) => chunk,
        Screen::Lobby(ref lobby)
            if matches!(view.place, Place::ChangeGame(_)) && lobby.is_host() =>
        {
            Chunk::Setups
        }
        _ if matches!(view.place, Place::BigScreen(_)) => Chunk::Rooms,
        Screen::Lobby(_) | Screen::RoomMessage(_) => Chunk::Rooms,
        Screen::Home(_) | Screen::Table(_) | Screen::Result(_) => Chunk::Game,
        Screen::Friends(_)
        | Screen::Setup(_)
        | Screen::NewRoom(_)
        | Screen::JoinByCode { .. }
        | Screen::FirstGameOver
        | Screen::Ladder { .. } => Chunk::Setups,
        _ => Chunk::Extras,
    }
}

/// Only the first call downloads anything.
pub async fn download(chunk: Chunk) -> Result<Draw, SplitLoaderError> {
    match chunk {
        Chunk::Game => game().await,
        Chunk::Setups => setups().await,
        Chunk::Rooms => rooms().await,
        Chunk::Extras => extras().await,
    }
}

#[wasm_split(game, fallible)]
fn game() -> Result<Draw, SplitLoaderError> {
    ludo_client::chunks::add_game();
    let screen = |View { screen, settings, .. }| match screen {
        Screen::Home(home) => html! { <screens::HomeSheets view={*home} /> },
        Screen::Table(table) => html! { <TableSheets view={Rc::from(table)} {settings} /> },
        Screen::Result(result) => html! { <screens::GameResult view={*result} {settings} /> },
        _ => unreachable!("it is in another chunk"),
    };
    Ok(Draw { screen, bar: |_| nothing() })
}

#[wasm_split(setups, fallible)]
fn setups() -> Result<Draw, SplitLoaderError> {
    ludo_client::chunks::add_setups();
    let screen = |View { screen, settings, .. }| match screen {
        Screen::Setup(setup) => html! { <screens::Setup view={*setup} {settings} /> },
        Screen::Friends(offered) => html! { <screens::Friends {offered} /> },
        Screen::NewRoom(room) => html! { <online::NewRoomScreen view={*room} /> },
        Screen::Lobby(lobby) => html! { <online::ChangeGame view={*lobby} /> },
        Screen::JoinByCode { has_server } => html! { <online::JoinByCode {has_server} /> },
        Screen::FirstGameOver => html! { <screens::FirstGameOver /> },
        Screen::Ladder { beaten } => html! { <screens::Ladder {beaten} /> },
        _ => unreachable!("it is in another chunk"),
    };
    Ok(Draw { screen, bar: |_| nothing() })
}

#[wasm_split(rooms, fallible)]
fn rooms() -> Result<Draw, SplitLoaderError> {
    ludo_client::chunks::add_rooms();
    let screen = |View { screen, settings, place, notice, .. }| match screen {
        Screen::RoomMessage(state) => html! { <online::RoomMessageScreen {state} {place} /> },
        Screen::Lobby(lobby) if matches!(place, Place::BigScreen(_)) => {
            html! { <online::BigLobby view={*lobby} /> }
        }
        Screen::Lobby(lobby) => html! { <online::Lobby view={*lobby} {notice} /> },
        Screen::Table(table) => html! {
            <BigScreen><Table view={Rc::from(table)} {settings} is_saved=true is_big_screen=true /></BigScreen>
        },
        Screen::Result(result) => html! {
            <BigScreen><main class="big-result"><screens::Standings view={*result} /><p class="muted">{ t!("big-screen-next") }</p></main></BigScreen>
        },
        _ => unreachable!("it is in another chunk"),
    };
    Ok(Draw {
        screen,
        bar: |view| html! { <><online::HostingBar hosting={view.hosting.clone()} /><online::SubscriptionKeeper room={online::room_with_pushes(&view.screen)} /></> },
    })
}

#[wasm_split(extras, fallible)]
fn extras() -> Result<Draw, SplitLoaderError> {
    ludo_client::chunks::add_extras();
    let screen = |View { screen, settings, place, .. }| match screen {
        Screen::Scores(scores) => html! { <screens::Scores view={*scores} /> },
        Screen::People => html! { <screens::PeopleList /> },
        Screen::Person(person) => html! { <screens::PersonPage view={*person} {settings} /> },
        Screen::Looks(looks) => html! { <screens::Looks {looks} {settings} /> },
        Screen::Help(view) => html! { <screens::Help {view} /> },
        Screen::DiceCheck(report) => html! { <screens::DiceCheck view={*report} /> },
        Screen::Review(review) => html! { <ReviewScreen view={*review} /> },
        Screen::OpenRecord { fault, recent } => html! { <screens::OpenRecord {fault} {recent} /> },
        Screen::Service(service) => html! { <ServiceScreen {place} view={*service} /> },
        Screen::Settings { server, offered, has_guests } => html! {
            <screens::SettingsScreen {settings} {server} has_accounts={offered.accounts} {has_guests} />
        },
        _ => unreachable!("it is in another chunk"),
    };
    Ok(Draw { screen, bar: |view| html! { <NamesakesBar namesakes={view.namesakes.clone()} /> } })
}
