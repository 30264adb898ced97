//! Playing nearby, for the host and for a guest.

use ludo_api::{HostingFault, WaitingClaim};
use serde::{Deserialize, Serialize};

use crate::Name;

/// How this app's hosting goes. It is shown over every screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostingView {
    pub address: Result<String, HostingFault>,
    pub claim: Option<WaitingClaim>,
    /// The screen shows a hosted room, so hosting cannot be stopped here.
    pub is_needed: bool,
}

/// What a nearby room has that others do not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Nearby {
    Host {
        /// The guests know the room by an earlier address.
        has_moved: bool,
    },
    Guest {
        /// Set for a device that is no member, with the names of the guests who have a seat.
        claimable: Option<Vec<Name>>,
        claim: Option<ClaimView>,
    },
}

/// How far this device's claim to a seat has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClaimView {
    Asking,
    /// With the number that the host sees too.
    Waiting(u8),
    Refused,
}
