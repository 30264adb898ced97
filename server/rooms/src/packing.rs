//! Packs an ended room's changes into one row, of about a tenth of their size.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ludo_api::HistoryEntry;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::{query, query_as, query_scalar};

use crate::database::columns::json;
use crate::database::{Database, StoreError, WriteOutcome, past_damage};

/// By then the players have said their goodbyes.
const PACK_AFTER_MS: u64 = 60 * 60 * 1000;

/// All that is still asked of a room's changes: what happened, and whether a request is a repeat.
#[derive(Default, Serialize, Deserialize)]
pub struct PackedChanges {
    pub events: Vec<HistoryEntry>,
    requests: Vec<u32>,
}

impl PackedChanges {
    pub fn from_column(text: &str) -> Option<Self> {
        let json = miniz_oxide::inflate::decompress_to_vec(&STANDARD.decode(text).ok()?).ok()?;
        serde_json::from_slice(&json).ok()
    }

    fn to_column(&self) -> String {
        STANDARD.encode(miniz_oxide::deflate::compress_to_vec(json(self).as_bytes(), 9))
    }

    /// A new request is taken for a repeat about once in five million.
    pub fn has_request(&self, player: &str, request: &str) -> bool {
        self.requests.contains(&short_hash(player, request))
    }
}

fn short_hash(player: &str, request: &str) -> u32 {
    let digest = Sha256::digest(format!("{player} {request}"));
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}

/// It goes room by room, so that no action waits long.
pub async fn pack_ended_rooms(database: &Database, now: u64) -> Result<(), StoreError> {
    let mut last = String::new();
    loop {
        let select = query_scalar(
            "SELECT code FROM rooms WHERE status = 'over' AND updated_at < $1 AND code > $2
             AND NOT EXISTS (SELECT 1 FROM packed_changes WHERE room = code) ORDER BY code LIMIT 1000",
        );
        let select = select.bind(now.saturating_sub(PACK_AFTER_MS) as i64).bind(last);
        let page: Vec<String> = select.fetch_all(&database.reports).await?;
        let Some(end) = page.last() else { return Ok(()) };
        last = end.clone();
        for code in page {
            past_damage(pack(database, code.clone()).await.map_err(|error| error.in_room(code)))?;
        }
    }
}

async fn pack(database: &Database, code: String) -> Result<(), StoreError> {
    let select = query_as(
        "SELECT version, events, COALESCE(player, ''), COALESCE(request, '') FROM changes WHERE room = $1 ORDER BY version",
    );
    let rows: Vec<(i64, String, String, String)> =
        select.bind(&code).fetch_all(&database.reports).await?;
    let (mut changes, mut last_version) = (PackedChanges::default(), 0);
    for (version, events, player, request) in rows {
        let Ok(events) = serde_json::from_str::<Vec<HistoryEntry>>(&events) else {
            tracing::error!(code, "a room's changes cannot be read, and are left as they are");
            return Ok(());
        };
        changes.events.extend(events);
        if !request.is_empty() {
            changes.requests.push(short_hash(&player, &request));
        }
        last_version = version;
    }
    let packed = changes.to_column();
    let write = database.write(code.parse().ok(), move |connection| {
        Box::pin(async move {
            // It locks the room, which another server may be deleting or packing.
            let hold = query("UPDATE rooms SET code = code WHERE code = $1").bind(&code);
            hold.execute(&mut *connection).await?;
            let insert = query(
                "INSERT INTO packed_changes (room, packed) SELECT code, $2 FROM rooms WHERE code = $1 ON CONFLICT DO NOTHING",
            );
            if insert.bind(&code).bind(packed).execute(&mut *connection).await?.rows_affected() == 0 {
                return Ok(WriteOutcome::Conflict);
            }
            let delete = query("DELETE FROM changes WHERE room = $1 AND version <= $2");
            delete.bind(&code).bind(last_version).execute(connection).await.map(|_| WriteOutcome::Done)
        })
    });
    write.await.map(drop)
}
