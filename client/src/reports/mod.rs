//! What is worked out from games and rules: scores, the dice check, the review and the lessons.

pub mod accuracy;
pub mod choices;
pub mod dice;
pub mod lessons;
pub mod looks;
mod odds;
pub mod person;
pub mod played;
pub mod result;
pub mod review;
pub mod scores;
pub mod story;
