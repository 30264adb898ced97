//! What a room shows of itself. Neither the secret nor a player's id is part of it.

use ludo_api::{GameState, Kind, Member, Name, Occupant, RoomMode, StandingTable, Status};
use ludo_core::engine::{Action, BySeat, Level, Record, Seat};

use super::state::SeatHolder;
use super::{Room, Timing};

impl Room {
    /// With the events since version `after`. Without one, or from a version that this room has
    /// not reached, all that it keeps.
    pub fn view(
        &self,
        viewer: Option<&str>,
        after: Option<u64>,
        timing: &Timing,
        public_url: &str,
    ) -> ludo_api::Room {
        let (state, after) =
            (&self.state, after.filter(|&after| after <= self.version).unwrap_or(0));
        let you = viewer.and_then(|player| state.seat_of(player));
        let own = you.and_then(|seat| state.seats[seat].as_ref()?.person());
        let member = viewer.and_then(|player| state.table.member(player));
        // Whoever has gone away has only a seat that anyone may take, and a stranger is not told their name.
        let shows_absent =
            member.is_some() || self.status() != Status::Lobby || !self.absent_give_way();
        let is_shown = |seat: &Seat| {
            shows_absent
                || state.seats[*seat]
                    .as_ref()
                    .and_then(SeatHolder::person)
                    .is_none_or(|own| !own.is_offline)
        };
        let until = |at: u64| at.saturating_sub(timing.now);
        ludo_api::Room {
            format: Record::format_of_game(state.rules, true),
            code: self.code,
            link: format!("{public_url}/j/{}", self.code),
            public_url: public_url.into(),
            version: self.version,
            status: self.status(),
            mode: state.mode,
            rules: state.rules,
            offered: state.offered.clone(),
            turn_seconds: state.turn_seconds,
            autoplay: state.autoplay,
            commitment: state.secret.commitment(),
            salts: state.salts(),
            you,
            host: state.host().filter(is_shown),
            ms_left: self.clock_ends_at(timing).map(until),
            ms_until_stand_in: self.stand_in_at().map(until),
            ms_waited: self.awaited().map(|_| timing.now.saturating_sub(state.clock_from)),
            seats: BySeat::from_fn(state.seats.arms(), |seat| {
                self.occupant(seat, member.is_some()).filter(|_| is_shown(&seat))
            }),
            opening: state.opening.clone(),
            game: self.game.as_ref().map(|game| GameState::of(game.position())),
            draw_offer: state.draw_offer,
            rematch: you.and(state.rematch),
            has_rematch_started: state.has_rematch_started,
            next_game: state
                .rematch
                .filter(|_| state.has_rematch_started && state.mode == RoomMode::Private),
            is_nearby: false,
            is_spoilt: self.is_spoilt(),
            is_repeat: state.repeat_limit.is_some(),
            has_walked_out: you.is_some_and(|seat| self.has_walked_out(seat)),
            seen: own
                .filter(|_| state.turn_seconds.is_none())
                .map(|own| own.seen.unwrap_or(self.actions_so_far())),
            ended_at: state.end.map(|_| state.ended_at.unwrap_or(state.clock_from)),
            ms_until_closed: (self.status() == Status::Lobby
                && state.mode == RoomMode::Private
                && !state.table.has_played())
            .then(|| until(self.lobby_ends_at(timing))),
            games: state.table.games,
            table: self.table_view(member, timing.now),
            events: self.events.iter().filter(|event| event.version > after).copied().collect(),
        }
    }

    pub fn actions(&self) -> Vec<Action> {
        self.history().iter().map(|event| event.action()).collect()
    }

    pub fn history(&self) -> &[ludo_core::engine::Event] {
        self.game.as_ref().map_or(&[], |game| game.events())
    }

    fn table_view(&self, viewer: Option<&super::Member>, now: u64) -> Option<StandingTable> {
        let (state, table) = (&self.state, &self.state.table);
        let (codes, mut members) = (table.codes?, Vec::new());
        if let (Some(viewer), Status::Lobby) = (viewer, self.status()) {
            members.extend(table.members().map(|own| Member {
                id: own.number,
                name: own.name.clone(),
                face: own.face,
                with: own.with.as_ref().and_then(|with| Some(table.member(with)?.number)),
                seat: state.seat_of(&own.id),
                usual_seat: own.usual_seat(state.rules),
                is_here: self.people_here().any(|person| person.id == own.id),
                wins: own.wins,
                is_removable: self.may_remove(&viewer.id, own, now),
            }));
        }
        Some(StandingTable {
            id: codes.id,
            code: codes.link,
            name: table.name.clone(),
            played_at: table.played_at,
            is_members_only: table.is_members_only,
            you: viewer.map(|viewer| viewer.number),
            is_newcomer: viewer.is_some_and(|viewer| table.is_newcomer(&viewer.id)),
            members,
            held_seats: self.seats_held_from(viewer.map(|viewer| &*viewer.id)),
            computer_wins: table.computer_wins,
        })
    }

    fn occupant(&self, seat: Seat, is_for_member: bool) -> Option<Occupant> {
        let holder = self.state.seats[seat].as_ref()?;
        let (name, person) = match holder {
            SeatHolder::Person(person) => (person.name.clone(), Some(person)),
            SeatHolder::Left(person) => (person.name.clone(), None),
            SeatHolder::Computer(Level::Easy) => (Name::new("Easy").ok()?, None),
            SeatHolder::Computer(Level::Hard) => (Name::new("Hard").ok()?, None),
            SeatHolder::Computer(_) => (Name::new("Medium").ok()?, None),
        };
        Some(Occupant {
            name,
            face: holder.person().and_then(|person| person.face),
            kind: if person.is_some() { Kind::Human } else { Kind::Computer },
            away: person.is_some_and(|person| person.absence.is_some()),
            is_offline: is_for_member
                && self.status() != Status::Over
                && person.is_some_and(|person| person.is_offline),
            left: matches!(holder, SeatHolder::Left(_))
                || person.is_some_and(|person| person.has_gone),
            level: holder.level().filter(|_| person.is_none() || self.has_game()),
            missed: person.and_then(|person| person.missed),
            played_for: holder.person().map(|person| person.played_for.clone()).unwrap_or_default(),
            with: self.companion_of(seat),
            wins: holder
                .person()
                .and_then(|own| self.state.table.find(&own.id))
                .map_or(0, |own| own.wins),
        })
    }
}
