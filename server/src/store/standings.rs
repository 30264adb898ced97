//! The leagues, added up from the ledger.

use ludo_api::League;
use sqlx::{query_as, query_scalar};

use super::ledger::TABLES;
use super::{Book, Store, StoreError};

#[derive(Clone, Copy)]
pub struct Ranks<'a> {
    pub league: League,
    /// None for all time.
    pub period: Option<&'a str>,
}

pub struct Rank {
    pub rank: u32,
    pub player: String,
    /// None for a deleted account.
    pub name: Option<String>,
    pub points: i64,
    pub tables: u32,
}

impl Ranks<'_> {
    /// The league's rows of the ledger, with the period as `$1`. All time is every week.
    fn rows(self) -> String {
        let book = if self.league == League::Monthly { Book::Monthly } else { Book::Weekly };
        let period = if self.period.is_some() { "period" } else { "''" };
        format!("ledger WHERE book = '{}' AND {period} = $1", book.name())
    }
}

impl Store {
    /// The rows of a page and the viewer's own, each with whether it is on the page; and how many
    /// players the league has. Banned ones are left out.
    pub async fn ranks_page(
        &self,
        ranks: Ranks<'_>,
        skip: u64,
        most: u32,
        viewer: Option<&str>,
    ) -> Result<(Vec<(Rank, bool)>, u32), StoreError> {
        // The first row always comes, to carry the count.
        let select = format!(
            "WITH totals AS (
                 SELECT player, CAST(SUM(amount) AS BIGINT) AS points, {TABLES} AS played FROM {}
                 AND mark NOT IN (SELECT mark FROM bans) GROUP BY player
             ), ranked AS (
                 SELECT player, points, played, RANK() OVER (ORDER BY points DESC) AS place,
                     ROW_NUMBER() OVER (ORDER BY points DESC, played, player) AS line, COUNT(*) OVER () AS everyone
                 FROM totals WHERE played > 0
             )
             SELECT place, player, name, points, played, line, everyone FROM ranked JOIN players ON id = player
             WHERE line > $2 AND line <= $3 OR player = $4 OR line = 1 ORDER BY line",
            ranks.rows()
        );
        let page = skip as i64 + 1..=skip as i64 + i64::from(most);
        let rows: Vec<(i64, String, String, i64, i64, i64, i64)> = query_as(&select)
            .bind(ranks.period.unwrap_or_default())
            .bind(skip as i64)
            .bind(*page.end())
            .bind(viewer.unwrap_or_default())
            .fetch_all(&self.readers)
            .await?;
        let everyone = rows.first().map_or(0, |row| row.6 as u32);
        let rows = rows.into_iter().map(|(place, player, name, points, played, line, _)| {
            let name = Some(name).filter(|name| !name.is_empty());
            (
                Rank { rank: place as u32, player, name, points, tables: played as u32 },
                page.contains(&line),
            )
        });
        Ok((rows.collect(), everyone))
    }

    pub async fn all_ranks(&self, ranks: Ranks<'_>) -> Result<Vec<Rank>, StoreError> {
        let (rows, _) = self.ranks_page(ranks, 0, u32::MAX, None).await?;
        Ok(rows.into_iter().map(|(rank, _)| rank).collect())
    }

    pub async fn tables_used(&self, ranks: Ranks<'_>, mark: &str) -> Result<u32, StoreError> {
        let select = format!("SELECT {TABLES} FROM {} AND mark = $2", ranks.rows());
        let select = query_scalar(&select).bind(ranks.period.unwrap_or_default()).bind(mark);
        Ok(select.fetch_one(&self.readers).await.map(|count: i64| count as u32)?)
    }
}
