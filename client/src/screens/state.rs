//! What every screen's state can do.

use ludo_api::{Code, Fault, Room};
use ludo_thinker::{Answer, Question};

use crate::context::Context;
use crate::view::{Notice, Screen};
use crate::{GameId, Intent, Place, ServerAddress};

/// Where the player is taken, and what the next screen has to know.
pub enum Navigation {
    To(Place),
    /// To the result of a game that is not running.
    Ended(GameId),
    /// To a room by its link or code, with any hand-over that the link had.
    Invited {
        code: Code,
        handover: Option<(ServerAddress, String)>,
    },
    /// To a rematch, to sit down there at once.
    Rematch(Code),
    /// To the room that a standing table is in now, which has just been read.
    TableRoom(Box<Room>),
    /// To Account, and with an account back to the place that asked for one.
    SignIn {
        server: ServerAddress,
        then: Place,
    },
}

impl Navigation {
    pub fn place(&self) -> Place {
        match *self {
            Self::To(place) => place,
            Self::Ended(id) => Place::Game(id),
            Self::Invited { code, .. } | Self::Rematch(code) => Place::Room(code),
            Self::TableRoom(ref room) => Place::Room(room.code),
            Self::SignIn { .. } => Place::Account,
        }
    }

    /// The way to an account, if that is what the server refused the player for.
    pub fn to_sign_in(fault: Fault, server: ServerAddress, then: Place) -> Option<Self> {
        matches!(fault, Fault::AccountNeeded | Fault::TermsNeeded)
            .then_some(Self::SignIn { server, then })
    }
}

/// The state of the open screen. It is made when the player arrives, and dropped when they leave.
/// A method that gives a [`Navigation`] takes the player there.
pub trait ScreenState: Send {
    /// Called after every input. It takes the responses that have come, reads from the saves what
    /// `view` needs, and starts requests.
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation>;

    /// None while something is still being read from the archive.
    fn view(&self, cx: &Context) -> Option<Screen>;

    /// It ignores an intent that is not its own, such as a late tap from the screen before.
    fn handle(&mut self, _intent: Intent, _cx: &mut Context) -> Option<Navigation> {
        None
    }

    /// What it wants to ask Hard.
    fn question(&self) -> Option<Question> {
        None
    }

    /// What Hard can think about ahead of the first question.
    fn rehearsal(&self, _cx: &Context) -> Option<Question> {
        None
    }

    /// It must drop an answer to a question that it no longer has.
    fn hear(&mut self, _question: &Question, _answer: Answer, _cx: &mut Context) {}

    /// Hard could not answer. If the screen keeps its question, the player is told and it is put again.
    fn hear_nothing(&mut self) {}

    /// Whether it shows a room of the app's own server.
    fn needs_hosting(&self) -> bool {
        false
    }

    /// Lets a screen go on for another place, and keep its state.
    fn stays_for(&mut self, _place: Place, _cx: &mut Context) -> bool {
        false
    }

    /// The player is leaving.
    fn close(&mut self, _cx: &mut Context) {}
}

/// For a screen whose game is not on this device.
pub fn no_such_game(cx: &mut Context) -> Option<Navigation> {
    cx.notices.push(Notice::NoSuchGame);
    Some(Navigation::To(Place::Home))
}

/// To a game that has just been started. If it could not be, the player is told why.
pub fn to_game(started: Result<GameId, Notice>, cx: &mut Context) -> Option<Navigation> {
    let id = started.map_err(|notice| cx.notices.push(notice)).ok()?;
    Some(Navigation::To(Place::Game(id)))
}
