//! What needs the real binary.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use ludo_rooms::database::{Database, DatabaseLocation, Opener};
use ludo_test_server::*;

pub fn run(folder: &Path, args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-server"));
    let output = command
        .args(args.split(' '))
        .env("LUDO_DATABASE", database_in(folder))
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// A server on a database that an earlier release wrote.
pub async fn open_copy(fixture: &[u8]) -> TestServer {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let file = file_in(folder.path());
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    std::fs::write(&file, fixture).unwrap();
    if postgres().is_some() {
        // Only a server's start migrates it.
        let found = DatabaseLocation::Sqlite(file.clone()).find(Opener::Server).await.unwrap();
        Database::open(found, |_, _| {}).await.unwrap().close().await;
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-server"));
        command.args(["move-to", &database_in(folder.path())]).env("LUDO_DATABASE", file);
        assert!(command.status().unwrap().success());
    }
    TestServer::open_in(folder, Script::default()).await
}
