//! What a load test counts, and how it says it.

use std::cell::{Cell, RefCell};
use std::fmt;

use serde::Serialize;
use tokio::time::Instant;

#[derive(Default)]
pub struct Tally {
    pub acknowledged: Cell<usize>,
    /// For each time that another player saw an action: when that was due, and its delay in ms.
    pub sightings: RefCell<Vec<(Instant, f32)>>,
    pub errors: Cell<u64>,
    pub first_error: RefCell<Option<String>>,
}

impl Tally {
    pub fn acknowledge(&self) {
        self.acknowledged.update(|count| count + 1);
    }

    pub fn see(&self, due: Instant) {
        self.sightings.borrow_mut().push((due, due.elapsed().as_secs_f32() * 1000.0));
    }

    pub fn fail(&self, error: &anyhow::Error) {
        self.errors.update(|count| count + 1);
        self.first_error.borrow_mut().get_or_insert_with(|| format!("{error:#}"));
    }

    /// Each action is seen by three others.
    pub fn unseen(&self) -> usize {
        (3 * self.acknowledged.get()).saturating_sub(self.sightings.borrow().len())
    }

    pub fn delays(&self, due: impl std::ops::RangeBounds<Instant>) -> Delays {
        let sightings = self.sightings.borrow();
        let mut delays: Vec<_> =
            sightings.iter().filter(|(at, _)| due.contains(at)).map(|&(_, ms)| ms).collect();
        delays.sort_unstable_by(f32::total_cmp);
        let at = |percent: usize| {
            delays
                .get((delays.len() * percent).div_ceil(100).saturating_sub(1))
                .copied()
                .unwrap_or(0.0)
        };
        Delays { p50_ms: at(50), p99_ms: at(99), longest_ms: at(100) }
    }
}

#[derive(Serialize)]
pub struct Delays {
    p50_ms: f32,
    p99_ms: f32,
    longest_ms: f32,
}

#[derive(Serialize)]
pub struct Minute {
    #[serde(flatten)]
    pub delays: Delays,
    /// Of all the servers, at its end. Zero where they do not tell.
    pub resident_mb: f64,
}

#[derive(Serialize)]
pub struct Report {
    pub actions: usize,
    pub actions_a_second: f64,
    #[serde(flatten)]
    pub delays: Delays,
    pub minutes: Vec<Minute>,
    /// Zero if a server went away.
    pub cpu_ms_an_action: f64,
    pub retries: u64,
    pub errors: u64,
    pub unseen: usize,
    pub lost: usize,
    pub doubled: usize,
}

impl fmt::Display for Delays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "p50 {:.1} ms, p99 {:.1} ms, longest {:.0} ms",
            self.p50_ms, self.p99_ms, self.longest_ms
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            actions, actions_a_second, delays, retries, errors, unseen, lost, doubled, ..
        } = self;
        writeln!(
            f,
            "{actions} actions, {actions_a_second:.0} a second. Seen by the others after: {delays}"
        )?;
        for (number, Minute { delays, resident_mb }) in (1..).zip(&self.minutes) {
            writeln!(f, "Minute {number}: {delays}; {resident_mb:.0} MB resident")?;
        }
        if self.cpu_ms_an_action > 0.0 {
            writeln!(f, "The server's CPU: {:.2} ms an action", self.cpu_ms_an_action)?;
        }
        write!(
            f,
            "Retries {retries}, errors {errors}, unseen {unseen}, lost {lost}, doubled {doubled}"
        )
    }
}
