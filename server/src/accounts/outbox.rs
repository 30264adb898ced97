//! The folder that takes the mail of a server with no mail server. A mail holds an address, so it stays
//! only for as long as its code is good, and its name says when it was written and for whom.

use std::fs::{self, DirBuilder, DirEntry};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::store::MailCode;

/// How much of an address's mark and of a player's id is in a name.
const KEY_LENGTH: usize = 16;

pub fn put(folder: &Path, code: &MailCode, mail: &[u8]) -> io::Result<PathBuf> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let MailCode { sent_at, mark, player, .. } = code;
    let file = folder.join(format!("{sent_at}_{mark:.KEY_LENGTH$}_{player:.KEY_LENGTH$}.eml"));
    fs::write(&file, mail).map(|()| file)
}

/// The mail that went to the address with this mark, or that the player with this id asked for.
pub fn delete_mail_of(folder: &Path, key: &str) -> io::Result<()> {
    let key = format!("{key:.KEY_LENGTH$}");
    delete_where(folder, |name, _| name.split('_').any(|part| part == key))
}

pub fn delete_sent_before(folder: &Path, time: u64) -> io::Result<()> {
    delete_where(folder, |name, entry| {
        let in_name = name.split_once('_').and_then(|(sent_at, _)| sent_at.parse().ok());
        let on_disk = || {
            let modified = entry.metadata().ok()?.modified().ok()?;
            Some(modified.duration_since(UNIX_EPOCH).ok()?.as_millis() as u64)
        };
        in_name.or_else(on_disk).is_some_and(|sent_at| sent_at < time)
    })
}

/// It touches only mail that holds a code, in case the folder has someone's other files too.
fn delete_where(folder: &Path, goes: impl Fn(&str, &DirEntry) -> bool) -> io::Result<()> {
    let unless_gone =
        |error: io::Error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) };
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) => return unless_gone(error),
    };
    for entry in entries {
        let entry = entry?;
        let file_name = entry.file_name();
        let name =
            file_name.to_str().and_then(|name| name.strip_suffix(".eml")).unwrap_or_default();
        let is_ours = name.len() > 2 * KEY_LENGTH
            && name.chars().all(|c| c.is_ascii_hexdigit() || c == '_' || c == '-');
        if is_ours && goes(name, &entry) {
            fs::remove_file(entry.path()).or_else(unless_gone)?;
        }
    }
    Ok(())
}
