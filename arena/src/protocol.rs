//! The requests and answers of the engine protocol. `docs/engine.md` describes them.

use std::fmt::Display;

use ludo_api::GameState;
use ludo_core::engine::{Action, Computer, Level, Position, Rules, Seats, Setup};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Response {
    Position(Box<GameState>),
    Choice(Action),
    Refusal(Refusal),
}

#[derive(Serialize)]
pub struct Refusal {
    error: Fault,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<usize>,
    message: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Fault {
    IllegalAction,
    InvalidRules,
    InvalidPosition,
    InvalidRequest,
}

impl Fault {
    fn because(self, cause: impl Display) -> Refusal {
        // A cause may quote the request, which can be megabytes long.
        Refusal { error: self, at: None, message: format!("{:.300}", cause.to_string()) }
    }
}

impl Response {
    pub fn invalid_request(cause: impl Display) -> Self {
        Self::Refusal(Fault::InvalidRequest.because(cause))
    }
}

/// Answers one line. `default_seed` fixes a computer's random choices where the request has no `seed`.
pub fn answer(line: &[u8], default_seed: u64) -> Response {
    match serde_json::from_slice(line) {
        Ok(fields) => Request(fields).answer(default_seed).unwrap_or_else(Response::Refusal),
        Err(cause) => Response::invalid_request(format!("the line is not a JSON object: {cause}")),
    }
}

/// Fields are read one by one, because each has its own kind of error.
struct Request(Map<String, Value>);

impl Request {
    fn answer(mut self, default_seed: u64) -> Result<Response, Refusal> {
        match self.required::<String>("op", Fault::InvalidRequest)?.as_str() {
            "play" => Ok(Response::Position(GameState::of(&self.play()?).into())),
            "choose" => {
                let level: Level = self.required("level", Fault::InvalidRequest)?;
                let seed = self.optional("seed", Fault::InvalidRequest)?.unwrap_or(default_seed);
                let play = Computer::new(level, seed).choose(&self.play()?);
                let no_move = || Fault::InvalidRequest.because("there is no move to choose here");
                Ok(Response::Choice(play.ok_or_else(no_move)?.action()))
            }
            op => Err(Fault::InvalidRequest.because(format!("op is play or choose, not {op:?}"))),
        }
    }

    fn play(&mut self) -> Result<Position, Refusal> {
        let rules: Rules = self.required("rules", Fault::InvalidRules)?;
        let players = self.optional("players", Fault::InvalidRequest)?;
        let setup: Option<Setup> = self.optional("position", Fault::InvalidPosition)?;
        let position = match (players, setup) {
            (Some(count), None) => {
                Seats::for_players(count).and_then(|seats| Position::opening(rules, seats))
            }
            (None, Some(setup)) => Position::new(rules, &setup),
            _ => return Err(Fault::InvalidRequest.because("give either players or position")),
        };
        let mut position = position.map_err(|cause| Fault::InvalidPosition.because(cause))?;

        let actions: Option<Vec<Value>> = self.optional("actions", Fault::InvalidRequest)?;
        for (at, action) in actions.into_iter().flatten().enumerate() {
            let illegal = |cause: &dyn Display| Refusal {
                at: Some(at),
                ..Fault::IllegalAction.because(cause)
            };
            let action: Action = serde_json::from_value(action).map_err(|cause| illegal(&cause))?;
            position.apply(action).map_err(|cause| illegal(&cause))?;
        }
        Ok(position)
    }

    fn optional<T: DeserializeOwned>(
        &mut self,
        name: &str,
        fault: Fault,
    ) -> Result<Option<T>, Refusal> {
        serde_json::from_value(self.0.remove(name).unwrap_or_default())
            .map_err(|cause| fault.because(format!("{name}: {cause}")))
    }

    fn required<T: DeserializeOwned>(&mut self, name: &str, fault: Fault) -> Result<T, Refusal> {
        let missing = || Fault::InvalidRequest.because(format!("{name} is missing"));
        self.optional(name, fault)?.ok_or_else(missing)
    }
}
