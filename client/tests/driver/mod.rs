//! Stands in for the runtime. It answers the archive at once, and holds the client's requests and
//! questions until a test answers them.
#![allow(dead_code, reason = "each of the two suites uses a part of it")]

use std::cell::RefCell;
use std::collections::VecDeque;

use ludo_client::*;
use ludo_core::engine::{Action, Die, Move, Position, Rules, Seats};
use ludo_thinker::{Answer, Question, Topic};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

thread_local! {
    /// Each test has a thread, so its devices draw the same salts in every run.
    static RNG: RefCell<Xoshiro256PlusPlus> = RefCell::new(Xoshiro256PlusPlus::seed_from_u64(1));
}

struct SeededDevice;

impl Device for SeededDevice {
    fn random(&mut self) -> Option<[u8; 32]> {
        Some(RNG.with_borrow_mut(|rng| rng.random()))
    }

    fn now(&self) -> u64 {
        SystemDevice.now()
    }
}

pub struct Driver {
    client: Client,
    archive: Box<dyn Store>,
    requests: Vec<(u64, Request)>,
    question: Option<(Question, u64)>,
    view: Option<View>,
    pub opened_address: Option<String>,
    pub saved_files: Vec<String>,
}

impl Driver {
    pub fn new(client: Client, archive: impl Store + 'static) -> Self {
        Self {
            client,
            archive: Box::new(archive),
            requests: Vec::new(),
            question: None,
            view: None,
            opened_address: None,
            saved_files: Vec::new(),
        }
    }

    /// With its saves in a folder, as in the app.
    pub fn in_folder(folder: &std::path::Path, network: Network) -> Self {
        let store = |folder| runtime::FileStore::new(folder);
        Self::new(
            Client::new(store(folder.into()), SeededDevice, network),
            store(folder.join("past")),
        )
    }

    pub fn handle(&mut self, intent: Intent) -> View {
        // In the app, every intent and view crosses a bridge as JSON.
        self.update(Input::Intent(serde_json::from_value(json!(intent)).unwrap()))
    }

    /// Those that are under way, the ones that change something first.
    pub fn requests(&self) -> impl Iterator<Item = &(u64, Request)> {
        let (reads, changes): (Vec<_>, Vec<_>) =
            self.requests.iter().partition(|(_, request)| request.method == Method::Get);
        changes.into_iter().chain(reads)
    }

    pub fn next_request(&self) -> Option<(u64, Request)> {
        self.requests().next().cloned()
    }

    pub fn receive(&mut self, id: u64, result: HttpResult) -> View {
        self.requests.retain(|(sent, _)| *sent != id);
        self.update(Input::Response(id, result))
    }

    /// With its delay.
    pub fn question(&self) -> Option<(Question, u64)> {
        self.question.clone()
    }

    pub fn hear(&mut self, answer: Option<Answer>) -> View {
        self.question.take().unwrap();
        self.update(Input::Answer(answer.ok_or("no answer".into())))
    }

    fn update(&mut self, input: Input) -> View {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for effect in self.client.update(input) {
                match effect {
                    Effect::Render(view) => {
                        self.view = serde_json::from_value(json!(view)).unwrap()
                    }
                    Effect::Send(id, request) => self.requests.push((id, request)),
                    Effect::Cancel(id) => self.requests.retain(|(sent, _)| *sent != id),
                    Effect::Archive(id, request) => {
                        inputs.push_back(Input::Archived(id, request.run_on(&mut *self.archive)));
                    }
                    Effect::Think { question, .. } if question.topic == Topic::Rehearsal => {
                        inputs.push_back(Input::Answer(Ok(question.answer().unwrap())));
                    }
                    Effect::Think { question, delay_ms } => {
                        assert!(self.question.replace((question, delay_ms)).is_none());
                    }
                    Effect::OpenAddress(address) => self.opened_address = Some(address),
                    Effect::SaveFile { text, .. } => self.saved_files.push(text),
                }
            }
        }
        assert!(self.client.view().is_some(), "the screen waits for nothing that was asked");
        self.view.clone().unwrap()
    }
}

/// Red's first piece comes out, whether or not it can.
pub fn coming_out() -> Move {
    let opening = Position::opening(Rules::default(), Seats::first(4)).unwrap();
    opening.after(Action::Roll(Die::SIX)).choices().next().unwrap()
}
