//! What the rooms run with.

use std::time::Duration;

use ipnet::IpNet;

/// The settings of a [`RoomService`](crate::RoomService) and its HTTP server.
#[derive(Clone)]
pub struct RoomSettings {
    /// For links. It has no slash at its end.
    pub public_url: String,
    /// How long a player may be out of touch before the stand-in plays for them.
    pub away_ms: u64,
    /// How long a computer waits before each action.
    pub computer_ms: u64,
    pub has_rate_limits: bool,
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// How long a client may take over a request's head or its body, or leave an answer unread.
    pub client_timeout: Duration,
}
