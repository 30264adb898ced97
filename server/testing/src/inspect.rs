//! Looking into a test's database, and breaking it.

use std::process::Command;

use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Connection};

use crate::{TestServer, database_in, file_in, postgres};

impl TestServer {
    pub async fn database(&self) -> AnyConnection {
        let url = match postgres() {
            Some(_) => database_in(self.folder.path()),
            None => SqliteConnectOptions::new()
                .filename(file_in(self.folder.path()))
                .to_url_lossy()
                .into(),
        };
        AnyConnection::connect(&url).await.unwrap()
    }

    pub async fn sql(&self, statement: &str) {
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut self.database().await).await.unwrap();
    }

    pub async fn count(&self, table: &str) -> i64 {
        let select = format!("SELECT COUNT(*) FROM {table}");
        sqlx::query_scalar(AssertSqlSafe(select.as_str()))
            .fetch_one(&mut self.database().await)
            .await
            .unwrap()
    }

    pub async fn stored_state(&self, code: &str) -> Value {
        let select = sqlx::query_scalar("SELECT state FROM rooms WHERE code = $1").bind(code);
        select
            .fetch_one(&mut self.database().await)
            .await
            .map(|state: String| state)
            .unwrap()
            .parse()
            .unwrap()
    }

    pub async fn tamper(&self, code: &str, field: &str, value: Value) {
        let mut state = self.stored_state(code).await;
        *state.pointer_mut(field).unwrap() = value;
        let update =
            sqlx::query("UPDATE rooms SET state = $1 WHERE code = $2").bind(state.to_string());
        update.bind(code).execute(&mut self.database().await).await.unwrap();
    }

    /// Makes a write such as `UPDATE ON rooms` fail while the condition holds.
    pub async fn break_at(&self, write: &str, condition: &str) {
        self.sql(&match postgres() {
            None => format!("CREATE TRIGGER broken BEFORE {write} WHEN {condition} BEGIN SELECT RAISE(FAIL, 'broken'); END"),
            Some(_) => format!(
                "CREATE FUNCTION broken() RETURNS trigger LANGUAGE plpgsql AS $$
                     BEGIN IF {condition} THEN RAISE 'broken'; END IF; RETURN NEW; END $$;
                 CREATE TRIGGER broken BEFORE {write} FOR EACH ROW EXECUTE FUNCTION broken()"
            ),
        })
        .await;
    }

    pub async fn mend(&self) {
        self.sql(if postgres().is_some() {
            "DROP FUNCTION broken CASCADE"
        } else {
            "DROP TRIGGER broken"
        })
        .await;
    }

    /// All that someone with the outbox, and the database's files or a dump of it, could read.
    pub async fn all_stored(&self) -> String {
        let bytes = if postgres().is_some() {
            Command::new("pg_dump").arg(database_in(self.folder.path())).output().unwrap().stdout
        } else {
            let file = file_in(self.folder.path());
            // Closing the file here would drop this process's locks on it.
            Command::new("cat")
                .arg(&file)
                .arg(file.with_extension("sqlite-wal"))
                .output()
                .unwrap()
                .stdout
        };
        String::from_utf8_lossy(&bytes).into_owned() + &self.outbox().concat()
    }
}
