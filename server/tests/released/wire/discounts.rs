use serde::{Deserialize, Serialize};

use super::Code;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discounts {
    pub pending: u32,
    pub balance: i64,
    pub offers: Vec<Offer>,
    pub requests: Vec<OfferRequest>,
    pub coupons: Vec<Coupon>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub id: Code,
    pub title: String,
    pub price: u32,
    pub stock: u32,
    pub expires_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewOfferRequest {
    pub id: String,
    pub offer: Code,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferRequest {
    pub title: String,
    pub price: u32,
    pub requested_at: u64,
    pub is_refused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coupon {
    pub code: Code,
    pub link: String,
    pub title: String,
    pub expires_at: u64,
    pub state: CouponState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CouponState {
    Valid,
    Used,
    Expired,
}
