use ludo_core::{Board, Dice, Game, Rules, Salts, Seat, Seats, Secret, Setup};

use crate::games::Save;
use crate::local_game::LocalGame;
use crate::preferences::{Bookmark, LastChoices, RuleSets};
use crate::scores::History;
use crate::shelf::Shelf;
use crate::sitting::Sitting;
use crate::store::Store;
use crate::table::{Outcome, Table};
use crate::view::{self, HelpView, Notice, RunningGame, Screen, SetupView, View};
use crate::{
    GameId, Host, Intent, MAX_RUNNING_GAMES, Mode, Place, Plan, Players, RuleSet, Settings,
    TableIntent, dice_report, lessons,
};

/// The whole app, for one window or tab.
pub struct Client {
    host: Box<dyn Host>,
    shelf: Shelf,
    history: History,
    place: Place,
    table: Option<Table>,
    /// The last number that a table's view was given.
    views: u64,
    /// The file that the record check is showing.
    record_file: Option<Vec<u8>>,
    notices: Vec<Notice>,
}

impl Client {
    pub fn new(store: impl Store + 'static, host: impl Host + 'static) -> Self {
        Self {
            host: Box::new(host),
            shelf: Shelf::new(Box::new(store)),
            history: History::default(),
            place: Place::Home,
            table: None,
            views: 0,
            record_file: None,
            notices: Vec::new(),
        }
    }

    /// Carries out an intent, saves what it changed, and tells what to show now.
    pub fn handle(&mut self, intent: Intent) -> View {
        let refusal = self.carry_out(intent).err();
        let settings = self.shelf.get();
        let screen = self.screen(settings).unwrap_or_else(|| {
            self.go(Place::Home);
            self.notices.push(Notice::NoSuchGame);
            self.home()
        });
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
        let notice = self.notices.first().copied();
        View { place: self.place, screen, settings, notice, is_saved: self.shelf.is_saved() }
    }

    fn carry_out(&mut self, intent: Intent) -> Result<(), Notice> {
        match intent {
            Intent::Launch => {
                let table = self.shelf.get::<Bookmark>().table;
                let table = table.filter(|&id| self.shelf.running_game(id).is_some());
                self.go(table.map_or(Place::Home, Place::Game));
            }
            Intent::Open(place) if place != self.place => self.go(place),
            Intent::Open(_) => self.at_table(|table, shelf| match table.catch_up(shelf) {
                Outcome::Closed => Outcome::Closed,
                _ => table.come_to_rest(),
            }),
            Intent::Refresh => self.at_table(Table::catch_up),
            Intent::Start(plan) => self.start(plan)?,
            Intent::AtTable { view, intent } => self.act(view, intent),
            Intent::Rematch(id) => self.rematch(id)?,
            Intent::Forget(id) => {
                if self.shelf.past_game(id).is_some() {
                    self.shelf.remove_game(id);
                    self.go(Place::Scores);
                }
            }
            Intent::CheckRecord(bytes) => self.record_file = Some(bytes),
            Intent::Change(setting) => {
                self.shelf.update(|settings: &mut Settings| settings.change(setting));
                // A new view is shown anew, so an automatic roll or move follows at once.
                self.at_table(|table, _| table.come_to_rest());
            }
            Intent::SaveRules(name, rules) => {
                if !self.shelf.update(|sets: &mut RuleSets| sets.put(RuleSet { name, rules })) {
                    return Err(Notice::TooManyRuleSets);
                }
            }
            Intent::DeleteRules(name) => {
                self.shelf.update(|sets: &mut RuleSets| sets.remove(&name))
            }
            Intent::DismissNotice => drop(self.notices.drain(..self.notices.len().min(1))),
        }
        Ok(())
    }

    fn go(&mut self, place: Place) {
        (self.place, self.record_file) = (place, None);
        self.table = match place {
            Place::Game(id) => {
                self.shelf.running_game(id).map(|local| Table::open(id, local, &mut self.shelf))
            }
            _ => None,
        };
        let table = self.table.as_ref().map(|table| table.id);
        self.shelf.update(|bookmark: &mut Bookmark| bookmark.table = table);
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

    fn start(&mut self, plan: Plan) -> Result<(), Notice> {
        // After a double tap, the player is at the table already.
        let Place::Setup(mode) = self.place else { return Ok(()) };
        let (rules, players) = (plan.rules(), plan.players().map_err(|_| Notice::BadPlan)?);
        let local = self.deal(rules, players, None)?;
        if let Mode::Replace(id) = mode
            && let Some(mut old) = self.shelf.running_game(id)
        {
            old.game.abandon();
            old.sitting.updated_at = self.host.now();
            self.shelf.save_game(id, &old);
        }
        self.sit_down(&local)?;
        self.shelf.update(|last: &mut LastChoices| {
            last.rules = rules;
            match mode {
                Mode::Computer => last.computer = Some(plan),
                Mode::Couch => last.couch = Some(plan),
                Mode::Replace(_) => {}
            }
        });
        Ok(())
    }

    fn rematch(&mut self, id: GameId) -> Result<(), Notice> {
        if self.place != Place::Game(id) {
            return Ok(());
        }
        let past = self.shelf.past_game(id).ok_or(Notice::NoSuchGame)?;
        let (rules, mut players) =
            (past.record.rules, past.sitting.players_credited(&past.replay.events));
        let last_first = if rules.board() == Board::Duel {
            // White always starts, so the start passes on by changing sides.
            players.0.swap(Seat::WHITE.index(), Seat::BLACK.index());
            None
        } else {
            Some(past.record.position.turn)
        };
        let local = self.deal(rules, players, last_first)?;
        self.sit_down(&local)
    }

    fn deal(
        &mut self,
        rules: Rules,
        players: Players,
        last_first: Option<Seat>,
    ) -> Result<LocalGame, Notice> {
        let seats: Seats = players.present().map(|(seat, _)| seat).collect();
        let mut opening = Setup::opening(rules, seats);
        opening.turn = last_first.map_or(opening.turn, |seat| seats.after(seat));
        let secret = Secret::new(self.host.random().ok_or(Notice::NoRandomness)?);
        let game = Game::new(rules, &opening, Dice::new(secret, Salts::default()));
        let now = self.host.now();
        let sitting = Sitting { players, started_at: now, updated_at: now, ..Sitting::default() };
        Ok(LocalGame { game: game.map_err(|_| Notice::BadPlan)?, sitting })
    }

    fn sit_down(&mut self, local: &LocalGame) -> Result<(), Notice> {
        if self.shelf.running_games().len() >= MAX_RUNNING_GAMES {
            return Err(Notice::TooManyGames);
        }
        let id = GameId::of(local.game.commitment());
        self.shelf.save_game(id, local);
        self.go(Place::Game(id));
        Ok(())
    }

    /// None if the place is about a game that is not there.
    fn screen(&mut self, settings: Settings) -> Option<Screen> {
        let shelf = &mut self.shelf;
        Some(match self.place {
            Place::Home => self.home(),
            Place::Setup(mode) => {
                let last: LastChoices = shelf.get();
                let plan = match mode {
                    Mode::Computer => last.computer.unwrap_or_else(Plan::against_computers),
                    Mode::Couch => last.couch.unwrap_or_else(Plan::on_the_couch),
                    Mode::Replace(id) => {
                        let local = shelf.running_game(id)?;
                        Plan::of_game(local.game.position().rules(), &local.sitting.players_now())
                    }
                };
                Screen::Setup(Box::new(SetupView {
                    mode,
                    plan,
                    rule_sets: shelf.get::<RuleSets>().sets,
                }))
            }
            Place::Game(id) => match &self.table {
                Some(table) => Screen::Table(Box::new(table.view(settings))),
                None => {
                    Screen::Result(Box::new(self.history.result(id, &shelf.past_game(id)?, shelf)))
                }
            },
            Place::DiceCheck(id) => {
                let report =
                    dice_report::of_own_game(&shelf.past_game(id)?, self.history.sixes(shelf));
                Screen::DiceCheck(Box::new(report))
            }
            Place::RecordCheck => {
                let check = |bytes| dice_report::of_file(bytes, self.history.sixes(shelf));
                match self.record_file.as_deref().map(check).transpose() {
                    Ok(Some(report)) => Screen::DiceCheck(Box::new(report)),
                    other => Screen::OpenRecord(other.err()),
                }
            }
            Place::Help(game) => {
                let rules = match game.and_then(|id| shelf.game(id)) {
                    Some(Save::Running(local)) => local.game.position().rules(),
                    Some(Save::Past(past)) => past.record.rules,
                    None => shelf.get::<LastChoices>().rules,
                };
                Screen::Help(HelpView { rules, lessons: lessons::lessons(rules) })
            }
            Place::Scores => Screen::Scores(self.history.scores(shelf)),
            Place::Settings => Screen::Settings,
        })
    }

    fn home(&mut self) -> Screen {
        let games = self.shelf.running_games().into_iter().map(|(id, local)| RunningGame {
            id,
            rules: local.game.position().rules(),
            players: local.sitting.players_now(),
            pieces: view::pieces(local.game.position()),
            turn: local.game.position().turn(),
            updated_at: local.sitting.updated_at,
        });
        Screen::Home(games.collect())
    }
}
