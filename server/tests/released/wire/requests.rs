use ludo_core::{Level, Salt, Seat};
use serde::{Deserialize, Serialize};

use super::{Mode, Reaction, Rules};

pub const DEFAULT_TURN_SECONDS: u32 = 90;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRoom {
    pub mode: Mode,
    pub rules: Option<Rules>,
    pub seats: Option<usize>,
    #[serde(default = "default_turn_seconds")]
    pub turn_seconds: Option<u32>,
    pub level: Option<Level>,
    pub id: Option<String>,
}

fn default_turn_seconds() -> Option<u32> {
    Some(DEFAULT_TURN_SECONDS)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Joining {
    pub salt: Option<Salt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActionRequest {
    pub id: String,
    pub version: Option<u64>,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Deed {
    Salt {
        salt: Salt,
    },
    Start {
        #[serde(default)]
        fill: bool,
        level: Option<Level>,
    },
    Roll,
    Move {
        piece: i64,
    },
    Leave,
    Swap {
        seats: [Seat; 2],
    },
    Remove {
        seat: Seat,
    },
    Back,
    StandIn {
        seat: Seat,
    },
    OfferDraw,
    AnswerDraw {
        accept: bool,
    },
    React {
        reaction: Reaction,
    },
    Rematch,
}
