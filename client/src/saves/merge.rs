//! Holds a file against what the device has, and adds what is not here yet. It takes a game further,
//! and never back.

use std::collections::BTreeMap;

use ludo_api::NewRoom;
use ludo_core::engine::Action;
use serde_json::value::RawValue;

use super::export::ExportFile;
use super::games::{PastGame, running_game_from_save};
use super::past_games::BATCH;
use super::preferences::{LastChoices, RuleSets};
use super::progress::AllProgress;
use super::save_store::{KeyedSave, SaveStore};
use crate::json::{self, List, ReadError};
use crate::offline::challenges;
use crate::offline::local_game::LocalGame;
use crate::online::online_save::OnlineSave;
use crate::people::joining::NewIds;
use crate::people::roster::People;
use crate::view::Imported;
use crate::{Day, GameId, MAX_RUNNING_GAMES, Plan, RuleSet};

/// One file's way into the device.
pub struct Merge<'a> {
    pub saves: &'a mut SaveStore,
    pub people: &'a People,
    pub new_ids: &'a NewIds,
    /// The device's past games, and whether each was played to its end.
    pub past: BTreeMap<GameId, bool>,
    pub imported: &'a mut Imported,
}

impl Merge<'_> {
    pub fn next_past_games(&mut self, file: &mut ExportFile) -> Vec<(GameId, PastGame)> {
        // If it cannot be read, that is counted when its own turn comes.
        let progress: AllProgress = keyed(&file.progress).unwrap_or_default();
        let mut batch: Vec<(GameId, PastGame)> = Vec::new();
        while batch.len() < BATCH
            && let Some(game) = file.games.pop()
        {
            let Some(mut past) = self.readable(PastGame::from_import(game.get())) else { continue };
            let id = past.id();
            self.new_ids.give_to(&mut past.info.players);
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

    fn is_wanted(&mut self, id: GameId, past: &PastGame, progress: &AllProgress) -> bool {
        let is_finished = past.record.places.is_some();
        // In old files everyone's daily game has one id, so a record alone may be a friend's.
        let is_finished_try = past.day().is_some_and(|day| {
            is_finished && progress.people.iter().any(|(_, own)| own.has_finished(day))
        });
        let Some(own) = self.saves.running_game(id) else {
            return self.past.get(&id).is_none_or(|&has_ended| !has_ended && is_finished_try);
        };
        let goes_on = past.day().is_none() && past.record.actions.starts_with(&actions(&own));
        let is_wanted = is_finished_try || is_finished && goes_on;
        self.imported.left_out.own_kept += u32::from(!is_wanted);
        is_wanted
    }

    pub fn all_but_past_games(&mut self, file: ExportFile) {
        for text in &file.running_games {
            if let Some(local) = self.readable(running_game_from_save(text.get())) {
                self.running_game(local);
            }
        }
        self.readable(keyed::<People>(&file.people));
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
        let (id, day) = (local.id(), Day::of_secret(local.game.dice().secret()));
        self.new_ids.give_to(&mut local.info.players);
        let challenger = challenges::challenger(&local.info.players, self.people);
        let progress =
            challenger.map(|own| self.saves.get::<AllProgress>().of(&own)).unwrap_or_default();
        let has_room = match self.saves.running_game(id) {
            Some(own) if actions(&own).starts_with(&actions(&local)) => return,
            Some(own) if !actions(&local).starts_with(&actions(&own)) => {
                self.imported.left_out.own_kept += 1;
                return;
            }
            Some(_) => true,
            None => match day {
                Some(day) if progress.game_on(day).is_some() => return,
                None if self.past.contains_key(&id) => return,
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

    fn choices(&mut self, mut theirs: LastChoices) {
        let (mut own, mut added) = (self.saves.get::<LastChoices>(), 0);
        for plan in theirs.plans() {
            plan.change_players(|player| {
                player.person = player.person.and_then(|id| self.new_ids.of(id))
            });
            plan.refresh(self.people);
        }
        own.plans().for_each(|plan| plan.refresh(self.people));
        if own.computer.is_none() && own.couch.is_none() {
            own.rules = theirs.rules;
        }
        let gets_again = own.again.is_none() && theirs.again.as_ref().is_some_and(Plan::can_start);
        if gets_again {
            (own.again, own.first_seat) = (theirs.again, theirs.first_seat);
        }
        for (own, theirs) in [(&mut own.computer, theirs.computer), (&mut own.couch, theirs.couch)]
        {
            match theirs {
                None => {}
                _ if own.is_some() => self.imported.left_out.own_kept += u32::from(*own != theirs),
                _ => (*own, added) = (theirs, added + 1),
            }
        }
        if added > 0 || gets_again {
            self.store_set_ups(&own, added);
        }
    }

    fn progress(&mut self, theirs: AllProgress) {
        let running = self.saves.running_games();
        let has_game =
            |id| self.past.contains_key(&id) || running.iter().any(|(own, _)| *own == id);
        let mut all: AllProgress = self.saves.get();
        let (before, mut days, mut rivals) = (AllProgress::FORMAT.write(&all), 0, 0);
        for (id, theirs) in theirs.people {
            let Some(person) = self.new_ids.of(id).and_then(|id| self.people.find(id)) else {
                continue;
            };
            all.change(person, |own| {
                let beaten_before = own.beaten;
                days += own.merge(theirs, has_game);
                rivals += (own.beaten - beaten_before) as u32;
            });
        }
        if AllProgress::FORMAT.write(&all) == before || self.store(&all) {
            self.imported.days += days;
            self.imported.rivals += rivals;
            self.drop_second_tries(&all, running);
        } else {
            self.imported.left_out.no_room += 1;
        }
    }

    /// A day has one try, and a finished one from the file has taken the place of one that ran here.
    fn drop_second_tries(&mut self, all: &AllProgress, running: Vec<(GameId, LocalGame)>) {
        for (id, local) in running {
            if let Some(day) = Day::of_secret(local.game.dice().secret())
                && let Some(person) = challenges::challenger(&local.info.players, self.people)
                && all.of(&person).has_finished(day)
            {
                self.saves.remove_game(id);
            }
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

pub fn keyed<S: KeyedSave>(text: &Option<Box<RawValue>>) -> Result<S, ReadError> {
    match text {
        Some(text) => json::parse(&S::FORMAT.upgrade(text.get())?),
        None => Ok(S::default()),
    }
}
