//! One file with the ended games and the named rules, for a new phone. Scores follow from the games.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::games::PastGame;
use crate::preferences::RuleSets;
use crate::shelf::Shelf;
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
        shelf.add_past_game(id, &past);
        if shelf.is_saved() {
            imported.games += 1;
        } else {
            // The file still has it, and a game in memory would only seem to have arrived.
            shelf.remove_game(id);
            imported.left_out += 1;
        }
    }
    shelf.update(|own: &mut RuleSets| {
        for set in archive.rule_sets {
            match json::parse::<RuleSet>(set.get().as_bytes()) {
                Some(set) if own.sets.contains(&set) => {}
                Some(set) if !own.has(&set.name) && own.put(set.clone()) => imported.rule_sets += 1,
                _ => imported.left_out += 1,
            }
        }
    });
    Ok(imported)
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
        _ => Err(ArchiveFault::Foreign),
    }
}
