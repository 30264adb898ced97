//! The screens whose code a browser downloads later. The UI loads each chunk, and says so here.

use std::sync::OnceLock;

use super::room::{self, Arrival};
use super::state::{Navigation, ScreenState};
use super::{
    account, dice_check, discounts, first_game, friends, help, home, join, ladder, league, looks,
    new_room, no_server, past_game, people, person, record_file, review, scores, search, settings,
    setup,
};
use crate::Place;
use crate::chores::{Chores, FILE_CHORES, PEOPLE_CHORES, SERVER_CHORES};
use crate::context::Context;
use crate::online::online_save;
use crate::view::{Chunk, Screen};

type Open = fn(Navigation, &mut Context) -> Box<dyn ScreenState>;

/// The linker puts a screen into the chunk that alone leads to it, so in a browser nothing but
/// these cells may.
static OPENERS: [OnceLock<Open>; Chunk::ALL.len()] = [const { OnceLock::new() }; _];

pub fn add_game() {
    add(Chunk::Game, open_result);
}

pub fn add_rooms() {
    add(Chunk::Rooms, open_room);
    home::ROOMS_OF_HOME.is(home::HomeScreen::ask_about_rooms);
    SERVER_CHORES.is(Chores::tell_servers);
}

pub fn add_setups() {
    add(Chunk::Setups, open_setup);
}

pub fn add_extras() {
    add(Chunk::Extras, open_extra);
    SERVER_CHORES.is(Chores::tell_servers);
    FILE_CHORES.is(Chores::move_files);
}

/// Every chunk has a screen that changes people.
fn add(chunk: Chunk, open: Open) {
    OPENERS[chunk as usize].get_or_init(|| open);
    PEOPLE_CHORES.is(Chores::change_people);
}

/// A program that is not downloaded has all its code.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn add_all() {
    add_game();
    add_rooms();
    add_setups();
    add_extras();
}

fn opener(place: Place) -> Result<Open, Chunk> {
    let chunk = match place {
        Place::Room(_) | Place::BigScreen(_) | Place::ChangeGame(_) => Chunk::Rooms,
        Place::Game(_) => Chunk::Game,
        Place::SEARCH => Chunk::Extras,
        Place::Setup(_)
        | Place::FirstGame
        | Place::Friends
        | Place::Ladder
        | Place::JoinByCode
        | Place::NewNearby
        | Place::NewRoom(_) => Chunk::Setups,
        _ => Chunk::Extras,
    };
    OPENERS[chunk as usize].get().copied().ok_or(chunk)
}

/// Any screen but Home and a running game.
pub(super) fn open(navigation: Navigation, cx: &mut Context) -> Box<dyn ScreenState> {
    match opener(navigation.place()) {
        Ok(open) => open(navigation, cx),
        Err(chunk) => Box::new(LoadingScreen { chunk, then: Some(navigation) }),
    }
}

fn open_result(navigation: Navigation, _: &mut Context) -> Box<dyn ScreenState> {
    let Navigation::Ended(id) = navigation else { unreachable!("a running game has its table") };
    Box::new(past_game::PastGameScreen::new(id))
}

fn open_room(navigation: Navigation, cx: &mut Context) -> Box<dyn ScreenState> {
    let place = navigation.place();
    let (Place::Room(code) | Place::BigScreen(code) | Place::ChangeGame(code)) = place else {
        unreachable!("{place:?} is no room");
    };
    let arrival = match navigation {
        Navigation::Invited { handover, .. } => Arrival::Link(handover),
        Navigation::Rematch(_) => Arrival::Rematch,
        Navigation::TableRoom(read) => Arrival::Read(read),
        _ => Arrival::Address,
    };
    let mut screen = room::open(code, arrival, cx);
    if place != Place::Room(code) {
        screen.stays_for(place, cx);
    }
    screen
}

fn open_setup(navigation: Navigation, cx: &mut Context) -> Box<dyn ScreenState> {
    match navigation.place() {
        Place::Setup(mode) => Box::new(setup::SetupScreen::new(mode)),
        Place::FirstGame => Box::new(first_game::FirstGameScreen::new(cx)),
        Place::Friends => Box::new(friends::FriendsScreen::new(cx)),
        Place::Ladder => Box::new(ladder::LadderScreen::default()),
        Place::JoinByCode => {
            Box::new(join::JoinScreen { has_server: online_save::usual_server(cx).is_some() })
        }
        Place::NewNearby => Box::new(new_room::NewRoomScreen::nearby()),
        Place::NewRoom(mode) => Box::new(new_room::NewRoomScreen::new(mode)),
        other => unreachable!("{other:?} leads to no game"),
    }
}

fn open_extra(navigation: Navigation, cx: &mut Context) -> Box<dyn ScreenState> {
    if let Navigation::SignIn { server, then } = navigation {
        return Box::new(account::AccountScreen::new(server, Some(then)));
    }
    match (navigation.place(), online_save::usual_server(cx)) {
        (Place::DiceCheck(id), _) => Box::new(dice_check::DiceCheckScreen::new(id)),
        (Place::Review(id), _) => Box::new(review::ReviewScreen::new(id)),
        (place @ (Place::RecordCheck | Place::RecordReview), _) => {
            Box::new(record_file::RecordFileScreen::new(place))
        }
        (Place::Help(game), _) => Box::new(help::HelpScreen::new(game)),
        (Place::Scores, _) => Box::new(scores::ScoresScreen::new(cx)),
        (Place::People, _) => Box::new(people::PeopleScreen),
        (Place::Person(id), _) => Box::new(person::PersonScreen::new(id)),
        (Place::Looks, _) => Box::new(looks::LooksScreen::default()),
        (Place::Settings, _) => Box::new(settings::SettingsScreen::new(cx)),
        (Place::Account, Some(server)) => Box::new(account::AccountScreen::new(server, None)),
        (Place::SEARCH, Some(server)) => Box::new(search::SearchScreen::new(server)),
        (Place::League, Some(server)) => Box::new(league::LeagueScreen::new(server)),
        (Place::Discounts, Some(server)) => Box::new(discounts::DiscountsScreen::new(server)),
        (Place::Account | Place::SEARCH | Place::League | Place::Discounts, None) => {
            Box::new(no_server::NoServerScreen::Service)
        }
        (other, _) => unreachable!("{other:?} is in another chunk"),
    }
}

/// It stands in until its chunk has come.
struct LoadingScreen {
    chunk: Chunk,
    then: Option<Navigation>,
}

impl ScreenState for LoadingScreen {
    fn advance(&mut self, _: &mut Context) -> Option<Navigation> {
        self.then.take_if(|then| opener(then.place()).is_ok())
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Loading(self.chunk))
    }
}
