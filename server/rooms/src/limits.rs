//! The limits of `docs/api.md`. A school or a mobile carrier behind one address stays below them.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderValue, Request};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use ludo_api::{Fault, REQUEST_ID_LENGTH};

use crate::mutex::lock;
use crate::refusal::{Refusal, ensure};

pub const MOST_BODY_BYTES: usize = 8 * 1024;
pub const MOST_ID_BYTES: usize = 128;
pub const MOST_OPEN_ROOMS: usize = 30;
const MOST_POLLS: usize = 1000;
/// Room for the polls of players and of watchers, and for the moves beside them.
const MOST_CONNECTIONS: usize = 3000;

/// What everyone at one address shares. Only what is carried out counts against the last three.
#[derive(Clone, Copy)]
pub enum AddressRate {
    /// From those who have no seat, so that they cannot use up the players' allowance.
    Watching,
    Playing,
    /// Guests and hand-overs.
    Identities,
    Rooms,
    Mails,
}

/// What each token has to itself. It is checked first, so one sender cannot use up an address's.
#[derive(Clone, Copy)]
pub enum SenderRate {
    Requests,
    Codes,
}

/// So many at once, and then one in each period.
struct Rate<K: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<K>,
    /// The limit in words.
    description: String,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new((burst, every_ms, what): (u32, u64, &str)) -> Self {
        let quota = Quota::with_period(Duration::from_millis(every_ms)).zip(NonZeroU32::new(burst));
        let (quota, burst) = quota.expect("neither is zero");
        let then = match every_ms {
            ..1000 => format!("{} a second", 1000 / every_ms),
            _ => format!("one every {} s", every_ms / 1000),
        };
        Self {
            limiter: DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst)),
            description: format!("the limit is {burst} {what}, and then {then}"),
        }
    }

    fn check(&self, key: &K) -> Result<(), Refusal> {
        self.limiter.check_key(key).map_err(|refused| {
            let seconds = refused.wait_time_from(self.limiter.clock().now()).as_secs() + 1;
            Refusal::rate_limited(&self.description, seconds)
        })
    }
}

/// The rates and the counts of open things, for each address and each token.
pub struct Limits {
    is_on: bool,
    by_address: [Rate<IpAddr>; 5],
    by_sender: [Rate<u64>; 2],
    /// Senders are kept by a hash, since a token that is not yet checked may be long.
    hasher: RandomState,
    /// The path of the room that each sender was last found to be only watching.
    watched: Mutex<HashMap<u64, u64>>,
    pub player_polls: OpenCounts,
    pub watcher_polls: OpenCounts,
    pub connections: OpenCounts,
}

/// How many of something each address has open.
#[derive(Default)]
pub struct OpenCounts(Mutex<HashMap<IpAddr, usize>>);

/// Counts as one open poll or connection until it is dropped.
pub struct Permit<'a>(&'a OpenCounts, IpAddr);

impl OpenCounts {
    fn open(&self, address: IpAddr, most: Option<usize>) -> Option<Permit<'_>> {
        let (address, mut counts) = (network_of(address), lock(&self.0));
        let open = counts.entry(address).or_default();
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
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let by_address = [
            (10_000, 1, "requests with no token or seat from your address"),
            (10_000, 1, "requests with a token from your address"),
            (500, 10_000, "guests and hand-overs from your address"),
            (300, 10_000, "rooms from your address"),
            (150, 60_000, "mails from your address"),
        ];
        let by_sender =
            [(3000, 10, "requests with your token"), (30, 60_000, "requests for a code from you")];
        Self {
            is_on,
            by_address: by_address.map(Rate::new),
            by_sender: by_sender.map(Rate::new),
            hasher: RandomState::new(),
            watched: Mutex::default(),
            player_polls: OpenCounts::default(),
            watcher_polls: OpenCounts::default(),
            connections: OpenCounts::default(),
        }
    }

    pub fn check(&self, rate: AddressRate, address: IpAddr) -> Result<(), Refusal> {
        if self.is_on { self.by_address[rate as usize].check(&network_of(address)) } else { Ok(()) }
    }

    pub fn check_sender(&self, rate: SenderRate, sender: &[u8]) -> Result<(), Refusal> {
        if self.is_on {
            self.by_sender[rate as usize].check(&self.hasher.hash_one(sender))
        } else {
            Ok(())
        }
    }

    /// For every request.
    pub fn admit<B>(&self, address: IpAddr, request: &Request<B>) -> Result<(), Refusal> {
        let Some(token) = request.headers().get(AUTHORIZATION) else {
            return self.check(AddressRate::Watching, address);
        };
        self.check_sender(SenderRate::Requests, token.as_bytes())?;
        let (sender, mut watched) = (self.hasher.hash_one(token), lock(&self.watched));
        if !request.method().is_safe() {
            // It may be taking a seat.
            watched.remove(&sender);
        }
        let is_watching = watched.get(&sender) == Some(&self.hasher.hash_one(request.uri().path()));
        drop(watched);
        self.check(if is_watching { AddressRate::Watching } else { AddressRate::Playing }, address)
    }

    /// The sender has a token, but no seat in the room at this path.
    pub fn note_watcher(&self, token: &HeaderValue, path: &str) {
        lock(&self.watched).insert(self.hasher.hash_one(token), self.hasher.hash_one(path));
    }

    pub fn open_poll(&self, address: IpAddr, is_seated: bool) -> Result<Permit<'_>, Refusal> {
        let (polls, whose) = match is_seated {
            true => (&self.player_polls, "players"),
            false => (&self.watcher_polls, "watchers"),
        };
        let too_many = || {
            Refusal::rate_limited(
                format!("the limit is {MOST_POLLS} open polls of {whose} from your address"),
                5,
            )
        };
        polls.open(address, self.is_on.then_some(MOST_POLLS)).ok_or_else(too_many)
    }

    /// A proxy has everyone's connections, and its own limit.
    pub fn connect(&self, peer: IpAddr, is_proxy: bool) -> Option<Permit<'_>> {
        self.connections.open(peer, (self.is_on && !is_proxy).then_some(MOST_CONNECTIONS))
    }

    pub fn forget_idle(&self) {
        self.by_address.iter().for_each(|rate| rate.limiter.retain_recent());
        self.by_sender.iter().for_each(|rate| rate.limiter.retain_recent());
        lock(&self.watched).clear();
        for counts in [&self.player_polls, &self.watcher_polls, &self.connections] {
            lock(&counts.0).retain(|_, open| *open > 0);
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).entry(self.1).and_modify(|open| *open -= 1);
    }
}

pub fn check_request_id(id: &str) -> Result<(), Refusal> {
    let (least, most) = REQUEST_ID_LENGTH.into_inner();
    // The OpenAPI document can count only characters, and some programs count bytes.
    ensure(
        id.len() >= least && id.chars().count() <= most,
        Fault::BadField,
        format_args!("a request_id has {least} to {most} random characters"),
    )
}
