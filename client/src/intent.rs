//! What the UI sends to the client.

use ludo_api::{ClaimAnswer, Code, League, NewRoom, PushSubscription, Report, RoomAction};
use ludo_core::engine::{Die, Level, Move, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::{GameId, Help, Name, PersonDraft, PersonId, Place, Plan, Rival, Setting};

/// Something that the player asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    /// The app has started with no address: go back to the table that was open, or Home.
    Launch,
    Open(Place),
    /// Another tab has written to the store, or the date has changed.
    Refresh,
    /// A chunk of the code has come.
    Loaded,
    Start(Plan),
    /// Starts a short game against the computer, with no set-up.
    QuickGame,
    /// Starts the same game as last time, with the same players.
    PlayAgain,
    /// Starts today's game, or opens it again.
    PlayToday,
    /// Starts a game of the ladder, or goes on with the one against this rival.
    PlayRival(Rival),
    /// `view` is the number of the table's view that was on the screen. If it is stale, the
    /// intent is dropped.
    AtTable {
        view: u64,
        intent: TableIntent,
    },
    Rematch(GameId),
    Forget(GameId),
    /// Lists more past games.
    ShowMore,
    People(PeopleIntent),
    /// The text of a record's file.
    CheckRecord(String),
    /// Shows How to play for these rules.
    Explain(Rules),
    Change(Setting),
    SaveRules(Name, Rules),
    DeleteRules(Name),
    Export,
    /// The text of an export, or of one record.
    Import(String),
    /// Whether the two whom an import asks about are one person, and whether all the others are too.
    AnswerNamesakes {
        theirs: PersonId,
        is_same: bool,
        is_for_all: bool,
    },
    DismissNotice,
    /// A file that was offered could not be written.
    DownloadFailed,
    Online(OnlineIntent),
}

/// A change to the device's people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PeopleIntent {
    Add(PersonDraft),
    Edit(PersonId, PersonDraft),
    /// Says who "me" is.
    Introduce(PersonDraft),
    /// "Me" would rather not say.
    Decline,
    SetHelp(PersonId, Help),
    /// Makes this person "me".
    PlayAs(PersonId),
    Merge {
        from: PersonId,
        into: PersonId,
    },
    Remove(PersonId),
}

/// Something about a room or a server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OnlineIntent {
    Create(Name, NewRoom),
    /// The server is out of reach, so these rules go to the form for a nearby room.
    HostInstead(NewRoom),
    /// Or to the set-up for passing the phone.
    PassPhoneInstead(NewRoom),
    /// A code, a link, or a message with one in it.
    Follow(String),
    Join(Name),
    AddCompanion(Name),
    /// Asks a nearby host for the seat of the member who has this name, or with none stops asking.
    ClaimSeat(Option<Name>),
    /// A stranger's, at a public table or in the league.
    HideName {
        report: Report,
        is_reported: bool,
    },
    ShowHiddenNames,
    AnswerClaim(ClaimAnswer),
    StopHosting,
    /// The browser's subscription, or none if the player has just ended it.
    Subscribe(Option<PushSubscription>),
    /// `version` is that of the lobby that the player saw, where the action depends on it.
    Do {
        version: Option<u64>,
        action: RoomAction,
    },
    /// At a standing table, it leads to the room that the table is in now.
    Rematch,
    HandOver,
    /// Whether to go on with the hand-over that a link has brought.
    AnswerHandOver(bool),
    OpenInApp,
    /// The player has read what the table's banner had to tell.
    Understood,
    /// As typed. With nothing, the app's usual server is used.
    SetServer(String),
    /// Deletes every player that the device holds with no account, here and on their servers.
    DeleteGuests,
    /// The page is visible again, or the network is back.
    Wake,
    /// The page is hidden.
    Sleep,
    Service(ServiceIntent),
}

/// Something on one of a server's services: the account, the search, the league or the discounts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServiceIntent {
    /// The address is as typed.
    SendCode {
        email: String,
        language: String,
    },
    ChangeAddress,
    /// With the code as typed. It accepts the terms that were shown.
    SignIn(String),
    AcceptTerms,
    Rename(Name),
    SignOut,
    Export,
    DeleteAccount,
    Search,
    CancelSearch,
    ShowLeague(LeaguePage),
    /// With the offer's id.
    Request(Code),
    /// With the request's id.
    CancelRequest(Code),
}

/// Which part of which league to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeaguePage {
    pub league: League,
    /// None for the current one.
    pub period: Option<String>,
    /// From 1.
    pub page: u32,
}

/// Something at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableIntent {
    Roll,
    /// A real die has fallen on this face.
    Enter(Die),
    /// Two real dice have fallen on these.
    EnterTwo(Die, Die),
    Move(Move),
    /// One piece plays both dice, as these two parts.
    MoveTwice(Move, Move),
    Hint,
    /// The view has been seen to its end, so a computer or an automatic move may follow.
    Shown,
    /// Passes a seat to a computer of this level, or with none to a person.
    HandOver(Seat, Option<Level>),
    SetHelp(Seat, Help),
    AgreeDraw,
    GiveUp,
    LetComputersFinish,
}
