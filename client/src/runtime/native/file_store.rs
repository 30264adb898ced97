//! Saves as files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use ludo_core::engine::Record;
use tempfile::NamedTempFile;

use crate::{Store, StoreError};

/// One JSON file for each key, in a folder that is made when it is first needed.
pub struct FileStore {
    folder: PathBuf,
}

impl FileStore {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.json"))
    }

    /// A rename is on the disk only once its folder is.
    fn sync_folder(&self) -> Result<(), StoreError> {
        if cfg!(unix) {
            File::open(&self.folder)?.sync_all()?;
        }
        Ok(())
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Blocked(error.to_string()),
        }
    }
}

fn unless_missing<T>(result: io::Result<T>) -> Result<Option<T>, StoreError> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => Ok(Some(other?)),
    }
}

impl Store for FileStore {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let entries = unless_missing(fs::read_dir(&self.folder))?.into_iter().flatten();
        let names = entries.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
        Ok(names
            .iter()
            .filter_map(|name| Some(name.to_str()?.strip_suffix(".json")?.into()))
            .collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        let Some(file) = unless_missing(File::open(self.path(key)))? else { return Ok(None) };
        let mut bytes = Vec::new();
        file.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into()))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        fs::create_dir_all(&self.folder)?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(self.path(key)).map_err(io::Error::from)?;
        self.sync_folder()
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        unless_missing(fs::rename(self.path(from), self.path(to)))?;
        self.sync_folder()
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        unless_missing(fs::remove_file(self.path(key))).map(drop)
    }
}
