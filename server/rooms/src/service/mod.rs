//! All the rooms together: in the database, in memory, and as time passes.

mod cache;
mod clock_store;
mod erasing;
mod presence;
mod room_service;
mod store;
mod sweeper;
mod writes;

pub use cache::RECHECK;
pub use room_service::RoomService;
pub use store::RoomStore;
pub use sweeper::{Sweeper, repeat};
pub use writes::{Author, insert_room};
