//! The game of Ludo: ten presets for two to six players, house rules, dice that anyone can check, records,
//! computer players and reviews. There is no I/O or clock in here, and no global state but
//! Hard's tables, which are made on first use and never change.
//!
//! Two computers play a game with sealed dice, and the record is checked afterwards:
//!
//! ```
//! use ludo_core::engine::{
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
//!         Some(play) => game.play(play)?,
//!         None => game.roll()?,
//!     };
//! }
//!
//! let record = Record::from_json(game.record().to_json().as_bytes())?;
//! assert_eq!(record.check(&Witness::of(commitment)), Verdict::Checked);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To bring your own dice, or to search ahead, use [`Position`](engine::Position): a small `Copy` value whose
//! actions never allocate.
//!
//! ```
//! use ludo_core::engine::{Action, Die, Piece, Position, Rules, Seat, Seats, Step};
//!
//! let mut position = Position::opening(Rules::default(), Seats::for_players(6)?)?;
//! position.apply(Action::Roll(Die::SIX))?;
//! assert_eq!(position.moves().count(), 4);
//!
//! position.apply(Action::Move(Piece::ALL[0]))?;
//! assert_eq!(position.pieces(Seat::Red)[0], Step::START);
//! assert_eq!(position.turn(), Some(Seat::Red), "a six rolls again");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Setup`](engine::Setup) and [`Record`](engine::Record) hold whatever a file or a request said.
//! They become a [`Position`](engine::Position) and a [`Game`](engine::Game) only by passing
//! validation, so those two are never invalid.

#![warn(missing_docs)]

pub mod engine;
pub mod table;

/// The inside of Hard, for training it and for benchmarks. Any release may change it.
#[doc(hidden)]
pub mod lab {
    pub use crate::engine::hard::inputs::inputs;
    pub use crate::engine::hard::kind::{BASIC_FINISHES, BASIC_SWITCHES};
    pub use crate::engine::hard::net::{CEILING, HEAD, HEAD_LIMIT, Net, ONE, WIDTH, rows};
    pub use crate::engine::hard::outlook::{Outlook, PerSeat, stake};
    pub use crate::engine::hard::search::Search;
    pub use crate::engine::hard::small_game::{sixes, two_by_two};
    pub use crate::engine::hard::{built_in_net, weights};
}
