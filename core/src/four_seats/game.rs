//! A four-seat game as its dealer holds it.

use super::{
    Commitment, Dice, End, Event, IllegalAction, Mismatch, Piece, Position, PositionError, Record,
    Rules, Secret, Setup,
};
use crate::engine;

/// Beside the engine's game, it keeps copies for its methods to lend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    wide: engine::Game,
    opening: Setup,
    position: Position,
    dice: Dice,
    events: Vec<Event>,
}

impl Game {
    pub fn new(rules: Rules, opening: &Setup, dice: Dice) -> Result<Self, PositionError> {
        let wide = engine::Game::new(rules.0, &opening.widen(), dice.widen());
        Ok(Self::narrow(wide.map_err(PositionError::narrow)?, opening, dice))
    }

    pub fn resume(record: &Record, secret: Secret) -> Result<Self, Mismatch> {
        let wide = engine::Game::resume(&record.widen(), secret).map_err(Mismatch::narrow)?;
        Ok(Self::narrow(wide, &record.position, Dice::new(secret, record.salts)))
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn opening(&self) -> &Setup {
        &self.opening
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn commitment(&self) -> Commitment {
        self.wide.commitment()
    }

    pub const fn dice(&self) -> &Dice {
        &self.dice
    }

    pub fn end(&self) -> Option<End> {
        self.wide.end()
    }

    pub fn is_over(&self) -> bool {
        self.wide.is_over()
    }

    pub fn roll(&mut self) -> Result<Event, IllegalAction> {
        self.wide.roll().map(|event| self.follow(event))
    }

    pub fn play(&mut self, piece: Piece) -> Result<Event, IllegalAction> {
        self.wide.move_piece(piece).map(|event| self.follow(event))
    }

    pub fn skip(&mut self) -> Result<Event, IllegalAction> {
        self.wide.skip().map(|event| self.follow(event))
    }

    pub fn draw(&mut self) -> Result<Event, IllegalAction> {
        self.wide.draw().map(|event| self.follow(event))
    }

    pub fn abandon(&mut self) {
        self.wide.abandon();
    }

    pub fn record(&self) -> Record {
        let (wide, rules) = (self.wide.record(), self.position.rules());
        let empty = Record::new(rules, self.opening.clone(), wide.commitment, self.dice.salts());
        Record {
            actions: wide.actions,
            end: wide.end,
            places: self.position.places(),
            secret: wide.secret,
            ..empty
        }
    }

    fn narrow(wide: engine::Game, opening: &Setup, dice: Dice) -> Self {
        let events = wide.events().iter().copied().map(Event::narrow).collect();
        Self {
            opening: opening.clone(),
            position: Position::narrow(*wide.position()),
            dice,
            events,
            wide,
        }
    }

    fn follow(&mut self, event: engine::Event) -> Event {
        let event = Event::narrow(event);
        self.position = Position::narrow(*self.wide.position());
        self.events.push(event);
        event
    }
}
