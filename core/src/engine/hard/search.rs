//! Expectimax: the mean over the dice of what each player then does best for themselves.

use super::outlook::{Outlook, stake};
use crate::engine::{Action, Die, Phase, Piece, Position};

/// How many positions one choice may judge.
const BUDGET: u32 = 2_400;
/// How far a move may trail the best and still be looked at one throw deeper, by depth.
const MARGINS: [f32; 3] = [0.02, 0.008, 0.003];
/// The most throws that Hard looks ahead.
pub(crate) const DEPTH: u8 = MARGINS.len() as u8;
/// A Duel throw with more sixes than this comes once in 1,296, and is not looked at.
const MOST_SIXES: usize = 3;

/// Whatever can judge a position that waits for a throw, without looking ahead.
pub trait Judge {
    fn outlook(&self, position: &Position) -> Outlook;
}

/// A move, where it leads, and how that looks.
#[derive(Clone, Copy)]
pub struct Line {
    pub piece: Piece,
    pub after: Position,
    pub outlook: Outlook,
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
        let faces = &Die::ALL[..if sixes < MOST_SIXES { 6 } else { 5 }];
        faces.iter().fold(Outlook::default(), |mean, &die| {
            let rolled = position.after(Action::Roll(die));
            // Half a Duel throw is no position for the net, and too rare to look far beyond.
            let outlook = self.after_roll(&rolled, throws.saturating_sub(1));
            mean.plus(1.0 / faces.len() as f32, outlook)
        })
    }

    /// How a position looks once any move that is due has been made at first sight.
    pub fn after_roll(&mut self, position: &Position, throws: u8) -> Outlook {
        let mut pieces = choices(position);
        match (pieces.next(), pieces.next()) {
            (None, _) => self.outlook(position, throws),
            (Some(only), None) => self.outlook(&position.after(Action::Move(only)), throws),
            _ => match self.at_first_sight(position) {
                Some(line) if throws == 0 => line.outlook,
                line => self.outlook(&line.map_or(*position, |line| line.after), throws),
            },
        }
    }

    /// The best move without looking ahead. None if no move is due.
    pub fn at_first_sight(&mut self, position: &Position) -> Option<Line> {
        best(position, choices(position).map(|piece| self.line(position, piece, 0)))
    }

    pub(crate) fn line(&mut self, position: &Position, piece: Piece, throws: u8) -> Line {
        let after = position.after(Action::Move(piece));
        Line { piece, after, outlook: self.outlook(&after, throws) }
    }

    /// Hard's move. It looks one throw deeper at a time, at the moves that are still close, and
    /// keeps the answer of the last depth that fitted its budget.
    pub fn choose(mut self, position: &Position) -> Option<Piece> {
        let seat = position.turn()?;
        self.budget = BUDGET;
        let mut lines = [None; 4];
        for piece in choices(position) {
            lines[piece.index()] = Some(self.line(position, piece, 0));
        }
        let mut chosen = best(position, lines.into_iter().flatten())?;
        for (throws, margin) in (1..).zip(MARGINS) {
            let is_close =
                |line: &Line| line.outlook.worth(seat) >= chosen.outlook.worth(seat) - margin;
            lines = lines.map(|line| line.filter(is_close));
            if lines.iter().flatten().count() < 2 {
                break;
            }
            lines = lines.map(|line| Some(self.line(position, line?.piece, throws)));
            if self.judged > self.budget {
                break;
            }
            chosen = best(position, lines.into_iter().flatten())?;
        }
        Some(chosen.piece)
    }
}

/// The pieces that can move, less those on the same step as an earlier one.
pub fn choices(position: &Position) -> impl Iterator<Item = Piece> + Clone + use<> {
    let steps = position.owner_to_move().map(|owner| *position.steps(owner));
    position.movable().filter(move |piece| {
        steps.is_some_and(|steps| !steps[..piece.index()].contains(&steps[piece.index()]))
    })
}

/// Of equal lines, the first.
fn best(position: &Position, lines: impl Iterator<Item = Line>) -> Option<Line> {
    let seat = position.turn()?;
    lines.reduce(
        |best, next| {
            if next.outlook.worth(seat) > best.outlook.worth(seat) { next } else { best }
        },
    )
}
