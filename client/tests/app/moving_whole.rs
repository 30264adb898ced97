//! Whatever was played comes through an export and an import whole.

use ludo_client::view::*;
use ludo_client::*;
use ludo_core::engine::{Level, Preset, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::phone::*;

const DAY_MS: u64 = 86_400_000;

/// All that the player can see of what they have.
fn belongings(phone: &mut Phone) -> impl PartialEq + std::fmt::Debug + use<> {
    let places = [
        Place::Home,
        Place::Setup(LocalMode::Computer),
        Place::Setup(LocalMode::Couch),
        Place::Ladder,
    ];
    let screens = places.map(|place| phone.open(place).view.screen.clone());
    let Screen::Home(home) = &screens[0] else { panic!() };
    let today = (home.today.state == DailyState::Running).then_some(home.today.game);
    let mut tables = Vec::new();
    for id in home.games.iter().map(|game| game.id).chain(today) {
        tables.push(TableView { number: 0, ..phone.open(Place::Game(id)).table().clone() });
    }
    (screens, tables, phone.scores())
}

fn play_a_while(phone: &mut Phone, rng: &mut Xoshiro256PlusPlus) {
    let most_steps = [0, 9, usize::MAX][rng.random_range(0..3)];
    for _ in 0..most_steps {
        if !matches!(phone.view.screen, Screen::Table(_)) {
            return;
        }
        phone.step();
    }
    if matches!(phone.view.screen, Screen::Table(_)) && rng.random_bool(0.3) {
        phone.tap(TableIntent::GiveUp);
    }
}

#[test]
fn every_game_rule_set_set_up_and_streak_comes_through_whole() {
    for seed in 0..8 {
        let (mut old, mut rng) = (Phone::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut now = 20_816 * DAY_MS;
        old.memory.set_clock(now);
        for step in 0..14 {
            let preset = Preset::ALL[rng.random_range(0..Preset::ALL.len())];
            let counts = preset.player_counts();
            let count = counts[rng.random_range(0..counts.len())];
            match rng.random_range(0..6) {
                0 => {
                    let players = [
                        ("Ana 🎲", PERSON),
                        ("", EASY),
                        ("Hiếu", PERSON),
                        ("", Some(Level::Medium)),
                        ("", EASY),
                        ("", EASY),
                    ];
                    old.start(preset, &players[..count]);
                }
                1 => {
                    let mut plan = old.plan(LocalMode::Computer);
                    plan.rules = Rules::new(preset);
                    plan.add_person(&old.add(&format!("Name {step}")));
                    old.send(Intent::Start(plan));
                }
                2 => drop(old.send(Intent::SaveRules(
                    Name::new(&format!("Ours {step}")).unwrap(),
                    Rules::new(preset),
                ))),
                3 => drop(old.open(Place::Ladder).send(Intent::PlayRival(Rival::Pip))),
                _ => {
                    now += DAY_MS;
                    old.memory.set_clock(now);
                    old.open(Place::Home).send(Intent::PlayToday);
                }
            }
            play_a_while(&mut old, &mut rng);
        }

        let mut new = Phone::new();
        new.memory.set_clock(now + DAY_MS / 2);
        let (before, file) = (belongings(&mut old), old.export());
        assert_eq!(new.import(&file).left_out, LeftOut::default(), "seed {seed}");
        assert_eq!(belongings(&mut Phone::launch(&new.memory)), before, "seed {seed}");
        for phone in [&mut new, &mut old] {
            assert_eq!(phone.import(&file), Imported::default(), "seed {seed}");
            assert_eq!(belongings(phone), before, "seed {seed}");
        }
    }
}
