//! Who someone is on a server.

use serde::{Deserialize, Serialize};

use crate::Name;

/// A guest, or the holder of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Player))]
pub struct OnlinePlayer {
    pub id: String,
    pub name: Name,
}
