//! What a player can do now, and what has been done.

use ludo_core::engine::{
    AfterMove, AfterRoll, Die, Event, Move, Pair, Phase, Piece, Position, Seat, Spared, Step,
    Stuck, Throw, Unplayable,
};
use serde::{Deserialize, Serialize};

use crate::{Settings, TableIntent};

/// Who is to play, and what they can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    /// Whose pieces move: in Teams, the partner's once the player's own are home.
    pub owner: Seat,
    pub due: Due,
    pub tries_left: Option<u8>,
    /// The pieces cannot go home until one has captured.
    pub needs_capture: bool,
    /// Empty when a roll is due.
    pub choices: Vec<Choice>,
    /// Whether it matters which of them is made.
    pub has_choice: bool,
    /// With two dice, each piece's way to play both, where the order makes no difference.
    pub both_dice: Vec<Choice>,
    /// Nobody at this screen is asked: a computer, a setting or someone far away will act.
    pub is_automatic: bool,
}

impl Turn {
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let choice = |play| Choice {
            play,
            then: None,
            alike: position.moves_like(play).collect(),
            spared: position.spared_by(play),
        };
        let mut pieces: Vec<_> = position.moves().map(|play| (play.owner, play.piece)).collect();
        pieces.dedup();
        let both_dice = |(owner, piece)| {
            let [play, then] = position.both_dice(owner, piece)?;
            Some(Choice {
                then: Some(then),
                spared: position.after(play.action()).spared_by(then),
                ..play.into()
            })
        };
        Some(Self {
            seat: position.turn()?,
            owner: position.owner_to_move()?,
            due: Due::of(position),
            tries_left: position.tries_left(),
            needs_capture: position.needs_capture(position.owner_to_move()?),
            choices: position.choices().map(choice).collect(),
            has_choice: position.has_choice(),
            both_dice: pieces.into_iter().filter_map(both_dice).collect(),
            is_automatic: false,
        })
    }

    /// The pieces to choose from. The first on a step stands for the others there.
    pub fn pieces(&self) -> Vec<(Seat, Piece)> {
        let mut pieces: Vec<_> = self.choices.iter().map(Choice::mover).collect();
        pieces.dedup();
        pieces
    }

    /// Whether any piece has more than one landing.
    pub fn has_several_landings(&self) -> bool {
        self.pieces().into_iter().any(|piece| self.landings_of(piece).len() > 1)
    }

    /// Each square that a piece can go to, the nearest first. With one die there is one at most.
    pub fn landings_of(&self, piece: (Seat, Piece)) -> Vec<Choice> {
        let mut landings: Vec<Choice> = Vec::new();
        for choice in &self.choices {
            let own = choice.alike.iter().find(|play| (play.owner, play.piece) == piece);
            landings.extend(own.map(|&play| Choice { play, ..choice.clone() }));
        }
        // One amount that reaches the same square keeps both dice, so it has the square.
        let is_new = |both: &&Choice| landings.iter().all(|one| one.square() != both.square());
        let both = self.both_dice.iter().filter(|both| both.mover() == piece).find(is_new);
        landings.extend(both.cloned());
        landings.sort_by_cached_key(|landing| u64::from(landing.square().progress()));
        landings.dedup_by_key(|landing| landing.square());
        landings
    }

    /// Whether "roll for me" or "move for me" takes its next action.
    pub(crate) fn is_automatic_under(&self, settings: Settings) -> bool {
        if self.choices.is_empty() {
            settings.roll_for_me
        } else {
            settings.move_for_me && !self.has_choice
        }
    }
}

/// The dice or the bonus that have to be played, and the pieces that cannot play them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Due {
    /// The throw so far. A bonus has none.
    pub dice: Vec<Die>,
    /// How far they go, in Parchís.
    pub count: Option<u8>,
    /// With two dice, the amounts that are left to play.
    pub pool: Option<Vec<u8>>,
    pub stuck: Vec<Stuck>,
}

impl Due {
    fn of(position: &Position) -> Self {
        let dice = position.throw().into_iter().flat_map(Throw::dice).collect();
        let pool = position.rules().has_two_dice().then(|| position.pool().collect());
        Self { dice, count: position.count(), pool, stuck: position.stuck() }
    }

    pub fn stuck_piece(&self, piece: (Seat, Piece)) -> Option<Stuck> {
        self.stuck.iter().copied().find(|stuck| (stuck.owner, stuck.piece) == piece)
    }

    /// The only die that ever counts more than it shows.
    pub fn is_six_as_seven(&self) -> bool {
        matches!((&self.dice[..], self.count), ([die], Some(count)) if count != die.get())
    }

    /// Whether another piece, or a duty, keeps one from moving. That takes longer to take in.
    pub(crate) fn has_culprits(&self) -> bool {
        self.stuck.iter().any(|stuck| stuck.culprits().next().is_some())
    }
}

/// One move to choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub play: Move,
    /// The piece's second part, where it plays both dice.
    pub then: Option<Move>,
    /// The same move by each piece on its step, itself first.
    pub alike: Vec<Move>,
    pub spared: Option<Spared>,
}

impl Choice {
    pub fn mover(&self) -> (Seat, Piece) {
        (self.play.owner, self.play.piece)
    }

    pub fn parts(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        [self.play].into_iter().chain(self.then)
    }

    /// The step to tap for it.
    pub fn square(&self) -> Step {
        self.then.unwrap_or(self.play).reaches()
    }

    /// The part that tells most of it: one that captures, or else the last.
    pub fn main_part(&self) -> Move {
        self.then.filter(|_| !self.play.is_capture()).unwrap_or(self.play)
    }

    /// Whether it comes to the same as these two parts, in either order of the dice.
    pub fn does_both(&self, first: Move, second: Move) -> bool {
        let is_one_piece =
            [first, second].iter().all(|part| (part.owner, part.piece) == self.mover());
        let is_same_way = self.play == first || !self.play.is_capture() && !first.is_capture();
        is_one_piece && is_same_way && self.then.is_some() && self.square() == second.reaches()
    }

    pub fn intent(&self) -> TableIntent {
        self.then
            .map_or(TableIntent::Move(self.play), |then| TableIntent::MoveTwice(self.play, then))
    }
}

impl From<Move> for Choice {
    /// For a picture of one move.
    fn from(play: Move) -> Self {
        Self { play, then: None, alike: vec![play], spared: None }
    }
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Rolled {
        seat: Seat,
        owner: Seat,
        due: Due,
        then: AfterRoll,
        /// The piece that a third six or a third double has sent back.
        sent_back: Option<Piece>,
    },
    Moved {
        seat: Seat,
        due: Due,
        play: Move,
        then: AfterMove,
        spared: Option<Spared>,
        /// What the piece has become part of.
        pair: Option<Pair>,
        /// With two dice, the amounts that it leaves. They are lost unless the throw goes on.
        left: Vec<u8>,
    },
    Skipped(Seat),
    Drawn(Seat),
}

impl Happening {
    pub(crate) fn of(before: &Position, event: Event) -> Option<Self> {
        let mut after = *before;
        after.apply(event.action()).ok()?;
        Some(match event {
            Event::Rolled { seat, throw, then, sent_back, .. } => {
                let (dice, pool) =
                    (throw.dice().collect(), before.rules().has_two_dice().then(Vec::new));
                let due = match then {
                    _ if after.phase() == Phase::Move => Due::of(&after),
                    AfterRoll::ThrowGoesOn
                    | AfterRoll::Pass(Unplayable::ThirdSix | Unplayable::ThirdDouble) => {
                        Due { dice, pool, ..Due::default() }
                    }
                    _ => Due {
                        dice,
                        pool,
                        count: before.changed_count(throw.last()),
                        stuck: before.stuck_with(throw.last()),
                    },
                };
                let (owner, sent_back) =
                    (before.owner_to_move()?, sent_back.map(|(piece, _)| piece));
                Self::Rolled { seat, owner, due, then, sent_back }
            }
            Event::Moved { seat, play, then, .. } => Self::Moved {
                seat,
                due: Due::of(before),
                play,
                then,
                spared: before.spared_by(play),
                pair: after.pair_at(play.owner, play.to),
                left: before.pool_after(play).collect(),
            },
            Event::Skipped(seat) => Self::Skipped(seat),
            Event::Drawn(seat) => Self::Drawn(seat),
            _ => return None,
        })
    }

    pub fn seat(&self) -> Seat {
        match *self {
            Self::Rolled { seat, .. } | Self::Moved { seat, .. } => seat,
            Self::Skipped(seat) | Self::Drawn(seat) => seat,
        }
    }

    /// Which player's pieces it was about.
    pub fn owner(&self) -> Seat {
        match *self {
            Self::Moved { seat, play: Move { by: Some(_), .. }, .. } => seat,
            Self::Rolled { owner, .. } | Self::Moved { play: Move { owner, .. }, .. } => owner,
            Self::Skipped(seat) | Self::Drawn(seat) => seat,
        }
    }

    /// Whether it is the first of two dice, which is shown and told with the second.
    pub fn is_half_a_throw(&self) -> bool {
        matches!(
            self,
            Self::Rolled { then: AfterRoll::ThrowGoesOn, due: Due { pool: Some(_), .. }, .. }
        )
    }

    /// Whether it is a part of a throw of two dice, with more of that throw to play.
    pub fn leaves_a_part(&self) -> bool {
        matches!(self, Self::Moved { then: AfterMove::NextPart, .. })
    }

    /// With one die a move's line names it, so its roll needs none.
    pub fn has_own_line(&self) -> bool {
        match self {
            Self::Rolled { then: AfterRoll::Move, due, .. } => due.pool.is_some(),
            Self::Rolled { then: AfterRoll::ThrowGoesOn, .. } => false,
            _ => true,
        }
    }
}
