//! What goes into the client, and what comes out.

use ludo_thinker::{Answer, Question};

use crate::{ArchiveRequest, ArchiveResult, HttpResult, Intent, Request, View};

/// Something that has happened.
pub enum Input {
    Intent(Intent),
    /// The outcome of the [`Effect::Send`] with this id.
    Response(u64, HttpResult),
    /// The outcome of the [`Effect::Archive`] with this id.
    Archived(u64, ArchiveResult),
    /// The outcome of the last [`Effect::Think`], or why there is none.
    Answer(Result<Answer, String>),
}

/// Something that the client wants done.
pub enum Effect {
    /// Show this, which is what [`Client::view`](crate::Client::view) gives now.
    Render(Box<View>),
    Send(u64, Request),
    /// Cut a request off. A poll that nobody wants would go on counting as contact.
    Cancel(u64),
    /// These must be carried out one at a time, in order.
    Archive(u64, ArchiveRequest),
    /// Ask Hard. There is never more than one question open.
    Think {
        question: Question,
        delay_ms: u64,
    },
    /// Leave the page for another server's link, or the app's.
    OpenAddress(String),
    /// Offer the player a JSON file to keep.
    SaveFile {
        name: String,
        text: String,
    },
}
