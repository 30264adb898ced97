//! A preset with its house rules, and the questions that others ask of them.

mod json;
mod options;
mod preset;

pub(crate) use options::Switches;
pub use options::{Finish, HouseRule, Switch};
pub use preset::{Family, Preset};

use crate::engine::{Board, Die, Landing, Seat, Seats, Step};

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
    /// An option was set that belongs to another game.
    #[error("{preset} does not take the option {option}")]
    NotTaken {
        /// The preset's name.
        preset: &'static str,
        /// The option's name.
        option: &'static str,
    },
}

/// A preset with its house rules.
///
/// In JSON it is the preset and the options that differ from it:
/// `{"preset":"classic","one_releases":true}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    /// The preset's. Every action asks for it.
    family: Family,
    switches: Switches,
    pieces: u8,
    finish: Finish,
}

impl Rules {
    /// The preset as it comes.
    pub const fn new(preset: Preset) -> Self {
        let &preset::Definition { family, switches, pieces, finish, .. } = preset.definition();
        Self { preset, family, switches, pieces, finish }
    }

    /// These rules with a switch turned on or off.
    ///
    /// # Errors
    /// Unless the preset [takes](Preset::takes) it.
    pub fn with(self, switch: Switch, on: bool) -> Result<Self, RulesError> {
        self.allow(switch.name())?;
        if !self.preset.takes(switch) {
            return Err(RulesError::NotTaken { preset: self.preset.name(), option: switch.name() });
        }
        Ok(Self { switches: self.switches.with(switch, on), ..self })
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
    /// Unless it is one of the preset's [finishes](Preset::finishes).
    pub fn with_finish(self, finish: Finish) -> Result<Self, RulesError> {
        self.allow("finish")?;
        if !self.preset.finishes().contains(&finish) {
            let (preset, found) = (self.preset.name(), finish.name());
            let expected = format!("one that {preset} takes, not \"{found}\"");
            return Err(RulesError::Value { name: "finish", expected });
        }
        Ok(Self { finish, ..self })
    }

    fn allow(self, option: &'static str) -> Result<(), RulesError> {
        if self.family == Family::Duel { Err(RulesError::DuelOption(option)) } else { Ok(()) }
    }

    /// The preset that the rules started from.
    #[inline]
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// How a turn goes.
    #[inline]
    pub const fn family(self) -> Family {
        self.family
    }

    /// Whether a switch is on.
    #[inline]
    pub const fn has(self, switch: Switch) -> bool {
        self.switches.has(switch)
    }

    /// The option under which this switch makes no difference, whether it is on or off.
    pub fn cancelled_by(self, switch: Switch) -> Option<HouseRule> {
        match switch {
            // Two pieces of one colour then meet only where they are safe anyway.
            Switch::Blockades | Switch::SafePairs if self.has(Switch::NoStacking) => {
                Some(HouseRule::Switch(Switch::NoStacking))
            }
            // No rival can land on a blockade.
            Switch::SafePairs if self.has(Switch::Blockades) => {
                Some(HouseRule::Switch(Switch::Blockades))
            }
            Switch::HomeBonus if self.ends_with_first_piece() => {
                Some(HouseRule::Finish(self.finish))
            }
            _ => None,
        }
    }

    /// Whether a switch is on, and can make a difference.
    pub fn is_in_effect(self, switch: Switch) -> bool {
        self.has(switch) && self.cancelled_by(switch).is_none()
    }

    /// How many pieces each player has.
    #[inline]
    pub const fn pieces(self) -> usize {
        self.pieces as usize
    }

    /// When the game ends.
    #[inline]
    pub const fn finish(self) -> Finish {
        self.finish
    }

    /// The smallest board with this many arms, or the largest that these rules are played on.
    #[inline]
    pub const fn board(self, arms: usize) -> Board {
        match self.family {
            Family::Ludo if arms <= 4 || self.has_teams() => Board::Cross,
            Family::Ludo if arms == 5 => Board::FiveArms,
            Family::Ludo => Board::SixArms,
            Family::Duel => Board::Duel,
            Family::Parchis | Family::American | Family::ParchisTwoDice => Board::Parchis,
            Family::Nigerian => Board::Cross,
            Family::German => Board::German,
        }
    }

    /// The numbers of players that can play them, rising.
    pub const fn player_counts(self) -> &'static [usize] {
        if self.has(Switch::TwoColours) { &[2] } else { self.preset.player_counts() }
    }

    /// Whether a throw is two dice, which are played in [parts](crate::engine::Part).
    #[inline]
    pub const fn has_two_dice(self) -> bool {
        matches!(self.family, Family::American | Family::ParchisTwoDice | Family::Nigerian)
    }

    /// Whether the game is played on the Parchís board, with its fives, barriers and bonuses.
    #[inline]
    pub const fn has_barriers(self) -> bool {
        matches!(self.family, Family::Parchis | Family::American | Family::ParchisTwoDice)
    }

    /// The seat that plays this colour: its own, but for a player's second.
    #[inline]
    pub const fn player_of(self, colour: Seat) -> Seat {
        Seat::at(colour.index() & !(self.has(Switch::TwoColours) as usize))
    }

    /// The colours that a seat plays: its own, and under [`Switch::TwoColours`] the next.
    #[inline]
    pub const fn colours_of(self, seat: Seat) -> Seats {
        self.colours(Seats(0).with(seat))
    }

    /// The colours that these seats play.
    #[inline]
    pub const fn colours(self, seats: Seats) -> Seats {
        Seats(seats.0 | ((seats.0 & 0b101) * self.has(Switch::TwoColours) as u8) << 1)
    }

    /// The seats that play these colours.
    pub fn players(self, colours: Seats) -> Seats {
        colours.iter().map(|colour| self.player_of(colour)).collect()
    }

    /// The other colour of a colour's side, or itself where it plays alone.
    #[inline]
    pub const fn ally(self, colour: Seat) -> Seat {
        Seat::at(
            colour.index()
                ^ (2 * self.has_teams() as usize + self.has(Switch::TwoColours) as usize),
        )
    }

    /// Whether the players may agree to a draw.
    pub const fn allows_draw(self) -> bool {
        matches!(self.family, Family::Duel)
    }

    /// Whether the game is played two against two.
    #[inline]
    pub const fn has_teams(self) -> bool {
        matches!(self.preset, Preset::Teams)
    }

    /// The seat that `seat` plays with, in Teams.
    #[inline]
    pub fn partner(self, seat: Seat) -> Option<Seat> {
        self.has_teams().then(|| Seat::at((seat.index() + 2) % 4))
    }

    /// Whether two seats play against each other.
    #[inline]
    pub fn are_rivals(self, seat: Seat, other: Seat) -> bool {
        (seat != other) & (self.ally(seat) != other)
    }

    /// Whether this die can bring a piece out of base.
    #[inline]
    pub fn releases(self, die: Die) -> bool {
        let usual = if self.has_barriers() { 5 } else { 6 };
        (die.get() == usual) | (die == Die::ONE) & self.has(Switch::OneReleases)
    }

    /// Whether this step, for any seat, is on a track square where landing captures nobody.
    #[inline]
    pub const fn is_safe(self, board: Board, step: Step) -> bool {
        self.has(Switch::SafeSquares)
            & matches!(board.landing(step), Landing::Start | Landing::Star)
    }

    /// Whether two pieces of one colour stop rivals from passing.
    #[inline]
    pub const fn pairs_block(self) -> bool {
        self.has(Switch::Blockades) | self.has_barriers()
    }

    /// The fewest squares that a player's pieces on these steps still have to move before that player
    /// has finished. Coming out counts as one. A capture that has to come first is not counted.
    pub fn squares_left(self, board: Board, steps: &[Step]) -> u32 {
        let first_at_home = board.first_at_home().progress();
        let mut travelled: Vec<u8> = steps.iter().map(|step| step.progress()).collect();
        travelled.sort_unstable();
        if self.ends_with_first_piece() {
            return travelled.last().map_or(0, |&best| first_at_home.saturating_sub(best)).into();
        }
        // Where each piece needs a square of its own, the hindmost takes the nearest.
        let spacing = u8::from(board.first_at_home() != board.last_step());
        let (mut left, mut nearest_free) = (0, first_at_home);
        for own in travelled {
            let goal = own.max(nearest_free);
            left += u32::from(goal - own);
            nearest_free = goal + spacing;
        }
        left
    }

    #[inline]
    pub(crate) const fn has_only(self, switches: Switches) -> bool {
        self.switches.are_all_among(switches)
    }

    /// Whether the first piece home ends the game.
    #[inline]
    pub fn ends_with_first_piece(self) -> bool {
        self.finish == Finish::FirstPiece && !self.has_teams()
    }
}

impl Default for Rules {
    /// Classic.
    fn default() -> Self {
        Self::new(Preset::Classic)
    }
}
