//! All the rooms together: in the database, in memory, and as time passes.

mod cache;
mod clock_store;
mod presence;
mod room_service;
mod store;
mod sweeper;

pub use room_service::RoomService;
pub use store::{Author, RoomStore, insert_room};
pub use sweeper::{Sweeper, repeat};
