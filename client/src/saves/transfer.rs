//! Export and import: one file with the past games, the named rules, the streak and the ladder, for
//! a new phone. The scores follow from the games.

use std::task::Poll;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::archive::{ArchiveRequest, ArchiveResult};
use super::games::{PAST, PastGame};
use super::past_games::BATCH;
use super::preferences::RuleSets;
use super::progress::Progress;
use super::save_store::KeyedSave;
use crate::context::Context;
use crate::json::{self, List, ReadError};
use crate::view::{ImportFault, Imported, Notice, SaveKind};
use crate::{Effect, GameId, RuleSet};

pub const MAX_IMPORT_BYTES: usize = 64 << 20;
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header {
    ludo_export: u32,
}

/// Each entry is read by itself, so that a damaged one costs no other.
#[derive(Serialize, Deserialize)]
struct ExportFile {
    ludo_export: u32,
    games: Vec<Box<RawValue>>,
    rule_sets: List<RuleSet>,
    /// As it is saved, with its own version.
    #[serde(default)]
    progress: Option<Box<RawValue>>,
}

/// The export and the import that wait for the archive.
#[derive(Default)]
pub struct Transfers {
    /// The id of the request that reads every game.
    export: Option<u64>,
    import: Option<Import>,
}

#[derive(Default)]
struct Import {
    /// Those still to be written.
    games: Vec<Box<RawValue>>,
    /// The id of the request that is writing, and how many games it has.
    writing: Option<(u64, u32)>,
    so_far: Imported,
}

impl Transfers {
    pub fn export(&mut self, cx: &mut Context) {
        self.export = Some(cx.past_games.archive.push(ArchiveRequest::Read(PAST.into())));
    }

    /// Adds what is not here yet, and replaces nothing.
    pub fn import(&mut self, text: &str, cx: &mut Context) {
        match read(text) {
            Ok(ExportFile { games, rule_sets, progress, .. }) => {
                let import = self.import.get_or_insert_default();
                import.games.extend(games);
                import_rule_sets(rule_sets, &mut import.so_far, cx);
                if let Some(Err(error)) = progress.map(|text| import_progress(text.get(), cx)) {
                    import.so_far.leave_out(&error);
                }
            }
            Err(fault) => cx.notices.push(Notice::NotImported(fault)),
        }
    }

    /// Writes an import's next games, or tells that it is done.
    pub fn advance(&mut self, cx: &mut Context) {
        let Some(import) = self.import.as_mut().filter(|import| import.writing.is_none()) else {
            return;
        };
        let Poll::Ready(known) = cx.past_games.summaries(&mut cx.saves) else { return };
        let mut batch: Vec<(GameId, PastGame)> = Vec::new();
        while batch.len() < BATCH
            && let Some(game) = import.games.pop()
        {
            match PastGame::from_import(game.get()) {
                Ok(past) => {
                    let id = GameId::of(past.record.commitment);
                    let is_here = known.contains_key(&id) || cx.saves.peek_game(id).is_some();
                    if !is_here && batch.iter().all(|(other, _)| *other != id) {
                        batch.push((id, past));
                    }
                }
                Err(error) => import.so_far.leave_out(&error),
            }
        }
        if batch.is_empty() {
            cx.notices.push(Notice::Imported(import.so_far));
            self.import = None;
        } else {
            let count = batch.len() as u32;
            import.writing = Some((cx.past_games.import(batch), count));
        }
    }

    pub fn receive(&mut self, id: u64, result: &ArchiveResult, cx: &mut Context) {
        if self.export.take_if(|export| *export == id).is_some() {
            if let Err(error) = result {
                log::warn!("the export lacks the archive's games: {error}");
                cx.notices.push(Notice::ArchiveBlocked);
            }
            let text = export_text(result.as_deref().unwrap_or_default(), cx);
            cx.effects.push(Effect::SaveFile { name: "ludo-games.json".into(), text });
        } else if let Some(import) = &mut self.import
            && let Some((_, count)) = import.writing.take_if(|(writing, _)| *writing == id)
        {
            match result {
                Ok(_) => import.so_far.games += count,
                Err(_) => import.so_far.left_out += count,
            }
        }
    }
}

impl Imported {
    fn leave_out(&mut self, error: &ReadError) {
        log::warn!("left something out of an import: {error}");
        self.left_out += 1;
        self.has_newer |= *error == ReadError::Newer;
    }
}

fn import_rule_sets(sets: List<RuleSet>, imported: &mut Imported, cx: &mut Context) {
    sets.unread.iter().for_each(|(_, error)| imported.leave_out(error));
    for set in sets.items {
        let mut own: RuleSets = cx.saves.get();
        if own.sets.items.contains(&set) {
            continue;
        }
        if !own.has(&set.name)
            && own.put(set)
            && cx.saves.save_or_drop(RuleSets::KEY, &RuleSets::FORMAT.write(&own))
        {
            imported.rule_sets += 1;
        } else {
            imported.left_out += 1;
        }
    }
}

fn import_progress(text: &str, cx: &mut Context) -> Result<(), ReadError> {
    let other = json::parse(&Progress::FORMAT.upgrade(text)?)?;
    cx.saves.update(|own: &mut Progress| own.merge(other));
    Ok(())
}

fn export_text(archived: &[(String, String)], cx: &mut Context) -> String {
    let in_store = cx.saves.ended_games();
    let mut games: Vec<_> = in_store.iter().map(|(_, past)| raw(past)).collect();
    for (key, text) in archived {
        match PastGame::from_save(text) {
            Ok(_) if in_store.iter().any(|(id, _)| id.key(PAST) == *key) => {}
            Ok(past) => games.push(raw(&past)),
            // The update that can read it may come on the next phone.
            Err(ReadError::Newer) => games.extend(RawValue::from_string(text.clone())),
            Err(error) => cx.saves.report(key, SaveKind::Game, &error),
        }
    }
    let rule_sets = cx.saves.get::<RuleSets>().sets;
    let progress = RawValue::from_string(Progress::FORMAT.write(&cx.saves.get::<Progress>())).ok();
    json::to_text(&ExportFile { ludo_export: VERSION, games, rule_sets, progress })
}

fn raw(past: &PastGame) -> Box<RawValue> {
    RawValue::from_string(past.to_file()).expect("it has just been written as JSON")
}

/// It does not parse the file, which may have been cut off at a record's limit.
pub fn is_export(text: &str) -> bool {
    text.contains("\"ludo_export\"")
}

fn read(text: &str) -> Result<ExportFile, ImportFault> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportFault::TooLarge);
    }
    let file = match serde_json::from_str(text) {
        Ok(Header { ludo_export: VERSION }) => json::parse(text),
        Ok(Header { ludo_export }) if ludo_export > VERSION => Err(ReadError::Newer),
        // One game's record is an export of one game.
        _ => PastGame::from_import(text).map(|past| ExportFile {
            ludo_export: VERSION,
            games: vec![raw(&past)],
            rule_sets: List::default(),
            progress: None,
        }),
    };
    file.map_err(|error| {
        log::warn!("could not import a file: {error}");
        if error == ReadError::Newer { ImportFault::Newer } else { ImportFault::Foreign }
    })
}
