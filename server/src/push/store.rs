//! The subscriptions, and the pushes that are still to be sent.

use std::sync::Arc;

use ludo_api::{Code, PushSubscriptionKeys, Status};
use ludo_locales::Language;
use ludo_rooms::database::columns::{code, hash};
use ludo_rooms::database::{Database, StoreError, WriteOutcome};
use ludo_rooms::room::{Person, Room};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};

/// For each player. A new one takes the place of the oldest.
const MOST_SUBSCRIPTIONS: i64 = 5;
/// How many pushes are read at a time.
const PAGE: i64 = 200;

/// A browser that wants to hear of a player's turns.
pub struct Subscription {
    pub keys: PushSubscriptionKeys,
    pub language: Language,
}

/// A push that is due.
#[derive(Clone)]
pub struct Push {
    pub room: Code,
    pub player: String,
    pub endpoint: String,
    pub version: u64,
    pub created_at: u64,
    due_at: u64,
}

/// Keeps the pushes in step with a room's change, in that change's transaction.
pub async fn follow_room(
    connection: &mut AnyConnection,
    before: &Room,
    after: &Room,
    now: u64,
) -> sqlx::Result<()> {
    let [was_awaited, awaited] = [before, after].map(|room| room.awaited().map(Person::player));
    let has_ended = before.status() == Status::Playing && after.status() == Status::Over;
    let has_called = after.status() == Status::Lobby
        && after.state.table.called_at != before.state.table.called_at;
    let has_news = after.state.turn_seconds.is_none() && (was_awaited != awaited || has_ended);
    if !has_called && !has_news {
        return Ok(());
    }
    let room = after.code.to_string();
    query("DELETE FROM pushes WHERE room = $1").bind(&room).execute(&mut *connection).await?;
    let mut players = Vec::from_iter(awaited);
    if has_ended {
        players.extend(after.state.players().map(|(_, person)| person.player()));
    }
    if has_called {
        players.extend(after.absent_players());
    }
    for player in players {
        let insert = query(
            "INSERT INTO pushes (room, player, endpoint, version, created_at, due_at)
             SELECT $1, player, endpoint, $2, $3, $3 FROM push_subscriptions WHERE player = $4",
        );
        let insert = insert.bind(&room).bind(after.version as i64).bind(now as i64).bind(player);
        insert.execute(&mut *connection).await?;
    }
    Ok(())
}

/// A guest's browser has signed in, and has this token now.
pub async fn pass_subscriptions_on(
    connection: &mut AnyConnection,
    guest: &str,
    account: &str,
    token: &str,
) -> sqlx::Result<()> {
    let copy = query(
        "INSERT INTO push_subscriptions (player, endpoint, token, p256dh, auth, language, created_at)
         SELECT $1, endpoint, $2, p256dh, auth, language, created_at FROM push_subscriptions WHERE player = $3
         ON CONFLICT (player, endpoint) DO UPDATE SET token = $2",
    );
    copy.bind(account).bind(hash(token)).bind(guest).execute(&mut *connection).await?;
    let delete = query("DELETE FROM push_subscriptions WHERE player = $1");
    delete.bind(guest).execute(&mut *connection).await?;
    drop_oldest(connection, account).await
}

async fn drop_oldest(connection: &mut AnyConnection, player: &str) -> sqlx::Result<()> {
    let delete = query(
        "DELETE FROM push_subscriptions WHERE player = $1 AND endpoint NOT IN (
             SELECT endpoint FROM push_subscriptions WHERE player = $1 ORDER BY created_at DESC LIMIT $2
         )",
    );
    delete.bind(player).bind(MOST_SUBSCRIPTIONS).execute(connection).await.map(drop)
}

/// Reads and writes subscriptions and pushes.
pub struct PushStore {
    pub database: Arc<Database>,
}

impl PushStore {
    /// The server's private key. The first that is ever offered stands.
    pub async fn own_key(&self, offered: &str) -> Result<String, StoreError> {
        let insert =
            query("INSERT INTO hash_keys (name, value) VALUES ('push', $1) ON CONFLICT DO NOTHING");
        insert.bind(offered).execute(&self.database.writer).await?;
        let select = query_scalar("SELECT value FROM hash_keys WHERE name = 'push'");
        Ok(select.fetch_one(&self.database.writer).await?)
    }

    pub async fn subscribe(
        &self,
        player: &str,
        token: &str,
        endpoint: &str,
        Subscription { keys, language }: Subscription,
        now: u64,
    ) -> Result<(), StoreError> {
        let mut transaction = self.database.writer.begin().await?;
        // It adds nothing if the token has just been signed out.
        let upsert = query(
            "INSERT INTO push_subscriptions (player, endpoint, token, p256dh, auth, language, created_at)
             SELECT player, $1, hash, $3, $4, $5, $6 FROM tokens WHERE hash = $2
             ON CONFLICT (player, endpoint) DO UPDATE SET token = $2, p256dh = $3, auth = $4, language = $5, created_at = $6",
        );
        let upsert = upsert.bind(endpoint).bind(hash(token)).bind(keys.p256dh).bind(keys.auth);
        upsert.bind(language.tag()).bind(now as i64).execute(&mut *transaction).await?;
        drop_oldest(&mut transaction, player).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn unsubscribe(&self, player: &str, token: &str) -> Result<(), StoreError> {
        let delete = query("DELETE FROM push_subscriptions WHERE player = $1 AND token = $2");
        delete.bind(player).bind(hash(token)).execute(&self.database.writer).await?;
        Ok(())
    }

    pub async fn drop_subscription(&self, push: &Push) -> Result<(), StoreError> {
        let delete = query("DELETE FROM push_subscriptions WHERE player = $1 AND endpoint = $2");
        delete.bind(&push.player).bind(&push.endpoint).execute(&self.database.writer).await?;
        Ok(())
    }

    pub async fn endpoints_of(&self, player: &str) -> Result<Vec<String>, StoreError> {
        let select = query_scalar("SELECT endpoint FROM push_subscriptions WHERE player = $1");
        Ok(select.bind(player).fetch_all(&self.database.readers).await?)
    }

    pub async fn subscription_for(&self, push: &Push) -> Result<Option<Subscription>, StoreError> {
        let select = query_as(
            "SELECT p256dh, auth, language FROM push_subscriptions WHERE player = $1 AND endpoint = $2",
        );
        let select = select.bind(&push.player).bind(&push.endpoint);
        let row: Option<(_, _, String)> = select.fetch_optional(&self.database.readers).await?;
        Ok(row.map(|(p256dh, auth, tag)| Subscription {
            keys: PushSubscriptionKeys { p256dh, auth },
            language: Language::of(&tag).unwrap_or_default(),
        }))
    }

    /// Some of the pushes that are due, less those whose endpoints begin with one of `busy`.
    pub async fn due(&self, now: u64, busy: &[String]) -> Result<Vec<Push>, StoreError> {
        let mut select = "SELECT room, player, endpoint, version, created_at, due_at FROM pushes WHERE due_at <= $1".to_owned();
        for number in (3..).take(busy.len()) {
            select += &format!(" AND substr(endpoint, 1, length(${number})) <> ${number}");
        }
        let mut select = query_as(AssertSqlSafe(select + " ORDER BY due_at LIMIT $2"))
            .bind(now as i64)
            .bind(PAGE);
        for service in busy {
            select = select.bind(service);
        }
        let rows: Vec<(String, String, String, i64, i64, i64)> =
            select.fetch_all(&self.database.readers).await?;
        let mut pushes = Vec::new();
        for (room, player, endpoint, version, created_at, due_at) in rows {
            let [version, created_at, due_at] = [version, created_at, due_at].map(|n| n as u64);
            pushes.push(Push { room: code(&room)?, player, endpoint, version, created_at, due_at });
        }
        Ok(pushes)
    }

    /// False if another round or server has taken the push, or its turn has passed.
    pub async fn put_off(&self, push: &Push, until: u64) -> Result<bool, StoreError> {
        let push = push.clone();
        let write = self.database.write(Some(push.room), move |connection| {
            Box::pin(async move {
                let update = query(
                    "UPDATE pushes SET due_at = $1
                     WHERE room = $2 AND player = $3 AND endpoint = $4 AND version = $5 AND due_at = $6",
                );
                let update = update.bind(until as i64).bind(push.room.to_string());
                let update = update.bind(push.player).bind(push.endpoint);
                let update = update.bind(push.version as i64).bind(push.due_at as i64);
                let is_taken = update.execute(connection).await?.rows_affected() > 0;
                Ok(if is_taken { WriteOutcome::Done } else { WriteOutcome::Conflict })
            })
        });
        Ok(write.await? == WriteOutcome::Done)
    }

    pub async fn finish(&self, push: Push) -> Result<(), StoreError> {
        let write = self.database.write(Some(push.room), move |connection| {
            Box::pin(async move {
                let delete = query(
                    "DELETE FROM pushes WHERE room = $1 AND player = $2 AND endpoint = $3 AND version = $4",
                );
                let delete = delete.bind(push.room.to_string()).bind(push.player);
                let delete = delete.bind(push.endpoint).bind(push.version as i64);
                delete.execute(connection).await.map(|_| WriteOutcome::Done)
            })
        });
        write.await.map(drop)
    }
}
