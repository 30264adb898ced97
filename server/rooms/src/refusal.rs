//! The error of every request.

use std::fmt::Display;

use ludo_api::{Failure, Fault};
use ludo_locales::Language;

use crate::database::StoreError;

/// Why a request changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", failure.message)]
pub struct Refusal {
    pub failure: Failure,
    /// What was asked for is damaged in the database, so asking again will not help.
    pub is_damage: bool,
}

impl Refusal {
    pub fn new(error: Fault, message: impl Display) -> Self {
        // A message may quote what was sent.
        let message = format!("{:.300}", message.to_string());
        let failure = Failure {
            error,
            message,
            detail: None,
            room: None,
            retry_after: None,
            was_deleted: false,
        };
        Self { failure, is_damage: false }
    }

    pub fn retry_after(mut self, seconds: u64) -> Self {
        self.failure.retry_after = Some(seconds);
        self
    }

    pub fn translated(mut self, language: Language) -> Self {
        let fault = serde_json::to_value(self.failure.error).unwrap_or_default();
        let message = language.say("fault", &[("fault", fault.as_str().into())]);
        self.failure.detail = Some(std::mem::replace(&mut self.failure.message, message));
        self
    }

    pub fn no_database() -> Self {
        Self::new(Fault::Unavailable, "the database is unavailable").retry_after(1)
    }

    pub fn no_such_room() -> Self {
        Self::new(Fault::NoSuchRoom, "there is no room with this code")
    }

    pub fn unauthorized() -> Self {
        Self::new(Fault::Unauthorized, "this needs a valid token, as Authorization: Bearer TOKEN")
    }

    pub fn bad_field(message: impl Display) -> Self {
        Self::new(Fault::BadField, message)
    }

    pub fn rate_limited(message: impl Display, seconds: u64) -> Self {
        Self::new(Fault::RateLimited, message).retry_after(seconds)
    }
}

/// Refuses with this fault and message unless the condition holds.
pub fn ensure(holds: bool, fault: Fault, message: impl Display) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(fault, message)) }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the database failed");
        if error.is_damage() {
            let refusal = Self::new(Fault::Unavailable, "this part of the database is damaged");
            return Self { is_damage: true, ..refusal.retry_after(30) };
        }
        Self::no_database()
    }
}

/// A task ends early only if it panics, or if the runtime is shutting down.
impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        if !error.is_panic() {
            return Self::new(Fault::Unavailable, "the server is stopping");
        }
        tracing::error!(%error, "a request failed on a bug");
        Self::new(Fault::Unavailable, "the server failed on a bug, which is in its log")
    }
}

impl From<ludo_core::engine::IllegalAction> for Refusal {
    fn from(why: ludo_core::engine::IllegalAction) -> Self {
        Self::new(Fault::IllegalAction, why)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_is_not_taken_for_a_stop() {
        let panicked = tokio::spawn(async { panic!("on purpose") }).await.unwrap_err();
        assert!(Refusal::from(panicked).to_string().contains("a bug"));
        let stopped = tokio::spawn(std::future::pending::<()>());
        stopped.abort();
        assert!(Refusal::from(stopped.await.unwrap_err()).to_string().contains("stopping"));
    }
}
