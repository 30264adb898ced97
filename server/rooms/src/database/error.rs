//! Why a read or a write failed.

use std::fmt::Display;
use std::sync::Arc;

use sqlx::sqlite::SqliteError;

/// A failure of the database, or of what is in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
    /// Some pages of the file are broken. The rest of it works.
    #[error(transparent)]
    Damaged(Arc<sqlx::Error>),
    /// It has no detail from the row, which may hold a secret.
    #[error("the stored row of {0} cannot be read")]
    Unreadable(String),
    #[error("its file was deleted or replaced")]
    FileLost,
}

impl StoreError {
    /// Whether only the rows that were asked for are at fault.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::Unreadable(_))
    }

    /// Names the room whose rows have turned out to be damaged.
    pub(crate) fn in_room(self, code: impl Display) -> Self {
        let Self::Damaged(error) = self else { return self };
        tracing::error!(%code, %error, "a room is damaged, and only a backup can bring it back");
        Self::Unreadable(code.to_string())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        const SQLITE_CORRUPT: i32 = 11;
        const POSTGRES_CORRUPT: [&str; 2] = ["XX001", "XX002"];
        let code = error.as_database_error().and_then(|error| error.code());
        if sqlite_code(&error) == Some(SQLITE_CORRUPT)
            || code.is_some_and(|code| POSTGRES_CORRUPT.contains(&&*code))
        {
            Self::Damaged(error.into())
        } else {
            Self::Database(error.into())
        }
    }
}

/// The primary one, which is the low byte of an extended one.
pub(super) fn sqlite_code(error: &sqlx::Error) -> Option<i32> {
    let error = error.as_database_error()?;
    error.try_downcast_ref::<SqliteError>()?;
    Some(error.code()?.parse::<i32>().ok()? & 0xff)
}

/// For work that goes through many rooms. One that is damaged is logged, and holds up no other.
pub(crate) fn past_damage<T>(result: Result<T, StoreError>) -> Result<Option<T>, StoreError> {
    match result {
        Err(error) if error.is_damage() => {
            tracing::error!(%error, "passed over something that is damaged");
            Ok(None)
        }
        other => other.map(Some),
    }
}
