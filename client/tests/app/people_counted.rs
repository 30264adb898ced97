//! Over any games, renames, merges, removals, exports and imports, each game counts once for each
//! who played it.

use std::collections::{BTreeMap, BTreeSet};

use ludo_client::PeopleIntent::*;
use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::Preset;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::phone::*;

/// What one phone should know, kept apart from the client's own way of knowing it.
struct Model {
    phone: Phone,
    /// For each game, the id under which each person sat down, and whether they won.
    games: BTreeMap<GameId, Vec<(PersonId, bool)>>,
}

impl Model {
    fn people(&mut self) -> Vec<Person> {
        self.phone.open(Place::People).view.people.introduced().cloned().collect()
    }

    fn play(&mut self, rng: &mut Xoshiro256PlusPlus) {
        let mut names = ["Ana", "Rui", "Tim", "Omar", "Siti"];
        names.shuffle(rng);
        let mut players: Vec<_> =
            names[..rng.random_range(1..4)].iter().map(|&name| (name, PERSON)).collect();
        players.push(("", EASY));
        let seated = self.phone.start(Preset::Quick, &players).table().players.clone();
        let game = self.phone.tap(TableIntent::LetComputersFinish).result().game;
        let sat = seated
            .present()
            .filter_map(|(seat, own)| Some((own.person?, game.winners().any(|won| won == seat))));
        self.games.insert(game.id, sat.collect());
    }

    fn import(&mut self, file: String, games: &Self, rng: &mut Xoshiro256PlusPlus) -> u32 {
        let mut questions = 0;
        self.phone.open(Place::Settings).send(Intent::Import(file));
        while let Some(asked) = self.phone.view.namesakes.clone() {
            assert!(
                asked.own.online_name().map(|name| name.key())
                    == asked.theirs.online_name().map(|name| name.key())
            );
            let is_same = rng.random_bool(0.7);
            self.phone.send(Intent::AnswerNamesakes {
                theirs: asked.theirs.id,
                is_same,
                is_for_all: false,
            });
            questions += 1;
        }
        for (id, sat) in &games.games {
            // A game arrives under the ids that its people have on the other phone by now.
            let now = |&(id, won): &(PersonId, bool)| {
                (games.phone.view.people.find(id).map_or(id, |own| own.id), won)
            };
            self.games.entry(*id).or_insert_with(|| sat.iter().map(now).collect());
        }
        questions
    }

    fn check(&mut self) {
        let (scores, people) = (self.phone.scores(), self.phone.view.people.clone());
        assert_eq!(scores.past_count, self.games.len());
        for Score { person, with_people, with_computers, .. } in scores.all_time {
            let person = people.find(person).unwrap();
            let own = self.games.values().filter_map(|sat| {
                sat.iter().filter(|(id, _)| person.has_id(*id)).map(|&(_, won)| won).max()
            });
            let expected = (own.clone().count() as u32, own.filter(|&won| won).count() as u32);
            assert_eq!(
                (with_people.games + with_computers.games, with_people.wins + with_computers.wins),
                expected
            );
        }
        let keys: BTreeSet<_> =
            people.all.iter().map(|own| own.online_name().map(|name| name.key())).collect();
        assert_eq!(keys.len(), people.all.len());
        for (id, _) in self.games.values().flatten() {
            assert!(people.all.iter().filter(|own| own.has_id(*id)).count() <= 1);
        }
    }
}

#[test]
fn each_game_counts_once_for_each_who_played_it() {
    let (mut merges, mut removals, mut questions) = (0, 0, 0);
    for seed in 0..12 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let [mut here, mut there] = [1, 2].map(|number: u64| {
            let mut phone = Phone::new();
            phone.holds_answers = true;
            phone.change(Introduce(draft(&format!("Owner {number}"))));
            Model { phone, games: BTreeMap::new() }
        });
        // Whoever has sat down and has not been removed on this phone must still be somebody.
        let mut removed: BTreeSet<PersonId> = BTreeSet::new();
        for step in 0..40 {
            if rng.random() {
                std::mem::swap(&mut here, &mut there);
            }
            let mut people = here.people();
            people.retain(|person| Some(person.id) != here.phone.view.people.me);
            match (rng.random_range(0..9), people.choose(&mut rng), people.choose(&mut rng)) {
                (0, Some(one), _) => {
                    here.phone.change(Edit(one.id, draft(&format!("Name {step}"))));
                }
                (1 | 2, Some(one), Some(other)) if one != other => {
                    let sat_in = |sat: &Vec<(PersonId, bool)>, own: &Person| {
                        sat.iter().any(|(id, _)| own.has_id(*id))
                    };
                    let have_met =
                        here.games.values().any(|sat| sat_in(sat, one) && sat_in(sat, other));
                    here.phone.change(Merge { from: one.id, into: other.id });
                    assert_eq!(
                        here.phone.view.people.find(one.id).unwrap().id == other.id,
                        !have_met
                    );
                    merges += u32::from(!have_met);
                }
                (3, Some(one), _) => {
                    let seats = here.games.values().chain(there.games.values()).flatten();
                    removed.extend(
                        seats.map(|&(id, _)| id).filter(|&id| one.has_id(id)).chain([one.id]),
                    );
                    assert_eq!(here.phone.change(Remove(one.id)).view.people.find(one.id), None);
                    removals += 1;
                }
                (4 | 5, ..) => {
                    let file = there.phone.open(Place::Settings).export();
                    questions += here.import(file, &there, &mut rng);
                }
                _ => here.play(&mut rng),
            }
            here.check();
            for (id, _) in here.games.values().flatten().filter(|(id, _)| !removed.contains(id)) {
                assert!(here.phone.view.people.find(*id).is_some(), "seed {seed}, step {step}");
            }
        }
    }
    assert!(merges > 10 && removals > 10 && questions > 10, "{merges} {removals} {questions}");
}
