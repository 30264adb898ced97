//! The first game: five rolls that show coming out, a capture, the star and home. The engine plays
//! it, with arranged dice. It is never saved, so it counts nowhere.

use ludo_core::engine::Event;
use ludo_core::engine::{
    Action, BySeat, Die, Finish, Level, Piece, Position, Rules, Seat, Secret, Setup, Step,
};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::view::{self, Pieces, Screen, TableView, Turn};
use crate::{Intent, Player, Players, TableIntent};

/// Red's steps and yellow's. Yellow stands four and five squares past red's start.
const OPENING: [[i64; 2]; 2] = [[-1, 55], [30, 31]];
/// Each die, and the piece that plays it. The fourth is yellow's, which ends beside red on the star.
const SCRIPT: [(u8, usize); 5] = [(6, 0), (4, 0), (4, 0), (3, 1), (1, 1)];

pub struct FirstGameScreen {
    opening: Setup,
    position: Position,
    events: Vec<Event>,
    before: Pieces,
    number: u64,
    is_over: bool,
}

impl FirstGameScreen {
    pub fn new(cx: &mut Context) -> Self {
        let rules =
            Rules::default().with_pieces(2).and_then(|rules| rules.with_finish(Finish::FirstPiece));
        let [red, yellow] = OPENING
            .map(|steps| steps.into_iter().map(Step::try_from).collect::<Result<_, _>>().ok());
        let opening = Setup::new(BySeat::from([red, None, yellow, None]), Seat::Red);
        let position =
            Position::new(rules.expect("Classic takes them"), &opening).expect("it is valid");
        let (before, number) = (view::pieces_of(&position), cx.next_view_number());
        Self { opening, position, events: Vec::new(), before, number, is_over: false }
    }

    fn next_action(&self) -> Option<Action> {
        let &(face, piece) = SCRIPT.get(self.events.len() / 2)?;
        Some(match self.events.len() % 2 {
            0 => Action::Roll(Die::ALL[usize::from(face) - 1]),
            _ => Action::Move(Piece::ALL[piece]),
        })
    }

    /// With no move but the script's.
    fn turn(&self) -> Option<Turn> {
        let mut turn = Turn::of(&self.position)?;
        turn.choices.retain(|choice| Some(choice.play.action()) == self.next_action());
        Some(Turn { is_automatic: turn.seat != Seat::Red, ..turn })
    }
}

impl ScreenState for FirstGameScreen {
    fn advance(&mut self, _: &mut Context) -> Option<Navigation> {
        None
    }

    fn view(&self, cx: &Context) -> Option<Screen> {
        if self.is_over {
            return Some(Screen::FirstGameOver);
        }
        let me = Player { help: Default::default(), ..Player::of(&cx.people.me()) };
        let (turn, no_seal) = (self.turn(), Secret::new([0; 32]).commitment());
        Some(Screen::Table(Box::new(TableView {
            players: Players::from([Some(me), None, Some(Player::computer(Level::Easy)), None]),
            best: turn.as_ref().and_then(|turn| Some(turn.choices.first()?.play)),
            turn,
            fresh: self.events.len().min(1),
            before: self.before.clone(),
            is_first_game: true,
            ..TableView::of(self.number, no_seal, &self.opening, &self.position, &self.events)
        })))
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        let Intent::AtTable { view, intent } = intent else { return None };
        let is_due = match (intent, self.turn().filter(|_| view == self.number)) {
            (TableIntent::Shown, Some(turn)) => turn.is_automatic,
            (TableIntent::Roll, Some(turn)) => !turn.is_automatic && turn.choices.is_empty(),
            (TableIntent::Move(play), Some(_)) => Some(play.action()) == self.next_action(),
            _ => false,
        };
        self.is_over |=
            view == self.number && intent == TableIntent::Shown && self.next_action().is_none();
        let action = self.next_action().filter(|_| is_due)?;
        self.before = view::pieces_of(&self.position);
        self.events.push(self.position.apply(action).expect("the script follows the rules"));
        self.number = cx.next_view_number();
        None
    }
}
