//! What the button for each move says. With one die, no two of one choice say the same.

use ludo_core::engine::{Move, Step};

use super::narration::spared_note;
use super::{Cast, MoveKind, words};
use crate::view::{Choice, Turn};

/// Between distances, which with only a space would read as a sum. Its spaces are thin.
const OR: &str = "\u{2009}/\u{2009}";

/// One button.
pub struct Offer {
    /// The move that it tells of. For a piece with several landings it is the most striking.
    pub play: Move,
    pub title: String,
    /// A second line, where there is room for one.
    pub about: String,
}

/// A button for each piece that can move. One with several landings names their amounts.
pub fn offers(cast: &Cast, turn: &Turn) -> Vec<Offer> {
    let pieces: Vec<Vec<Choice>> =
        turn.pieces().into_iter().map(|piece| turn.landings_of(piece)).collect();
    let plays: Vec<Move> = pieces.iter().map(|landings| landings[0].play).collect();
    let offer = |landings: &Vec<Choice>| {
        let [choice] = &landings[..] else { return several(cast, landings) };
        let (play, own) = (choice.play, landing(cast, turn, choice));
        // With two dice the amount has to stay in sight, so there the piece's number tells twins apart.
        let has_twin = play.by.is_none()
            && plays
                .iter()
                .filter(|&&other| title(cast, other, other.squares()) == own.title)
                .count()
                > 1;
        if play.by.is_some() && cast.kind(play) != MoveKind::Forward {
            return Offer { title: with_distance(choice, own.title), ..own };
        }
        if !has_twin {
            return own;
        }
        let about =
            if play.is_capture() || choice.spared.is_some() { own.about } else { own.title };
        Offer { play, title: t!("choice-rank", rank = rank(play, &plays)), about }
    };
    pieces.iter().map(offer).collect()
}

/// The button for one square.
pub fn landing(cast: &Cast, turn: &Turn, choice: &Choice) -> Offer {
    let (play, to) = (choice.main_part(), choice.then.unwrap_or(choice.play).to);
    let about = match choice.spared {
        _ if play.reaches() != play.to => [
            t!("choice-victims", victims = cast.victims(play)),
            t!("choice-title", kind = "home", squares = 0),
        ]
        .join(" · "),
        _ if play.is_capture() => t!("choice-victims", victims = cast.victims(play)),
        Some(spared) => spared_note(spared),
        None if cast.board.is_home(to) => String::new(),
        None if turn.needs_capture => t!("choice-locked"),
        None => t!("choice-left", left = cast.board.squares_to_home(to)),
    };
    // A piece that comes out and goes on is not told as going forward from its base.
    let comes_out = choice.play.from == Step::BASE && cast.kind(play) == MoveKind::Forward;
    if comes_out {
        return Offer {
            play: choice.play,
            title: format!("{} {}", title(cast, choice.play, 0), distance(choice)),
            about,
        };
    }
    Offer { play, title: title(cast, play, choice.parts().map(Move::squares).sum()), about }
}

/// What a landing takes from the pool: "5", or "3+5".
pub fn amount(choice: &Choice) -> String {
    let amounts: Vec<String> =
        choice.parts().filter_map(|play| play.by).map(|by| by.to_string()).collect();
    amounts.join("+")
}

/// It says how far the piece can go, and what the best of those squares does.
fn several(cast: &Cast, landings: &[Choice]) -> Offer {
    let does = |test: fn(Move) -> bool| landings.iter().find(|choice| test(choice.main_part()));
    let striking = does(Move::is_capture).or(does(Move::comes_home));
    let about = striking.map(|choice| with_distance(choice, title(cast, choice.main_part(), 0)));
    let is_unremarkable =
        |play: &Move| play.from == Step::BASE || cast.kind(*play) == MoveKind::Forward;
    let plain =
        landings.iter().map(|choice| choice.play).find(is_unremarkable).unwrap_or(landings[0].play);
    let distances: Vec<String> = landings.iter().map(distance).collect();
    Offer {
        play: striking.map_or(plain, Choice::main_part),
        title: if plain.from == Step::BASE {
            title(cast, plain, 0)
        } else {
            words::typed(&distances.join(OR))
        },
        about: about.unwrap_or_default(),
    }
}

/// "+3: Capture". The other way round, it would read as a bonus.
fn with_distance(choice: &Choice, title: String) -> String {
    match distance(choice) {
        none if none.is_empty() => title,
        distance => format!("{}: {title}", words::typed(&distance)),
    }
}

/// How far a landing is along the track: "+8". Coming out adds nothing.
fn distance(choice: &Choice) -> String {
    let on_track = choice.parts().filter(|play| play.from != Step::BASE);
    match on_track.map(Move::squares).sum() {
        0_usize => String::new(),
        squares => format!("+{squares}"),
    }
}

/// What a landing's square shows: its amount, or what it adds to coming out.
pub fn tag(choice: &Choice) -> String {
    match choice.then {
        Some(_) if choice.play.from == Step::BASE => distance(choice),
        _ => choice.parts().filter_map(|play| play.by).sum::<u8>().to_string(),
    }
}

fn title(cast: &Cast, play: Move, squares: usize) -> String {
    t!("choice-title", kind = cast.kind(play).key(), squares = squares)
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
        for view in
            Preset::ALL.iter().copied().flat_map(views).filter(|view| !view.rules.has_two_dice())
        {
            let Some(turn) = &view.turn else { continue };
            let offers = offers(&Cast::at(&view), turn);
            let titles: BTreeSet<_> = offers.iter().map(|offer| &offer.title).collect();
            assert_eq!(titles.len(), turn.choices.len(), "{titles:?}");
            sizes.insert(titles.len());
        }
        assert_eq!(sizes, (0..=4).collect());
    }
}
