//! An SQLite database as files on the disk.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{AnyConnection, query};
use tempfile::{NamedTempFile, TempDir};

use super::error::sqlite_code;

const UNFINISHED: [&str; 2] = ["ludo-", ".partial"];
/// An unfinished file this old was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(6 * 60 * 60);

/// sqlx takes only a URL, and its own way of making one leaves % and \ as they are.
pub(super) fn url(file: &Path) -> Result<String> {
    let path = std::path::absolute(file)?;
    let path = path.to_str().context("its path is not UTF-8")?;
    Ok(format!("sqlite:{}", utf8_percent_encode(path, NON_ALPHANUMERIC)))
}

/// The file that SQLite keeps beside a database under this ending.
pub(super) fn beside(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// A copy has never had a log, and its header says so (sqlite.org/fileformat2.html, section 1.3.3).
/// SQLite would still play one that lies beside it into it.
pub(super) fn has_anothers_log(file: &Path) -> io::Result<bool> {
    let (log, mut header) = (fs::metadata(beside(file, "-wal")), Vec::new());
    if !log.is_ok_and(|log| log.is_file() && log.len() > 0) {
        return Ok(false);
    }
    fs::File::open(file)?.take(19).read_to_end(&mut header)?;
    Ok(header.get(18) == Some(&1))
}

/// If the error is about access, the file or the folder that it is about.
pub(super) fn unusable_part(file: &Path, error: &sqlx::Error) -> Option<PathBuf> {
    const READ_ONLY: i32 = 8;
    const CANNOT_OPEN: i32 = 14;
    sqlite_code(error).filter(|code| [READ_ONLY, CANNOT_OPEN].contains(code))?;
    for part in ["", "-wal", "-shm"].map(|ending| beside(file, ending)) {
        let opened = OpenOptions::new().read(true).write(true).open(&part);
        if opened.is_err_and(|error| error.kind() != ErrorKind::NotFound) {
            return Some(part);
        }
    }
    Some(std::path::absolute(file).ok()?.with_file_name(""))
}

pub(super) fn is_malformed(error: &sqlx::Error) -> bool {
    const CORRUPT: i32 = 11;
    const NOT_A_DATABASE: i32 = 26;
    matches!(sqlite_code(error), Some(CORRUPT | NOT_A_DATABASE))
}

/// A database that is being written. Dropping it deletes it, with whatever SQLite has put beside it.
pub struct Unfinished {
    /// It will hold the secrets of running games, so only its owner can read it.
    file: NamedTempFile,
    _folder: TempDir,
}

impl Unfinished {
    pub(super) fn beside(file: &Path) -> io::Result<Self> {
        let parent = std::path::absolute(file)?.with_file_name("");
        fs::create_dir_all(&parent)?;
        if let Err(error) = delete_abandoned(&parent) {
            tracing::warn!(%error, "could not delete what a killed backup has left");
        }
        let folder = tempfile::Builder::new()
            .prefix(UNFINISHED[0])
            .suffix(UNFINISHED[1])
            .tempdir_in(parent)?;
        Ok(Self { file: NamedTempFile::new_in(&folder)?, _folder: folder })
    }

    pub(super) fn path(&self) -> &Path {
        self.file.path()
    }

    /// Gives it this name, unless a file has that.
    pub fn finish(self, name: &Path) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        self.file.persist_noclobber(name)?;
        sync_folder_of(name)
    }

    pub(super) fn replace(self, name: &Path) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        self.file.persist(name)?;
        sync_folder_of(name)
    }
}

/// A copy of one moment of the database, in the folder of `name`.
pub async fn copy(connection: &mut AnyConnection, name: &Path) -> Result<Unfinished> {
    let copy = Unfinished::beside(name)?;
    let path = copy.path().to_str().context("its name is not UTF-8")?.to_owned();
    query("VACUUM INTO $1").bind(path).execute(connection).await?;
    Ok(copy)
}

/// A file's name is on the disk only once its folder is.
fn sync_folder_of(file: &Path) -> io::Result<()> {
    if cfg!(unix) {
        fs::File::open(std::path::absolute(file)?.with_file_name(""))?.sync_all()?;
    }
    Ok(())
}

fn delete_abandoned(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let (entry, [start, end]) = (entry?, UNFINISHED);
        if entry
            .file_name()
            .to_str()
            .is_some_and(|name| name.starts_with(start) && name.ends_with(end))
        {
            let about = entry.metadata()?;
            if about.is_dir() && about.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
            {
                fs::remove_dir_all(entry.path())?;
            }
        }
    }
    Ok(())
}
