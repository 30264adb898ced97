//! Reads the files that the player imports, and takes each through its steps.

use std::collections::{BTreeMap, VecDeque};
use std::task::Poll;

use super::archive::ArchiveSlot;
use super::export::{self, ExportFile, Header, MAX_IMPORT_BYTES, VERSION};
use super::games::{PastGame, read_info};
use super::merge::{Merge, keyed};
use super::summary::Summary;
use crate::context::Context;
use crate::json::{self, ReadError};
use crate::online::online_save::OnlineSave;
use crate::people::joining::{Joining, NewIds};
use crate::people::roster::People;
use crate::view::{ImportFault, Imported, Namesakes, Notice};
use crate::{GameId, PersonId};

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
