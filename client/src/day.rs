//! A date on the device's calendar, and the dice that everyone has on it.

use ludo_core::engine::Secret;
use serde::{Deserialize, Serialize};

use crate::{Device, GameId};

const DAY_MS: i64 = 86_400_000;
/// A daily game's secret is this text and then its day, as a big-endian number of four bytes.
const SECRET_PREFIX: &[u8; 28] = b"The public dice of Ludo day ";

/// The number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub(crate) fn today(device: &dyn Device) -> Self {
        let local_ms = device.now() as i64 + 1000 * i64::from(device.utc_offset_seconds());
        Self(local_ms.div_euclid(DAY_MS) as i32)
    }

    /// When the next date begins on the device's clock, in milliseconds since 1970.
    pub(crate) fn end(self, device: &dyn Device) -> u64 {
        (self.start_in_utc() + DAY_MS - 1000 * i64::from(device.utc_offset_seconds())) as u64
    }

    pub(crate) fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// When this date begins in UTC, in milliseconds since 1970.
    pub fn start_in_utc(self) -> i64 {
        i64::from(self.0) * DAY_MS
    }

    pub fn game_id(self) -> GameId {
        GameId::of(self.secret().commitment())
    }

    pub(crate) fn secret(self) -> Secret {
        let mut bytes = [0; 32];
        bytes[..28].copy_from_slice(SECRET_PREFIX);
        bytes[28..].copy_from_slice(&self.0.to_be_bytes());
        Secret::new(bytes)
    }

    /// None for any game but a daily one.
    pub(crate) fn of_secret(secret: Secret) -> Option<Self> {
        let day = Self(u32::from_str_radix(&secret.to_string()[56..], 16).ok()? as i32);
        (day.secret() == secret).then_some(day)
    }
}
