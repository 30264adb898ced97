//! The one state machine. `turn` runs a turn with one die, and `ludo`, `duel`, `parchis` and
//! `german` each hold one family's rules. `two_dice` runs the others. `explaining` says why a move cannot be made.

mod common;
mod duel;
mod explaining;
mod german;
mod ludo;
mod parchis;
mod pools;
mod ranking;
mod threats;
mod turn;
mod two_dice;

use either::Either;

use self::common::Common;
pub use self::common::{Phase, Places};
use self::duel::DuelTurn;
use self::german::GermanTurn;
use self::ludo::LudoTurn;
use self::parchis::ParchisTurn;
use self::turn::Turn;
use self::two_dice::TwoDiceTurn;
use crate::engine::piece::Pieces;
use crate::engine::placement::Placement;
use crate::engine::{
    Action, Board, Event, Family, IllegalAction, Move, Piece, PositionError, Rules, Seat, Seats,
    Setup, Step, Switch, Throw, Throws,
};

/// A valid state of a game: its rules, its pieces, and how far the turn has come.
///
/// It holds no dice that have not been rolled, so it is safe to show to any player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    common: Common,
    turn: AnyTurn,
}

// With a byte of its own, the family is quicker to read than from a spare value of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
enum AnyTurn {
    Ludo(LudoTurn),
    Duel(DuelTurn),
    Parchis(ParchisTurn),
    German(GermanTurn),
    TwoDice(TwoDiceTurn),
}

/// Does the same with any family's turn. Each family gets its own copy of the code, which a trait
/// object would not give, and Hard's speed rests on that.
macro_rules! with_turn {
    ($any:expr, $turn:ident => $body:expr) => {
        match $any {
            AnyTurn::Ludo($turn) => $body,
            AnyTurn::Duel($turn) => $body,
            AnyTurn::Parchis($turn) => $body,
            AnyTurn::German($turn) => $body,
            AnyTurn::TwoDice($turn) => $body,
        }
    };
}
use with_turn;

impl Position {
    /// Checks a set-up for its form: the seats, the pieces, the turn, and that play can go on.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn new(rules: Rules, setup: &Setup) -> Result<Self, PositionError> {
        let mut common = Common::new(rules, setup.validate(rules)?, rules.players(setup.seats()));
        common.seat = setup.turn;
        for &seat in &setup.finished {
            common.place_next(seat);
        }
        let turn = match rules.family() {
            Family::Ludo => AnyTurn::Ludo(LudoTurn::new(&common, setup)),
            Family::Duel => AnyTurn::Duel(DuelTurn::new(&common, setup)),
            Family::Parchis => AnyTurn::Parchis(ParchisTurn::new(&common)),
            Family::German => AnyTurn::German(GermanTurn::default()),
            Family::American | Family::ParchisTwoDice | Family::Nigerian => {
                AnyTurn::TwoDice(TwoDiceTurn::new(&common))
            }
        };
        Ok(Self { common, turn })
    }

    /// The start of a game between these seats.
    ///
    /// # Errors
    /// If the preset cannot be played by these seats.
    pub fn opening(rules: Rules, seats: Seats) -> Result<Self, PositionError> {
        if rules.has(Switch::TwoColours) && Ok(seats) != Seats::for_players(2) {
            return Err(PositionError::TwoColourPlayers(seats.len()));
        }
        Self::new(rules, &Setup::opening(rules, seats))
    }

    /// The rules being played.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.common.rules
    }

    /// The board that is played on.
    #[inline]
    pub const fn board(&self) -> Board {
        self.common.placement.board()
    }

    /// The seats that have a player, finished or not.
    pub const fn seats(&self) -> Seats {
        self.common.seats
    }

    /// The seats that have pieces: those with a player, and any second colours.
    pub const fn colours(&self) -> Seats {
        self.rules().colours(self.common.seats)
    }

    /// A colour's steps, by piece index. One that nobody plays has none.
    #[inline]
    pub fn pieces(&self, seat: Seat) -> &[Step] {
        self.common.pieces(seat)
    }

    /// How many of a seat's pieces are home.
    pub fn pieces_home(&self, seat: Seat) -> usize {
        self.common.pieces_home(seat)
    }

    /// The sum of [`Step::progress`] over a seat's pieces.
    pub fn progress(&self, seat: Seat) -> u32 {
        self.common.progress(seat)
    }

    /// Whether a seat must capture before its pieces can turn into their lane.
    #[inline]
    pub const fn needs_capture(&self, seat: Seat) -> bool {
        matches!(self.turn, AnyTurn::Ludo(turn) if turn.shut_out.contains(seat))
    }

    /// What the position waits for.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.common.phase
    }

    /// Whose turn it is. None once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        (self.common.phase != Phase::Over).then_some(self.common.seat)
    }

    /// Whose pieces this turn moves: the player's own, or in Teams the partner's once they are
    /// all home. None once the game is over.
    pub fn owner_to_move(&self) -> Option<Seat> {
        self.turn().map(|_| self.common.owner())
    }

    /// The dice that have been rolled and not yet played. Two dice stay until their throw ends.
    pub const fn throw(&self) -> Option<Throw> {
        match self.turn {
            AnyTurn::Duel(turn) => turn.throw,
            AnyTurn::TwoDice(turn) => turn.throw(),
            AnyTurn::Ludo(LudoTurn { die: Some(die), .. })
            | AnyTurn::Parchis(ParchisTurn { die: Some(die), .. })
            | AnyTurn::German(GermanTurn { die: Some(die), .. }) => Some(Throw::single(die)),
            _ => None,
        }
    }

    /// What can fall at the next roll, and how likely each is. A Duel's run of sixes has no end, so
    /// it comes a die at a time. Two dice come together, in one order for both.
    #[inline]
    pub fn throws(&self) -> Throws {
        with_turn!(&self.turn, turn => turn.throws())
    }

    /// How far the move that is due goes, in Parchís, where that is not always what a die shows.
    pub fn count(&self) -> Option<u8> {
        match self.turn {
            AnyTurn::Parchis(turn) if self.phase() == Phase::Move => Some(turn.count),
            _ => None,
        }
    }

    /// How many tries this turn still has, the one under way included, where a player with
    /// nothing out gets three. None on an ordinary turn.
    pub fn tries_left(&self) -> Option<u8> {
        let failed = match self.turn {
            _ if self.phase() != Phase::Roll => return None,
            AnyTurn::Duel(turn) if !turn.opened.contains(self.common.seat) => turn.failed_tries,
            AnyTurn::Ludo(turn) if self.common.has_tries() => turn.failed_tries,
            AnyTurn::German(turn) if self.common.has_tries() => turn.failed_tries,
            _ => return None,
        };
        Some(failed.left())
    }

    /// The place that a seat has earned so far.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.common.places[seat]
    }

    /// Every place, once the game is over.
    pub fn places(&self) -> Option<Places> {
        (self.common.phase == Phase::Over).then_some(self.common.places)
    }

    /// The pieces that may move, in rising order. There are none unless a move is due, and none of a
    /// player's second colour.
    #[inline]
    pub fn movable(&self) -> impl ExactSizeIterator<Item = Piece> + Clone + use<> {
        self.common.movable
    }

    /// The legal moves and what each would do, by colour, then piece, then amount. Two pieces on one
    /// step each have an entry here, and only one among the [choices](Self::choices).
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        match &self.turn {
            AnyTurn::TwoDice(turn) => {
                Either::Left(turn.legal.map(|slot| turn.plan(&self.common, slot)))
            }
            _ => Either::Right(self.common.movable.map(|piece| self.plan(piece))),
        }
    }

    /// The different things that the player can do with the dice. Pieces on one step would make
    /// the same move, so the first of them stands for all.
    #[inline]
    pub fn choices(&self) -> impl ExactSizeIterator<Item = Move> + Clone {
        if let AnyTurn::TwoDice(turn) = &self.turn {
            return Either::Left(
                turn.choices(&self.common).map(|slot| turn.plan(&self.common, slot)),
            );
        }
        let firsts = Pieces::first_on_each_step(*self.common.own_steps());
        Either::Right(self.common.movable.among(firsts).map(|piece| self.plan(piece)))
    }

    /// Whether there is more than one of those. With two dice it also takes some orders of the
    /// parts that end in different positions.
    #[inline]
    pub fn has_choice(&self) -> bool {
        match self.turn {
            AnyTurn::TwoDice(_) => self.choices().len() > 1 && self.has_different_endings(),
            _ => self.choices().len() > 1,
        }
    }

    /// The moves that one of the choices stands for, itself first.
    pub fn moves_like(&self, choice: Move) -> impl Iterator<Item = Move> {
        self.moves().filter(move |play| play.is_like(choice))
    }

    /// The move that an action would make.
    ///
    /// # Errors
    /// If it is not a legal move here.
    pub fn move_for(&self, action: Action) -> Result<Move, IllegalAction> {
        match (action, &self.turn) {
            (Action::Move(piece), _) => self.move_of(piece),
            (Action::Part(part), AnyTurn::TwoDice(turn)) => turn.move_of_part(&self.common, part),
            (Action::Part(_), _) => Err(IllegalAction::OneDie),
            _ => Err(IllegalAction::MustMove),
        }
    }

    /// The move that this piece can make, in a game with one die.
    ///
    /// # Errors
    /// If no move is due, or this piece cannot make it.
    #[inline(always)]
    pub fn move_of(&self, piece: Piece) -> Result<Move, IllegalAction> {
        with_turn!(&self.turn, turn => turn.move_of(&self.common, piece))
    }

    /// Plays an action and tells what it did. It never allocates.
    ///
    /// # Errors
    /// If the action is not legal here. The position is then unchanged.
    // Inlined, it makes random games half as fast again. A page would pay for that in size.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn apply(&mut self, action: Action) -> Result<Event, IllegalAction> {
        with_turn!(&mut self.turn, turn => turn.apply(&mut self.common, action))
    }

    /// The position after an action that is known to be legal.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn after(&self, action: Action) -> Self {
        let mut after = *self;
        let played = after.apply(action);
        debug_assert!(played.is_ok(), "{action:?} in {self:?}");
        after
    }

    /// The position after one of the [`throws`](Self::throws). A roll must be due.
    #[inline]
    #[must_use]
    pub fn after_throw(&self, throw: Throw) -> Self {
        throw.dice().fold(*self, |position, die| position.after(Action::Roll(die)))
    }

    /// The position after one of this position's own moves, which is not checked again.
    #[inline]
    #[must_use]
    pub(crate) fn after_move(&self, play: Move) -> Self {
        debug_assert_eq!(self.move_for(play.action()), Ok(play));
        let mut after = *self;
        with_turn!(&mut after.turn, turn => turn.carry_out(&mut after.common, play));
        after
    }

    /// A game of Ludo with red to roll, after some sixes.
    pub(crate) fn unchecked(rules: Rules, placement: Placement, seats: Seats, sixes: u8) -> Self {
        let turn = AnyTurn::Ludo(LudoTurn::after_sixes(sixes));
        Self { common: Common::new(rules, placement, seats), turn }
    }

    /// The colours of the seats that have no place yet.
    #[inline]
    pub(crate) const fn colours_in_play(&self) -> Seats {
        self.rules().colours(self.common.in_play)
    }

    /// The seats that have no place yet.
    #[inline]
    pub(crate) const fn in_play(&self) -> Seats {
        self.common.in_play
    }

    /// Four steps for any seat. Pieces that take no part are on [`Step::UNUSED`].
    #[inline]
    pub(crate) const fn steps(&self, seat: Seat) -> &[Step; 4] {
        self.common.placement.steps(seat)
    }

    /// Whose turn it is, their sixes or doubles in a row, and their failed tries.
    #[inline]
    pub(crate) const fn turn_so_far(&self) -> (Seat, u8, u8) {
        let (sixes, failed_tries) = match self.turn {
            AnyTurn::Ludo(turn) => (turn.sixes, turn.failed_tries.0),
            AnyTurn::Duel(turn) => (0, turn.failed_tries.0),
            AnyTurn::Parchis(turn) => (turn.sixes, 0),
            AnyTurn::German(turn) => (0, turn.failed_tries.0),
            AnyTurn::TwoDice(turn) => (turn.doubles, 0),
        };
        (self.common.seat, sixes, failed_tries)
    }

    /// Whether a side of a Duel has placed a piece.
    #[inline]
    pub(crate) const fn has_opened(&self, seat: Seat) -> bool {
        matches!(self.turn, AnyTurn::Duel(turn) if turn.opened.contains(seat))
    }

    /// The piece that a third six or a third double would send back, and where it stands.
    pub(crate) fn piece_at_stake(&self) -> Option<(Piece, Step)> {
        match &self.turn {
            AnyTurn::Parchis(turn) => turn.piece_at_stake(&self.common),
            AnyTurn::TwoDice(turn) => turn.piece_at_stake(&self.common),
            _ => None,
        }
    }

    #[inline]
    fn plan(&self, piece: Piece) -> Move {
        match &self.turn {
            AnyTurn::Ludo(turn) => turn.plan(&self.common, piece),
            AnyTurn::Duel(turn) => turn.plan(&self.common, piece),
            AnyTurn::Parchis(turn) => turn.plan(&self.common, piece),
            AnyTurn::German(turn) => turn.plan(&self.common, piece),
            AnyTurn::TwoDice(_) => unreachable!("a part is planned with its amount"),
        }
    }
}
