//! The web bundle. A release build holds it inside; a debug build reads it from `ui/`.

use std::borrow::Cow;

use ludo_rooms::http::{Bundle, BundleFile};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "../ui/dist"]
#[cfg_attr(debug_assertions, allow_missing = true)]
pub struct Embedded;

/// The bundle's larger files, compressed. They lie apart, as the app has no use for them.
#[derive(Embed)]
#[folder = "../ui/packed"]
#[allow_missing = true]
struct Packed;

impl Bundle for Embedded {
    fn file(&self, path: &str) -> Option<BundleFile> {
        let file = Self::get(path)?;
        let (mime_type, sha256) = (file.metadata.mimetype().into(), file.metadata.sha256_hash());
        Some(BundleFile { bytes: file.data, mime_type, sha256 })
    }

    fn packed(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        Some(Packed::get(path)?.data)
    }
}
