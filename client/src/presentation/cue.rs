//! The moments at the table that can be heard and felt.

/// A roll and a hop are felt only if they are the `own` of someone at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Roll { ms: u32, is_six: bool, is_own: bool },
    Hops { count: u32, ms: u32, is_own: bool },
    Capture,
    Home,
    Finish,
    YourTurn,
}
