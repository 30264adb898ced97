//! The names of colours, levels, games and options, in the player's language.

use std::borrow::Borrow;

use crate::{Face, Name, Person, PersonError, Rival, RuleSet};
use ludo_core::engine::{Die, HouseRule, Level, Rules, Seat, Switch};

use super::colour::Colour;

/// A name or an address, to stand in a sentence that may run the other way.
pub fn typed(text: &impl ToString) -> String {
    ludo_locales::language().isolate(&text.to_string())
}

pub fn colour(colour: Colour) -> String {
    t!("colour-name", colour = colour.key())
}

pub fn level(level: Option<Level>) -> String {
    t!("level", level = level.map_or("person", Level::name))
}

/// What a computer with no name of its own is called.
pub fn computer_name(colour: Colour) -> String {
    t!("computer-name", colour = colour.key())
}

pub fn face(face: Face) -> String {
    t!("face", face = face.name())
}

/// What a person is called away from a table.
pub fn person(person: &Person) -> String {
    match (&person.name, person.face) {
        (Some(name), _) => typed(name),
        (None, Some(own)) => face(own),
        (None, None) => t!("lobby-you"),
    }
}

pub fn person_error(error: PersonError) -> String {
    match error {
        PersonError::NameTooLong => t!("name-too-long", most = Name::MAX_CHARACTERS),
        PersonError::NameTaken => t!("person-name-taken"),
        PersonError::FaceTaken => t!("person-face-taken"),
        PersonError::TooMany => t!("people-too-many", most = crate::MAX_PEOPLE),
        PersonError::HaveMet => t!("merge-have-met"),
        PersonError::IsPlaying => t!("remove-is-playing"),
    }
}

pub fn rival(rival: Rival) -> String {
    t!("rival", rival = rival.name())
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
    if RuleSet::as_chosen(rules) == RuleSet::plain(rules) {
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
    let (rules, plain) = (RuleSet::as_chosen(rules), RuleSet::plain(rules));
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

/// What a switch does, or that it does nothing beside another option.
pub fn about_switch(rules: Rules, switch: Switch) -> String {
    match rules.cancelled_by(switch) {
        Some(HouseRule::Switch(other)) => {
            t!("switch-idle", rule = t!("switch", switch = other.name()))
        }
        Some(HouseRule::Finish(finish)) => {
            t!("switch-idle", rule = t!("finish", finish = finish.name()))
        }
        _ => t!("switch-about", switch = switch.name()),
    }
}

/// A switch, as a selector.
pub fn on(rules: Rules, switch: Switch) -> &'static str {
    if rules.has(switch) { "on" } else { "off" }
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.len() < 2 { items.concat() } else { join(&items) }
}

/// "Ana, Omar and Siti". Spanish writes "e" for "y" before the sound of an i, so the platform is
/// shown each item with no direction mark in front, and with its accents apart from their letters.
#[cfg(target_arch = "wasm32")]
fn join(items: &[String]) -> String {
    use wasm_bindgen::JsCast;
    use web_sys::js_sys::Intl::{ListFormat, ListFormatPart, ListFormatPartType};
    use web_sys::js_sys::{Array, JsString, Object};

    // The app's English is British, which has no comma before "and".
    let tag = Some(ludo_locales::language().tag()).filter(|&tag| tag != "en").unwrap_or("en-GB");
    let bare = |item: &String| JsString::from(item.trim_start_matches('\u{2068}')).normalize("NFD");
    let format = ListFormat::new(&Array::of1(&tag.into()), &Object::new());
    let (mut list, mut next) = (String::new(), items.iter());
    for part in format.format_to_parts(&items.iter().map(bare).collect::<Array>()) {
        let part: ListFormatPart = part.unchecked_into();
        match part.type_() {
            ListFormatPartType::Element => list.extend(next.next().cloned()),
            _ => list += &String::from(part.value()),
        }
    }
    list
}

/// Only tests put anything into words outside a page.
#[cfg(not(target_arch = "wasm32"))]
fn join(items: &[String]) -> String {
    items.join(", ")
}

/// Each gets a full stop, but for the last.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for sentence in sentences.into_iter().filter(|sentence| !sentence.is_empty()) {
        if !text.is_empty() {
            text += &if text.ends_with('!') { String::new() } else { t!("full-stop") };
            text.push(' ');
        }
        text += &sentence;
    }
    text
}

/// How long the room has waited, in the largest unit that fits. None for the first minute.
pub fn waited(minutes: u64) -> Option<String> {
    match minutes {
        0 => None,
        1..60 => Some(t!("waited-minutes", count = minutes)),
        60..2880 => Some(t!("waited-hours", count = minutes / 60)),
        _ => Some(t!("waited-days", count = minutes / 1440)),
    }
}

pub fn amounts(amounts: &[u8]) -> String {
    list(amounts.iter().map(u8::to_string))
}

pub fn left_to_play(pool: &[u8]) -> String {
    t!("left-to-play", amounts = amounts(pool))
}

pub fn dice(dice: impl IntoIterator<Item = impl Borrow<Die>>) -> String {
    dice.into_iter().map(|die| die.borrow().to_string()).collect::<Vec<_>>().join("+")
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
