//! Why a piece cannot move, put into words. Every reason is the engine's.

use ludo_core::engine::{AfterRoll, Die, Duty, Obstacle, Piece, Seat, Stuck, Unplayable};

use super::{Cast, words};
use crate::view::Due;

impl Cast {
    /// The rules that have a say in a roll, told to its player or else about them. Mostly there are none.
    pub(super) fn after_roll(&self, due: &Due, then: AfterRoll, to_player: bool) -> String {
        let can_move = match then {
            AfterRoll::Pass(Unplayable::ThirdSix) => return t!("why", why = "third-six"),
            AfterRoll::Pass(Unplayable::ThirdDouble) => return t!("why", why = "third-double"),
            AfterRoll::Pass(_) | AfterRoll::RollAgain(_) => false,
            _ => true,
        };
        let mut told = Vec::new();
        let stuck = self.worth_telling(due, can_move);
        let says_seven = stuck.iter().any(|stuck| stuck.obstacle == Obstacle::TooFar);
        if due.is_six_as_seven() && !says_seven {
            told.push(t!("six-counts-seven"));
        }
        for &one in &stuck {
            let alike: Vec<Stuck> =
                stuck.iter().copied().filter(|other| other.obstacle == one.obstacle).collect();
            let why = match one.obstacle {
                Obstacle::Duty(_) => self.why_stuck(due, one, to_player),
                _ if can_move => self.why_these_are_stuck(due, &alike, to_player),
                _ => self.why_stuck(due, one, to_player),
            };
            if !told.contains(&why) {
                told.push(why);
            }
        }
        words::sentences(told)
    }

    /// The same while a move is made. Of another's move only what forces it is told, as a piece that
    /// stays would be taken for the one that moves.
    pub(super) fn during_move(&self, due: &Due, to_player: bool) -> String {
        let mut due = due.clone();
        due.stuck.retain(|stuck| to_player || matches!(stuck.obstacle, Obstacle::Duty(_)));
        self.after_roll(&due, AfterRoll::Move, to_player)
    }

    /// The pieces that stand in the way of those that `after_roll` tells of.
    pub(super) fn blockers(&self, due: &Due, then: AfterRoll) -> Vec<(Seat, Piece)> {
        let stuck = self.worth_telling(due, then == AfterRoll::Move);
        let blocked = stuck.iter().filter(|stuck| !matches!(stuck.obstacle, Obstacle::Duty(_)));
        blocked.flat_map(|stuck| stuck.culprits()).collect()
    }

    /// With the numbers of the pieces, which have one obstacle.
    pub(super) fn why_these_are_stuck(
        &self,
        due: &Due,
        stuck: &[Stuck],
        to_player: bool,
    ) -> String {
        let why = self.why_stuck(due, stuck[0], to_player);
        let numbers = words::list(
            stuck.iter().map(|stuck| self.number(stuck.owner, stuck.piece).to_string()),
        );
        match stuck {
            // "Piece 3: 3 is too far" would be hard to read.
            [only] if only.obstacle == Obstacle::TooFar && !due.is_six_as_seven() => {
                t!("too-far-for", count = count(due, *only), piece = numbers)
            }
            [_] => t!("piece-does", piece = numbers, does = why),
            _ => t!("pieces-do", pieces = numbers, does = why),
        }
    }

    pub(super) fn why_stuck(&self, due: &Due, stuck: Stuck, to_player: bool) -> String {
        let personal = |why: &str| match to_player {
            true => t!("why-yours", why = why),
            false => t!("why-theirs", why = why),
        };
        let why = match stuck.obstacle {
            Obstacle::InBase if due.dice.is_empty() => "count-in-base",
            Obstacle::InBase if self.rules.releases(Die::ONE) => return personal("one-or-six"),
            Obstacle::InBase if self.rules.releases(Die::SIX) => return personal("six"),
            Obstacle::InBase if self.rules.has_two_dice() => return personal("five-in-all"),
            Obstacle::InBase => return personal("five"),
            Obstacle::OwnPiece => return personal("own-piece"),
            Obstacle::AtHome => "at-home",
            Obstacle::TooFar if due.is_six_as_seven() => "seven-too-far",
            Obstacle::TooFar => "too-far",
            Obstacle::Blockade => "blockade",
            Obstacle::Barrier => "barrier",
            Obstacle::FullSquare => "full-square",
            Obstacle::SafeRival => "safe-rival",
            Obstacle::SamePair => "same-pair",
            Obstacle::NoJumping => "no-jumping",
            Obstacle::Duty(Duty::ComeOut) => "come-out",
            Obstacle::Duty(Duty::ClearStart) => "clear-start",
            Obstacle::Duty(Duty::OpenBarrier) if self.rules.has_two_dice() => "double-opens",
            Obstacle::Duty(Duty::OpenBarrier) => "open-barrier",
            Obstacle::Duty(Duty::Capture) => "capture",
            _ => "other",
        };
        t!("why", why = why, count = count(due, stuck))
    }

    /// Nobody wonders why a piece stays in base or at home, unless that is all there is to say.
    fn worth_telling(&self, due: &Due, can_move: bool) -> Vec<Stuck> {
        let wonder = |stuck: &Stuck| match stuck.obstacle {
            Obstacle::AtHome => 0,
            Obstacle::InBase => 2,
            Obstacle::TooFar if self.board.is_home(stuck.from) => 1,
            _ if self.board.is_home(stuck.from) && !can_move => 1,
            _ => 3,
        };
        let most = if can_move { Some(3) } else { due.stuck.iter().map(wonder).max() };
        due.stuck.iter().copied().filter(|stuck| Some(wonder(stuck)) == most).collect()
    }
}

/// What the piece cannot play.
fn count(due: &Due, stuck: Stuck) -> String {
    // With two dice, the only duty that names a number is that of the 5.
    let five = due.pool.as_ref().map(|_| 5);
    stuck
        .by
        .or(five)
        .or(due.count)
        .map_or_else(|| words::dice(&due.dice), |count| count.to_string())
}
