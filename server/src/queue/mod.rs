//! The search for a public table. The queue is in the database, so every server sees the same.

mod service;
mod store;

pub use service::QueueService;
