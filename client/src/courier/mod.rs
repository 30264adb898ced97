//! Makes a [`Call`](crate::Call): with reqwest in the app, and on a page with the browser's own
//! `fetch`, which costs nothing to download.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(target_arch = "wasm32")]
pub use browser::{Courier, sleep};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Courier, sleep};

use crate::{Call, Method};

impl Method {
    fn name(self) -> &'static str {
        match self {
            Self::Get => "GET",
            Self::Post => "POST",
            Self::Patch => "PATCH",
            Self::Delete => "DELETE",
        }
    }
}

impl Call {
    fn headers(&self) -> impl Iterator<Item = (&'static str, String)> {
        let token = self.token.iter().map(|token| ("authorization", format!("Bearer {token}")));
        token.chain(self.body.iter().map(|_| ("content-type", "application/json".into())))
    }
}
