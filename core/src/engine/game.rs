//! A position with its sealed dice and its history.

use crate::engine::{
    Action, BySeat, Commitment, Dice, Die, End, Event, IllegalAction, Mismatch, Move, Part, Phase,
    Piece, Position, PositionError, Record, Rules, Secret, Setup,
};

/// A game as its dealer holds it: the position, the sealed dice, and all that has happened.
///
/// Nobody can choose a die here, unless the game is [`with_real_dice`](Self::with_real_dice). Give
/// players [`position`](Self::position), not the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opening: Setup,
    position: Position,
    dice: Dice,
    rolls: BySeat<u32>,
    events: Vec<Event>,
    is_abandoned: bool,
    has_real_dice: bool,
}

impl Game {
    /// Starts a game. It keeps one salt for each arm of the board, and takes a missing one as empty.
    ///
    /// # Errors
    /// If the set-up is not a position under these rules.
    pub fn new(rules: Rules, opening: &Setup, dice: Dice) -> Result<Self, PositionError> {
        Ok(Self {
            position: Position::new(rules, opening)?,
            opening: opening.clone(),
            dice: dice.for_arms(opening.pieces.arms()),
            rolls: BySeat::default(),
            events: Vec::new(),
            is_abandoned: false,
            has_real_dice: false,
        })
    }

    /// The same game, where a die that fell on a table can be [entered](Self::enter_roll). Its
    /// record has no seal. The dice that it was given serve whoever still [rolls](Self::roll).
    #[must_use]
    pub fn with_real_dice(self) -> Self {
        Self { has_real_dice: true, ..self }
    }

    /// Takes up a game, running or ended, from its record and its secret.
    ///
    /// # Errors
    /// The first thing in the record that the rules or the secret contradict.
    pub fn resume(record: &Record, secret: Secret) -> Result<Self, Mismatch> {
        if record.commitment.is_some_and(|sealed| sealed != secret.commitment()) {
            return Err(Mismatch::Secret);
        }
        record.check_salts()?;
        let mut game = Self::new(record.rules, &record.position, Dice::new(secret, record.salts))?;
        game.has_real_dice = record.commitment.is_none();
        for (at, &action) in record.actions.iter().enumerate() {
            let event = match action {
                Action::Roll(die) if game.has_real_dice => game.enter_roll(die),
                Action::Roll(_) => game.roll(),
                _ => game.apply(action),
            };
            let event = event.map_err(|why| Mismatch::Action { at, why })?;
            if let (Action::Roll(recorded), Action::Roll(sealed)) = (action, event.action())
                && recorded != sealed
            {
                return Err(Mismatch::Die { at, seat: event.seat(), recorded, sealed });
            }
        }
        record.check_ending(&game.position)?;
        game.is_abandoned = record.end == Some(End::Abandoned);
        Ok(game)
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Where the game began.
    pub const fn opening(&self) -> &Setup {
        &self.opening
    }

    /// What each action did, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The seal on the dice.
    pub fn commitment(&self) -> Commitment {
        self.dice.commitment()
    }

    /// All the dice, future ones too. This is for the dealer's own storage.
    pub const fn dice(&self) -> &Dice {
        &self.dice
    }

    /// Whether its dice are entered, and so have no seal.
    pub const fn has_real_dice(&self) -> bool {
        self.has_real_dice
    }

    /// How the game ended, if it has.
    pub fn end(&self) -> Option<End> {
        match self.position.phase() {
            Phase::Over => Some(End::Finished),
            _ => self.is_abandoned.then_some(End::Abandoned),
        }
    }

    /// Whether the game was finished or abandoned.
    pub fn is_over(&self) -> bool {
        self.end().is_some()
    }

    /// Rolls the next sealed die of the seat whose turn it is. A throw of two dice takes two rolls.
    ///
    /// # Errors
    /// If no roll is due. No die is used up then.
    pub fn roll(&mut self) -> Result<Event, IllegalAction> {
        let seat = self.position.turn().ok_or(IllegalAction::GameOver)?;
        self.apply(Action::Roll(self.dice.die(seat, self.rolls[seat])))
    }

    /// Plays a real die.
    ///
    /// # Errors
    /// If no roll is due, or the game's dice are sealed.
    pub fn enter_roll(&mut self, die: Die) -> Result<Event, IllegalAction> {
        if !self.has_real_dice {
            return Err(IllegalAction::DiceSealed);
        }
        self.apply(Action::Roll(die))
    }

    /// Makes one of the position's [moves](Position::moves).
    ///
    /// # Errors
    /// If it is not one of those.
    pub fn play(&mut self, play: Move) -> Result<Event, IllegalAction> {
        if !self.is_abandoned && self.position.move_for(play.action())? != play {
            return Err(IllegalAction::CannotMove(play.piece));
        }
        self.apply(play.action())
    }

    /// Makes the move of this piece, in a game with one die.
    ///
    /// # Errors
    /// If no move is due, or this piece cannot make it.
    pub fn move_piece(&mut self, piece: Piece) -> Result<Event, IllegalAction> {
        self.apply(Action::Move(piece))
    }

    /// Plays one amount of the pool, in a game with two dice.
    ///
    /// # Errors
    /// If no part is due, or this one is not legal.
    pub fn play_part(&mut self, part: Part) -> Result<Event, IllegalAction> {
        self.apply(Action::Part(part))
    }

    /// Skips the turn, and drops any dice not yet played.
    ///
    /// # Errors
    /// If the game is over.
    pub fn skip(&mut self) -> Result<Event, IllegalAction> {
        self.apply(Action::Skip)
    }

    /// Ends a Duel in an agreed draw.
    ///
    /// # Errors
    /// If the game is over, or is not a Duel.
    pub fn draw(&mut self) -> Result<Event, IllegalAction> {
        self.apply(Action::Draw)
    }

    /// Gives the game up, with no places. A game that is over stays as it ended.
    pub fn abandon(&mut self) {
        self.is_abandoned |= !self.is_over();
    }

    /// The record so far. It holds the secret only once the game is over.
    pub fn record(&self) -> Record {
        let is_sealed = !self.has_real_dice;
        Record {
            format: Record::format_of_game(self.position.rules(), is_sealed),
            rules: self.position.rules(),
            position: self.opening.clone(),
            actions: self.events.iter().map(|event| event.action()).collect(),
            end: self.end(),
            places: self.position.places(),
            commitment: is_sealed.then(|| self.commitment()),
            secret: (is_sealed && self.is_over()).then(|| self.dice.secret()),
            salts: self.dice.salts(),
        }
    }

    fn apply(&mut self, action: Action) -> Result<Event, IllegalAction> {
        if self.is_abandoned {
            return Err(IllegalAction::GameOver);
        }
        let event = self.position.apply(action)?;
        self.rolls[event.seat()] += u32::from(matches!(action, Action::Roll(_)));
        self.events.push(event);
        Ok(event)
    }
}
