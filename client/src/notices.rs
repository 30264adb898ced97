//! The messages that wait to be read.

use crate::saves::preferences::RuleSets;
use crate::saves::save_store::SaveStore;
use crate::view::{Notice, SaveKind, Trouble};
use crate::{MAX_RULE_SETS, MAX_RUNNING_GAMES};

/// They are shown one at a time, the oldest first.
#[derive(Default)]
pub struct Notices {
    /// What went wrong with the last thing that was asked online. It goes before the others.
    pub trouble: Option<Trouble>,
    queue: Vec<Notice>,
}

impl Notices {
    pub fn current(&self) -> Option<Notice> {
        self.trouble.map(Notice::Online).or(self.queue.first().copied())
    }

    pub fn push(&mut self, notice: Notice) {
        if matches!(notice, Notice::Imported(_) | Notice::NotImported(_)) {
            self.queue.retain(|old| !matches!(old, Notice::Imported(_) | Notice::NotImported(_)));
            self.queue.insert(0, notice);
        } else if !self.queue.contains(&notice) {
            self.queue.push(notice);
        }
    }

    pub fn remove(&mut self, notice: Notice) {
        self.queue.retain(|old| *old != notice);
    }

    pub fn remove_person_errors(&mut self) {
        self.queue.retain(|old| !matches!(old, Notice::Person(_)));
    }

    pub fn replace(&mut self, old: Notice, new: Notice) {
        if self.queue.contains(&old) {
            self.remove(old);
            self.push(new);
        }
    }

    pub fn dismiss(&mut self) {
        if self.trouble.take().is_none() && !self.queue.is_empty() {
            self.queue.remove(0);
        }
    }

    /// Drops those about something that was done on the screen that is being left.
    pub fn leave_screen(&mut self) {
        use Notice::*;
        self.trouble = None;
        self.queue.retain(|notice| {
            !matches!(
                notice,
                Imported(_)
                    | NotImported(_)
                    | NotWritten
                    | BadPlan
                    | Person(_)
                    | NoRandomness
                    | AccountDeleted
                    | SignedOut
                    | DeletionWaits
                    | GuestDeleted
                    | Reported
                    | NotExported
                    | ExportedInParts(_)
            )
        });
    }

    /// Takes in what the saves have to report, and drops the notice of a limit that has room again.
    pub fn follow(&mut self, saves: &mut SaveStore) {
        for notice in saves.take_notices() {
            self.push(notice);
        }
        // A game that is missing because it cannot be read needs only that message.
        let unreadable = [
            Notice::Damaged(SaveKind::Game),
            Notice::Newer(SaveKind::Game),
            Notice::ArchiveBlocked,
        ];
        if unreadable.iter().any(|notice| self.queue.contains(notice)) {
            self.remove(Notice::NoSuchGame);
        }
        self.queue.retain(|notice| match notice {
            Notice::StoreFull | Notice::StoreBlocked => !saves.is_saved(),
            Notice::TooManyGames => saves.running_games().len() >= MAX_RUNNING_GAMES,
            Notice::TooManyRuleSets => saves.get::<RuleSets>().sets.items.len() >= MAX_RULE_SETS,
            _ => true,
        });
    }
}
