//! An import adds what is not here yet. It takes a game further, and never back.

use std::collections::{BTreeMap, VecDeque};
use std::task::Poll;

use ludo_api::NewRoom;
use ludo_core::engine::Action;
use serde_json::value::RawValue;

use super::archive::ArchiveSlot;
use super::export::{self, ExportFile, Header, MAX_IMPORT_BYTES, VERSION};
use super::games::{PastGame, read_info, running_game_from_save};
use super::past_games::BATCH;
use super::preferences::{LastChoices, RuleSets};
use super::progress::AllProgress;
use super::save_store::{KeyedSave, SaveStore};
use super::summary::Summary;
use crate::context::Context;
use crate::json::{self, List, ReadError};
use crate::offline::challenges;
use crate::offline::local_game::LocalGame;
use crate::online::online_save::OnlineSave;
use crate::people::joining::{Joining, NewIds};
use crate::people::roster::People;
use crate::view::{ImportFault, Imported, Namesakes, Notice};
use crate::{Day, GameId, MAX_RUNNING_GAMES, PersonId, Plan, RuleSet};

/// The files that are being imported, one after another.
#[derive(Default)]
pub struct Import {
    unread: Vec<String>,
    files: VecDeque<ExportFile>,
    /// The first file's people, while they are being joined to the device's, and afterwards.
    joining: Option<Joining>,
    new_ids: Option<NewIds>,
    /// Nothing of the file is taken until the player has answered.
    pub question: Option<Namesakes>,
    /// The request that is writing past games, and which they are.
    writing: Option<(ArchiveSlot, Vec<GameId>)>,
    so_far: Imported,
}

impl Import {
    pub fn start(&mut self, text: String) {
        self.unread.push(text);
    }

    pub fn answer(&mut self, theirs: PersonId, is_same: bool, is_for_all: bool) {
        if let (Some(asked), Some(joining)) =
            (self.question.take_if(|asked| asked.theirs.id == theirs), &mut self.joining)
        {
            joining.answer(&asked, is_same, is_for_all);
        }
    }

    /// Joins a file's people, and writes its next past games. After the last of them it takes the
    /// rest, and tells the player.
    pub fn advance(&mut self, cx: &mut Context) {
        for text in std::mem::take(&mut self.unread) {
            match read(&text) {
                Ok(file) => self.files.push_back(file),
                Err(fault) => cx.notices.push(Notice::NotImported(fault)),
            }
        }
        self.receive(cx);
        while self.writing.is_none() && !self.files.is_empty() {
            let Poll::Ready(games) = cx.read_games() else { return };
            // With the archive unread, a game from the file could take the place of the device's own.
            if !games.is_whole {
                *self = Self::default();
                return cx.notices.push(Notice::NotImported(ImportFault::ArchiveBlocked));
            }
            let is_finished =
                |(&id, summary): (&GameId, &Summary)| (id, summary.game.places.is_some());
            let past: BTreeMap<GameId, bool> = games.summaries.iter().map(is_finished).collect();
            if self.new_ids.is_none() {
                let me = games.people.me().id;
                let has_me_played =
                    games.summaries.values().any(|own| games.people.sat_in(me, &own.game.players));
                self.join_people(has_me_played, cx);
            }
            let (Some(new_ids), Some(file)) = (&self.new_ids, self.files.front_mut()) else {
                return;
            };
            let mut merge = Merge {
                saves: &mut cx.saves,
                people: &cx.people,
                new_ids,
                past,
                imported: &mut self.so_far,
            };
            let batch = merge.next_past_games(file);
            if batch.is_empty() {
                self.files.pop_front().into_iter().for_each(|file| merge.all_but_past_games(file));
                self.new_ids = None;
            } else {
                let ids = batch.iter().map(|(id, _)| *id).collect();
                self.writing = Some((cx.past_games.write_to_archive(batch), ids));
            }
            if self.files.is_empty() {
                cx.notices.push(Notice::Imported(std::mem::take(&mut self.so_far)));
            }
        }
    }

    fn join_people(&mut self, has_me_played: bool, cx: &mut Context) {
        let Some(file) = self.files.front() else { return };
        cx.ensure_me();
        let joining = self
            .joining
            .get_or_insert_with(|| Joining::new(people_of(file, cx), file.ludo_export > 0));
        self.question = joining.next_question(&cx.people, has_me_played);
        if let Some(joining) = self.joining.take_if(|_| self.question.is_none()) {
            let new_ids = cx.change_people(|people| joining.finish(people));
            let Imported { people, left_out, .. } = &mut self.so_far;
            *if cx.saves.is_saved() { people } else { &mut left_out.no_room } += new_ids.added;
            self.so_far.left_out.no_room += new_ids.without_room;
            self.new_ids = Some(new_ids);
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

/// Where a file lists no people, or they cannot be read, its games tell who they are.
fn people_of(file: &ExportFile, cx: &mut Context) -> People {
    if let (Some(_), Ok(people)) = (&file.people, keyed(&file.people)) {
        return people;
    }
    let texts = file.running_games.iter().chain(&file.games);
    let mut infos: Vec<_> = texts.filter_map(|text| read_info(text.get()).ok()).collect();
    infos.sort_by_cached_key(|info| std::cmp::Reverse(info.updated_at));
    let mut people = People::default();
    people.ensure_me(&mut *cx.device);
    let games: Vec<_> = infos.iter().map(|info| &info.players).collect();
    people.adopt(&games, &cx.saves.get::<OnlineSave>().names(), &mut *cx.device);
    people
}

/// Holds a file against what the device has.
struct Merge<'a> {
    saves: &'a mut SaveStore,
    people: &'a People,
    new_ids: &'a NewIds,
    /// The device's past games, and whether each was played to its end.
    past: BTreeMap<GameId, bool>,
    imported: &'a mut Imported,
}

impl Merge<'_> {
    fn next_past_games(&mut self, file: &mut ExportFile) -> Vec<(GameId, PastGame)> {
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

    fn all_but_past_games(&mut self, file: ExportFile) {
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
