//! What the button for each move says. No two of one choice say the same.

use ludo_core::engine::{Move, Step};

use super::Cast;
use super::narration::spared_note;
use crate::view::{Choice, Turn};

/// One move's button.
pub struct Offer {
    pub play: Move,
    pub title: String,
    /// A second line, where there is room for one.
    pub about: String,
}

pub fn offers(cast: &Cast, turn: &Turn) -> Vec<Offer> {
    let plays: Vec<Move> = turn.choices.iter().map(|choice| choice.play).collect();
    let title =
        |play: Move| t!("choice-title", kind = cast.kind(play).key(), squares = play.squares());
    let offer = |&Choice { play, spared, .. }: &Choice| {
        let has_twin = plays.iter().filter(|&&other| title(other) == title(play)).count() > 1;
        let about = match spared {
            _ if play.is_capture() => t!("choice-victims", victims = cast.victims(play)),
            Some(spared) => spared_note(spared),
            None if has_twin => title(play),
            None if cast.board.is_home(play.to) => String::new(),
            None if turn.needs_capture => t!("choice-locked"),
            None => t!("choice-left", left = cast.board.squares_to_home(play.to)),
        };
        let title =
            if has_twin { t!("choice-rank", rank = rank(play, &plays)) } else { title(play) };
        Offer { play, title, about }
    };
    turn.choices.iter().map(offer).collect()
}

/// Where a piece stands among those that can move.
fn rank(play: Move, plays: &[Move]) -> &'static str {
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
    use crate::presentation::test_games::views;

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
