//! Checks a game's dice, and counts its faces and sixes.

use ludo_core::engine::{BySeat, Dice, Die, Event, Record, RecordError};

use super::odds;
use crate::json::ReadError;
use crate::saves::export;
use crate::saves::games::{self, PastGame};
use crate::view::{DiceView, Example, Faces, FileFault, Wait};
use crate::{Day, GameId, Players};
use crate::{Finding, Sixes};

pub fn of_own_game(past: &PastGame, sixes: [Sixes; 2]) -> DiceView {
    let players = past.info.players_credited(&past.replay.events);
    report(&past.record, past.finding(), players, past.to_file(), sixes)
}

pub fn of_file(text: &str, sixes: [Sixes; 2]) -> Result<DiceView, FileFault> {
    let fault = |error: RecordError| match ReadError::of(text, &error) {
        _ if export::is_export(text) => FileFault::Export,
        ReadError::Newer => FileFault::Newer,
        ReadError::Damaged(_) => error.into(),
    };
    let (record, info) = games::read_file(text).map_err(fault)?;
    let (finding, file) = (
        record.check(&games::witness_of_file(&record, &info)).into(),
        games::to_file(&record, &info),
    );
    let report = report(&record, finding, info.players.clone(), file, sixes);
    Ok(DiceView { has_review: PastGame::new(record, info).is_some(), ..report })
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
    let face = if record.rules.has_barriers() { Die::ALL[4] } else { Die::SIX };
    let waits = rolls.iter().flat_map(|&(seat, own)| {
        own.split(|&die| die == face).map(move |run| (run.len() as u32, seat))
    });
    // With two dice a sum may end the wait too, and a die is no roll.
    let longest = waits.max().filter(|&(wait, _)| wait > 1 && !record.rules.has_two_dice());
    let longest_wait = longest.map(|(wait, seat)| Wait {
        seat,
        face,
        rolls: wait,
        chance: odds::chance_of_wait(wait, rolls.iter().map(|(_, own)| own.len() as u32)),
    });
    let example = record.secret.map(|secret| {
        let (dice, seat) = (Dice::new(secret, record.salts), record.position.turn);
        Example { seat, message: dice.message(seat, 0), die: dice.die(seat, 0) }
    });
    DiceView {
        finding,
        are_public: record.secret.and_then(Day::of_secret).is_some(),
        rules: record.rules,
        players,
        faces: faces.collect(),
        longest_wait,
        people: sixes[0],
        computers: sixes[1],
        commitment: record.commitment,
        id: record.commitment.map_or_else(|| GameId::of_text(&record.to_json()), GameId::of),
        secret: record.secret,
        example,
        record: file,
        has_review: false,
    }
}
