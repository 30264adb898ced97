//! Rolls and moves, put into words.

use ludo_core::engine::{AfterMove, AfterRoll, Board, Landing, Move, Pair, Seat, Spared, Step};

use super::{Cast, words};
use crate::view::Happening;

/// The plainest thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Capture,
    Home,
    Out,
    /// In Duel, where every square has a name.
    OutTo,
    To,
    Round,
    Safe,
    Star,
    Start,
    IntoLane,
    AlongLane,
    Forward,
}

impl MoveKind {
    /// Its selector in the Fluent files.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Home => "home",
            Self::Out => "out",
            Self::OutTo => "out-to",
            Self::To => "to",
            Self::Round => "round",
            Self::Safe => "safe",
            Self::Star => "star",
            Self::Start => "start",
            Self::IntoLane => "into-lane",
            Self::AlongLane => "along-lane",
            Self::Forward => "forward",
        }
    }
}

impl Cast {
    pub fn kind(&self, play: Move) -> MoveKind {
        let is_duel = self.board == Board::Duel;
        match play.landing {
            _ if play.is_capture() => MoveKind::Capture,
            _ if play.comes_home() => MoveKind::Home,
            _ if is_duel && play.from == Step::BASE => MoveKind::OutTo,
            _ if is_duel => MoveKind::To,
            _ if play.from == Step::BASE => MoveKind::Out,
            _ if play.goes_round_again() => MoveKind::Round,
            Landing::Star if self.board == Board::Parchis => MoveKind::Safe,
            Landing::Star => MoveKind::Star,
            Landing::Start => MoveKind::Start,
            _ if play.enters_lane() => MoveKind::IntoLane,
            Landing::Lane => MoveKind::AlongLane,
            _ => MoveKind::Forward,
        }
    }

    /// What a move would do: "Piece 2: captures green".
    pub fn offer(&self, play: Move) -> String {
        t!("piece-does", piece = self.number(play.owner, play.piece), does = self.does(play))
    }

    pub(super) fn does(&self, play: Move) -> String {
        let (kind, victims) = (self.kind(play).key(), self.victims(play));
        t!("move-offer", kind = kind, victims = victims, squares = play.squares())
    }

    /// A happening in one line: "Rui rolled 3 and reached a star". A roll that cannot be played has
    /// its reason.
    pub fn tell(&self, happening: &Happening) -> String {
        let name = self.name(happening.seat());
        match happening {
            Happening::Rolled { sent_back: Some(piece), .. } if self.rules.has_two_dice() => {
                t!("told-sent-back-double", name = name, piece = piece.index() + 1)
            }
            Happening::Rolled { sent_back: Some(piece), .. } => {
                t!("told-sent-back", name = name, piece = piece.index() + 1)
            }
            Happening::Rolled { due, then, .. } => {
                let rolled = t!("rolled", name = name, dice = words::dice(&due.dice));
                words::sentences([rolled, self.after_roll(due, *then, false)])
            }
            Happening::Moved { then: AfterMove::Placed(at), .. } => {
                t!("told-placed", name = name, place = words::place(*at))
            }
            Happening::Moved { seat, play, .. } if play.throw.is_none() || play.by.is_some() => {
                self.say_move(*seat, *play)
            }
            &Happening::Moved { seat, play, .. } => {
                let told = t!(
                    "told-move",
                    name = name,
                    dice = words::dice(play.dice()),
                    kind = self.kind(play).key(),
                    victims = self.victims(play),
                    piece = self.number(play.owner, play.piece),
                    square = self.square(play.owner, play.to),
                );
                self.with_partner(told, seat, play)
            }
            Happening::Skipped(_) => t!("told-skipped", name = name),
            Happening::Drawn(_) => t!("told-draw"),
        }
    }

    /// The same with every rule that played a part, for the log.
    pub fn tell_in_full(&self, happening: &Happening) -> String {
        let mut told = vec![self.tell(happening)];
        if let Happening::Moved { due, .. } = happening {
            told.push(self.after_move(happening));
            told.push(self.after_roll(due, AfterRoll::Move, false));
        }
        words::sentences(told)
    }

    /// What a move has led to, where the board does not show it. Mostly that is nothing.
    pub fn after_move(&self, happening: &Happening) -> String {
        let &Happening::Moved { play, then, spared, pair, ref left, .. } = happening else {
            return String::new();
        };
        let made = pair.map(|pair| {
            let reason = t!("reason", kind = pair_key(pair));
            t!("piece-reason", piece = self.number(play.owner, play.piece), reason = reason)
        });
        let notes = [spared.map(spared_note), made, self.bonus(play, then, left)];
        words::sentences(notes.into_iter().flatten())
    }

    /// A move in the fewest words, for a screen reader: "Rui moved 3".
    pub fn say_move(&self, seat: Seat, play: Move) -> String {
        let say = |kind: MoveKind| {
            t!(
                "said-move",
                name = self.name(seat),
                kind = kind.key(),
                victims = self.victims(play),
                squares = play.squares(),
                square = self.square(play.owner, play.to),
            )
        };
        let said = self.with_partner(say(self.kind(play)), seat, play);
        // A Nigerian capture takes the piece home as well.
        if play.reaches() == play.to { said } else { words::sentences([said, say(MoveKind::Home)]) }
    }

    /// A line of the last turns, as short as can be.
    pub fn tell_briefly(&self, happening: &Happening) -> String {
        match happening {
            Happening::Rolled { seat, due, then: AfterRoll::Move, .. } => {
                t!("rolled", name = self.name(*seat), dice = words::dice(&due.dice))
            }
            Happening::Rolled { seat, due, sent_back: None, .. } => {
                t!("said-no-move", name = self.name(*seat), dice = words::dice(&due.dice))
            }
            &Happening::Moved { seat, play, .. } => self.say_move(seat, play),
            other => self.tell(other),
        }
    }

    /// The bonus that a move has earned, or what is lost for want of a piece to play it. `left` is
    /// what it leaves of two dice.
    pub(super) fn bonus(&self, play: Move, then: AfterMove, left: &[u8]) -> Option<String> {
        if !left.is_empty() && matches!(then, AfterMove::Pass | AfterMove::RollAgain) {
            return Some(t!("dice-lost", amounts = words::amounts(left)));
        }
        match (play.bonus()?, then) {
            (count, AfterMove::Bonus(_) | AfterMove::NextPart) => {
                Some(t!("bonus-earned", count = count))
            }
            (count, AfterMove::Pass | AfterMove::RollAgain) => {
                Some(t!("bonus-lost", count = count))
            }
            _ => None,
        }
    }

    /// What led to a move: "Rui rolled 3", or "Rui counts 20".
    pub fn cause(&self, seat: Seat, play: Move) -> String {
        match play.throw {
            None => t!("counts", name = self.name(seat), count = play.squares()),
            Some(_) => t!("rolled", name = self.name(seat), dice = words::dice(play.dice())),
        }
    }

    pub(super) fn victims(&self, play: Move) -> String {
        let mut victims = Vec::new();
        for seat in self.board.seats().iter() {
            let count = play.captures().filter(|&(victim, _)| victim == seat).count();
            if count > 0 {
                let colour = t!("colour", colour = self.colour(seat).key());
                victims.push(t!("victims", count = count, colour = colour));
            }
        }
        words::list(victims)
    }

    fn with_partner(&self, told: String, seat: Seat, play: Move) -> String {
        let colour = |seat| words::colour(self.colour(seat));
        if self.rules.player_of(play.owner) != seat {
            t!("told-for-partner", told = told, partner = self.name(play.owner))
        } else if play.owner != seat && self.name(seat) == colour(seat) {
            // A player who goes by their first colour has moved a piece of their second.
            t!("told-for-partner", told = told, partner = colour(play.owner))
        } else {
            told
        }
    }
}

pub(super) fn spared_note(spared: Spared) -> String {
    let by = match spared {
        Spared::SafePair => "pair",
        Spared::OtherDie => "other-die",
        _ => "square",
    };
    t!("spared", by = by)
}

pub(super) fn pair_key(pair: Pair) -> &'static str {
    match pair {
        Pair::Barrier => "barrier",
        Pair::Blockade => "blocks",
        _ => "pair",
    }
}
