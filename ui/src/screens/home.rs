//! Home.

use gloo::timers::callback::{Interval, Timeout};
use js_sys::Date;
use ludo_api::Status;
use ludo_client::presentation::{Cast, words};
use ludo_client::view::{Challenge, DailyState, HomeView, OnlineGame, Pieces, RunningGame};
use ludo_client::{Intent, LocalMode, Place};
use yew::prelude::*;

use super::daily;
use super::install::Install;
use crate::board::BoardPicture;
use crate::navigation::{Sheet, close_sheet, goes, opens};
use crate::parts::{Glyph, Icon, RowButton, SheetFrame, use_sheet, use_title_focus};
use crate::{bridge, platform};

const GAMES_SHOWN: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: HomeView,
}

#[component]
pub fn Home(Props { view }: &Props) -> Html {
    let (title, sheet) = (use_title_focus(), use_sheet());
    use_new_day(view.tomorrow_at);
    let has_ended_today = matches!(view.today.state, DailyState::Ended { .. });
    use_effect_with(sheet == Some(Sheet::Daily) && !has_ended_today, |&is_outdated| {
        if is_outdated {
            close_sheet();
        }
    });
    let count = view.games.len() + view.rooms.len();
    // Old games must not push the new ones off the screen. The button takes the room of one.
    let shows_all = use_state(|| false);
    let shown =
        if *shows_all || view.games.len() <= GAMES_SHOWN + 1 { usize::MAX } else { GAMES_SHOWN };
    let way = |colour: &'static str,
               glyph,
               title: String,
               about: String,
               onclick: Callback<MouseEvent>| {
        html! {
            <button class={classes!("button", "home-way", colour)} {onclick}>
                <span class="home-way-icon"><Icon {glyph} /></span>
                <span><b>{ title }</b><small>{ about }</small></span>
            </button>
        }
    };
    // Room is kept for what the server may turn out to offer, so nothing moves under a finger.
    let (keeps_room, offered) =
        (*use_state(|| view.offered.is_none()), view.offered.unwrap_or_default());
    let has_services = offered.public_tables || offered.league || offered.credits;
    let more = |glyph, label: String, place| {
        html! { <button class="button" onclick={goes(place)}><Icon {glyph} />{ label }</button> }
    };
    let service = |is_offered: bool, glyph, label: String, place| {
        is_offered.then(|| html! { <RowButton {glyph} {label} onclick={goes(place)} /> })
    };
    let link = |glyph, label: String, place| {
        html! { <button class="home-link" onclick={goes(place)}><Icon {glyph} />{ label }</button> }
    };
    html! {
        <main class={classes!("home-screen", format!("games-{}", count.min(2)))}>
            <header>
                <img src="icon.svg" alt="" width="160" height="160" />
                <div>
                    <h1 ref={title} tabindex="-1">{ t!("app-name") }</h1>
                    <p>{ t!("tagline") }</p>
                </div>
            </header>
            <div class="stack">
                if count > 0 {
                    <h2>{ t!("continue") }</h2>
                    { for view.rooms.iter().map(online) }
                    { for view.games.iter().take(shown).map(local) }
                    if shown < view.games.len() {
                        <button class="button" onclick={move |_| shows_all.set(true)}>{ t!("show-more") }</button>
                    }
                    <h2>{ t!("new-game") }</h2>
                }
                { daily::card(view.today) }
                { way("yellow", Glyph::Bolt, t!("quick-game"), t!("quick-game-about"), bridge::sends(Intent::QuickGame)) }
                { way("red", Glyph::Computer, t!("against-computer"), t!("against-computer-about"), goes(Place::Setup(LocalMode::Computer))) }
                { way("blue", Glyph::People, t!("pass-phone"), t!("pass-phone-about"), goes(Place::Setup(LocalMode::Couch))) }
                { way("green", Glyph::Globe, t!("friends-online"), t!("friends-online-about"), goes(Place::NewRoom(ludo_api::RoomMode::Private))) }
                if bridge::is_app() {
                    { way("violet", Glyph::Wifi, t!("nearby"), t!("nearby-about"), goes(Place::NewNearby)) }
                }
                <div class="home-more">
                    { more(Glyph::Ladder, t!("ladder"), Place::Ladder) }
                    { more(Glyph::Hash, t!("join-by-code"), Place::JoinByCode) }
                    { more(Glyph::Computer, t!("online-practice"), Place::NewRoom(ludo_api::RoomMode::Practice)) }
                    if has_services || keeps_room {
                        <button class={classes!("button", "home-services", (!has_services).then_some("awaited"))} onclick={opens(Sheet::Services)}>
                            <Icon glyph={Glyph::Podium} />{ t!("services") }
                        </button>
                    }
                    if platform::browser::needs_install_help() {
                        <button class="button" onclick={opens(Sheet::Install)}><Icon glyph={Glyph::Phone} />{ t!("install") }</button>
                    }
                </div>
                <nav>
                    { link(Glyph::Book, t!("help"), Place::Help(None)) }
                    { link(Glyph::Trophy, t!("scores"), Place::Scores) }
                    { link(Glyph::Die, t!("dice-check"), Place::RecordCheck) }
                    { link(Glyph::Sliders, t!("settings"), Place::Settings) }
                </nav>
            </div>
            if sheet == Some(Sheet::Services) {
                <SheetFrame title={t!("services")}>
                    <div class="card rows">
                        { service(offered.public_tables, Glyph::Search, t!("public-table"), Place::SEARCH) }
                        { service(offered.league, Glyph::Podium, t!("league"), Place::League) }
                        { service(offered.credits, Glyph::Ticket, t!("discounts"), Place::Discounts) }
                        { service(true, Glyph::Person, t!("account"), Place::Account) }
                    </div>
                </SheetFrame>
            }
            if sheet == Some(Sheet::Daily) && has_ended_today {
                { daily::home_sheet(view.today, view.is_today_deleted) }
            }
            if sheet == Some(Sheet::Install) {
                <Install has_online_seat={!view.rooms.is_empty()} handover={view.handover.clone()} is_busy={view.is_busy} />
            }
        </main>
    }
}

/// Asks for Home again at midnight. A long timer stands still while the device sleeps, so the date
/// is looked at now and then too.
#[hook]
fn use_new_day(tomorrow_at: u64) {
    const LOOK_MS: u32 = 30_000;
    use_effect_with(tomorrow_at as f64, |&at| {
        let look = move || {
            if Date::now() >= at {
                bridge::send(Intent::Refresh);
            }
        };
        let timers =
            (Timeout::new((at - Date::now()) as u32 + 100, look), Interval::new(LOOK_MS, look));
        || drop(timers)
    });
}

fn local(game: &RunningGame) -> Html {
    let cast = Cast::new(game.rules, &game.players);
    let state = game.turn.map(|seat| t!("turn-theirs", name = cast.name(seat))).unwrap_or_default();
    let rules = match (game.challenge, &game.rules_name) {
        (Some(Challenge::Daily(_)), _) => t!("daily"),
        (Some(Challenge::Ladder(_)), _) => t!("ladder"),
        (None, Some(name)) => words::typed(name),
        (None, None) => preset(&cast),
    };
    let note = format!("{rules} · {}", platform::when(game.updated_at));
    card(&cast, &game.pieces, state.into(), note, Place::Game(game.id))
}

fn online(game: &OnlineGame) -> Html {
    let cast = Cast::new(game.rules, &game.players);
    let state = match (game.status, game.turn) {
        _ if game.is_away => html! { <mark>{ t!("room-you-are-away") }</mark> },
        (_, Some(seat)) if seat == game.you => html! { <mark>{ t!("room-your-turn") }</mark> },
        (_, Some(seat)) => t!("turn-theirs", name = cast.name(seat)).into(),
        (Status::Lobby, _) => t!("room-in-lobby").into(),
        _ if game.has_rematch => html! { <mark>{ t!("room-rematch") }</mark> },
        _ => t!("room-over").into(),
    };
    let note = match game.others_away.first() {
        Some(&seat) => t!("room-stand-in", name = cast.name(seat)),
        None if game.is_nearby => format!("{} · {}", preset(&cast), t!("room-nearby")),
        None => format!("{} · {}", preset(&cast), t!("room-online")),
    };
    card(&cast, &game.pieces, state, note, Place::Room(game.code))
}

fn preset(cast: &Cast) -> String {
    words::game(cast.rules)
}

fn card(cast: &Cast, pieces: &Pieces, state: Html, note: String, place: Place) -> Html {
    html! {
        <button class="button home-game" onclick={goes(place)}>
            <span class="home-game-board"><BoardPicture rules={cast.rules} pieces={pieces.clone()} /></span>
            <span class="home-game-words">
                <b>{ words::list(cast.seats().map(|seat| cast.name(seat))) }</b>
                <small>{ state }</small>
                <small>{ note }</small>
            </span>
            <Icon glyph={Glyph::Forward} />
        </button>
    }
}
