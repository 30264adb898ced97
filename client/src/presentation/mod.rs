//! What the table shows and says, worked out from a view. The UI only draws it.

mod cast;
pub mod coach;
mod colour;
mod cue;
pub mod ending;
mod motion;
mod narration;
mod news;
mod obstacles;
pub mod offers;
pub mod recap;
mod scene;
pub mod script;
#[cfg(test)]
mod test_games;
mod whereabouts;
pub mod words;

pub use self::cast::{Cast, piece_number};
pub use self::colour::Colour;
pub use self::cue::Cue;
pub use self::motion::{Burst, Motion};
pub use self::narration::MoveKind;
pub use self::news::News;
pub use self::scene::{Playing, Scene, choose_square};
pub use self::whereabouts::duel_square;
