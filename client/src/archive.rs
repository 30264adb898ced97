//! One file with the ended games and the named rules, for a new phone. Scores follow from the games.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::games::PastGame;
use crate::preferences::RuleSets;
use crate::shelf::{Preference, Shelf};
use crate::view::{ArchiveFault, Imported};
use crate::{GameId, RuleSet, json};

pub const MAX_ARCHIVE_BYTES: usize = 64 << 20;
const VERSION: u32 = 1;

/// Each entry is read by itself, so that a damaged one costs no other.
#[derive(Serialize, Deserialize)]
struct Archive {
    ludo_export: u32,
    games: Vec<Box<RawValue>>,
    rule_sets: Vec<Box<RawValue>>,
}

pub fn export(shelf: &mut Shelf) -> String {
    let games = shelf.game_ids().into_iter().filter_map(|id| shelf.past_game(id));
    let games = games.filter_map(|past| RawValue::from_string(past.to_json()).ok()).collect();
    let sets = shelf.get::<RuleSets>().sets;
    let rule_sets = sets.iter().filter_map(|set| serde_json::value::to_raw_value(set).ok());
    let archive = Archive { ludo_export: VERSION, games, rule_sets: rule_sets.collect() };
    serde_json::to_string(&archive).expect("it is a plain object")
}

/// Adds what is not here yet, and replaces nothing.
pub fn import(text: &str, shelf: &mut Shelf) -> Result<Imported, ArchiveFault> {
    let archive = read(text)?;
    let mut imported = Imported::default();
    for game in archive.games {
        let Some(past) = PastGame::from_file(game.get().as_bytes()) else {
            imported.left_out += 1;
            continue;
        };
        let id = GameId::of(past.record.commitment);
        if shelf.game(id).is_some() {
            continue;
        }
        if shelf.import_game(id, &past) {
            imported.games += 1;
        } else {
            imported.left_out += 1;
        }
    }
    for set in archive.rule_sets {
        let mut own: RuleSets = shelf.get();
        match json::parse::<RuleSet>(set.get().as_bytes()) {
            Some(set) if own.sets.contains(&set) => {}
            Some(set)
                if !own.has(&set.name)
                    && own.put(set.clone())
                    && shelf.save_or_drop(RuleSets::KEY, &own) =>
            {
                imported.rule_sets += 1;
            }
            _ => imported.left_out += 1,
        }
    }
    Ok(imported)
}

/// It does not parse the file, which may have been cut off at a record's limit.
pub fn is_export(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).contains("\"ludo_export\"")
}

fn read(text: &str) -> Result<Archive, ArchiveFault> {
    #[derive(Deserialize)]
    struct Header {
        ludo_export: u32,
    }
    if text.len() > MAX_ARCHIVE_BYTES {
        return Err(ArchiveFault::TooLarge);
    }
    match json::parse::<Header>(text.as_bytes()).map(|header| header.ludo_export) {
        Some(VERSION) => json::parse(text.as_bytes()).ok_or(ArchiveFault::Foreign),
        Some(newer) if newer > VERSION => Err(ArchiveFault::Newer),
        Some(_) => Err(ArchiveFault::Foreign),
        // One game's record is an export of one game.
        None => {
            let game = PastGame::from_file(text.as_bytes())
                .and_then(|past| RawValue::from_string(past.to_json()).ok());
            Ok(Archive {
                ludo_export: VERSION,
                games: vec![game.ok_or(ArchiveFault::Foreign)?],
                rule_sets: Vec::new(),
            })
        }
    }
}
