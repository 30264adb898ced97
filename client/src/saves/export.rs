//! An export holds all that a new phone needs, but for tokens and this device's settings. The scores
//! follow from the games.

use ludo_api::NewRoom;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::archive::{ArchiveRequest, ArchiveSlot};
use super::games::{PAST, PastGame, running_game_to_save};
use super::preferences::{LastChoices, RuleSets};
use super::progress::AllProgress;
use super::save_store::KeyedSave;
use crate::context::Context;
use crate::json::{self, List, ReadError};
use crate::online::online_save::OnlineSave;
use crate::people::roster::People;
use crate::view::{Notice, SaveKind};
use crate::{Effect, RuleSet};

/// Version 1 has no running games and no set-ups. Version 2 has no people.
pub const VERSION: u32 = 3;
/// A larger export is split into several files.
pub const MAX_IMPORT_BYTES: usize = 64 << 20;

/// Each entry is read by itself, so that a damaged one costs no other. Those that are raw are as
/// they are saved, each with its own version.
#[derive(Default, Serialize, Deserialize)]
pub struct ExportFile {
    /// 0 for one game's record, which is imported as an export of that game.
    pub ludo_export: u32,
    pub people: Option<Box<RawValue>>,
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
        // The streak and the ladder may be from before there were people.
        if !cx.saves.get::<AllProgress>().people.is_empty() {
            cx.ensure_me();
        }
        self.0 = Some(cx.past_games.archive.push(ArchiveRequest::Read(PAST.into())));
    }

    pub fn advance(&mut self, cx: &mut Context) {
        // Until then, a game may have a seat whose person the file would lack.
        if self.0.is_some() && cx.read_games().is_pending() {
            return;
        }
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
    let to_file = |mut past: PastGame| {
        cx.people.refresh_all(&mut past.info.players);
        raw(past.to_file())
    };
    let mut games: Vec<_> = in_store.iter().map(|(_, past)| to_file(past.clone())).collect();
    for (key, text) in archived {
        match PastGame::from_save(text) {
            Ok(_) if in_store.iter().any(|(id, _)| id.key(PAST) == *key) => {}
            Ok(past) => games.push(to_file(past)),
            // The update that can read it may come on the next phone.
            Err(ReadError::Newer) => games.push(raw(text.clone())),
            Err(error) => cx.saves.report(key, SaveKind::Game, &error),
        }
    }
    games
}

fn all_but_past_games(cx: &mut Context) -> ExportFile {
    let (people, mut running) = (&cx.people, cx.saves.running_games());
    running.iter_mut().for_each(|(_, local)| people.refresh_all(&mut local.info.players));
    let mut choices: LastChoices = cx.saves.get();
    choices.plans().for_each(|plan| plan.refresh(people));
    let (saved, mut progress) = (cx.saves.get::<AllProgress>(), AllProgress::default());
    for person in &people.all {
        progress.change(person, |own| *own = saved.of(person));
    }
    ExportFile {
        ludo_export: VERSION,
        people: Some(raw(People::FORMAT.write(&people.for_export()))),
        games: Vec::new(),
        running_games: running.iter().map(|(_, local)| raw(running_game_to_save(local))).collect(),
        rule_sets: cx.saves.get::<RuleSets>().sets,
        progress: Some(raw(AllProgress::FORMAT.write(&progress))),
        choices: Some(raw(LastChoices::FORMAT.write(&choices))),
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
