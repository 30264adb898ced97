//! The leagues. They are the ledger's sums, kept up as it grows, so a page reads only its own rows.

use std::sync::Arc;

use ludo_rooms::database::{Database, StoreError};
use sqlx::{AnyConnection, AnyExecutor, AssertSqlSafe, query, query_as, query_scalar};

use super::ledger::{Ledger, LedgerTransaction, TABLES};

const ALL_TIME: &str = "all";

/// One league's standings. A week and a month cannot have the same name.
#[derive(Clone, Copy)]
pub struct Ranks<'a> {
    /// None for all time.
    pub period: Option<&'a str>,
}

/// One player's row in a league.
pub struct Rank {
    pub rank: u32,
    pub player: String,
    /// None for a deleted account.
    pub name: Option<String>,
    pub points: i64,
    pub tables: u32,
}

impl Rank {
    fn new(rank: i64, (player, name, points, played): (String, String, i64, i64)) -> Self {
        let name = Some(name).filter(|name| !name.is_empty());
        Self { rank: rank as u32, player, name, points, tables: played as u32 }
    }
}

impl Ranks<'_> {
    fn board(&self) -> &str {
        self.period.unwrap_or(ALL_TIME)
    }
}

/// Runs `change` on the standings that `rows` selects, and keeps the totals in step with them.
/// Both are SQL, with `value` as their `$1`.
async fn change_standings(
    connection: &mut AnyConnection,
    rows: &str,
    change: Option<&str>,
    value: &str,
) -> sqlx::Result<()> {
    let count = |sign: i32| {
        format!(
            "INSERT INTO totals (board, points, players)
             SELECT board, points, {sign} * COUNT(*) FROM standings WHERE is_ranked + 0 = 1 AND {rows}
             GROUP BY board, points
             ON CONFLICT (board, points) DO UPDATE SET players = totals.players + excluded.players"
        )
    };
    let (take_out, put_back) = (count(-1), count(1));
    let rank = format!(
        "UPDATE standings SET is_ranked =
             CASE WHEN played > 0 AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.mark = standings.mark) THEN 1 ELSE 0 END
         WHERE {rows}"
    );
    for statement in
        [Some(take_out.as_str()), change, Some(&rank), Some(&put_back)].into_iter().flatten()
    {
        query(AssertSqlSafe(statement)).bind(value).execute(&mut *connection).await?;
    }
    Ok(())
}

/// The last serial of the ledger that has been added up, and its last one.
const SERIALS: &str = "SELECT (SELECT serial FROM locks WHERE name = 'standings'),
    COALESCE((SELECT MAX(serial) FROM ledger), 0)";

impl LedgerTransaction {
    /// Adds the ledger's new rows to the standings. A week's points count for all time too.
    pub(super) async fn add_up(&mut self) -> sqlx::Result<()> {
        let (done, last): (i64, i64) = query_as(SERIALS).fetch_one(&mut *self.0).await?;
        if done >= last {
            return Ok(());
        }
        // The `|| ''` keeps SQLite from choosing the index by book, and reading all of the ledger.
        let new = format!(
            "(SELECT period AS board, player, mark, amount, cause FROM ledger
              WHERE serial > CAST($1 AS BIGINT) AND book || '' IN ('weekly', 'monthly')
              UNION ALL SELECT '{ALL_TIME}', player, mark, amount, cause FROM ledger
              WHERE serial > CAST($1 AS BIGINT) AND book || '' = 'weekly') AS entries"
        );
        let add = format!(
            "INSERT INTO standings (board, player, mark, points, played, is_ranked)
             SELECT board, player, MAX(mark), SUM(amount), {TABLES}, 0 FROM {new} WHERE TRUE GROUP BY board, player
             ON CONFLICT (board, player) DO UPDATE
             SET points = standings.points + excluded.points, played = standings.played + excluded.played"
        );
        let rows = format!("(board, player) IN (SELECT board, player FROM {new})");
        change_standings(&mut self.0, &rows, Some(&add), &done.to_string()).await?;
        let update = query("UPDATE locks SET serial = $1 WHERE name = 'standings'");
        update.bind(last).execute(&mut *self.0).await.map(drop)
    }

    pub async fn is_banned(&mut self, player: &str) -> Result<bool, StoreError> {
        is_banned(&mut *self.0, player).await
    }

    /// Bans an address from this moment, or with none lifts its ban.
    pub async fn set_ban(&mut self, mark: &str, since: Option<u64>) -> Result<(), StoreError> {
        let statement = match since {
            Some(now) => {
                query("INSERT INTO bans (mark, banned_at) VALUES ($1, $2) ON CONFLICT DO NOTHING")
                    .bind(mark)
                    .bind(now as i64)
            }
            None => query("DELETE FROM bans WHERE mark = $1").bind(mark),
        };
        statement.execute(&mut *self.0).await?;
        Ok(change_standings(&mut self.0, "mark = $1", None, mark).await?)
    }
}

async fn is_banned(database: impl AnyExecutor<'_>, player: &str) -> Result<bool, StoreError> {
    let select = "SELECT COUNT(*) FROM accounts JOIN bans USING (mark) WHERE player = $1";
    let bans: i64 = query_scalar(select).bind(player).fetch_one(database).await?;
    Ok(bans > 0)
}

/// Reads the standings.
#[derive(Clone)]
pub struct StandingsStore {
    pub database: Arc<Database>,
}

impl StandingsStore {
    /// Adds up the rows that an older version of the server has written.
    pub async fn catch_up_standings(&self) -> Result<(), StoreError> {
        let (done, last): (i64, i64) = query_as(SERIALS).fetch_one(&self.database.reports).await?;
        if done < last {
            Ledger { database: self.database.clone() }.lock().await?.commit().await?;
        }
        Ok(())
    }

    pub async fn is_banned(&self, player: &str) -> Result<bool, StoreError> {
        is_banned(&self.database.readers, player).await
    }

    /// How many players a league has. Banned ones are left out, here and below.
    pub async fn ranked_players(&self, ranks: Ranks<'_>) -> Result<u32, StoreError> {
        Ok(self.players_above(ranks, i64::MIN).await? as u32)
    }

    pub async fn ranks_page(
        &self,
        ranks: Ranks<'_>,
        skip: u64,
        most: u32,
    ) -> Result<Vec<Rank>, StoreError> {
        let select = query_as(
            "SELECT points, CAST(so_far - players AS BIGINT) FROM (
                 SELECT points, players, SUM(players) OVER (ORDER BY points DESC ROWS UNBOUNDED PRECEDING) AS so_far
                 FROM totals WHERE board = $1
             ) AS sums WHERE so_far > $2 LIMIT 1",
        );
        let select = select.bind(ranks.board()).bind(skip as i64);
        let Some((first_points, above)): Option<(i64, i64)> =
            select.fetch_optional(&self.database.reports).await?
        else {
            return Ok(Vec::new());
        };
        let select = query_as(
            "SELECT player, name, points, played FROM (
                 SELECT player, points, played FROM standings WHERE board = $1 AND is_ranked = 1 AND points <= $2
                 ORDER BY points DESC, played, player LIMIT $3 OFFSET $4
             ) AS page JOIN players ON id = player ORDER BY points DESC, played, player",
        );
        let select = select.bind(ranks.board()).bind(first_points);
        let select = select.bind(i64::from(most)).bind(skip as i64 - above);
        let rows: Vec<(String, String, i64, i64)> =
            select.fetch_all(&self.database.reports).await?;

        let (mut page, mut rank, mut points) = (Vec::new(), above + 1, first_points);
        for (line, row) in (skip as i64 + 1..).zip(rows) {
            if row.2 != points {
                (rank, points) = (line, row.2);
            }
            page.push(Rank::new(rank, row));
        }
        Ok(page)
    }

    pub async fn all_ranks(&self, ranks: Ranks<'_>) -> Result<Vec<Rank>, StoreError> {
        self.ranks_page(ranks, 0, u32::MAX).await
    }

    pub async fn rank_of(
        &self,
        ranks: Ranks<'_>,
        player: &str,
    ) -> Result<Option<Rank>, StoreError> {
        let select = query_as(
            "SELECT player, name, points, played FROM standings JOIN players ON id = player
             WHERE board = $1 AND player = $2 AND is_ranked + 0 = 1",
        );
        let row: Option<(String, String, i64, i64)> =
            select.bind(ranks.board()).bind(player).fetch_optional(&self.database.reports).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(Rank::new(self.players_above(ranks, row.2).await? + 1, row)))
    }

    /// An address's tables count against it also if the account that played them was deleted.
    pub async fn tables_used(&self, ranks: Ranks<'_>, mark: &str) -> Result<u32, StoreError> {
        let select = query_scalar(
            "SELECT CAST(COALESCE(SUM(played), 0) AS BIGINT) FROM standings WHERE mark = $1 AND board || '' = $2",
        );
        let count: i64 =
            select.bind(mark).bind(ranks.board()).fetch_one(&self.database.reports).await?;
        Ok(count as u32)
    }

    async fn players_above(&self, ranks: Ranks<'_>, points: i64) -> sqlx::Result<i64> {
        let select = query_scalar(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM totals WHERE board = $1 AND points > $2",
        );
        select.bind(ranks.board()).bind(points).fetch_one(&self.database.reports).await
    }
}
