//! Scores are worked out from the saved games and never stored, so a game counts exactly once.

use std::collections::BTreeMap;

use ludo_core::{Board, BySeat, Die, Event, Seat};

use crate::games::{GameId, PastGame, Save};
use crate::highest_first;
use crate::shelf::Shelf;
use crate::sitting::Sitting;
use crate::view::{Contender, DuelScore, EndedGame, Rematch, ResultView, Score, ScoresView, Sixes};

/// Summaries of the ended games. They never change, so each is read once.
#[derive(Default)]
pub struct History(BTreeMap<GameId, Summary>);

type Contenders = BySeat<Option<Contender>>;

struct Summary {
    game: EndedGame,
    contenders: Contenders,
    was_watched: bool,
    /// People's, then computers'.
    sixes: [Sixes; 2],
}

impl History {
    pub fn scores(&mut self, shelf: &mut Shelf) -> ScoresView {
        self.read(shelf);
        let mut past: Vec<EndedGame> =
            self.0.values().map(|summary| summary.game.clone()).collect();
        highest_first(&mut past, |game| game.ended_at);

        let (mut scores, mut duel) = (BTreeMap::new(), DuelScore::default());
        for Summary { game, contenders, .. } in self.counted() {
            for (key, (contender, won)) in results(game, contenders) {
                let score = scores.entry(key).or_insert(Score { contender, games: 0, wins: 0 });
                score.games += 1;
                score.wins += u32::from(won);
            }
            if game.rules.board() == Board::Duel {
                match game.winners().next() {
                    Some(Seat::WHITE) => duel.white += 1,
                    Some(_) => duel.black += 1,
                    None => duel.draws += 1,
                }
            }
        }
        let mut scores: Vec<Score> = scores.into_values().collect();
        // The most wins, from the fewest games.
        highest_first(&mut scores, |score| u64::from(score.wins) << 32 | u64::from(!score.games));
        ScoresView { scores, duel, past }
    }

    pub fn result(&mut self, id: GameId, past: &PastGame, shelf: &mut Shelf) -> ResultView {
        self.read(shelf);
        let game = ended(id, past);
        let ours = lineup(&contenders(&game, past.sitting.dealt.and_then(|dealt| dealt.seat)));
        let (mut games_together, mut wins) = (0, BySeat::<u32>::default());
        for Summary { game: other, contenders, .. } in self.counted() {
            let theirs = lineup(contenders);
            if theirs.keys().eq(ours.keys()) {
                games_together += 1;
                for (&seat, &then) in ours.values().zip(theirs.values()) {
                    wins[seat] += u32::from(other.winners().any(|winner| winner == then));
                }
            }
        }
        ResultView {
            game,
            pieces_home: BySeat::from_fn(|seat| past.replay.position.pieces_home(seat)),
            was_settled: past.sitting.settled_from.is_some(),
            games_together,
            wins,
            rematch: if past.sitting.dealt.is_some() { Rematch::None } else { Rematch::Local },
            was_public: false,
            finding: past.sitting.dealt.map(|_| past.finding()),
            earnings: past.sitting.earnings,
        }
    }

    /// The sixes of people and of computers, over every saved game.
    pub fn sixes(&mut self, shelf: &mut Shelf) -> [Sixes; 2] {
        self.read(shelf);
        let running = shelf.running_games();
        let running = running.iter().map(|(_, local)| sixes(local.game.events(), &local.sitting));
        let all: Vec<_> = self.0.values().map(|summary| summary.sixes).chain(running).collect();
        [0, 1].map(|side| Sixes {
            sixes: all.iter().map(|game| game[side].sixes).sum(),
            rolls: all.iter().map(|game| game[side].rolls).sum(),
        })
    }

    fn counted(&self) -> impl Iterator<Item = &Summary> {
        self.0.values().filter(|summary| !summary.was_watched && summary.game.places.is_some())
    }

    fn read(&mut self, shelf: &mut Shelf) {
        let ids = shelf.game_ids();
        self.0.retain(|id, _| ids.contains(id));
        for id in ids {
            if !self.0.contains_key(&id)
                && let Some(Save::Past(past)) = shelf.game(id)
            {
                let sixes = sixes(&past.replay.events, &past.sitting);
                let was_watched = past.sitting.dealt.is_some_and(|dealt| dealt.was_watched);
                let game = ended(id, &past);
                let contenders = contenders(&game, past.sitting.dealt.and_then(|dealt| dealt.seat));
                self.0.insert(id, Summary { game, contenders, was_watched, sixes });
            }
        }
    }
}

fn ended(id: GameId, past: &PastGame) -> EndedGame {
    EndedGame {
        id,
        rules: past.record.rules,
        rules_name: past.sitting.rules_name.clone(),
        players: past.sitting.players_credited(&past.replay.events),
        places: past.record.places,
        is_draw: matches!(past.replay.events.last(), Some(Event::Drawn(_))),
        ended_at: past.sitting.updated_at,
    }
}

fn sixes(events: &[Event], sitting: &Sitting) -> [Sixes; 2] {
    let mut sides = [Sixes::default(); 2];
    for (at, event) in events.iter().enumerate() {
        if let Event::Rolled { seat, throw, .. } = *event {
            let side = &mut sides[usize::from(sitting.level_at(seat, at).is_some())];
            side.rolls += 1;
            side.sixes += u32::from(throw.last() == Die::SIX);
        }
    }
    sides
}

/// Who each seat counts for. Of several with one name, this device's own player comes first.
fn contenders(game: &EndedGame, own_seat: Option<Seat>) -> Contenders {
    let people = game.players.present().filter(|(_, player)| player.level.is_none()).count();
    let (mut contenders, mut names) = (Contenders::default(), Vec::new());
    for seat in own_seat.into_iter().chain(Seat::ALL) {
        let (Some(player), None) = (game.players[seat].clone(), &contenders[seat]) else {
            continue;
        };
        contenders[seat] = Some(match (player.level, player.name) {
            (Some(level), _) => Contender::Computer(level),
            (None, Some(name)) => {
                names.push(name.key());
                match names.iter().filter(|other| **other == name.key()).count() {
                    1 => Contender::Person(name),
                    nth => Contender::Namesake(name, nth),
                }
            }
            (None, None) if people == 1 => Contender::You,
            (None, None) => Contender::Colour(game.rules.board(), seat),
        });
    }
    contenders
}

/// Whether each contender won. Three computers of one level are one contender, with one game.
fn results(game: &EndedGame, contenders: &Contenders) -> BTreeMap<String, (Contender, bool)> {
    let is_computer = |seat: Seat| matches!(contenders[seat], Some(Contender::Computer(_)));
    let mut results = BTreeMap::new();
    for (seat, contender) in contenders.present() {
        // A person's partner wins and loses with them, which says nothing of its level.
        if is_computer(seat)
            && game.rules.partner(seat).is_some_and(|partner| !is_computer(partner))
        {
            continue;
        }
        let (_, won) = results.entry(key(contender)).or_insert((contender.clone(), false));
        *won |= game.winners().any(|winner| winner == seat);
    }
    // Nor does a game that it could not lose.
    results.retain(|_, (contender, _)| {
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
        other => format!("{other:?}"),
    }
}

/// The players in an order that does not depend on their colours, where they have names or levels
/// to be told apart by. Those who are alike stay in seat order.
fn lineup(contenders: &Contenders) -> BTreeMap<(String, usize), Seat> {
    let mut lineup = BTreeMap::new();
    for (seat, contender) in contenders.present() {
        let key = match contender {
            Contender::Colour(..) => String::new(),
            named => key(named),
        };
        let alike = lineup.keys().filter(|(other, _)| *other == key).count();
        lineup.insert((key, alike), seat);
    }
    lineup
}
