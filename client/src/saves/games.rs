//! A saved game is its record, with its [`GameInfo`] beside it in the same object.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ludo_core::engine::{Game, Record, RecordError, Replay, Secret, Witness};
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::game_info::GameInfo;
use super::save_store::SaveStore;
use crate::Finding;
use crate::json::{self, ReadError};
use crate::offline::local_game::LocalGame;
use crate::people::old_games;
use crate::view::SaveKind;
use crate::{Day, GameId, Player, Players};

pub const MAX_RUNNING_GAMES: usize = 20;

/// Version 2 adds whose an online game is, and that a game was moved or its server went back.
/// Version 3 adds which of the device's people each seat is, their help, and an id.
const FORMAT: Format = Format { kind: SaveKind::Game, upgrades: &[None, None] };
const FIRST_WITH_PEOPLE: usize = 3;
pub const RUNNING: &str = "game-";
/// An ended game has this key in the store until the archive has taken it, and then in the archive.
pub const PAST: &str = "past-";

/// A game as it was saved.
enum SavedGame {
    Running(LocalGame),
    Past(PastGame),
}

/// An ended game whose record replays. Its dice are checked when someone asks.
#[derive(Clone)]
pub(crate) struct PastGame {
    pub record: Record,
    pub replay: Replay,
    pub info: GameInfo,
}

#[derive(Serialize)]
struct Stored<'a> {
    #[serde(flatten)]
    record: &'a Record,
    #[serde(flatten)]
    info: &'a GameInfo,
    /// The secret of a running game, which its record does not hold yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    sealed: Option<Secret>,
}

#[derive(Deserialize)]
struct Sealed {
    sealed: Secret,
}

impl SavedGame {
    fn parse(text: &str) -> Result<Self, ReadError> {
        let record: Record = text.parse().map_err(|error| ReadError::of(text, &error))?;
        let info = read_info(text)?;
        let misfit =
            || ReadError::Damaged("its actions or its players do not fit its record".into());
        if record.end.is_some() {
            return PastGame::new(record, info).map(Self::Past).ok_or_else(misfit);
        }
        match Game::resume(&record, json::parse::<Sealed>(text)?.sealed) {
            Ok(game) if info.fits(&record) => Ok(Self::Running(LocalGame { game, info })),
            Ok(_) => Err(misfit()),
            Err(mismatch) => Err(ReadError::Damaged(mismatch.to_string())),
        }
    }
}

/// What a saved game or a record's file says of its players.
pub(crate) fn read_info(text: &str) -> Result<GameInfo, ReadError> {
    let mut info = json::parse(text)?;
    if Format::version_of(text) < Some(FIRST_WITH_PEOPLE) {
        old_games::give_ids(&mut info);
    }
    Ok(info)
}

/// A record's file, with nameless people if it does not say who played.
pub(crate) fn read_file(text: &str) -> Result<(Record, GameInfo), RecordError> {
    let record: Record = text.parse()?;
    let mut info = match read_info(text) {
        Ok(info) if info.fits(&record) => info,
        _ => {
            let seats = record.rules.players(record.position.seats());
            let nameless = |seat| seats.contains(seat).then(Player::default);
            GameInfo {
                players: Players::from_fn(record.position.pieces.arms(), nameless),
                ..GameInfo::default()
            }
        }
    };
    // Anybody can write a file, so its word on the dice and on earnings counts for nothing.
    (info.is_from_file, info.earnings, info.room, info.owner) = (true, None, None, None);
    if let Some(dealt) = &mut info.dealt {
        dealt.finding = record.check(&Witness::default()).into();
    }
    Ok((record, info))
}

/// Nobody here saw a file's game begin. An opening with just the starts that the file names is no
/// surprise, since the result and the dice check name them too.
pub(crate) fn witness_of_file(record: &Record, info: &GameInfo) -> Witness {
    let mut named = info.opening(record.rules, None);
    named.turn = record.position.turn;
    let has_start = info.players.present().any(|(_, player)| player.start.is_some());
    match has_start && named == record.position {
        true => Witness::default().with_opening(named),
        false => Witness::default(),
    }
}

/// A record with its names and times, as a file.
pub(crate) fn to_file(record: &Record, info: &GameInfo) -> String {
    let info = &GameInfo { room: None, owner: None, ..info.clone() };
    FORMAT.write(&Stored { record, info, sealed: None })
}

/// With its secret, unless it has just ended.
pub(crate) fn running_game_to_save(LocalGame { game, info }: &LocalGame) -> String {
    let sealed = (!game.is_over()).then(|| game.dice().secret());
    FORMAT.write(&Stored { record: &game.record(), info, sealed })
}

pub(crate) fn running_game_from_save(text: &str) -> Result<LocalGame, ReadError> {
    match SavedGame::parse(&FORMAT.upgrade(text)?)? {
        SavedGame::Running(local) if local.info.dealt.is_none() => Ok(local),
        _ => Err(ReadError::Damaged("it is not a running game".into())),
    }
}

impl PastGame {
    /// None unless the record has ended, follows the rules, and has these players.
    pub fn new(record: Record, info: GameInfo) -> Option<Self> {
        match record.replay() {
            Ok(replay) if record.end.is_some() && info.fits(&record) => {
                Some(Self { record, replay, info })
            }
            _ => None,
        }
    }

    pub fn from_file(text: &str) -> Result<Self, ReadError> {
        let (record, info) = read_file(text).map_err(|error| ReadError::of(text, &error))?;
        Self::new(record, info)
            .ok_or_else(|| ReadError::Damaged("it does not replay to its end".into()))
    }

    /// Like `from_file`, but a file that Ludo wrote must also say who played.
    pub fn from_import(text: &str) -> Result<Self, ReadError> {
        let saved = Format::version_of(text).map(|_| FORMAT.upgrade(text)).transpose()?;
        let past = Self::from_file(text)?;
        if let Some(saved) = saved
            && !json::parse::<GameInfo>(&saved)?.fits(&past.record)
        {
            return Err(ReadError::Damaged("its players do not fit its record".into()));
        }
        Ok(past)
    }

    /// Whether the file says that a server dealt it, and failed the check. That is worth keeping.
    pub fn admits_mismatch(text: &str) -> bool {
        let dealt = json::parse::<GameInfo>(text).ok().and_then(|info| info.dealt);
        dealt.is_some_and(|dealt| dealt.finding.is_mismatch())
    }

    pub fn from_save(text: &str) -> Result<Self, ReadError> {
        match SavedGame::parse(&FORMAT.upgrade(text)?)? {
            SavedGame::Past(past) => Ok(past),
            SavedGame::Running(_) => Err(ReadError::Damaged("it has not ended".into())),
        }
    }

    pub fn id(&self) -> GameId {
        let of_record = || GameId::of_text(&self.record.to_json());
        self.info.id.or(self.record.commitment.map(GameId::of)).unwrap_or_else(of_record)
    }

    /// The date of a daily game.
    pub fn day(&self) -> Option<Day> {
        Day::of_secret(self.record.secret?)
    }

    pub fn to_file(&self) -> String {
        to_file(&self.record, &self.info)
    }

    pub fn to_save(&self) -> String {
        FORMAT.write(&Stored { record: &self.record, info: &self.info, sealed: None })
    }

    /// The only place that a past game gets its verdict. If this device dealt the game, its save
    /// has held the commitment and the opening since before the first roll. If a server did, more was checked when the
    /// game ended, which can only have made the verdict worse.
    pub fn finding(&self) -> Finding {
        match self.info.dealt.map(|dealt| dealt.finding) {
            _ if self.info.is_from_file || self.info.was_moved => {
                self.record.check(&witness_of_file(&self.record, &self.info)).into()
            }
            None | Some(Finding::Checked) => {
                let witness = self.record.commitment.map(Witness::of).unwrap_or_default();
                self.record.check(&witness.with_opening(self.record.position.clone())).into()
            }
            Some(finding) => finding,
        }
    }
}

impl SaveStore {
    pub(crate) fn running_game(&mut self, id: GameId) -> Option<LocalGame> {
        match self.load(&id.key(RUNNING), &FORMAT, SavedGame::parse)? {
            SavedGame::Running(local) => Some(local),
            SavedGame::Past(_) => {
                // The app was killed, or the store was full, between the last save and its renaming.
                self.rename(&id.key(RUNNING), &id.key(PAST));
                None
            }
        }
    }

    /// The most recently played first.
    pub(crate) fn running_games(&mut self) -> Vec<(GameId, LocalGame)> {
        let ids = self.game_ids(RUNNING).into_iter();
        let mut games: Vec<_> = ids.filter_map(|id| Some((id, self.running_game(id)?))).collect();
        games.sort_by_cached_key(|(_, local)| Reverse(local.info.updated_at));
        games
    }

    /// An ended game that the archive does not have yet.
    pub(crate) fn ended_game(&mut self, id: GameId) -> Option<PastGame> {
        let key = self.ended_keys(id).into_iter().next()?;
        match self.load(&key, &FORMAT, SavedGame::parse)? {
            SavedGame::Past(past) => Some(past),
            SavedGame::Running(_) => None,
        }
    }

    /// Where the store has it. A full store cannot rename a game that has just ended.
    pub(crate) fn ended_keys(&mut self, id: GameId) -> Vec<String> {
        let mut keys = vec![id.key(PAST), id.key(RUNNING)];
        keys.retain(|key| self.peek(key).is_some_and(|text| json::parse::<Sealed>(&text).is_err()));
        keys
    }

    /// Of every game in the store.
    pub(crate) fn all_game_ids(&self) -> BTreeSet<GameId> {
        self.game_ids(PAST).into_iter().chain(self.game_ids(RUNNING)).collect()
    }

    /// The ended games that the archive does not have yet.
    pub(crate) fn ended_games(&mut self) -> Vec<(GameId, PastGame)> {
        self.all_game_ids().into_iter().filter_map(|id| Some((id, self.ended_game(id)?))).collect()
    }

    /// The text of a running game, to see whether another tab has changed it.
    pub(crate) fn peek_game(&mut self, id: GameId) -> Option<String> {
        self.peek(&id.key(RUNNING))
    }

    pub(crate) fn save_game(&mut self, id: GameId, local: &LocalGame) {
        self.save(&id.key(RUNNING), running_game_to_save(local));
        if local.game.is_over() {
            self.rename(&id.key(RUNNING), &id.key(PAST));
        }
    }

    /// False if the store refused.
    pub(crate) fn save_game_or_drop(&mut self, id: GameId, local: &LocalGame) -> bool {
        self.save_or_drop(&id.key(RUNNING), &running_game_to_save(local))
    }

    /// False if the store refused.
    pub(crate) fn remove_game(&mut self, id: GameId) -> bool {
        self.remove(&id.key(RUNNING)) & self.remove(&id.key(PAST))
    }

    /// The games whose keys have this prefix.
    pub(crate) fn game_ids(&self, prefix: &str) -> Vec<GameId> {
        self.keys().iter().filter_map(|key| GameId::in_key(key, prefix)).collect()
    }
}
