use serde::{Deserialize, Serialize};

use super::{Account, Name, Room};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: String,
    pub name: Name,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Naming {
    pub name: Name,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    pub token: String,
    pub player: Player,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Me {
    pub player: Player,
    pub rooms: Vec<Room>,
    #[serde(default)]
    pub account: Option<Account>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Handover {
    pub code: String,
}
