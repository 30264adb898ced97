//! A client to drive, in a player's words.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Level, Piece, Preset, Rules, Seat, Secret};
use serde_json::{Value, json};

use crate::driver::Driver;
pub use crate::memory::Memory;
use crate::memory::secret_number;

pub const PERSON: Option<Level> = None;
pub const HARD: Option<Level> = Some(Level::Hard);
pub const EASY: Option<Level> = Some(Level::Easy);

pub fn draft(name: &str) -> PersonDraft {
    PersonDraft { name: name.into(), face: Face::Fox, colour: None }
}

pub struct Phone {
    pub client: Driver,
    pub holds_answers: bool,
    pub memory: Memory,
    pub view: View,
}

impl Phone {
    pub fn new() -> Self {
        Self::launch(&Memory::default())
    }

    /// Another tab, or the same app after it was killed.
    pub fn launch(memory: &Memory) -> Self {
        let client = Client::new(memory.clone(), memory.clone(), Network::App(None));
        let mut client = Driver::new(client, memory.archive());
        Self {
            view: client.handle(Intent::Launch),
            client,
            holds_answers: false,
            memory: memory.clone(),
        }
    }

    /// A game between these players, that stands at these steps, and whose first dice are `dice`.
    pub fn late_in(
        rules: Value,
        pieces: Value,
        levels: [Option<Level>; 4],
        dice: &[(Seat, &[u8])],
    ) -> Self {
        let gives_dice = |secret: &Secret| {
            let sealed = ludo_core::engine::Dice::new(*secret, Default::default());
            dice.iter().all(|&(seat, run)| {
                (0..).zip(run).all(|(n, &die)| sealed.die(seat, n).get() == die)
            })
        };
        let secret = (0..).map(secret_number).map(Secret::new).find(gives_dice).unwrap();
        let players = [0, 1, 2, 3]
            .map(|s| (!pieces[s].is_null()).then(|| json!({"name": null, "level": levels[s]})));
        let save = json!({
            "save": 1, "format": 2, "rules": rules, "position": {"pieces": pieces, "turn": 0}, "actions": [],
            "commitment": secret.commitment(), "sealed": secret, "salts": ["", "", "", ""],
            "players": players, "started_at": 0, "updated_at": 0,
        });
        let mut phone = Self::new();
        phone.memory.lock().saves.insert("game-0000000000000001".into(), save.to_string());
        phone.open(Place::Game("1".parse().unwrap()));
        phone
    }

    pub fn send(&mut self, intent: Intent) -> &mut Self {
        self.view = self.client.handle(intent);
        while !self.holds_answers && self.answer() {}
        self
    }

    /// Answers the client's question, if it has one.
    pub fn answer(&mut self) -> bool {
        let Some((question, _)) = self.client.question() else { return false };
        self.view = self.client.hear(question.answer());
        true
    }

    pub fn open(&mut self, place: Place) -> &mut Self {
        self.send(Intent::Open(place))
    }

    pub fn tap(&mut self, intent: TableIntent) -> &mut Self {
        self.send(Intent::AtTable { view: self.table().number, intent })
    }

    pub fn move_piece(&mut self, index: usize) -> &mut Self {
        self.tap(self.turn().landings_of((self.turn().owner, Piece::ALL[index]))[0].intent())
    }

    pub fn plan(&mut self, mode: LocalMode) -> Plan {
        let Screen::Setup(setup) = &self.open(Place::Setup(mode)).view.screen else { panic!() };
        setup.plan.clone()
    }

    pub fn start(&mut self, preset: Preset, players: &[(&str, Option<Level>)]) -> &mut Self {
        let plan = self.seat(Rules::new(preset), players);
        self.send(Intent::Start(plan))
    }

    /// Opens the set-up, and seats these in turn from red. A name is added as a person if it is new.
    /// With no name, an only person is "me" and any other a guest.
    pub fn seat(&mut self, rules: Rules, players: &[(&str, Option<Level>)]) -> Plan {
        self.plan(LocalMode::Couch);
        let people = players.iter().filter(|(_, level)| level.is_none()).count();
        let mut entrants = Vec::new();
        for (index, &(name, level)) in players.iter().enumerate() {
            let player = match (name, level) {
                ("", None) if people == 1 => Player::of(self.view.people.me().unwrap()),
                ("", _) => Player { level, ..Player::default() },
                _ => Player { level, ..Player::of(&self.add(name)) },
            };
            let seat = ludo_core::table::nth_seat(Seat::Red, index, players.len());
            entrants.push(json!({"player": player, "wish": seat}));
        }
        serde_json::from_value(json!({"rules": rules, "entrants": entrants})).unwrap()
    }

    /// The person of that name, who is added if there is none.
    pub fn add(&mut self, name: &str) -> Person {
        if self.find(name).is_none() {
            self.change(PeopleIntent::Add(draft(name)));
        }
        self.find(name).unwrap_or_else(|| panic!("{:?}", self.view.notice))
    }

    pub fn find(&self, name: &str) -> Option<Person> {
        let name = Name::new(name).unwrap();
        self.view.people.all.iter().find(|person| person.is_called(&name)).cloned()
    }

    pub fn change(&mut self, intent: PeopleIntent) -> &mut Self {
        self.send(Intent::People(intent))
    }

    /// With no name, the page of "me".
    pub fn page(&mut self, name: &str) -> PersonView {
        self.open(Place::People);
        let id = if name.is_empty() {
            self.view.people.me.unwrap()
        } else {
            self.find(name).unwrap().id
        };
        let Screen::Person(page) = &self.open(Place::Person(id)).view.screen else { panic!() };
        *page.clone()
    }

    /// Each person's name, games and wins, of all kinds and all time, by name. "Me" with no name is "".
    pub fn totals(&mut self) -> Vec<(String, u32, u32)> {
        let mut totals = Vec::new();
        for Score { person, with_people: a, with_computers: b, .. } in self.scores().all_time {
            let name = self.view.people.find(person).unwrap().online_name();
            let line = (
                name.map(|name| name.to_string()).unwrap_or_default(),
                a.games + b.games,
                a.wins + b.wins,
            );
            totals.extend(Some(line).filter(|line| line.1 > 0));
        }
        totals.sort();
        totals
    }

    pub fn home(&mut self) -> HomeView {
        let Screen::Home(home) = &self.open(Place::Home).view.screen else { panic!() };
        *home.clone()
    }

    /// Does whatever the table waits for.
    pub fn step(&mut self) -> &mut Self {
        let intent = match &self.table().turn {
            Some(turn) if !turn.is_automatic => turn
                .choices
                .first()
                .map_or(TableIntent::Roll, |choice| TableIntent::Move(choice.play)),
            _ => TableIntent::Shown,
        };
        let number = self.table().number;
        self.tap(intent);
        assert!(
            !matches!(&self.view.screen, Screen::Table(table) if table.number == number),
            "stuck"
        );
        self
    }

    pub fn step_to_a_move(&mut self) -> &mut Self {
        while self.turn().choices.is_empty() {
            self.step();
        }
        self
    }

    pub fn finish(&mut self) -> ResultView {
        while let Screen::Table(_) = self.view.screen {
            self.step();
        }
        self.result()
    }

    pub fn table(&self) -> &TableView {
        let Screen::Table(table) = &self.view.screen else { panic!("{:?}", self.view) };
        table
    }

    pub fn turn(&self) -> &Turn {
        self.table().turn.as_ref().unwrap()
    }

    pub fn result(&self) -> ResultView {
        let Screen::Result(result) = &self.view.screen else { panic!("{:?}", self.view) };
        *result.clone()
    }

    pub fn running(&mut self) -> Vec<RunningGame> {
        self.home().games
    }

    pub fn export(&mut self) -> String {
        self.send(Intent::Export).client.saved_files.pop().unwrap()
    }

    pub fn import(&mut self, text: &str) -> Imported {
        let notice = self.send(Intent::Import(text.into())).view.notice;
        let Some(Notice::Imported(imported)) = notice else { panic!("{notice:?}") };
        imported
    }

    pub fn scores(&mut self) -> ScoresView {
        let Screen::Scores(scores) = &self.open(Place::Scores).view.screen else { panic!() };
        let (mut scores, count) = (scores.clone(), scores.past_count);
        while scores.past.len() < count {
            let Screen::Scores(more) = &self.send(Intent::ShowMore).view.screen else { panic!() };
            scores = more.clone();
        }
        *scores
    }

    pub fn dice_check(&self) -> DiceView {
        let Screen::DiceCheck(report) = &self.view.screen else { panic!("{:?}", self.view) };
        *report.clone()
    }
}
