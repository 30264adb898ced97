//! The names that the player has hidden among strangers, and their reports to the operator.

use ludo_api::{Name, Report, Room, RoomMode};
use serde::{Deserialize, Serialize};

use super::identity::Identity;
use super::operation::{Operation, Outcome};
use super::task::Task;
use super::{online_save, room_save};
use crate::context::Context;
use crate::saves::format::Format;
use crate::saves::save_store::KeyedSave;
use crate::view::{Notice, SaveKind};

/// Beyond this, the one that was hidden first shows again.
const MOST_HIDDEN: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HiddenNames {
    pub names: Vec<Name>,
}

impl KeyedSave for HiddenNames {
    const KEY: &str = "hidden-names";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[] };
}

impl HiddenNames {
    pub fn add(&mut self, name: &Name) {
        if !self.has(name) {
            self.names.push(name.clone());
        }
        if self.names.len() > MOST_HIDDEN {
            self.names.remove(0);
        }
    }

    pub fn has(&self, name: &Name) -> bool {
        self.names.iter().any(|own| own.key() == name.key())
    }
}

/// Takes out of a public table what the player does not want to see, before anything shows or keeps it.
pub fn hide_in(room: &mut Room, cx: &mut Context) {
    if room.mode != RoomMode::Public {
        return;
    }
    let hidden: HiddenNames = cx.saves.get();
    for seat in room.offered.clone().into_iter().filter(|&seat| room.you != Some(seat)) {
        let Some(stranger) = &mut room.seats[seat] else { continue };
        let is_hidden = hidden.has(&stranger.name);
        if is_hidden {
            stranger.name = Name::nobody();
        }
        if is_hidden || cx.settings.mutes_strangers {
            room.events.retain(|event| event.seat != seat || event.reaction.is_none());
        }
    }
}

/// The reports that are on their way, whatever screen is open.
#[derive(Default)]
pub struct Reports {
    pub unsent: Vec<Report>,
    sent: Vec<Operation>,
}

impl Reports {
    fn send(&mut self, report: Report, cx: &mut Context) {
        let room = report.room.and_then(|code| room_save::load(code, cx));
        let server = room.map(|save| save.server).or_else(|| online_save::usual_server(cx));
        let Some(server) = server else { return };
        // Someone who only reads the league gets a guest with no name.
        let name = Identity(cx).current_guest(&server).is_none().then(Name::nobody);
        self.sent.push(Operation::new(server, None, name, Task::Report(report), cx));
    }

    pub fn advance(&mut self, cx: &mut Context) {
        for report in std::mem::take(&mut self.unsent) {
            self.send(report, cx);
        }
        self.sent.retain_mut(|report| {
            let outcome = report.receive(cx);
            match &outcome {
                None => report.advance(cx),
                Some(Outcome::Done(_)) => cx.notices.push(Notice::Reported),
                Some(Outcome::Refused(failure)) => {
                    cx.notices.trouble = report.task.trouble(failure.error)
                }
                Some(Outcome::GaveUp) => {}
            }
            outcome.is_none()
        });
    }
}
