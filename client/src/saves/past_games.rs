//! The past games. One that ends is saved to the store at once, and moved to the archive later.
//!
//! A read gives `Poll::Pending` while the archive is being asked. The screen is advanced again when
//! the answer has come.

use std::collections::BTreeMap;
use std::task::Poll;

use futures_channel::oneshot;
use ludo_api::Earnings;
use serde::{Deserialize, Serialize};

use super::archive::{ArchiveQueue, ArchiveRequest, ArchiveResult, ArchiveSlot};
use super::format::Format;
use super::games::{PAST, PastGame, RUNNING};
use super::save_store::{DAMAGED, KeyedSave, SaveStore};
use super::summary::Summary;
use crate::Accuracy;
use crate::device::random_number;
use crate::json::ReadError;
use crate::view::{Notice, SaveKind};
use crate::{Device, GameId};

const SUMMARY: &str = "summary-";
/// How many games are written at a time. Each is replayed first, and taps must not wait long.
pub const BATCH: usize = 20;

/// The summary of every past game.
pub type Summaries = BTreeMap<GameId, Summary>;

/// It changes with every write to the archive, which by itself tells other tabs nothing.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Stamp {
    stamp: u32,
}

impl KeyedSave for Stamp {
    const KEY: &str = "archive";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[] };
}

/// What is learnt about a game after its end.
pub enum Amendment {
    Earnings(Earnings),
    Accuracy(Vec<Accuracy>),
}

/// What a request to the archive is for.
enum Purpose {
    ReadSummaries,
    ReadGame(GameId),
    /// These games, among those that are read, need new summaries.
    Summarise(Vec<GameId>),
    WriteSummaries,
    /// The store has it as running.
    LookForEnd(GameId),
    /// Each game's summary, with its text if it is to leave the store afterwards, and whom to tell.
    Write(Vec<(Summary, Option<String>)>, oneshot::Sender<ArchiveResult>),
    Delete(GameId),
}

/// Reads and writes the archive, and keeps what the screens have asked for.
#[derive(Default)]
pub struct PastGames {
    pub archive: ArchiveQueue,
    under_way: Vec<(ArchiveSlot, Purpose)>,
    summaries: Option<Summaries>,
    /// The stamp that the summaries belong to.
    stamp: u32,
    has_written: bool,
    /// Those that have been read for the open screen. None if the archive has no such game.
    games: Vec<(GameId, Option<PastGame>)>,
    /// Each waits for its game to be read.
    amendments: Vec<(GameId, Amendment)>,
    /// Nothing in the store waits to move, or the archive has refused it.
    is_done_moving: bool,
    /// The archive's last read has failed.
    pub is_blocked: bool,
}

impl PastGames {
    pub fn game(&mut self, id: GameId, saves: &mut SaveStore) -> Poll<Option<PastGame>> {
        self.peek(id, saves).map(Option::<&PastGame>::cloned)
    }

    /// The same with no copy, for a screen that asks at every input.
    pub fn peek(&mut self, id: GameId, saves: &mut SaveStore) -> Poll<Option<&PastGame>> {
        if let Some(past) = saves.ended_game(id) {
            // It is about to leave the store.
            self.remember(id, Some(past));
        }
        if let Some(at) = self.games.iter().position(|(known, _)| *known == id) {
            return Poll::Ready(self.games[at].1.as_ref());
        }
        self.read_game(id);
        Poll::Pending
    }

    pub fn has_ever_had_any(&self, saves: &mut SaveStore) -> bool {
        saves.peek(Stamp::KEY).is_some()
    }

    pub fn summaries(&mut self, saves: &mut SaveStore) -> Poll<&Summaries> {
        self.summaries_if_whole(saves).map(|(summaries, _)| summaries)
    }

    /// With false if the archive is blocked, and they are only those of the store's games.
    pub fn summaries_if_whole(&mut self, saves: &mut SaveStore) -> Poll<(&Summaries, bool)> {
        let Stamp { stamp } = saves.get();
        if stamp != self.stamp {
            self.summaries = None;
        }
        if self.summaries.is_none()
            && !self.is_under_way(|other| matches!(other, Purpose::ReadSummaries))
        {
            self.stamp = stamp;
            self.send(ArchiveRequest::Read(SUMMARY.into()), Purpose::ReadSummaries);
        }
        let is_changing = self.is_under_way(|other| {
            matches!(other, Purpose::Delete(_) | Purpose::ReadGame(_) | Purpose::Summarise(_))
        });
        let is_moving_many = !self.is_done_moving && saves.game_ids(PAST).len() > BATCH;
        let Some(summaries) = self.summaries.as_mut().filter(|_| !is_changing && !is_moving_many)
        else {
            return Poll::Pending;
        };
        for (id, past) in saves.ended_games() {
            summaries.insert(id, Summary::of(id, &past));
        }
        Poll::Ready((summaries, !self.is_blocked))
    }

    /// Keeps a game that a server dealt, or one that has changed.
    pub fn save(&mut self, id: GameId, past: PastGame, saves: &mut SaveStore) {
        saves.save(&id.key(PAST), past.to_save());
        self.remember(id, Some(past));
        self.start_moving();
    }

    /// A kill just after a game has reached the archive may leave an earlier save of it in a store
    /// that was full.
    pub fn look_for_ended_running_games(&mut self, saves: &SaveStore) {
        for id in saves.game_ids(RUNNING) {
            self.send(ArchiveRequest::Read(id.key(PAST)), Purpose::LookForEnd(id));
        }
    }

    /// They do not pass through the store.
    pub fn write_to_archive(&mut self, games: Vec<(GameId, PastGame)>) -> ArchiveSlot {
        self.write(
            games.into_iter().map(|(id, past)| (Summary::of(id, &past), past.to_save())).collect(),
            false,
        )
    }

    pub fn amend(&mut self, id: GameId, amendment: Amendment) {
        self.amendments.push((id, amendment));
    }

    pub fn remove(&mut self, id: GameId, saves: &mut SaveStore) {
        if !saves.remove_game(id) {
            saves.notify(Notice::NotDeleted);
        }
        let changes = vec![(id.key(SUMMARY), None), (id.key(PAST), None)];
        self.send(ArchiveRequest::Write(changes), Purpose::Delete(id));
    }

    /// A game has ended in the store.
    pub fn start_moving(&mut self) {
        self.is_done_moving = false;
    }

    /// The next time that a game is asked for, it is read again.
    pub fn forget_what_was_read(&mut self) {
        self.games.clear();
        self.summaries.take_if(|_| self.is_blocked);
    }

    pub fn save_amendments(&mut self, saves: &mut SaveStore) {
        for (id, amendment) in std::mem::take(&mut self.amendments) {
            let Poll::Ready(past) = self.game(id, saves) else {
                self.amendments.push((id, amendment));
                continue;
            };
            let Some(mut past) = past else { continue };
            let before = past.info.clone();
            match amendment {
                Amendment::Earnings(earnings) => past.info.earnings = Some(earnings),
                Amendment::Accuracy(rated) => drop(past.info.accuracy.get_or_insert(rated)),
            }
            if past.info != before {
                self.save(id, past, saves);
            }
        }
    }

    /// Does what follows by itself after each input.
    pub fn advance(&mut self, saves: &mut SaveStore, device: &mut dyn Device) {
        if std::mem::take(&mut self.has_written) {
            let is_current = saves.get::<Stamp>().stamp == self.stamp;
            let new = Stamp { stamp: random_number(device) as u32 };
            if saves.save_or_drop(Stamp::KEY, &Stamp::FORMAT.write(&new)) && is_current {
                self.stamp = new.stamp;
            }
        }
        if !self.is_done_moving && !self.is_under_way(|other| matches!(other, Purpose::Write(..))) {
            self.move_a_batch(saves);
        }
    }

    /// Takes what the archive has answered.
    pub fn receive(&mut self, saves: &mut SaveStore) {
        let mut answered = self.under_way.iter_mut().enumerate();
        if let Some((at, result)) = answered.find_map(|(at, (slot, _))| Some((at, slot.take()?))) {
            let (_, purpose) = self.under_way.remove(at);
            self.take_result(purpose, &result, saves);
        }
    }

    fn take_result(&mut self, purpose: Purpose, result: &ArchiveResult, saves: &mut SaveStore) {
        if let Err(error) = result {
            log::warn!("the archive of past games failed: {error}");
        }
        if matches!(purpose, Purpose::ReadSummaries | Purpose::ReadGame(_) | Purpose::Summarise(_))
        {
            // Empty summaries have stood in for those that could not be read.
            self.summaries.take_if(|_| self.is_blocked && result.is_ok());
            self.is_blocked = result.is_err();
        }
        match (purpose, result) {
            (Purpose::LookForEnd(id), Ok(entries)) => {
                if let Some((_, text)) = entries.first()
                    && let (Ok(past), Some(local)) =
                        (PastGame::from_save(text), saves.running_game(id))
                    && !past.info.is_from_file
                    && let (ended, running) = (past.record, local.game.record())
                    && (ended.commitment, ended.position) == (running.commitment, running.position)
                    && ended.actions.starts_with(&running.actions)
                {
                    saves.remove_game(id);
                }
            }
            (Purpose::LookForEnd(_), Err(_)) | (Purpose::WriteSummaries, _) => {}
            (Purpose::Summarise(ids), Ok(entries)) => self.summarise(&ids, entries, saves),
            (Purpose::ReadSummaries, Ok(entries)) => self.take_summaries(entries),
            (Purpose::ReadSummaries | Purpose::Summarise(_), Err(_)) => {
                saves.notify(Notice::ArchiveBlocked);
                self.summaries = Some(Summaries::new());
            }
            (Purpose::ReadGame(id), Ok(entries)) => {
                let past = entries.first().and_then(|(_, text)| self.take_game(id, text, saves));
                self.remember(id, past);
            }
            (Purpose::ReadGame(id), Err(_)) => {
                saves.notify(Notice::ArchiveBlocked);
                self.remember(id, None);
            }
            (Purpose::Write(games, asker), Ok(_)) => {
                asker.send(result.clone()).ok();
                self.has_written = true;
                for (summary, text) in games {
                    let id = summary.game.id;
                    // One that has changed meanwhile moves again.
                    let keys = if text.is_some() { saves.ended_keys(id) } else { Vec::new() };
                    if keys.first().is_some_and(|key| saves.peek(key) == text) {
                        for key in keys.iter().rev() {
                            self.is_done_moving |= !saves.remove(key);
                        }
                    }
                    if let Some(summaries) = &mut self.summaries {
                        summaries.insert(id, summary);
                    }
                }
            }
            // The games stay in the store, where they are read as well.
            (Purpose::Write(_, asker), Err(_)) => {
                asker.send(result.clone()).ok();
                self.is_done_moving = true;
            }
            (Purpose::Delete(id), result) => {
                self.has_written = true;
                let was_listed = self.summaries.as_mut().and_then(|all| all.remove(&id));
                if let (Err(_), Some(_)) = (result, was_listed) {
                    saves.notify(Notice::NotDeleted);
                    self.summaries = None;
                }
            }
        }
    }

    fn take_summaries(&mut self, entries: &[(String, String)]) {
        let (mut summaries, mut lacking) =
            (Summaries::new(), BTreeMap::<String, Vec<GameId>>::new());
        for (key, text) in entries {
            let Some(id) = GameId::in_key(key, SUMMARY) else { continue };
            match Summary::from_save(text) {
                Some(summary) => drop(summaries.insert(id, summary)),
                // The game gives a new one, or tells what is wrong. After an update that is every
                // game, so they are read in 16 parts, by their ids' first digits.
                None => lacking.entry(id.key(PAST)[..=PAST.len()].into()).or_default().push(id),
            }
        }
        self.summaries = Some(summaries);
        for (prefix, ids) in lacking {
            self.send(ArchiveRequest::Read(prefix), Purpose::Summarise(ids));
        }
    }

    fn summarise(&mut self, ids: &[GameId], entries: &[(String, String)], saves: &mut SaveStore) {
        let mut changes = Vec::new();
        for (key, text) in entries {
            let Some(id) = GameId::in_key(key, PAST).filter(|id| ids.contains(id)) else {
                continue;
            };
            // A later write or a deletion has the last word.
            let is_overtaken = self.summaries.as_ref().is_none_or(|all| all.contains_key(&id))
                || self.is_under_way(|other| match other {
                    Purpose::Write(games, _) => {
                        games.iter().any(|(summary, _)| summary.game.id == id)
                    }
                    other => matches!(other, Purpose::Delete(deleted) if *deleted == id),
                });
            if !is_overtaken && self.take_game(id, text, saves).is_some() {
                let summary = self.summaries.as_ref().and_then(|all| all.get(&id));
                changes.extend(summary.map(|summary| (id.key(SUMMARY), Some(summary.to_save()))));
            }
        }
        if !changes.is_empty() {
            self.send(ArchiveRequest::Write(changes), Purpose::WriteSummaries);
        }
    }

    fn take_game(&mut self, id: GameId, text: &str, saves: &mut SaveStore) -> Option<PastGame> {
        match PastGame::from_save(text) {
            Ok(past) => {
                if let Some(summaries) = &mut self.summaries {
                    summaries.insert(id, Summary::of(id, &past));
                }
                Some(past)
            }
            Err(error) => {
                let key = id.key(PAST);
                saves.report(&key, SaveKind::Game, &error);
                if error != ReadError::Newer {
                    let aside = format!("{DAMAGED}1-{key}");
                    let changes =
                        vec![(aside, Some(text.into())), (id.key(SUMMARY), None), (key, None)];
                    self.send(ArchiveRequest::Write(changes), Purpose::Delete(id));
                }
                None
            }
        }
    }

    fn move_a_batch(&mut self, saves: &mut SaveStore) {
        let mut games = Vec::new();
        for id in saves.all_game_ids() {
            if games.len() < BATCH
                && let Some(past) = saves.ended_game(id)
                && let Some(text) = saves.ended_keys(id).first().and_then(|key| saves.peek(key))
            {
                games.push((Summary::of(id, &past), text));
            }
        }
        self.is_done_moving = games.is_empty();
        if !self.is_done_moving {
            self.write(games, true);
        }
    }

    /// Each game goes before its summary, so that a crash leaves no summary of nothing.
    fn write(&mut self, games: Vec<(Summary, String)>, is_from_store: bool) -> ArchiveSlot {
        let (mut changes, mut written) = (Vec::new(), Vec::new());
        for (summary, text) in games {
            changes.push((summary.game.id.key(PAST), Some(text.clone())));
            changes.push((summary.game.id.key(SUMMARY), Some(summary.to_save())));
            written.push((summary, is_from_store.then_some(text)));
        }
        let (asker, slot) = ArchiveSlot::new();
        self.send(ArchiveRequest::Write(changes), Purpose::Write(written, asker));
        slot
    }

    fn read_game(&mut self, id: GameId) {
        if !self.is_under_way(|other| matches!(other, Purpose::ReadGame(asked) if *asked == id)) {
            self.send(ArchiveRequest::Read(id.key(PAST)), Purpose::ReadGame(id));
        }
    }

    fn remember(&mut self, id: GameId, past: Option<PastGame>) {
        self.games.retain(|(known, _)| *known != id);
        self.games.push((id, past));
    }

    fn is_under_way(&self, is_it: impl Fn(&Purpose) -> bool) -> bool {
        self.under_way.iter().any(|(_, purpose)| is_it(purpose))
    }

    fn send(&mut self, request: ArchiveRequest, purpose: Purpose) {
        self.under_way.push((self.archive.push(request), purpose));
    }
}
