//! An import adds what is not here yet. It takes a game further, and never back.

use std::collections::VecDeque;
use std::task::Poll;

use ludo_api::NewRoom;
use ludo_core::engine::Action;
use serde_json::value::RawValue;

use super::archive::ArchiveSlot;
use super::export::{self, ExportFile, Header, MAX_IMPORT_BYTES, VERSION};
use super::games::{PastGame, running_game_from_save};
use super::past_games::BATCH;
use super::preferences::{LastChoices, RuleSets};
use super::progress::Progress;
use super::save_store::{KeyedSave, SaveStore};
use crate::context::Context;
use crate::json::{self, List, ReadError};
use crate::offline::local_game::LocalGame;
use crate::online::online_save::OnlineSave;
use crate::view::{ImportFault, Imported, Notice};
use crate::{Day, GameId, MAX_RUNNING_GAMES, RuleSet};

/// The files that are being imported, one after another.
#[derive(Default)]
pub struct Import {
    files: VecDeque<ExportFile>,
    /// The request that is writing past games, and which they are.
    writing: Option<(ArchiveSlot, Vec<GameId>)>,
    so_far: Imported,
}

impl Import {
    pub fn start(&mut self, text: &str, cx: &mut Context) {
        match read(text) {
            Ok(file) => self.files.push_back(file),
            Err(fault) => cx.notices.push(Notice::NotImported(fault)),
        }
    }

    /// Writes the next past games. After the last of them it takes the rest, and tells the player.
    pub fn advance(&mut self, cx: &mut Context) {
        self.receive(cx);
        while self.writing.is_none()
            && let Some(file) = self.files.front_mut()
        {
            // With the archive unread, a game from the file could take the place of the device's own.
            if cx.past_games.summaries(&mut cx.saves).is_ready() && cx.past_games.is_blocked {
                *self = Self::default();
                return cx.notices.push(Notice::NotImported(ImportFault::ArchiveBlocked));
            }
            let Poll::Ready(summaries) = cx.past_games.summaries(&mut cx.saves) else { return };
            let has_ended = |id| summaries.get(&id).map(|summary| summary.game.places.is_some());
            let mut merge = Merge { saves: &mut cx.saves, has_ended, imported: &mut self.so_far };
            let batch = merge.next_past_games(file);
            if batch.is_empty() {
                self.files.pop_front().into_iter().for_each(|file| merge.all_but_past_games(file));
            } else {
                let ids = batch.iter().map(|(id, _)| *id).collect();
                self.writing = Some((cx.past_games.write_to_archive(batch), ids));
            }
            if self.files.is_empty() {
                cx.notices.push(Notice::Imported(std::mem::take(&mut self.so_far)));
            }
        }
    }

    fn receive(&mut self, cx: &mut Context) {
        let Some(result) = self.writing.as_mut().and_then(|(slot, _)| slot.take()) else { return };
        let Some((_, games)) = self.writing.take() else { return };
        if result.is_err() {
            self.so_far.left_out.no_room += games.len() as u32;
            return;
        }
        self.so_far.games += games.len() as u32;
        for id in games {
            // What the store has of it is the same game, from before its end.
            if cx.saves.peek_game(id).is_some() {
                cx.saves.remove_game(id);
            }
        }
    }
}

/// Holds a file against what the device has.
struct Merge<'a, F> {
    saves: &'a mut SaveStore,
    /// For one of the device's past games, whether it was played to its end.
    has_ended: F,
    imported: &'a mut Imported,
}

impl<F: Fn(GameId) -> Option<bool>> Merge<'_, F> {
    fn next_past_games(&mut self, file: &mut ExportFile) -> Vec<(GameId, PastGame)> {
        // If it cannot be read, that is counted when its own turn comes.
        let progress: Progress = keyed(&file.progress).unwrap_or_default();
        let mut batch: Vec<(GameId, PastGame)> = Vec::new();
        while batch.len() < BATCH
            && let Some(game) = file.games.pop()
        {
            let Some(past) = self.readable(PastGame::from_import(game.get())) else { continue };
            let id = GameId::of(past.record.commitment);
            if past.finding().is_mismatch() && !PastGame::admits_mismatch(game.get()) {
                self.imported.left_out.mismatch += 1;
            } else if self.is_wanted(id, &past, &progress)
                && batch.iter().all(|(other, _)| *other != id)
            {
                batch.push((id, past));
            }
        }
        batch
    }

    fn is_wanted(&mut self, id: GameId, past: &PastGame, progress: &Progress) -> bool {
        let is_finished = past.record.places.is_some();
        // Everyone's daily game has one id, so a record alone may be a friend's.
        let is_finished_try =
            past.day().is_some_and(|day| is_finished && progress.has_finished(day));
        let Some(own) = self.saves.running_game(id) else {
            return (self.has_ended)(id).is_none_or(|has_ended| !has_ended && is_finished_try);
        };
        let goes_on = past.day().is_none() && past.record.actions.starts_with(&actions(&own));
        let is_wanted = is_finished_try || is_finished && goes_on;
        self.imported.left_out.own_kept += u32::from(!is_wanted);
        is_wanted
    }

    fn all_but_past_games(&mut self, file: ExportFile) {
        for text in &file.running_games {
            if let Some(local) = self.readable(running_game_from_save(text.get())) {
                self.running_game(local);
            }
        }
        self.rule_sets(file.rule_sets);
        self.last_rooms(file.last_rooms);
        if let Some(choices) = self.readable(keyed(&file.choices)) {
            self.choices(choices);
        }
        if let Some(progress) = self.readable(keyed(&file.progress)) {
            self.progress(progress);
        }
    }

    fn running_game(&mut self, mut local: LocalGame) {
        let (id, day) =
            (GameId::of(local.game.commitment()), Day::of_secret(local.game.dice().secret()));
        let has_room = match self.saves.running_game(id) {
            Some(own) if actions(&own).starts_with(&actions(&local)) => return,
            Some(own) if !actions(&local).starts_with(&actions(&own)) => {
                self.imported.left_out.own_kept += 1;
                return;
            }
            Some(_) => true,
            None => match day {
                Some(day) if self.saves.get::<Progress>().has_begun(day) => return,
                None if (self.has_ended)(id).is_some() => return,
                // Without its game, the day would break the streak.
                Some(_) => true,
                None => self.saves.running_games().len() < MAX_RUNNING_GAMES,
            },
        };
        local.info.was_moved = true;
        if has_room && self.saves.save_game_or_drop(id, &local) {
            self.imported.running_games += 1;
        } else {
            self.imported.left_out.no_room += 1;
        }
    }

    fn rule_sets(&mut self, sets: List<RuleSet>) {
        for set in self.readable_items(sets) {
            let mut own: RuleSets = self.saves.get();
            if own.has(&set.name) {
                self.imported.left_out.own_kept += u32::from(!own.sets.items.contains(&set));
            } else if own.put(set) && self.store(&own) {
                self.imported.rule_sets += 1;
            } else {
                self.imported.left_out.no_room += 1;
            }
        }
    }

    fn last_rooms(&mut self, rooms: List<NewRoom>) {
        for room in self.readable_items(rooms) {
            let mut own: OnlineSave = self.saves.get();
            match own.last_rooms.items.iter().find(|last| last.mode == room.mode) {
                Some(last) => self.imported.left_out.own_kept += u32::from(*last != room),
                None => {
                    own.last_rooms.items.push(room);
                    self.store_set_ups(&own, 1);
                }
            }
        }
    }

    fn choices(&mut self, theirs: LastChoices) {
        let (mut own, mut added) = (self.saves.get::<LastChoices>(), 0);
        if own.computer.is_none() && own.couch.is_none() {
            own.rules = theirs.rules;
        }
        for (own, theirs) in [(&mut own.computer, theirs.computer), (&mut own.couch, theirs.couch)]
        {
            match theirs {
                None => {}
                Some(plan) if plan.players().is_err() => self.imported.left_out.damaged += 1,
                _ if own.is_some() => self.imported.left_out.own_kept += u32::from(*own != theirs),
                _ => (*own, added) = (theirs, added + 1),
            }
        }
        if added > 0 {
            self.store_set_ups(&own, added);
        }
    }

    fn progress(&mut self, theirs: Progress) {
        let running = self.saves.running_games();
        let has_game = |day: Day| {
            let id = day.game_id();
            (self.has_ended)(id).is_some() || running.iter().any(|(own, _)| *own == id)
        };
        let mut own: Progress = self.saves.get();
        let (before, beaten_before) = (Progress::FORMAT.write(&own), own.beaten);
        let days = own.merge(theirs, has_game);
        if Progress::FORMAT.write(&own) == before || self.store(&own) {
            self.imported.days += days;
            self.imported.rivals += (own.beaten - beaten_before) as u32;
        } else {
            self.imported.left_out.no_room += 1;
        }
    }

    fn store_set_ups(&mut self, save: &impl KeyedSave, count: u32) {
        if self.store(save) {
            self.imported.set_ups += count;
        } else {
            self.imported.left_out.no_room += count;
        }
    }

    /// False if the store refused, so that nothing is counted that a restart would lose.
    fn store<S: KeyedSave>(&mut self, save: &S) -> bool {
        self.saves.save_or_drop(S::KEY, &S::FORMAT.write(save))
    }

    fn readable_items<T>(&mut self, list: List<T>) -> Vec<T> {
        for (_, error) in list.unread {
            self.readable::<()>(Err(error));
        }
        list.items
    }

    fn readable<T>(&mut self, entry: Result<T, ReadError>) -> Option<T> {
        match &entry {
            Ok(_) => {}
            Err(ReadError::Newer) => self.imported.left_out.newer += 1,
            Err(error) => {
                log::warn!("left something out of an import: {error}");
                self.imported.left_out.damaged += 1;
            }
        }
        entry.ok()
    }
}

fn actions(local: &LocalGame) -> Vec<Action> {
    local.game.record().actions
}

fn keyed<S: KeyedSave>(text: &Option<Box<RawValue>>) -> Result<S, ReadError> {
    match text {
        Some(text) => json::parse(&S::FORMAT.upgrade(text.get())?),
        None => Ok(S::default()),
    }
}

fn read(text: &str) -> Result<ExportFile, ImportFault> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportFault::TooLarge);
    }
    let file = match serde_json::from_str(text) {
        Ok(Header { ludo_export: 1..=VERSION }) => json::parse(text),
        Ok(Header { ludo_export }) if ludo_export > VERSION => Err(ReadError::Newer),
        // One game's record is an export of one game.
        _ => PastGame::from_import(text).map(|mut past| {
            if !PastGame::admits_mismatch(text) && past.finding().is_mismatch() {
                past.info.dealt = None;
            }
            ExportFile { games: vec![export::raw(past.to_file())], ..ExportFile::default() }
        }),
    };
    file.map_err(|error| {
        log::warn!("could not import a file: {error}");
        if error == ReadError::Newer { ImportFault::Newer } else { ImportFault::Foreign }
    })
}
