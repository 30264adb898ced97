//! What is worked out from games and rules: scores, the dice check, the review and the lessons.

pub mod accuracy;
pub mod dice;
pub mod lessons;
mod odds;
pub mod review;
pub mod scores;
mod story;
