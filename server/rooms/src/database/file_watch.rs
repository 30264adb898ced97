//! Notices when the SQLite file is deleted or replaced under a running server. SQLite itself would
//! go on writing to a file that no later start can find.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::error::StoreError;
use crate::mutex::lock;

/// The header's byte that is 2 while a database has a write-ahead log. In a backup it is 1.
const JOURNAL_MODE_AT: u64 = 18;

/// Knows the files that the database was opened with.
pub struct FileWatch {
    /// The database and its log, each with the identity that it had at the start.
    files: Vec<(PathBuf, u64)>,
    /// The database, and the greatest length that it has had. It is never closed: that would drop
    /// every lock that this process has on the file, also those of a server that it has started since.
    database: Mutex<(ManuallyDrop<File>, u64)>,
    is_lost: AtomicBool,
}

#[cfg(unix)]
fn identity(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Windows lets nobody delete or rename a file that is open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> u64 {
    0
}

impl FileWatch {
    /// Call it while the database is open, so that its log exists.
    pub fn new(database: &Path) -> io::Result<Self> {
        // SQLite keeps the log beside the real file, not beside a link to it.
        let mut log = fs::canonicalize(database)?.into_os_string();
        log.push("-wal");
        let mut files = Vec::new();
        for path in [database.to_owned(), log.into()] {
            let identity = identity(&fs::metadata(&path)?);
            files.push((path, identity));
        }
        let database = Mutex::new((ManuallyDrop::new(File::open(database)?), 0));
        Ok(Self { files, database, is_lost: false.into() })
    }

    /// As it was when last looked at. Once lost, it stays so.
    pub fn was_lost(&self) -> bool {
        self.is_lost.load(Relaxed)
    }

    /// Looks now.
    pub fn check(&self) -> Result<(), StoreError> {
        if !self.is_in_place().unwrap_or(false) && !self.is_lost.swap(true, Relaxed) {
            tracing::error!(
                "{} was deleted or replaced, so every request is refused. Stop the server, delete the \
                 file with its -wal and -shm files, put a backup there, and start it again",
                self.files[0].0.display()
            );
        }
        if self.was_lost() { Err(StoreError::FileLost) } else { Ok(()) }
    }

    fn is_in_place(&self) -> io::Result<bool> {
        for (path, first) in &self.files {
            if identity(&fs::metadata(path)?) != *first {
                return Ok(false);
            }
        }
        // `cp` writes over a file and keeps its identity.
        let (file, longest) = &mut *lock(&self.database);
        let (length, mut mode) = (file.metadata()?.len(), [0]);
        file.seek(SeekFrom::Start(JOURNAL_MODE_AT))?;
        file.read_exact(&mut mode)?;
        Ok(mode == [2] && length >= std::mem::replace(longest, length))
    }
}
