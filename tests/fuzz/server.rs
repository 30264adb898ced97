//! What the server reads from a typed text means the same when it is written and read again.

#![no_main]

use ludo_server::{Config, DatabaseLocation, Domain, Email, parse_period};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // An account is stored under its address as text, so one that changed on the way would be lost.
    if let Ok(email) = Email::parse(text) {
        let again = Email::parse(&email.to_string()).expect("it was read before");
        assert_eq!((again.to_string(), again.address()), (email.to_string(), email.address()));
        assert_eq!(again.untagged(), email.untagged());
    }
    if let Ok(domain) = text.parse::<Domain>() {
        assert_eq!(domain.to_string().parse(), Ok(domain));
    }
    if let Ok(period) = parse_period(text) {
        assert_eq!(parse_period(&period.day.to_string()).map(|again| again.day), Ok(period.day));
    }
    if let Ok(database) = text.parse::<DatabaseLocation>() {
        assert!(!database.to_string().is_empty());
    }
    if let Err(error) = toml::from_str::<Config>(text) {
        assert!(!error.to_string().is_empty());
    }
});
