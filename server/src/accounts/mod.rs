//! Accounts: players who have shown that an e-mail address is theirs.

mod mail;
mod membership;
mod outbox;
mod service;
mod store;

pub use membership::Membership;
pub use outbox::delete_mail_of;
pub use service::AccountService;
pub use store::{AccountStore, erase_account};
