//! All the rooms together: in the database, in memory, and as time passes.

mod cache;
mod clock_store;
mod everywhere;
mod old_rooms;
mod presence;
mod room_service;
mod store;
mod sweeper;
mod table_store;
mod tables;
mod writes;

pub(crate) use cache::CachedRoom;
pub use cache::RECHECK;
pub use room_service::RoomService;
pub use store::RoomStore;
pub use sweeper::{Sweeper, repeat};
pub use writes::{Author, insert_room};
