//! A game's ending, in words.

use ludo_core::engine::Seat;

use super::{Cast, words};
use crate::view::{Award, EndedGame, RankedBy, ResultView};
use crate::{AwardKind, Players};

/// A player with no more squares than this left to go was close.
const CLOSE: u32 = 20;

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
    // A person's name on a seat that a computer played must not pass for their own win.
    let name = |seat: Seat| match game.players[seat].as_ref().and_then(|own| own.name.as_ref()) {
        Some(_) => cast.full_name(seat),
        None => cast.name(seat),
    };
    let winners: Vec<_> = game.winners().map(name).collect();
    match winners.len() {
        0 if game.is_draw => t!("result-draw"),
        0 => t!("result-given-up"),
        count => t!("result-winners", count = count, names = words::list(winners)),
    }
}

/// The seats, in the order of their places.
pub fn ranking(game: &EndedGame) -> Vec<(Seat, Option<u8>)> {
    let place = |seat: Seat| game.places.and_then(|places| places[seat]);
    let mut seats: Vec<_> = game.players.present().map(|(seat, _)| (seat, place(seat))).collect();
    seats.sort_by_cached_key(|&(_, place)| place.map_or(0, u64::from));
    seats
}

pub fn award(kind: AwardKind) -> String {
    match kind {
        AwardKind::MostCaptures => t!("award-captures"),
        AwardKind::Comeback => t!("award-comeback"),
        AwardKind::Unluckiest => t!("award-unluckiest"),
    }
}

/// A sentence for each player who began with pieces at home.
pub fn starts(cast: &Cast, players: &Players) -> Vec<String> {
    let start = |(seat, player): (Seat, &crate::Player)| {
        Some(t!("had-start", name = cast.name(seat), count = player.start?))
    };
    players.present().filter_map(start).collect()
}

/// One true and kind line for a person. A ladder's rival says its own, and any other computer has none.
pub fn line(view: &ResultView, seat: Seat) -> Option<String> {
    let (game, story) = (&view.game, &view.story);
    let (player, has_won) =
        (game.players[seat].as_ref()?, game.winners().any(|winner| winner == seat));
    let is_won = game.winners().next().is_some();
    match player.rival.map(|rival| rival.name()) {
        Some(rival) if has_won => return Some(t!("rival-won", rival = rival)),
        Some(rival) if is_won => return Some(t!("rival-lost", rival = rival)),
        Some(_) => return Some(t!("rival-left")),
        None if player.level.is_some() || !is_won => return None,
        None => {}
    }
    if let Some(&own) = story.awards.iter().find(|award| award.seat() == seat) {
        return Some(match own {
            Award::MostCaptures { captures, .. } => t!("line-most-captures", count = captures),
            Award::Comeback { squares, .. } => t!("line-comeback", squares = squares),
            Award::Unluckiest { sixes, .. } => {
                t!("line-unlucky", sixes = sixes.sixes, rolls = sixes.rolls)
            }
        });
    }
    let rivals = game.players.present().filter(|&(other, _)| game.rules.are_rivals(seat, other));
    let lead = rivals.map(|(other, _)| story.squares_short[other]).min().unwrap_or(0);
    let (short, captures, sixes) =
        (story.squares_short[seat], story.captures[seat], story.sixes[seat].sixes);
    let home = match view.standings[seat] {
        RankedBy::Home(home) | RankedBy::HomeAndSquares(home, _) => home,
        RankedBy::Squares(_) => 0,
    };
    Some(if has_won && lead > 0 {
        t!("line-lead", squares = lead)
    } else if !has_won && (1..=CLOSE).contains(&short) {
        t!("line-close", squares = short)
    } else if captures > 0 {
        t!("line-captures", count = captures)
    } else if sixes > 1 && !game.rules.has_barriers() {
        t!("line-sixes", count = sixes)
    } else if home == game.rules.pieces() * game.rules.colours_of(seat).len() {
        t!("line-all-home")
    } else {
        t!("line-well-played")
    })
}
