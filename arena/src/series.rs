//! What every long run of numbered games shares: its rules, its dice and its progress bar.

use clap::builder::RangedU64ValueParser;
use indicatif::{ProgressBar, ProgressStyle};
use ludo_core::engine::Rules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Each has its own runs of chance, so no seed gives a match the games that a net trained on.
#[derive(Clone, Copy)]
pub enum Purpose {
    Match,
    Start,
    SelfPlay,
    Shuffle,
}

/// The chance of one game, whichever core plays it.
pub fn chance(purpose: Purpose, seed: u64, number: u64) -> Xoshiro256PlusPlus {
    let first = Xoshiro256PlusPlus::seed_from_u64(seed).random::<u64>();
    Xoshiro256PlusPlus::seed_from_u64(first.wrapping_add(number + ((purpose as u64) << 48)))
}

/// It draws itself only on a terminal.
pub fn progress(count: u64, of: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {eta} left");
    ProgressBar::new(count).with_style(style.expect("the template is fixed")).with_message(of)
}

pub fn game_count() -> RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1_000_000_000)
}

pub fn parse_rules(text: &str) -> serde_json::Result<Rules> {
    if text.trim_start().starts_with('{') {
        serde_json::from_str(text)
    } else {
        serde_json::from_value(serde_json::json!({ "preset": text.to_lowercase() }))
    }
}
