//! Credits, offers and coupons. Times are milliseconds since 1970.

use serde::{Deserialize, Serialize};

use crate::Code;

/// An account's credits, requests and coupons, with the offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Discounts {
    /// The most that the tables still to be processed can bring. It cannot be spent.
    pub pending: u32,
    /// It is below 0 if credits were spent and their table was then voided.
    pub balance: i64,
    /// The credits that voided tables have taken back, in all.
    pub voided: u32,
    pub offers: Vec<Offer>,
    /// Those that wait for the operator, or were refused. The newest 50.
    pub requests: Vec<OfferRequest>,
    /// The newest 50, those that can be used first.
    pub coupons: Vec<Coupon>,
}

/// Something that credits can buy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Offer {
    pub id: Code,
    pub title: String,
    pub price: u32,
    pub stock: u32,
    /// Its coupons expire with it.
    pub expires_at: u64,
}

/// Spends credits on an offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewOfferRequest {
    /// Made up by the device. The same one again spends nothing more.
    #[cfg_attr(feature = "openapi", schema(value_type = crate::schemas::Id))]
    pub id: String,
    pub offer: Code,
}

/// A request that has not become a coupon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OfferRequest {
    /// For cancelling it.
    pub id: Code,
    pub title: String,
    pub price: u32,
    pub requested_at: u64,
    /// Its price has then been given back.
    pub is_refused: bool,
}

/// What a player shows to the staff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Coupon {
    pub code: Code,
    /// For its QR code: the staff page, with the code filled in.
    pub link: String,
    pub title: String,
    pub expires_at: u64,
    pub state: CouponState,
}

/// Uses a coupon up.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Redemption {
    /// Random, and made up by the device. For two minutes, the same request with it gets the same answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::schemas::RequestId>))]
    pub request_id: Option<String>,
}

/// Whether a coupon can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum CouponState {
    Valid,
    Used,
    Expired,
}
