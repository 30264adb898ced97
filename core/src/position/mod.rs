//! The one state machine. `cross` and `duel` hold the turns of the two boards.

mod cross;
mod duel;
mod ranking;

use serde::{Deserialize, Serialize};

use crate::piece::Pieces;
use crate::{
    Action, Board, BySeat, Event, IllegalAction, Landing, Move, Piece, PositionError, Rules, Seat,
    Seats, Setup, Step, Throw, Unplayable,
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
    /// Pieces that the rules or an empty seat leave out rest at home, where no roll or capture
    /// reaches them. So a turn can treat every seat as having four.
    steps: BySeat<[Step; 4]>,
    seats: Seats,
    in_play: Seats,
    opened: Seats,
    places: Places,
    turn: Seat,
    phase: Phase,
    throw: Option<Throw>,
    movable: Pieces,
    sixes: u8,
    failed_tries: u8,
}

impl Position {
    /// Checks a set-up for its form: the seats, the pieces, the turn, and that play can go on.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn new(rules: Rules, setup: &Setup) -> Result<Self, PositionError> {
        setup.validate(rules)?;
        let mut position = Self {
            seats: setup.seats(),
            in_play: setup.seats(),
            opened: setup.opened.iter().copied().collect(),
            turn: setup.turn,
            ..Self::unchecked(rules, BySeat([[Step::MAX; 4]; 4]), 0)
        };
        for (seat, steps) in setup.pieces.present() {
            position.steps[seat][..steps.len()].copy_from_slice(steps);
            if rules.board() == Board::Duel && steps.iter().any(|&step| step != Step::BASE) {
                position.opened = position.opened.with(seat);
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

    /// The seats that have a player, finished or not.
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// A seat's steps, by piece index. An empty seat has none.
    #[inline]
    pub fn pieces(&self, seat: Seat) -> &[Step] {
        &self.steps[seat][..if self.seats.contains(seat) { self.rules.pieces() } else { 0 }]
    }

    /// How many of a seat's pieces are home.
    pub fn pieces_home(&self, seat: Seat) -> usize {
        self.pieces(seat).iter().filter(|&&step| self.rules.board().is_home(step)).count()
    }

    /// The sum of [`Step::progress`] over a seat's pieces.
    pub fn progress(&self, seat: Seat) -> u32 {
        self.pieces(seat).iter().map(|step| u32::from(step.progress())).sum()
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

    /// How many tries this turn still has, the one under way included, where a player with
    /// nothing out gets three. None on an ordinary turn.
    pub fn tries_left(&self) -> Option<u8> {
        let has_tries = match self.rules.board() {
            Board::Cross => self.has_cross_tries(),
            Board::Duel => !self.opened.contains(self.turn),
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
        self.movable.filter_map(|piece| Some(self.plan(piece, self.throw?)))
    }

    /// Plays an action and tells what it did. It never allocates.
    ///
    /// # Errors
    /// If the action is not legal here. The position is then unchanged.
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<Event, IllegalAction> {
        let (seat, board) = (self.turn, self.rules.board());
        match (self.phase, action) {
            (Phase::Over, _) => Err(IllegalAction::GameOver),
            (Phase::Move, Action::Roll(_)) => Err(IllegalAction::MustMove),
            (Phase::Roll, Action::Move(_)) => Err(IllegalAction::MustRoll),
            (Phase::Roll, Action::Roll(die)) => {
                let throw = self.throw.map_or(Throw::single(die), |sixes| sixes.and(die));
                let then = match board {
                    Board::Cross => self.roll_on_cross(die),
                    Board::Duel => self.roll_in_duel(throw),
                };
                Ok(Event::Rolled { seat, throw, then })
            }
            (Phase::Move, Action::Move(piece)) => {
                let throw = self.throw.filter(|_| self.movable.contains(piece));
                let play = self.plan(piece, throw.ok_or(IllegalAction::CannotMove(piece))?);
                self.carry_out(play);
                let then = match board {
                    Board::Cross => self.end_cross_move(play),
                    Board::Duel => self.end_duel_move(),
                };
                Ok(Event::Moved { seat, play, then })
            }
            (_, Action::Skip) => {
                self.pass_turn();
                Ok(Event::Skipped(seat))
            }
            (_, Action::Draw) if board == Board::Duel => {
                self.end_with(|_| 1);
                Ok(Event::Drawn(seat))
            }
            (_, Action::Draw) => Err(IllegalAction::NoDraws),
        }
    }

    /// Red to roll at a full table, after some sixes.
    pub(crate) fn unchecked(rules: Rules, steps: BySeat<[Step; 4]>, sixes: u8) -> Self {
        Self {
            rules,
            steps,
            seats: Seats::ALL,
            in_play: Seats::ALL,
            opened: Seats::default(),
            places: Places::default(),
            turn: Seat::Red,
            phase: Phase::Roll,
            throw: None,
            movable: Pieces::default(),
            sixes,
            failed_tries: 0,
        }
    }

    /// The seats that have no place yet.
    #[inline]
    pub(crate) const fn in_play(&self) -> Seats {
        self.in_play
    }

    /// Four steps for every seat. Pieces that take no part are at home.
    #[inline]
    pub(crate) const fn steps(&self) -> &BySeat<[Step; 4]> {
        &self.steps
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

    /// Whether a rival stands on one of the six squares behind an exposed step.
    pub(crate) fn is_chased(&self, seat: Seat, step: Step) -> bool {
        let (rules, board) = (self.rules, self.rules.board());
        let chases = |rival| {
            let target = board.recount(seat, step, rival);
            let is_behind = |at: &Step| *at != Step::BASE && (1..=6).contains(&(target.0 - at.0));
            board.is_on_track(target) && self.pieces(rival).iter().any(is_behind)
        };
        rules.is_exposed(step)
            && self.seats.iter().any(|other| rules.are_rivals(seat, other) && chases(other))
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
        self.steps[seat].iter().all(|&step| self.rules.board().is_home(step))
    }

    /// What a movable piece would do with the throw.
    #[inline]
    fn plan(&self, piece: Piece, throw: Throw) -> Move {
        let owner = self.owner();
        let from = self.steps[owner][piece.index()];
        let (to, captured) = match self.rules.board() {
            Board::Cross => self.cross_landing(owner, from, throw.last()),
            Board::Duel => self.duel_landing(owner, from, throw),
        };
        Move { owner, piece, from, to, throw, landing: self.landing(to), captured }
    }

    #[inline]
    fn landing(&self, step: Step) -> Landing {
        let board = self.rules.board();
        match (board.is_on_track(step), self.rules.is_safe(step)) {
            (true, false) => Landing::Open,
            (true, true) if board.is_star(step) => Landing::Star,
            (true, true) => Landing::Start,
            (false, _) if board.is_home(step) => Landing::Home,
            (false, _) => Landing::Lane,
        }
    }

    #[inline]
    fn carry_out(&mut self, play: Move) {
        self.steps[play.owner][play.piece.index()] = play.to;
        if play.is_capture() {
            for (seat, piece) in play.captures() {
                self.steps[seat][piece.index()] = Step::BASE;
            }
        }
        self.failed_tries = 0;
        self.await_roll();
    }

    /// Why no piece can play a throw, given whether the board had room for one to.
    fn why_unplayable(&self, has_room: bool) -> Unplayable {
        let board = self.rules.board();
        let is_out = |step: &&Step| **step != Step::BASE && !board.is_home(**step);
        match self.steps[self.owner()].iter().filter(is_out).min() {
            _ if has_room => Unplayable::Blocked,
            Some(last) => Unplayable::Overshoots((board.last_step().0 - last.0) as u8),
            None => Unplayable::NeedsRelease,
        }
    }

    /// Counts a failed try, and tells whether another is left.
    fn spend_try(&mut self) -> bool {
        self.failed_tries += 1;
        self.failed_tries < TRIES
    }

    #[inline]
    fn await_move(&mut self, throw: Throw, movable: Pieces) {
        (self.phase, self.throw, self.movable) = (Phase::Move, Some(throw), movable);
    }

    #[inline]
    fn await_roll(&mut self) {
        (self.phase, self.throw, self.movable) = (Phase::Roll, None, Pieces::default());
    }

    #[inline]
    fn pass_turn(&mut self) {
        self.await_roll();
        (self.sixes, self.failed_tries) = (0, 0);
        self.turn = self.in_play.after(self.turn);
    }
}
