//! Setting a game up.

use ludo_core::engine::{Board, Family, Level, Preset, Rules, Seat};
use ludo_core::table::{offered_seats, opposite, rematch_seat, rules_for};
use serde::{Deserialize, Serialize};

use crate::people::roster::People;
use crate::{Name, Person, Player, Players, RuleSet};

/// The usual board has this many seats.
const USUAL: usize = 4;

/// The set-up screen's choices. Seats follow from the players' wishes, so no edit can leave a
/// seating that the rules cannot play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// As they were chosen, whatever the number of players.
    pub rules: Rules,
    /// The family's set that the rules were chosen as. Two sets may have the same rules.
    #[serde(default)]
    pub rules_name: Option<Name>,
    #[serde(default)]
    pub has_real_dice: bool,
    /// In the order in which they came. Those whom the rules have no seat for wait.
    entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entrant {
    player: Player,
    wish: Option<Seat>,
}

impl Plan {
    pub(crate) fn of_game(rules: Rules, players: &Players) -> Self {
        let entrant = |(seat, player): (Seat, &Player)| Entrant {
            player: Player { start: None, was_shown_best: false, ..player.clone() },
            wish: Some(seat),
        };
        Self {
            rules: RuleSet::as_chosen(rules),
            entrants: players.present().map(entrant).collect(),
            ..Self::default()
        }
    }

    /// One person against three computers, at the levels of the `last` such game.
    pub(crate) fn against_computers(me: &Person, rules: Rules, last: Option<&Self>) -> Self {
        let mut levels: Vec<Level> = last
            .iter()
            .flat_map(|last| &last.entrants)
            .filter_map(|own| own.player.level)
            .collect();
        if levels.is_empty() {
            levels.push(Level::Medium);
        }
        let mut plan = Self { rules, ..Self::default() };
        plan.add_person(me);
        for &level in levels.iter().cycle().take(USUAL - 1) {
            plan.add(Player::computer(level));
        }
        plan
    }

    /// Home's one-tap game.
    pub(crate) fn quick(me: &Person, last: Option<&Self>) -> Self {
        Self::against_computers(me, Rules::new(Preset::Quick), last)
    }

    /// The same with "me" in the seat of its only person, if it has just one.
    pub(crate) fn played_by(mut self, me: &Person) -> Self {
        let mut people = self.entrants.iter_mut().filter(|own| own.player.level.is_none());
        if let (Some(only), None) = (people.next(), people.next())
            && !only.player.person.is_some_and(|id| me.has_id(id))
        {
            *only = Entrant { player: Player::of(me), wish: me.colour.or(only.wish) };
        }
        self
    }

    pub(crate) fn for_rematch(mut self) -> Self {
        for (index, seat) in self.seats() {
            self.entrants[index].wish = Some(rematch_seat(self.rules, seat));
        }
        self
    }

    pub(crate) fn without_players(self) -> Self {
        Self { entrants: Vec::new(), ..self }
    }

    pub(crate) fn refresh(&mut self, people: &People) {
        self.change_players(|player| people.refresh(player));
        self.follow(&people.all);
    }

    pub(crate) fn change_players(&mut self, change: impl FnMut(&mut Player)) {
        self.entrants.iter_mut().map(|entrant| &mut entrant.player).for_each(change);
    }

    /// Takes over the people's names, faces and help. A guest sits in for one who has been removed,
    /// or who is seated twice after a merge.
    pub fn follow(&mut self, people: &[Person]) {
        let mut seated = Vec::new();
        self.change_players(|player| {
            let Some(id) = player.person else { return };
            *player = match people.iter().find(|person| person.has_id(id)) {
                Some(person) if !seated.contains(&person.id) => {
                    seated.push(person.id);
                    Player { level: player.level, ..Player::of(person) }
                }
                // They come from an old game, and are about to become a person.
                None if player.name.is_some() => return,
                _ => Player { level: player.level, ..Player::default() },
            };
        });
    }

    pub fn most_players(&self) -> usize {
        self.rules.preset().player_counts().last().copied().unwrap_or(USUAL)
    }

    pub fn has_room(&self) -> bool {
        self.entrants.len() < self.most_players()
    }

    pub fn can_start(&self) -> bool {
        self.rules.preset().player_counts().contains(&self.playing().len())
    }

    /// The rules as this many play them.
    pub fn played_rules(&self) -> Rules {
        rules_for(self.rules, self.playing().len())
    }

    pub fn board(&self) -> Board {
        self.rules.board(self.playing().len())
    }

    /// The seats that a player can have on that board.
    pub fn colours(&self) -> Vec<Seat> {
        offered_seats(self.played_rules(), self.board().arms())
    }

    pub fn players(&self) -> Players {
        let mut players = Players::default();
        for (index, seat) in self.seats() {
            players[seat] = Some(self.entrants[index].player.clone());
        }
        players
    }

    /// The people whom these rules have no seat for.
    pub fn left_out(&self) -> impl Iterator<Item = &Player> {
        let people = self.entrants.iter().map(|own| &own.player).filter(|own| own.level.is_none());
        people.skip(self.most_players())
    }

    pub fn has(&self, person: &Person) -> bool {
        self.entrants.iter().any(|own| own.player.person == Some(person.id))
    }

    /// A guest or a computer. False if there is no room.
    pub fn add(&mut self, player: Player) -> bool {
        self.add_entrant(Entrant { player, wish: None })
    }

    /// False if there is no room.
    pub fn add_person(&mut self, person: &Person) -> bool {
        self.has(person)
            || self.add_entrant(Entrant { player: Player::of(person), wish: person.colour })
    }

    pub fn remove_person(&mut self, person: &Person) {
        self.entrants.retain(|own| own.player.person != Some(person.id));
    }

    pub fn remove(&mut self, seat: Seat) {
        let playing = self.playing();
        let Some(gone) = self.index_at(seat) else { return };
        // A computer that was waiting out of sight must not spring into the seat.
        for index in (0..self.entrants.len()).rev() {
            if index == gone
                || self.entrants[index].player.level.is_some() && !playing.contains(&index)
            {
                self.entrants.remove(index);
            }
        }
    }

    pub fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        if let Some(index) = self.index_at(seat) {
            change(&mut self.entrants[index].player);
        }
    }

    /// Whoever had the new colour gets the old one, and two stay opposite.
    pub fn set_colour(&mut self, from: Seat, to: Seat) {
        let is_pair = self.is_pair();
        for (index, seat) in self.seats() {
            self.entrants[index].wish = Some(match seat {
                _ if seat == from => to,
                _ if is_pair => opposite(to),
                _ if seat == to => from,
                _ => seat,
            });
        }
    }

    /// At a full table, a person takes a computer's place before the board grows.
    fn add_entrant(&mut self, entrant: Entrant) -> bool {
        if entrant.player.level.is_none() && (self.entrants.len() == USUAL || !self.has_room()) {
            let is_computer = |&index: &usize| self.entrants[index].player.level.is_some();
            let in_their_colour =
                entrant.wish.and_then(|wish| self.index_at(wish)).filter(is_computer);
            if let Some(index) = in_their_colour.or((0..self.entrants.len()).rfind(is_computer)) {
                self.entrants.remove(index);
                self.entrants.push(entrant);
                return true;
            }
        }
        let has_room = self.has_room();
        self.entrants.extend(has_room.then_some(entrant));
        has_room
    }

    fn index_at(&self, seat: Seat) -> Option<usize> {
        self.seats().into_iter().find(|&(_, own)| own == seat).map(|(index, _)| index)
    }

    fn is_pair(&self) -> bool {
        self.playing().len() == 2 && !self.rules.has_teams()
    }

    /// The entrants who get a seat. People come before computers.
    fn playing(&self) -> Vec<usize> {
        let (mut playing, computers): (Vec<usize>, Vec<usize>) = (0..self.entrants.len())
            .partition(|&index| self.entrants[index].player.level.is_none());
        playing.extend(computers);
        playing.truncate(self.most_players());
        playing
    }

    /// Each of those with their seat. The first to wish for a colour has it.
    fn seats(&self) -> Vec<(usize, Seat)> {
        let (mut free, mut seats, mut waiting) = (self.colours(), Vec::new(), Vec::new());
        for index in self.playing() {
            match free.iter().position(|&seat| Some(seat) == self.entrants[index].wish) {
                Some(at) => seats.push((index, free.remove(at))),
                None => waiting.push(index),
            }
        }
        seats.extend(waiting.into_iter().zip(free));
        if self.is_pair() && self.rules.family() != Family::Duel {
            seats[1].1 = opposite(seats[0].1);
        }
        seats
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::PersonId;

    fn person(number: u64, colour: Seat) -> Person {
        Person { colour: Some(colour), ..Person::unnamed(PersonId::from_random(number)) }
    }

    fn seat_of(plan: &Plan, person: &Person) -> Option<Seat> {
        let players = plan.players();
        players.present().find(|(_, own)| own.person == Some(person.id)).map(|(seat, _)| seat)
    }

    #[test]
    fn people_get_their_own_colours_where_they_can() {
        let people = [person(1, Seat::Blue), person(2, Seat::Red), person(3, Seat::Blue)];
        let seats = |plan: &Plan| people.each_ref().map(|own| seat_of(plan, own).map(Seat::index));
        let mut plan = Plan::default();
        assert!(plan.add_person(&people[0]) && plan.add_person(&people[1]));
        assert_eq!(seats(&plan), [Some(3), Some(1), None]);
        plan.add_person(&people[2]);
        assert_eq!(seats(&plan), [Some(3), Some(0), Some(1)]);
        plan.set_colour(Seat::Green, Seat::Blue);
        assert_eq!(seats(&plan), [Some(1), Some(0), Some(3)]);
    }

    #[test]
    fn a_person_takes_a_computers_place_before_the_board_grows() {
        let mut plan = Plan::against_computers(&person(1, Seat::Red), Rules::default(), None);
        let guest = person(2, Seat::Yellow);
        plan.add_person(&guest);
        assert_eq!(
            (plan.players().present().count(), seat_of(&plan, &guest)),
            (4, Some(Seat::Yellow))
        );
        plan.add(Player::computer(Level::Easy));
        assert_eq!(plan.board(), Board::FiveArms);
    }

    #[test]
    fn six_are_still_six_after_a_look_at_smaller_games() {
        let mut plan = Plan::default();
        assert!((0..6).all(|number| plan.add_person(&person(number, Seat::Red))));
        assert!(!plan.add(Player::default()));
        for (preset, left_out) in [(Preset::Duel, 4), (Preset::Teams, 2), (Preset::Quick, 0)] {
            plan.rules = Rules::new(preset);
            assert_eq!(
                (plan.left_out().count(), plan.players().present().count()),
                (left_out, 6 - left_out)
            );
        }
    }

    #[test]
    fn no_run_of_edits_leaves_a_seating_that_cannot_start() {
        let (mut plan, mut rng) = (Plan::default(), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut startable = 0;
        for number in 0..5000 {
            let colours = plan.colours();
            let [a, b] = [0; 2].map(|_| colours[rng.random_range(0..colours.len())]);
            match rng.random_range(0..6) {
                0 => plan.rules = Rules::new(Preset::ALL[rng.random_range(0..Preset::ALL.len())]),
                1 => drop(plan.add(Player::computer(Level::Easy))),
                2 => drop(
                    plan.add_person(&person(number, Seat::try_from(number as i64 % 6).unwrap())),
                ),
                3 => plan.set_colour(a, b),
                _ => plan.remove(a),
            }
            let seats: Vec<Seat> = plan.players().present().map(|(seat, _)| seat).collect();
            assert_eq!(
                plan.can_start(),
                ludo_core::table::is_valid_seating(plan.played_rules(), &seats),
                "{plan:?}"
            );
            startable += u32::from(plan.can_start());
        }
        assert!(startable > 1000);
    }
}
