//! Easy likes what a child likes: coming out, coming home, and the piece in front.

use rand::{Rng, RngExt};

use crate::engine::{Landing, Move, Step};

/// How often it notices a capture.
const SHARP_EYES: f64 = 0.5;

pub(super) fn score(play: Move, rng: &mut impl Rng) -> f32 {
    let delight = if play.is_capture() && rng.random_bool(SHARP_EYES) {
        300.0
    } else if play.landing == Landing::Home {
        200.0
    } else if play.from == Step::BASE {
        100.0
    } else {
        0.0
    };
    delight + f32::from(play.to.progress()) + rng.random_range(0.0..40.0)
}
