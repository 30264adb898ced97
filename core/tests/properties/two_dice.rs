//! The games with two dice, held against their rules written out the slow way.

use std::collections::{BTreeSet, HashSet};

use ludo_core::engine::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::games::*;

type Named = (Seat, Piece);

fn two_dice_opening() -> impl Strategy<Value = (Rules, Setup)> {
    any_opening().prop_filter("two dice", |(rules, _)| rules.has_two_dice())
}

/// A throw, followed from outside the engine.
#[derive(Clone)]
struct Model {
    fell_on: Position,
    dice: [u8; 2],
    pool: Vec<u8>,
    parts: usize,
}

impl Model {
    fn new(before: &Position, dice: [u8; 2]) -> Self {
        let is_base_empty = !before.pieces(before.turn().unwrap()).contains(&Step::BASE);
        let mut pool = dice.to_vec();
        if before.rules().preset() == Preset::American && dice[0] == dice[1] && is_base_empty {
            pool.extend([7 - dice[0]; 2]);
        }
        pool.sort();
        Self { fell_on: *before, dice, pool, parts: 0 }
    }

    fn spend(&mut self, play: Move) {
        match self.pool.iter().position(|&amount| Some(amount) == play.by) {
            Some(at) => drop(self.pool.remove(at)),
            None => self.pool.clear(),
        }
        if self.fell_on.board() == Board::Parchis {
            self.pool.extend(play.is_capture().then_some(20).or(play.comes_home().then_some(10)));
        }
        self.pool.sort();
        self.parts += 1;
    }

    /// The legal parts, for `board` with the turn of the throw.
    fn parts(&self, board: &Position) -> BTreeSet<(Seat, Piece, u8)> {
        let (rules, seat) = (board.rules(), self.fell_on.turn().unwrap());
        let is_nigerian = rules.preset() == Preset::Nigerian;
        let mut parts = BTreeSet::new();
        for (owner, piece, from) in every_piece(board).filter(|own| rules.player_of(own.0) == seat)
        {
            let amounts = match from {
                Step::BASE if is_nigerian => Vec::from_iter(self.pool.contains(&6).then_some(6)),
                Step::BASE => {
                    let has_five = self.pool.contains(&5)
                        || self.parts == 0 && self.dice[0] + self.dice[1] == 5;
                    Vec::from_iter(has_five.then_some(5))
                }
                _ => self.pool.clone(),
            };
            for by in amounts {
                let to = if from == Step::BASE { 0 } else { i64::from(from.get()) + i64::from(by) };
                let has_room = to <= board.board().last_step().get().into();
                if has_room && (is_nigerian || self.is_clear(board, (owner, piece), from, to)) {
                    parts.insert((owner, piece, by));
                }
            }
        }
        let step = |&(owner, piece, _): &(Seat, Piece, u8)| board.pieces(owner)[piece.index()];
        let must_open = rules.preset() == Preset::ParchisTwoDice
            && self.dice[0] == self.dice[1]
            && self.parts == 0;
        if !is_nigerian && parts.iter().any(|part| step(part) == Step::BASE) {
            parts.retain(|part| step(part) == Step::BASE);
        } else if must_open
            && parts.iter().any(|part| is_pair(&standing_on(board, seat, step(part)), seat))
        {
            parts.retain(|part| is_pair(&standing_on(board, seat, step(part)), seat));
        }
        parts
    }

    fn is_clear(&self, board: &Position, (seat, piece): Named, from: Step, to: i64) -> bool {
        let on = |step: i64| {
            if step == 71 { Vec::new() } else { standing_on(board, seat, step.try_into().unwrap()) }
        };
        let has_barrier = |step| on(step).iter().any(|&(other, _)| is_pair(&on(step), other));
        if (i64::from(from.get()) + 1..=to).any(has_barrier) {
            return false;
        }
        let stood = self.fell_on.pieces(seat);
        let was_its_pair = |&(other, fellow): &Named| {
            other == seat
                && stood[fellow.index()] == stood[piece.index()]
                && stood[piece.index()] != Step::BASE
        };
        let is_held = board.rules().preset() == Preset::American
            && board.rules().is_safe(Board::Parchis, to.try_into().unwrap())
            && on(to).iter().any(|&(other, _)| other != seat);
        from == Step::BASE || on(to).len() < 2 && !is_held && !on(to).iter().any(was_its_pair)
    }

    fn check_capture(&self, before: &Position, play: Move) {
        let (rules, there) = (before.rules(), standing_on(before, play.owner, play.reaches()));
        let mut rivals: Vec<Named> =
            there.iter().copied().filter(|own| rules.are_rivals(play.owner, own.0)).collect();
        let captured: Vec<Named> = play.captures().collect();
        match rules.preset() {
            Preset::Nigerian => {
                let mut rest = self.clone();
                rest.spend(play);
                let can_spare = rest.pool.is_empty()
                    || rest
                        .parts(before)
                        .iter()
                        .any(|part| (part.0, part.1) != (play.owner, play.piece));
                rivals.sort_by_key(|&(seat, piece)| {
                    (-before.pieces(seat)[piece.index()].get(), piece)
                });
                assert_eq!(captured, rivals[..rivals.len().min(usize::from(can_spare))]);
                assert_eq!(
                    play.to,
                    if play.is_capture() { before.board().last_step() } else { play.reaches() }
                );
            }
            Preset::ParchisTwoDice if rules.is_safe(Board::Parchis, play.to) => {
                assert_eq!(captured.len(), usize::from(there.len() == 2));
                assert!(captured.iter().all(|victim| rivals.contains(victim)));
            }
            _ => assert_eq!(captured, rivals),
        }
    }
}

/// Every position that the throw can end in, without regard to which piece is which.
fn endings(
    position: &Position,
    found: &mut HashSet<Vec<(Seat, Step)>>,
    seen: &mut HashSet<Position>,
) {
    if position.phase() != Phase::Move {
        let mut steps: Vec<_> = every_piece(position).map(|(seat, _, step)| (seat, step)).collect();
        steps.sort();
        found.insert(steps);
    } else if seen.insert(*position) {
        position.moves().for_each(|play| endings(&position.after(play.action()), found, seen));
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_pool_the_parts_and_the_captures_are_those_of_the_rules(table in two_dice_opening(), seed: u64) {
        let (mut model, mut doubles) = (None::<Model>, 0);
        play(&table, seed, |before, event, after| {
            match event {
                Event::Rolled { throw, sent_back, .. } if !after.awaits_second_die() => {
                    let dice: Vec<u8> = throw.dice().map(Die::get).collect();
                    doubles = if dice[0] == dice[1] { doubles + 1 } else { 0 };
                    let is_lost = doubles == 3 && table.0.has_barriers();
                    assert!(is_lost || sent_back.is_none());
                    model = (!is_lost).then(|| Model::new(before, [dice[0], dice[1]]));
                }
                Event::Moved { play, .. } => {
                    model.as_ref().unwrap().check_capture(before, play);
                    model.as_mut().unwrap().spend(play);
                    assert!(before.pool_after(play).eq(model.as_ref().unwrap().pool.iter().copied()));
                }
                _ => model = None,
            }
            let seat = event.seat();
            let going = model.as_ref().filter(|_| after.place(seat).is_none());
            let parts = going.map(|model| model.parts(after)).unwrap_or_default();
            assert!(after.moves().map(|play| (play.owner, play.piece, play.by.unwrap())).eq(parts.iter().copied()), "{after:?}");
            if let Some(model) = going.filter(|_| !parts.is_empty()) {
                assert!(after.pool().eq(model.pool.iter().copied()) && after.turn() == Some(seat));
            } else if !after.awaits_second_die() {
                let throws_again = going.is_some_and(|own| own.dice[0] == own.dice[1] && (table.0.has_barriers() || own.dice[0] == 6));
                assert_eq!((after.turn() == Some(seat), after.pool().count()), (throws_again, 0));
                doubles *= u8::from(throws_again && table.0.has_barriers());
            }
        });
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn a_throw_has_a_choice_just_when_its_orders_end_differently(table in two_dice_opening(), seed: u64) {
        play(&table, seed, |_, _, position| {
            let mut found = HashSet::new();
            endings(position, &mut found, &mut HashSet::new());
            // There the order may also decide which piece a third double would take.
            let is_double = position.throw().is_some_and(|throw| throw.dice().all(|die| die == throw.last()));
            if found.len() > 1 || table.0.preset() != Preset::ParchisTwoDice || !is_double {
                assert_eq!(position.has_choice(), found.len() > 1 && position.choices().len() > 1, "{position:?}");
            }
            let mut by_choices = HashSet::new();
            for play in position.choices() {
                endings(&position.after(play.action()), &mut by_choices, &mut HashSet::new());
            }
            assert!(position.phase() != Phase::Move || by_choices == found, "{position:?}");
        });
    }

    #[test]
    fn both_dice_are_one_square_just_when_their_order_does_not_matter(table in two_dice_opening(), seed: u64) {
        play(&table, seed, |_, event, position| {
            let Event::Rolled { throw, then: AfterRoll::Move, .. } = event else { return };
            let dice: Vec<u8> = throw.dice().map(Die::get).collect();
            for (owner, piece, _) in every_piece(position) {
                let mut results = HashSet::new();
                for order in [[dice[0], dice[1]], [dice[1], dice[0]]] {
                    let mut tried = *position;
                    if order.iter().all(|&by| tried.apply(Action::Part(Part { piece, by, colour: Some(owner) })).is_ok()) {
                        results.insert((Vec::from_iter(every_piece(&tried)), Vec::from_iter(tried.pool())));
                    }
                }
                let offered = position.both_dice(owner, piece).map(|[a, b]| position.after(a.action()).after(b.action()));
                let offered = offered.map(|after| (Vec::from_iter(every_piece(&after)), Vec::from_iter(after.pool())));
                assert_eq!(offered, results.iter().next().filter(|_| results.len() == 1).cloned());
            }
        });
    }
}

#[test]
fn each_piece_has_a_part_or_a_reason_that_is_true() {
    let (mut runner, mut obstacles) = (TestRunner::new(config(1)), HashSet::new());
    for seed in 0..100 {
        let table = two_dice_opening().new_tree(&mut runner).unwrap().current();
        play(&table, seed, |_, _, position| {
            let Some(seat) = position.turn().filter(|_| position.phase() == Phase::Move) else {
                return;
            };
            let mut named: BTreeSet<Named> =
                position.moves().map(|play| (play.owner, play.piece)).collect();
            for stuck in position.stuck() {
                assert!(named.insert((stuck.owner, stuck.piece)));
                let (from, last) = (stuck.from.get(), position.board().last_step().get());
                let to =
                    if stuck.from == Step::BASE { 0 } else { from + stuck.by.unwrap_or(0) as i8 };
                let culprits: Vec<Named> = stuck.culprits().collect();
                let stand_on = |step: i8| {
                    standing_on(position, seat, i64::from(step).try_into().unwrap()) == culprits
                };
                let is_true = match stuck.obstacle {
                    Obstacle::InBase => stuck.from == Step::BASE,
                    Obstacle::AtHome => from == last,
                    Obstacle::TooFar => to > last && stuck.by == position.pool().next(),
                    Obstacle::Barrier => {
                        is_pair(&culprits, culprits[0].0) && (from + 1..=to).any(stand_on)
                    }
                    Obstacle::FullSquare => culprits.len() == 2 && stand_on(to),
                    Obstacle::SafeRival => culprits[0].0 != seat && stand_on(to),
                    Obstacle::SamePair => culprits[0].0 == seat && stand_on(to),
                    Obstacle::Duty(Duty::ComeOut) => {
                        position.moves().all(|play| play.from == Step::BASE)
                    }
                    Obstacle::Duty(Duty::OpenBarrier) => {
                        position.moves().all(|play| position.pair_at(seat, play.from).is_some())
                    }
                    other => panic!("{other:?} is not checked"),
                };
                assert!(is_true, "{stuck:?} in {position:?}");
                obstacles.insert(stuck.obstacle);
            }
            assert_eq!(named.len(), table.0.pieces() * table.0.colours_of(seat).len());
        });
    }
    assert_eq!(obstacles.len(), 9, "each kind must have come up: {obstacles:?}");
}
