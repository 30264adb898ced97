//! All that a server has outside its rooms: the account, the search, the league, the discounts.
//! This is what the open screen has read of it, and reads next.

mod requests;
mod screen;

use ludo_api::{
    Account, Discounts, Fault, Features, Me, Mode, Room, Search, Standings, Status, Terms,
};

pub use self::requests::Request;
use super::call::{Call, Lane, Reply};
use super::identity::Guest;
use super::saves::Profile;
use super::{Kit, Server};
use crate::view::Offered;
use crate::{LeaguePage, Place};

/// How often something that may change by itself is read again.
const AGAIN_MS: u64 = 5000;
/// The server holds a look at the queue. This keeps one that does not from being asked in a loop.
const QUEUE_REST_MS: u64 = 200;
/// How often someone who is not searching is told how many are.
const COUNT_MS: u64 = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Read {
    Features,
    Account,
    Terms,
    Queue,
    League,
    Discounts,
}

/// Whatever is none has yet to be read.
pub struct Desk {
    place: Place,
    server: Server,
    pub lane: Lane,
    reading: Read,
    features: Option<Features>,
    /// The server is from before there were accounts.
    is_too_old: bool,
    account: Option<Option<Account>>,
    terms: Option<Terms>,
    search: Option<Search>,
    /// The search was begun here. One that another device began is not this screen's to end.
    has_joined: bool,
    was_dropped: bool,
    is_at_public_table: bool,
    /// How many codes this screen has had sent.
    codes_sent: u32,
    league: LeaguePage,
    standings: Option<Standings>,
    discounts: Option<Discounts>,
    refusal: Option<(Fault, u64)>,
    /// Nobody is looking, so the server is left to drop the search.
    pub is_asleep: bool,
}

impl Desk {
    /// None for a place that reads nothing of it.
    pub fn open(place: Place, server: Server) -> Option<Self> {
        use Place::*;
        matches!(place, Home | Settings | Place::SEARCH | League | Discounts | Account).then(|| {
            Self {
                place,
                server,
                lane: Lane::default(),
                reading: Read::Features,
                features: None,
                is_too_old: false,
                account: None,
                terms: None,
                search: None,
                has_joined: false,
                was_dropped: false,
                is_at_public_table: false,
                codes_sent: 0,
                league: LeaguePage { league: ludo_api::League::Weekly, period: None, page: 1 },
                standings: None,
                discounts: None,
                refusal: None,
                is_asleep: false,
            }
        })
    }

    fn guest(&self, kit: &mut Kit) -> Option<Guest> {
        kit.current_guest(&self.server)
    }

    fn is_searching(&self) -> bool {
        self.search.is_some_and(|search| search.is_searching)
    }

    fn is_switched_off(&self) -> bool {
        self.is_too_old
            || self.features.as_ref().is_some_and(|features| match self.place {
                Place::SEARCH => !features.public_tables,
                Place::League => features.league.is_none(),
                _ => false,
            })
    }

    /// With how long to wait first.
    fn next_read(&self) -> Option<(Read, u64)> {
        let now = |read| Some((read, 0));
        if self.is_switched_off() || self.is_asleep {
            return None;
        }
        let account = match (self.place, &self.account) {
            _ if self.features.is_none() => return now(Read::Features),
            (Place::Home | Place::Settings, _) => return None,
            (Place::League, _) => return now(Read::League).filter(|_| self.standings.is_none()),
            (_, None) => return now(Read::Account),
            (_, Some(account)) => account.as_ref().filter(|account| account.has_current_terms),
        };
        match (self.place, account, self.search) {
            (Place::SEARCH, Some(_), None) => now(Read::Queue),
            (Place::SEARCH, Some(_), _) if self.is_searching() => {
                Some((Read::Queue, QUEUE_REST_MS))
            }
            (Place::SEARCH, Some(account), _) if account.wait_seconds > 0 => {
                Some((Read::Account, AGAIN_MS))
            }
            (Place::SEARCH, Some(_), _) => Some((Read::Queue, COUNT_MS)),
            (Place::Discounts, Some(_), _) if self.discounts.is_none() => now(Read::Discounts),
            (Place::Discounts, Some(_), _) => Some((Read::Discounts, AGAIN_MS)),
            _ => now(Read::Terms).filter(|_| self.terms.is_none()),
        }
    }

    pub fn drive(&mut self, kit: &mut Kit) {
        let token = self.guest(kit).map(|guest| guest.token);
        if token.is_none() {
            self.account = Some(None);
        }
        let Some((read, rest_ms)) = self.next_read().filter(|_| self.lane.call.is_none()) else {
            return;
        };
        let path = match (read, self.search) {
            (Read::Features, _) => "/features".into(),
            (Read::Account, _) => "/me".into(),
            (Read::Terms, _) => "/terms".into(),
            (Read::Queue, Some(search)) => format!("/queue?waiting={}", search.waiting),
            (Read::Queue, None) => "/queue".into(),
            (Read::League, _) => {
                let LeaguePage { league, period, page } = &self.league;
                let mut query = form_urlencoded::Serializer::new(format!(
                    "/leagues/{}?page={page}",
                    league.name()
                ));
                query.extend_pairs(period.iter().map(|period| ("period", period))).finish()
            }
            (Read::Discounts, _) => "/discounts".into(),
        };
        (self.reading, self.lane.rest_ms) = (read, self.lane.rest_ms.max(rest_ms));
        let token = token.filter(|_| !matches!(read, Read::Features | Read::Terms));
        self.lane.send(Call::get(&self.server, token.as_deref(), &path), kit.host);
    }

    /// Gives the place that the player is taken to, if any.
    pub fn receive(&mut self, reply: Option<Reply>, kit: &mut Kit) -> Option<Place> {
        let token = self.lane.call.as_ref().and_then(|call| call.token.clone());
        let is_not_found = reply.as_ref().is_some_and(|reply| reply.status == 404);
        let answer = self.lane.receive(reply);
        match self.reading {
            _ if answer.is(Fault::Unauthorized) => {
                token.iter().for_each(|token| kit.forget_guest(token));
                self.account = None;
            }
            _ if answer.is(Fault::AccountNeeded) => self.account = None,
            _ if answer.is(Fault::SwitchedOff) => self.features = None,
            Read::Features => {
                (self.features, self.is_too_old) = (answer.parse(), answer.is(Fault::NoSuchRoute));
                // These can do without, and do not keep a phone with no signal busy.
                self.is_asleep |= matches!(self.place, Place::Home | Place::Settings);
                self.remember_offered(is_not_found, kit)?;
            }
            Read::Account => {
                let me: Me = answer.parse()?;
                kit.note_me(&token?, &me);
                let costs_others = |room: &Room| {
                    let own = room.you.and_then(|you| room.seats[you].as_ref());
                    room.mode == Mode::Public
                        && room.status != Status::Over
                        && !room.is_spoilt
                        && own.is_some_and(|own| !own.left)
                };
                (self.is_at_public_table, self.account) =
                    (me.rooms.iter().any(costs_others), Some(me.account));
            }
            Read::Terms => self.terms = Some(answer.parse()?),
            Read::Queue => {
                let search: Search = answer.parse()?;
                self.was_dropped = (self.was_dropped || self.has_joined && self.is_searching())
                    && !search.is_searching;
                self.has_joined &= search.is_searching;
                self.lane.succeed();
                return self.take_search(search, kit);
            }
            Read::League => self.standings = Some(answer.parse()?),
            Read::Discounts => self.discounts = Some(answer.parse()?),
        }
        self.lane.succeed();
        None
    }

    fn take_search(&mut self, search: Search, kit: &mut Kit) -> Option<Place> {
        self.search = Some(search);
        let (code, token) = (search.room?, self.guest(kit).map(|guest| guest.token));
        kit.update_room(code, &self.server, |save| save.token = token);
        Some(Place::Room(code))
    }

    /// None if the server has not said.
    fn remember_offered(&self, is_not_found: bool, kit: &mut Kit) -> Option<()> {
        let offered = self.features.as_ref().map(|features| Offered {
            accounts: true,
            public_tables: features.public_tables,
            league: features.league.is_some(),
            credits: features.credits.is_some(),
            is_serverless: false,
        });
        let nothing = Offered { is_serverless: !self.is_too_old, ..Offered::default() };
        let offered = offered.or(is_not_found.then_some(nothing))?;
        if kit.shelf.get::<Profile>().offered_by(&self.server) != Some(offered) {
            kit.shelf.update(|profile: &mut Profile| {
                profile.offered = Some((self.server.clone(), offered))
            });
        }
        (!offered.is_serverless).then_some(())
    }
}
