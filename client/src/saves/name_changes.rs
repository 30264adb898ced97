//! Takes a player's name out of the past games when they sign out, are deleted or are removed, and
//! puts it back when they sign in again. A change is saved until it is done, so a kill does not stop it.

use ludo_api::{Name, OnlinePlayer};
use serde::{Deserialize, Serialize};

use super::archive::{ArchiveRequest, ArchiveSlot};
use super::format::Format;
use super::game_info::{GameInfo, Owner};
use super::games::{PAST, PastGame, read_info};
use super::save_store::KeyedSave;
use crate::context::Context;
use crate::view::SaveKind;
use crate::{GameId, PersonId, ServerAddress};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NameChange {
    Erase {
        server: ServerAddress,
        /// The player's id, if the device knew it.
        player: Option<String>,
        /// What they were last called, and the games that they are known to have played. A game
        /// that was imported, or saved in version 1, does not say whose it is.
        names: Vec<Name>,
        games: Vec<GameId>,
    },
    /// The games of this account, and of the guest who has signed in to it, get its name.
    Claim { guest: Option<String>, account: OnlinePlayer },
    /// One of the device's people, by all their ids. Their seats keep only that id.
    RemovePerson { ids: Vec<PersonId> },
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Waiting {
    changes: Vec<NameChange>,
}

impl KeyedSave for Waiting {
    const KEY: &str = "name-changes";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[] };
}

impl NameChange {
    pub fn start(self, cx: &mut Context) {
        cx.saves.update(|waiting: &mut Waiting| waiting.changes.push(self));
    }

    fn apply(&self, id: GameId, info: &mut GameInfo) {
        match self {
            Self::RemovePerson { ids } => info.players.change_each(|player| {
                if player.person.is_some_and(|id| ids.contains(&id)) {
                    (player.name, player.face, player.help) = Default::default();
                }
            }),
            Self::Erase { server, player, names, games } => {
                let Some(dealt) = info.dealt else { return };
                if info.room.as_ref().is_some_and(|(dealer, _)| dealer != server) {
                    return;
                }
                // Another player may have the same name, so it counts only where the seat is not known.
                let is_seat_known = info.owner.is_some() && player.is_some();
                for seat in info.players.present().map(|(seat, _)| seat).collect::<Vec<_>>() {
                    let Some(seated) = &mut info.players[seat] else { continue };
                    let is_named = |own: &Name| {
                        !is_seat_known && names.iter().any(|name| name.key() == own.key())
                    };
                    let is_owner = |owner: &Owner| {
                        Some(&owner.player) == player.as_ref() && owner.seat == seat
                    };
                    let is_own_seat = dealt.seat == Some(seat);
                    if seated.name.as_ref().is_some_and(is_named)
                        || info.owner.as_ref().is_some_and(is_owner)
                        || is_own_seat && games.contains(&id)
                    {
                        (seated.name, seated.face) = (None, None);
                        if is_own_seat && info.owner.is_none() {
                            info.owner =
                                player.clone().map(|player| Owner { player, seat, person: None });
                        }
                        // The seat would else be shown under its person's name.
                        let person = seated.person.take();
                        if let Some(owner) = info.owner.as_mut().filter(|owner| owner.seat == seat)
                        {
                            owner.person = person.or(owner.person);
                        }
                    }
                }
            }
            Self::Claim { guest, account } => {
                if let Some(Owner { player, seat, person }) = &mut info.owner
                    && (*player == account.id || Some(&*player) == guest.as_ref())
                    && let Some(seated) = &mut info.players[*seat]
                {
                    player.clone_from(&account.id);
                    if account.name != Name::nobody() {
                        seated.name = Some(account.name.clone());
                    }
                    let by_name =
                        seated.name.as_ref().map(|name| PersonId::of_old_name(name, 0, true));
                    seated.person = seated.person.or(person.take()).or(by_name);
                }
            }
        }
    }
}

/// Carries the waiting changes out: it reads every game, and then writes those that differ.
#[derive(Default)]
pub struct NameChanges {
    step: Step,
    changes: Vec<NameChange>,
}

#[derive(Default)]
enum Step {
    #[default]
    Idle,
    Reading(ArchiveSlot),
    Writing(ArchiveSlot),
    /// The archive has refused, and is asked again on the next screen.
    Failed,
}

impl NameChanges {
    pub fn is_under_way(&self) -> bool {
        matches!(self.step, Step::Reading(_) | Step::Writing(_))
    }

    pub fn try_again(&mut self) {
        if matches!(self.step, Step::Failed) {
            self.step = Step::Idle;
        }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.receive(cx);
        if !matches!(self.step, Step::Idle) {
            return;
        }
        self.changes = cx.saves.get::<Waiting>().changes;
        if self.changes.is_empty() {
            return;
        }
        for (id, mut past) in cx.saves.ended_games() {
            if self.apply(id, &mut past.info) {
                cx.past_games.save(id, past, &mut cx.saves);
            }
        }
        self.step = Step::Reading(cx.past_games.archive.push(ArchiveRequest::Read(PAST.into())));
    }

    fn receive(&mut self, cx: &mut Context) {
        let (Step::Reading(slot) | Step::Writing(slot)) = &mut self.step else { return };
        let Some(result) = slot.take() else { return };
        self.step = match (&self.step, result) {
            (_, Err(error)) => {
                log::warn!("could not change a name in the past games: {error}");
                Step::Failed
            }
            (Step::Reading(_), Ok(entries)) => {
                Step::Writing(cx.past_games.write_to_archive(self.changed_games(&entries)))
            }
            _ => {
                cx.past_games.forget_what_was_read();
                cx.saves.update(|Waiting { changes }| {
                    // Another tab may have done the same ones.
                    if changes.starts_with(&self.changes) {
                        changes.drain(..self.changes.len());
                    }
                });
                Step::Idle
            }
        };
    }

    /// A game that cannot be read is left as it is. The player is told when they open it.
    fn changed_games(&self, entries: &[(String, String)]) -> Vec<(GameId, PastGame)> {
        let mut changed = Vec::new();
        for (key, text) in entries {
            if let Some(id) = GameId::in_key(key, PAST)
                && let Ok(mut info) = read_info(text)
                && self.apply(id, &mut info)
                && let Ok(past) = PastGame::from_save(text)
            {
                changed.push((id, PastGame { info, ..past }));
            }
        }
        changed
    }

    /// Whether anything changed.
    fn apply(&self, id: GameId, info: &mut GameInfo) -> bool {
        let before = info.clone();
        for change in &self.changes {
            change.apply(id, info);
        }
        *info != before
    }
}
