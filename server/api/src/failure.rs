//! Errors.

use serde::{Deserialize, Serialize};

use crate::Room;

/// The body of every error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Failure {
    pub error: Fault,
    /// In the language that `Accept-Language` asks for, or else in English.
    pub message: String,
    /// The English message, beside a translated one. It may name the cause more exactly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// With `stale`, the room as it is now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Box<Room>>,
    /// In seconds, as in the `Retry-After` header.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
    /// With `unauthorized`: the token's player has been deleted, and not merely signed out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_deleted: bool,
}

/// The kind of an error, for programs to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Unauthorized,
    NotSeated,
    NotHost,
    NotYourTurn,
    NoSuchRoom,
    NoSuchHandover,
    NoSuchRoute,
    WrongMethod,
    Stale,
    RoomFull,
    Started,
    NotStarted,
    NotOver,
    SecondSalt,
    TooManyRooms,
    TooLarge,
    BadField,
    IllegalAction,
    TooFewPlayers,
    RateLimited,
    Unavailable,
    BadEmail,
    WrongCode,
    TooManyCodes,
    MailDown,
    SignedIn,
    AccountNeeded,
    TermsNeeded,
    Banned,
    MustWait,
    SwitchedOff,
    NoSuchOffer,
    SoldOut,
    TooFewCredits,
    NoSuchCoupon,
    CouponSpent,
    TooSlow,
    MembersOnly,
    TableFull,
    NameRefused,
    /// One that a later server has added.
    #[serde(other)]
    Other,
}
