//! Places, and the end of a game.

use super::common::{Common, Phase, Places};
use crate::engine::{AfterMove, Finish, Seat, Switch};

impl Common {
    /// Settles what follows when one of a seat's pieces comes home. None if the turn goes on as
    /// after any other move, which is so even for the last piece of the first of two partners.
    #[cold]
    pub(super) fn finish(&mut self, seat: Seat) -> Option<AfterMove> {
        if !self.is_all_home(seat) && !self.rules.ends_with_first_piece() {
            return None;
        }
        let before = *self;
        let has_sides = self.rules.has_teams() || self.rules.has(Switch::TwoColours);
        match (has_sides.then(|| self.rules.ally(seat)), self.rules.finish()) {
            (Some(ally), _) if !self.is_all_home(ally) && !self.rules.ends_with_first_piece() => {
                return None;
            }
            (Some(_), _) => {
                self.end_with(|other| 1 + u8::from(before.rules.are_rivals(seat, other)))
            }
            (None, Finish::Places) => {
                let place = self.place_next(seat);
                if self.in_play.len() > 1 {
                    return Some(AfterMove::Placed(place));
                }
                let places = self.places;
                self.end_with(|other| places[other].unwrap_or(place + 1));
            }
            (None, Finish::FirstPiece) => {
                self.rank_by(|other| (other == seat, before.progress(other)))
            }
            (None, Finish::FirstByProgress) => self.rank_by(|other| before.progress(other)),
            (None, Finish::FirstByHome) => {
                self.rank_by(|other| (before.pieces_home(other), before.progress(other)));
            }
        }
        Some(AfterMove::GameOver)
    }

    /// Gives a seat the best place that is left, and takes it out of play.
    pub(super) fn place_next(&mut self, seat: Seat) -> u8 {
        self.in_play = self.in_play.without(seat);
        let place = (self.seats.len() - self.in_play.len()) as u8;
        self.places[seat] = Some(place);
        place
    }

    fn rank_by<K: Ord>(&mut self, score: impl Fn(Seat) -> K) {
        let seats = self.seats;
        self.end_with(|seat| 1 + seats.iter().filter(|&s| score(s) > score(seat)).count() as u8);
    }

    pub(super) fn end_with(&mut self, place: impl Fn(Seat) -> u8) {
        self.places = Places::from_fn(self.board().arms(), |seat| {
            self.seats.contains(seat).then(|| place(seat))
        });
        self.phase = Phase::Over;
    }
}
