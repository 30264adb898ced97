use serde::{Deserialize, Serialize};

use super::Room;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub error: Fault,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Box<Room>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(other)]
    Other,
}
