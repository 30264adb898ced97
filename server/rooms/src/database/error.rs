//! Why a read or a write failed.

use std::sync::Arc;

/// A failure of the database, or of what is in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
    /// It has no detail from the row, which may hold a secret.
    #[error("the stored row of {0} cannot be read")]
    Unreadable(String),
    #[error("its file was deleted or replaced")]
    FileLost,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.into())
    }
}
