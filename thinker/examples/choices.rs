//! Plays seeded games with Hard, and prints each real choice as a line of JSON: the question, and
//! the answer on this processor. `tests/slow/processors.spec.js` compares them between processors.

use ludo_core::{Action, Die, Position, Preset, Rules, Seat, Seats, Setup};
use ludo_thinker::{Answer, Question, Topic};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const CHOICES_PER_PRESET: usize = 300;

fn main() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for &preset in Preset::ALL {
        let mut choices = 0;
        while choices < CHOICES_PER_PRESET {
            choices += play(Rules::new(preset), &mut dice);
        }
    }
}

/// Gives the number of choices that it printed.
fn play(rules: Rules, dice: &mut Xoshiro256PlusPlus) -> usize {
    let is_duel = rules.preset() == Preset::Duel;
    let seats = if is_duel { [Seat::Red, Seat::Yellow].into_iter().collect() } else { Seats::ALL };
    let opening = Setup::opening(rules, seats);
    let mut position = Position::new(rules, &opening).expect("the seats suit the rules");
    let mut question = Question { rules, opening, actions: Vec::new(), topic: Topic::Move };
    let mut choices = 0;
    while position.turn().is_some() {
        let action = match position.movable().collect::<Vec<_>>()[..] {
            [] => Action::Roll(Die::ALL[dice.random_range(0..6)]),
            [only] => Action::Move(only),
            _ => {
                let answer = question.answer();
                println!("{}", serde_json::json!({ "question": question, "answer": answer }));
                choices += 1;
                let Some(Answer::Move(hint)) = answer else { panic!("a move was due") };
                Action::Move(hint.piece)
            }
        };
        position.apply(action).expect("the action was offered");
        question.actions.push(action);
    }
    choices
}
