//! The small things that are remembered. Each has a key of its own, and is read again before it
//! is changed, so that one tab never undoes another's choice.

use ludo_core::engine::{Level, Rules, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::Format;
use super::game_info::GameInfo;
use super::save_store::KeyedSave;
use crate::json::{self, List, ReadError};
use crate::people::old_games;
use crate::view::SaveKind;
use crate::{GameId, Help, Look, Name, Place, Plan, Player, RuleSet, Settings};

pub const MAX_RULE_SETS: usize = 20;

impl KeyedSave for Settings {
    const KEY: &str = "settings";
    const FORMAT: Format =
        Format { kind: SaveKind::Settings, upgrades: &[Some(name_the_speed), None] };
}

/// Version 1 had a switch for fast computers in place of the speeds, and "move for me" was off
/// unless the save said otherwise.
fn name_the_speed(settings: &mut Value) {
    let Some(settings) = settings.as_object_mut() else { return };
    let was_fast = settings.get("fast_computers").and_then(Value::as_bool) == Some(true);
    settings.insert("speed".into(), if was_fast { "fast" } else { "relaxed" }.into());
    settings.entry("move_for_me").or_insert(false.into());
}

/// What was last started.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastChoices {
    /// From each of the two set-ups.
    pub computer: Option<Plan>,
    pub couch: Option<Plan>,
    pub rules: Rules,
    /// From anywhere, with the seat that rolled first.
    pub again: Option<Plan>,
    pub first_seat: Option<Seat>,
    /// The couch's rules have just been chosen in the form for a room, so its set-up starts with them.
    pub keeps_couch_rules: bool,
}

impl LastChoices {
    pub fn plans(&mut self) -> impl Iterator<Item = &mut Plan> {
        [&mut self.computer, &mut self.couch, &mut self.again].into_iter().flatten()
    }
}

impl KeyedSave for LastChoices {
    const KEY: &str = "choices";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[Some(seat_people)] };
}

/// Version 1 had a count of players, and a typed name for each.
fn seat_people(choices: &mut Value) {
    #[derive(Deserialize)]
    struct OldPlan {
        rules: Rules,
        rules_name: Option<Name>,
        count: usize,
        entrants: Vec<OldEntrant>,
    }

    #[derive(Deserialize)]
    struct OldEntrant {
        seat: Seat,
        name: String,
        level: Option<Level>,
        #[serde(default)]
        settings: Help,
    }

    for key in ["computer", "couch"] {
        // One that cannot be read is left as it is, and is then found to be damaged.
        let Ok(old) = json::parse::<OldPlan>(&choices[key].to_string()) else { continue };
        let mut info = GameInfo::default();
        for OldEntrant { seat, name, level, settings } in old.entrants.into_iter().take(old.count) {
            let name = Name::new(&name).ok();
            info.players[seat] = Some(Player { name, level, help: settings, ..Player::default() });
        }
        old_games::give_ids(&mut info);
        let mut plan = Plan::of_game(old.rules, &info.players);
        plan.rules_name = old.rules_name;
        let Ok(plan) = json::parse::<Value>(&json::to_text(&plan)) else { continue };
        if plan["rules"] == choices["rules"] {
            choices["again"] = plan.clone();
        }
        choices[key] = plan;
    }
}

/// The looks whose milestones have been reached. Deleting a game takes none away.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct EarnedLooks {
    pub looks: Vec<Look>,
}

impl EarnedLooks {
    pub fn has(&self, look: Look) -> bool {
        look.milestone().is_none() || self.looks.contains(&look)
    }
}

impl KeyedSave for EarnedLooks {
    const KEY: &str = "looks";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[] };
}

/// All the named rules, the newest last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RuleSets {
    pub sets: List<RuleSet>,
}

impl RuleSets {
    /// Adds a set, in place of any with its name. False if there is no room.
    pub fn put(&mut self, set: RuleSet) -> bool {
        self.remove(&set.name);
        let has_room = self.sets.items.len() < MAX_RULE_SETS;
        if has_room {
            self.sets.items.push(set);
        }
        has_room
    }

    pub fn has(&self, name: &Name) -> bool {
        self.sets.items.iter().any(|set| set.name.key() == name.key())
    }

    /// The name of the set that these rules were chosen as.
    pub fn chosen(&self, rules: Rules, name: Option<&Name>) -> Option<Name> {
        RuleSet::chosen(&self.sets.items, rules, name).map(|set| set.name.clone())
    }

    pub fn remove(&mut self, name: &Name) {
        self.sets.items.retain(|set| set.name.key() != name.key());
    }
}

impl KeyedSave for RuleSets {
    const KEY: &str = "rule-sets";
    const FORMAT: Format = Format { kind: SaveKind::RuleSets, upgrades: &[] };

    fn item_error(&self) -> Option<&ReadError> {
        self.sets.first_error()
    }
}

/// The table that was on the screen, for an app that is killed and started again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub table: Option<GameId>,
    pub room: Option<ludo_api::Code>,
}

impl Bookmark {
    pub fn of(place: Place) -> Self {
        match place {
            Place::Game(id) => Self { table: Some(id), room: None },
            Place::Room(code) => Self { table: None, room: Some(code) },
            _ => Self::default(),
        }
    }
}

impl KeyedSave for Bookmark {
    const KEY: &str = "bookmark";
    const FORMAT: Format = Format { kind: SaveKind::Settings, upgrades: &[] };
}
