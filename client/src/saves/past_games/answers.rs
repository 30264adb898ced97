//! What follows from each answer of the archive.

use std::collections::BTreeMap;

use super::{PastGames, Purpose, SUMMARY, Summaries};
use crate::GameId;
use crate::json::ReadError;
use crate::saves::archive::{ArchiveRequest, ArchiveResult};
use crate::saves::games::{PAST, PastGame};
use crate::saves::save_store::{DAMAGED, SaveStore};
use crate::saves::summary::Summary;
use crate::view::{Notice, SaveKind};

impl PastGames {
    /// Takes what the archive has answered.
    pub fn receive(&mut self, saves: &mut SaveStore) {
        let mut answered = self.under_way.iter_mut().enumerate();
        if let Some((at, result)) = answered.find_map(|(at, (slot, _))| Some((at, slot.take()?))) {
            let (_, purpose) = self.under_way.remove(at);
            self.take_result(purpose, &result, saves);
        }
    }

    fn take_result(&mut self, purpose: Purpose, result: &ArchiveResult, saves: &mut SaveStore) {
        if let Err(error) = result {
            log::warn!("the archive of past games failed: {error}");
        }
        if matches!(purpose, Purpose::ReadSummaries | Purpose::ReadGame(_) | Purpose::Summarise(_))
        {
            // Empty summaries have stood in for those that could not be read.
            self.summaries.take_if(|_| self.is_blocked && result.is_ok());
            self.is_blocked = result.is_err();
        }
        match (purpose, result) {
            (Purpose::LookForEnd(id), Ok(entries)) => {
                if let Some((_, text)) = entries.first()
                    && let (Ok(past), Some(local)) =
                        (PastGame::from_save(text), saves.running_game(id))
                    && !past.info.is_from_file
                    && let (ended, running) = (past.record, local.game.record())
                    && (ended.commitment, ended.position) == (running.commitment, running.position)
                    && ended.actions.starts_with(&running.actions)
                {
                    saves.remove_game(id);
                }
            }
            (Purpose::LookForEnd(_), Err(_)) | (Purpose::WriteSummaries, _) => {}
            (Purpose::Summarise(ids), Ok(entries)) => self.summarise(&ids, entries, saves),
            (Purpose::ReadSummaries, Ok(entries)) => self.take_summaries(entries),
            (Purpose::ReadSummaries | Purpose::Summarise(_), Err(_)) => {
                saves.notify(Notice::ArchiveBlocked);
                self.summaries = Some(Summaries::new());
            }
            (Purpose::ReadGame(id), Ok(entries)) => {
                let past = entries.first().and_then(|(_, text)| self.take_game(id, text, saves));
                self.remember(id, past);
            }
            (Purpose::ReadGame(id), Err(_)) => {
                saves.notify(Notice::ArchiveBlocked);
                self.remember(id, None);
            }
            (Purpose::Write(games, asker), Ok(_)) => {
                asker.send(result.clone()).ok();
                self.has_written = true;
                for (summary, text) in games {
                    let id = summary.game.id;
                    // One that has changed meanwhile moves again.
                    let keys = if text.is_some() { saves.ended_keys(id) } else { Vec::new() };
                    if keys.first().is_some_and(|key| saves.peek(key) == text) {
                        for key in keys.iter().rev() {
                            self.is_done_moving |= !saves.remove(key);
                        }
                    }
                    if let Some(summaries) = &mut self.summaries {
                        summaries.insert(id, summary);
                    }
                }
            }
            // The games stay in the store, where they are read as well.
            (Purpose::Write(_, asker), Err(_)) => {
                asker.send(result.clone()).ok();
                self.is_done_moving = true;
            }
            (Purpose::Delete(id), result) => {
                self.has_written = true;
                let was_listed = self.summaries.as_mut().and_then(|all| all.remove(&id));
                if let (Err(_), Some(_)) = (result, was_listed) {
                    saves.notify(Notice::NotDeleted);
                    self.summaries = None;
                }
            }
        }
    }

    fn take_summaries(&mut self, entries: &[(String, String)]) {
        let (mut summaries, mut lacking) =
            (Summaries::new(), BTreeMap::<String, Vec<GameId>>::new());
        for (key, text) in entries {
            let Some(id) = GameId::in_key(key, SUMMARY) else { continue };
            match Summary::from_save(text) {
                Some(summary) => drop(summaries.insert(id, summary)),
                // The game gives a new one, or tells what is wrong. After an update that is every
                // game, so they are read in 16 parts, by their ids' first digits.
                None => lacking.entry(id.key(PAST)[..=PAST.len()].into()).or_default().push(id),
            }
        }
        self.summaries = Some(summaries);
        for (prefix, ids) in lacking {
            self.send(ArchiveRequest::Read(prefix), Purpose::Summarise(ids));
        }
    }

    fn summarise(&mut self, ids: &[GameId], entries: &[(String, String)], saves: &mut SaveStore) {
        let mut changes = Vec::new();
        for (key, text) in entries {
            let Some(id) = GameId::in_key(key, PAST).filter(|id| ids.contains(id)) else {
                continue;
            };
            // A later write or a deletion has the last word.
            let is_overtaken = self.summaries.as_ref().is_none_or(|all| all.contains_key(&id))
                || self.is_under_way(|other| match other {
                    Purpose::Write(games, _) => {
                        games.iter().any(|(summary, _)| summary.game.id == id)
                    }
                    other => matches!(other, Purpose::Delete(deleted) if *deleted == id),
                });
            if !is_overtaken && self.take_game(id, text, saves).is_some() {
                let summary = self.summaries.as_ref().and_then(|all| all.get(&id));
                changes.extend(summary.map(|summary| (id.key(SUMMARY), Some(summary.to_save()))));
            }
        }
        if !changes.is_empty() {
            self.send(ArchiveRequest::Write(changes), Purpose::WriteSummaries);
        }
    }

    fn take_game(&mut self, id: GameId, text: &str, saves: &mut SaveStore) -> Option<PastGame> {
        match PastGame::from_save(text) {
            Ok(past) => {
                if let Some(summaries) = &mut self.summaries {
                    summaries.insert(id, Summary::of(id, &past));
                }
                Some(past)
            }
            Err(error) => {
                let key = id.key(PAST);
                saves.report(&key, SaveKind::Game, &error);
                if error != ReadError::Newer {
                    let aside = format!("{DAMAGED}1-{key}");
                    let changes =
                        vec![(aside, Some(text.into())), (id.key(SUMMARY), None), (key, None)];
                    self.send(ArchiveRequest::Write(changes), Purpose::Delete(id));
                }
                None
            }
        }
    }
}
