//! Plays seeded games with Hard, and prints each real choice as a line of JSON: the question, and
//! the answer on this processor. `tests/slow/processors.spec.js` compares them between processors.

use ludo_core::engine::{Action, Die, Position, Preset, Rules, Seats, Setup, Switch};
use ludo_thinker::{Answer, Question, Topic};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const CHOICES_PER_TABLE: usize = 300;

fn main() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let presets = Preset::ALL
        .iter()
        .map(|&preset| (Rules::new(preset), if preset == Preset::Duel { 2 } else { 4 }));
    let house_rules =
        Rules::default().with(Switch::CaptureToGoHome, true).expect("Classic takes it");
    for (rules, players) in presets.chain([(house_rules, 4), (Rules::default(), 6)]) {
        let mut choices = 0;
        while choices < CHOICES_PER_TABLE {
            choices += play(rules, players, &mut dice);
        }
    }
}

/// Gives the number of choices that it printed.
fn play(rules: Rules, players: usize, dice: &mut Xoshiro256PlusPlus) -> usize {
    let seats = Seats::for_players(players).expect("two to six can play");
    let opening = Setup::opening(rules, seats);
    let mut position = Position::new(rules, &opening).expect("the seats suit the rules");
    let mut question = Question { rules, opening, actions: Vec::new(), topic: Topic::Move };
    let mut choices = 0;
    while position.turn().is_some() {
        let action = match position.choices().next() {
            None => Action::Roll(Die::ALL[dice.random_range(0..6)]),
            Some(only) if !position.has_choice() => only.action(),
            Some(_) => {
                let answer = question.answer();
                println!("{}", serde_json::json!({ "question": question, "answer": answer }));
                choices += 1;
                let Some(Answer::Move(best)) = answer else { panic!("a move was due") };
                best.action()
            }
        };
        position.apply(action).expect("the action was offered");
        question.actions.push(action);
    }
    choices
}
