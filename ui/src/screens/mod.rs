//! The screens that need no server, apart from the table and the review.

mod accuracy;
mod daily;
mod dice_check;
mod entrant;
mod faces_chart;
mod help;
mod home;
mod house_rules;
mod install;
mod ladder;
mod open_record;
mod plan_editor;
mod result;
mod result_card;
mod rules_picker;
mod save_rules;
mod scores;
mod settings;
mod setup;
mod standings;
mod story;

pub use dice_check::DiceCheck;
pub use help::Help;
pub use home::Home;
pub use ladder::Ladder;
pub use open_record::OpenRecord;
pub use result::GameResult;
pub use rules_picker::{RulesPicker, local_game, quick_suggestion};
pub use scores::Scores;
pub use settings::SettingsScreen;
pub use setup::Setup;
pub use standings::Standings;
