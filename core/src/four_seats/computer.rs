//! The computer's moves, hints and appraisals in a four-seat game.

use serde::{Deserialize, Serialize};

use super::{Action, BySeat, IllegalAction, Level, Piece, Position, Seat};
use crate::engine;

#[derive(Clone, Debug)]
pub struct Computer(engine::Computer);

impl Computer {
    pub fn new(level: Level, seed: u64) -> Self {
        Self(engine::Computer::new(level, seed))
    }

    pub fn instant(level: Level, seed: u64) -> Option<Self> {
        engine::Computer::instant(level, seed).map(Self)
    }

    #[inline]
    pub fn choose(&mut self, position: &Position) -> Option<Piece> {
        self.0.choose_piece(&position.wide)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    pub piece: Piece,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    Captures(Seat),
    ComesHome,
    EntersLane,
    ComesOut,
    Escapes,
    Blocks,
    Shelters,
    AvoidsDanger,
    Chases(Seat),
    KeepsShelter,
    BestChance,
}

impl Hint {
    pub fn of(position: &Position) -> Option<Self> {
        engine::Hint::of(&position.wide).map(Self::narrow)
    }

    fn narrow(wide: engine::Hint) -> Self {
        use engine::Reason as Wide;
        let reason = match wide.reason {
            Wide::Captures(seat) => Reason::Captures(Seat::narrow(seat)),
            Wide::Chases(seat) => Reason::Chases(Seat::narrow(seat)),
            Wide::ComesHome => Reason::ComesHome,
            Wide::EntersLane => Reason::EntersLane,
            Wide::ComesOut => Reason::ComesOut,
            Wide::Escapes => Reason::Escapes,
            Wide::Blocks => Reason::Blocks,
            Wide::Shelters => Reason::Shelters,
            Wide::AvoidsDanger => Reason::AvoidsDanger,
            Wide::KeepsShelter => Reason::KeepsShelter,
            Wide::BestChance => Reason::BestChance,
        };
        Self { piece: wide.piece, reason }
    }
}

pub fn winning_chances(position: &Position) -> BySeat<f32> {
    BySeat::narrow(&engine::winning_chances(&position.wide), Clone::clone)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Appraisal {
    Luck(f32),
    Best,
    #[non_exhaustive]
    Slip {
        best: Hint,
        cost: f32,
    },
    Neither,
}

impl Appraisal {
    pub fn of(position: &Position, action: Action) -> Result<Self, IllegalAction> {
        Ok(match engine::Appraisal::of(&position.wide, action)? {
            engine::Appraisal::Luck(luck) => Self::Luck(luck),
            engine::Appraisal::Best => Self::Best,
            engine::Appraisal::Slip { best, cost } => Self::Slip { best: Hint::narrow(best), cost },
            engine::Appraisal::Neither => Self::Neither,
        })
    }
}
