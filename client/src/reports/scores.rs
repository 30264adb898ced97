//! Scores are worked out from the past games and never stored, so a game counts exactly once.

use std::cmp::Reverse;

use ludo_core::engine::{Board, BySeat, Family, Finish, Position, Seat};

use super::story;
use crate::GameId;
use crate::saves::games::PastGame;
use crate::saves::past_games::Summaries;
use crate::saves::save_store::SaveStore;
use crate::saves::summary::{self, Summary};
use crate::view::{
    Contender, DuelScore, EndedGame, RankedBy, Rematch, ResultChart, ResultView, Score, ScoresView,
};
use crate::{Accuracy, Sixes};

const CHARTED_GAMES: usize = 30;

type Contenders = BySeat<Option<Contender>>;

/// The newest first.
pub fn past_games(summaries: &Summaries) -> Vec<EndedGame> {
    let mut past: Vec<_> = summaries.values().map(|summary| summary.game.clone()).collect();
    past.sort_by_cached_key(|game| Reverse(game.ended_at));
    past
}

pub fn scores(summaries: &Summaries) -> ScoresView {
    let (mut scores, mut duel) = (Vec::<Score>::new(), DuelScore::default());
    let mut keys = Vec::new();
    for (game, contenders) in counted(summaries) {
        for (contender, won) in results(game, &contenders) {
            let own = key(&contender);
            let line = keys.iter().position(|other| *other == own).unwrap_or(keys.len());
            if line == keys.len() {
                keys.push(own);
                scores.push(Score { contender, games: 0, wins: 0 });
            }
            scores[line].games += 1;
            scores[line].wins += u32::from(won);
        }
        if game.rules.family() == Family::Duel {
            match game.winners().next() {
                Some(Seat::WHITE) => duel.white += 1,
                Some(_) => duel.black += 1,
                None => duel.draws += 1,
            }
        }
    }
    // The most wins, from the fewest games.
    scores
        .sort_by_cached_key(|score| Reverse(u64::from(score.wins) << 32 | u64::from(!score.games)));
    ScoresView { scores, duel, accuracy: accuracy(summaries), past: past_games(summaries) }
}

/// The people come in the order of their latest games.
fn accuracy(summaries: &Summaries) -> Vec<(Contender, Vec<Accuracy>)> {
    let mut lines: Vec<(Contender, Vec<Accuracy>)> = Vec::new();
    for (summary, people) in charted(summaries) {
        for &rated in summary.accuracy.iter().flatten() {
            let Some(person) = &people[rated.seat] else { continue };
            match lines.iter_mut().find(|(other, _)| key(other) == key(person)) {
                Some((_, games)) => games.insert(0, rated),
                None => lines.push((person.clone(), vec![rated])),
            }
        }
    }
    lines
}

/// The games that the chart of accuracy still lacks, the newest last.
pub fn unrated(summaries: &Summaries) -> Vec<GameId> {
    let lacking = charted(summaries).into_iter().filter(|(summary, _)| summary.accuracy.is_none());
    lacking.rev().map(|(summary, _)| summary.game.id).collect()
}

/// The latest finished games of this device's people, the newest first, with those people.
fn charted(summaries: &Summaries) -> Vec<(&Summary, Contenders)> {
    let mut newest: Vec<&Summary> = summaries.values().filter(|summary| counts(summary)).collect();
    newest.sort_by_cached_key(|summary| Reverse(summary.game.ended_at));
    let mut games = Vec::new();
    for summary in newest {
        let all = contenders(&summary.game, summary.own_seat);
        let people = Contenders::from_fn(all.arms(), |seat| {
            let is_own = summary.own_seat.is_none_or(|own| own == seat);
            all[seat]
                .clone()
                .filter(|who| is_own && matches!(who, Contender::Person(_) | Contender::You))
        });
        if people.present().next().is_some() {
            games.push((summary, people));
        }
        if games.len() == CHARTED_GAMES {
            break;
        }
    }
    games
}

/// A game's result, with the running score of its players over these games.
pub fn result(id: GameId, past: &PastGame, summaries: &Summaries) -> ResultView {
    let Summary { game, own_seat, .. } = Summary::of(id, past);
    let ours = lineup(&contenders(&game, own_seat));
    let (mut games_together, mut wins) = (0, BySeat::<u32>::default());
    for (other, contenders) in counted(summaries) {
        if let Some(seats) = seats_then(&ours, lineup(&contenders)) {
            games_together += 1;
            for (seat, then) in seats {
                wins[seat] += u32::from(other.winners().any(|winner| winner == then));
            }
        }
    }
    let people: Vec<Seat> = game
        .players
        .present()
        .filter(|(_, player)| player.level.is_none())
        .map(|(seat, _)| seat)
        .collect();
    let is_won = game.winners().next().is_some();
    let beaten = game
        .players
        .present()
        .find(|&(seat, _)| is_won && game.winners().all(|winner| winner != seat));
    let rematch = match beaten.and_then(|(_, player)| player.rival?.above()) {
        _ if past.info.dealt.is_some() || game.day.is_some() => Rematch::None,
        Some(rival) if !past.info.is_from_file => Rematch::NextRival(rival),
        _ => Rematch::Local,
    };
    let position = &past.replay.position;
    ResultView {
        game,
        you: match people[..] {
            [only] if past.info.dealt.is_none() => Some(only),
            _ => own_seat,
        },
        story: is_won.then(|| story::of(past)).flatten().unwrap_or_default(),
        chart: if is_won { ResultChart::Working } else { ResultChart::None },
        standings: BySeat::from_fn(position.board().arms(), |seat| standing(position, seat)),
        was_settled: past.info.settled_from.is_some(),
        games_together,
        wins,
        rematch,
        was_public: false,
        finding: match past.info.dealt {
            Some(_) => Some(past.finding()),
            // A game from a file may have been tampered with, and then the result says so.
            None => (past.info.is_from_file || past.info.was_moved).then(|| past.finding()),
        },
        earnings: past.info.earnings,
        daily: None,
    }
}

/// What a seat's place rests on.
fn standing(position: &Position, seat: Seat) -> RankedBy {
    let (rules, home, squares) =
        (position.rules(), position.pieces_home(seat), position.progress(seat));
    let has_finished = rules.squares_left(position.board(), position.pieces(seat)) == 0;
    match rules.finish() {
        _ if has_finished || rules.has_teams() || position.places().is_none() => {
            RankedBy::Home(home)
        }
        Finish::FirstByProgress | Finish::FirstPiece => RankedBy::Squares(squares),
        Finish::FirstByHome => RankedBy::HomeAndSquares(home, squares),
        _ => RankedBy::Home(home),
    }
}

/// The sixes of people and of computers, over every past and running game.
pub fn sixes(summaries: &Summaries, saves: &mut SaveStore) -> [Sixes; 2] {
    let running = saves.running_games();
    let running = running.iter().map(|(_, local)| summary::sixes(local.game.events(), &local.info));
    let mut totals = [Sixes::default(); 2];
    for game in summaries.values().map(|summary| summary.sixes).chain(running) {
        for (total, side) in totals.iter_mut().zip(game) {
            total.sixes += side.sixes;
            total.rolls += side.rolls;
        }
    }
    totals
}

fn counts(summary: &Summary) -> bool {
    !summary.was_watched && !summary.is_mismatch && summary.game.places.is_some()
}

fn counted(summaries: &Summaries) -> impl Iterator<Item = (&EndedGame, Contenders)> {
    summaries
        .values()
        .filter(|summary| counts(summary))
        .map(|summary| (&summary.game, contenders(&summary.game, summary.own_seat)))
}

/// Who each seat counts for. Of several with one name, this device's own player comes first.
fn contenders(game: &EndedGame, own_seat: Option<Seat>) -> Contenders {
    let people = game.players.present().filter(|(_, player)| player.level.is_none()).count();
    let (mut contenders, mut names) = (Contenders::default(), Vec::new());
    for seat in own_seat.into_iter().chain(game.players.present().map(|(seat, _)| seat)) {
        let (Some(player), None) = (game.players[seat].clone(), &contenders[seat]) else {
            continue;
        };
        contenders[seat] = Some(match (player.level, player.name) {
            (Some(level), _) => player.rival.map_or(Contender::Computer(level), Contender::Rival),
            (None, Some(name)) => {
                names.push(name.key());
                match names.iter().filter(|other| **other == name.key()).count() {
                    1 => Contender::Person(name),
                    nth => Contender::Namesake(name, nth),
                }
            }
            // Online, a person has no name only once it has been erased.
            (None, None) if people == 1 && own_seat.is_none() => Contender::You,
            // Red is the same contender on every board that has a red.
            (None, None) if game.rules.family() == Family::Duel => {
                Contender::Colour(Board::Duel, seat)
            }
            (None, None) => Contender::Colour(Board::Cross, seat),
        });
    }
    contenders
}

/// Whether each contender won. Three computers of one level are one contender, with one game.
fn results(game: &EndedGame, contenders: &Contenders) -> Vec<(Contender, bool)> {
    let is_computer = |seat: Seat| matches!(contenders[seat], Some(Contender::Computer(_)));
    let mut results: Vec<(Contender, bool)> = Vec::new();
    for (seat, contender) in contenders.present() {
        // A person's partner wins and loses with them, which says nothing of its level.
        if is_computer(seat)
            && game.rules.partner(seat).is_some_and(|partner| !is_computer(partner))
        {
            continue;
        }
        let has_won = game.winners().any(|winner| winner == seat);
        match results.iter_mut().find(|(other, _)| other == contender) {
            Some((_, won)) => *won |= has_won,
            None => results.push((contender.clone(), has_won)),
        }
    }
    // Nor does a game that it could not lose.
    results.retain(|(contender, _)| {
        let holds = |seat: Seat| contenders[seat].as_ref() == Some(contender);
        !contenders.present().all(|(seat, _)| {
            holds(seat)
                || game
                    .rules
                    .partner(seat)
                    .is_some_and(|partner| holds(partner) && is_computer(seat))
        })
    });
    results
}

fn key(contender: &Contender) -> String {
    match contender {
        Contender::Person(name) => format!("person {}", name.key()),
        Contender::Namesake(name, nth) => format!("namesake {nth} {}", name.key()),
        Contender::You => "you".into(),
        Contender::Colour(board, seat) => format!("colour {} {}", *board as u8, seat.index()),
        Contender::Computer(level) => level.name().into(),
        Contender::Rival(rival) => rival.name().into(),
    }
}

/// Each player by their name or level. Those who have neither are all alike.
fn lineup(contenders: &Contenders) -> Vec<(String, Seat)> {
    let name = |contender: &Contender| match contender {
        Contender::Colour(..) => String::new(),
        named => key(named),
    };
    contenders.present().map(|(seat, contender)| (name(contender), seat)).collect()
}

/// Each player's seat now, with their seat in another game. Those who are alike are paired in seat
/// order. None unless the same players played both.
fn seats_then(
    ours: &[(String, Seat)],
    mut theirs: Vec<(String, Seat)>,
) -> Option<Vec<(Seat, Seat)>> {
    let mut seats = Vec::new();
    for (name, seat) in ours {
        let index = theirs.iter().position(|(other, _)| other == name)?;
        seats.push((*seat, theirs.remove(index).1));
    }
    theirs.is_empty().then_some(seats)
}
