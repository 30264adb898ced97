//! Where a program that embeds the rooms adds to them.

use std::net::IpAddr;

use futures_util::future::BoxFuture;
use ludo_api::{Account, OnlinePlayer};
use sqlx::AnyConnection;

use crate::database::Database;
use crate::refusal::Refusal;
use crate::room::Room;

/// A table of the embedding program's, and its column that names a room or a player.
pub type Column = (&'static str, &'static str);

/// How the embedding program's tables refer to rooms, or to players.
#[derive(Clone, Copy, Default)]
pub struct References {
    /// A row in any of these keeps it from being cleaned up.
    pub keeping: &'static [Column],
    /// The rows in these are deleted with it.
    pub following: &'static [Column],
}

/// Each method does nothing unless it is overridden, so `()` gives rooms for guests alone.
pub trait Hooks: Send + Sync + 'static {
    /// Whether the server is a player's app.
    fn is_nearby(&self) -> bool {
        false
    }

    /// Refuses an address that may not make a guest.
    fn check_new_guest(&self, _from: IpAddr) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(async { Ok(()) })
    }

    /// Refuses a token that may not be used from this address.
    fn check_token<'a>(
        &'a self,
        _token: &'a str,
        _from: IpAddr,
    ) -> BoxFuture<'a, Result<(), Refusal>> {
        Box::pin(async { Ok(()) })
    }

    /// Refuses an address that may not open a room.
    fn check_new_room(&self, _from: IpAddr) -> Result<(), Refusal> {
        Ok(())
    }

    /// Refuses a player who may not take another seat.
    fn check_may_sit<'a>(&'a self, _player: &'a str) -> BoxFuture<'a, Result<(), Refusal>> {
        Box::pin(async { Ok(()) })
    }

    /// The player's account, as they are shown it.
    fn account<'a>(&'a self, _player: &'a str) -> BoxFuture<'a, Result<Option<Account>, Refusal>> {
        Box::pin(async { Ok(None) })
    }

    /// Writes more in the transaction that stores a room's change.
    fn store_with_change<'a>(
        &'a self,
        _connection: &'a mut AnyConnection,
        _before: &'a Room,
        _after: &'a Room,
        _now: u64,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async { Ok(()) })
    }

    /// Deletes more in the transaction that deletes a player.
    fn erase_with_player<'a>(
        &'a self,
        _connection: &'a mut AnyConnection,
        _player: &'a str,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async { Ok(()) })
    }

    /// Refuses a new name that this player may not have.
    fn check_name<'a>(&'a self, _player: &'a OnlinePlayer) -> BoxFuture<'a, Result<(), Refusal>> {
        Box::pin(async { Ok(()) })
    }

    /// Asked in the transaction that renames a player.
    fn may_rename<'a>(
        &'a self,
        _connection: &'a mut AnyConnection,
        _player: &'a str,
    ) -> BoxFuture<'a, sqlx::Result<bool>> {
        Box::pin(async { Ok(true) })
    }

    fn references_to_rooms(&self) -> References {
        References::default()
    }

    fn references_to_players(&self) -> References {
        References::default()
    }

    /// The time has stepped back to `now`, from beyond `changed_after`.
    fn rewind<'a>(
        &'a self,
        _database: &'a Database,
        _now: u64,
        _changed_after: u64,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async { Ok(()) })
    }

    /// A change with this many rolls, moves, skips and draws is on the disk.
    fn on_change(&self, _room: &Room, _actions: usize) {}

    /// Another server has changed the queue for public tables.
    fn on_queue_change(&self) {}

    /// A request to the API has been answered with this status.
    fn on_response(&self, _status: u16) {}
}

impl Hooks for () {}
