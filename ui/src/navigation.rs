//! Screens and sheets live in the browser's history, so Back closes them, on Android too.
//!
//! The first entry is always Home. The address is a fragment, which any host can serve.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use ludo_api::Code;
use ludo_client::{GameId, Intent, LocalMode, OnlineIntent, PersonId, Place};
use ludo_core::engine::Seat;
use serde::{Deserialize, Serialize};
use yew::Callback;
use yew_router::Routable;

use crate::bridge;
use crate::failure::log_failure;
use crate::platform::browser;

/// What can lie over a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sheet {
    Menu,
    Seal,
    Log,
    Position,
    Players,
    NewRules,
    Draw,
    GiveUp,
    LetComputersFinish,
    Forget,
    ShareCard,
    Daily,
    /// With the number of a review's costly move.
    Retry(usize),
    Games,
    PlayerHelp,
    NewPerson,
    EditPerson,
    MergePerson,
    RemovePerson,
    WhoAreYou,
    SaveRules,
    DeleteRules,
    RawDice,
    Start,
    Seat(Seat),
    Leave,
    StepOut,
    HandOver,
    Companion,
    Claim,
    Members,
    /// With the member's id.
    RemoveMember(u32),
    NameTable,
    NewLink,
    Strangers,
    Nudge,
    Invite,
    React,
    Install,
    Terms,
    Privacy,
    Licences,
    Rename,
    SignOut,
    DeleteAccount,
    Offer(Code),
    CancelRequest(Code),
    Coupon(Code),
}

#[derive(Clone, PartialEq, Routable)]
enum Route {
    #[not_found]
    #[at("/")]
    Home,
    #[at("/new/computer")]
    Computer,
    #[at("/new/couch")]
    Couch,
    #[at("/game/:id")]
    Game { id: GameId },
    #[at("/game/:id/new-rules")]
    Replace { id: GameId },
    #[at("/game/:id/dice")]
    Dice { id: GameId },
    #[at("/game/:id/review")]
    Review { id: GameId },
    #[at("/game/:id/help")]
    GameHelp { id: GameId },
    #[at("/new/friends")]
    Friends,
    #[at("/new/practice")]
    Practice,
    #[at("/new/nearby")]
    Nearby,
    #[at("/join")]
    Join,
    #[at("/room/:code")]
    Room { code: Code },
    #[at("/room/:code/screen")]
    BigScreen { code: Code },
    #[at("/room/:code/game")]
    ChangeGame { code: Code },
    #[at("/check")]
    Check,
    #[at("/check/review")]
    CheckReview,
    #[at("/help")]
    Help,
    #[at("/scores")]
    Scores,
    #[at("/first-game")]
    FirstGame,
    #[at("/friends")]
    WithFriends,
    #[at("/people")]
    People,
    #[at("/people/:id")]
    Person { id: PersonId },
    #[at("/looks")]
    Looks,
    #[at("/ladder")]
    Ladder,
    #[at("/public")]
    Public,
    #[at("/league")]
    League,
    #[at("/discounts")]
    Discounts,
    #[at("/account")]
    Account,
    #[at("/settings")]
    Settings,
}

/// Writes each pair once, for both directions.
macro_rules! routes {
    ($([$($route:tt)*] [$($place:tt)*],)*) => {
        fn route_of(place: Place) -> Route {
            match place { $($($place)* => $($route)*,)* }
        }

        fn place_of(route: Route) -> Place {
            match route { $($($route)* => $($place)*,)* }
        }
    };
}

routes! {
    [Route::Home] [Place::Home],
    [Route::Computer] [Place::Setup(LocalMode::Computer)],
    [Route::Couch] [Place::Setup(LocalMode::Couch)],
    [Route::Game { id }] [Place::Game(id)],
    [Route::Replace { id }] [Place::Setup(LocalMode::Replace(id))],
    [Route::Dice { id }] [Place::DiceCheck(id)],
    [Route::Review { id }] [Place::Review(id)],
    [Route::GameHelp { id }] [Place::Help(Some(id))],
    [Route::Friends] [Place::NewRoom(ludo_api::RoomMode::Private)],
    [Route::Practice] [Place::NewRoom(ludo_api::RoomMode::Practice)],
    [Route::Nearby] [Place::NewNearby],
    [Route::Join] [Place::JoinByCode],
    [Route::Room { code }] [Place::Room(code)],
    [Route::BigScreen { code }] [Place::BigScreen(code)],
    [Route::ChangeGame { code }] [Place::ChangeGame(code)],
    [Route::Check] [Place::RecordCheck],
    [Route::CheckReview] [Place::RecordReview],
    [Route::Help] [Place::Help(None)],
    [Route::Scores] [Place::Scores],
    [Route::FirstGame] [Place::FirstGame],
    [Route::WithFriends] [Place::Friends],
    [Route::People] [Place::People],
    [Route::Person { id }] [Place::Person(id)],
    [Route::Looks] [Place::Looks],
    [Route::Ladder] [Place::Ladder],
    [Route::Public] [Place::SEARCH],
    [Route::League] [Place::League],
    [Route::Discounts] [Place::Discounts],
    [Route::Account] [Place::Account],
    [Route::Settings] [Place::Settings],
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Entry {
    /// How many entries lie between this one and Home.
    depth: i32,
    sheet: Option<Sheet>,
}

thread_local! {
    static ON_SHEET: RefCell<Callback<Option<Sheet>>> = RefCell::default();
    static ON_LEAVE: RefCell<Callback<()>> = RefCell::default();
    /// The place that the client was last asked for, or last showed.
    static PLACE: RefCell<Option<Place>> = const { RefCell::new(None) };
    /// The place that a tap last led to, which has the screen of that tap under it.
    static TAPPED_TO: RefCell<Option<Place>> = const { RefCell::new(None) };
    /// A game that is to have the entry of the one that it replaces, once Back has reached that.
    static REPLACEMENT: RefCell<Option<Place>> = const { RefCell::new(None) };
}

pub fn start(on_sheet: Callback<Option<Sheet>>, on_leave: Callback<()>) {
    ON_SHEET.set(on_sheet);
    ON_LEAVE.set(on_leave);
    EventListener::new(&window(), "popstate", |_| arrive()).forget();
    let path = window().location().pathname().unwrap_or_default();
    // A nearby host leads its bare address to a link, also when a screen of the app is reloaded.
    let has_route = window().location().hash().is_ok_and(|hash| hash.starts_with("#/"));
    let is_link = path.rsplit('/').nth(1) == Some("j") && !has_route;
    let is_from_icon = browser::is_installed() && !is_link && address() == Place::Home;
    if (bridge::is_app() || is_from_icon) && entry().is_none() {
        write(Place::Home, Entry::default(), false);
        bridge::send(Intent::Launch);
    } else if let (true, Ok(link)) = (is_link, window().location().href()) {
        write(Place::Home, Entry::default(), false);
        bridge::online(OnlineIntent::Follow(link));
    } else {
        arrive();
    }
}

fn arrive() {
    if let (Some(game), Some(entry)) = (REPLACEMENT.take(), entry()) {
        return write(game, entry, false);
    }
    let place = address();
    match entry() {
        Some(entry) => ON_SHEET.with_borrow(Clone::clone).emit(entry.sheet),
        // The address was typed or linked to, so Home is slipped in under it.
        None => {
            write(Place::Home, Entry::default(), false);
            follow(place);
            PLACE.set(None);
        }
    }
    if PLACE.replace(Some(place)) != Some(place) {
        open(place);
    }
}

fn open(place: Place) {
    ON_LEAVE.with_borrow(Clone::clone).emit(());
    bridge::send(Intent::Open(place));
}

/// Makes the address agree with the place that the client shows.
pub fn follow(place: Place) {
    PLACE.set(Some(place));
    let (shown, depth) = (address(), entry().unwrap_or_default().depth);
    if place == shown {
        return;
    }
    write(place, Entry { depth: depth.max(1), sheet: None }, depth == 0);
    if matches!((shown, place), (Place::Setup(LocalMode::Replace(_)), Place::Game(_))) && depth > 1
    {
        REPLACEMENT.set(Some(place));
        back();
    }
}

pub fn go(place: Place) {
    if PLACE.replace(Some(place)) != Some(place) {
        TAPPED_TO.set(Some(place));
        advance(place, None);
        open(place);
    }
}

pub fn goes<E>(place: Place) -> Callback<E> {
    Callback::from(move |_| go(place))
}

pub fn opens<E>(sheet: Sheet) -> Callback<E> {
    Callback::from(move |_| advance(address(), Some(sheet)))
}

pub fn back() {
    if entry().is_some_and(|entry| entry.depth > 0) {
        log_failure(history().back());
    }
}

/// Closes the sheet, if one is open. Going back takes a moment, and a second tap must not go
/// back again, so the entry forgets its sheet at once.
pub fn close_sheet() {
    if let Some(Entry { depth, sheet: Some(_) }) = entry() {
        write(address(), Entry { depth, sheet: None }, false);
        back();
    }
}

/// Goes back past the open sheet, and the screen under it.
pub fn leave_screen() {
    if let Some(Entry { depth, sheet: Some(_) }) = entry() {
        log_failure(history().go_with_delta(-depth.min(2)));
    }
}

/// Leads to the room that is shown. After a rematch, that is not the one it was entered from.
pub fn leave_big_screen() {
    match address() {
        place @ Place::BigScreen(code) if TAPPED_TO.take() != Some(place) => {
            follow(Place::Room(code));
            bridge::send(Intent::Open(Place::Room(code)));
        }
        _ => back(),
    }
}

pub fn home() {
    if let Some(Entry { depth: depth @ 1.., .. }) = entry() {
        log_failure(history().go_with_delta(-depth));
    }
}

/// Adds an entry, or takes the place of an open sheet's.
fn advance(place: Place, sheet: Option<Sheet>) {
    let now = entry().unwrap_or_default();
    let is_new = now.sheet.is_none();
    write(place, Entry { depth: now.depth + i32::from(is_new), sheet }, is_new);
}

fn address() -> Place {
    let hash = window().location().hash().unwrap_or_default();
    Route::recognize(hash.trim_start_matches('#')).map_or(Place::Home, place_of)
}

fn entry() -> Option<Entry> {
    serde_json::from_str(&log_failure(history().state())?.as_string()?).ok()
}

fn write(place: Place, entry: Entry, is_new: bool) {
    let state = serde_json::to_string(&entry).unwrap_or_default().into();
    let url = format!("#{}", route_of(place).to_path());
    if is_new {
        log_failure(history().push_state_with_url(&state, "", Some(&url)));
    } else {
        log_failure(history().replace_state_with_url(&state, "", Some(&url)));
    }
    ON_SHEET.with_borrow(Clone::clone).emit(entry.sheet);
}
