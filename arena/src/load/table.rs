//! Four players, who play one room after another. Each holds a poll all the time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use anyhow::{Context, Result};
use ludo_api::{Code, Session};
use ludo_core::engine::Action;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::line::{Caller, Line};
use super::report::Tally;

/// As much of the API's room as is needed here, since the generator shares the server's cores.
#[derive(Clone, Deserialize)]
struct Room {
    code: Code,
    version: u64,
    game: Option<Game>,
    events: Vec<HistoryEntry>,
}

#[derive(Clone, Deserialize)]
struct Game {
    turn: Option<usize>,
    moves: Vec<u8>,
}

#[derive(Clone, Deserialize)]
struct HistoryEntry {
    index: Option<usize>,
    seat: usize,
    action: Option<Action>,
}

/// One game, and what its players were told.
struct Sitting {
    code: Code,
    /// When each action should have been sent.
    due: RefCell<Vec<Instant>>,
    acknowledged: RefCell<Vec<Action>>,
}

pub struct Table {
    line: Rc<Line>,
    tally: Rc<Tally>,
    players: Rc<Vec<Caller>>,
    sittings: Vec<Rc<Sitting>>,
    room: Option<Room>,
}

impl Table {
    /// The players of one table are spread over the servers.
    pub async fn gather(number: usize, line: Rc<Line>, tally: Rc<Tally>) -> Result<Self> {
        let mut players = Vec::new();
        for seat in 0..4 {
            let stranger = Caller { token: None, server: Cell::new(number + seat) };
            let session: Option<Session> =
                line.call(&stranger, "/guests", Some(&json!({"name": "Load"}))).await?;
            players.push(Caller { token: session.map(|session| session.token), ..stranger });
        }
        let mut table =
            Self { line, tally, players: Rc::new(players), sittings: Vec::new(), room: None };
        table.sit_down().await?;
        Ok(table)
    }

    async fn post(&self, seat: usize, path: &str, body: Value) -> Result<Room> {
        self.line.call(&self.players[seat], path, Some(&body)).await?.context("the answer is empty")
    }

    async fn sit_down(&mut self) -> Result<()> {
        let new =
            json!({"mode": "private", "turn_seconds": 600, "id": self.sittings.len().to_string()});
        let mut room = self.post(0, "/rooms", new).await?;
        for seat in 1..4 {
            room = self.post(seat, &format!("/rooms/{}/join", room.code), json!({})).await?;
        }
        let start = json!({"type": "start", "id": "start", "version": room.version});
        let room = self.post(0, &format!("/rooms/{}/actions", room.code), start).await?;

        let sitting = Rc::new(Sitting {
            code: room.code,
            due: RefCell::default(),
            acknowledged: RefCell::default(),
        });
        for seat in 0..4 {
            let (line, tally, players) =
                (self.line.clone(), self.tally.clone(), self.players.clone());
            let (sitting, version) = (sitting.clone(), room.version);
            tokio::task::spawn_local(async move {
                if let Err(error) =
                    sitting.watch(&line, &players[seat], seat, version, &tally).await
                {
                    tally.fail(&error);
                }
            });
        }
        self.sittings.push(sitting);
        self.room = Some(room);
        Ok(())
    }

    /// Takes the next action. Its delay counts from when it was due, however late it is sent.
    pub async fn act(&mut self, due: Instant) -> Result<()> {
        let (room, sitting) =
            self.room.as_ref().zip(self.sittings.last()).context("no room is open")?;
        let game = room.game.as_ref().context("the game has not started")?;
        let index = sitting.due.borrow().len();
        let mut action = match game.moves.first() {
            Some(piece) => json!({"type": "move", "piece": piece}),
            None => json!({"type": "roll"}),
        };
        (action["id"], action["version"]) = (json!(index.to_string()), json!(room.version));
        sitting.due.borrow_mut().push(due);

        let path = format!("/rooms/{}/actions", room.code);
        let room = self.post(game.turn.context("it is nobody's turn")?, &path, action).await?;
        let told = room
            .events
            .iter()
            .find(|event| event.index == Some(index))
            .and_then(|event| event.action);
        sitting.acknowledged.borrow_mut().push(told.context("an answer lacks its action")?);
        self.tally.acknowledge();
        let is_over = room.is_over();
        self.room = Some(room);
        if is_over { self.sit_down().await } else { Ok(()) }
    }

    /// How many acknowledged actions the server does not have, and how many it has beyond those sent.
    pub async fn audit(&self) -> (usize, usize) {
        #[derive(Deserialize)]
        struct History {
            actions: Vec<Action>,
        }
        let (mut lost, mut doubled) = (0, 0);
        for sitting in &self.sittings {
            let path = format!("/rooms/{}/actions", sitting.code);
            let history = self.line.call::<History>(&self.players[0], &path, None).await;
            let stored = history.inspect_err(|error| self.tally.fail(error)).ok().flatten();
            let stored = stored.map(|history| history.actions).unwrap_or_default();
            let told = sitting.acknowledged.borrow();
            lost += told
                .iter()
                .enumerate()
                .filter(|&(at, action)| stored.get(at) != Some(action))
                .count();
            doubled += stored.len().saturating_sub(sitting.due.borrow().len());
        }
        (lost, doubled)
    }
}

impl Room {
    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.turn.is_none())
    }
}

impl Sitting {
    async fn watch(
        &self,
        line: &Line,
        player: &Caller,
        seat: usize,
        mut version: u64,
        tally: &Tally,
    ) -> Result<()> {
        loop {
            let path = format!("/rooms/{}?after={version}", self.code);
            let Some(room) = line.call::<Room>(player, &path, None).await? else { continue };
            let others = room.events.iter().filter(|event| event.seat != seat);
            for index in others.filter_map(|event| event.index) {
                tally.see(
                    *self
                        .due
                        .borrow()
                        .get(index)
                        .context("a player saw an action that nobody sent")?,
                );
            }
            version = room.version;
            if room.is_over() {
                return Ok(());
            }
        }
    }
}
