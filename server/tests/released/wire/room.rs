use ludo_core::{
    Action, BySeat, Commitment, Die, Level, Phase, Piece, Places, Position, Salts, Seat, Setup,
    Step, Throw,
};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Code, Name, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Private,
    Practice,
    Public,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Lobby,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub code: Code,
    pub link: String,
    pub version: u64,
    pub status: Status,
    pub mode: Mode,
    pub rules: Rules,
    pub offered: Vec<Seat>,
    pub turn_seconds: Option<u32>,
    pub commitment: Commitment,
    pub salts: Salts,
    pub you: Option<Seat>,
    pub host: Option<Seat>,
    pub ms_left: Option<u64>,
    pub ms_until_stand_in: Option<u64>,
    pub seats: BySeat<Option<Occupant>>,
    pub opening: Option<Setup>,
    pub game: Option<GameState>,
    pub draw_offer: Option<Seat>,
    pub rematch: Option<Code>,
    pub games: u32,
    #[serde(deserialize_with = "known_events")]
    pub events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Human,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub name: Name,
    pub kind: Kind,
    pub away: bool,
    pub left: bool,
    pub level: Option<Level>,
    pub missed: Option<[usize; 2]>,
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameState {
    pub pieces: BySeat<Option<Vec<Step>>>,
    pub turn: Option<Seat>,
    pub phase: Phase,
    pub dice: Vec<Die>,
    pub moves: Vec<Piece>,
    pub places: Option<Places>,
}

impl GameState {
    pub fn of(position: &Position) -> Self {
        let is_seated = |seat| position.seats().contains(seat);
        Self {
            pieces: BySeat::from_fn(|seat| is_seated(seat).then(|| position.pieces(seat).to_vec())),
            turn: position.turn(),
            phase: position.phase(),
            dice: position.throw().into_iter().flat_map(Throw::dice).collect(),
            moves: position.movable().collect(),
            places: position.places(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    pub seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<Action>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<Reaction>,
}

fn known_events<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Event>, D::Error> {
    let events = Vec::<serde_json::Value>::deserialize(deserializer)?;
    Ok(events.iter().filter_map(|event| serde_json::from_str(&event.to_string()).ok()).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Laugh,
    Wow,
    OhNo,
    GoodGame,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History {
    pub room: Room,
    pub actions: Vec<Action>,
}
