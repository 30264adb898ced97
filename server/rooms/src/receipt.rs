//! Receipts, by which a request that spends something is known when it is sent again.

use sqlx::{AnyConnection, AnyExecutor, query, query_scalar};

use crate::database::WriteOutcome;
use crate::database::columns::{hash, json};
use crate::limits::check_request_id;
use crate::machine::Machine;
use crate::refusal::Refusal;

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
    /// `request` is all that a repeat must have in common with the first. One with no id is given a
    /// random one, and so cannot be repeated.
    pub fn new(machine: &dyn Machine, id: Option<&str>, request: &[&str]) -> Result<Self, Refusal> {
        id.map(check_request_id).transpose()?;
        let nonce = machine.random_id();
        let request = json(&[&[id.unwrap_or(&nonce)], request].concat());
        Ok(Self { request, nonce, now: machine.now() })
    }

    /// The token that this request gives. It cannot be made from the database alone.
    pub fn token(&self) -> String {
        hash(&format!("{} {}", self.nonce, self.request))[..32].into()
    }

    /// The receipt of the same request, if that was carried out a moment ago.
    pub async fn earlier(&self, database: impl AnyExecutor<'_>) -> sqlx::Result<Option<Self>> {
        let select = query_scalar("SELECT nonce FROM receipts WHERE hash = $1 AND expires_at > $2");
        let select = select.bind(hash(&self.request)).bind(self.now as i64);
        Ok(select.fetch_optional(database).await?.map(|nonce| Self { nonce, ..self.clone() }))
    }

    /// It is a conflict if there is an earlier one.
    pub async fn keep(&self, connection: &mut AnyConnection) -> sqlx::Result<WriteOutcome> {
        let upsert = query(
            "INSERT INTO receipts (hash, nonce, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (hash) DO UPDATE SET nonce = $2, expires_at = $3 WHERE receipts.expires_at <= $4",
        );
        let upsert = upsert.bind(hash(&self.request)).bind(&self.nonce);
        let upsert = upsert.bind((self.now + REPEAT_MS) as i64).bind(self.now as i64);
        let is_new = upsert.execute(connection).await?.rows_affected() > 0;
        Ok(if is_new { WriteOutcome::Done } else { WriteOutcome::Conflict })
    }
}
