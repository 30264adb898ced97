//! What the table sounds and feels like.

use ludo_client::Settings;

use crate::platform::sound::{self, Note};
use crate::platform::vibration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Only a roll at this screen is felt.
    Roll {
        is_own: bool,
    },
    Hop,
    Capture,
    Home,
    Finish,
    YourTurn,
}

impl Cue {
    pub fn give(self, settings: Settings) {
        if !settings.is_silent {
            sound::play(&self.notes());
        }
        if !settings.is_still
            && matches!(self, Self::Roll { is_own: true } | Self::Capture | Self::YourTurn)
        {
            vibration::buzz(self == Self::Capture);
        }
    }

    fn notes(self) -> Vec<Note> {
        let knock = |(at_ms, hertz)| Note { at_ms, ms: 45, hertz, bend: 0.6 };
        let chime = |(at_ms, hertz)| Note { at_ms, ms: 380, hertz, bend: 1.0 };
        match self {
            Self::Roll { .. } => {
                [(0, 820.0), (60, 640.0), (135, 900.0), (230, 700.0), (340, 560.0)]
                    .map(knock)
                    .into()
            }
            Self::Hop => vec![knock((0, 480.0))],
            Self::Capture => {
                vec![knock((0, 300.0)), Note { at_ms: 40, ms: 420, hertz: 620.0, bend: 0.3 }]
            }
            Self::Home => [(0, 659.3), (90, 784.0), (180, 1046.5)].map(chime).into(),
            Self::Finish => [(0, 523.3), (120, 659.3), (240, 784.0), (400, 1046.5), (400, 659.3)]
                .map(chime)
                .into(),
            Self::YourTurn => [(0, 587.3), (110, 880.0)].map(chime).into(),
        }
    }
}
