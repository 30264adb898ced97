//! What the table shows at one moment.

use ludo_client::view::{Happening, Pieces, TableView, Turn};
use ludo_core::{AfterMove, AfterRoll, Board, Die, Seat};

use crate::board::Hop;
use crate::words::{self, Cast};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub pieces: Pieces,
    pub hop: Option<Hop>,
    pub turn: Option<Playing>,
    /// The dice on show, and who rolled them.
    pub dice: Vec<Die>,
    pub roller: Option<Seat>,
    pub is_tumbling: bool,
    pub headline: String,
    pub detail: String,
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
            Some(turn) => caption(turn, last, cast),
            None => (t!("table-over"), last.map(|last| cast.tell(last)).unwrap_or_default()),
        };
        let detail = hint(view, cast).unwrap_or(detail);
        let turn = view.turn.as_ref().map(|turn| Playing { seat: turn.seat, owner: turn.owner });
        // Once a six lies on the table, a count of tries would make it sound like a miss.
        let tries = view.turn.as_ref().filter(|turn| turn.dice.is_empty());
        let tries = tries.and_then(|turn| turn.tries_left);
        let badges = [
            turn.and_then(|turn| turn.badge(cast)),
            tries.map(|left| t!("tries-left", left = left)),
        ];
        Self {
            pieces: view.pieces.clone(),
            hop: None,
            turn,
            dice: dice.unwrap_or_default(),
            roller,
            is_tumbling: false,
            headline,
            detail,
            badge: badges.into_iter().flatten().reduce(|a, b| format!("{a} · {b}")),
        }
    }

    /// What a screen reader tells the person who has to act.
    pub fn prompt(view: &TableView, cast: &Cast) -> Option<String> {
        let turn = view.turn.as_ref().filter(|turn| !turn.is_automatic)?;
        let (headline, detail) = caption(turn, view.log.last(), cast);
        let said =
            if turn.choices.is_empty() { headline } else { hint(view, cast).unwrap_or(detail) };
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
    let hint = view.hint?;
    Some(t!("hint-text", piece = hint.piece.index() + 1, reason = cast.reason(hint.reason)))
}

fn caption(turn: &Turn, last: Option<&Happening>, cast: &Cast) -> (String, String) {
    let (name, is_person) = (cast.name(turn.seat), cast.here.contains(turn.seat));
    let dice = words::dice(&turn.dice);
    let rolled = if is_person && turn.dice.len() == 1 {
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

    let own = last.filter(|last| last.seat() == turn.seat);
    let detail = match own {
        Some(Happening::Rolled { then: AfterRoll::ThrowGoesOn, .. }) => Some(t!("throw-goes-on")),
        Some(Happening::Rolled { then, .. }) if is_person => cast.why(*then, true),
        _ => last.map(|last| cast.tell(last)),
    };
    let is_again =
        own.is_some_and(|own| !matches!(own, Happening::Moved { then: AfterMove::Pass, .. }));
    let headline = match (is_person, is_again) {
        (true, false) => t!("turn-yours", name = name),
        (true, true) => t!("turn-again", name = name),
        (false, _) => t!("turn-theirs", name = name),
    };
    let board = if cast.rules.board() == Board::Duel { "duel" } else { "cross" };
    (headline, detail.or(is_person.then(|| t!("first-roll", board = board))).unwrap_or_default())
}
