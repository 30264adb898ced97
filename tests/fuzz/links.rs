//! Whatever is read from a pasted text means the same when it is written and read again.

#![no_main]

use ludo_api::Code;
use ludo_client::{Invitation, ServerAddress};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.grouped().parse(), Ok(code));
    }
    // Saves hold a server as text, so one that changed on the way would lose its rooms.
    if let Some(server) = ServerAddress::parse(text) {
        assert_eq!(ServerAddress::parse(&server.to_string()), Some(server));
    }
    if let Some(invitation) = Invitation::find(text) {
        for link in [invitation.to_web_link(), invitation.to_app_link()].into_iter().flatten() {
            assert_eq!(Invitation::find(&link).as_ref(), Some(&invitation), "{link}");
        }
    }
});
