//! An export holds all that a new phone needs, but for tokens and this device's settings. The scores
//! follow from the games.

use ludo_api::NewRoom;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::archive::{ArchiveRequest, ArchiveSlot};
use super::games::{PAST, PastGame, running_game_to_save};
use super::preferences::{LastChoices, RuleSets};
use super::progress::Progress;
use super::save_store::KeyedSave;
use crate::context::Context;
use crate::json::{self, List, ReadError};
use crate::online::online_save::OnlineSave;
use crate::view::{Notice, SaveKind};
use crate::{Effect, RuleSet};

/// Version 1 has no running games and no set-ups.
pub const VERSION: u32 = 2;
/// A larger export is split into several files.
pub const MAX_IMPORT_BYTES: usize = 64 << 20;

/// Each entry is read by itself, so that a damaged one costs no other. Those that are raw are as
/// they are saved, each with its own version.
#[derive(Default, Serialize, Deserialize)]
pub struct ExportFile {
    pub ludo_export: u32,
    pub games: Vec<Box<RawValue>>,
    /// Each with its secret.
    #[serde(default)]
    pub running_games: Vec<Box<RawValue>>,
    pub rule_sets: List<RuleSet>,
    pub progress: Option<Box<RawValue>>,
    pub choices: Option<Box<RawValue>>,
    #[serde(default)]
    pub last_rooms: List<NewRoom>,
}

/// The request that reads every past game, while there is one.
#[derive(Default)]
pub struct Export(Option<ArchiveSlot>);

impl Export {
    pub fn start(&mut self, cx: &mut Context) {
        cx.notices.remove(Notice::NotExported);
        self.0 = Some(cx.past_games.archive.push(ArchiveRequest::Read(PAST.into())));
    }

    pub fn advance(&mut self, cx: &mut Context) {
        let Some(result) = self.0.as_mut().and_then(ArchiveSlot::take) else { return };
        self.0 = None;
        // A file that lacked something would be taken for a whole copy.
        let archived = match cx.saves.check_readable().and(result) {
            Ok(archived) => archived,
            Err(error) => {
                log::warn!("could not export: {error}");
                return cx.notices.push(Notice::NotExported);
            }
        };
        let texts = split(past_games(&archived, cx), all_but_past_games(cx));
        let count = texts.len();
        if count > 1 {
            cx.notices.push(Notice::ExportedInParts(count));
        }
        for (number, text) in (1..).zip(texts) {
            let name = match count {
                1 => "ludo-games.json".into(),
                _ => format!("ludo-games-{number}-of-{count}.json"),
            };
            cx.effects.push(Effect::SaveFile { name, text });
        }
    }
}

fn past_games(archived: &[(String, String)], cx: &mut Context) -> Vec<Box<RawValue>> {
    let in_store = cx.saves.ended_games();
    let mut games: Vec<_> = in_store.iter().map(|(_, past)| raw(past.to_file())).collect();
    for (key, text) in archived {
        match PastGame::from_save(text) {
            Ok(_) if in_store.iter().any(|(id, _)| id.key(PAST) == *key) => {}
            Ok(past) => games.push(raw(past.to_file())),
            // The update that can read it may come on the next phone.
            Err(ReadError::Newer) => games.push(raw(text.clone())),
            Err(error) => cx.saves.report(key, SaveKind::Game, &error),
        }
    }
    games
}

fn all_but_past_games(cx: &mut Context) -> ExportFile {
    let running = cx.saves.running_games();
    ExportFile {
        ludo_export: VERSION,
        games: Vec::new(),
        running_games: running.iter().map(|(_, local)| raw(running_game_to_save(local))).collect(),
        rule_sets: cx.saves.get::<RuleSets>().sets,
        progress: Some(raw(Progress::FORMAT.write(&cx.saves.get::<Progress>()))),
        choices: Some(raw(LastChoices::FORMAT.write(&cx.saves.get::<LastChoices>()))),
        last_rooms: cx.saves.get::<OnlineSave>().last_rooms,
    }
}

/// As many files as it takes for each to be small enough to import. Each has all of `file`, so that
/// they can be imported in any order.
fn split(games: Vec<Box<RawValue>>, mut file: ExportFile) -> Vec<String> {
    let empty_bytes = json::to_text(&file).len();
    let (mut texts, mut bytes) = (Vec::new(), empty_bytes);
    for game in games {
        let more = game.get().len() + ",".len();
        if bytes + more > MAX_IMPORT_BYTES {
            texts.push(json::to_text(&file));
            (file.games, bytes) = (Vec::new(), empty_bytes);
        }
        file.games.push(game);
        bytes += more;
    }
    texts.push(json::to_text(&file));
    texts
}

pub fn raw(text: String) -> Box<RawValue> {
    RawValue::from_string(text).expect("it has just been written or read as JSON")
}

/// All that tells an export from any other file.
#[derive(Deserialize)]
pub struct Header {
    pub ludo_export: u32,
}

pub fn is_export(text: &str) -> bool {
    serde_json::from_str::<Header>(text).is_ok()
}
