//! Offers, and the requests that become their coupons.

use std::sync::Arc;

use ludo_api::{Code, Offer};
use ludo_rooms::Receipt;
use ludo_rooms::database::columns::code;
use ludo_rooms::database::{Database, StoreError};
use sqlx::{AnyExecutor, AssertSqlSafe, query, query_as};

use crate::league::{Cause, LedgerTransaction};

/// How far a request has come on its way to being a used coupon.
#[derive(Clone, Copy, PartialEq)]
pub enum CouponStatus {
    Requested,
    Refused,
    Confirmed,
    Used,
    Cancelled,
    /// Its account was deleted.
    Void,
}

/// A request for an offer, or the coupon that it has become.
pub struct CouponRow {
    pub id: Code,
    pub player: String,
    /// None for a prize.
    pub offer: Option<Code>,
    pub title: String,
    pub price: u32,
    pub status: CouponStatus,
    /// Nobody is shown it before it is confirmed.
    pub code: Code,
    pub created_at: u64,
    pub expires_at: u64,
}

impl CouponStatus {
    pub fn name(self) -> &'static str {
        match self {
            Self::Requested => "requested",
            Self::Refused => "refused",
            Self::Confirmed => "confirmed",
            Self::Used => "used",
            Self::Cancelled => "cancelled",
            Self::Void => "void",
        }
    }
}

impl CouponRow {
    pub fn is_coupon(&self) -> bool {
        matches!(self.status, CouponStatus::Confirmed | CouponStatus::Used)
    }
}

/// The newest first.
async fn coupons(
    database: impl AnyExecutor<'_>,
    column: &'static str,
    value: &str,
) -> Result<Vec<CouponRow>, StoreError> {
    type Row = (String, String, String, String, i64, String, String, i64, i64);
    let select = format!(
        "SELECT id, player, COALESCE(offer, ''), title, price, state, code, created_at, expires_at
         FROM coupons WHERE {column} = $1 ORDER BY created_at DESC, id"
    );
    let row = |(id, player, offer, title, price, state, secret, created_at, expires_at): Row| {
        let statuses = [
            CouponStatus::Requested,
            CouponStatus::Refused,
            CouponStatus::Confirmed,
            CouponStatus::Used,
            CouponStatus::Cancelled,
            CouponStatus::Void,
        ];
        Ok(CouponRow {
            id: code(&id)?,
            player,
            offer: offer.parse().ok(),
            title,
            price: price as u32,
            code: secret.parse().map_err(|_| StoreError::Unreadable(id.clone()))?,
            status: statuses
                .into_iter()
                .find(|status| status.name() == state)
                .ok_or(StoreError::Unreadable(id))?,
            created_at: created_at as u64,
            expires_at: expires_at as u64,
        })
    };
    query_as(AssertSqlSafe(select.as_str()))
        .bind(value)
        .fetch_all(database)
        .await?
        .into_iter()
        .map(row)
        .collect()
}

/// Those that have not been withdrawn, the cheapest first.
async fn offers(database: impl AnyExecutor<'_>) -> Result<Vec<Offer>, StoreError> {
    let select = query_as(
        "SELECT id, title, price, stock, expires_at FROM offers WHERE withdrawn_at IS NULL ORDER BY price, id",
    );
    let offer = |(id, title, price, stock, expires_at): (String, String, i64, i64, i64)| {
        Ok(Offer {
            id: code(&id)?,
            title,
            price: price as u32,
            stock: stock as u32,
            expires_at: expires_at as u64,
        })
    };
    select.fetch_all(database).await?.into_iter().map(offer).collect()
}

impl LedgerTransaction {
    pub async fn offer(&mut self, id: Code) -> Result<Option<Offer>, StoreError> {
        Ok(offers(&mut *self.0).await?.into_iter().find(|offer| offer.id == id))
    }

    pub async fn restock(&mut self, offer: Code, change: i64) -> Result<(), StoreError> {
        let update = query("UPDATE offers SET stock = stock + $1 WHERE id = $2");
        Ok(update.bind(change).bind(offer.to_string()).execute(&mut *self.0).await.map(drop)?)
    }

    pub async fn has_request(&mut self, player: &str, request: &str) -> Result<bool, StoreError> {
        let select = query("SELECT 1 FROM coupons WHERE player = $1 AND request = $2");
        Ok(select.bind(player).bind(request).fetch_optional(&mut *self.0).await?.is_some())
    }

    pub async fn add_coupon(&mut self, row: &CouponRow, request: &str) -> Result<(), StoreError> {
        query(
            "INSERT INTO coupons (id, player, request, offer, title, price, state, code, created_at, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(row.id.to_string())
        .bind(&row.player)
        .bind(request)
        .bind(row.offer.map(String::from))
        .bind(&row.title)
        .bind(i64::from(row.price))
        .bind(row.status.name())
        .bind(row.code.to_string())
        .bind(row.created_at as i64)
        .bind(row.expires_at as i64)
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    pub async fn request(&mut self, id: Code) -> Result<Option<CouponRow>, StoreError> {
        Ok(coupons(&mut *self.0, "id", &id.to_string()).await?.pop())
    }

    pub async fn has_account(&mut self, player: &str) -> Result<bool, StoreError> {
        let select = query("SELECT 1 FROM accounts WHERE player = $1").bind(player);
        Ok(select.fetch_optional(&mut *self.0).await?.is_some())
    }

    /// Ends a waiting request, and gives its credits and its stock back.
    pub async fn refund(
        &mut self,
        request: &CouponRow,
        status: CouponStatus,
        now: u64,
    ) -> Result<(), StoreError> {
        self.reverse(request.id, Cause::Request, Cause::Refund, now).await?;
        if let Some(offer) = request.offer {
            self.restock(offer, 1).await?;
        }
        self.decide(request.id, status).await
    }

    pub async fn decide(&mut self, request: Code, status: CouponStatus) -> Result<(), StoreError> {
        let update = query("UPDATE coupons SET state = $1 WHERE id = $2");
        Ok(update
            .bind(status.name())
            .bind(request.to_string())
            .execute(&mut *self.0)
            .await
            .map(drop)?)
    }
}

/// Reads and writes offers and coupons.
#[derive(Clone)]
pub struct DiscountStore {
    pub database: Arc<Database>,
}

impl DiscountStore {
    pub async fn offers(&self) -> Result<Vec<Offer>, StoreError> {
        offers(&self.database.readers).await
    }

    pub async fn add_offer(&self, offer: &Offer) -> Result<(), StoreError> {
        query(
            "INSERT INTO offers (id, title, price, stock, expires_at) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(offer.id.to_string())
        .bind(&offer.title)
        .bind(i64::from(offer.price))
        .bind(i64::from(offer.stock))
        .bind(offer.expires_at as i64)
        .execute(&self.database.writer)
        .await?;
        Ok(())
    }

    /// False if there is no such offer.
    pub async fn withdraw_offer(&self, id: Code, now: u64) -> Result<bool, StoreError> {
        let update =
            query("UPDATE offers SET withdrawn_at = $1 WHERE id = $2 AND withdrawn_at IS NULL");
        Ok(update
            .bind(now as i64)
            .bind(id.to_string())
            .execute(&self.database.writer)
            .await?
            .rows_affected()
            > 0)
    }

    pub async fn coupons_of(&self, player: &str) -> Result<Vec<CouponRow>, StoreError> {
        coupons(&self.database.readers, "player", player).await
    }

    pub async fn open_requests(&self) -> Result<Vec<CouponRow>, StoreError> {
        coupons(&self.database.readers, "state", CouponStatus::Requested.name()).await
    }

    pub async fn coupon_with(&self, code: Code) -> Result<Option<CouponRow>, StoreError> {
        Ok(coupons(&self.database.readers, "code", &code.to_string()).await?.pop())
    }

    /// True for exactly one request and its repeats, and only while the coupon is valid.
    pub async fn redeem(
        &self,
        code: Code,
        receipt: &Receipt,
        now: u64,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.database.writer.begin().await?;
        let update = query(
            "UPDATE coupons SET state = 'used' WHERE code = $1 AND state = 'confirmed' AND expires_at > $2",
        );
        let update = update.bind(code.to_string()).bind(now as i64);
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(receipt.earlier(&mut *transaction).await?.is_some());
        }
        receipt.keep(&mut transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }
}
