//! Reads a room that was stored before there were standing tables. It had a series of rematches.

use std::collections::BTreeMap;

use ludo_api::{Code, Name, OnlinePlayer};
use ludo_core::engine::Seat;
use serde::Deserialize;

use super::standing_table::StandingTable;
use super::state::State;

#[derive(Deserialize)]
struct OldState {
    series: Series,
}

#[derive(Deserialize)]
struct Series {
    games: u32,
    /// By a person's id. A computer's key is its seat, and a stand-in's is "for" and an id.
    wins: BTreeMap<String, u32>,
    seats: BTreeMap<String, Seat>,
    last_first: Option<Seat>,
    #[serde(default)]
    last_room: Option<Code>,
    /// By their player's id.
    #[serde(default)]
    companions: BTreeMap<String, Vec<OnlinePlayer>>,
}

impl State {
    /// As any version has stored it.
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        let mut state: Self = serde_json::from_str(json)?;
        if state.table.rooms == 0 {
            state.table = serde_json::from_str::<OldState>(json)?.series.into_table(&state).into();
        }
        Ok(state)
    }
}

impl Series {
    /// Someone who has no seat in this room has no name yet.
    fn into_table(self, state: &State) -> StandingTable {
        let Self { games, last_first, last_room, .. } = self;
        let mut table =
            StandingTable { rooms: 1, games, last_first, last_room, ..StandingTable::default() };
        let seated = state.seats.present().filter_map(|(seat, own)| Some((seat, own.person()?)));
        let mut seated: Vec<_> = seated.collect();
        seated.sort_by_key(|(_, person)| person.joined_in);
        for (seat, person) in seated {
            let member = table.admit(&person.as_player(), person.with.as_deref(), state.touched_at);
            (member.face, member.has_played) = (person.face, state.opening.is_some());
            member.seat = Some(seat).filter(|seat| state.offered.contains(seat));
        }
        for (player, companions) in &self.companions {
            for companion in companions {
                table.admit(companion, Some(player), state.touched_at);
            }
        }
        let is_persons = |key: &&String| key.len() > 1 && !key.contains(' ');
        for id in self.seats.keys().chain(self.wins.keys().filter(is_persons)) {
            if table.find(id).is_none() {
                let nameless = OnlinePlayer { id: id.clone(), name: Name::nobody() };
                table.admit(&nameless, None, state.touched_at);
            }
            if let Some(member) = table.find_mut(id) {
                member.seat = member.seat.or(self.seats.get(id).copied());
                (member.wins, member.has_played) = (self.wins.get(id).copied().unwrap_or(0), true);
            }
        }
        let peoples: u32 = table.members.iter().map(|member| member.wins).sum();
        table.computer_wins = self.wins.values().sum::<u32>() - peoples;
        table
    }
}

impl StandingTable {
    /// Takes in who played in an earlier room of the same series. Its wins are counted already.
    pub(crate) fn learn_from(&mut self, earlier: &Self) {
        for old in earlier.members.iter().filter(|old| old.name != Name::nobody()) {
            if self.find(&old.id).is_none_or(|known| known.name == Name::nobody()) {
                let who = OnlinePlayer { id: old.id.clone(), name: old.name.clone() };
                let member = self.admit(&who, old.with.as_deref(), old.sat_at);
                (member.with, member.has_played) = (old.with.clone(), true);
                member.seat = member.seat.or(old.seat);
            }
        }
    }
}
