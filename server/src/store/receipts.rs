//! Receipts, by which a request that spends something is known when it is sent again.

use sqlx::{AnyConnection, AnyExecutor, query, query_scalar};

use super::players::hash;
use super::{Store, StoreError, Write};

/// How long a request can be repeated.
const REPEAT_MS: u64 = 2 * 60 * 1000;

/// A request with the random id that its device gave it.
#[derive(Clone)]
pub struct Receipt {
    request: String,
    nonce: String,
    now: u64,
}

impl Receipt {
    /// `request` is all that a repeat must have in common with the first. `nonce` is random.
    pub fn new(request: &[&str], nonce: String, now: u64) -> Self {
        Self { request: super::json(&request), nonce, now }
    }

    /// The token that this request gives. It cannot be made from the database alone.
    pub fn token(&self) -> String {
        hash(&format!("{} {}", self.nonce, self.request))[..32].into()
    }

    /// The receipt of the same request, if that was carried out a moment ago.
    pub(super) async fn earlier(
        &self,
        database: impl AnyExecutor<'_>,
    ) -> sqlx::Result<Option<Self>> {
        let select = query_scalar("SELECT nonce FROM receipts WHERE hash = $1 AND expires_at > $2");
        let select = select.bind(hash(&self.request)).bind(self.now as i64);
        Ok(select.fetch_optional(database).await?.map(|nonce| Self { nonce, ..self.clone() }))
    }

    /// It is overtaken if there is an earlier one.
    pub(super) async fn keep(&self, connection: &mut AnyConnection) -> sqlx::Result<Write> {
        let upsert = query(
            "INSERT INTO receipts (hash, nonce, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (hash) DO UPDATE SET nonce = $2, expires_at = $3 WHERE receipts.expires_at <= $4",
        );
        let upsert = upsert.bind(hash(&self.request)).bind(&self.nonce);
        let upsert = upsert.bind((self.now + REPEAT_MS) as i64).bind(self.now as i64);
        let is_new = upsert.execute(connection).await?.rows_affected() > 0;
        Ok(if is_new { Write::Done } else { Write::Overtaken })
    }
}

impl Store {
    pub async fn earlier_receipt(&self, receipt: &Receipt) -> Result<Option<Receipt>, StoreError> {
        Ok(receipt.earlier(&self.readers).await?)
    }

    pub async fn keep_receipt(&self, receipt: &Receipt) -> Result<(), StoreError> {
        receipt.keep(&mut *self.writer.acquire().await?).await?;
        Ok(())
    }

    pub async fn delete_receipts(&self, now: u64) -> Result<(), StoreError> {
        let delete = query("DELETE FROM receipts WHERE expires_at <= $1").bind(now as i64);
        delete.execute(&self.writer).await?;
        Ok(())
    }
}
