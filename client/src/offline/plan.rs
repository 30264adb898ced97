//! Setting a game up.

use ludo_core::engine::{Board, Family, Level, Preset, Rules, Seat, Seats};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Name, NameError, Player, Players, SeatSettings};

/// The set-up screen's choices. Every edit keeps the seating one that the rules can play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    rules: Rules,
    /// The family's set that the rules were chosen as. Two sets may have the same rules.
    #[serde(default)]
    pub rules_name: Option<Name>,
    count: usize,
    /// The count that the player last had under rules that leave a choice.
    #[serde(default)]
    free_count: Option<usize>,
    /// Those past `count` wait, so that a name is still there after going from four to two and back.
    #[serde(deserialize_with = "four_to_six")]
    entrants: Vec<Entrant>,
}

fn four_to_six<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Entrant>, D::Error> {
    let entrants = Vec::deserialize(deserializer)?;
    match entrants.len() {
        4..=6 => Ok(entrants),
        other => Err(D::Error::invalid_length(other, &"4 to 6 entrants")),
    }
}

/// One player, as the set-up screen has them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub seat: Seat,
    /// As typed. With none, the player goes by their colour.
    pub name: String,
    /// None for a person.
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "SeatSettings::is_empty")]
    pub settings: SeatSettings,
}

/// What stops a plan from starting. The number is the entrant's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanError {
    NameTooLong(usize),
    NameTaken(usize),
    Seating,
}

impl Plan {
    pub(crate) fn against_computers() -> Self {
        Self::of_four([None, Some(Level::Medium), Some(Level::Medium), Some(Level::Medium)])
    }

    /// Home's one-tap game. The player keeps their name, and the rivals their levels, from the
    /// last set-up against the computer.
    pub(crate) fn quick(last: Option<&Self>) -> Self {
        let mut plan = Self::against_computers();
        plan.set_rules(Rules::new(Preset::Quick));
        let last = last.map_or(&[][..], Self::entrants);
        if let Some(person) = last.iter().find(|entrant| entrant.level.is_none()) {
            plan.entrants[0] = Entrant { seat: Seat::Red, ..person.clone() };
        }
        let levels = last.iter().filter_map(|entrant| entrant.level).cycle();
        for (rival, level) in plan.entrants[1..].iter_mut().zip(levels) {
            rival.level = Some(level);
        }
        plan
    }

    pub(crate) fn on_the_couch() -> Self {
        let mut plan = Self::of_four([None; 4]);
        plan.set_count(2);
        plan
    }

    fn of_four(levels: [Option<Level>; 4]) -> Self {
        let entrant = |seat: Seat| Entrant {
            seat,
            name: String::new(),
            level: levels[seat.index()],
            settings: SeatSettings::default(),
        };
        Self {
            rules: Rules::default(),
            rules_name: None,
            count: 4,
            free_count: None,
            entrants: Seats::first(4).iter().map(entrant).collect(),
        }
    }

    pub(crate) fn of_game(rules: Rules, players: &Players) -> Self {
        let mut plan = Self { rules, count: players.present().count(), ..Self::of_four([None; 4]) };
        plan.make_room_for(plan.count);
        for (entrant, (seat, player)) in plan.entrants.iter_mut().zip(players.present()) {
            let name = player.name.as_ref().map(Name::to_string).unwrap_or_default();
            *entrant = Entrant { seat, name, level: player.level, settings: player.settings };
        }
        plan
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants[..self.count.min(self.entrants.len())]
    }

    pub fn board(&self) -> Board {
        self.rules.board(self.count)
    }

    /// A further player is a person or a computer, like the one before.
    fn make_room_for(&mut self, count: usize) {
        for seat in Seats::first(count).iter().skip(self.entrants.len()) {
            let level = self.entrants.last().and_then(|last| last.level);
            self.entrants.push(Entrant {
                seat,
                name: String::new(),
                level,
                settings: SeatSettings::default(),
            });
        }
    }

    pub fn set_rules(&mut self, rules: Rules) {
        let changes_board =
            (rules.family() == Family::Duel) != (self.rules.family() == Family::Duel);
        let counts = self.rules.preset().player_counts();
        // A family of six that looks at a game for four is still six.
        let is_held_down = counts.last() == Some(&self.count) && self.free_count > Some(self.count);
        if counts.len() > 1 && !is_held_down {
            self.free_count = Some(self.count);
        }
        self.rules = rules;
        if changes_board {
            self.entrants[0].seat = Seat::Red;
        }
        let count = match rules.preset().player_counts() {
            &[only] => only,
            counts => self.free_count.unwrap_or(self.count).min(counts[counts.len() - 1]),
        };
        if changes_board || count != self.count {
            self.set_count(count);
        }
    }

    /// Seats that many players, in turn from the first unless they have chosen other colours.
    /// Two sit opposite.
    pub fn set_count(&mut self, count: usize) {
        if self.rules.preset().player_counts().contains(&count) {
            self.make_room_for(count);
            let mut seats = self.chosen_seats(count);
            let first = self.entrants[0].seat;
            for index in 0..count {
                let in_turn = ludo_core::table::nth_seat(first, index, count);
                if seats.len() < count && !seats.contains(&in_turn) {
                    seats.push(in_turn);
                }
            }
            for (entrant, seat) in self.entrants.iter_mut().zip(seats) {
                entrant.seat = seat;
            }
            self.count = count;
        }
    }

    /// The seats that the first players keep at this count. None if they simply sit in turn.
    fn chosen_seats(&self, count: usize) -> Vec<Seat> {
        let seats: Vec<Seat> = self.entrants().iter().map(|entrant| entrant.seat).collect();
        let in_turn =
            (0..self.count).map(|index| ludo_core::table::nth_seat(seats[0], index, self.count));
        if count == 2 || self.count == 2 || in_turn.eq(seats.iter().copied()) {
            return Vec::new();
        }
        let board = self.rules.board(count);
        seats.into_iter().take(count).take_while(|&seat| board.seats().contains(seat)).collect()
    }

    pub fn set_name(&mut self, index: usize, name: String) {
        self.entrants[index].name = name;
    }

    pub fn set_level(&mut self, index: usize, level: Option<Level>) {
        self.entrants[index].level = level;
    }

    pub fn set_settings(&mut self, index: usize, settings: SeatSettings) {
        self.entrants[index].settings = settings;
    }

    /// Gives an entrant the next colour. Whoever had it gets theirs, and two stay opposite.
    pub fn next_colour(&mut self, index: usize) {
        let old = self.entrants[index].seat;
        let new = self.board().seat_after(old, if self.board() == Board::Duel { 2 } else { 1 });
        for entrant in &mut self.entrants {
            if self.count == 2 {
                entrant.seat = ludo_core::table::opposite(new);
            } else if entrant.seat == new {
                entrant.seat = old;
            }
        }
        self.entrants[index].seat = new;
    }

    pub fn players(&self) -> Result<Players, PlanError> {
        let mut players = Players::default();
        for (index, entrant) in self.entrants().iter().enumerate() {
            let name = match Name::new(&entrant.name) {
                Ok(name) => Some(name),
                Err(NameError::Empty) => None,
                Err(NameError::TooLong) => return Err(PlanError::NameTooLong(index)),
            };
            let mut taken = players.present().filter_map(|(_, other)| other.name.as_ref());
            if name.as_ref().is_some_and(|name| taken.any(|other| other.key() == name.key())) {
                return Err(PlanError::NameTaken(index));
            }
            drop(taken);
            players[entrant.seat] = Some(Player {
                name,
                level: entrant.level,
                settings: entrant.settings,
                rival: None,
            });
        }
        let seats: Vec<Seat> = players.present().map(|(seat, _)| seat).collect();
        let fits = ludo_core::table::is_valid_seating(self.rules, &seats);
        if fits && seats.len() == self.count { Ok(players) } else { Err(PlanError::Seating) }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn seats(plan: &Plan) -> Vec<usize> {
        plan.entrants().iter().map(|entrant| entrant.seat.index()).collect()
    }

    #[test]
    fn players_take_the_usual_seats_and_may_choose_others() {
        let mut plan = Plan::on_the_couch();
        assert_eq!(seats(&plan), [0, 2]);
        plan.next_colour(1);
        assert_eq!(seats(&plan), [1, 3]);

        let mut plan = Plan::against_computers();
        plan.set_count(3);
        assert_eq!(seats(&plan), [0, 1, 2]);
        plan.next_colour(2);
        plan.next_colour(0);
        assert_eq!(seats(&plan), [1, 0, 3]);
        plan.set_count(4);
        assert_eq!(seats(&plan), [1, 0, 3, 2]);
        plan.set_count(3);
        assert_eq!(seats(&plan), [1, 0, 3]);
    }

    #[test]
    fn no_run_of_edits_leaves_a_seating_that_cannot_start() {
        let (mut plan, mut rng) = (Plan::on_the_couch(), Xoshiro256PlusPlus::seed_from_u64(1));
        for _ in 0..5000 {
            match rng.random_range(0..3) {
                0 => {
                    plan.set_rules(Rules::new(Preset::ALL[rng.random_range(0..Preset::ALL.len())]))
                }
                1 => plan.set_count(rng.random_range(0..8)),
                _ => plan.next_colour(rng.random_range(0..plan.count)),
            }
            assert!(plan.players().is_ok(), "{plan:?}");
        }
    }

    #[test]
    fn a_look_at_rules_with_a_fixed_count_leaves_the_count_as_it_was() {
        for (mut plan, count) in [(Plan::against_computers(), 4), (Plan::on_the_couch(), 2)] {
            for preset in [Preset::Duel, Preset::Teams, Preset::Classic] {
                plan.set_rules(Rules::new(preset));
            }
            assert_eq!(plan.entrants().len(), count);
        }
    }

    #[test]
    fn six_are_still_six_after_a_look_at_games_for_four() {
        let mut plan = Plan::against_computers();
        plan.set_count(6);
        for preset in [Preset::Parchis, Preset::German, Preset::Teams] {
            plan.set_rules(Rules::new(preset));
            assert_eq!(seats(&plan), [0, 1, 2, 3]);
        }
        plan.set_rules(Rules::new(Preset::Quick));
        assert_eq!(seats(&plan), [0, 1, 2, 3, 4, 5]);
        assert_eq!(plan.entrants()[5].level, Some(Level::Medium));
    }

    #[test]
    fn two_players_cannot_share_a_name() {
        let mut plan = Plan::on_the_couch();
        plan.set_name(0, "Ana".into());
        plan.set_name(1, " ANA".into());
        assert_eq!(plan.players(), Err(PlanError::NameTaken(1)));
    }
}
