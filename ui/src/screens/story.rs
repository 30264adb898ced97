//! A game's ending, in words.

use ludo_client::presentation::{Cast, words};
use ludo_client::view::{Award, EndedGame, ResultView};
use ludo_core::engine::Seat;

use crate::parts::Glyph;

/// What was played.
pub fn title(game: &EndedGame) -> String {
    if game.day.is_some() {
        t!("daily")
    } else if game.players.present().any(|(_, player)| player.rival.is_some()) {
        t!("ladder")
    } else {
        words::named_rules(game.rules, game.rules_name.as_ref())
    }
}

/// How a game ended, in a few words.
pub fn outcome(game: &EndedGame) -> String {
    let cast = Cast::new(game.rules, &game.players);
    let winners: Vec<_> = game.winners().map(|seat| cast.name(seat)).collect();
    match winners.len() {
        0 if game.is_draw => t!("result-draw"),
        0 => t!("result-given-up"),
        count => t!("result-winners", count = count, names = words::list(winners)),
    }
}

/// How it ended for the one person at this screen. None for several, or if nobody won.
pub fn own_outcome(view: &ResultView) -> Option<String> {
    let you = view.you.filter(|_| view.game.winners().next().is_some())?;
    Some(match view.game.places?[you]? {
        1 => t!("result-you-win"),
        place => {
            t!("result-short", place = words::place(place), squares = view.story.squares_short[you])
        }
    })
}

pub struct AwardWords {
    pub seat: Seat,
    pub glyph: Glyph,
    pub title: String,
    pub about: String,
}

pub fn award(award: Award) -> AwardWords {
    let (seat, glyph, title, about) = match award {
        Award::MostCaptures { seat, captures } => {
            (seat, Glyph::Burst, t!("award-captures"), t!("award-captures-about", count = captures))
        }
        Award::Comeback { seat, squares } => (
            seat,
            Glyph::Chart,
            t!("award-comeback"),
            t!("award-comeback-about", squares = squares),
        ),
        Award::Unluckiest { seat, sixes } => (
            seat,
            Glyph::Cloud,
            t!("award-unluckiest"),
            t!("award-unluckiest-about", sixes = sixes.sixes, rolls = sixes.rolls),
        ),
    };
    AwardWords { seat, glyph, title, about }
}

/// The seats, in the order of their places.
pub fn ranking(game: &EndedGame) -> Vec<(Seat, Option<u8>)> {
    let place = |seat: Seat| game.places.and_then(|places| places[seat]);
    let mut seats: Vec<_> = game.players.present().map(|(seat, _)| (seat, place(seat))).collect();
    seats.sort_by_cached_key(|&(_, place)| place.map_or(0, u64::from));
    seats
}
