//! What guests may not do on someone's phone.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use ludo_api::Fault;
use ludo_rooms::database::{Database, StoreError};
use ludo_rooms::{Hooks, Host, Refusal, ensure};
use sqlx::query_scalar;

/// The owner's requests come from here. No connection can.
pub const OWNER: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
const MOST_NEW_GUESTS_A_DAY: i64 = 30;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub fn ensure_owner(from: IpAddr) -> Result<(), Refusal> {
    ensure(from == OWNER, Fault::NotHost, "only the device that hosts may do this")
}

/// The limits of a nearby server.
pub struct NearbyHooks {
    pub database: Arc<Database>,
    pub host: Arc<dyn Host>,
}

impl Hooks for NearbyHooks {
    fn is_nearby(&self) -> bool {
        true
    }

    fn check_new_guest(&self, from: IpAddr) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(async move {
            let count = query_scalar("SELECT COUNT(*) FROM players WHERE created_at > $1")
                .bind(self.host.now() as i64 - DAY_MS as i64)
                .fetch_one(&self.database.readers);
            let count: i64 = count.await.map_err(StoreError::from)?;
            ensure(
                from == OWNER || count < MOST_NEW_GUESTS_A_DAY,
                Fault::RoomFull,
                format_args!("this host takes {MOST_NEW_GUESTS_A_DAY} new guests a day"),
            )
        })
    }

    fn check_new_room(&self, from: IpAddr) -> Result<(), Refusal> {
        ensure_owner(from)
    }
}
