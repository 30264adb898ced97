//! The engine: every game, for two to six players. The [crate's front page](crate) has examples.

mod action;
#[expect(missing_docs, reason = "only `lab` shows it, and that is no part of the API")]
pub(crate) mod advice;
mod board;
mod check;
mod computer;
mod dice;
mod die;
mod event;
mod game;
#[expect(missing_docs, reason = "only `lab` shows it, and that is no part of the API")]
pub(crate) mod hard;
mod hint;
mod mismatch;
mod piece;
mod placement;
mod position;
mod position_error;
mod reason;
pub(crate) mod record;
mod review;
pub(crate) mod risk;
pub(crate) mod rules;
mod seat;
mod setup;
mod step;

pub use action::{Action, IllegalAction};
pub use board::{Board, Landing, Square};
pub use check::{Gap, Verdict, Witness};
pub use computer::{Computer, Level, UnknownLevel};
pub use dice::{Commitment, Dice, HexError, Salt, Salts, Secret};
pub use die::{Die, Throw};
pub use event::{AfterMove, AfterRoll, Event, Move, Unplayable};
pub use game::Game;
pub use hint::Hint;
pub use mismatch::Mismatch;
pub use piece::Piece;
pub use position::{Phase, Places, Position};
pub use position_error::PositionError;
pub use reason::Reason;
pub use record::{End, Record, RecordError, Replay};
pub use review::{Appraisal, winning_chances};
pub use rules::{Family, Finish, Preset, Rules, RulesError, Switch};
pub use seat::{BySeat, Seat, Seats};
pub use setup::Setup;
pub use step::{OutOfRange, Step};
