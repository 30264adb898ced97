//! Expectimax: the mean over the dice of what each player then does best for themselves.

use super::endings::for_each_ending;
use super::outlook::{Outlook, stake};
use crate::engine::{Move, Phase, Position, Seat, Throws};

/// How many positions one choice may judge.
const BUDGET: u32 = 2_400;
/// How far a move may trail the best and still be looked at one throw deeper, by depth.
const MARGINS: [f32; 3] = [0.02, 0.008, 0.003];
/// The same with two dice, where one throw has 21 faces and each of them many endings.
const TWO_DICE_MARGINS: [f32; 1] = [0.004];
/// A Duel throw with more sixes than this comes once in 1,296, and is not looked at.
const MOST_SIXES: usize = 3;

/// It has one for each throw that Hard looks ahead in this game.
pub(crate) fn margins(position: &Position) -> &'static [f32] {
    if position.rules().has_two_dice() { &TWO_DICE_MARGINS } else { &MARGINS }
}

/// Whatever can judge a position that waits for a throw, without looking ahead.
pub trait Judge {
    fn outlook(&self, position: &Position) -> Outlook;
}

/// A move, where it leads, and how that looks. With two dice it leads to the end of its throw.
#[derive(Clone, Copy)]
pub struct Line {
    pub play: Move,
    pub after: Position,
    pub outlook: Outlook,
}

/// Hard's move, and the next best with how much less it is worth.
pub struct Ranking {
    pub best: Move,
    pub next: Option<(Move, f32)>,
}

pub struct Search<'a, J> {
    judge: &'a J,
    at_stake: u8,
    judged: u32,
    budget: u32,
}

impl<'a, J: Judge> Search<'a, J> {
    /// A search for the best place that is left at `root`.
    pub fn new(judge: &'a J, root: &Position) -> Self {
        Self { judge, at_stake: stake(root), judged: 0, budget: u32::MAX }
    }

    /// How a position looks over the next `throws`. A bonus that is due is played at first sight.
    pub fn outlook(&mut self, position: &Position, throws: u8) -> Outlook {
        let is_over = position.turn().is_none();
        if is_over || self.judged > self.budget {
            return Outlook::default().settled(position, self.at_stake);
        }
        if position.phase() == Phase::Move {
            return self.after_roll(position, throws);
        }
        let sixes = position.throw().map_or(0, |throw| throw.dice().count());
        if throws == 0 && sixes == 0 {
            self.judged += 1;
            let outlook = self.judge.outlook(position);
            let has_places = position.in_play() != position.seats();
            return if has_places { outlook.settled(position, self.at_stake) } else { outlook };
        }
        let likely = if sixes < MOST_SIXES { position.throws() } else { Throws::NO_SIX };
        let mut mean = Outlook::default();
        for (throw, chance) in likely.iter() {
            // Half a Duel throw is no position for the net, and too rare to look far beyond.
            let outlook = self.after_roll(&position.after_throw(throw), throws.saturating_sub(1));
            mean = mean.plus(chance, outlook);
        }
        mean
    }

    /// How a position looks once any move that is due has been made at first sight.
    pub fn after_roll(&mut self, position: &Position, throws: u8) -> Outlook {
        if !position.has_choice() {
            return match position.choices().next() {
                Some(only) => self.outlook(&position.after_move(only), throws),
                None => self.outlook(position, throws),
            };
        }
        match self.at_first_sight(position) {
            Some(line) if throws == 0 => line.outlook,
            line => self.outlook(&line.map_or(*position, |line| line.after), throws),
        }
    }

    /// The best move without looking ahead. None if no move is due.
    pub fn at_first_sight(&mut self, position: &Position) -> Option<Line> {
        if position.rules().has_two_dice() {
            let [line] = self.best_endings(position);
            return line;
        }
        best(position.turn()?, position.choices().map(|play| self.line(position, play, 0)))
    }

    /// The best endings of a throw of two dice at first sight, the best first.
    fn best_endings<const N: usize>(&mut self, position: &Position) -> [Option<Line>; N] {
        let mut lines: [Option<Line>; N] = [None; N];
        let Some(seat) = position.turn() else { return lines };
        for_each_ending(position, &mut |play, after| {
            let outlook = self.outlook(after, 0);
            let is_worse = |line: &Option<Line>| {
                line.as_ref().is_none_or(|line| line.outlook.worth(seat) < outlook.worth(seat))
            };
            if let Some(at) = lines.iter().position(is_worse) {
                lines.copy_within(at..N - 1, at + 1);
                lines[at] = Some(Line { play, after: *after, outlook });
            }
        });
        lines
    }

    pub(crate) fn line(&mut self, position: &Position, play: Move, throws: u8) -> Line {
        let after = position.after_move(play);
        Line { play, after, outlook: self.outlook(&after, throws) }
    }

    /// It looks one throw deeper at a time, at the moves that are still close, and keeps the answer
    /// of the last depth that fitted its budget. None if no move is due.
    pub fn rank(mut self, position: &Position) -> Option<Ranking> {
        let seat = position.turn()?;
        let mut lines = [None; 4];
        if position.rules().has_two_dice() {
            // However many endings there are, each is seen.
            lines = self.best_endings(position);
            self.budget = BUDGET;
        } else {
            self.budget = BUDGET;
            for (line, play) in lines.iter_mut().zip(position.choices()) {
                *line = Some(self.line(position, play, 0));
            }
        }
        for (throws, margin) in (1..).zip(margins(position)) {
            let most = best(seat, lines.into_iter().flatten())?.outlook.worth(seat);
            let close =
                lines.map(|line| line.filter(|line| line.outlook.worth(seat) >= most - margin));
            if close.iter().flatten().count() < 2 {
                break;
            }
            let deeper = close.map(|line| {
                line.map(|line| Line { outlook: self.outlook(&line.after, throws), ..line })
            });
            if self.judged > self.budget {
                break;
            }
            lines = deeper;
        }
        let first = best(seat, lines.into_iter().flatten())?;
        let second = best(seat, lines.into_iter().flatten().filter(|line| line.play != first.play));
        let gap = |line: Line| first.outlook.worth(seat) - line.outlook.worth(seat);
        Some(Ranking { best: first.play, next: second.map(|line| (line.play, gap(line))) })
    }
}

/// Of equal lines, the first.
fn best(seat: Seat, lines: impl Iterator<Item = Line>) -> Option<Line> {
    lines.reduce(
        |best, next| {
            if next.outlook.worth(seat) > best.outlook.worth(seat) { next } else { best }
        },
    )
}
