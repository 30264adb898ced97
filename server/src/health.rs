//! What the server does when its surroundings fail it: the machine's clock, or the database.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::Hall;
use crate::presence::lock;
use crate::refusal::Refusal;
use crate::room::STEP_MS;

/// How often the clock and the database are looked at.
pub const HEARTBEAT: Duration = Duration::from_millis(500);
/// A longer gap between two looks at the clock means that the process was paused.
const PAUSE_MS: u64 = 5000;
/// A database that has not answered for this long is stuck.
const STUCK: Duration = Duration::from_secs(6);

/// The two clocks, as they were last read.
#[derive(Clone, Copy)]
pub struct Readings {
    date: u64,
    steady: u64,
}

impl Hall {
    /// The time. If it has jumped, or the process was paused, every clock gets a new period.
    pub(crate) fn checked_now(&self) -> u64 {
        let mut last = lock(&self.last_readings);
        let date = self.host.now();
        let Some(steady) = self.host.steady_now() else { return date };
        if let Some(last) = last.replace(Readings { date, steady }) {
            let expected = last.date + (steady - last.steady);
            if date.abs_diff(expected) > STEP_MS || steady - last.steady > PAUSE_MS {
                let moved_ms = date as i64 - last.date as i64;
                tracing::warn!(moved_ms, "the time has jumped, so every clock starts anew");
                self.awake_since.store(date, Relaxed);
                self.must_rewind.fetch_or(date + STEP_MS < expected, Relaxed);
            }
        }
        date
    }

    /// After the time has stepped back, brings in what was stored for a future that is now far off.
    pub async fn watch_clock(&self) -> anyhow::Result<()> {
        let now = self.checked_now();
        if self.must_rewind.load(Relaxed) {
            self.cache.rewind(now);
            self.note_write(self.store.rewind(now, 0).await)?;
            self.must_rewind.store(false, Relaxed);
        }
        Ok(())
    }

    /// A frozen database refuses nothing, and would keep every request waiting.
    pub(crate) async fn watch_database(&self) {
        let mut ping = std::pin::pin!(self.store.ping());
        if tokio::time::timeout(STUCK, &mut ping).await.is_err() {
            tracing::error!("the database is not answering, so every request is refused");
            self.is_failing.store(true, Relaxed);
            self.is_stuck.send_replace(true);
            // Any answer will do, as requests report a refusal by themselves. So will a new
            // connection's, in case this one is dead for good.
            while tokio::time::timeout(STUCK, self.store.ping_anew()).await.is_err() {}
            self.is_stuck.send_replace(false);
        }
    }

    /// Gives up on the work as soon as the database is found to be stuck.
    pub(crate) async fn unless_stuck<T>(
        &self,
        work: impl Future<Output = T>,
    ) -> Result<T, Refusal> {
        let mut is_stuck = self.is_stuck.subscribe();
        tokio::select! {
            biased;
            _ = is_stuck.wait_for(|&is_stuck| is_stuck) => Err(Refusal::no_database()),
            done = work => Ok(done),
        }
    }

    /// Whether a move could be stored now.
    pub(crate) async fn check_health(&self) -> Result<(), Refusal> {
        let written = self.unless_stuck(self.store.try_a_write()).await?;
        Ok(self.note_write(written)?)
    }
}
