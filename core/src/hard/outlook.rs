//! How a game looks for each seat, and what that is worth to it.

use std::cmp::Ordering;

use super::net::Scores;
use crate::{BySeat, Position, Seat};

/// What finishing ahead of one more rival is worth, where the place at stake is worth 1. It is
/// small enough to decide only between moves with all but equal chances.
const RIVAL_BEATEN: f32 = 0.02;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The chance of taking the place at stake. Partners have the same.
    pub win: BySeat<f32>,
    /// How many rivals the seat can expect to finish ahead of.
    pub beaten: BySeat<f32>,
}

/// The best place that is still to be had.
pub fn stake(position: &Position) -> u8 {
    (position.seats().len() - position.in_play().len() + 1) as u8
}

impl Outlook {
    /// What a net's scores say of the seats still in play.
    #[inline]
    pub fn from_scores(position: &Position, scores: &BySeat<Scores>) -> Self {
        let (rules, in_play) = (position.rules(), position.in_play());
        let strength = BySeat::from_fn(|seat| {
            scores[seat][0] + rules.partner(seat).map_or(0.0, |partner| scores[partner][0])
        });
        let odds = odds_among(position, strength);
        let sides = if rules.partner(Seat::Red).is_some() { 2 } else { 4 };
        let total: f32 = odds.0[..sides].iter().sum();
        let win = BySeat::from_fn(|seat| odds[seat] / total);
        if sides == 2 {
            return Self { win, beaten: BySeat::from_fn(|seat| 2.0 * win[seat]) };
        }

        let odds = odds_among(position, BySeat::from_fn(|seat| scores[seat][1]));
        let mut beaten = BySeat::default();
        for (seat, rival) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            let (seat, rival) = (Seat::ALL[seat], Seat::ALL[rival]);
            if in_play.contains(seat) && in_play.contains(rival) {
                let ahead = odds[seat] / (odds[seat] + odds[rival]);
                beaten[seat] += ahead;
                beaten[rival] += 1.0 - ahead;
            }
        }
        Self { win, beaten }
    }

    /// Puts facts in place of guesses, for the seats that have their places.
    #[inline]
    pub(crate) fn settled(mut self, position: &Position, at_stake: u8) -> Self {
        let is_decided = position.turn().is_none() || stake(position) > at_stake;
        for seat in position.seats().iter() {
            let place = position.place(seat);
            if is_decided {
                self.win[seat] = f32::from(place == Some(at_stake));
            }
            if let Some(place) = place {
                let rivals = position.seats().iter();
                let rivals = rivals.filter(|&other| position.rules().are_rivals(seat, other));
                let ahead_of = |rival| match place.cmp(&position.place(rival).unwrap_or(u8::MAX)) {
                    Ordering::Less => 1.0,
                    Ordering::Equal => 0.5,
                    Ordering::Greater => 0.0,
                };
                self.beaten[seat] = rivals.map(ahead_of).sum();
            }
        }
        self
    }

    /// What Hard plays for.
    #[inline]
    pub fn worth(&self, seat: Seat) -> f32 {
        self.win[seat] + RIVAL_BEATEN * self.beaten[seat]
    }

    /// This plus a multiple of another.
    #[inline]
    #[must_use]
    pub fn plus(self, share: f32, other: Self) -> Self {
        Self {
            win: BySeat::from_fn(|seat| self.win[seat] + share * other.win[seat]),
            beaten: BySeat::from_fn(|seat| self.beaten[seat] + share * other.beaten[seat]),
        }
    }
}

/// About e to the power of each score, and 0 for a seat that is not in play. It squares its way
/// there because `exp` differs in its last bits between systems.
#[inline]
fn odds_among(position: &Position, scores: BySeat<f32>) -> BySeat<f32> {
    let in_play = position.in_play();
    let best = in_play.iter().map(|seat| scores[seat]).fold(f32::MIN, f32::max);
    let mut odds = scores.0.map(|score| 1.0 + (score - best).clamp(-40.0, 0.0) / 256.0);
    for _ in 0..8 {
        odds = odds.map(|odds| odds * odds);
    }
    BySeat::from_fn(|seat| if in_play.contains(seat) { odds[seat.index()] } else { 0.0 })
}
