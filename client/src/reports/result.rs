//! A game's result, with the running score of its players.

use ludo_core::engine::{BySeat, Finish, Position, Seat, Switch};

use super::played::{Games, Played};
use super::story;
use crate::saves::games::PastGame;
use crate::saves::summary::Summary;
use crate::view::{RankedBy, Rematch, ResultView};
use crate::{Day, Finding, GameId};

pub fn result(id: GameId, past: &PastGame, games: Games) -> ResultView {
    let summary = Summary::of(id, past);
    let (own, all) = (Played::new(&summary, games.people), games.played());
    let ours = lineup(&own);
    let (mut games_together, mut wins) = (0, BySeat::<u32>::default());
    for other in
        all.iter().filter(|other| other.summary.game.players.present().count() == ours.len())
    {
        if let Some(seats) = seats_then(&ours, lineup(other)) {
            games_together += 1;
            for (seat, then) in seats {
                wins[seat] += u32::from(other.has_won(then));
            }
        }
    }
    let game = games.line(&summary);
    let is_won = game.winners().next().is_some();
    let beaten = game.players.present().find(|&(seat, _)| is_won && !own.has_won(seat));
    let rematch = match beaten.and_then(|(_, player)| player.rival?.above()) {
        Some(rival) if !past.info.is_from_file => Rematch::NextRival(rival),
        _ => Rematch::Local,
    };
    let position = &past.replay.position;
    let is_ours = past.info.dealt.is_none() || past.info.is_from_file;
    ResultView {
        story: is_won.then(|| story::of(past)).flatten().unwrap_or_default(),
        standings: BySeat::from_fn(position.board().arms(), |seat| standing(position, seat)),
        was_settled: past.info.settled_from.is_some(),
        has_real_dice: past.record.commitment.is_none(),
        games_together,
        wins,
        wins_this_month: wins_this_month(&own, &all, games),
        rematch,
        next_lobby: None,
        was_public: false,
        // Of a game that this device dealt or was given, only a fault is worth telling here.
        finding: (past.info.dealt.is_some() || past.info.is_from_file || past.info.was_moved)
            .then(|| past.finding())
            .filter(|&finding| {
                !is_ours || finding.is_mismatch() || finding == Finding::UnusualOpening
            }),
        earnings: past.info.earnings,
        daily: None,
        new_looks: Vec::new(),
        asks_who: false,
        game,
    }
}

/// Those of the one winner, if this game is among them.
fn wins_this_month(own: &Played, all: &[Played], games: Games) -> Option<u32> {
    let month = Day::today(games.device).month();
    let is_counted = |played: &Played, seat| {
        played.has_won(seat)
            && played.is_between_people(seat)
            && games.day(played).map(Day::month) == Some(month)
    };
    let winners: Vec<Seat> = own.summary.game.winners().collect();
    let [winner] = winners[..] else { return None };
    let person = own.people[winner].filter(|_| is_counted(own, winner))?;
    let won = all
        .iter()
        .filter(|played| played.seat_of(person).is_some_and(|seat| is_counted(played, seat)));
    Some(won.count() as u32)
}

/// What a seat's place rests on.
fn standing(position: &Position, seat: Seat) -> RankedBy {
    let (rules, home, squares) =
        (position.rules(), position.pieces_home(seat), position.progress(seat));
    let has_finished = rules.squares_left(position.board(), position.pieces(seat)) == 0;
    match rules.finish() {
        _ if rules.has(Switch::TwoColours) => {
            RankedBy::Home(home + position.pieces_home(rules.ally(seat)))
        }
        _ if has_finished || rules.has_teams() || position.places().is_none() => {
            RankedBy::Home(home)
        }
        Finish::FirstByProgress | Finish::FirstPiece => RankedBy::Squares(squares),
        Finish::FirstByHome => RankedBy::HomeAndSquares(home, squares),
        _ => RankedBy::Home(home),
    }
}

/// What makes a player the same one in another game.
#[derive(PartialEq)]
enum Who {
    Person(usize),
    Computer(&'static str),
    /// By the name that they gave. Those who gave none are all alike.
    Other(Option<crate::Name>),
}

fn lineup(played: &Played) -> Vec<(Who, Seat)> {
    let mut lineup = Vec::new();
    for (seat, player) in played.summary.game.players.present() {
        let who = match (played.people[seat], player.level) {
            (Some(person), _) => Who::Person(person),
            (None, Some(level)) => {
                Who::Computer(player.rival.map_or(level.name(), |rival| rival.name()))
            }
            (None, None) => Who::Other(player.name.clone()),
        };
        lineup.push((who, seat));
    }
    lineup
}

/// Each player's seat now, with their seat in another game. Those who are alike are paired in seat
/// order. None unless the same players played both.
fn seats_then(ours: &[(Who, Seat)], mut theirs: Vec<(Who, Seat)>) -> Option<Vec<(Seat, Seat)>> {
    let mut seats = Vec::new();
    for (who, seat) in ours {
        let index = theirs.iter().position(|(other, _)| other == who)?;
        seats.push((*seat, theirs.remove(index).1));
    }
    Some(seats)
}
