//! Spending credits on offers, and using the coupons.

mod service;
mod store;

pub use service::DiscountService;
pub use store::CouponStatus;
