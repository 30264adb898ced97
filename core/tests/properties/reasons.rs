//! Each piece has a move or a reason, and the reason is true.

use std::collections::HashSet;

use ludo_core::engine::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::games::*;

/// A throw or a bonus that has to be played, and what the engine says of it.
struct Due {
    position: Position,
    owner: Seat,
    /// Empty for a bonus.
    dice: Vec<Die>,
    count: Option<u8>,
    moves: Vec<Move>,
    stuck: Vec<Stuck>,
}

impl Due {
    fn after(before: &Position, event: Event, after: &Position) -> Option<Self> {
        let (position, count, stuck) = match event {
            _ if after.phase() == Phase::Move => (*after, after.count(), after.stuck()),
            Event::Rolled { then: AfterRoll::Pass(Unplayable::ThirdSix), .. } => return None,
            Event::Rolled { throw, then: AfterRoll::Pass(_) | AfterRoll::RollAgain(_), .. } => {
                (*before, before.changed_count(throw.last()), before.stuck_with(throw.last()))
            }
            _ => return None,
        };
        let dice = match event {
            Event::Rolled { throw, .. } => throw.dice().collect(),
            _ => Vec::new(),
        };
        let (owner, moves) = (position.owner_to_move()?, after.moves().collect());
        Some(Self { position, owner, dice, count, moves, stuck })
    }

    /// The steps that a piece would touch on an empty board, for each die.
    fn way(&self, from: Step) -> Vec<Vec<i64>> {
        let last_on_track = i64::from(self.position.board().last_on_track().get());
        let counts: Vec<u8> = match self.count {
            Some(count) => vec![count],
            None => self.dice.iter().map(|die| die.get()).collect(),
        };
        let (mut at, mut way) = (i64::from(from.get()), Vec::new());
        for count in counts {
            let mut steps = Vec::new();
            for _ in 0..if at == -1 { 1 } else { count } {
                at = match at {
                    _ if at == i64::from(Step::CORNER.get()) => 0,
                    _ if at == last_on_track && self.position.needs_capture(self.owner) => {
                        Step::CORNER.get().into()
                    }
                    _ => at + 1,
                };
                steps.push(at);
            }
            way.push(steps);
        }
        way
    }

    /// The same dice, with these pieces moved. None if no set-up can hold that.
    fn with(&self, changes: &[((Seat, Piece), Step)]) -> Option<Self> {
        let (position, seats) = (&self.position, self.position.seats());
        let own = |seat| Some(position.pieces(seat).to_vec()).filter(|steps| !steps.is_empty());
        let mut setup = Setup::new(BySeat::from_fn(position.board().arms(), own), position.turn()?);
        for &((seat, piece), step) in changes {
            setup.pieces[seat].as_mut()?[piece.index()] = step;
        }
        setup.finished = seats.iter().filter(|&seat| position.place(seat).is_some()).collect();
        if position.rules().has(Switch::CaptureToGoHome) {
            setup.captured = seats.iter().filter(|&seat| !position.needs_capture(seat)).collect();
        }
        let (mut changed, mut due) = (Position::new(position.rules(), &setup).ok()?, None);
        for &die in &self.dice {
            let before = changed;
            let event = changed.apply(Action::Roll(die)).ok()?;
            due = Self::after(&before, event, &changed);
        }
        due.filter(|due| due.owner == self.owner)
    }

    fn is_true(&self, stuck: Stuck) -> bool {
        let (position, rules, board) =
            (&self.position, self.position.rules(), self.position.board());
        let (culprits, way): (Vec<_>, _) = (stuck.culprits().collect(), self.way(stuck.from));
        let stand_on = |&step: &i64| {
            let there = step.try_into().map(|step| standing_on(position, self.owner, step));
            there.is_ok_and(|there| {
                !culprits.is_empty() && culprits.iter().all(|one| there.contains(one))
            })
        };
        let (hops, mut stops) = (way.concat(), way.iter().flat_map(|steps| steps.last()));
        let to = hops[hops.len() - 1];
        let are_of = |owner| culprits.iter().all(|&(seat, _)| seat == owner);
        let every_move = |test: &dyn Fn(Move) -> bool| {
            let is_named =
                |play: &Move| test(*play) && culprits.contains(&(play.owner, play.piece));
            !self.moves.is_empty() && self.moves.iter().all(is_named)
        };
        match stuck.obstacle {
            Obstacle::AtHome => stuck.from == board.last_step(),
            Obstacle::InBase => {
                stuck.from == Step::BASE
                    && !self.dice.first().is_some_and(|&die| rules.releases(die))
            }
            Obstacle::TooFar => {
                to > board.last_step().get().into() && stuck.from != board.last_step()
            }
            Obstacle::Blockade => {
                let is_rivals_pair = |&(seat, _): &(Seat, Piece)| {
                    rules.are_rivals(seat, self.owner) && is_pair(&culprits, seat)
                };
                rules.has(Switch::Blockades)
                    && culprits.iter().all(is_rivals_pair)
                    && hops.iter().any(stand_on)
            }
            Obstacle::Barrier => {
                culprits.len() == 2 && are_of(culprits[0].0) && hops.iter().any(stand_on)
            }
            Obstacle::FullSquare => culprits.len() == 2 && !are_of(culprits[0].0) && stand_on(&to),
            Obstacle::OwnPiece => are_of(self.owner) && stops.any(stand_on),
            Obstacle::NoJumping => {
                let is_passed = |&(_, piece): &(Seat, Piece)| {
                    let step = position.pieces(self.owner)[piece.index()];
                    board.is_home(step) && stuck.from < step && i64::from(step.get()) < to
                };
                are_of(self.owner)
                    && !rules.has(Switch::GoalJumping)
                    && culprits.iter().all(is_passed)
            }
            Obstacle::Duty(Duty::ComeOut) => every_move(&|play| play.from == Step::BASE),
            Obstacle::Duty(Duty::ClearStart) => {
                position.pieces(self.owner).contains(&Step::BASE)
                    && every_move(&|play| play.from == Step::START)
            }
            Obstacle::Duty(Duty::OpenBarrier) => {
                let opens =
                    |play: Move| is_pair(&standing_on(position, self.owner, play.from), self.owner);
                self.dice == [Die::SIX] && every_move(&opens)
            }
            Obstacle::Duty(Duty::Capture) => {
                rules.has(Switch::MustCapture) && every_move(&Move::is_capture)
            }
            other => panic!("{other:?} is not checked"),
        }
    }

    /// Takes away what a reason names, and tells whether that could be done.
    fn check_without_its_cause(&self, stuck: Stuck) -> bool {
        let to = |step| stuck.culprits().map(|culprit| (culprit, step)).collect::<Vec<_>>();
        let changes = match stuck.obstacle {
            // A Duel's throw can be too long even from the start.
            Obstacle::TooFar if self.dice.len() > 6 => return false,
            Obstacle::AtHome | Obstacle::InBase | Obstacle::TooFar => {
                vec![((self.owner, stuck.piece), Step::START)]
            }
            Obstacle::Duty(Duty::Capture) => self
                .moves
                .iter()
                .flat_map(|play| play.captures())
                .map(|victim| (victim, Step::BASE))
                .collect(),
            Obstacle::Duty(_) => to(self.position.board().last_step()),
            _ => to(Step::BASE),
        };
        let Some(changed) = self.with(&changes) else { return false };
        // Another obstacle may stand behind it.
        let is_same = |still: &Stuck| {
            (still.piece, still.obstacle) == (stuck.piece, stuck.obstacle)
                && still.culprits().eq(stuck.culprits())
        };
        assert!(!changed.stuck.iter().any(is_same), "{stuck:?} stays in {:?}", changed.position);
        true
    }
}

#[test]
fn each_piece_has_a_choice_or_a_reason_that_is_true() {
    let (mut runner, mut taken_away) = (TestRunner::new(config(1)), HashSet::new());
    for seed in 0..300 {
        let table = one_die_opening().new_tree(&mut runner).unwrap().current();
        play(&table, seed, |before, event, after| {
            let Some(due) = Due::after(before, event, after) else { return };
            let chosen = after.choices().flat_map(|choice| after.moves_like(choice));
            let mut pieces: Vec<_> = chosen.map(|play| play.piece).collect();
            pieces.extend(due.stuck.iter().map(|stuck| stuck.piece));
            pieces.sort();
            assert_eq!(pieces, Piece::ALL[..table.0.pieces()]);
            for &stuck in &due.stuck {
                assert!(due.is_true(stuck), "{stuck:?} with {:?} in {:?}", due.dice, due.position);
                if due.check_without_its_cause(stuck) {
                    taken_away.insert(stuck.obstacle);
                }
            }
        });
    }
    assert_eq!(taken_away.len(), 12, "each kind must have come up: {taken_away:?}");
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_switch_that_is_said_to_have_no_effect_has_none((rules, setup) in any_opening(), seed: u64) {
        let history = |rules: Rules| {
            let mut events = Vec::new();
            play(&(rules, setup.clone()), seed, |_, event, _| events.push(event));
            events
        };
        for &switch in Switch::ALL.iter().filter(|&&switch| rules.cancelled_by(switch).is_some()) {
            if let Ok(flipped) = rules.with(switch, !rules.has(switch)) {
                prop_assert!(history(flipped) == history(rules), "{switch:?}");
            }
        }
    }

    #[test]
    fn a_move_that_ends_among_rivals_captures_them_or_says_why_not(table in any_opening(), seed: u64) {
        play(&table, seed, |before, event, after| {
            let Event::Moved { play, .. } = event else { return };
            let mut rivals = standing_on(after, play.owner, play.to);
            rivals.retain(|&(seat, _)| table.0.are_rivals(seat, play.owner));
            match before.spared_by(play) {
                None => assert!(rivals.is_empty() || play.is_capture()),
                Some(Spared::SafePair) => assert!(!rivals.is_empty() && rivals.iter().all(|&(seat, _)| is_pair(&rivals, seat))),
                Some(Spared::OtherDie) => assert!(!rivals.is_empty() && after.moves().all(|next| (next.owner, next.piece) == (play.owner, play.piece))),
                Some(_) => assert!(!rivals.is_empty() && table.0.is_safe(before.board(), play.to)),
            }
        });
    }
}
