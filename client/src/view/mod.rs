//! All that a screen shows. Nothing here holds the secret of a running game.

mod desk;
mod dice;
mod online;
mod review;
mod table;

pub use desk::*;
pub use dice::*;
use ludo_core::{Board, BySeat, Die, Level, Places, Rules, Seat};
pub use online::*;
pub use review::*;
use serde::{Deserialize, Serialize};
pub use table::*;

use crate::{GameId, Mode, Name, Place, Plan, Players, RuleSet, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Where the player is now, which may not be where they asked to go.
    pub place: Place,
    pub screen: Screen,
    pub settings: Settings,
    /// The oldest message that has not been dismissed.
    pub notice: Option<Notice>,
    /// False while the store refuses writes, and play goes on in memory.
    pub is_saved: bool,
    /// An address outside the page to go to now: another server's link, or the app's.
    pub departure: Option<String>,
    /// A file to save now: its name, and its JSON.
    pub download: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    Home(HomeView),
    Setup(Box<SetupView>),
    NewRoom(Box<NewRoomView>),
    JoinByCode {
        has_server: bool,
    },
    Doorway(Doorway),
    Desk(Box<DeskView>),
    Lobby(Box<LobbyView>),
    Table(Box<TableView>),
    Result(Box<ResultView>),
    DiceCheck(Box<DiceView>),
    Review(Box<ReviewView>),
    /// Asks for a record's file, and says what was wrong with the last one.
    OpenRecord {
        fault: Option<FileFault>,
        recent: Vec<EndedGame>,
    },
    Help(HelpView),
    Scores(ScoresView),
    Settings {
        server: Option<ServerSetting>,
        offered: Offered,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HomeView {
    pub games: Vec<RunningGame>,
    /// Those where it is the player's turn come first.
    pub rooms: Vec<OnlineGame>,
    /// None until the server has first been heard.
    pub offered: Option<Offered>,
    /// The link that moves this player to another device, once it has been asked for.
    pub handover: Option<String>,
    /// That link is on its way.
    pub is_busy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Damaged(Kept),
    Newer(Kept),
    StoreFull,
    StoreBlocked,
    NotDeleted,
    NoSuchGame,
    TooManyGames,
    TooManyRuleSets,
    BadPlan,
    NoRandomness,
    NotWritten,
    /// The browser's worker does not load. It is tried again and again.
    NoThinker,
    Imported(Imported),
    NotImported(ArchiveFault),
    Online(Trouble),
}

/// What an import added. What was here already is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub games: u32,
    pub rule_sets: u32,
    pub left_out: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArchiveFault {
    Foreign,
    Newer,
    TooLarge,
}

/// The kind of save that a notice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kept {
    Game,
    Settings,
    RuleSets,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunningGame {
    pub id: GameId,
    pub rules: Rules,
    pub rules_name: Option<Name>,
    pub players: Players,
    pub pieces: Pieces,
    pub turn: Option<Seat>,
    pub updated_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupView {
    pub mode: Mode,
    pub plan: Plan,
    pub rule_sets: Vec<RuleSet>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndedGame {
    pub id: GameId,
    pub rules: Rules,
    pub rules_name: Option<Name>,
    pub players: Players,
    /// None if it was given up.
    pub places: Option<Places>,
    pub is_draw: bool,
    pub ended_at: u64,
}

impl EndedGame {
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        let won = |&seat: &Seat| !self.is_draw && self.places.is_some_and(|p| p[seat] == Some(1));
        Seat::ALL.into_iter().filter(won)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultView {
    pub game: EndedGame,
    pub pieces_home: BySeat<usize>,
    pub was_settled: bool,
    /// The finished games of these same players, and how many each of them won.
    pub games_together: u32,
    pub wins: BySeat<u32>,
    pub rematch: Rematch,
    /// The player has just sat at a public table.
    pub was_public: bool,
    /// What this device found, if a server dealt the game.
    pub finding: Option<Finding>,
    pub earnings: Option<ludo_api::Earnings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rematch {
    Local,
    Online { is_offered: bool },
    None,
}

/// Someone with a line in the scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contender {
    Person(Name),
    /// The second or a later one of this name in one game.
    Namesake(Name, usize),
    /// The only person in a game against computers, who gave no name.
    You,
    /// One of several people, who gave no name.
    Colour(Board, Seat),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub contender: Contender,
    pub games: u32,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelScore {
    pub white: u32,
    pub black: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoresView {
    pub scores: Vec<Score>,
    pub duel: DuelScore,
    /// The newest first.
    pub past: Vec<EndedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HelpView {
    pub rules: Rules,
    /// Those of the game that it was opened from, or else the last chosen.
    pub own_rules: Rules,
    pub lessons: Vec<Lesson>,
}

/// A rule, shown by what the engine does with a small scene under the rules as now set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub topic: Topic,
    pub pieces: Pieces,
    pub dice: Vec<Die>,
    /// What the scene's first piece can do. None if it cannot move.
    pub play: Option<Play>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    ComingOut,
    Capturing,
    Stars,
    Blockades,
    Partners,
    Home,
    DuelThrow,
    DuelCapturing,
    DuelOwnPieces,
    DuelHome,
}
