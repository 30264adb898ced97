//! The rules that the release could read. Today's `ludo_core::Rules` may take more.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    preset: Preset,
    one_releases: Option<bool>,
    capture_bonus: Option<bool>,
    home_bonus: Option<bool>,
    three_sixes_forfeit: Option<bool>,
    unplayable_six_rolls_again: Option<bool>,
    safe_squares: Option<bool>,
    blockades: Option<bool>,
    three_tries: Option<bool>,
    head_start: Option<bool>,
    pieces: Option<u8>,
    finish: Option<Finish>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Preset {
    Classic,
    League,
    Teams,
    Quick,
    Duel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Finish {
    Places,
    FirstByProgress,
    FirstByHome,
}
