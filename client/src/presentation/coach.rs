//! What sets a move apart from another, put into words.

use ludo_core::engine::{Advice, Board, Figure, Landing, Move, Piece, Reason, Seat, Step, Switch};

use super::{Cast, words};

/// The move, why, and how it compares with the next best.
pub fn hint(cast: &Cast, advice: &Advice) -> String {
    if let Some(next) = told_next_part(advice) {
        let (piece, then) = (mover(cast, advice.play), mover(cast, next.play));
        let hint = match is_telling(next) {
            true => t!("hint-two-parts", piece = piece, then = then, reason = reason(cast, next)),
            false => t!("hint-two-moves", piece = piece, then = then),
        };
        return joined([hint, figures(cast, part_with_figures(advice))]);
    }
    let (piece, reason) = (mover(cast, advice.play), reason(cast, advice));
    let hint = match advice.is_close {
        true => t!("hint-close", piece = piece, reason = reason),
        false => t!("hint-text", piece = piece, reason = reason),
    };
    let comparison = match advice.other {
        // Another part may only be the same throw in another order.
        Some(_) if advice.next_part.is_some() => String::new(),
        Some(other) if advice.figure.is_none() && !names_the_other(advice.reason) => {
            t!("hint-next", piece = cast.number(other.owner, other.piece), does = cast.does(other))
        }
        _ => String::new(),
    };
    joined([hint, figures(cast, advice), comparison])
}

/// A part with no reason of its own is explained by the part that follows it.
fn told_next_part(advice: &Advice) -> Option<&Advice> {
    advice.next_part.as_deref().filter(|_| !is_telling(advice))
}

/// Two dice leave room for one figure, and the throw's danger matters most.
fn told_figure(advice: &Advice) -> Option<Figure> {
    advice.figure.filter(|_| advice.danger.is_none() || advice.play.by.is_none())
}

/// The part whose figure or danger is told.
fn part_with_figures(advice: &Advice) -> &Advice {
    told_next_part(advice).filter(|_| advice.danger.is_none()).unwrap_or(advice)
}

/// Whether anything can be said for this move by itself.
fn is_telling(advice: &Advice) -> bool {
    !matches!(advice.reason, Reason::BestThrow | Reason::BestChance)
}

/// The best move with its reason and its figures, for a review.
pub fn answer(cast: &Cast, advice: &Advice) -> String {
    let better =
        t!("piece-reason", piece = mover(cast, advice.play), reason = reason(cast, advice));
    joined([better + &t!("full-stop"), figures(cast, advice)])
}

/// The rival pieces that the words are about.
pub fn rivals(advice: &Advice) -> Vec<(Seat, Piece)> {
    let told = told_next_part(advice).unwrap_or(advice);
    // A reason such as "enters its lane" names no rival, and only its figure is about them.
    let is_about_rivals = told_figure(part_with_figures(advice)).is_some()
        || matches!(told.reason, Reason::Captures(_) | Reason::Escapes | Reason::Protects(_));
    let rivals = if is_about_rivals { &told.rivals[..] } else { &[] };
    [rivals, &advice.threats].concat()
}

/// To follow the piece's number: "gets away from green".
pub fn reason(cast: &Cast, advice: &Advice) -> String {
    let number = |piece| cast.number(advice.play.owner, piece);
    let mut other = advice.other.map_or(0, |other| number(other.piece));
    let mut rivals: Vec<_> = advice.rivals.iter().map(|&(seat, _)| seat).collect();
    rivals.dedup();
    let kind = match advice.reason {
        Reason::Captures(_) => "captures",
        Reason::Chases(_) => "chases",
        Reason::LetsChase(_) => "lets-chase",
        Reason::ComesHome => "home",
        Reason::EntersLane => "lane",
        Reason::ComesOut => "out",
        Reason::Escapes => "escapes",
        Reason::Blocks if cast.board == Board::Parchis => "barrier",
        Reason::Blocks => "blocks",
        Reason::Shelters if advice.play.landing == Landing::Open => "pair",
        Reason::Shelters => "shelters",
        Reason::AvoidsDanger => "avoids",
        Reason::KeepsShelter => "keeps",
        Reason::Protects(piece) => {
            other = number(piece);
            "protects"
        }
        Reason::OtherCanWait => "waits",
        Reason::Hurries => "ahead",
        Reason::CatchesUp => "behind",
        Reason::BestThrow => "throw",
        _ => "only",
    };
    let colours = rivals.into_iter().map(|seat| t!("colour", colour = cast.colour(seat).key()));
    t!("reason", kind = kind, colour = words::list(colours), other = other)
}

/// The numbers behind the reason, and any danger that the move brings.
pub fn figures(cast: &Cast, advice: &Advice) -> String {
    let number = |piece| cast.number(advice.play.owner, piece);
    let other = advice.other.map_or(0, |other| number(other.piece));
    let figure = match (told_figure(advice), advice.reason) {
        (Some(Figure::Setback { squares, by_other }), _) => {
            let kind = if advice.play.captures().count() > 1 { "setback-many" } else { "setback" };
            let less = t!("figure", kind = "setback-other", other = other, squares = by_other);
            joined([
                t!("figure", kind = kind, squares = squares),
                if by_other > 0 { less } else { String::new() },
            ])
        }
        // It counts one colour's pieces, and a player may have two.
        (Some(Figure::Home(_)), _) if cast.rules.has(Switch::TwoColours) => String::new(),
        (Some(Figure::Home(count)), _) if !cast.rules.ends_with_first_piece() => {
            t!("figure", kind = "home", count = count, pieces = cast.rules.pieces())
        }
        (Some(Figure::Flight { piece, staying, moving }), _) => t!(
            "figure",
            kind = "flight",
            piece = number(piece),
            staying = chance(staying),
            moving = chance(moving),
        ),
        // A part is compared with staying, and these words name another move.
        (Some(Figure::Chances { .. }), _) if advice.play.by.is_some() => String::new(),
        (Some(Figure::Chances { with, without }), reason) => {
            let kind = if matches!(reason, Reason::Protects(_)) { "shield" } else { "threat" };
            t!("figure", kind = kind, with = chance(with), without = chance(without), other = other)
        }
        _ => String::new(),
    };
    let danger = advice.danger.map(|(piece, risk)| {
        let kind = if advice.next_part.is_some() { "danger-after" } else { "danger" };
        t!("figure", kind = kind, piece = number(piece), with = chance(risk))
    });
    joined([figure, danger.unwrap_or_default()])
}

fn names_the_other(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::KeepsShelter | Reason::OtherCanWait | Reason::Hurries | Reason::CatchesUp
    )
}

/// The piece's number, and with two dice how far it goes: "2 (+5)".
pub fn mover(cast: &Cast, play: Move) -> String {
    let number = cast.number(play.owner, play.piece);
    match play.by.filter(|_| play.from != Step::BASE) {
        Some(by) => words::typed(&format!("{number} (+{by})")),
        None => number.to_string(),
    }
}

fn joined(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<_> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
    sentences.join(" ")
}

/// Rounded to what a child can picture, but never down to none.
fn chance(chance: f64) -> String {
    let (times, throws) = match chance {
        0.0 => return t!("chance", kind = "none"),
        ..0.02 => return t!("chance", kind = "tiny"),
        ..0.36 => (1.0, (1.0 / chance).round()),
        0.45..0.55 => (1.0, 2.0),
        0.95.. => return t!("chance", kind = "most"),
        _ => ((10.0 * chance).round(), 10.0),
    };
    t!("chance", kind = "about", times = times, throws = throws)
}
