//! What the table shows at one moment.

use crate::view::{Happening, Pieces, TableView, Turn};
use ludo_core::engine::{AfterMove, AfterRoll, Board, Die, Move, Obstacle, Piece, Seat};

use super::cast::Cast;
use super::motion::{Burst, Motion};
use super::narration::spared_note;
use super::{coach, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub pieces: Pieces,
    pub motions: Vec<Motion>,
    pub burst: Option<Burst>,
    /// The pieces that the detail says are in the way.
    pub blockers: Vec<(Seat, Piece)>,
    /// How much of the view's log has been shown by now.
    pub seen: usize,
    pub turn: Option<Playing>,
    /// The dice on show, and who rolled them.
    pub dice: Vec<Die>,
    pub roller: Option<Seat>,
    /// A bonus that is being counted, which is shown in place of the dice.
    pub count: Option<u8>,
    /// The amounts that are left, while a throw of two dice is being played.
    pub pool: Option<Vec<u8>>,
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
            Happening::Rolled { seat, due, .. } => Some((*seat, due.dice.clone())),
            _ => None,
        });
        let (roller, dice) = last_roll.unzip();
        let last = view.log.last();
        let (headline, detail) = match &view.turn {
            _ if view.is_finishing => (t!("finishing"), String::new()),
            Some(turn) => caption_at(view, turn, cast),
            None => (t!("table-over"), last.map(|last| cast.tell(last)).unwrap_or_default()),
        };
        let detail = hint(view, cast).unwrap_or(detail);
        let turn = view.turn.as_ref().map(|turn| Playing { seat: turn.seat, owner: turn.owner });
        // Once a six lies on the table, a count of tries would make it sound like a miss.
        let tries = view.turn.as_ref().filter(|turn| turn.due.dice.is_empty());
        let tries = tries.and_then(|turn| turn.tries_left);
        let badges = [
            turn.and_then(|turn| turn.badge(cast)),
            tries.map(|left| t!("tries-left", left = left)),
            view.online.as_ref().and_then(|online| words::waited(online.minutes_waited?)),
        ];
        Self {
            pieces: view.pieces.clone(),
            motions: Vec::new(),
            burst: None,
            blockers: match (&view.turn, last) {
                _ if view.hint.is_some() => Vec::new(),
                (Some(turn), _) if !turn.choices.is_empty() && !cast.here.contains(turn.seat) => {
                    Vec::new()
                }
                (Some(turn), _) if !turn.choices.is_empty() => {
                    cast.blockers(&turn.due, AfterRoll::Move)
                }
                (_, Some(Happening::Rolled { due, then, .. })) => cast.blockers(due, *then),
                _ => Vec::new(),
            },
            seen: view.log.len(),
            turn,
            dice: dice.unwrap_or_default(),
            roller,
            count: view
                .turn
                .as_ref()
                .filter(|turn| turn.due.dice.is_empty())
                .and_then(|turn| turn.due.count),
            pool: view
                .turn
                .as_ref()
                .filter(|turn| !turn.choices.is_empty())
                .and_then(|turn| turn.due.pool.clone()),
            is_tumbling: false,
            headline,
            is_big_news: false,
            detail,
            is_hint: view.hint.is_some(),
            badge: badges.into_iter().flatten().reduce(|a, b| format!("{a} · {b}")),
        }
    }

    /// The table at rest, after its player has picked a piece that has no move.
    pub fn about_piece(view: &TableView, cast: &Cast, piece: (Seat, Piece)) -> Self {
        let mut scene = Self { is_hint: false, blockers: Vec::new(), ..Self::at_rest(view, cast) };
        match view.turn.as_ref().and_then(|turn| Some((turn, turn.due.stuck_piece(piece)?))) {
            Some((turn, stuck)) => {
                scene.detail = cast.why_these_are_stuck(&turn.due, &[stuck], true);
                if !matches!(stuck.obstacle, Obstacle::Duty(_)) {
                    scene.blockers = stuck.culprits().collect();
                }
            }
            None => scene.detail = t!("roll-first"),
        }
        scene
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
        let (headline, detail) = caption_at(view, turn, cast);
        let said = match (turn.choices.is_empty(), turn.due.dice.is_empty()) {
            (true, false) if view.has_real_dice => format!("{headline}. {detail}"),
            (true, _) => headline,
            _ if view.log.last().is_some_and(Happening::leaves_a_part) => {
                format!("{headline}. {}", hint(view, cast).unwrap_or(detail))
            }
            // No roll has told of a bonus.
            (false, true) => format!("{headline}. {}", hint(view, cast).unwrap_or(detail)),
            // The roll has told which rules have a say.
            (false, false) => hint(view, cast).unwrap_or_else(|| question(turn, cast)),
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
    Some(coach::hint(cast, view.hint.as_ref()?))
}

/// What a person who has a move to make is asked.
fn question(turn: &Turn, cast: &Cast) -> String {
    match &turn.choices[..] {
        [only] => {
            let spared = only.spared.map(spared_note);
            words::sentences([cast.offer(only.play)].into_iter().chain(spared))
        }
        [first, ..] if turn.pieces().len() == 1 => choose_square(cast, first.mover()),
        _ => t!("choose-piece"),
    }
}

/// What a person who has picked a piece with several landings is asked.
pub fn choose_square(cast: &Cast, (colour, piece): (Seat, Piece)) -> String {
    t!("choose-square", piece = cast.number(colour, piece))
}

/// With real dice there is no Roll to tap, and the first game says what each of its moves teaches.
fn caption_at(view: &TableView, turn: &Turn, cast: &Cast) -> (String, String) {
    let (headline, detail) = caption(turn, &view.log, cast);
    let detail = match turn.choices.first() {
        _ if turn.is_automatic => detail,
        None if view.log.last().is_some_and(Happening::is_half_a_throw) => t!("real-dice-second"),
        None if view.has_real_dice && view.log.is_empty() && cast.rules.has_two_dice() => {
            t!("real-dice-first")
        }
        None if view.has_real_dice && view.log.is_empty() => t!("real-dice-ask"),
        Some(choice) if view.is_first_game => {
            t!("first-game-step", kind = cast.kind(choice.play).key())
        }
        _ => detail,
    };
    (headline, detail)
}

fn caption(turn: &Turn, log: &[Happening], cast: &Cast) -> (String, String) {
    let (name, is_person) = (cast.name(turn.seat), cast.here.contains(turn.seat));
    let dice = words::dice(&turn.due.dice);
    let is_half_played = log.last().is_some_and(Happening::leaves_a_part);
    let rolled = if let (Some(count), []) = (turn.due.count, &turn.due.dice[..]) {
        t!("counts", name = &name, count = count)
    } else if let Some(pool) = turn.due.pool.as_ref().filter(|_| is_person && is_half_played) {
        words::left_to_play(pool)
    } else if is_person && (turn.due.dice.len() == 1 || turn.due.pool.is_some()) {
        t!("you-rolled", name = &name, dice = dice)
    } else {
        t!("rolled", name = &name, dice = dice)
    };
    if !turn.choices.is_empty() {
        let rules = cast.during_move(&turn.due, is_person);
        let has_undersides =
            !is_half_played && turn.due.pool.as_ref().is_some_and(|pool| pool.len() > 2);
        let rules = if rules.is_empty() && has_undersides { t!("undersides-count") } else { rules };
        let has_room = rules.is_empty() || turn.due.stuck.is_empty() && !has_undersides;
        let asked = (is_person && has_room).then(|| question(turn, cast));
        return (rolled, words::sentences([rules].into_iter().chain(asked)));
    }

    let last = log.last();
    // Of all that the others have done meanwhile, a capture is what a player must not miss.
    let capture = capture_since_turn_of(turn.seat, log, cast).filter(|_| is_person);
    let own = last.filter(|last| last.seat() == turn.seat);
    let detail = match own {
        Some(own) if own.is_half_a_throw() => None,
        Some(Happening::Rolled { then: AfterRoll::ThrowGoesOn, .. }) => Some(t!("throw-goes-on")),
        Some(Happening::Rolled { due, then, .. }) if is_person => {
            Some(cast.after_roll(due, *then, true))
        }
        _ => match capture {
            // Without its roll, as the die on show may be a later one.
            Some((seat, play)) => Some(cast.say_move(seat, play)),
            None => last_move(log, cast),
        },
    };
    let is_again = own.is_some_and(|own| {
        !own.is_half_a_throw() && !matches!(own, Happening::Moved { then: AfterMove::Pass, .. })
    });
    let headline = match (is_person, is_again && !turn.is_automatic) {
        (true, false) => t!("turn-yours", name = name),
        (true, true) => t!("turn-again", name = name),
        (false, _) => t!("turn-theirs", name = name),
    };
    let board = match cast.board {
        _ if cast.rules.has_two_dice() => "two-dice",
        Board::Duel => "duel",
        _ => "cross",
    };
    let first_roll = (is_person && !turn.is_automatic).then(|| t!("first-roll", board = board));
    (headline, detail.or(first_roll).unwrap_or_default())
}

/// A bonus is told after the move that earned it, and a throw of two dice as a whole.
fn last_move(log: &[Happening], cast: &Cast) -> Option<String> {
    Some(match log {
        [.., last @ Happening::Moved { seat, play: Move { by: Some(_), .. }, .. }] => {
            words::sentences([last_throw(*seat, log, cast), cast.after_move(last)])
        }
        [.., earning, Happening::Moved { seat, play, .. }] if play.throw.is_none() => {
            words::sentences([cast.tell_briefly(earning), cast.cause(*seat, *play)])
        }
        _ => words::sentences([cast.tell(log.last()?), cast.after_move(log.last()?)]),
    })
}

/// What mattered in the parts at the end of the log, or else how far they went in all.
fn last_throw(seat: Seat, log: &[Happening], cast: &Cast) -> String {
    let (mut told, mut squares) = (Vec::new(), 0);
    for happening in log.iter().rev() {
        let &Happening::Moved { play, .. } = happening else { break };
        squares += play.squares();
        if !super::news::is_plain(play) {
            told.insert(0, cast.say_move(seat, play));
        }
    }
    told.dedup();
    if told.is_empty() {
        t!("said-total", name = cast.name(seat), squares = squares)
    } else {
        words::sentences(told)
    }
}

/// The last capture of one of this seat's own pieces, or else the last of anyone's.
fn capture_since_turn_of(seat: Seat, log: &[Happening], cast: &Cast) -> Option<(Seat, Move)> {
    let mut last = None;
    for happening in log.iter().rev().take_while(|other| other.seat() != seat) {
        let &Happening::Moved { seat: captor, play, .. } = happening else { continue };
        if play.captures().any(|(victim, _)| cast.rules.player_of(victim) == seat) {
            return Some((captor, play));
        } else if play.is_capture() {
            last = last.or(Some((captor, play)));
        }
    }
    last
}

#[cfg(test)]
mod tests {
    use ludo_core::engine::Preset;

    use super::*;
    use crate::presentation::test_games::views;

    #[test]
    fn nobody_is_told_to_tap_a_die_that_rolls_for_them() {
        let view = views(Preset::Quick).into_iter().next().unwrap();
        let turn = Turn { due: Default::default(), choices: Vec::new(), ..view.turn.unwrap() };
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
