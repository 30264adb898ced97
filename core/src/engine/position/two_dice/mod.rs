//! A turn with two dice: the throw fills a pool, and each part plays one amount of it.
//! `barriers` has the rules of the Parchís board, and `nigerian` those of the Ludo board.

mod barriers;
mod nigerian;
mod parts;

pub(super) use self::parts::{Parts, Slot};
use super::common::{Common, Phase};
use super::parchis::Arrivals;
use crate::engine::piece::Pieces;
use crate::engine::placement::PieceSet;
use crate::engine::pool::Pool;
use crate::engine::{
    Action, AfterMove, AfterRoll, Die, Duty, Event, Family, IllegalAction, Landing, Move, Obstacle,
    Part, Piece, Seat, Step, Stuck, Throw, Throws, Unplayable,
};

/// Each binds if a part that the ones before it have left can meet it.
const DUTIES: [Duty; 2] = [Duty::ComeOut, Duty::OpenBarrier];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TwoDiceTurn {
    dice: [Option<Die>; 2],
    pub pool: Pool,
    pub legal: Parts,
    /// How many doubles in a row this turn has had, where they are counted.
    pub doubles: u8,
    /// Whether a part of this throw has been played.
    has_played: bool,
    /// Where the player's pieces stood when the dice fell.
    fell_on: [Step; 4],
    /// The piece that moved last in this turn, where a third double takes that one.
    pub last_moved: Option<Piece>,
    arrivals: Arrivals,
}

impl TwoDiceTurn {
    pub fn new(common: &Common) -> Self {
        Self {
            dice: [None; 2],
            pool: Pool::default(),
            legal: Parts::NONE,
            doubles: 0,
            has_played: false,
            fell_on: [Step::BASE; 4],
            last_moved: None,
            arrivals: Arrivals::new(common),
        }
    }

    pub const fn throw(&self) -> Option<Throw> {
        match self.dice {
            [Some(first), Some(second)] => Some(Throw::pair(first, second)),
            [Some(first), None] => Some(Throw::single(first)),
            _ => None,
        }
    }

    pub fn throws(&self) -> Throws {
        if self.dice[0].is_some() { Throws::ONE_DIE } else { Throws::TWO_DICE }
    }

    // Kept out of line, so that the loops that play one die stay as small as they can be.
    #[cold]
    #[inline(never)]
    pub fn apply(&mut self, common: &mut Common, action: Action) -> Result<Event, IllegalAction> {
        let seat = common.seat;
        match (common.phase, action) {
            (Phase::Over, _) => Err(IllegalAction::GameOver),
            (Phase::Move, Action::Roll(_)) => Err(IllegalAction::MustMove),
            (Phase::Roll, Action::Roll(die)) => {
                let throw = self.take(common, die);
                let (then, sent_back) = self.after_roll(common);
                Ok(Event::Rolled { seat, throw, then, sent_back })
            }
            (_, Action::Move(_)) => Err(IllegalAction::NoAmount),
            (_, Action::Part(part)) => {
                let play = self.move_of_part(common, part)?;
                Ok(Event::Moved { seat, play, then: self.carry_out(common, play) })
            }
            (_, Action::Skip) => {
                self.end_throw(common, false);
                Ok(Event::Skipped(seat))
            }
            (_, Action::Draw) => Err(IllegalAction::NoDraws),
        }
    }

    pub fn move_of(&self, _: &Common, _: Piece) -> Result<Move, IllegalAction> {
        Err(IllegalAction::NoAmount)
    }

    pub fn move_of_part(&self, common: &Common, part: Part) -> Result<Move, IllegalAction> {
        let Part { piece, by, colour } = part;
        let owner = colour.unwrap_or(common.seat);
        let slot = Slot::new(owner != common.seat, piece, by);
        match (common.phase, slot) {
            (Phase::Over, _) => Err(IllegalAction::GameOver),
            (Phase::Roll, _) => Err(IllegalAction::MustRoll),
            _ if common.rules.player_of(owner) != common.seat => {
                Err(IllegalAction::OthersColour(owner))
            }
            (_, Some(slot)) if self.legal.contains(slot) => Ok(self.plan(common, slot)),
            _ if self.pool.has(by) => Err(IllegalAction::CannotPlay { piece, by }),
            _ => Err(IllegalAction::NotInPool(by)),
        }
    }

    /// Notes a die, and gives the throw so far. The second fills the pool.
    pub fn take(&mut self, common: &Common, die: Die) -> Throw {
        let Some(first) = self.dice[0] else {
            self.dice[0] = Some(die);
            return Throw::single(die);
        };
        self.dice[1] = Some(die);
        self.pool = Pool::default().with(first.get()).with(die.get());
        if common.rules.has_barriers() {
            self.take_with_barriers(common, first, die);
        }
        Throw::pair(first, die)
    }

    fn after_roll(&mut self, common: &mut Common) -> (AfterRoll, Option<(Piece, Step)>) {
        if self.dice[1].is_none() {
            return (AfterRoll::ThrowGoesOn, None);
        }
        if self.doubles == 3 {
            let sent_back = self.piece_at_stake(common);
            if let Some((piece, _)) = sent_back {
                common.placement.put(common.seat, piece, Step::BASE);
            }
            self.end_throw(common, false);
            return (AfterRoll::Pass(Unplayable::ThirdDouble), sent_back);
        }
        if self.offer(common) {
            return (AfterRoll::Move, None);
        }
        let why = common.why_unplayable(!self.with_room(common).is_empty());
        let throws_again = self.throws_again(common);
        self.end_throw(common, throws_again);
        (AfterRoll::unplayable(why, throws_again), None)
    }

    pub fn carry_out(&mut self, common: &mut Common, play: Move) -> AfterMove {
        common.move_pieces(play);
        (self.pool, self.has_played) = (self.pool_after(play), true);
        if common.rules.family() == Family::ParchisTwoDice {
            self.arrivals.note(common, play.owner, play.piece);
            self.last_moved = Some(play.piece);
        }
        let finish = if play.landing == Landing::Home { common.finish(play.owner) } else { None };
        if finish.is_none() && self.offer(common) {
            return AfterMove::NextPart;
        }
        let then = finish.unwrap_or(AfterMove::roll_again_if(self.throws_again(common)));
        self.end_throw(common, matches!(then, AfterMove::RollAgain | AfterMove::GameOver));
        then
    }

    pub fn pool_after(&self, play: Move) -> Pool {
        let left = match play.by {
            Some(by) if self.pool.has(by) => self.pool.without(by),
            // The two dice together have brought a piece out.
            _ => Pool::default(),
        };
        play.bonus().map_or(left, |bonus| left.with(bonus))
    }

    fn throws_again(&self, common: &Common) -> bool {
        if common.rules.has_barriers() {
            self.doubles > 0
        } else {
            self.dice == [Some(Die::SIX); 2]
        }
    }

    /// Waits for a part. False if none is legal.
    fn offer(&mut self, common: &mut Common) -> bool {
        self.legal = self.unblocked(common);
        if common.rules.has_barriers() {
            for duty in DUTIES {
                self.legal = self.meeting(common, duty, self.legal);
            }
        }
        (common.phase, common.movable) = (Phase::Move, self.legal.own_pieces());
        !self.legal.is_empty()
    }

    fn end_throw(&mut self, common: &mut Common, keeps_turn: bool) {
        (self.dice, self.pool, self.legal) = ([None; 2], Pool::default(), Parts::NONE);
        (self.has_played, self.fell_on) = (false, [Step::BASE; 4]);
        common.movable = Pieces::default();
        if common.phase != Phase::Over {
            common.phase = Phase::Roll;
        }
        if !keeps_turn {
            (self.doubles, self.last_moved) = (0, None);
            common.seat = common.in_play.after(common.seat);
        }
    }

    /// The amount with which a piece could come out now.
    fn releasing_amount(&self, common: &Common) -> Option<u8> {
        let (pool, has_barriers) = (self.pool, common.rules.has_barriers());
        let has_five = pool.has(5) || pool.has(1) && pool.has(4) || pool.has(2) && pool.has(3);
        if has_barriers { has_five.then_some(5) } else { pool.has(6).then_some(6) }
    }

    /// The parts that could be played on an empty board.
    fn with_room(&self, common: &Common) -> Parts {
        let (mut parts, last) = (Parts::NONE, common.board().last_step());
        let releasing = self.releasing_amount(common);
        for owner in common.rules.colours_of(common.seat).iter() {
            for (piece, &from) in Piece::ALL.into_iter().zip(common.steps(owner)) {
                let mut add = |by| parts.extend(Slot::new(owner != common.seat, piece, by));
                if from == Step::BASE {
                    releasing.into_iter().for_each(add);
                } else {
                    self.pool.distinct().filter(|&by| from.plus(by) <= last).for_each(&mut add);
                }
            }
        }
        parts
    }

    fn unblocked(&self, common: &Common) -> Parts {
        let with_room = self.with_room(common);
        if !common.rules.has_barriers() {
            return with_room;
        }
        with_room.filter(|&slot| self.in_the_way(common, slot).is_none()).collect()
    }

    /// Those of the parts that meet a duty, or all of them if none does.
    fn meeting(&self, common: &Common, duty: Duty, parts: Parts) -> Parts {
        let meeting = parts.of_pieces(self.bound_by(common, duty));
        if meeting.is_empty() { parts } else { meeting }
    }

    /// What a part would do, whether or not it is legal.
    pub fn plan(&self, common: &Common, slot: Slot) -> Move {
        let (owner, piece, board) = (slot.owner(common.seat), slot.piece(), common.board());
        let from = common.steps(owner)[piece.index()];
        let (to, captured) = match common.rules.has_barriers() {
            true => self.landing_with_barriers(common, from.plus(slot.by())),
            false => self.nigerian_landing(common, slot),
        };
        Move {
            owner,
            piece,
            from,
            to,
            throw: self.throw(),
            by: Some(slot.by()),
            landing: common.landing(to),
            is_second_colour: owner != common.seat,
            captured,
            board,
        }
    }

    /// One part for all the pieces that stand together, and are alike for the rest of the throw.
    pub fn choices(&self, common: &Common) -> Parts {
        let has_earlier_twin = |slot: &Slot| {
            let (steps, piece) = (common.steps(slot.owner(common.seat)), slot.piece());
            Piece::ALL[..piece.index()].iter().any(|&other| {
                let ties = [self.parted_from(common, piece), self.parted_from(common, other)];
                steps[other.index()] == steps[piece.index()]
                    && (ties == [None; 2] || ties[0] == Some(other))
            })
        };
        self.legal.filter(|slot| !has_earlier_twin(slot)).collect()
    }

    /// Why a piece has no part. None if it has one. Where its amounts meet different obstacles, it
    /// is that of the smallest.
    pub fn stuck(&self, common: &Common, owner: Seat, piece: Piece) -> Option<Stuck> {
        let from = common.steps(owner)[piece.index()];
        let is_its = |slot: &Slot| (slot.owner(common.seat), slot.piece()) == (owner, piece);
        let stuck = |by, (obstacle, culprits)| Stuck { owner, piece, from, by, obstacle, culprits };
        let Some(smallest) = self.with_room(common).find(is_its) else {
            let (by, obstacle) = match from {
                Step::BASE => (None, Obstacle::InBase),
                _ if from == common.board().last_step() => (None, Obstacle::AtHome),
                _ => (self.pool.distinct().next(), Obstacle::TooFar),
            };
            return Some(stuck(by, (obstacle, PieceSet::NONE)));
        };
        let mut legal = self.unblocked(common);
        if !{ legal }.any(|slot| is_its(&slot)) {
            return Some(stuck(Some(smallest.by()), self.in_the_way(common, smallest)?));
        }
        for duty in DUTIES.into_iter().filter(|_| common.rules.has_barriers()) {
            legal = self.meeting(common, duty, legal);
            if !{ legal }.any(|slot| is_its(&slot)) {
                let bound = PieceSet::some_of(owner, legal.own_pieces());
                return Some(stuck(None, (Obstacle::Duty(duty), bound)));
            }
        }
        None
    }
}
