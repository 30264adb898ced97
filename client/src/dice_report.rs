//! The Dice check screen.

use ludo_core::{BySeat, Dice, Die, Event, Record, RecordError, Witness};

use crate::games::{self, PastGame};
use crate::view::{DiceView, Example, Faces, FileFault, Finding, Sixes, Wait};
use crate::{Players, archive, odds};

pub fn of_own_game(past: &PastGame, sixes: [Sixes; 2]) -> DiceView {
    let players = past.sitting.players_credited(&past.replay.events);
    report(&past.record, past.finding(), players, past.to_json(), sixes)
}

pub fn of_file(bytes: &[u8], sixes: [Sixes; 2]) -> Result<DiceView, FileFault> {
    let fault = |error: RecordError| {
        if archive::is_export(bytes) { FileFault::Export } else { error.into() }
    };
    let (record, sitting) = games::read_file(bytes).map_err(fault)?;
    let (finding, file) =
        (record.check(&Witness::default()).into(), games::to_file(&record, &sitting));
    let report = report(&record, finding, sitting.players.clone(), file, sixes);
    Ok(DiceView { has_review: PastGame::new(record, sitting).is_some(), ..report })
}

fn report(
    record: &Record,
    finding: Finding,
    players: Players,
    file: String,
    sixes: [Sixes; 2],
) -> DiceView {
    let mut rolls = BySeat::<Vec<Die>>::default();
    for event in record.replay().map(|replay| replay.events).unwrap_or_default() {
        if let Event::Rolled { seat, throw, .. } = event {
            rolls[seat].push(throw.last());
        }
    }
    let rolls: Vec<_> = rolls.iter().filter(|(_, rolls)| !rolls.is_empty()).collect();

    let faces = rolls.iter().map(|&(seat, own)| {
        let counts = Die::ALL.map(|face| own.iter().filter(|&&die| die == face).count() as u32);
        let (low, high) = odds::usual_range(own.len() as u32, rolls.len() * 6);
        Faces { seat, counts, low, high }
    });
    let waits = rolls.iter().flat_map(|&(seat, own)| {
        own.split(|&die| die == Die::SIX).map(move |run| (run.len() as u32, seat))
    });
    let longest_wait = waits.max().filter(|&(wait, _)| wait > 1).map(|(wait, seat)| Wait {
        seat,
        rolls: wait,
        chance: odds::chance_of_wait(wait, rolls.iter().map(|(_, own)| own.len() as u32)),
    });
    let example = record.secret.map(|secret| {
        let (dice, seat) = (Dice::new(secret, record.salts), record.position.turn);
        Example { seat, message: dice.message(seat, 0), die: dice.die(seat, 0) }
    });
    DiceView {
        finding,
        rules: record.rules,
        players,
        faces: faces.collect(),
        longest_wait,
        people: sixes[0],
        computers: sixes[1],
        commitment: record.commitment,
        secret: record.secret,
        example,
        record: file,
        has_review: false,
    }
}
