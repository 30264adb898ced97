//! The saved games. Each is its record, with its [`Sitting`] beside it in the same object.

use std::collections::BTreeSet;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use ludo_api::Earnings;
use ludo_core::{Commitment, Game, Record, RecordError, Replay, Secret, Witness};
use serde::{Deserialize, Serialize};

use crate::local_game::LocalGame;
use crate::shelf::{self, Shelf};
use crate::sitting::{Player, Players, Sitting};
use crate::view::{Finding, Kept};

pub const MAX_RUNNING_GAMES: usize = 20;

/// An ended game is renamed, so that Home reads only the few that run.
const RUNNING: &str = "game-";
const PAST: &str = "past-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    /// The start of the game's commitment, which is as good as random.
    pub(crate) fn of(commitment: Commitment) -> Self {
        Self(u64::from_be_bytes(std::array::from_fn(|i| commitment.as_bytes()[i])))
    }

    fn key(self, prefix: &str) -> String {
        format!("{prefix}{self}")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}

pub(crate) enum Save {
    Running(LocalGame),
    Past(PastGame),
}

/// An ended game whose record replays. Its dice are checked when someone asks.
pub(crate) struct PastGame {
    pub record: Record,
    pub replay: Replay,
    pub sitting: Sitting,
}

#[derive(Serialize)]
struct Stored<'a> {
    #[serde(flatten)]
    record: &'a Record,
    #[serde(flatten)]
    extras: Extras,
}

#[derive(Serialize, Deserialize)]
struct Extras {
    #[serde(flatten)]
    sitting: Sitting,
    /// The secret of a running game, which its record does not hold yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    sealed: Option<Secret>,
}

impl Save {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let (record, extras) = Record::from_json_with::<Extras>(bytes).ok()?;
        let Extras { sitting, sealed } = extras?;
        if record.end.is_some() {
            return PastGame::new(record, sitting).map(Self::Past);
        }
        let game = Game::resume(&record, sealed?).ok().filter(|_| sitting.fits(&record))?;
        Some(Self::Running(LocalGame { game, sitting }))
    }
}

impl Sitting {
    /// Whether it has a player on exactly the record's seats.
    pub(crate) fn fits(&self, record: &Record) -> bool {
        let seated = self.players.present().map(|(seat, _)| seat);
        seated.eq(record.position.pieces.present().map(|(seat, _)| seat))
    }
}

/// A record's file, with nameless people if it does not say who played.
pub(crate) fn read_file(bytes: &[u8]) -> Result<(Record, Sitting), RecordError> {
    let (record, sitting) = Record::from_json_with::<Sitting>(bytes)?;
    let nameless = |seat| record.position.pieces[seat].as_ref().map(|_| Player::default());
    let nobody = Sitting { players: Players::from_fn(nameless), ..Sitting::default() };
    let mut sitting = sitting.filter(|sitting| sitting.fits(&record)).unwrap_or(nobody);
    // Anybody can write a file, so its word on the dice and on earnings counts for nothing.
    (sitting.is_from_file, sitting.earnings, sitting.room) = (true, None, None);
    if let Some(dealt) = &mut sitting.dealt {
        dealt.finding = record.check(&Witness::default()).into();
    }
    Ok((record, sitting))
}

/// A record with its names and times, as a file.
pub(crate) fn to_file(record: &Record, sitting: &Sitting) -> String {
    let sitting = Sitting { room: None, ..sitting.clone() };
    shelf::to_text(&Stored { record, extras: Extras { sitting, sealed: None } })
}

impl PastGame {
    pub fn new(record: Record, sitting: Sitting) -> Option<Self> {
        let replay =
            record.replay().ok().filter(|_| record.end.is_some() && sitting.fits(&record))?;
        Some(Self { record, replay, sitting })
    }

    /// None unless the file is the record of an ended game that follows the rules.
    pub fn from_file(bytes: &[u8]) -> Option<Self> {
        let (record, sitting) = read_file(bytes).ok()?;
        Self::new(record, sitting)
    }

    fn stored(&self) -> Stored<'_> {
        Stored {
            record: &self.record,
            extras: Extras { sitting: self.sitting.clone(), sealed: None },
        }
    }

    pub fn to_json(&self) -> String {
        to_file(&self.record, &self.sitting)
    }

    /// The only place that a past game gets its verdict. If this device dealt the game, its save
    /// has held the commitment since before the first roll. If a server did, more was checked when the
    /// game ended, which can only have made the verdict worse.
    pub fn finding(&self) -> Finding {
        match self.sitting.dealt.map(|dealt| dealt.finding) {
            _ if self.sitting.is_from_file => self.record.check(&Witness::default()).into(),
            None | Some(Finding::Checked) => {
                self.record.check(&Witness::of(self.record.commitment)).into()
            }
            Some(finding) => finding,
        }
    }
}

impl Shelf {
    pub(crate) fn game(&mut self, id: GameId) -> Option<Save> {
        let (running, past) = (id.key(RUNNING), id.key(PAST));
        if let Some(save) = self.load(&past, Kept::Game, Save::parse) {
            return Some(save);
        }
        let save = self.load(&running, Kept::Game, Save::parse)?;
        if let Save::Past(_) = save {
            // The app was killed, or the store was full, between the last save and its renaming.
            self.rename(&running, &past);
        }
        Some(save)
    }

    pub(crate) fn running_game(&mut self, id: GameId) -> Option<LocalGame> {
        match self.game(id)? {
            Save::Running(local) => Some(local),
            Save::Past(_) => None,
        }
    }

    pub(crate) fn past_game(&mut self, id: GameId) -> Option<PastGame> {
        match self.game(id)? {
            Save::Past(past) => Some(past),
            Save::Running(_) => None,
        }
    }

    /// The most recently played first.
    pub(crate) fn running_games(&mut self) -> Vec<(GameId, LocalGame)> {
        let ids = self.ids(&[RUNNING]).into_iter();
        let mut games: Vec<_> = ids.filter_map(|id| Some((id, self.running_game(id)?))).collect();
        crate::highest_first(&mut games, |(_, local)| local.sitting.updated_at);
        games
    }

    pub(crate) fn game_ids(&self) -> BTreeSet<GameId> {
        self.ids(&[RUNNING, PAST])
    }

    /// The bytes of a game that has not been put away, to see whether another tab has changed it.
    pub(crate) fn peek_game(&mut self, id: GameId) -> Option<Vec<u8>> {
        self.peek(&id.key(RUNNING))
    }

    pub(crate) fn save_game(&mut self, id: GameId, local: &LocalGame) {
        let LocalGame { game, sitting } = local;
        let sealed = (!game.is_over()).then(|| game.dice().secret());
        let extras = Extras { sitting: sitting.clone(), sealed };
        self.save(&id.key(RUNNING), &Stored { record: &game.record(), extras });
        if game.is_over() {
            self.rename(&id.key(RUNNING), &id.key(PAST));
        }
    }

    /// Keeps a game that was played elsewhere, unless it is here already.
    pub(crate) fn add_past_game(&mut self, id: GameId, past: &PastGame) {
        if self.game(id).is_none() {
            self.save(&id.key(PAST), &past.stored());
        }
    }

    /// False if the store has no room. A game in memory would only seem to have arrived.
    pub(crate) fn import_game(&mut self, id: GameId, past: &PastGame) -> bool {
        self.save_or_drop(&id.key(PAST), &past.stored())
    }

    pub(crate) fn note_earnings(&mut self, id: GameId, earnings: Earnings) {
        if let Some(mut past) =
            self.past_game(id).filter(|past| past.sitting.earnings != Some(earnings))
        {
            past.sitting.earnings = Some(earnings);
            self.save(&id.key(PAST), &past.stored());
        }
    }

    pub(crate) fn remove_game(&mut self, id: GameId) {
        self.remove(&id.key(RUNNING));
        self.remove(&id.key(PAST));
    }

    fn ids(&self, prefixes: &[&str]) -> BTreeSet<GameId> {
        let id = |key: &String| {
            prefixes.iter().find_map(|prefix| key.strip_prefix(prefix)?.parse().ok())
        };
        self.keys().iter().filter_map(id).collect()
    }
}
