//! Opening a room, sitting down, and starting.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ludo_api::{Code, Fault, NewRoom, OnlinePlayer, RoomMode, Status};
use ludo_core::engine::{BySeat, Level, Preset, Rules, Salt, Seat, Secret};
use ludo_core::table::TooFewPlayers;

use super::state::{Conduct, Person, SeatHolder, Series, State};
use super::{Room, Seed};
use crate::refusal::{Refusal, ensure};

const TURN_SECONDS: RangeInclusive<u32> = 5..=600;
/// How many different players may pass through one lobby.
const MOST_VISITORS: usize = 50;

fn level_or_medium(level: Option<Level>) -> Result<Level, Refusal> {
    ensure(level != Some(Level::Random), Fault::BadField, "level is easy, medium or hard")?;
    Ok(level.unwrap_or(Level::Medium))
}

fn too_few(why: TooFewPlayers) -> Refusal {
    let message = match why {
        TooFewPlayers::Alone => "a game needs a second person, or fill",
        TooFewPlayers::TeamsNeedsTwoPeople => "teams needs at least two people",
        TooFewPlayers::TeamsNeedsFour => "teams needs four people, or fill",
    };
    Refusal::new(Fault::TooFewPlayers, message)
}

impl Room {
    pub fn open(
        request: &NewRoom,
        maker: &OnlinePlayer,
        seed: Seed,
        now: u64,
    ) -> Result<Self, Refusal> {
        ensure(
            request.mode != RoomMode::Public,
            Fault::BadField,
            "public tables come from POST /queue",
        )?;
        Self::open_in(Series::default(), request, maker, seed, now)
    }

    pub(super) fn open_in(
        series: Series,
        request: &NewRoom,
        maker: &OnlinePlayer,
        seed: Seed,
        now: u64,
    ) -> Result<Self, Refusal> {
        let is_practice = request.mode == RoomMode::Practice;
        let rules = request.rules.unwrap_or(Rules::new(if is_practice {
            Preset::League
        } else {
            Preset::Classic
        }));
        let counts = rules.preset().player_counts();
        let count = Some(request.seats.unwrap_or(ludo_core::table::usual_count(rules.preset())))
            .filter(|count| counts.contains(count));
        let bad_count = || {
            Refusal::bad_field(format!(
                "seats must be one of {counts:?} for {}",
                rules.preset().name()
            ))
        };
        let count = count.ok_or_else(bad_count)?;
        let is_in_range =
            request.turn_seconds.is_none_or(|seconds| TURN_SECONDS.contains(&seconds));
        let (least, most) = (TURN_SECONDS.start(), TURN_SECONDS.end());
        ensure(
            is_in_range,
            Fault::BadField,
            format_args!("turn_seconds is from {least} to {most}, or null"),
        )?;
        let autoplay = request.autoplay.unwrap_or(false);
        ensure(
            !autoplay || request.turn_seconds.is_none(),
            Fault::BadField,
            "autoplay is for a slow room, whose turn_seconds is null",
        )?;
        let level = level_or_medium(request.level)?;

        let state = State {
            mode: request.mode,
            rules,
            offered: ludo_core::table::offered_seats(rules, count),
            turn_seconds: request.turn_seconds,
            autoplay,
            secret: Secret::new(seed.secret),
            seats: BySeat::from_fn(count, |_| None),
            salts: BTreeMap::new(),
            opening: None,
            end: None,
            places: None,
            changed_in: 1,
            draw_offer: None,
            series,
            rematch: None,
            has_rematch_started: false,
            touched_at: now,
            started_at: 0,
            ended_at: None,
            clock_from: now,
            scripted_opening: seed.opening,
        };
        let mut room = Self {
            code: Code::from_random(seed.code),
            version: 1,
            state,
            game: None,
            events: Vec::new(),
        };
        room.join(maker, None, now)?;
        if is_practice {
            room.fill(level);
        }
        Ok(room)
    }

    pub(super) fn join(
        &mut self,
        player: &OnlinePlayer,
        salt: Option<Salt>,
        now: u64,
    ) -> Result<(), Refusal> {
        if self.state.seat_of(&player.id).is_none() {
            self.ensure_lobby()?;
            self.sit_down(player, None)?;
            self.state.salts.entry(player.id.clone()).or_default();
            self.bring_companions(&player.id);
        }
        // Joining again is no error, so a salt that comes too late is only left out.
        let lacks_salt =
            |&seat: &Seat| self.status() == Status::Lobby && self.state.salts()[seat].is_empty();
        match (self.state.seat_of(&player.id).filter(lacks_salt), salt) {
            (Some(seat), Some(salt)) if !salt.is_empty() => self.take_salt(seat, salt, now),
            _ => Ok(()),
        }
    }

    /// Takes the seat of the last game if it is free, and else the first free one.
    pub(super) fn sit_down(
        &mut self,
        who: &OnlinePlayer,
        with: Option<&str>,
    ) -> Result<(), Refusal> {
        let state = &mut self.state;
        let usual = state.series.seats.get(&who.id);
        let mut seats = usual.into_iter().chain(&state.offered).copied();
        // In a rematch, a computer gives way to a friend who has come since.
        let gives_way = |&seat: &Seat| {
            state.mode == RoomMode::Private
                && matches!(state.seats[seat], Some(SeatHolder::Computer(_)))
        };
        let free = seats.clone().find(|&seat| state.seats[seat].is_none());
        let free = free.or_else(|| seats.find(gives_way));
        let is_welcome =
            state.salts.len() < MOST_VISITORS || state.salts.contains_key(with.unwrap_or(&who.id));
        let seat = free
            .filter(|_| is_welcome)
            .ok_or_else(|| Refusal::new(Fault::RoomFull, "the room is full"))?;
        state.empty_seat(seat);
        state.seats[seat] = Some(SeatHolder::Person(Person {
            id: who.id.clone(),
            name: who.name.clone(),
            face: None,
            with: with.map(Into::into),
            joined_in: self.version,
            absence: None,
            missed: None,
            seen: state.turn_seconds.is_none().then_some(0),
            skips: 0,
            reactions: 0,
            conduct: Conduct::default(),
            played_for: Vec::new(),
            has_gone: false,
        }));
        state.changed_in = self.version;
        Ok(())
    }

    pub(super) fn take_salt(&mut self, seat: Seat, salt: Salt, now: u64) -> Result<(), Refusal> {
        ensure(self.state.salts()[seat].is_empty(), Fault::SecondSalt, "your first salt stands")?;
        self.ensure_lobby()?;
        ensure(!salt.is_empty(), Fault::BadField, "a salt is 32 lower-case hex digits")?;
        if let Some(id) = self.person(seat).map(|person| person.id.clone()) {
            self.state.salts.insert(id, salt);
        }
        let salts = self.state.salts();
        let is_last = self.state.people().all(|(seat, _)| !salts[seat].is_empty());
        if is_last && self.state.mode != RoomMode::Private { self.start(now) } else { Ok(()) }
    }

    pub(super) fn start_as_host(
        &mut self,
        seat: Seat,
        fill: bool,
        level: Option<Level>,
        opposite: bool,
        now: u64,
    ) -> Result<(), Refusal> {
        self.ensure_host(seat)?;
        let level = level_or_medium(level)?;
        if opposite {
            self.take_starting_seats();
        }
        if fill {
            self.fill(level);
        }
        let people = self.state.people().count();
        let computers = self.state.taken().len() - people;
        // Elsewhere the seats were filled when the room opened.
        if self.state.mode == RoomMode::Private {
            ludo_core::table::check_start(self.state.rules, people, computers).map_err(too_few)?;
        }
        self.start(now)
    }

    pub(super) fn start(&mut self, now: u64) -> Result<(), Refusal> {
        self.take_starting_seats();
        self.state.seats =
            BySeat::from_fn(self.state.taken().arms(), |seat| self.state.seats[seat].take());
        self.begin(now)
    }

    fn take_starting_seats(&mut self) {
        let taken: Vec<Seat> = self.state.taken().iter().collect();
        for [from, to] in
            ludo_core::table::swaps_at_start(self.state.rules, self.state.seats.arms(), &taken)
        {
            self.state.swap_seats(from, to);
        }
    }

    pub(super) fn swap(&mut self, host: Seat, [a, b]: [Seat; 2]) -> Result<(), Refusal> {
        self.ensure_host(host)?;
        let are_offered = [a, b].iter().all(|seat| self.state.offered.contains(seat));
        ensure(are_offered, Fault::BadField, "this room does not have those seats")?;
        if self.state.seats[a] != self.state.seats[b] {
            self.state.swap_seats(a, b);
            self.state.changed_in = self.version;
        }
        Ok(())
    }

    /// The host may remove anyone else, and a player their own companion.
    pub(super) fn remove(&mut self, asker: Seat, seat: Seat) -> Result<(), Refusal> {
        if self.companion_of(seat) == Some(asker) {
            self.ensure_lobby()?;
        } else {
            self.ensure_host(asker)?;
        }
        ensure(
            seat != asker && self.state.seats[seat].is_some(),
            Fault::BadField,
            "no other player has that seat",
        )?;
        self.vacate(seat);
        Ok(())
    }

    /// A player's companions go with them.
    pub(super) fn vacate(&mut self, seat: Seat) {
        for other in self.state.taken().iter() {
            if self.companion_of(other) == Some(seat) {
                self.state.empty_seat(other);
            }
        }
        self.state.empty_seat(seat);
        self.state.changed_in = self.version;
    }

    fn fill(&mut self, level: Level) {
        for seat in self.state.offered.clone() {
            // Someone who was moved opposite may sit in a seat that was not offered.
            if self.state.taken().len() < self.state.offered.len() {
                self.state.seats[seat].get_or_insert(SeatHolder::Computer(level));
            }
        }
    }

    pub(super) fn ensure_lobby(&self) -> Result<(), Refusal> {
        ensure(
            self.status() == Status::Lobby,
            Fault::Started,
            "the game has started, or the room has closed",
        )
    }

    fn ensure_host(&self, seat: Seat) -> Result<(), Refusal> {
        ensure(self.state.host() == Some(seat), Fault::NotHost, "only the host may do this")?;
        self.ensure_lobby()
    }
}
