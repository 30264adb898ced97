//! The names of colours, levels, games and options, in the player's language.

use ludo_client::{Name, RuleSet};
use ludo_core::engine::{Die, Level, Rules, Seat, Switch};

use crate::colour::Colour;

/// Keeps a right-to-left name from turning the sentence around it.
pub fn typed(name: &Name) -> String {
    let name = name.to_string();
    if name.is_ascii() { name } else { format!("\u{2068}{name}\u{2069}") }
}

pub fn colour(colour: Colour) -> String {
    t!("colour-name", colour = colour.key())
}

pub fn level(level: Option<Level>) -> String {
    t!("level", level = level.map_or("person", Level::name))
}

pub fn computer(level: Level) -> String {
    t!("computer", level = level.name())
}

/// Partners sit opposite.
pub fn team_letter(seat: Seat) -> String {
    t!("team-letter", team = seat.index() % 2)
}

pub fn place(place: u8) -> String {
    t!("place", place = place)
}

pub fn percent(part: u32, whole: u32) -> String {
    t!("percent", value = (f64::from(part) * 100.0 / f64::from(whole.max(1))).round())
}

/// The name of the game, whatever its house rules.
pub fn game(rules: Rules) -> String {
    if RuleSet::is_indian(rules) {
        t!("indian")
    } else {
        t!("preset", preset = rules.preset().name())
    }
}

/// What that game is like.
pub fn about_game(rules: Rules) -> String {
    if RuleSet::is_indian(rules) {
        t!("indian-about")
    } else {
        t!("preset-about", preset = rules.preset().name())
    }
}

/// The game's name, and whether it has been changed.
pub fn rules(rules: Rules) -> String {
    if rules == RuleSet::plain(rules) {
        game(rules)
    } else {
        t!("preset-changed", preset = game(rules))
    }
}

/// The family's name for the rules, if they have one.
pub fn named_rules(played: Rules, name: Option<&Name>) -> String {
    name.map_or_else(|| rules(played), typed)
}

/// Each option that differs from the preset, in a few words.
pub fn house_rules(rules: Rules) -> Vec<String> {
    let plain = RuleSet::plain(rules);
    let changed = Switch::ALL.iter().filter(|&&switch| rules.has(switch) != plain.has(switch));
    let switches = changed.map(|&switch| {
        t!("switch-set", name = t!("switch", switch = switch.name()), state = on(rules, switch))
    });
    let pieces =
        (rules.pieces() != plain.pieces()).then(|| t!("pieces-set", count = rules.pieces()));
    let finish =
        (rules.finish() != plain.finish()).then(|| t!("finish", finish = rules.finish().name()));
    switches.chain(pieces).chain(finish).collect()
}

/// A switch, as a selector.
pub fn on(rules: Rules, switch: Switch) -> &'static str {
    if rules.has(switch) { "on" } else { "off" }
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match (items.pop(), items.is_empty()) {
        (Some(last), false) => t!("list", first = items.join(", "), last = last),
        (last, _) => last.unwrap_or_default(),
    }
}

pub fn dice(dice: &[Die]) -> String {
    dice.iter().map(Die::to_string).collect::<Vec<_>>().join("+")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludo_core::engine::{Finish, Preset};

    fn are_distinct(texts: impl ExactSizeIterator<Item = String>) -> bool {
        texts.len() == texts.collect::<BTreeSet<_>>().len()
    }

    // A selector with no variant of its own would quietly show the default's words.
    #[test]
    fn every_preset_and_option_has_words_of_its_own() {
        let (presets, switches) = (Preset::ALL.iter(), ludo_core::engine::Switch::ALL.iter());
        assert!(are_distinct(presets.clone().map(|p| t!("preset", preset = p.name()))));
        assert!(are_distinct(presets.map(|p| t!("preset-about", preset = p.name()))));
        assert!(are_distinct(switches.clone().map(|s| t!("switch", switch = s.name()))));
        assert!(are_distinct(switches.map(|s| t!("switch-about", switch = s.name()))));
        assert!(are_distinct(Finish::ALL.iter().map(|f| t!("finish-about", finish = f.name()))));
    }
}
