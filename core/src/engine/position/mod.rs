//! The one state machine. `ludo`, `duel`, `parchis` and `german` each hold one family's turns.

mod duel;
mod german;
mod ludo;
mod parchis;
mod ranking;
mod threats;
mod turn_steps;

use serde::{Deserialize, Serialize};

use crate::engine::piece::Pieces;
use crate::engine::placement::{PieceSet, Placement};
use crate::engine::{
    Action, AfterMove, Board, BySeat, Event, Family, IllegalAction, Landing, Move, Piece,
    PositionError, Rules, Seat, Seats, Setup, Step, Switch, Throw,
};

/// Each seat's place, from 1, and none for an empty seat. Equal players share one: 1, 2, 2, 4.
pub type Places = BySeat<Option<u8>>;

/// What a position waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A roll.
    Roll,
    /// The choice of a piece.
    Move,
    /// Nothing: the game has ended.
    Over,
}

/// Rolls, or throws in Duel, that a player with nothing out may have in one turn.
const TRIES: u8 = 3;

/// A valid state of a game: its rules, its pieces, and how far the turn has come.
///
/// It holds no dice that have not been rolled, so it is safe to show to any player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    placement: Placement,
    seats: Seats,
    in_play: Seats,
    /// The sides of a Duel that have placed a piece.
    opened: Seats,
    /// The seats whose lanes stay shut until they capture.
    shut_out: Seats,
    /// In Parchís, each square's last piece to arrive.
    latest: PieceSet,
    places: Places,
    turn: Seat,
    phase: Phase,
    throw: Option<Throw>,
    /// How far the move that is due goes.
    count: u8,
    movable: Pieces,
    sixes: u8,
    failed_tries: u8,
    /// In Parchís, the piece that moved last in this turn.
    last_moved: Option<Piece>,
}

impl Position {
    /// Checks a set-up for its form: the seats, the pieces, the turn, and that play can go on.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn new(rules: Rules, setup: &Setup) -> Result<Self, PositionError> {
        let mut position = Self::unchecked(rules, setup.validate(rules)?, setup.seats(), 0);
        position.turn = setup.turn;
        let board = position.board();
        for (seat, steps) in setup.pieces.present() {
            let is_out = steps.iter().any(|&step| step != Step::BASE);
            if rules.family() == Family::Duel && (is_out || setup.opened.contains(&seat)) {
                position.opened = position.opened.with(seat);
            }
            let is_in_lane = steps.iter().any(|&step| step > board.last_on_track());
            let has_captured = is_in_lane || setup.captured.contains(&seat);
            if rules.has(Switch::CaptureToGoHome) && !has_captured {
                position.shut_out = position.shut_out.with(seat);
            }
            if rules.family() == Family::Parchis {
                Piece::ALL.into_iter().for_each(|piece| position.note_arrival(seat, piece));
            }
        }
        for &seat in &setup.finished {
            position.place_next(seat);
        }
        Ok(position)
    }

    /// The start of a game between these seats.
    ///
    /// # Errors
    /// If the preset cannot be played by these seats.
    pub fn opening(rules: Rules, seats: Seats) -> Result<Self, PositionError> {
        Self::new(rules, &Setup::opening(rules, seats))
    }

    /// The rules being played.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board that is played on.
    #[inline]
    pub const fn board(&self) -> Board {
        self.placement.board()
    }

    /// The seats that have a player, finished or not.
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// A seat's steps, by piece index. An empty seat has none.
    #[inline]
    pub fn pieces(&self, seat: Seat) -> &[Step] {
        &self.steps(seat)[..if self.seats.contains(seat) { self.rules.pieces() } else { 0 }]
    }

    /// How many of a seat's pieces are home.
    pub fn pieces_home(&self, seat: Seat) -> usize {
        self.pieces(seat).iter().filter(|&&step| self.board().is_home(step)).count()
    }

    /// The sum of [`Step::progress`] over a seat's pieces.
    pub fn progress(&self, seat: Seat) -> u32 {
        self.pieces(seat).iter().map(|step| u32::from(step.progress())).sum()
    }

    /// Whether a seat must capture before its pieces can turn into their lane.
    #[inline]
    pub const fn needs_capture(&self, seat: Seat) -> bool {
        self.shut_out.contains(seat)
    }

    /// What the position waits for.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose turn it is. None once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        (self.phase != Phase::Over).then_some(self.turn)
    }

    /// Whose pieces this turn moves: the player's own, or in Teams the partner's once they are
    /// all home. None once the game is over.
    pub fn owner_to_move(&self) -> Option<Seat> {
        self.turn().map(|_| self.owner())
    }

    /// The dice that have been rolled and not yet played.
    pub const fn throw(&self) -> Option<Throw> {
        self.throw
    }

    /// How far the move that is due goes, in Parchís, where that is not always what a die shows.
    pub fn count(&self) -> Option<u8> {
        (self.rules.family() == Family::Parchis && self.phase == Phase::Move).then_some(self.count)
    }

    /// How many tries this turn still has, the one under way included, where a player with
    /// nothing out gets three. None on an ordinary turn.
    pub fn tries_left(&self) -> Option<u8> {
        let has_tries = match self.rules.family() {
            Family::Duel => !self.opened.contains(self.turn),
            Family::Ludo | Family::Parchis | Family::German => self.has_tries(),
        };
        (has_tries && self.phase == Phase::Roll).then(|| TRIES - self.failed_tries)
    }

    /// The place that a seat has earned so far.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.places[seat]
    }

    /// Every place, once the game is over.
    pub fn places(&self) -> Option<Places> {
        (self.phase == Phase::Over).then_some(self.places)
    }

    /// The pieces that may move, in rising order. There are none unless a move is due.
    #[inline]
    pub fn movable(&self) -> impl ExactSizeIterator<Item = Piece> + Clone + use<> {
        self.movable
    }

    /// The legal moves and what each would do, in rising order of their pieces.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.movable.map(|piece| self.plan(piece))
    }

    /// The move that this piece can make.
    ///
    /// # Errors
    /// If no move is due, or this piece cannot make it.
    #[inline(always)]
    pub fn move_of(&self, piece: Piece) -> Result<Move, IllegalAction> {
        match self.phase {
            _ if self.movable.contains(piece) => Ok(self.plan(piece)),
            Phase::Move => Err(IllegalAction::CannotMove(piece)),
            Phase::Roll => Err(IllegalAction::MustRoll),
            Phase::Over => Err(IllegalAction::GameOver),
        }
    }

    /// Plays an action and tells what it did. It never allocates.
    ///
    /// # Errors
    /// If the action is not legal here. The position is then unchanged.
    // Inlined, it makes random games half as fast again. A page would pay for that in size.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn apply(&mut self, action: Action) -> Result<Event, IllegalAction> {
        let seat = self.turn;
        match (self.phase, action) {
            (Phase::Over, _) => Err(IllegalAction::GameOver),
            (Phase::Move, Action::Roll(_)) => Err(IllegalAction::MustMove),
            (Phase::Roll, Action::Roll(die)) => {
                let throw = self.throw.map_or(Throw::single(die), |sixes| sixes.and(die));
                let (then, sent_back) = match self.rules.family() {
                    Family::Ludo => (self.roll_in_ludo(die), None),
                    Family::Duel => (self.roll_in_duel(throw), None),
                    Family::Parchis => self.roll_in_parchis(die),
                    Family::German => (self.roll_in_german(die), None),
                };
                Ok(Event::Rolled { seat, throw, then, sent_back })
            }
            (_, Action::Move(piece)) => {
                let play = self.move_of(piece)?;
                Ok(Event::Moved { seat, play, then: self.carry_out(play) })
            }
            (_, Action::Skip) => {
                self.pass_turn();
                Ok(Event::Skipped(seat))
            }
            (_, Action::Draw) if self.rules.allows_draw() => {
                self.end_with(|_| 1);
                Ok(Event::Drawn(seat))
            }
            (_, Action::Draw) => Err(IllegalAction::NoDraws),
        }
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

    /// Red to roll, after some sixes.
    pub(crate) fn unchecked(rules: Rules, placement: Placement, seats: Seats, sixes: u8) -> Self {
        Self {
            rules,
            placement,
            seats,
            in_play: seats,
            opened: Seats::default(),
            shut_out: Seats::default(),
            latest: PieceSet::default(),
            places: Places::from_fn(placement.board().arms(), |_| None),
            turn: Seat::Red,
            phase: Phase::Roll,
            throw: None,
            count: 0,
            movable: Pieces::default(),
            sixes,
            failed_tries: 0,
            last_moved: None,
        }
    }

    /// The seats that have no place yet.
    #[inline]
    pub(crate) const fn in_play(&self) -> Seats {
        self.in_play
    }

    /// Four steps for any seat. Pieces that take no part are on [`Step::UNUSED`].
    #[inline]
    pub(crate) const fn steps(&self, seat: Seat) -> &[Step; 4] {
        self.placement.steps(seat)
    }

    /// Whose turn it is, their sixes in a row, and their failed tries.
    #[inline]
    pub(crate) const fn turn_so_far(&self) -> (Seat, u8, u8) {
        (self.turn, self.sixes, self.failed_tries)
    }

    #[inline]
    pub(crate) const fn has_opened(&self, seat: Seat) -> bool {
        self.opened.contains(seat)
    }

    #[inline]
    fn owner(&self) -> Seat {
        match self.rules.partner(self.turn) {
            Some(partner) if self.is_all_home(self.turn) => partner,
            _ => self.turn,
        }
    }

    #[inline]
    fn is_all_home(&self, seat: Seat) -> bool {
        self.steps(seat).iter().all(|&step| self.board().is_home(step))
    }

    /// The pieces of `owner`'s rivals on the square of its `step`.
    #[inline]
    fn rivals_at(&self, owner: Seat, step: Step) -> PieceSet {
        let partner = self.rules.partner(owner).unwrap_or(owner);
        let allies = PieceSet::all_of(owner).with(PieceSet::all_of(partner));
        self.placement.at(owner, step).without(allies)
    }

    /// What a piece would do with the throw or the bonus, whether or not it may.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn plan(&self, piece: Piece) -> Move {
        let (owner, board, throw) = (self.owner(), self.board(), self.throw);
        let from = self.steps(owner)[piece.index()];
        let (to, captured) = match self.rules.family() {
            Family::Ludo | Family::German => self.ludo_landing(owner, from),
            Family::Duel => self.duel_landing(from),
            Family::Parchis => self.parchis_landing(from),
        };
        let landing = match board.landing(to) {
            Landing::Start | Landing::Star if !self.rules.has(Switch::SafeSquares) => Landing::Open,
            landing => landing,
        };
        Move { owner, piece, from, to, throw, landing, captured, board }
    }

    #[inline(always)]
    fn carry_out(&mut self, play: Move) -> AfterMove {
        self.placement.put(play.owner, play.piece, play.to);
        if play.is_capture() {
            for (seat, piece) in play.captures() {
                self.placement.put(seat, piece, Step::BASE);
            }
            self.shut_out = self.shut_out.without(play.owner);
        }
        self.failed_tries = 0;
        self.await_roll();
        if play.landing == Landing::Home
            && let Some(then) = self.finish(play.owner)
        {
            return then;
        }
        match self.rules.family() {
            Family::Ludo | Family::German => self.end_ludo_move(play),
            Family::Duel => self.end_duel_move(),
            Family::Parchis => self.end_parchis_move(play),
        }
    }
}
