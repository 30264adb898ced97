//! The past games. One that ends is saved to the store at once, and moved to the archive later.
//!
//! A read gives `Poll::Pending` while the archive is being asked. The screen is advanced again when
//! the answer has come.

mod answers;

use std::collections::BTreeMap;
use std::task::Poll;

use futures_channel::oneshot;
use ludo_api::Earnings;
use serde::{Deserialize, Serialize};

use super::archive::{ArchiveQueue, ArchiveRequest, ArchiveResult, ArchiveSlot};
use super::format::Format;
use super::games::{PAST, PastGame, RUNNING};
use super::save_store::{KeyedSave, SaveStore};
use super::summary::Summary;
use crate::Accuracy;
use crate::device::random_number;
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
        self.forget_all_but(None);
    }

    /// A game's result, review and dice check lead to each other, and reading it means replaying it.
    pub fn forget_all_but(&mut self, kept: Option<GameId>) {
        self.games.retain(|(id, past)| Some(*id) == kept && past.is_some());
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
