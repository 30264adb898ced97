//! What a player can do now, and what has been done.

use ludo_core::engine::{
    AfterMove, AfterRoll, Die, Event, Move, Pair, Phase, Piece, Position, Seat, Spared, Stuck,
    Throw, Unplayable,
};
use serde::{Deserialize, Serialize};

use crate::Settings;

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
    /// Nobody at this screen is asked: a computer, a setting or someone far away will act.
    pub is_automatic: bool,
}

impl Turn {
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let choice = |play| Choice {
            play,
            alike: position.moves_like(play).collect(),
            spared: position.spared_by(play),
        };
        Some(Self {
            seat: position.turn()?,
            owner: position.owner_to_move()?,
            due: Due::of(position),
            tries_left: position.tries_left(),
            needs_capture: position.needs_capture(position.owner_to_move()?),
            choices: position.choices().map(choice).collect(),
            is_automatic: false,
        })
    }

    pub fn move_of(&self, piece: Piece) -> Option<Move> {
        let mut moves = self.choices.iter().flat_map(|choice| &choice.alike);
        moves.find(|play| play.piece == piece).copied()
    }

    /// Whether "roll for me" or "move for me" takes its next action.
    pub(crate) fn is_automatic_under(&self, settings: Settings) -> bool {
        match self.choices.len() {
            0 => settings.roll_for_me,
            1 => settings.move_for_me,
            _ => false,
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
    pub stuck: Vec<Stuck>,
}

impl Due {
    fn of(position: &Position) -> Self {
        let dice = position.throw().into_iter().flat_map(Throw::dice).collect();
        Self { dice, count: position.count(), stuck: position.stuck() }
    }

    pub fn stuck_piece(&self, piece: Piece) -> Option<Stuck> {
        self.stuck.iter().copied().find(|stuck| stuck.piece == piece)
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
    /// The same move by each piece on its step, itself first.
    pub alike: Vec<Move>,
    pub spared: Option<Spared>,
}

impl From<Move> for Choice {
    /// For a picture of one move.
    fn from(play: Move) -> Self {
        Self { play, alike: vec![play], spared: None }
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
        /// The piece that a third six has sent back.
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
                let dice = throw.dice().collect();
                let due = match then {
                    _ if after.phase() == Phase::Move => Due::of(&after),
                    AfterRoll::ThrowGoesOn | AfterRoll::Pass(Unplayable::ThirdSix) => {
                        Due { dice, ..Due::default() }
                    }
                    _ => Due {
                        dice,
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

    /// Whose pieces it was about.
    pub fn owner(&self) -> Seat {
        match *self {
            Self::Rolled { owner, .. } | Self::Moved { play: Move { owner, .. }, .. } => owner,
            Self::Skipped(seat) | Self::Drawn(seat) => seat,
        }
    }

    /// A move's line names its dice, so its roll needs none.
    pub fn has_own_line(&self) -> bool {
        !matches!(self, Self::Rolled { then: AfterRoll::Move | AfterRoll::ThrowGoesOn, .. })
    }
}
