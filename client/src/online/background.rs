//! What goes on with no screen of its own: telling the server of a room that was left, fetching the
//! record of a game that ended after the player had gone, and asking whether earnings still stand.

use ludo_api::{ActionRequest, Code, Deed};

use super::Kit;
use super::call::{Answer, Call, Lane, Reply};
use super::errand::{Errand, Task};
use super::visit::Visit;
use crate::{GameId, Place};

#[derive(Default)]
pub struct Background {
    leaves: Vec<Errand>,
    records: Vec<Visit>,
    earnings: Option<(GameId, Lane)>,
}

impl Background {
    pub fn at(place: Place, kit: &mut Kit) -> Self {
        let mut background = Self::default();
        for (code, save) in kit.shelf.rooms() {
            if let Some(id) = save.leaving {
                let task = Task::Act(code, ActionRequest { id, version: None, deed: Deed::Leave });
                background.leaves.push(Errand::new(save.server, save.token, None, task, kit));
            }
        }
        if let Place::Game(id) = place {
            background.earnings = ask_for_earnings(id, kit).map(|lane| (id, lane));
        }
        background
    }

    pub fn fetch_record(&mut self, code: Code, kit: &mut Kit) {
        if let Some(save) = kit.shelf.room(code)
            && self.records.iter().all(|visit| visit.code != code)
        {
            self.records.push(Visit::new(code, save.server, save.token, kit));
        }
    }

    pub fn lanes(&self) -> impl Iterator<Item = &Lane> {
        let (leaves, records) = (self.leaves.iter(), self.records.iter());
        let lanes = leaves.map(|errand| &errand.lane).chain(records.map(|visit| &visit.lane));
        lanes.chain(self.earnings.iter().map(|(_, lane)| lane))
    }

    pub fn drive(&mut self, kit: &mut Kit) {
        self.records.retain(|visit| !visit.has_nothing_to_fetch());
        self.leaves.iter_mut().for_each(|errand| errand.drive(kit));
        self.records.iter_mut().for_each(|visit| visit.drive(kit));
    }

    /// The network is back, so no back-off is worth waiting out.
    pub fn wake(&mut self) {
        self.leaves.iter_mut().for_each(|errand| errand.lane = Lane::default());
    }

    pub fn receive(&mut self, id: u64, reply: Option<Reply>, kit: &mut Kit) {
        if let Some(at) = self.leaves.iter().position(|errand| errand.lane.awaits(id)) {
            let answer = self.leaves[at].lane.receive(reply);
            if (answer.parse::<ludo_api::Room>().is_some() || matches!(answer, Answer::Refused(_)))
                && let Errand { server, task: Task::Act(code, _), .. } = self.leaves.remove(at)
            {
                kit.update_room(code, &server, |save| {
                    (save.leaving, save.summary) = (None, None);
                    answer.parse().iter().for_each(|room| save.list(room));
                });
            }
        } else if let Some(at) = self.records.iter().position(|visit| visit.lane.awaits(id)) {
            if matches!(self.records[at].receive(reply, kit), Answer::Refused(_)) {
                self.records.remove(at);
            }
        } else if let Some((game, mut lane)) = self.earnings.take_if(|(_, lane)| lane.awaits(id))
            // With no signal, what the server last said is still the best that is known.
            && let Some(earnings) = lane.receive(reply).parse()
        {
            kit.shelf.note_earnings(game, earnings);
        }
    }
}

/// The operator may have voided the table since. None if it earned nothing that could be taken back.
fn ask_for_earnings(id: GameId, kit: &mut Kit) -> Option<Lane> {
    use ludo_api::Earnings::{Confirmed, Pending};
    let sitting = kit.shelf.past_game(id)?.sitting;
    sitting.earnings.filter(|earnings| matches!(earnings, Confirmed { .. } | Pending))?;
    let (server, code) = sitting.room.or_else(|| {
        let (code, save) = kit.shelf.rooms().into_iter().find(|(_, save)| save.past == Some(id))?;
        Some((save.server, code))
    })?;
    let (guest, mut lane) = (kit.current_guest(&server)?, Lane::default());
    lane.send(Call::get(&server, Some(&guest.token), &format!("/rooms/{code}/earnings")), kit.host);
    Some(lane)
}
