//! An e-mail address, however a person may type it.

use std::fmt;

use lettre::Address;
use ludo_api::Fault;
use ludo_rooms::Refusal;

const MOST_BYTES: usize = 254;

/// An address in lower case, with no stray spaces.
pub struct Email(Address);

impl Email {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let is_stray =
            |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
        let text = typed.replace(is_stray, "").to_lowercase();
        // Quotes and brackets would give one mailbox many spellings, and so many accounts.
        let is_plain =
            text.len() <= MOST_BYTES && !text.contains(['"', '[']) && !text.starts_with('+');
        let address = text
            .parse::<Address>()
            .ok()
            .filter(|address| is_plain && address.domain().contains('.'));
        address
            .map(Self)
            .ok_or_else(|| Refusal::new(Fault::BadEmail, "this is not an e-mail address"))
    }

    /// What addresses that differ only by a `+tag` have in common.
    pub fn untagged(&self) -> String {
        let user = self.0.user();
        format!("{}@{}", user.split_once('+').map_or(user, |(user, _)| user), self.0.domain())
    }

    /// Where its mail goes.
    pub fn address(&self) -> Address {
        with_ascii_domain(&self.0)
    }
}

/// Many mail servers take an international domain only in its ASCII form.
pub fn with_ascii_domain(address: &Address) -> Address {
    let ascii = idna::domain_to_ascii(address.domain()).ok();
    ascii
        .and_then(|domain| Address::new(address.user(), domain).ok())
        .unwrap_or_else(|| address.clone())
}

impl fmt::Display for Email {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
