//! All that a screen shows. Nothing here holds the secret of a running game.

mod dice;
mod help;
mod home;
mod lobby;
mod nearby;
mod notice;
mod online;
mod people;
mod pieces;
mod progress;
mod result;
mod review;
mod scores;
mod services;
mod setup;
mod table;
mod turn;

use serde::{Deserialize, Serialize};

pub use self::dice::*;
pub use self::help::*;
pub use self::home::*;
pub use self::lobby::*;
pub use self::nearby::*;
pub use self::notice::*;
pub use self::online::*;
pub use self::people::*;
pub use self::pieces::*;
pub use self::progress::*;
pub use self::result::*;
pub use self::review::*;
pub use self::scores::*;
pub use self::services::*;
pub use self::setup::*;
pub use self::table::*;
pub use self::turn::*;
pub use crate::online::server_address::Reach;
use crate::{Offered, Place, Settings};

/// All that the UI draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Where the player is now, which may not be where they asked to go.
    pub place: Place,
    pub screen: Screen,
    pub settings: Settings,
    /// Empty at a table.
    pub people: PeopleView,
    /// What an import is waiting to be told.
    pub namesakes: Option<Box<Namesakes>>,
    /// The oldest message that has not been dismissed.
    pub notice: Option<Notice>,
    /// None unless the app hosts.
    pub hosting: Option<HostingView>,
    /// False while the store refuses writes, and play goes on in memory.
    pub is_saved: bool,
}

/// A share of the app's code that a browser downloads after Home and the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chunk {
    /// The sheets of Home and the table, and the result.
    Game,
    /// The screens on the way to a new game.
    Setups,
    Rooms,
    /// Every other screen.
    Extras,
}

impl Chunk {
    /// In the order in which players come to need them.
    pub const ALL: [Self; 4] = [Self::Game, Self::Setups, Self::Rooms, Self::Extras];
}

/// One of the screens, with what it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    /// The code of this place is still to be downloaded.
    Loading(Chunk),
    Home(Box<HomeView>),
    /// With what the server offers, once it has been heard.
    Friends(Option<Offered>),
    Setup(Box<SetupView>),
    NewRoom(Box<NewRoomView>),
    JoinByCode {
        has_server: bool,
    },
    RoomMessage(RoomMessage),
    Service(Box<ServiceView>),
    Lobby(Box<LobbyView>),
    Table(Box<TableView>),
    FirstGameOver,
    Result(Box<ResultView>),
    DiceCheck(Box<DiceView>),
    Review(Box<ReviewView>),
    /// Asks for a record's file, and says what was wrong with the last one.
    OpenRecord {
        fault: Option<FileFault>,
        recent: Vec<EndedGame>,
    },
    Help(HelpView),
    Scores(Box<ScoresView>),
    People,
    Person(Box<PersonView>),
    Looks(Vec<LookState>),
    /// With how many of its rivals "me" has beaten.
    Ladder {
        beaten: usize,
    },
    Settings {
        server: Option<ServerSetting>,
        offered: Offered,
        /// The device has played online with no account.
        has_guests: bool,
    },
}
