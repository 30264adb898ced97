//! Deletes what nobody will come back for. It goes one by one, so that no action waits long.

use sqlx::{query, query_scalar};

use super::{Store, StoreError, Write};

/// Ended before `$1`, or last played before `$2`. A public table backs the ledger, and stays.
const OLD_ROOM: &str =
    "(status = 'over' AND updated_at < $1 OR status <> 'over' AND updated_at < $2)
    AND NOT EXISTS (SELECT 1 FROM public_tables WHERE room = rooms.code)";
/// Made before `$1`, given no token since `$2`, and with no account, room or history.
const OLD_GUEST: &str = "created_at < $1
    AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = players.id AND tokens.created_at >= $2)
    AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM former_members WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM table_seats WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM coupons WHERE player = players.id)";

struct Litter {
    table: &'static str,
    key: &'static str,
    is_old: &'static str,
    /// The tables that refer to it, and their column.
    belongings: (&'static [&'static str], &'static str),
}

impl Store {
    pub async fn delete_rooms(
        &self,
        ended_before: u64,
        played_before: u64,
    ) -> Result<usize, StoreError> {
        const ROOMS: Litter = Litter {
            table: "rooms",
            key: "code",
            is_old: OLD_ROOM,
            belongings: (&["changes", "members", "former_members"], "room"),
        };
        self.delete(&ROOMS, [ended_before as i64, played_before as i64]).await
    }

    pub async fn delete_guests(&self, before: u64) -> Result<usize, StoreError> {
        const GUESTS: Litter = Litter {
            table: "players",
            key: "id",
            is_old: OLD_GUEST,
            belongings: (&["tokens", "handovers", "queue", "fixed_names"], "player"),
        };
        self.delete(&GUESTS, [before as i64; 2]).await
    }

    async fn delete(
        &self,
        litter: &'static Litter,
        [first, second]: [i64; 2],
    ) -> Result<usize, StoreError> {
        let Litter { table, key, is_old, belongings: (others, column) } = litter;
        let select = format!(
            "SELECT {key} FROM {table} WHERE {is_old} AND {key} > $3 ORDER BY {key} LIMIT 1000"
        );
        let (mut last, mut deleted) = (String::new(), 0);
        loop {
            let page = query_scalar(&select).bind(first).bind(second).bind(last.clone());
            let page: Vec<String> = page.fetch_all(&self.readers).await?;
            let Some(end) = page.last() else { return Ok(deleted) };
            last.clone_from(end);
            for id in page {
                let write = self.write(id.parse().ok(), move |connection| {
                    Box::pin(async move {
                        // It locks the row, and finds out whether someone has just come back.
                        let hold = format!(
                            "UPDATE {table} SET {key} = {key} WHERE {is_old} AND {key} = $3"
                        );
                        let hold = query(&hold).bind(first).bind(second).bind(&id);
                        if hold.execute(&mut *connection).await?.rows_affected() == 0 {
                            return Ok(Write::Overtaken);
                        }
                        for (table, column) in others
                            .iter()
                            .map(|other| (other, column))
                            .chain([(table, key)])
                            .collect::<Vec<_>>()
                        {
                            let delete = format!("DELETE FROM {table} WHERE {column} = $1");
                            query(&delete).bind(&id).execute(&mut *connection).await?;
                        }
                        Ok(Write::Done)
                    })
                });
                deleted += usize::from(write.await? == Write::Done);
            }
        }
    }
}
