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
        Self::at(device.now(), device)
    }

    /// The date that the device's calendar showed at this moment.
    pub(crate) fn at(milliseconds: u64, device: &dyn Device) -> Self {
        let offset_ms = 1000 * i64::from(device.utc_offset_seconds(milliseconds));
        Self((milliseconds as i64).saturating_add(offset_ms).div_euclid(DAY_MS) as i32)
    }

    /// The Monday of its week.
    pub(crate) fn week(self) -> Self {
        Self(self.0 - i32::from(self.date().weekday().number_days_from_monday()))
    }

    /// The first of its month.
    pub(crate) fn month(self) -> Self {
        Self(self.0 - i32::from(self.date().day() - 1))
    }

    fn date(self) -> time::Date {
        const JULIAN_DAY_OF_1970: i32 = 2_440_588;
        let date = time::Date::from_julian_day(self.0.saturating_add(JULIAN_DAY_OF_1970));
        // A file may hold any time at all.
        date.unwrap_or(time::OffsetDateTime::UNIX_EPOCH.date())
    }

    /// When the next date begins on the device's clock, in milliseconds since 1970.
    pub(crate) fn end(self, device: &dyn Device) -> u64 {
        let offset_ms = 1000 * i64::from(device.utc_offset_seconds(device.now()));
        (self.start_in_utc() + DAY_MS - offset_ms) as u64
    }

    pub(crate) fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// When this date begins in UTC, in milliseconds since 1970.
    pub fn start_in_utc(self) -> i64 {
        i64::from(self.0) * DAY_MS
    }

    /// The id of its game in saves from before each person had a try.
    pub(crate) fn first_game_id(self) -> GameId {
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
