//! Background work whose code a browser downloads later, with a chunk of screens.

use std::sync::OnceLock;

use crate::context::Context;

/// The function that advances a `T`. Until its chunk has come, the work waits.
pub struct Late<T>(OnceLock<fn(&mut T, &mut Context)>);

impl<T> Late<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// Only `screens/chunks.rs` may name the function, or the linker puts it into the first download.
    pub fn is(&self, advance: fn(&mut T, &mut Context)) {
        self.0.get_or_init(|| advance);
    }

    pub fn advance(&self, work: &mut T, cx: &mut Context) {
        if let Some(advance) = self.0.get() {
            advance(work, cx);
        }
    }
}
