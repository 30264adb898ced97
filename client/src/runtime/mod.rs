//! Carries out the client's effects. `native` and `browser` offer the same names: a store, an
//! archive, an HTTP client, a thinker and a sleep.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod run;

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use run::{Intents, Output, run};
