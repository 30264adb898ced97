use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

pub struct Metrics {
    registry: Registry,
    pub requests: Family<[(&'static str, u16); 1], Counter>,
    pub actions: Counter,
    open_polls: Gauge,
    cached_rooms: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let (requests, actions) = (Family::default(), Counter::default());
        let (open_polls, cached_rooms) = (Gauge::default(), Gauge::default());
        let mut registry = Registry::with_prefix("ludo");
        registry.register("requests", "API requests that were answered", requests.clone());
        registry.register(
            "actions",
            "Rolls, moves, skips and draws that were stored",
            actions.clone(),
        );
        registry.register("open_polls", "Polls that are being held", open_polls.clone());
        registry.register("cached_rooms", "Rooms in memory", cached_rooms.clone());
        Self { registry, requests, actions, open_polls, cached_rooms }
    }

    pub fn to_text(&self, open_polls: usize, cached_rooms: usize) -> String {
        self.open_polls.set(open_polls as i64);
        self.cached_rooms.set(cached_rooms as i64);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}
