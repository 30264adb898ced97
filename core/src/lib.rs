//! The game of Ludo: five presets and their house rules, dice that anyone can check, records,
//! computer players and reviews. There is no I/O or clock in here, and no global state but
//! Hard's tables, which are made on first use and never change.
//!
//! Two computers play a game with sealed dice, and the record is checked afterwards:
//!
//! ```
//! use ludo_core::{
//!     Computer, Dice, Game, Level, Preset, Record, Rules, Seats, Secret, Setup, Switch, Verdict,
//!     Witness,
//! };
//!
//! let rules = Rules::new(Preset::Classic).with(Switch::OneReleases, true)?;
//! let setup = Setup::opening(rules, Seats::for_players(2)?);
//!
//! // A real dealer takes these bytes from the operating system.
//! let dice = Dice::new(Secret::new([7; 32]), Default::default());
//! let commitment = dice.commitment();
//! let mut game = Game::new(rules, &setup, dice)?;
//!
//! let mut computer = Computer::new(Level::Medium, 1);
//! while !game.is_over() {
//!     match computer.choose(game.position()) {
//!         Some(piece) => game.play(piece)?,
//!         None => game.roll()?,
//!     };
//! }
//!
//! let record = Record::from_json(game.record().to_json().as_bytes())?;
//! assert_eq!(record.check(&Witness::of(commitment)), Verdict::Checked);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To bring your own dice, or to search ahead, use [`Position`]: a small `Copy` value whose
//! actions never allocate.
//!
//! ```
//! use ludo_core::{Action, Die, Piece, Position, Rules, Seat, Seats, Step};
//!
//! let mut position = Position::opening(Rules::default(), Seats::ALL)?;
//! position.apply(Action::Roll(Die::SIX))?;
//! assert_eq!(position.moves().count(), 4);
//!
//! position.apply(Action::Move(Piece::ALL[0]))?;
//! assert_eq!(position.pieces(Seat::Red)[0], Step::START);
//! assert_eq!(position.turn(), Some(Seat::Red), "a six rolls again");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Setup`] and [`Record`] hold whatever a file or a request said. They become a [`Position`]
//! and a [`Game`] only by passing validation, so those two are never invalid.

#![warn(missing_docs)]

mod action;
mod board;
mod check;
mod computer;
mod dice;
mod die;
mod event;
mod game;
#[expect(missing_docs, reason = "only `lab` shows it, and that is no part of the API")]
mod hard;
mod hint;
mod mismatch;
mod piece;
mod position;
mod position_error;
mod record;
mod review;
mod rules;
mod seat;
mod setup;

pub use action::{Action, IllegalAction};
pub use board::{Board, Cell, Square};
pub use check::{Gap, Verdict, Witness};
pub use computer::{Computer, Level, UnknownLevel};
pub use dice::{Commitment, Dice, HexError, Salt, Salts, Secret};
pub use die::{Die, Throw};
pub use event::{AfterMove, AfterRoll, Event, Landing, Move, Unplayable};
pub use game::Game;
pub use hint::{Hint, Reason};
pub use mismatch::Mismatch;
pub use piece::{OutOfRange, Piece, Step};
pub use position::{Phase, Places, Position};
pub use position_error::PositionError;
pub use record::{End, Record, RecordError, Replay};
pub use review::{Appraisal, winning_chances};
pub use rules::{Finish, Preset, Rules, RulesError, Switch};
pub use seat::{BySeat, Seat, Seats};
pub use setup::Setup;

/// The inside of Hard, for training and benchmarks. Any release may change it.
#[doc(hidden)]
pub mod lab {
    pub use crate::hard::inputs::{INPUTS, inputs};
    pub use crate::hard::net::{CEILING, HEAD, HEAD_LIMIT, Net, ONE, ROWS, WIDTH};
    pub use crate::hard::net_for;
    pub use crate::hard::outlook::{Outlook, stake};
    pub use crate::hard::search::{Search, after, choices};
}
