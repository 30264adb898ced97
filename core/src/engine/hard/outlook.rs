//! How a game looks for each seat, and what that is worth to it.

use std::array;
use std::cmp::Ordering;

use crate::engine::seat::MOST_SEATS;
use crate::engine::{Position, Seat};

/// A value for every seat that any board has, by index. Its fixed length lets sums be vectorised.
pub type PerSeat<T> = [T; MOST_SEATS];
/// A seat's scores for winning and for its place.
pub type Scores = [f32; 2];

/// What finishing ahead of one more rival is worth, where the place at stake is worth 1. It is
/// small enough to decide only between moves with all but equal chances.
const RIVAL_BEATEN: f32 = 0.02;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The chance of taking the place at stake. Partners have the same.
    pub win: PerSeat<f32>,
    /// How many rivals the seat can expect to finish ahead of.
    pub beaten: PerSeat<f32>,
}

/// The best place that is still to be had.
pub fn stake(position: &Position) -> u8 {
    (position.seats().len() - position.in_play().len() + 1) as u8
}

impl Outlook {
    /// What a net's scores say of the seats still in play.
    #[inline]
    pub fn from_scores(position: &Position, scores: &PerSeat<Scores>) -> Self {
        let (rules, in_play) = (position.rules(), position.in_play());
        let mut strength = scores.map(|[win, _]| win);
        if rules.has_teams() {
            let own = strength;
            for seat in position.seats().iter() {
                strength[seat.index()] +=
                    rules.partner(seat).map_or(0.0, |partner| own[partner.index()]);
            }
        }
        let odds = odds_among(position, strength);
        let sides = if rules.has_teams() { 2 } else { MOST_SEATS };
        let total: f32 = odds[..sides].iter().sum();
        let win = odds.map(|odds| odds / total);
        if rules.has_teams() {
            return Self { win, beaten: win.map(|win| 2.0 * win) };
        }

        let odds = odds_among(position, scores.map(|[_, place]| place));
        let (mut beaten, mut later) = (PerSeat::<f32>::default(), in_play);
        for seat in in_play.iter() {
            later = later.without(seat);
            for rival in later.iter().map(Seat::index) {
                let ahead = odds[seat.index()] / (odds[seat.index()] + odds[rival]);
                beaten[seat.index()] += ahead;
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
                self.win[seat.index()] = f32::from(place == Some(at_stake));
            }
            if let Some(place) = place {
                let rivals = position.seats().iter();
                let rivals = rivals.filter(|&other| position.rules().are_rivals(seat, other));
                let ahead_of = |rival| match place.cmp(&position.place(rival).unwrap_or(u8::MAX)) {
                    Ordering::Less => 1.0,
                    Ordering::Equal => 0.5,
                    Ordering::Greater => 0.0,
                };
                self.beaten[seat.index()] = rivals.map(ahead_of).sum();
            }
        }
        self
    }

    /// What Hard plays for.
    #[inline]
    pub fn worth(&self, seat: Seat) -> f32 {
        self.win[seat.index()] + RIVAL_BEATEN * self.beaten[seat.index()]
    }

    /// This plus a multiple of another.
    #[inline]
    #[must_use]
    pub fn plus(self, share: f32, other: Self) -> Self {
        Self {
            win: array::from_fn(|at| self.win[at] + share * other.win[at]),
            beaten: array::from_fn(|at| self.beaten[at] + share * other.beaten[at]),
        }
    }
}

/// About e to the power of each score, and 0 for a seat that is not in play. It squares its way
/// there because `exp` differs in its last bits between systems.
#[inline]
fn odds_among(position: &Position, scores: PerSeat<f32>) -> PerSeat<f32> {
    let in_play = position.in_play();
    let best = in_play.iter().map(|seat| scores[seat.index()]).fold(f32::MIN, f32::max);
    let mut odds = scores.map(|score| 1.0 + (score - best).clamp(-40.0, 0.0) / 256.0);
    for _ in 0..8 {
        odds = odds.map(|odds| odds * odds);
    }
    array::from_fn(|at| if in_play.contains(Seat::at(at)) { odds[at] } else { 0.0 })
}
