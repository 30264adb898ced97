//! What the client takes from its device: chance and time.

use std::sync::LazyLock;

use web_time::{Instant, SystemTime, UNIX_EPOCH};

/// Chance and time, handed in so that tests can script them.
pub trait Device: Send {
    /// Bytes that nobody can predict. None if the system has no secure generator.
    fn random(&mut self) -> Option<[u8; 32]>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds since some moment, for measuring waits. Setting the date does not move it.
    fn steady_now(&self) -> u64 {
        self.now()
    }
    /// How far the device's clock is ahead of UTC at this moment, in milliseconds since 1970.
    fn utc_offset_seconds(&self, _at: u64) -> i32 {
        0
    }
    /// The app is about to host on the home network, for which a phone may need a permission.
    fn will_host(&mut self) {}
    /// False if the player has refused that, which keeps guests out too.
    fn may_use_home_network(&mut self) -> bool {
        true
    }
}

/// The operating system's secure generator and its clock.
pub struct SystemDevice;

impl Device for SystemDevice {
    fn random(&mut self) -> Option<[u8; 32]> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).ok().map(|()| bytes)
    }

    fn now(&self) -> u64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
    }

    fn steady_now(&self) -> u64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_millis() as u64
    }

    #[cfg(target_arch = "wasm32")]
    fn utc_offset_seconds(&self, at: u64) -> i32 {
        (web_sys::js_sys::Date::new(&(at as f64).into()).get_timezone_offset() * -60.0) as i32
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn utc_offset_seconds(&self, at: u64) -> i32 {
        let Ok(at) = time::OffsetDateTime::from_unix_timestamp((at / 1000) as i64) else {
            return 0;
        };
        let offset = time::UtcOffset::local_offset_at(at);
        offset.inspect_err(|error| log::warn!("{error}")).map_or(0, time::UtcOffset::whole_seconds)
    }
}

/// For ids and jitter, which must differ but need not be secret.
pub(crate) fn random_number(device: &mut dyn Device) -> u64 {
    device
        .random()
        .map_or_else(|| device.now(), |bytes| u64::from_le_bytes(std::array::from_fn(|i| bytes[i])))
}
