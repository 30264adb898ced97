//! What the table shows at one moment.

use ludo_client::view::{Happening, Pieces, Play, TableView, Turn};
use ludo_core::engine::{AfterMove, AfterRoll, Board, Die, Seat};

use super::nudge;
use crate::board::{Burst, Motion};
use crate::cast::Cast;
use crate::{coach, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub pieces: Pieces,
    pub motions: Vec<Motion>,
    pub burst: Option<Burst>,
    /// How much of the view's log has been shown by now.
    pub seen: usize,
    pub turn: Option<Playing>,
    /// The dice on show, and who rolled them.
    pub dice: Vec<Die>,
    pub roller: Option<Seat>,
    /// A bonus that is being counted, which is shown in place of the dice.
    pub count: Option<u8>,
    pub is_tumbling: bool,
    pub headline: String,
    /// The headline tells of a capture, a piece home or a finish.
    pub is_big_news: bool,
    pub detail: String,
    /// The detail is a hint, which needs the headline's room too.
    pub is_hint: bool,
    /// A word on the turn itself: the tries left, or whose pieces are moved.
    pub badge: Option<String>,
}

/// Who is playing, and with whose pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playing {
    pub seat: Seat,
    pub owner: Seat,
}

impl Playing {
    pub fn badge(self, cast: &Cast) -> Option<String> {
        (self.seat != self.owner).then(|| t!("moving-for", partner = cast.name(self.owner)))
    }
}

impl Scene {
    /// The table when nothing is moving. The last roll stays on show until the next.
    pub fn at_rest(view: &TableView, cast: &Cast) -> Self {
        let last_roll = view.log.iter().rev().find_map(|happening| match happening {
            Happening::Rolled { seat, dice, .. } => Some((*seat, dice.clone())),
            _ => None,
        });
        let (roller, dice) = last_roll.unzip();
        let last = view.log.last();
        let (headline, detail) = match &view.turn {
            _ if view.is_finishing => (t!("finishing"), String::new()),
            Some(turn) => caption(turn, &view.log, cast),
            None => (t!("table-over"), last.map(|last| cast.tell(last)).unwrap_or_default()),
        };
        let detail = hint(view, cast).unwrap_or(detail);
        let turn = view.turn.as_ref().map(|turn| Playing { seat: turn.seat, owner: turn.owner });
        // Once a six lies on the table, a count of tries would make it sound like a miss.
        let tries = view.turn.as_ref().filter(|turn| turn.dice.is_empty());
        let tries = tries.and_then(|turn| turn.tries_left);
        let badges = [
            turn.and_then(|turn| turn.badge(cast)),
            view.turn.as_ref().filter(|turn| turn.count == Some(7)).map(|_| t!("six-counts-seven")),
            tries.map(|left| t!("tries-left", left = left)),
            view.online.as_ref().and_then(|online| nudge::waited(online.minutes_waited?)),
        ];
        Self {
            pieces: view.pieces.clone(),
            motions: Vec::new(),
            burst: None,
            seen: view.log.len(),
            turn,
            dice: dice.unwrap_or_default(),
            roller,
            count: view
                .turn
                .as_ref()
                .filter(|turn| turn.dice.is_empty())
                .and_then(|turn| turn.count),
            is_tumbling: false,
            headline,
            is_big_news: false,
            detail,
            is_hint: view.hint.is_some(),
            badge: badges.into_iter().flatten().reduce(|a, b| format!("{a} · {b}")),
        }
    }

    /// The pieces, with one that is still hopping counted where it came from.
    pub fn landed_pieces(&self) -> Pieces {
        let mut pieces = self.pieces.clone();
        for motion in self.motions.iter().filter(|motion| !motion.is_retreat()) {
            pieces[motion.seat][motion.piece.index()] = motion.path[0];
        }
        pieces
    }

    /// As it is told to another person at the same screen, who must not take "you" for themselves.
    pub fn for_onlooker(&self, cast: &Cast, is_playing: bool) -> Self {
        let headline = match self.turn {
            Some(turn) if !is_playing => {
                t!("turn-theirs", name = cast.clone().brief().name(turn.seat))
            }
            _ => self.headline.clone(),
        };
        Self { headline, detail: String::new(), is_hint: false, badge: None, ..self.clone() }
    }

    /// What a screen reader tells the person who has to act.
    pub fn prompt(view: &TableView, cast: &Cast) -> Option<String> {
        let turn = view.turn.as_ref().filter(|turn| !turn.is_automatic)?;
        let (headline, detail) = caption(turn, &view.log, cast);
        let said = match (turn.choices.is_empty(), turn.dice.is_empty()) {
            (true, _) => headline,
            // No roll has told of a bonus.
            (false, true) => format!("{headline}. {}", hint(view, cast).unwrap_or(detail)),
            (false, false) => hint(view, cast).unwrap_or(detail),
        };
        Some(
            [said]
                .into_iter()
                .chain(Self::at_rest(view, cast).badge)
                .collect::<Vec<_>>()
                .join(". "),
        )
    }
}

fn hint(view: &TableView, cast: &Cast) -> Option<String> {
    let advice = view.hint.as_ref()?;
    let choice =
        view.turn.as_ref()?.choices.iter().find(|own| own.pieces.contains(&advice.piece))?;
    let reason = coach::reason(cast, advice, &choice.play);
    let hint = t!("hint-text", piece = advice.piece.index() + 1, reason = reason);
    Some(format!("{hint} {}", coach::figure(cast, advice)))
}

fn caption(turn: &Turn, log: &[Happening], cast: &Cast) -> (String, String) {
    let (name, is_person) = (cast.name(turn.seat), cast.here.contains(turn.seat));
    let dice = words::dice(&turn.dice);
    let rolled = if let (Some(count), []) = (turn.count, &turn.dice[..]) {
        t!("counts", name = &name, count = count)
    } else if is_person && turn.dice.len() == 1 {
        t!("you-rolled", name = &name, dice = dice)
    } else {
        t!("rolled", name = &name, dice = dice)
    };
    match &turn.choices[..] {
        [] => {}
        _ if !is_person => return (rolled, String::new()),
        [only] => {
            let detail = t!(
                "piece-does",
                piece = only.play.piece.index() + 1,
                does = cast.offer(&only.play)
            );
            return (rolled, detail);
        }
        _ => return (rolled, t!("choose-piece")),
    }

    let last = log.last();
    // Of all that the others have done meanwhile, a capture is what a player must not miss.
    let capture = capture_since_turn_of(turn.seat, log).filter(|_| is_person);
    let own = last.filter(|last| last.seat() == turn.seat);
    let detail = match own {
        Some(Happening::Rolled { then: AfterRoll::ThrowGoesOn, .. }) => Some(t!("throw-goes-on")),
        Some(Happening::Rolled { then, .. }) if is_person => cast.why(*then, true),
        _ => match capture {
            // Without its roll, as the die on show may be a later one.
            Some((seat, play)) => Some(cast.say_move(seat, play)),
            None => last.map(|last| cast.tell(last)),
        },
    };
    let is_again =
        own.is_some_and(|own| !matches!(own, Happening::Moved { then: AfterMove::Pass, .. }));
    let headline = match (is_person, is_again && !turn.is_automatic) {
        (true, false) => t!("turn-yours", name = name),
        (true, true) => t!("turn-again", name = name),
        (false, _) => t!("turn-theirs", name = name),
    };
    let board = if cast.board == Board::Duel { "duel" } else { "cross" };
    let first_roll = (is_person && !turn.is_automatic).then(|| t!("first-roll", board = board));
    (headline, detail.or(first_roll).unwrap_or_default())
}

/// The last capture of one of this seat's own pieces, or else the last of anyone's.
fn capture_since_turn_of(seat: Seat, log: &[Happening]) -> Option<(Seat, &Play)> {
    let mut last = None;
    for happening in log.iter().rev().take_while(|other| other.seat() != seat) {
        let Happening::Moved { seat: captor, play, .. } = happening else { continue };
        if play.captures.iter().any(|&(victim, _)| victim == seat) {
            return Some((*captor, play));
        } else if !play.captures.is_empty() {
            last = last.or(Some((*captor, play)));
        }
    }
    last
}

#[cfg(test)]
mod tests {
    use ludo_core::engine::Preset;

    use super::*;
    use crate::table::test_games::views;

    #[test]
    fn nobody_is_told_to_tap_a_die_that_rolls_for_them() {
        let view = views(Preset::Quick).into_iter().next().unwrap();
        let turn = Turn { dice: Vec::new(), choices: Vec::new(), ..view.turn.unwrap() };
        let mut cast = Cast::new(view.rules, &view.players);
        cast.here = [turn.seat].into_iter().collect();
        for (is_automatic, detail) in [(false, "Tap Roll, or the die"), (true, "")] {
            assert_eq!(caption(&Turn { is_automatic, ..turn.clone() }, &[], &cast).1, detail);
        }
    }

    #[test]
    fn nobody_is_told_to_roll_again_a_die_that_rolls_for_them() {
        let has_another_roll = |view: &TableView| {
            matches!((view.log.last(), &view.turn), (Some(last @ Happening::Moved { .. }), Some(turn))
                if last.seat() == turn.seat && turn.choices.is_empty())
        };
        let view = views(Preset::Quick).into_iter().find(has_another_roll).unwrap();
        let turn = view.turn.unwrap();
        let mut cast = Cast::new(view.rules, &view.players);
        cast.here = [turn.seat].into_iter().collect();
        for (is_automatic, start) in [(false, "Roll again"), (true, "Your turn")] {
            let (headline, _) = caption(&Turn { is_automatic, ..turn.clone() }, &view.log, &cast);
            assert!(headline.starts_with(start), "{headline}");
        }
    }
}
