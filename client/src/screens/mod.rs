//! One file for each screen, with its state. `state.rs` says what each can do.

mod account;
mod again;
mod dice_check;
mod discounts;
mod first_game;
mod friends;
mod game;
mod help;
mod home;
mod join;
mod ladder;
mod league;
mod looks;
mod new_room;
mod no_server;
mod people;
mod person;
mod record_file;
mod result;
mod review;
mod room;
mod scores;
mod search;
mod settings;
mod setup;
mod state;

pub use self::join::follow_link;
use self::room::Arrival;
pub use self::state::{Navigation, ScreenState};
use crate::Place;
use crate::context::Context;
use crate::online::online_save;

pub fn open(navigation: Navigation, cx: &mut Context) -> Box<dyn ScreenState> {
    match navigation {
        Navigation::To(place) => open_place(place, cx),
        Navigation::Invited { code, handover } => room::open(code, Arrival::Link(handover), cx),
        Navigation::Rematch(code) => room::open(code, Arrival::Rematch, cx),
        Navigation::TableRoom(read) => room::open(read.code, Arrival::Read(read), cx),
        Navigation::SignIn { server, then } => {
            Box::new(account::AccountScreen::new(server, Some(then)))
        }
    }
}

fn open_place(place: Place, cx: &mut Context) -> Box<dyn ScreenState> {
    match (place, online_save::usual_server(cx)) {
        (Place::Home, _) => Box::new(home::HomeScreen::new(cx)),
        (Place::Setup(mode), _) => Box::new(setup::SetupScreen::new(mode)),
        (Place::Game(id), _) => Box::new(game::GameScreen::new(id, cx)),
        (Place::DiceCheck(id), _) => Box::new(dice_check::DiceCheckScreen::new(id)),
        (Place::Review(id), _) => Box::new(review::ReviewScreen::new(id)),
        (Place::RecordCheck | Place::RecordReview, _) => {
            Box::new(record_file::RecordFileScreen::new(place))
        }
        (Place::Help(game), _) => Box::new(help::HelpScreen::new(game)),
        (Place::Scores, _) => Box::new(scores::ScoresScreen::new(cx)),
        (Place::FirstGame, _) => Box::new(first_game::FirstGameScreen::new(cx)),
        (Place::Friends, _) => Box::new(friends::FriendsScreen::new(cx)),
        (Place::People, _) => Box::new(people::PeopleScreen),
        (Place::Person(id), _) => Box::new(person::PersonScreen::new(id)),
        (Place::Looks, _) => Box::new(looks::LooksScreen::default()),
        (Place::Ladder, _) => Box::new(ladder::LadderScreen::default()),
        (Place::Settings, _) => Box::new(settings::SettingsScreen::new(cx)),
        (Place::JoinByCode, server) => Box::new(join::JoinScreen { has_server: server.is_some() }),
        (Place::Room(code), _) => room::open(code, Arrival::Address, cx),
        (Place::BigScreen(code) | Place::ChangeGame(code), _) => {
            let mut screen = room::open(code, Arrival::Address, cx);
            screen.stays_for(place, cx);
            screen
        }
        (Place::NewNearby, _) => Box::new(new_room::NewRoomScreen::nearby()),
        (Place::Account, Some(server)) => Box::new(account::AccountScreen::new(server, None)),
        (Place::SEARCH, Some(server)) => Box::new(search::SearchScreen::new(server)),
        (Place::League, Some(server)) => Box::new(league::LeagueScreen::new(server)),
        (Place::Discounts, Some(server)) => Box::new(discounts::DiscountsScreen::new(server)),
        (Place::Account | Place::SEARCH | Place::League | Place::Discounts, None) => {
            Box::new(no_server::NoServerScreen::Service)
        }
        (Place::NewRoom(mode), _) => Box::new(new_room::NewRoomScreen::new(mode)),
    }
}
