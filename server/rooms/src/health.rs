//! Notices when the server's surroundings fail it: the machine's clock, or the database.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;

use crate::database::{Database, StoreError};
use crate::machine::Machine;
use crate::mutex::lock;
use crate::refusal::Refusal;
use crate::room::STEP_MS;

/// A longer gap between two looks at the clock means that the process was paused.
const PAUSE_MS: u64 = 5000;
/// A database that has not answered for this long is stuck.
const STUCK: Duration = Duration::from_secs(6);

/// The two clocks, as they were last read.
#[derive(Clone, Copy)]
struct Readings {
    date: u64,
    steady: u64,
}

/// Knows since when players have been able to play, so that no outage costs anyone a turn.
pub struct Health {
    machine: Arc<dyn Machine>,
    database: Arc<Database>,
    awake_since: AtomicU64,
    is_failing: AtomicBool,
    /// The database neither answers nor refuses.
    is_stuck: watch::Sender<bool>,
    last_readings: Mutex<Option<Readings>>,
    /// The time has stepped back, and what is stored has not been brought in yet.
    pub(crate) must_rewind: AtomicBool,
}

impl Health {
    pub(crate) fn new(machine: Arc<dyn Machine>, database: Arc<Database>) -> Self {
        Self {
            machine,
            database,
            awake_since: 0.into(),
            is_failing: false.into(),
            is_stuck: watch::Sender::new(false),
            last_readings: Mutex::new(None),
            must_rewind: false.into(),
        }
    }

    /// Gives every clock a new period from this time.
    pub(crate) fn wake(&self, now: u64) {
        self.awake_since.store(now, Relaxed);
    }

    /// While the database fails nobody can play, so the clocks stand still until a write succeeds.
    pub(crate) fn awake_since(&self, now: u64) -> u64 {
        if self.is_failing.load(Relaxed) { now } else { self.awake_since.load(Relaxed) }
    }

    /// The time. If it has jumped, or the process was paused, every clock gets a new period.
    pub(crate) fn checked_now(&self) -> u64 {
        let mut last = lock(&self.last_readings);
        let date = self.machine.now();
        let Some(steady) = self.machine.steady_now() else { return date };
        if let Some(last) = last.replace(Readings { date, steady }) {
            let expected = last.date + (steady - last.steady);
            if date.abs_diff(expected) > STEP_MS || steady - last.steady > PAUSE_MS {
                let moved_ms = date as i64 - last.date as i64;
                tracing::warn!(moved_ms, "the time has jumped, so every clock starts anew");
                self.wake(date);
                self.must_rewind.fetch_or(date + STEP_MS < expected, Relaxed);
            }
        }
        date
    }

    /// Passes a read's result on, and notes a failure.
    pub(crate) fn note_read<T>(&self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        if let Err(StoreError::Database(_) | StoreError::FileLost) = result {
            self.is_failing.store(true, Relaxed);
        }
        result
    }

    /// Passes a write's result on, and notes a failure or the end of one.
    pub(crate) fn note_write<T>(&self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        if result.is_ok() && self.is_failing.load(Relaxed) {
            self.wake(self.machine.now());
            self.is_failing.store(false, Relaxed);
        }
        self.note_read(result)
    }

    /// Whether it is known that no request can be carried out.
    pub(crate) fn is_down(&self) -> bool {
        self.database.was_file_lost() || *self.is_stuck.borrow()
    }

    /// A frozen database refuses nothing, and would keep every request waiting.
    pub(crate) async fn watch_database(&self) {
        let mut ping = std::pin::pin!(self.database.ping());
        if tokio::time::timeout(STUCK, &mut ping).await.is_err() {
            tracing::error!("the database is not answering, so every request is refused");
            self.is_failing.store(true, Relaxed);
            self.is_stuck.send_replace(true);
            // Any answer will do, as requests report a refusal by themselves. So will a new
            // connection's, in case this one is dead for good.
            while tokio::time::timeout(STUCK, self.database.ping_anew()).await.is_err() {}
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
    pub async fn check(&self) -> Result<(), Refusal> {
        let written = self.unless_stuck(self.database.try_a_write()).await?;
        self.note_write(written)?;
        Ok(())
    }
}
