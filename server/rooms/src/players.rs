//! Players, and the secrets that stand for them. Only hashes of those are stored.

use std::sync::Arc;

use ludo_api::{Name, OnlinePlayer};
use sqlx::{AnyConnection, Row, query, query_scalar};

use crate::Hooks;
use crate::database::batch::Batcher;
use crate::database::columns::hash;
use crate::database::{Database, StoreError, WriteOutcome};
use crate::receipt::Receipt;
use crate::recent_tokens::RecentTokens;

/// For this long, a deleted player's other devices are told so, and can forget the name too.
const DELETION_KNOWN_MS: u64 = 365 * 24 * 60 * 60 * 1000;

pub async fn add_token(
    connection: &mut AnyConnection,
    player: &str,
    token: &str,
    now: u64,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO tokens (hash, player, created_at) VALUES ($1, $2, $3)");
    insert.bind(hash(token)).bind(player).bind(now as i64).execute(connection).await.map(drop)
}

/// Takes a player's name and every way of acting as them. Their id stays for the rows that refer to it.
pub(crate) async fn erase(
    connection: &mut AnyConnection,
    player: &str,
    now: u64,
) -> sqlx::Result<()> {
    let receipts = query(
        "INSERT INTO receipts (hash, nonce, expires_at) SELECT 'deleted ' || hash, '', $2 FROM tokens
         WHERE player = $1 ON CONFLICT DO NOTHING",
    );
    receipts.bind(player).bind((now + DELETION_KNOWN_MS) as i64).execute(&mut *connection).await?;
    for statement in [
        "DELETE FROM tokens WHERE player = $1",
        "DELETE FROM handovers WHERE player = $1",
        "UPDATE players SET name = '', merged_into = NULL WHERE id = $1",
    ] {
        query(statement).bind(player).execute(&mut *connection).await?;
    }
    Ok(())
}

pub fn player_from_row(id: String, name: &str) -> Result<OnlinePlayer, StoreError> {
    match Name::try_from(name.to_owned()) {
        Ok(name) => Ok(OnlinePlayer { id, name }),
        Err(_) => Err(StoreError::Unreadable(id)),
    }
}

/// The players' rows, their tokens and their hand-overs.
pub struct PlayerStore {
    database: Arc<Database>,
    /// A token's player, as id and name.
    tokens: Batcher<String, Option<(String, String)>>,
    pub recent: RecentTokens,
}

impl PlayerStore {
    pub(crate) fn new(database: Arc<Database>) -> Self {
        let select = "SELECT hash, id, name FROM tokens JOIN players ON id = player WHERE hash IN";
        let tokens = Batcher::lookup(&database.readers, select, |row| {
            Ok((row.try_get(1)?, row.try_get(2)?))
        });
        Self { database, tokens, recent: RecentTokens::default() }
    }

    /// Gives the guest's token, or that of the guest whom the same request has made before.
    pub async fn add_guest(
        &self,
        player: &OnlinePlayer,
        receipt: &Receipt,
        now: u64,
    ) -> Result<Option<String>, StoreError> {
        let (player, new) = (player.clone(), receipt.clone());
        let write = self.database.write(None, move |connection| {
            Box::pin(async move {
                if new.keep(connection).await? == WriteOutcome::Conflict {
                    return Ok(WriteOutcome::Conflict);
                }
                query("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)")
                    .bind(&player.id)
                    .bind(player.name.to_string())
                    .bind(now as i64)
                    .execute(&mut *connection)
                    .await?;
                add_token(connection, &player.id, &new.token(), now)
                    .await
                    .map(|()| WriteOutcome::Done)
            })
        });
        Ok(match write.await? {
            WriteOutcome::Done => Some(receipt.token()),
            WriteOutcome::Conflict => {
                receipt.earlier(&self.database.readers).await?.map(|earlier| earlier.token())
            }
        })
    }

    pub async fn player_with(&self, token: &str) -> Result<Option<OnlinePlayer>, StoreError> {
        let row = self.tokens.ask(hash(token)).await?;
        row.map(|(id, name)| player_from_row(id, &name)).transpose()
    }

    /// The same for a poll, which trusts a recent answer.
    pub async fn recent_player_with(
        &self,
        token: &str,
        now: u64,
    ) -> Result<Option<OnlinePlayer>, StoreError> {
        let generation = match self.recent.get(token, now) {
            Ok(player) => return Ok(Some(player)),
            Err(generation) => generation,
        };
        let player = self.player_with(token).await?;
        if let Some(player) = &player {
            self.recent.put(token, player.clone(), now, generation);
        }
        Ok(player)
    }

    /// Whether this token has stopped working because its player was deleted.
    pub async fn was_deleted(&self, token: &str) -> Result<bool, StoreError> {
        let select = query("SELECT 1 FROM receipts WHERE hash = $1")
            .bind(format!("deleted {}", hash(token)));
        Ok(select.fetch_optional(&self.database.readers).await?.is_some())
    }

    pub(crate) async fn guests_merged_into(
        &self,
        account: &str,
    ) -> Result<Vec<String>, StoreError> {
        let select = query_scalar("SELECT id FROM players WHERE merged_into = $1").bind(account);
        Ok(select.fetch_all(&self.database.readers).await?)
    }

    /// None also for one whose account was deleted.
    pub async fn name_of(&self, id: &str) -> Result<Option<String>, StoreError> {
        let select = query_scalar("SELECT name FROM players WHERE id = $1 AND name <> ''").bind(id);
        Ok(select.fetch_optional(&self.database.readers).await?)
    }

    /// False if the hooks keep the name as it is.
    pub async fn rename(
        &self,
        player: &OnlinePlayer,
        hooks: &dyn Hooks,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.database.writer.begin().await?;
        // It comes first, to lock the row.
        let update = query("UPDATE players SET name = $1 WHERE id = $2 AND name <> ''");
        let update = update.bind(player.name.to_string()).bind(&player.id);
        let is_renamed = update.execute(&mut *transaction).await?.rows_affected() > 0
            && hooks.may_rename(&mut transaction, &player.id).await?;
        if is_renamed {
            transaction.commit().await?;
        } else {
            transaction.rollback().await?;
        }
        Ok(is_renamed)
    }

    /// Gives the player this token, and ends every other way of acting as them.
    pub async fn replace_tokens(
        &self,
        player: &str,
        token: &str,
        now: u64,
    ) -> Result<(), StoreError> {
        let mut transaction = self.database.writer.begin().await?;
        for delete in
            ["DELETE FROM tokens WHERE player = $1", "DELETE FROM handovers WHERE player = $1"]
        {
            query(delete).bind(player).execute(&mut *transaction).await?;
        }
        add_token(&mut transaction, player, token, now).await?;
        transaction.commit().await?;
        self.recent.forget_all();
        Ok(())
    }

    /// A player has one hand-over at a time, so a new one cancels the last.
    pub async fn offer_handover(
        &self,
        player: &str,
        code: &str,
        expires_at: u64,
    ) -> Result<(), StoreError> {
        let upsert = query(
            "INSERT INTO handovers (player, hash, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = $3",
        );
        Ok(upsert
            .bind(player)
            .bind(hash(code))
            .bind(expires_at as i64)
            .execute(&self.database.writer)
            .await
            .map(drop)?)
    }

    /// Spends a hand-over's code, and gives its player one more token. A repeat gets the same one.
    pub async fn redeem_handover(
        &self,
        code: &str,
        receipt: &Receipt,
        now: u64,
    ) -> Result<Option<String>, StoreError> {
        let mut transaction = self.database.writer.begin().await?;
        let spend = query_scalar(
            "DELETE FROM handovers WHERE hash = $1 AND expires_at > $2 RETURNING player",
        );
        let players: Vec<String> =
            spend.bind(hash(code)).bind(now as i64).fetch_all(&mut *transaction).await?;
        let token = match players.first() {
            Some(player) => {
                receipt.keep(&mut transaction).await?;
                add_token(&mut transaction, player, &receipt.token(), now).await?;
                Some(receipt.token())
            }
            None => receipt.earlier(&mut *transaction).await?.map(|earlier| earlier.token()),
        };
        transaction.commit().await?;
        Ok(token)
    }
}
