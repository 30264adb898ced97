//! Players, and the secrets that stand for them. Only hashes of those are stored.

use ludo_api::{Name, Player};
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, query, query_scalar};

use super::{Receipt, Store, StoreError, Write};

pub(super) fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

pub(super) async fn add_token(
    connection: &mut AnyConnection,
    player: &str,
    token: &str,
    now: u64,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO tokens (hash, player, created_at) VALUES ($1, $2, $3)");
    insert.bind(hash(token)).bind(player).bind(now as i64).execute(connection).await.map(drop)
}

pub(super) fn player(id: String, name: &str) -> Result<Player, StoreError> {
    match Name::new(name) {
        Ok(name) => Ok(Player { id, name }),
        Err(_) => Err(StoreError::Unreadable(id)),
    }
}

impl Store {
    /// Gives the guest's token, or that of the guest whom the same request has made before.
    pub async fn add_guest(
        &self,
        player: &Player,
        receipt: &Receipt,
        now: u64,
    ) -> Result<Option<String>, StoreError> {
        let (player, new) = (player.clone(), receipt.clone());
        let write = self.write(None, move |connection| {
            Box::pin(async move {
                if new.keep(connection).await? == Write::Overtaken {
                    return Ok(Write::Overtaken);
                }
                query("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)")
                    .bind(&player.id)
                    .bind(player.name.to_string())
                    .bind(now as i64)
                    .execute(&mut *connection)
                    .await?;
                add_token(connection, &player.id, &new.token(), now).await.map(|()| Write::Done)
            })
        });
        Ok(match write.await? {
            Write::Done => Some(receipt.token()),
            Write::Overtaken => self.earlier_receipt(receipt).await?.map(|earlier| earlier.token()),
        })
    }

    pub async fn player_with(&self, token: &str) -> Result<Option<Player>, StoreError> {
        let row = self.bearers.ask(hash(token)).await?;
        row.map(|(id, name)| player(id, &name)).transpose()
    }

    /// None also for one whose account was deleted.
    pub async fn name_of(&self, id: &str) -> Result<Option<String>, StoreError> {
        let select = query_scalar("SELECT name FROM players WHERE id = $1 AND name <> ''").bind(id);
        Ok(select.fetch_optional(&self.readers).await?)
    }

    /// Ends a token, and any search or hand-over that it may have left open.
    pub async fn revoke(&self, player: &str, token: &str) -> Result<(), StoreError> {
        let mut transaction = self.lock("queue").await?;
        query("DELETE FROM queue WHERE token = $1")
            .bind(hash(token))
            .execute(&mut *transaction)
            .await?;
        query("DELETE FROM tokens WHERE hash = $1")
            .bind(hash(token))
            .execute(&mut *transaction)
            .await?;
        query("DELETE FROM handovers WHERE player = $1")
            .bind(player)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// False if the operator has fixed the name.
    pub async fn rename(&self, player: &Player) -> Result<bool, StoreError> {
        let update = query(
            "UPDATE players SET name = $1 WHERE id = $2 AND name <> '' AND id NOT IN (SELECT player FROM fixed_names)",
        );
        let update = update.bind(player.name.to_string()).bind(&player.id);
        Ok(update.execute(&self.writer).await?.rows_affected() > 0)
    }

    pub async fn rename_as_operator(
        &self,
        player: &Player,
        is_fixed: bool,
    ) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin().await?;
        let update = query("UPDATE players SET name = $1 WHERE id = $2 AND name <> ''");
        update.bind(player.name.to_string()).bind(&player.id).execute(&mut *transaction).await?;
        let fix = match is_fixed {
            true => query("INSERT INTO fixed_names (player) VALUES ($1) ON CONFLICT DO NOTHING"),
            false => query("DELETE FROM fixed_names WHERE player = $1"),
        };
        fix.bind(&player.id).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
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
            .execute(&self.writer)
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
        let mut transaction = self.writer.begin().await?;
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
