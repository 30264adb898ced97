//! Copies of a whole SQLite database: into a file, or into PostgreSQL. Each is of one moment.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ludo_rooms::database::{Database, DatabaseLocation, Found, Opener, sqlite_file};

use sqlx::{AssertSqlSafe, Executor, query, query_as, query_scalar};

/// Each after those that it refers to.
const TABLES: [&str; 32] = [
    "players",
    "tokens",
    "handovers",
    "rooms",
    "changes",
    "packed_changes",
    "members",
    "former_members",
    "hash_keys",
    "locks",
    "accounts",
    "mail_codes",
    "bans",
    "queue",
    "public_tables",
    "table_seats",
    "ledger",
    "offers",
    "coupons",
    "receipts",
    "merges",
    "fixed_names",
    "settings",
    "standings",
    "totals",
    "push_subscriptions",
    "pushes",
    "standing_tables",
    "table_codes",
    "table_members",
    "rooms_without_table",
    "reports",
];

/// A backup that is cut short never has the name of a whole one, and of two at once the first wins.
pub async fn back_up(mut found: Found, file: &Path) -> Result<()> {
    let is_sqlite = matches!(found.location, DatabaseLocation::Sqlite(_));
    ensure!(is_sqlite, "this backs up SQLite: for PostgreSQL, use pg_dump");
    let name = file.display();
    ensure!(!file.starts_with("~"), "nothing has expanded the ~ in {name}: give the whole path");
    ensure!(
        !name.to_string().ends_with(std::path::is_separator),
        "{name} is a folder: add the name of a file"
    );
    ensure!(!file.exists(), "{name} exists already");
    let copy = sqlite_file::copy(&mut found.connection, file).await;
    let written = copy.and_then(|copy| Ok(copy.finish(file)?));
    ensure!(written.is_ok() || !file.exists(), "{name} exists already");
    written.with_context(|| format!("cannot copy {} to {name}", found.location))
}

/// All or nothing. Tells how many rows there were.
pub async fn copy_into(database: &Database, target: &DatabaseLocation) -> Result<u64> {
    let is_right_way = !database.is_postgres() && matches!(target, DatabaseLocation::Postgres(_));
    ensure!(is_right_way, "this moves an SQLite --database to a postgres:// URL");
    let _lock = database.location.lock_for_moving()?;
    let found =
        target.find(Opener::Server).await.with_context(|| format!("cannot open {target}"))?;
    ensure!(found.migration == 0 || !found.is_older(), "{target} is not empty");
    let pool = found.open().await.with_context(|| format!("cannot open {target}"))?.writer;
    let (mut from, mut to) = (database.readers.begin().await?, pool.begin().await?);
    let tables =
        "SELECT COUNT(*) FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '*sql[ix]*'";
    let tables: i64 = query_scalar(tables).fetch_one(&mut *from).await?;
    ensure!(tables == TABLES.len() as i64, "the database has tables that are not Ludo's");
    to.execute(
            "SET LOCAL idle_in_transaction_session_timeout = 0; LOCK players; DELETE FROM locks; DELETE FROM settings",
        )
        .await?;
    let used = query(
        "SELECT 1 FROM players UNION ALL SELECT 1 FROM offers UNION ALL SELECT 1 FROM hash_keys",
    );
    ensure!(used.fetch_optional(&mut *to).await?.is_none(), "{target} is not empty");

    let mut rows = 0;
    for table in TABLES {
        let fields = query_scalar(
            "SELECT group_concat(quote(name) || ',' || name) FROM pragma_table_info($1)",
        );
        let fields: String = fields.bind(table).fetch_one(&mut *from).await?;
        let select = format!(
            "SELECT MAX(line), json_group_array(json_object({fields})) FROM (
                     SELECT rowid AS line, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT 2000
                 ) HAVING COUNT(*) > 0"
        );
        let insert = format!(
            "INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::json)"
        );
        let mut last = 0_i64;
        while let Some((end, part)) = query_as::<_, (i64, String)>(AssertSqlSafe(select.as_str()))
            .bind(last)
            .fetch_optional(&mut *from)
            .await?
        {
            rows += query(AssertSqlSafe(insert.as_str()))
                .bind(part)
                .execute(&mut *to)
                .await?
                .rows_affected();
            last = end;
        }
    }
    to.execute("ANALYZE").await?;
    to.commit().await?;
    Ok(rows)
}
