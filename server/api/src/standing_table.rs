//! A standing table: the friends of a private room, who go on from game to game under one link.

use ludo_core::engine::Seat;
use serde::{Deserialize, Serialize};

use crate::{Code, Face, Name};

/// With their companions.
pub const MOST_MEMBERS: usize = 20;

/// The standing table that a private room belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct StandingTable {
    /// The same in all its rooms.
    pub id: Code,
    /// The code of its link.
    pub code: Code,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// When its last game ended. From then on its lobby does not close, and anyone in it may start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<u64>,
    /// It admits nobody new until its host makes a new link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_members_only: bool,
    /// The caller's id among its members.
    pub you: Option<u32>,
    /// The caller has joined since its first game, and has played none. As its host, they cannot
    /// name it or replace its link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_newcomer: bool,
    /// The longest-standing first. They are shown only in the lobby, and only to a member.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member>,
    /// How many of the lobby's seats wait for others, who played the last game.
    #[serde(default)]
    pub held_seats: usize,
    /// What computers have won here, in their own seats or for someone who was away.
    pub computer_wins: u32,
}

/// Someone who has taken a seat at a standing table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Member {
    /// It means nothing at another table.
    pub id: u32,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::face::if_known")]
    pub face: Option<Face>,
    /// For a companion: the id of the member whose device they share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with: Option<u32>,
    /// Their seat in this lobby, if they have one.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub seat: Option<Seat>,
    /// The seat that they get if it is free.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub usual_seat: Option<Seat>,
    /// They have a seat, and their device is connected.
    pub is_here: bool,
    pub wins: u32,
    /// Whether the caller may remove them from the table.
    pub is_removable: bool,
}
