//! What the button for each move says. No two of one choice say the same.

use ludo_client::view::{Play, Turn};
use ludo_core::engine::{Piece, Step};

use crate::cast::Cast;
use crate::parts::Glyph;

pub struct Offer {
    pub piece: Piece,
    pub glyph: Glyph,
    pub title: String,
    /// A second line, where there is room for one.
    pub about: String,
    pub captures: bool,
}

pub fn offers(cast: &Cast, turn: &Turn) -> Vec<Offer> {
    let plays: Vec<&Play> = turn.choices.iter().map(|choice| &choice.play).collect();
    let title = |play: &Play| t!("choice-title", kind = cast.kind(play), squares = play.squares());
    let offer = |play: &&Play| {
        let captures = !play.captures.is_empty();
        let left = cast.squares_left(play.to);
        let mut own = title(play);
        let mut about =
            if turn.needs_capture { t!("choice-locked") } else { t!("choice-left", left = left) };
        if plays.iter().filter(|other| title(other) == own).count() > 1 {
            about = std::mem::replace(&mut own, t!("choice-rank", rank = rank(play, &plays)));
        }
        if captures {
            about = t!("choice-victims", victims = cast.victims(play));
        } else if cast.board.is_home(play.to) && own == title(play) {
            about.clear();
        }
        Offer { piece: play.piece, glyph: glyph(cast, play), title: own, about, captures }
    };
    plays.iter().map(offer).collect()
}

pub fn glyph(cast: &Cast, play: &Play) -> Glyph {
    match cast.kind(play) {
        "capture" => Glyph::Burst,
        "home" => Glyph::House,
        "out" | "out-to" => Glyph::Out,
        "star" | "start" | "safe" => Glyph::Star,
        "into-lane" | "along-lane" => Glyph::Lane,
        _ => Glyph::Onward,
    }
}

/// Where a piece stands among those that can move.
fn rank(play: &Play, plays: &[&Play]) -> &'static str {
    let out = plays.iter().filter(|other| other.from != Step::BASE);
    let ahead = out.clone().filter(|other| other.from > play.from).count();
    let behind = out.filter(|other| other.from < play.from).count();
    match (ahead, behind) {
        _ if play.from == Step::BASE => "base",
        (0, _) => "front",
        (_, 0) => "back",
        (1, 1) => "middle",
        (1, _) => "near-front",
        _ => "near-back",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludo_core::engine::Preset;

    use super::*;
    use crate::table::test_games::views;

    #[test]
    fn no_two_buttons_of_a_choice_have_the_same_title() {
        let mut sizes = BTreeSet::new();
        for view in Preset::ALL.iter().copied().flat_map(views) {
            let Some(turn) = &view.turn else { continue };
            let offers = offers(&Cast::at(&view), turn);
            let titles: BTreeSet<_> = offers.iter().map(|offer| &offer.title).collect();
            assert_eq!(titles.len(), turn.choices.len(), "{titles:?}");
            sizes.insert(titles.len());
        }
        assert_eq!(sizes, (0..=4).collect());
    }
}
