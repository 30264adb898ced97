//! What holds in every game, on every board and under every mix of options.

mod games;
mod playing;
mod reasons;
mod two_dice;
