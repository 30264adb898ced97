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
        self.tap(TableIntent::Move(self.turn().move_of(Piece::ALL[index]).unwrap()))
    }

    pub fn plan(&mut self, mode: LocalMode) -> Plan {
        let Screen::Setup(setup) = &self.open(Place::Setup(mode)).view.screen else { panic!() };
        setup.plan.clone()
    }

    pub fn start(&mut self, preset: Preset, players: &[(&str, Option<Level>)]) -> &mut Self {
        let mut plan = self.plan(LocalMode::Couch);
        plan.set_rules(Rules::new(preset));
        plan.set_count(players.len());
        for (index, &(name, level)) in players.iter().enumerate() {
            plan.set_name(index, name.into());
            plan.set_level(index, level);
        }
        self.send(Intent::Start(plan))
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
        let Screen::Home(HomeView { games, .. }) = &self.open(Place::Home).view.screen else {
            panic!()
        };
        games.clone()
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
        scores.clone()
    }

    pub fn dice_check(&self) -> DiceView {
        let Screen::DiceCheck(report) = &self.view.screen else { panic!("{:?}", self.view) };
        *report.clone()
    }
}
