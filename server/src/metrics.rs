//! The figures at `/metrics`.

use std::fmt::Write;
use std::time::Duration;

use ludo_rooms::RoomService;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// This process's counters.
pub struct Metrics {
    registry: Registry,
    pub requests: Family<[(&'static str, u16); 1], Counter>,
    pub actions: Counter,
    pub commits: Commits,
    open_connections: Gauge,
    open_polls: Gauge,
    cached_rooms: Gauge,
}

/// The counters of the groups of writes.
#[derive(Clone)]
pub struct Commits {
    seconds: Histogram,
    writes: Counter,
}

impl Commits {
    pub fn note(&self, writes: usize, took: Duration) {
        self.seconds.observe(took.as_secs_f64());
        self.writes.inc_by(writes as u64);
    }
}

impl Metrics {
    pub fn new() -> Self {
        let (requests, actions) = (Family::default(), Counter::default());
        let seconds = Histogram::new(exponential_buckets(0.001, 2.0, 12));
        let commits = Commits { seconds, writes: Counter::default() };
        let [open_connections, open_polls, cached_rooms] = [(); 3].map(|()| Gauge::default());
        let mut registry = Registry::with_prefix("ludo");
        registry.register("requests", "API requests that were answered", requests.clone());
        registry.register(
            "actions",
            "Rolls, moves, skips and draws that were stored",
            actions.clone(),
        );
        registry.register(
            "commit_seconds",
            "How long a group of writes took",
            commits.seconds.clone(),
        );
        registry.register("writes", "Writes in those groups", commits.writes.clone());
        registry.register("open_connections", "Connections of clients", open_connections.clone());
        registry.register("open_polls", "Polls that are being held", open_polls.clone());
        registry.register("cached_rooms", "Rooms in memory", cached_rooms.clone());
        Self { registry, requests, actions, commits, open_connections, open_polls, cached_rooms }
    }

    pub fn text(&self, rooms: &RoomService) -> String {
        let RoomService { limits, cache, .. } = rooms;
        self.open_connections.set(limits.connections.total() as i64);
        self.open_polls.set((limits.player_polls.total() + limits.watcher_polls.total()) as i64);
        self.cached_rooms.set(cache.room_count() as i64);
        let mut text = process().unwrap_or_default();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}

/// Prometheus's usual two, where Linux tells them.
fn process() -> Option<String> {
    /// In which `/proc` counts on every Linux.
    const TICKS_A_SECOND: f64 = 100.0;
    let read = |name| std::fs::read_to_string(format!("/proc/self/{name}")).ok();
    let (status, stat) = (read("status")?, read("stat")?);
    let kib: u64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let ticks: f64 = times.filter_map(|ticks| ticks.parse::<f64>().ok()).sum();
    let mut text = String::new();
    writeln!(
        text,
        "# TYPE process_resident_memory_bytes gauge\nprocess_resident_memory_bytes {}",
        kib * 1024
    )
    .ok()?;
    writeln!(
        text,
        "# TYPE process_cpu_seconds counter\nprocess_cpu_seconds_total {}",
        ticks / TICKS_A_SECOND
    )
    .ok()?;
    Some(text)
}
