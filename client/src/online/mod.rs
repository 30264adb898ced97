//! Online rooms. Nothing here does I/O: it keeps a set of [`Call`]s that it wants made, and is
//! handed their replies.

mod address;
mod background;
mod call;
mod desk;
mod errand;
mod evidence;
mod identity;
mod intents;
mod listing;
mod mirror;
mod outcomes;
mod request_ids;
mod saves;
mod screens;
mod visit;

use ludo_api::{ActionRequest, Code, Deed, Name, Status};
use ludo_core::Salt;

pub use self::address::{Invitation, Server};
use self::background::Background;
pub use self::call::{Call, Method, Reply};
use self::desk::Desk;
use self::errand::{Errand, Task};
use self::listing::Listing;
use self::mirror::Stage;
use self::saves::Profile;
use self::visit::Visit;
use crate::shelf::Shelf;
use crate::view::Trouble;
use crate::{GameId, Host, Place, Settings};

/// Which servers the app may talk to.
#[derive(Clone, Debug)]
pub enum Network {
    /// Any that a link names. This one is for new rooms, unless Settings has another.
    App(Option<Server>),
    /// Only the one that the page came from.
    Web(Server),
}

/// What the online parts borrow from the client.
pub(crate) struct Kit<'a> {
    pub shelf: &'a mut Shelf,
    pub host: &'a mut dyn Host,
    /// The last number that a table's view was given.
    pub views: &'a mut u64,
}

pub(crate) struct Online {
    network: Network,
    place: Place,
    visit: Option<Visit>,
    desk: Option<Desk>,
    /// The place that refused a guest.
    after_sign_in: Option<Place>,
    errand: Option<Errand>,
    /// What the player asked for while another errand was on its way.
    next_errand: Option<Errand>,
    /// A reaction goes its own way, so that it never holds up a move.
    aside: Option<Errand>,
    /// A hand-over that waits for the player to agree to it.
    unconfirmed: Option<Errand>,
    listings: Vec<Listing>,
    background: Background,
    /// The link of a hand-over that was asked for on Home. Its code comes with the answer.
    home_handover: Option<Invitation>,
    /// The rematch to sit down in as soon as it is seen.
    wanted_rematch: Option<Code>,
    pub trouble: Option<Trouble>,
    /// Where the player has been taken.
    pub arrival: Option<Place>,
    /// An address outside this page, to go to.
    pub departure: Option<String>,
    /// A file to save: its name, and its JSON.
    pub download: Option<(String, String)>,
}

impl Online {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            place: Place::Home,
            visit: None,
            desk: None,
            after_sign_in: None,
            errand: None,
            next_errand: None,
            aside: None,
            unconfirmed: None,
            listings: Vec::new(),
            background: Background::default(),
            home_handover: None,
            wanted_rematch: None,
            trouble: None,
            arrival: None,
            departure: None,
            download: None,
        }
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        let errands = self.errand.iter().chain(&self.aside).map(|errand| &errand.lane);
        let lanes = errands.chain(self.visit.iter().map(|visit| &visit.lane));
        lanes
            .chain(self.desk.iter().map(|desk| &desk.lane))
            .chain(self.listings.iter().map(|listing| &listing.lane))
            .chain(self.background.lanes())
            .filter_map(|lane| lane.call.as_ref())
    }

    /// Starts and stops what a place needs.
    pub fn enter(&mut self, place: Place, kit: &mut Kit) {
        let parting = self.parting_errand(kit);
        (self.place, self.trouble, self.home_handover) = (place, None, None);
        self.after_sign_in.take_if(|_| place != Place::Account);
        // A room on another server asks for an account there.
        let refuser = self.visit.as_ref().filter(|_| self.after_sign_in.is_some());
        let server =
            refuser.map(|visit| visit.save.server.clone()).or_else(|| self.usual_server(kit));
        self.desk = server.and_then(|server| Desk::open(place, server));
        let awaits_record = |kit: &mut Kit| {
            kit.shelf.rooms().iter().any(|(_, save)| save.has_gone && save.past.is_none())
        };
        let lists = place == Place::Home || place == Place::Scores && awaits_record(kit);
        self.listings = if lists { Listing::all(kit) } else { Vec::new() };
        // Reading the rules at the table is not leaving it.
        let stays = |visit: &mut Visit| {
            place == Place::Room(visit.code)
                || visit.game_id().is_some_and(|id| place == Place::Help(Some(id)))
        };
        if self.visit.as_mut().is_some_and(stays) {
            return self.come_to_rest(kit);
        }
        let is_on_its_way = |errand: &mut Errand| matches!(errand.task, Task::Redeem(code, _) if place == Place::Room(code));
        (self.errand, self.next_errand, self.aside) =
            (self.errand.take_if(is_on_its_way), None, parting);
        self.unconfirmed = self.unconfirmed.take_if(is_on_its_way);
        self.background = Background::at(place, kit);
        self.visit = match place {
            Place::Room(code) => self.visit_to(code, kit),
            _ => None,
        };
    }

    fn visit_to(&self, code: Code, kit: &mut Kit) -> Option<Visit> {
        let (server, token) = match kit.shelf.room(code) {
            Some(save) => (save.server, save.token),
            None => (self.usual_server(kit)?, None),
        };
        let token = kit.guest_for(&server, token.as_deref()).map(|guest| guest.token);
        Some(Visit::new(code, server, token, kit))
    }

    fn usual_server(&self, kit: &mut Kit) -> Option<Server> {
        match &self.network {
            Network::App(usual) => kit.shelf.get::<Profile>().server.or(usual.clone()),
            Network::Web(own) => Some(own.clone()),
        }
    }

    /// Gives the table a new view with nothing to animate.
    fn come_to_rest(&mut self, kit: &mut Kit) {
        if let Some(visit) = &mut self.visit
            && let Some(stage) =
                visit.stage.as_mut().filter(|stage| stage.position.turn().is_some())
        {
            stage.come_to_rest();
            visit.renumber(kit);
        }
    }

    /// Does whatever follows by itself from the state, and makes the calls that it needs.
    pub fn drive(&mut self, settings: Settings, kit: &mut Kit) {
        self.errand = self.errand.take().or_else(|| self.next_errand.take());
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.is_current()) {
            visit.advance(kit);
            if self.errand.is_none() {
                self.act_unasked(settings, kit);
            }
        }
        self.errand.iter_mut().chain(&mut self.aside).for_each(|errand| errand.drive(kit));
        self.listings.iter_mut().for_each(|listing| listing.drive(kit));
        self.background.drive(kit);
        if self.errand.is_none() {
            self.desk.iter_mut().for_each(|desk| desk.drive(kit));
        }
        // Until a hand-over is redeemed, the room would show this device as a stranger.
        if self.unconfirmed.is_none()
            && !matches!(self.errand, Some(Errand { task: Task::Redeem(..), .. }))
        {
            self.visit.iter_mut().for_each(|visit| visit.drive(kit));
        }
    }

    fn act_unasked(&mut self, settings: Settings, kit: &mut Kit) {
        let Some(visit) = &mut self.visit else { return };
        let Some(room) = visit.room.as_ref() else { return };
        let lacks_salt = room.status == Status::Lobby
            && room.you.is_some_and(|seat| room.salts[seat].is_empty());

        if self.wanted_rematch.take_if(|code| *code == visit.code).is_some() && room.you.is_none() {
            self.join(None, kit);
        } else if lacks_salt && !std::mem::replace(&mut visit.has_sent_salt, true) {
            if let Some(salt) = visit.salt(kit) {
                self.act(Deed::Salt { salt }, None, kit);
            }
        } else if visit.stage.as_ref().is_some_and(|stage| stage.is_shown)
            && let Some(deed) = visit.automatic_deed(settings)
        {
            self.act(deed, None, kit);
        }
    }

    fn join(&mut self, name: Option<Name>, kit: &mut Kit) {
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.room.is_some()) {
            let task = Task::Join(visit.code, ludo_api::Joining { salt: visit.salt(kit) });
            self.errand = Some(visit.errand(name, task, kit));
        }
    }

    /// `seen` is the version that the player was looking at, if not the latest.
    fn act(&mut self, deed: Deed, seen: Option<u64>, kit: &mut Kit) {
        let Some(visit) = &mut self.visit else { return };
        let request =
            ActionRequest { id: kit.new_id(), version: seen.or(Some(visit.version())), deed };
        if deed == Deed::Leave {
            // It is saved, so that the server is told even if the player goes on with no signal.
            visit.update_save(kit, |save| save.leaving = Some(request.id.clone()));
        }
        let errand = Some(visit.errand(None, Task::Act(visit.code, request), kit));
        let is_repeat =
            |under_way: &Errand| matches!(&under_way.task, Task::Act(_, sent) if sent.deed == deed);
        match (deed, &self.errand) {
            (Deed::React { .. }, _) => self.aside = errand,
            (Deed::Leave, _) | (_, None) => self.errand = errand,
            // A second tap is not a second wish.
            (_, Some(under_way)) if is_repeat(under_way) => {}
            _ => self.next_errand = errand,
        }
    }
}

impl Visit {
    pub fn game_id(&self) -> Option<GameId> {
        Some(GameId::of(self.save.commitment()?))
    }

    fn errand(&self, name: Option<Name>, task: Task, kit: &mut Kit) -> Errand {
        Errand::new(self.save.server.clone(), self.token.clone(), name, task, kit)
    }

    /// The device's salt for this room. It is made only once the commitment is stored.
    fn salt(&mut self, kit: &mut Kit) -> Option<Salt> {
        let new = kit.host.random().map(|bytes| Salt::new(std::array::from_fn(|i| bytes[i])));
        self.update_save(kit, |save| {
            save.evidence.iter_mut().for_each(|evidence| evidence.salt = evidence.salt.or(new))
        });
        self.save.evidence.as_ref()?.salt
    }

    fn renumber(&mut self, kit: &mut Kit) {
        *kit.views += 1;
        self.number = *kit.views;
    }

    fn advance(&mut self, kit: &mut Kit) {
        let Some(mirror) = &self.mirror else { return };
        let has_changed = match &mut self.stage {
            Some(stage) => stage.advance(mirror) || self.number == 0,
            None => {
                // A game that had ended before the player came has only its result to show.
                let is_shown = self.is_over();
                self.stage.insert(Stage::at_end_of(mirror)).is_shown = is_shown;
                true
            }
        };
        if has_changed {
            self.renumber(kit);
        }
    }
}
