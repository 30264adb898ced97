//! Opening a room, and starting its game.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ludo_api::{Code, Fault, NewRoom, OnlinePlayer, RoomMode, Status};
use ludo_core::engine::{BySeat, Level, Preset, Rules, Salt, Seat, Secret, Switch};
use ludo_core::table::TooFewPlayers;

use super::standing_table::{StandingTable, TableCodes};
use super::state::{SeatHolder, State};
use super::{Room, Seed};
use crate::refusal::{Refusal, ensure};

const TURN_SECONDS: RangeInclusive<u32> = 5..=600;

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
        let mut room = Self::empty(StandingTable::default(), request, seed, now)?;
        room.join(maker, None, now)?;
        if request.mode == RoomMode::Practice {
            room.fill(level_or_medium(request.level)?);
        }
        Ok(room)
    }

    /// A lobby with nobody in it. A private one that is given no table's codes begins a new table.
    pub(super) fn empty(
        mut table: StandingTable,
        request: &NewRoom,
        seed: Seed,
        now: u64,
    ) -> Result<Self, Refusal> {
        let is_practice = request.mode == RoomMode::Practice;
        let rules = request.rules.unwrap_or(Rules::new(if is_practice {
            Preset::League
        } else {
            Preset::Classic
        }));
        let counts = rules.player_counts();
        let count = Some(request.seats.unwrap_or(ludo_core::table::usual_count(rules)))
            .filter(|count| counts.contains(count));
        let bad_count = || {
            let option = Some(Switch::TwoColours).filter(|&option| rules.has(option));
            let game = option.map_or(rules.preset().name(), Switch::name);
            Refusal::bad_field(format!("seats must be one of {counts:?} for {game}"))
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
        level_or_medium(request.level)?;

        let code = Code::from_random(seed.code);
        if request.mode == RoomMode::Private {
            table.codes.get_or_insert(TableCodes { id: code, link: code });
        }
        table.rooms += 1;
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
            table: table.into(),
            opened_by: None,
            call_at: None,
            held_for: Vec::new(),
            repeat_limit: None,
            rematch: None,
            has_rematch_started: false,
            touched_at: now,
            started_at: 0,
            ended_at: None,
            clock_from: now,
            scripted_opening: seed.opening,
        };
        Ok(Self { code, version: 1, state, game: None, events: Vec::new() })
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

    /// The first part of a start. Whoever has come back since the asker looked keeps their seat.
    pub(super) fn let_sit_out(&mut self, asker: Seat, seats: &[Seat]) -> Result<(), Refusal> {
        match self.state.table.has_played() {
            true => self.ensure_lobby()?,
            false => self.ensure_host(asker)?,
        }
        let absent = self.state.people().filter(|(seat, _)| seats.contains(seat));
        for (seat, is_offline) in Vec::from_iter(absent.map(|(seat, own)| (seat, own.is_offline))) {
            ensure(is_offline, Fault::Stale, "someone who was to sit out is here now")?;
            self.vacate(seat);
        }
        Ok(())
    }

    pub(super) fn start_as_asked(
        &mut self,
        fill: bool,
        level: Option<Level>,
        opposite: bool,
        now: u64,
    ) -> Result<(), Refusal> {
        self.check_has_rooms_left()?;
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
            self.state.seats.swap(from, to);
        }
    }

    pub(super) fn fill_as_asked(
        &mut self,
        host: Seat,
        level: Option<Level>,
    ) -> Result<(), Refusal> {
        self.ensure_table_host(host)?;
        let before = self.state.seats.clone();
        for seat in self.state.taken().iter() {
            self.state.seats[seat].take_if(|holder| holder.person().is_none());
        }
        if level.is_some() {
            // Later on, everyone has a colour of their own.
            if !self.state.table.has_played() && self.state.offered.len() == 4 {
                self.take_starting_seats();
            }
            self.fill(level_or_medium(level)?);
        }
        if self.state.seats != before {
            self.state.changed_in = self.version;
        }
        Ok(())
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

    pub(super) fn ensure_host(&self, seat: Seat) -> Result<(), Refusal> {
        ensure(self.state.host() == Some(seat), Fault::NotHost, "only the host may do this")?;
        self.ensure_lobby()
    }
}
