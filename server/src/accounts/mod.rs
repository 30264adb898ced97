//! Accounts: players who have shown that an e-mail address is theirs.

mod mail;
mod membership;
mod service;
mod store;

pub use membership::Membership;
pub use service::AccountService;
pub use store::AccountStore;
