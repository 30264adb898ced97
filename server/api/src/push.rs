//! Web Push, by which a browser hears of its player's turn in a slow room.

use serde::{Deserialize, Serialize};

/// What a browser subscribes with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PushKey {
    /// The server's public VAPID key, in base64url.
    pub key: String,
}

/// A browser's `PushSubscription`, as its `toJSON` gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushSubscriptionKeys,
    /// The tag of the language to be told in. English if left out.
    #[serde(default)]
    pub language: Option<String>,
}

/// What a push is encrypted with. Both are in base64url.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PushSubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}
