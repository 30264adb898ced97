//! Each test's own database: an SQLite file, or with `LUDO_TEST_POSTGRES` set, one on that server.

use std::path::{Path, PathBuf};
use std::process::Command;

pub fn postgres() -> Option<String> {
    std::env::var("LUDO_TEST_POSTGRES").ok()
}

/// The outbox lies beside it on either database.
pub fn file_in(folder: &Path) -> PathBuf {
    folder.join("an odd? #name 100%").join("ludo.sqlite")
}

/// As `--database` takes it.
pub fn database_in(folder: &Path) -> String {
    let Some(server) = postgres() else { return file_in(folder).to_str().unwrap().into() };
    let name = folder.file_name().unwrap().to_str().unwrap().replace('.', "test_");
    if std::fs::File::create_new(folder.join("created")).is_ok() {
        let create = format!("CREATE DATABASE \"{name}\"");
        assert!(Command::new("psql").args(["-qXc", &create, &server]).status().unwrap().success());
    }
    format!("{server}&dbname={name}")
}
