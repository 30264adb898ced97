//! Online rooms over REST and long polling, and the web app.
//!
//! The HTTP API and the binary's flags are promises. This library is internal: it is here so that
//! tests can hand in a clock.

mod hall;
mod host;
mod http;
mod limits;
mod metrics;
mod presence;
mod refusal;
mod room;
mod store;
mod sweeper;

pub use hall::{Hall, Settings};
pub use host::{Host, System};
pub use http::serve;
