//! What a start and a command may do to the database that they are given.

use std::fs;
use std::path::Path;
use std::process::Command;

use ludo_server::{DatabaseLocation, Server};
use serde_json::json;

use crate::binary::{open_copy, run};
use ludo_test_server::*;

const OLDER: &[u8] = include_bytes!("../data/database-3.sqlite");

/// Starts a server on this SQLite file, whichever database the other tests use.
async fn start_on(file: &Path) -> Result<(), String> {
    let mut settings = settings_in(file.parent().unwrap(), "http://127.0.0.1");
    settings.database = DatabaseLocation::Sqlite(file.into());
    Server::open(settings, Script::default()).await.map(drop).map_err(|error| format!("{error:#}"))
}

async fn migration_of(file: &Path) -> i64 {
    let location = DatabaseLocation::Sqlite(file.into());
    location.find(ludo_rooms::database::Opener::Command).await.unwrap().migration
}

#[tokio::test]
async fn a_forgotten_config_file_or_key_stops_the_start_until_it_is_meant() {
    let server = TestServer::with_league("keep.ended_days = 0\ncredits.daily_cap = 5").await;
    let (folder, file) = (server.folder.path(), server.folder.path().join("ludo.toml"));
    let error = run(folder, "--listen 127.0.0.1:0").unwrap_err();
    for part in [
        "keep.ended_days would go from 0 (for ever) to 90",
        "[credits]",
        "ludo.toml",
        "--no-config",
    ] {
        assert!(error.contains(part), "{error}");
    }
    fs::write(&file, "credits.daily_cap = 5").unwrap();
    let error = run(folder, "--listen 127.0.0.1:0 --config ludo.toml").unwrap_err();
    assert!(error.contains("leaves out") && error.contains("keep.ended_days"), "{error}");

    fs::remove_file(file).unwrap();
    let (folder, script) = (server.folder.clone(), server.script.clone());
    TestServer::open_with(folder, script, |settings| settings.drops_config = true).await;
    server.branch().await;
}

#[tokio::test]
async fn only_a_start_migrates_and_it_keeps_a_copy_first() {
    let folder = tempfile::tempdir().unwrap();
    let [live, backup, kept] =
        ["old.sqlite", "backup", "old.sqlite.migration-3"].map(|name| folder.path().join(name));
    fs::write(&live, OLDER).unwrap();
    run(folder.path(), "backup backup --database old.sqlite").unwrap();
    let error = run(folder.path(), "offers list --database old.sqlite").unwrap_err();
    assert!(error.contains("start this version of the server once"), "{error}");
    let older_server = DatabaseLocation::Sqlite(live.clone()).lock_for_serving().unwrap().unwrap();
    assert!(start_on(&live).await.unwrap_err().contains("another server is running"));
    older_server.unlock().unwrap();
    assert!(fs::read(&live).unwrap() == OLDER);
    assert_eq!(migration_of(&backup).await, 3);

    start_on(&live).await.unwrap();
    assert_eq!([migration_of(&kept).await, migration_of(&live).await], [3, 7]);
}

#[tokio::test]
async fn an_empty_file_and_another_programs_are_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("other.sqlite");
    let mut foreign = OLDER.to_vec();
    // The same tables, under another first migration.
    let checksum =
        <sha2::Sha384 as sha2::Digest>::digest(include_str!("../../migrations/0001_rooms.sql"));
    let at = foreign.windows(checksum.len()).position(|bytes| bytes == &checksum[..]).unwrap();
    foreign[at] ^= 1;
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (foreign, "another program's"),
        (b"Dear diary".repeat(99), "not a database"),
    ] {
        fs::write(&file, &bytes).unwrap();
        let mut errors = vec![start_on(&file).await.unwrap_err()];
        for command in ["clean-up", "backup copy"] {
            errors.push(
                run(folder.path(), &format!("{command} --database other.sqlite")).unwrap_err(),
            );
        }
        assert!(errors.iter().all(|error| error.contains(cause)), "{errors:?}");
        assert!(fs::read(&file).unwrap() == bytes);
    }
}

#[tokio::test]
async fn a_failed_start_names_its_cause_and_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.sqlite");
    fs::write(&file, OLDER).unwrap();
    fs::create_dir(folder.path().join("old.sqlite-wal")).unwrap();
    let error = start_on(&file).await.unwrap_err();
    assert!(error.contains("old.sqlite-wal"), "{error}");

    let server = TestServer::open().await;
    server.sql("DELETE FROM _sqlx_migrations WHERE version = 7").await;
    // A running server's lock would stop the start before its migration. PostgreSQL has no such file.
    fs::remove_file(database_in(server.folder.path()) + ".lock").ok();
    let error = run(server.folder.path(), "--listen 127.0.0.1:0").unwrap_err();
    assert!(error.contains("standing_tables") && !error.contains("newer"), "{error}");
    server.sql("UPDATE _sqlx_migrations SET version = 99 WHERE version = 5").await;
    assert!(
        run(server.folder.path(), "--listen 127.0.0.1:0").unwrap_err().contains("a newer version")
    );
}

#[tokio::test]
async fn the_bundled_sqlite_loses_no_commit_beside_a_command() {
    sqlx::any::install_default_drivers();
    let mut memory =
        <sqlx::AnyConnection as sqlx::Connection>::connect("sqlite::memory:").await.unwrap();
    let version: String =
        sqlx::query_scalar("SELECT sqlite_version()").fetch_one(&mut memory).await.unwrap();
    let parts: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
    // sqlite.org/wal.html, section 11.
    assert!(parts >= vec![3, 51, 3], "{version}");
}

#[tokio::test]
async fn clean_up_runs_at_the_start() {
    let server = TestServer::open().await;
    server.guests::<1>().await;
    server.pass(91 * DAY).await;
    let is_gone = async { while server.count("players").await > 0 {} };
    let started = async {
        tokio::select! { () = server.inner.run_background_jobs() => {}, () = is_gone => {} }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), started).await.unwrap();
}

#[tokio::test]
async fn a_log_that_grew_during_a_long_read_shrinks_again() {
    if postgres().is_some() {
        return;
    }
    let server = TestServer::open().await;
    let size =
        || fs::metadata(file_in(server.folder.path()).with_extension("sqlite-wal")).unwrap().len();
    server.sql("INSERT INTO settings VALUES ('large', hex(zeroblob(15000000)))").await;
    assert!(size() > 30_000_000);
    server.guests::<2>().await;
    assert!(size() <= 16_000_000, "{}", size());
}

#[tokio::test]
async fn a_database_of_migration_6_opens_whole() {
    let server = open_copy(include_bytes!("../data/database-6.sqlite")).await;
    let mut account = server.stranger();
    account.token = Some("5601c3c37b678d9602157d9487339c8e".into());
    let me = account.get("/me").await.ok();
    assert_eq!(
        (&me["account"]["email"], &me["rooms"][0]["seen"]),
        (&json!("ana@example.org"), &json!(1))
    );
    account.delete("/account").await.ok();
    assert_eq!(
        server.count("players WHERE name <> ''").await,
        1,
        "the guest who signed in has gone too"
    );
}

#[tokio::test]
async fn a_backup_that_is_restored_beside_the_old_log_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [live, restored, log] =
        ["old.sqlite", "backup", "backup-wal"].map(|name| folder.path().join(name));
    fs::write(live, OLDER).unwrap();
    run(folder.path(), "backup backup --database old.sqlite").unwrap();
    fs::write(&log, "what a killed server leaves").unwrap();
    assert!(start_on(&restored).await.unwrap_err().contains("backup-wal"));
    for command in ["clean-up", "offers list", "backup copy"] {
        let error = run(folder.path(), &format!("{command} --database backup")).unwrap_err();
        assert!(error.contains("backup-wal"), "{error}");
    }
    fs::remove_file(log).unwrap();
    start_on(&restored).await.unwrap();
}

#[tokio::test]
async fn an_interrupted_backup_leaves_no_file() {
    if postgres().is_some() {
        return;
    }
    let (server, folder) = (TestServer::open().await, tempfile::tempdir().unwrap());
    server.sql("INSERT INTO settings VALUES ('large', hex(zeroblob(50000000)))").await;
    let mut backup = Command::new(env!("CARGO_BIN_EXE_ludo-server"));
    backup.arg("backup").arg(folder.path().join("copy")).arg("--database");
    let mut backup = backup.arg(file_in(server.folder.path())).spawn().unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    while files() == 0 {
        assert!(backup.try_wait().unwrap().is_none());
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", backup.id())]).status().unwrap();
    let was_whole = backup.wait().unwrap().success();
    assert_eq!(files(), usize::from(was_whole));
}
