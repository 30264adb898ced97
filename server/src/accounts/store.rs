//! Accounts, their codes, and bans.

use std::collections::HashMap;

use std::sync::Arc;

use ludo_api::OnlinePlayer;
use ludo_rooms::database::columns::hash;
use ludo_rooms::database::{Database, StoreError, next_serial};
use ludo_rooms::{Receipt, players};
use sqlx::{Any, AnyConnection, AssertSqlSafe, Transaction, query, query_as, query_scalar};

/// An account. Its `mark` is a keyed hash of its address, which bans and caps go by.
pub struct AccountRow {
    pub player: String,
    pub email: String,
    pub mark: String,
    pub terms: String,
    pub verified_at: u64,
    pub is_banned: bool,
    pub has_fixed_name: bool,
}

/// A sign-in code that has been sent.
pub struct MailCode<'a> {
    pub mark: &'a str,
    pub sent_at: u64,
    /// Only the guest who asked can try it, so nobody can use up another's tries.
    pub player: &'a str,
    pub hash: &'a str,
    pub tries: i64,
}

/// The accounts and codes, locked.
pub struct AccountTransaction(Transaction<'static, Any>);

impl AccountTransaction {
    /// When an address was sent its codes, the latest first. Anybody's older ones are forgotten.
    pub async fn sends_since(&mut self, mark: &str, since: u64) -> Result<Vec<u64>, StoreError> {
        query("DELETE FROM mail_codes WHERE sent_at < $1")
            .bind(since as i64)
            .execute(&mut *self.0)
            .await?;
        let select =
            query_scalar("SELECT sent_at FROM mail_codes WHERE mark = $1 ORDER BY sent_at DESC");
        let times: Vec<i64> = select.bind(mark).fetch_all(&mut *self.0).await?;
        Ok(times.into_iter().map(|at| at as u64).collect())
    }

    pub async fn add_code(&mut self, code: &MailCode<'_>) -> Result<(), StoreError> {
        query("INSERT INTO mail_codes (mark, sent_at, player, hash, tries_left) VALUES ($1, $2, $3, $4, $5)")
            .bind(code.mark)
            .bind(code.sent_at as i64)
            .bind(code.player)
            .bind(code.hash)
            .bind(code.tries)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// Spends a try of each of the player's live codes. A right one ends all of the address's.
    pub async fn try_code(
        &mut self,
        mark: &str,
        player: &str,
        hash: &str,
        sent_from: u64,
    ) -> Result<bool, StoreError> {
        let spend = query_scalar(
            "UPDATE mail_codes SET tries_left = tries_left - 1
             WHERE mark = $1 AND player = $2 AND sent_at >= $3 AND tries_left > 0 RETURNING hash",
        );
        let live: Vec<String> =
            spend.bind(mark).bind(player).bind(sent_from as i64).fetch_all(&mut *self.0).await?;
        let is_right = live.iter().any(|live| live == hash);
        if is_right {
            query("UPDATE mail_codes SET tries_left = 0 WHERE mark = $1")
                .bind(mark)
                .execute(&mut *self.0)
                .await?;
        }
        Ok(is_right)
    }

    /// Gives the address's player, who is this one if the address is new.
    pub async fn verify(
        &mut self,
        player: &str,
        email: &str,
        mark: &str,
        terms: &str,
        now: u64,
    ) -> Result<String, StoreError> {
        let upsert = query_scalar(
            "INSERT INTO accounts (player, email, mark, terms, verified_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (mark) DO UPDATE SET terms = $4 RETURNING player",
        );
        let upsert = upsert.bind(player).bind(email).bind(mark).bind(terms).bind(now as i64);
        Ok(upsert.fetch_all(&mut *self.0).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn earlier_receipt(
        &mut self,
        receipt: &Receipt,
    ) -> Result<Option<Receipt>, StoreError> {
        Ok(receipt.earlier(&mut *self.0).await?)
    }

    /// If the account is another player, it gets the receipt's token, and is owed the guest's seats.
    pub async fn note_sign_in(
        &mut self,
        guest: &str,
        account: &str,
        receipt: &Receipt,
        now: u64,
    ) -> Result<(), StoreError> {
        receipt.keep(&mut self.0).await?;
        let merged = query("UPDATE players SET merged_into = NULLIF($2, $1) WHERE id = $1");
        merged.bind(guest).bind(account).execute(&mut *self.0).await?;
        if guest != account {
            players::add_token(&mut self.0, account, &receipt.token(), now).await?;
            crate::push::pass_subscriptions_on(&mut self.0, guest, account, &receipt.token())
                .await?;
            let upsert = query(
                "INSERT INTO merges (guest, account) VALUES ($1, $2) ON CONFLICT (guest) DO UPDATE SET account = $2",
            );
            upsert.bind(guest).bind(account).execute(&mut *self.0).await?;
        }
        Ok(())
    }

    pub async fn commit(self) -> Result<(), StoreError> {
        Ok(self.0.commit().await?)
    }
}

/// Reads and writes accounts.
#[derive(Clone)]
pub struct AccountStore {
    pub database: Arc<Database>,
}

impl AccountStore {
    pub async fn lock(&self) -> Result<AccountTransaction, StoreError> {
        Ok(AccountTransaction(self.database.lock("accounts").await?))
    }

    /// The key of all marks. The first that is ever offered stands.
    pub async fn hash_key(&self, offered: &str) -> Result<String, StoreError> {
        let insert = query(
            "INSERT INTO hash_keys (name, value) VALUES ('marks', $1) ON CONFLICT DO NOTHING",
        );
        insert.bind(offered).execute(&self.database.writer).await?;
        Ok(query_scalar("SELECT value FROM hash_keys WHERE name = 'marks'")
            .fetch_one(&self.database.writer)
            .await?)
    }

    /// A code that was never sent uses up nothing.
    pub async fn withdraw_code(&self, code: &MailCode<'_>) -> Result<(), StoreError> {
        // One that has been tried meanwhile stays, or a slow mail server would give free guesses.
        let delete =
            query("DELETE FROM mail_codes WHERE mark = $1 AND sent_at = $2 AND tries_left = $3");
        Ok(delete
            .bind(code.mark)
            .bind(code.sent_at as i64)
            .bind(code.tries)
            .execute(&self.database.writer)
            .await
            .map(drop)?)
    }

    pub async fn account_of(&self, player: &str) -> Result<Option<AccountRow>, StoreError> {
        self.account_where("player", player).await
    }

    pub async fn account_with(&self, mark: &str) -> Result<Option<AccountRow>, StoreError> {
        self.account_where("mark", mark).await
    }

    async fn account_where(
        &self,
        column: &'static str,
        value: &str,
    ) -> Result<Option<AccountRow>, StoreError> {
        let select = format!(
            "SELECT player, email, mark, terms, verified_at, (SELECT COUNT(*) FROM bans WHERE bans.mark = accounts.mark),
                 (SELECT COUNT(*) FROM fixed_names WHERE fixed_names.player = accounts.player)
             FROM accounts WHERE {column} = $1"
        );
        let row = query_as::<_, (_, _, _, _, i64, i64, i64)>(AssertSqlSafe(select.as_str()))
            .bind(value)
            .fetch_optional(&self.database.readers)
            .await?;
        Ok(row.map(|(player, email, mark, terms, verified_at, bans, has_fixed_name)| AccountRow {
            player,
            email,
            mark,
            terms,
            verified_at: verified_at as u64,
            is_banned: bans > 0,
            has_fixed_name: has_fixed_name > 0,
        }))
    }

    /// How many public tables an address has walked out of since then, and when the last was.
    pub async fn walk_outs(&self, mark: &str, since: u64) -> Result<(usize, u64), StoreError> {
        let select = query_as(
            "SELECT COUNT(*), COALESCE(MAX(walked_out_at), 0) FROM table_seats WHERE mark = $1 AND walked_out_at >= $2",
        );
        let (count, last): (i64, i64) =
            select.bind(mark).bind(since as i64).fetch_one(&self.database.readers).await?;
        Ok((count as usize, last as u64))
    }

    /// How often each player's address has ever walked out, for those whose has.
    pub async fn all_walk_outs(&self) -> Result<HashMap<String, i64>, StoreError> {
        let select = query_as(
            "SELECT owners.player, COUNT(*)
             FROM (SELECT player, mark FROM accounts UNION SELECT player, mark FROM table_seats) owners
             JOIN table_seats ON table_seats.mark = owners.mark
             WHERE walked_out_at >= 0 AND owners.player IS NOT NULL GROUP BY owners.player",
        );
        let rows: Vec<(String, i64)> = select.fetch_all(&self.database.reports).await?;
        Ok(rows.into_iter().collect())
    }

    /// Ends a token, and any search, subscription or hand-over that it may have left open.
    pub async fn revoke(&self, player: &str, token: &str) -> Result<(), StoreError> {
        let mut transaction = self.database.lock("queue").await?;
        query("DELETE FROM queue WHERE token = $1")
            .bind(hash(token))
            .execute(&mut *transaction)
            .await?;
        query("DELETE FROM tokens WHERE hash = $1")
            .bind(hash(token))
            .execute(&mut *transaction)
            .await?;
        query("DELETE FROM push_subscriptions WHERE player = $1 AND token = $2")
            .bind(player)
            .bind(hash(token))
            .execute(&mut *transaction)
            .await?;
        query("DELETE FROM handovers WHERE player = $1")
            .bind(player)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn rename_as_operator(
        &self,
        player: &OnlinePlayer,
        is_fixed: bool,
    ) -> Result<(), StoreError> {
        let mut transaction = self.database.writer.begin().await?;
        let update = query("UPDATE players SET name = $1 WHERE id = $2 AND name <> ''");
        update.bind(player.name.to_string()).bind(&player.id).execute(&mut *transaction).await?;
        let fix = match is_fixed {
            true => query("INSERT INTO fixed_names (player) VALUES ($1) ON CONFLICT DO NOTHING"),
            false => query("DELETE FROM fixed_names WHERE player = $1"),
        };
        fix.bind(&player.id).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn was_carried_out(&self, receipt: &Receipt) -> Result<bool, StoreError> {
        Ok(receipt.earlier(&self.database.readers).await?.is_some())
    }

    pub async fn keep_receipt(&self, receipt: &Receipt) -> Result<(), StoreError> {
        receipt.keep(&mut *self.database.writer.acquire().await?).await?;
        Ok(())
    }

    pub async fn accept_terms(&self, player: &str, version: &str) -> Result<(), StoreError> {
        let update = query("UPDATE accounts SET terms = $1 WHERE player = $2 AND terms <> $1");
        Ok(update.bind(version).bind(player).execute(&self.database.writer).await.map(drop)?)
    }

    /// The mark of a player who has an account, or had one at a public table.
    pub async fn mark_of(&self, player: &str) -> Result<Option<String>, StoreError> {
        let select = query_scalar(
            "SELECT mark FROM accounts WHERE player = $1 UNION SELECT mark FROM table_seats WHERE player = $1",
        );
        Ok(select.bind(player).fetch_optional(&self.database.readers).await?)
    }

    /// Whether an account has this mark, or had it at a public table.
    pub async fn is_known_mark(&self, mark: &str) -> Result<bool, StoreError> {
        let select = query(
            "SELECT 1 FROM accounts WHERE mark = $1 UNION ALL SELECT 1 FROM table_seats WHERE mark = $1 LIMIT 1",
        );
        Ok(select.bind(mark).fetch_optional(&self.database.reports).await?.is_some())
    }

    /// Each guest whose seats are still to move, with the account that they go to.
    pub async fn merges(&self) -> Result<Vec<(String, OnlinePlayer)>, StoreError> {
        let select = query_as("SELECT guest, id, name FROM merges JOIN players ON id = account");
        let rows: Vec<(String, String, String)> = select.fetch_all(&self.database.readers).await?;
        rows.into_iter()
            .map(|(guest, id, name)| Ok((guest, players::player_from_row(id, &name)?)))
            .collect()
    }

    pub async fn end_merge(&self, guest: &str) -> Result<(), StoreError> {
        query("DELETE FROM merges WHERE guest = $1")
            .bind(guest)
            .execute(&self.database.writer)
            .await?;
        Ok(())
    }
}

/// Deletes what a player has beside their rooms. Gives the mark of their address, if they had an account.
pub async fn erase_account(
    connection: &mut AnyConnection,
    player: &str,
) -> sqlx::Result<Option<String>> {
    // Coupons change only under the ledger's lock.
    next_serial(connection, "ledger").await?;
    for statement in [
            "UPDATE offers SET stock = stock + (
                 SELECT COUNT(*) FROM coupons WHERE offer = offers.id AND player = $1 AND state = 'requested'
             )",
            "UPDATE coupons SET state = 'void' WHERE player = $1 AND state IN ('requested', 'confirmed')",
        "DELETE FROM merges WHERE account = $1 OR guest = $1",
        "DELETE FROM queue WHERE player = $1",
        "DELETE FROM push_subscriptions WHERE player = $1",
        "DELETE FROM pushes WHERE player = $1",
    ] {
        query(statement).bind(player).execute(&mut *connection).await?;
    }
    let delete = query_scalar("DELETE FROM accounts WHERE player = $1 RETURNING mark");
    Ok(delete.bind(player).fetch_all(connection).await?.pop())
}
