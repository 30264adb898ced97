//! The table, local or online.

use ludo_core::engine::{
    Advice, BySeat, Commitment, Event, Move, Pair, Places, Position, Rules, Seat, Setup, Step,
};
use serde::{Deserialize, Serialize};

use super::{Challenge, Happening, OnlineTable, Pieces, Turn, pieces_of};
use crate::{GameId, Name, Players, Sixes};

/// A game as it stands, and what has just happened in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub id: GameId,
    /// Rises with every change. An intent names the number that it answers.
    pub number: u64,
    pub rules: Rules,
    pub commitment: Commitment,
    pub players: Players,
    pub pieces: Pieces,
    /// The seats that must capture before they can go home.
    pub shut_out: Vec<Seat>,
    /// Where two pieces of one colour are more than two pieces.
    pub pairs: Vec<(Seat, Step, Pair)>,
    /// The places earned so far.
    pub places: Places,
    /// None when nobody has anything more to do, and the result follows.
    pub turn: Option<Turn>,
    /// The last things that happened, oldest first.
    pub log: Vec<Happening>,
    /// How many at the end of the log are new since the last view, and where they began.
    pub fresh: usize,
    pub before: Pieces,
    /// Each seat's, in this game so far.
    pub sixes: BySeat<Sixes>,
    pub can_draw: bool,
    /// The computers are playing the game to its end.
    pub is_finishing: bool,
    pub offers_hint: bool,
    /// Once it has been asked for.
    pub hint: Option<Advice>,
    /// Hard's move, for a player who is shown it.
    pub best: Option<Move>,
    /// People enter what their dice show.
    pub has_real_dice: bool,
    /// It is the game that teaches, whose dice are arranged.
    pub is_first_game: bool,
    /// It is the device's first board, and no person has rolled yet.
    pub offers_first_game: bool,
    pub challenge: Option<Challenge>,
    /// The streak that ends if this daily game is given up.
    pub streak: u32,
    /// The name of the family's set that the rules are.
    pub rules_name: Option<Name>,
    pub online: Option<OnlineTable>,
}

/// How far back the log reaches, in actions.
const LOG: usize = 60;

impl TableView {
    pub fn is_daily(&self) -> bool {
        matches!(self.challenge, Some(Challenge::Daily(_)))
    }

    /// A table at rest, with nobody seated yet.
    pub(crate) fn of(
        number: u64,
        commitment: Commitment,
        opening: &Setup,
        position: &Position,
        events: &[Event],
    ) -> Self {
        let mut before = Position::new(position.rules(), opening).expect("the game began with it");
        let mut log = Vec::new();
        for (at, &event) in events.iter().enumerate() {
            if at + LOG >= events.len() {
                log.extend(Happening::of(&before, event));
            }
            before.apply(event.action()).expect("it has been played");
        }
        let mut pairs = Vec::new();
        for seat in position.seats().iter() {
            let pair = |&step: &Step| Some((seat, step, position.pair_at(seat, step)?));
            pairs.extend(position.pieces(seat).iter().filter_map(pair));
        }
        Self {
            id: GameId::of(commitment),
            number,
            rules: position.rules(),
            commitment,
            players: Players::default(),
            pieces: pieces_of(position),
            shut_out: position
                .seats()
                .iter()
                .filter(|&seat| position.needs_capture(seat))
                .collect(),
            places: Places::from_fn(position.board().arms(), |seat| position.place(seat)),
            turn: None,
            log,
            pairs,
            fresh: 0,
            before: pieces_of(position),
            sixes: Sixes::by_seat(events),
            can_draw: false,
            is_finishing: false,
            offers_hint: false,
            hint: None,
            best: None,
            has_real_dice: false,
            is_first_game: false,
            offers_first_game: false,
            challenge: None,
            streak: 0,
            rules_name: None,
            online: None,
        }
    }
}
