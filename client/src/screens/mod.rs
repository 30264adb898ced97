//! One file for each screen, with its state. `state.rs` says what each can do.

mod account;
mod again;
pub mod chunks;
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
mod past_game;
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
pub use self::state::{Navigation, ScreenState};
use crate::Place;
use crate::context::Context;

pub fn open(navigation: Navigation, cx: &mut Context) -> Box<dyn ScreenState> {
    match navigation {
        Navigation::To(Place::Home) => Box::new(home::HomeScreen::new(cx)),
        Navigation::To(Place::Game(id)) => Box::new(game::GameScreen::new(id, cx)),
        other => chunks::open(other, cx),
    }
}
