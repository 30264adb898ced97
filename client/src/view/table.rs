//! The table, local or online.

use ludo_core::engine::{
    Advice, AfterMove, AfterRoll, BySeat, Commitment, Die, Event, Landing, Move, Piece, Places,
    Position, Rules, Seat, Step, Throw,
};
use serde::{Deserialize, Serialize};

use super::{Challenge, OnlineTable, Pieces, Sixes, pieces_of};
use crate::{GameId, Name, Players, Settings};

/// A game as it stands, and what has just happened in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub id: GameId,
    /// Rises with every change. An intent names the number that it answers.
    pub number: u64,
    pub rules: Rules,
    pub commitment: Commitment,
    pub players: Players,
    pub pieces: Pieces,
    /// The seats that must capture before they can go home.
    pub shut_out: Vec<Seat>,
    /// The places earned so far.
    pub places: Places,
    /// None when nobody has anything more to do, and the result follows.
    pub turn: Option<Turn>,
    /// The last things that happened, oldest first.
    pub log: Vec<Happening>,
    /// How many at the end of the log are new since the last view, and where they began.
    pub fresh: usize,
    pub before: Pieces,
    /// Each seat's, in this game so far.
    pub sixes: BySeat<Sixes>,
    pub can_draw: bool,
    /// The computers are playing the game to its end.
    pub is_finishing: bool,
    pub offers_hint: bool,
    /// Once it has been asked for.
    pub hint: Option<Advice>,
    pub challenge: Option<Challenge>,
    /// The streak that ends if this daily game is given up.
    pub streak: u32,
    /// The name of the family's set that the rules are.
    pub rules_name: Option<Name>,
    pub online: Option<OnlineTable>,
}

/// How far back the log reaches, in actions.
const LOG: usize = 60;

impl TableView {
    pub fn is_daily(&self) -> bool {
        matches!(self.challenge, Some(Challenge::Daily(_)))
    }

    /// A table at rest, with nobody seated yet.
    pub(crate) fn of(
        number: u64,
        commitment: Commitment,
        position: &Position,
        events: &[Event],
    ) -> Self {
        let recent = &events[events.len().saturating_sub(LOG)..];
        Self {
            id: GameId::of(commitment),
            number,
            rules: position.rules(),
            commitment,
            players: Players::default(),
            pieces: pieces_of(position),
            shut_out: position
                .seats()
                .iter()
                .filter(|&seat| position.needs_capture(seat))
                .collect(),
            places: Places::from_fn(position.board().arms(), |seat| position.place(seat)),
            turn: None,
            log: recent.iter().copied().filter_map(Happening::of).collect(),
            fresh: 0,
            before: pieces_of(position),
            sixes: Sixes::by_seat(events),
            can_draw: false,
            is_finishing: false,
            offers_hint: false,
            hint: None,
            challenge: None,
            streak: 0,
            rules_name: None,
            online: None,
        }
    }
}

/// Who is to play, and what they can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    /// Whose pieces move: in Teams, the partner's once the player's own are home.
    pub owner: Seat,
    /// Rolled and not yet played.
    pub dice: Vec<Die>,
    /// In Parchís, how far the move that is due goes. With no dice it is a bonus.
    pub count: Option<u8>,
    pub tries_left: Option<u8>,
    /// The pieces cannot go home until one has captured.
    pub needs_capture: bool,
    /// Empty when a roll is due.
    pub choices: Vec<Choice>,
    /// Nobody at this screen is asked: a computer, a setting or someone far away will act.
    pub is_automatic: bool,
}

/// One move to choose. Pieces on the same step make the same move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub play: Play,
    pub pieces: Vec<Piece>,
}

impl Turn {
    /// Whether "roll for me" or "move for me" takes its next action.
    pub(crate) fn is_automatic_under(&self, settings: Settings) -> bool {
        match self.choices.len() {
            0 => settings.roll_for_me,
            1 => settings.move_for_me,
            _ => false,
        }
    }

    pub(crate) fn of(position: &Position) -> Option<Self> {
        let mut choices: Vec<Choice> = Vec::new();
        for play in position.moves() {
            match choices.iter_mut().find(|choice| choice.play.from == play.from) {
                Some(choice) => choice.pieces.push(play.piece),
                None => choices.push(Choice { play: play.into(), pieces: vec![play.piece] }),
            }
        }
        Some(Self {
            seat: position.turn()?,
            owner: position.owner_to_move()?,
            dice: position.throw().into_iter().flat_map(Throw::dice).collect(),
            count: position.count(),
            tries_left: position.tries_left(),
            needs_capture: position.needs_capture(position.owner_to_move()?),
            choices,
            is_automatic: false,
        })
    }
}

/// A move, as it is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub owner: Seat,
    pub piece: Piece,
    pub from: Step,
    pub to: Step,
    /// None for a bonus.
    pub dice: Vec<Die>,
    /// Every step that it touches after `from`.
    pub path: Vec<Step>,
    /// One for each die, the last being `to`.
    pub stops: Vec<Step>,
    pub landing: Landing,
    pub captures: Vec<(Seat, Piece)>,
    /// How far it lets the player move next.
    pub bonus: Option<u8>,
    pub goes_round_again: bool,
}

impl Play {
    /// How far it goes. Coming out counts as one.
    pub fn squares(&self) -> usize {
        self.path.len()
    }
}

impl From<Move> for Play {
    fn from(play: Move) -> Self {
        Self {
            owner: play.owner,
            piece: play.piece,
            from: play.from,
            to: play.to,
            dice: play.throw.into_iter().flat_map(Throw::dice).collect(),
            path: play.hops().collect(),
            stops: play.stops().collect(),
            landing: play.landing,
            captures: play.captures().collect(),
            bonus: play.bonus(),
            goes_round_again: play.goes_round_again(),
        }
    }
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    /// `dice` is the throw so far.
    Rolled {
        seat: Seat,
        dice: Vec<Die>,
        then: AfterRoll,
        /// The piece that a third six has sent back.
        sent_back: Option<Piece>,
    },
    Moved {
        seat: Seat,
        play: Play,
        then: AfterMove,
    },
    Skipped(Seat),
    Drawn(Seat),
}

impl Happening {
    pub(crate) fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Rolled { seat, throw, then, sent_back, .. } => Self::Rolled {
                seat,
                dice: throw.dice().collect(),
                then,
                sent_back: sent_back.map(|(piece, _)| piece),
            },
            Event::Moved { seat, play, then, .. } => Self::Moved { seat, play: play.into(), then },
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
}
