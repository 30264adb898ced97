//! The names at the crate's root: the first release's types, which hold four seats at most.
//!
//! Each wraps or mirrors the type of the same name in [`engine`](crate::engine), and no rule is
//! written here. `widen` gives the engine's value. `narrow` takes one back, and is only ever given
//! what the engine made of a widened game. Nothing in the product uses these types.

#![expect(missing_docs, reason = "`engine` documents each of these under the same name")]

/// An enum with some of the variants of the engine's.
macro_rules! mirror_enum {
    ($(#[$attribute:meta])* $name:ident { $($(#[$own:meta])* $variant:ident),* }) => {
        $(#[$attribute])*
        pub enum $name { $($(#[$own])* $variant),* }

        impl $name {
            #[inline]
            pub(super) const fn widen(self) -> crate::engine::$name {
                match self { $(Self::$variant => crate::engine::$name::$variant),* }
            }

            #[inline]
            #[allow(dead_code, reason = "the engine never hands a switch back")]
            pub(super) const fn narrow(wide: crate::engine::$name) -> Self {
                match wide {
                    $(crate::engine::$name::$variant => Self::$variant,)*
                    _ => panic!("a game of the first release has no such value"),
                }
            }
        }
    };
}

mod board;
mod check;
mod computer;
mod dice;
mod errors;
mod event;
mod game;
mod position;
mod record;
mod rules;
mod seat;
mod setup;
mod step;

pub use board::{Board, Cell};
pub use check::{Verdict, Witness};
pub use computer::{Appraisal, Computer, Hint, Reason, winning_chances};
pub use dice::{Dice, Salts};
pub use errors::{Mismatch, PositionError, RecordError};
pub use event::{Event, Move};
pub use game::Game;
pub use position::{Places, Position};
pub use record::{Record, Replay};
pub use rules::{Finish, Preset, Rules, Switch};
pub use seat::{BySeat, Seat, Seats};
pub use setup::Setup;
pub use step::Step;

pub use crate::engine::{
    Action, AfterMove, AfterRoll, Commitment, Die, End, Gap, HexError, IllegalAction, Landing,
    Level, OutOfRange, Phase, Piece, RulesError, Salt, Secret, Square, Throw, UnknownLevel,
    Unplayable,
};
