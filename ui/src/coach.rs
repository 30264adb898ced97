//! What speaks for a move, put into words.

use ludo_client::view::Play;
use ludo_core::engine::{Advice, Board, Figure, Landing, Reason};

use crate::cast::Cast;
use crate::words;

/// To follow the piece's number: "gets away from green".
pub fn reason(cast: &Cast, advice: &Advice, play: &Play) -> String {
    let kind = match advice.reason {
        Reason::Captures(_) => "captures",
        Reason::Chases(_) => "chases",
        Reason::ComesHome => "home",
        Reason::EntersLane => "lane",
        Reason::ComesOut => "out",
        Reason::Escapes => "escapes",
        Reason::Blocks if cast.board == Board::Parchis => "barrier",
        Reason::Blocks => "blocks",
        Reason::Shelters if play.landing == Landing::Open => "pair",
        Reason::Shelters => "shelters",
        Reason::AvoidsDanger => "avoids",
        Reason::KeepsShelter => "keeps",
        _ => "best",
    };
    let rivals = cast.seats().filter(|&seat| advice.rivals.iter().any(|&(rival, _)| rival == seat));
    let colours = rivals.map(|seat| t!("colour", colour = cast.colour(seat).key()));
    t!("reason", kind = kind, colour = words::list(colours))
}

/// The number behind the reason, as a sentence.
pub fn figure(cast: &Cast, advice: &Advice) -> String {
    match advice.figure {
        Figure::Setback(squares) => t!("figure", kind = "setback", squares = squares),
        Figure::Home(count) => {
            t!("figure", kind = "home", count = count, pieces = cast.rules.pieces())
        }
        Figure::Flight { here, there } => {
            t!("figure", kind = "flight", here = chance(here), there = chance(there))
        }
        Figure::OtherMove { piece, risk } => {
            t!("figure", kind = "other-move", piece = piece.index() + 1, risk = chance(risk))
        }
        Figure::Threat(threat) => t!("figure", kind = "threat", chance = chance(threat)),
        Figure::There(there) => t!("figure", kind = "there", there = chance(there)),
        _ => String::new(),
    }
}

/// "1 in 6" wherever that is exact, and else rounded, but never down to none.
fn chance(chance: f64) -> String {
    if chance > 0.0 && chance < 0.02 {
        return t!("chance", times = 1, throws = (1.0 / chance).round());
    }
    for throws in [1.0, 2.0, 3.0, 4.0, 6.0, 9.0, 12.0, 18.0, 36.0] {
        let times = chance * throws;
        if (times - times.round()).abs() < 1e-4 {
            return t!("chance", times = times.round(), throws = throws);
        }
    }
    t!("percent", value = (100.0 * chance).round())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chance_is_a_fraction_only_where_that_is_exact() {
        let said = [0, 36, 72, 66, 91, 1].map(|part| super::chance(f64::from(part) / 216.0));
        assert_eq!(said, ["none", "1 in 6", "1 in 3", "11 in 36", "42%", "1 in 216"]);
    }
}
