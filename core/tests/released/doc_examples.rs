//! The examples of the released documentation.

#[test]
fn two_computers_play_and_the_record_is_checked() -> Result<(), Box<dyn std::error::Error>> {
    use ludo_core::{
        Computer, Dice, Game, Level, Preset, Record, Rules, Seats, Secret, Setup, Switch, Verdict,
        Witness,
    };

    let rules = Rules::new(Preset::Classic).with(Switch::OneReleases, true)?;
    let setup = Setup::opening(rules, Seats::for_players(2)?);

    // A real dealer takes these bytes from the operating system.
    let dice = Dice::new(Secret::new([7; 32]), Default::default());
    let commitment = dice.commitment();
    let mut game = Game::new(rules, &setup, dice)?;

    let mut computer = Computer::new(Level::Medium, 1);
    while !game.is_over() {
        match computer.choose(game.position()) {
            Some(piece) => game.play(piece)?,
            None => game.roll()?,
        };
    }

    let record = Record::from_json(game.record().to_json().as_bytes())?;
    assert_eq!(record.check(&Witness::of(commitment)), Verdict::Checked);
    Ok(())
}

#[test]
fn a_position_takes_any_dice() -> Result<(), Box<dyn std::error::Error>> {
    use ludo_core::{Action, Die, Piece, Position, Rules, Seat, Seats, Step};

    let mut position = Position::opening(Rules::default(), Seats::ALL)?;
    position.apply(Action::Roll(Die::SIX))?;
    assert_eq!(position.moves().count(), 4);

    position.apply(Action::Move(Piece::ALL[0]))?;
    assert_eq!(position.pieces(Seat::Red)[0], Step::START);
    assert_eq!(position.turn(), Some(Seat::Red), "a six rolls again");
    Ok(())
}

#[test]
fn a_six_at_the_opening_is_lucky() -> Result<(), Box<dyn std::error::Error>> {
    use ludo_core::{Action, Appraisal, Die, Position, Rules, Seats};

    let opening = Position::opening(Rules::default(), Seats::ALL)?;
    let six = Appraisal::of(&opening, Action::Roll(Die::SIX))?;
    assert!(matches!(six, Appraisal::Luck(luck) if luck > 0.0));
    Ok(())
}
