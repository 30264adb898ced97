//! What only an app that hosts has: its listener, and claims to seats from a new address.

use ludo_core::engine::Seat;
use serde::{Deserialize, Serialize};

use crate::{Name, Session};

/// The owner wants to host, or to go on hosting.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct HostingRequest {
    /// The app has been asleep, and the system may have closed its socket.
    #[serde(default)]
    pub has_slept: bool,
}

/// How hosting goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hosting {
    /// What links begin with.
    pub address: Result<String, HostingFault>,
    /// The oldest that waits for an answer.
    pub claim: Option<WaitingClaim>,
    /// No room has changed for a while.
    pub is_idle: bool,
}

/// Why the app cannot listen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostingFault {
    NoNetwork,
    PortInUse(u16),
    NotAllowed,
    Other,
}

/// Asks for a seat. The device sends it again and again until the host has answered.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClaimRequest {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// In place of a seat, the name of a member of the room's table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// Random, and made up by the device. Whoever knows it is given the token.
    pub request_id: String,
}

/// What has become of a claim.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case", try_from = "ClaimFields")]
pub enum ClaimState {
    /// Both devices show the number, so that the host knows whom they are answering.
    Waiting {
        number: u8,
    },
    Refused,
    Granted {
        session: Session,
    },
}

#[derive(Deserialize)]
struct ClaimFields {
    state: String,
    number: Option<u8>,
    session: Option<Session>,
}

impl TryFrom<ClaimFields> for ClaimState {
    type Error = &'static str;

    fn try_from(ClaimFields { state, number, session }: ClaimFields) -> Result<Self, Self::Error> {
        match (state.as_str(), number, session) {
            ("waiting", Some(number), _) => Ok(Self::Waiting { number }),
            ("refused", ..) => Ok(Self::Refused),
            ("granted", _, Some(session)) => Ok(Self::Granted { session }),
            _ => Err("this is no claim that this version knows"),
        }
    }
}

/// A claim, as the host is shown it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingClaim {
    pub number: u8,
    /// Of the player whose seat is asked for.
    pub name: Name,
}

/// The host's answer to a claim.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimAnswer {
    pub number: u8,
    pub accept: bool,
}
