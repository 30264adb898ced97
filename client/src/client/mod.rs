mod dealing;
mod screens;
mod thinking;

use ludo_core::Rules;

use crate::games::PastGame;
use crate::online::{Kit, Online};
use crate::preferences::{Bookmark, RuleSets};
use crate::review::Reviewer;
use crate::scores::History;
use crate::shelf::Shelf;
use crate::store::Store;
use crate::table::{Outcome, Table};
use crate::view::{Notice, Reach, Screen, View};
use crate::{
    Call, Host, Intent, MAX_RULE_SETS, MAX_RUNNING_GAMES, Network, Place, Reply, RuleSet, Server,
    Settings, TableIntent, archive,
};

/// The whole app, for one window or tab.
pub struct Client {
    host: Box<dyn Host>,
    shelf: Shelf,
    history: History,
    place: Place,
    table: Option<Table>,
    reviewer: Option<Reviewer>,
    /// Whether the last question went unanswered.
    lacks_thinker: bool,
    online: Online,
    has_called_home_network: bool,
    /// The last number that a table's view was given.
    views: u64,
    /// The file that the record check is showing.
    record_file: Option<Vec<u8>>,
    /// The rules that How to play has been switched to.
    explained: Option<Rules>,
    notices: Vec<Notice>,
}

impl Client {
    pub fn new(store: impl Store + 'static, host: impl Host + 'static, network: Network) -> Self {
        Self {
            host: Box::new(host),
            shelf: Shelf::new(Box::new(store)),
            history: History::default(),
            place: Place::Home,
            table: None,
            reviewer: None,
            lacks_thinker: false,
            online: Online::new(network),
            has_called_home_network: false,
            views: 0,
            record_file: None,
            explained: None,
            notices: Vec::new(),
        }
    }

    /// Carries out an intent, saves what it changed, and tells what to show now.
    pub fn handle(&mut self, intent: Intent) -> View {
        let refusal = self.carry_out(intent).err();
        self.view(refusal)
    }

    /// The requests that should be under way now. One that is no longer among them can be cut off.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.online.calls()
    }

    /// Takes a call's reply, or none if it failed.
    pub fn receive(&mut self, call: u64, reply: Option<Reply>) -> View {
        self.with_online(|online, kit| online.receive(call, reply, kit));
        self.view(None)
    }

    fn with_online<R>(&mut self, work: impl FnOnce(&mut Online, &mut Kit) -> R) -> R {
        let mut kit = Kit { shelf: &mut self.shelf, host: &mut *self.host, views: &mut self.views };
        work(&mut self.online, &mut kit)
    }

    fn view(&mut self, refusal: Option<Notice>) -> View {
        if let Some(place) = self.online.arrival.take() {
            self.go(place);
        }
        let settings = self.shelf.get();
        self.with_online(|online, kit| online.drive(settings, kit));
        let is_at_home =
            |call: &Call| Server::parse(&call.url).is_some_and(|to| to.reach() == Reach::ThisWifi);
        if !self.has_called_home_network && self.online.calls().any(is_at_home) {
            self.has_called_home_network = true;
            self.host.will_call_home_network();
        }
        let mut screen = self.screen(settings).unwrap_or_else(|| {
            self.go(Place::Home);
            self.notices.push(Notice::NoSuchGame);
            self.home()
        });
        if let Screen::Table(table) = &mut screen {
            let sets: RuleSets = self.shelf.get();
            table.rules_name = table.rules_name.take().or_else(|| sets.chosen(table.rules, None));
        }
        // A game that is missing because it was set aside needs only that message.
        let from_shelf = self.shelf.take_notices();
        if !from_shelf.is_empty() {
            self.notices.retain(|notice| *notice != Notice::NoSuchGame);
        }
        for notice in from_shelf.into_iter().chain(refusal) {
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
        self.drop_outdated_notices();
        View {
            place: self.place,
            screen,
            settings,
            notice: self.online.trouble.map(Notice::Online).or(self.notices.first().copied()),
            is_saved: self.shelf.is_saved(),
            departure: self.online.departure.take(),
            download: self.online.download.take(),
        }
    }

    /// A notice of a limit goes once there is room again.
    fn drop_outdated_notices(&mut self) {
        let shelf = &mut self.shelf;
        self.notices.retain(|notice| match notice {
            Notice::StoreFull | Notice::StoreBlocked => !shelf.is_saved(),
            Notice::TooManyGames => shelf.running_games().len() >= MAX_RUNNING_GAMES,
            Notice::TooManyRuleSets => shelf.get::<RuleSets>().sets.len() >= MAX_RULE_SETS,
            _ => true,
        });
    }

    fn carry_out(&mut self, intent: Intent) -> Result<(), Notice> {
        match intent {
            Intent::Launch => {
                let Bookmark { table, room } = self.shelf.get();
                let table = table.filter(|&id| self.shelf.running_game(id).is_some());
                let rooms = self.with_online(|online, kit| online.games(kit));
                let room = room.filter(|&code| rooms.iter().any(|game| game.code == code));
                self.go(table.map(Place::Game).or(room.map(Place::Room)).unwrap_or(Place::Home));
            }
            // A client starts at Home without having entered it.
            Intent::Open(place) if place != self.place || place == Place::Home => self.go(place),
            Intent::Open(_) => self.at_table(|table, shelf| match table.catch_up(shelf) {
                Outcome::Closed => Outcome::Closed,
                _ => table.come_to_rest(),
            }),
            Intent::Refresh => {
                // The other tab may have made room.
                self.shelf.catch_up();
                self.at_table(Table::catch_up);
            }
            Intent::Start(plan) => self.start(plan)?,
            Intent::AtTable { view, intent } => self.act(view, intent),
            Intent::Rematch(id) => self.rematch(id)?,
            Intent::Forget(id) => {
                if self.shelf.past_game(id).is_some() {
                    self.shelf.remove_game(id);
                    self.go(Place::Scores);
                }
            }
            Intent::CheckRecord(bytes) => {
                self.record_file = Some(bytes);
                self.go(self.place);
            }
            Intent::Explain(rules) => self.explained = Some(rules),
            Intent::Change(setting) => {
                self.shelf.update(|settings: &mut Settings| settings.change(setting));
                // A new view is shown anew, so an automatic roll or move follows at once.
                self.at_table(|table, _| table.come_to_rest());
            }
            Intent::Online(intent) => self.with_online(|online, kit| online.handle(intent, kit)),
            Intent::SaveRules(name, rules) => {
                if !self.shelf.update(|sets: &mut RuleSets| sets.put(RuleSet { name, rules })) {
                    return Err(Notice::TooManyRuleSets);
                }
            }
            Intent::DeleteRules(name) => {
                self.shelf.update(|sets: &mut RuleSets| sets.remove(&name))
            }
            Intent::Export => {
                self.online.download =
                    Some(("ludo-games.json".into(), archive::export(&mut self.shelf)));
            }
            Intent::Import(text) => {
                let outcome = archive::import(&text, &mut self.shelf);
                self.notices
                    .retain(|old| !matches!(old, Notice::Imported(_) | Notice::NotImported(_)));
                self.notices.insert(0, outcome.map_or_else(Notice::NotImported, Notice::Imported));
            }
            Intent::DownloadFailed => return Err(Notice::NotWritten),
            Intent::DismissNotice if self.online.trouble.is_some() => self.online.trouble = None,
            Intent::DismissNotice => drop(self.notices.drain(..self.notices.len().min(1))),
        }
        Ok(())
    }

    fn go(&mut self, place: Place) {
        // These are about something that was done on the screen that is being left.
        self.notices.retain(|notice| {
            use Notice::*;
            !matches!(notice, Imported(_) | NotImported(_) | NotWritten | BadPlan | NoRandomness)
        });
        self.explained = None;
        // A file stays open between its check and its review.
        if !matches!(place, Place::RecordCheck | Place::RecordReview) {
            self.record_file = None;
        }
        let reviewed = match place {
            Place::Review(id) => self.shelf.past_game(id),
            Place::RecordReview => self.record_file.as_deref().and_then(PastGame::from_file),
            _ => None,
        };
        (self.place, self.reviewer) = (place, reviewed.map(Reviewer::new));
        self.table = match place {
            Place::Game(id) => {
                self.shelf.running_game(id).map(|local| Table::open(id, local, &mut self.shelf))
            }
            _ => None,
        };
        let table = self.table.as_ref().map(|table| table.id);
        let room = if let Place::Room(code) = place { Some(code) } else { None };
        self.shelf.update(|bookmark: &mut Bookmark| *bookmark = Bookmark { table, room });
        self.with_online(|online, kit| online.enter(place, kit));
        self.at_table(|table, _| table.come_to_rest());
    }

    fn at_table(&mut self, change: impl FnOnce(&mut Table, &mut Shelf) -> Outcome) {
        let Some(table) = &mut self.table else { return };
        match change(table, &mut self.shelf) {
            Outcome::Unchanged => {}
            Outcome::Changed => {
                self.views += 1;
                table.number = self.views;
            }
            Outcome::Closed => self.table = None,
        }
    }

    fn act(&mut self, view: u64, intent: TableIntent) {
        self.with_online(|online, kit| online.at_table(view, intent, kit));
        // If another tab has played meanwhile, that makes this intent stale too.
        self.at_table(Table::catch_up);
        let (settings, now) = (self.shelf.get(), self.host.now());
        self.at_table(|table, shelf| {
            if table.number == view {
                table.act(intent, settings, now, shelf)
            } else {
                Outcome::Unchanged
            }
        });
    }
}
