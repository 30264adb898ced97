//! Web Push for slow rooms. A push is stored with the change that causes it, and sent afterwards.

mod endpoint;
mod message;
mod sender;
mod service;
mod slots;
mod store;

pub use service::PushService;
pub use store::{follow_room, pass_subscriptions_on};
