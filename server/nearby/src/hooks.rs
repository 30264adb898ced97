//! What guests may not do on someone's phone.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use ludo_api::Fault;
use ludo_rooms::database::columns::hash;
use ludo_rooms::database::{Database, StoreError};
use ludo_rooms::{Hooks, Machine, Refusal, ensure};
use sqlx::{query, query_scalar};

/// The owner's requests come from here. No connection can.
pub const OWNER: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
const MOST_NEW_GUESTS_A_DAY: i64 = 30;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub fn ensure_owner(from: IpAddr) -> Result<(), Refusal> {
    ensure(from == OWNER, Fault::NotHost, "only the device that hosts may do this")
}

/// Ties an unused token to this address, unless its guest is known at another. False if it is tied elsewhere.
pub async fn bind_token(
    database: &Database,
    token: &str,
    address: IpAddr,
) -> Result<bool, StoreError> {
    let update = query(
        "UPDATE tokens SET address = $2 WHERE hash = $1 AND (address = $2 OR address = '' AND (
             EXISTS (SELECT 1 FROM tokens AS other WHERE other.player = tokens.player AND other.address = $3)
             OR NOT EXISTS (SELECT 1 FROM tokens AS other WHERE other.player = tokens.player AND other.address NOT IN ('', $2))
         ))",
    );
    let update = update.bind(hash(token)).bind(address.to_string()).bind(OWNER.to_string());
    Ok(update.execute(&database.writer).await?.rows_affected() > 0)
}

/// The limits of a nearby server.
pub struct NearbyHooks {
    pub database: Arc<Database>,
    pub machine: Arc<dyn Machine>,
}

impl Hooks for NearbyHooks {
    fn is_nearby(&self) -> bool {
        true
    }

    fn check_new_guest(&self, from: IpAddr) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(async move {
            let count = query_scalar("SELECT COUNT(*) FROM players WHERE created_at > $1")
                .bind(self.machine.now() as i64 - DAY_MS as i64)
                .fetch_one(&self.database.readers);
            let count: i64 = count.await.map_err(StoreError::from)?;
            ensure(
                from == OWNER || count < MOST_NEW_GUESTS_A_DAY,
                Fault::RoomFull,
                format_args!("this host takes {MOST_NEW_GUESTS_A_DAY} new guests a day"),
            )
        })
    }

    /// Anyone on the Wi-Fi can read plain HTTP. So a guest's tokens work only from the address where the
    /// first was used, and from any other the guest has to ask the host. The owner's may go anywhere
    /// once, since the owner's hand-over is not on the network until it is redeemed.
    fn check_token<'a>(
        &'a self,
        token: &'a str,
        from: IpAddr,
    ) -> BoxFuture<'a, Result<(), Refusal>> {
        Box::pin(async move {
            let select =
                query_scalar("SELECT address FROM tokens WHERE hash = $1").bind(hash(token));
            let address: Option<String> =
                select.fetch_optional(&self.database.readers).await.map_err(StoreError::from)?;
            let is_allowed = address == Some(from.to_string())
                || bind_token(&self.database, token, from).await?;
            if is_allowed { Ok(()) } else { Err(Refusal::unauthorized()) }
        })
    }

    fn check_new_room(&self, from: IpAddr) -> Result<(), Refusal> {
        ensure_owner(from)
    }
}
