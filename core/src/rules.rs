//! Presets and house rules.

use serde::de::Error as _;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::{Board, Die, Seat, Step};

/// A named set of rules to start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The family game for two to four, played on for every place.
    #[default]
    Classic,
    /// Classic that ends with the first player home, where an unplayable six rolls again.
    League,
    /// League with red and yellow against green and blue.
    Teams,
    /// Two pieces each, one of them already out.
    Quick,
    /// White against black on the small board. It takes no options.
    Duel,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Classic, Self::League, Self::Teams, Self::Quick, Self::Duel];

    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::League => "league",
            Self::Teams => "teams",
            Self::Quick => "quick",
            Self::Duel => "duel",
        }
    }

    /// The numbers of players that can play it, rising.
    pub const fn player_counts(self) -> &'static [usize] {
        match self {
            Self::Teams => &[4],
            Self::Duel => &[2],
            _ => &[2, 3, 4],
        }
    }
}

/// A house rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Switch {
    /// A one also brings a piece out. It gives no extra roll.
    OneReleases,
    /// A capture gives another roll.
    CaptureBonus,
    /// Bringing a piece home gives another roll.
    HomeBonus,
    /// The third six in a row is not played, and ends the turn.
    ThreeSixesForfeit,
    /// A six that no piece can use gives another roll. It counts toward three sixes.
    UnplayableSixRollsAgain,
    /// Nobody is captured on a start or a star.
    SafeSquares,
    /// Two pieces of one colour on a square that is not safe stop rivals landing or passing.
    Blockades,
    /// A player with every piece in base or home has three rolls to find a move.
    ThreeTries,
    /// Each player's first piece begins on the start.
    HeadStart,
}

impl Switch {
    /// Every switch.
    pub const ALL: &[Self] = &[
        Self::OneReleases,
        Self::CaptureBonus,
        Self::HomeBonus,
        Self::ThreeSixesForfeit,
        Self::UnplayableSixRollsAgain,
        Self::SafeSquares,
        Self::Blockades,
        Self::ThreeTries,
        Self::HeadStart,
    ];

    /// The option's name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneReleases => "one_releases",
            Self::CaptureBonus => "capture_bonus",
            Self::HomeBonus => "home_bonus",
            Self::ThreeSixesForfeit => "three_sixes_forfeit",
            Self::UnplayableSixRollsAgain => "unplayable_six_rolls_again",
            Self::SafeSquares => "safe_squares",
            Self::Blockades => "blockades",
            Self::ThreeTries => "three_tries",
            Self::HeadStart => "head_start",
        }
    }

    /// Whether it can change a piece's way home when no rival is near. Hard works such races out
    /// once for each mix of these switches.
    pub(crate) const fn matters_in_a_race(self) -> bool {
        match self {
            Self::HomeBonus | Self::ThreeSixesForfeit | Self::UnplayableSixRollsAgain => true,
            Self::OneReleases
            | Self::CaptureBonus
            | Self::SafeSquares
            | Self::Blockades
            | Self::ThreeTries
            | Self::HeadStart => false,
        }
    }

    const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// When a game ends, and how the other players are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// Play goes on until one player is left.
    Places,
    /// The first player home ends it. The others rank by progress.
    FirstByProgress,
    /// The first player home ends it. The others rank by pieces home, then progress.
    FirstByHome,
}

impl Finish {
    /// Every way to finish.
    pub const ALL: &[Self] = &[Self::Places, Self::FirstByProgress, Self::FirstByHome];

    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Places => "places",
            Self::FirstByProgress => "first_by_progress",
            Self::FirstByHome => "first_by_home",
        }
    }
}

/// Why some rules cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There is no such option.
    #[error("there is no option named {0:?}")]
    UnknownOption(String),
    /// The preset is missing or unknown, or an option has a value that it cannot take.
    #[error("{name} must be {expected}")]
    Value {
        /// The field.
        name: &'static str,
        /// What it can be, in words.
        expected: String,
    },
    /// An option was set on Duel.
    #[error("duel takes no options, but {0} was given")]
    DuelOption(&'static str),
}

/// A preset with its house rules.
///
/// In JSON it is the preset and the options that differ from it:
/// `{"preset":"classic","one_releases":true}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    switches: u32,
    pieces: u8,
    finish: Finish,
}

impl Rules {
    /// The preset as it comes.
    pub const fn new(preset: Preset) -> Self {
        use Switch::*;
        const CLASSIC: u32 =
            CaptureBonus.bit() | HomeBonus.bit() | ThreeSixesForfeit.bit() | SafeSquares.bit();
        let (switches, pieces, finish) = match preset {
            Preset::Classic => (CLASSIC, 4, Finish::Places),
            Preset::League | Preset::Teams => {
                (CLASSIC | UnplayableSixRollsAgain.bit(), 4, Finish::FirstByHome)
            }
            Preset::Quick => {
                (CLASSIC | HeadStart.bit() | OneReleases.bit(), 2, Finish::FirstByProgress)
            }
            Preset::Duel => (0, 4, Finish::Places),
        };
        Self { preset, switches, pieces, finish }
    }

    /// These rules with a switch turned on or off.
    ///
    /// # Errors
    /// In Duel.
    pub fn with(self, switch: Switch, on: bool) -> Result<Self, RulesError> {
        self.allow(switch.name())?;
        let switches = self.switches & !switch.bit() | if on { switch.bit() } else { 0 };
        Ok(Self { switches, ..self })
    }

    /// These rules with another number of pieces for each player.
    ///
    /// # Errors
    /// In Duel, or for a number other than 2, 3 or 4.
    pub fn with_pieces(self, count: usize) -> Result<Self, RulesError> {
        self.allow("pieces")?;
        match count {
            2..=4 => Ok(Self { pieces: count as u8, ..self }),
            _ => Err(RulesError::Value { name: "pieces", expected: "2, 3 or 4".into() }),
        }
    }

    /// These rules with another way to finish. It has no effect in Teams.
    ///
    /// # Errors
    /// In Duel.
    pub fn with_finish(self, finish: Finish) -> Result<Self, RulesError> {
        self.allow("finish")?;
        Ok(Self { finish, ..self })
    }

    fn allow(self, option: &'static str) -> Result<(), RulesError> {
        match self.preset {
            Preset::Duel => Err(RulesError::DuelOption(option)),
            _ => Ok(()),
        }
    }

    /// The preset that the rules started from.
    #[inline]
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// Whether a switch is on. In Duel none is.
    #[inline]
    pub const fn has(self, switch: Switch) -> bool {
        self.switches & switch.bit() != 0
    }

    /// How many pieces each player has.
    #[inline]
    pub const fn pieces(self) -> usize {
        self.pieces as usize
    }

    /// When the game ends.
    pub const fn finish(self) -> Finish {
        self.finish
    }

    /// The board that the game is played on.
    #[inline]
    pub const fn board(self) -> Board {
        match self.preset {
            Preset::Duel => Board::Duel,
            _ => Board::Cross,
        }
    }

    /// The seat that `seat` plays with, in Teams.
    #[inline]
    pub fn partner(self, seat: Seat) -> Option<Seat> {
        (self.preset == Preset::Teams).then(|| seat.opposite())
    }

    /// Whether two seats play against each other.
    #[inline]
    pub fn are_rivals(self, seat: Seat, other: Seat) -> bool {
        (seat != other) & (self.partner(seat) != Some(other))
    }

    /// Whether this step is on a track square where nobody can be captured.
    #[inline]
    pub const fn is_safe(self, step: Step) -> bool {
        self.has(Switch::SafeSquares) && self.board().is_marked(step)
    }

    /// Whether a piece on this step could be captured there.
    #[inline]
    pub(crate) const fn is_exposed(self, step: Step) -> bool {
        self.board().is_on_track(step) && !self.is_safe(step)
    }

    #[inline]
    pub(crate) fn releases(self, die: Die) -> bool {
        (die == Die::SIX) | (die == Die::ONE) & self.has(Switch::OneReleases)
    }

    fn from_fields(fields: &Map<String, Value>) -> Result<Self, RulesError> {
        let preset = one_of("preset", fields.get("preset"), Preset::ALL, Preset::name)?;
        fields.iter().try_fold(Self::new(preset), |rules, (name, value)| match name.as_str() {
            "preset" => Ok(rules),
            "pieces" => {
                rules.with_pieces(value.as_u64().and_then(|n| n.try_into().ok()).unwrap_or(0))
            }
            "finish" => {
                rules.with_finish(one_of("finish", Some(value), Finish::ALL, Finish::name)?)
            }
            _ => {
                let switch = *Switch::ALL
                    .iter()
                    .find(|switch| switch.name() == name)
                    .ok_or_else(|| RulesError::UnknownOption(name.chars().take(60).collect()))?;
                let not_a_bool =
                    || RulesError::Value { name: switch.name(), expected: "true or false".into() };
                rules.with(switch, value.as_bool().ok_or_else(not_a_bool)?)
            }
        })
    }
}

fn one_of<T: Copy>(
    name: &'static str,
    value: Option<&Value>,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, RulesError> {
    let given = value.and_then(Value::as_str);
    all.iter().copied().find(|&choice| Some(name_of(choice)) == given).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name_of).collect();
        let found = given.map(|given| format!(", not \"{given:.60}\"")).unwrap_or_default();
        RulesError::Value { name, expected: format!("one of {}{found}", names.join(", ")) }
    })
}

impl Default for Rules {
    /// Classic.
    fn default() -> Self {
        Self::new(Preset::Classic)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = Self::new(self.preset);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("preset", self.preset.name())?;
        for &switch in Switch::ALL {
            if self.has(switch) != plain.has(switch) {
                map.serialize_entry(switch.name(), &self.has(switch))?;
            }
        }
        if self.pieces != plain.pieces {
            map.serialize_entry("pieces", &self.pieces)?;
        }
        if self.finish != plain.finish {
            map.serialize_entry("finish", self.finish.name())?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_fields(&Map::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
