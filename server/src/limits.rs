//! The limits of `docs/api.md`. A large family behind one address stays far below them.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::presence::lock;
use crate::refusal::Refusal;

pub const MOST_BODY_BYTES: usize = 8 * 1024;
pub const MOST_ID_BYTES: usize = 128;
pub const MOST_OPEN_ROOMS: usize = 30;
const MOST_POLLS: usize = 200;
const MOST_CONNECTIONS: usize = 400;

#[derive(Clone, Copy)]
pub enum Rate {
    Requests,
    /// Guests and hand-overs.
    Identities,
    Rooms,
    Mails,
}

pub struct Limits {
    is_on: bool,
    rates: [DefaultKeyedRateLimiter<IpAddr>; 4],
    pub polls: Tally,
    pub connections: Tally,
}

/// How many of something each address has open.
#[derive(Default)]
pub struct Tally(Mutex<HashMap<IpAddr, usize>>);

/// One of those.
pub struct Permit<'a>(&'a Tally, IpAddr);

impl Tally {
    fn open(&self, address: IpAddr, most: Option<usize>) -> Option<Permit<'_>> {
        let (address, mut tally) = (household(address), lock(&self.0));
        let open = tally.entry(address).or_default();
        most.is_none_or(|most| *open < most).then(|| {
            *open += 1;
            Permit(self, address)
        })
    }

    pub fn total(&self) -> usize {
        lock(&self.0).values().sum()
    }
}

/// An IPv6 household has a whole /64 to choose addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let limiter = |(burst, every_ms)| {
            let quota =
                Quota::with_period(Duration::from_millis(every_ms)).zip(NonZeroU32::new(burst));
            let (quota, burst) = quota.expect("neither is zero");
            DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst))
        };
        Self {
            is_on,
            rates: [(3000, 10), (100, 10_000), (100, 10_000), (30, 60_000)].map(limiter),
            polls: Tally::default(),
            connections: Tally::default(),
        }
    }

    pub fn check(&self, rate: Rate, address: IpAddr) -> Result<(), Refusal> {
        let limiter = &self.rates[rate as usize];
        match self.is_on.then(|| limiter.check_key(&household(address))) {
            Some(Err(refused)) => {
                let seconds = refused.wait_time_from(limiter.clock().now()).as_secs() + 1;
                Err(Refusal::rate_limited("too many requests have come from your address", seconds))
            }
            _ => Ok(()),
        }
    }

    pub fn open_poll(&self, address: IpAddr) -> Result<Permit<'_>, Refusal> {
        let too_many =
            || Refusal::rate_limited(format!("your address has {MOST_POLLS} polls open"), 5);
        self.polls.open(address, self.is_on.then_some(MOST_POLLS)).ok_or_else(too_many)
    }

    /// A proxy has everyone's connections, and its own limit.
    pub fn connect(&self, peer: IpAddr, is_proxy: bool) -> Option<Permit<'_>> {
        self.connections.open(peer, (self.is_on && !is_proxy).then_some(MOST_CONNECTIONS))
    }

    pub fn forget_idle(&self) {
        self.rates.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        for tally in [&self.polls, &self.connections] {
            lock(&tally.0).retain(|_, open| *open > 0);
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).entry(self.1).and_modify(|open| *open -= 1);
    }
}
