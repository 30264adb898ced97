//! Guests, and handing one over to another device.

use serde::{Deserialize, Serialize};

use crate::{Account, Name, OnlinePlayer, Room};

/// A player's new name, or a companion's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Naming {
    #[serde(deserialize_with = "crate::name::typed")]
    pub name: Name,
}

/// Makes a guest.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewGuest {
    #[serde(deserialize_with = "crate::name::typed")]
    pub name: Name,
    /// Random, and made up by the device. For two minutes, the same request with it gets the same answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::RequestId>))]
    pub request_id: Option<String>,
}

/// A player with their token. It has no `Debug`, so that the token cannot reach a log.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Session {
    pub token: String,
    pub player: OnlinePlayer,
    /// Whether the player has an account.
    pub is_account: bool,
}

/// The caller, with their rooms.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Me {
    pub player: OnlinePlayer,
    /// The player's open rooms and their last few ended ones, without events.
    pub rooms: Vec<Room>,
    /// The room that each of the player's standing tables is in now, the last played first.
    pub tables: Vec<Room>,
    /// It differs whenever the rest does.
    pub version: u64,
    /// Null for a guest.
    pub account: Option<Account>,
}

/// Lets another device become the same player. It works once, for five minutes.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Handover {
    pub code: String,
    /// Random, and made up by the device. For two minutes, the same request with it gets the same answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::RequestId>))]
    pub request_id: Option<String>,
}
