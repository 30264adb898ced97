//! Which looks the device's people have earned.

use std::task::Poll;

use crate::context::Context;
use crate::saves::preferences::EarnedLooks;
use crate::saves::progress::AllProgress;
use crate::view::{LookState, Tally};
use crate::{Look, Milestone};

/// Every look as it stands. Those whose milestones have been reached are saved as earned.
pub fn earn(cx: &mut Context) -> Poll<Vec<LookState>> {
    let progress: AllProgress = cx.saves.get();
    let Poll::Ready(games) = cx.read_games() else { return Poll::Pending };
    let mut tallies = vec![Tally::default(); games.people.all.len()];
    for played in games.played() {
        for (seat, &person) in played.people.present() {
            tallies[person].add(played.has_won(seat));
        }
    }
    let progress: Vec<_> = games.people.all.iter().map(|person| progress.of(person)).collect();
    let best = |milestone| {
        let counts = tallies.iter().zip(&progress).map(|(tally, progress)| match milestone {
            Milestone::GamesFinished => tally.games,
            Milestone::GamesWon => tally.wins,
            Milestone::RivalsBeaten => progress.beaten as u32,
            Milestone::DaysInARow => progress.longest_streak(),
        });
        counts.max().unwrap_or(0)
    };
    Poll::Ready(cx.saves.update(|earned: &mut EarnedLooks| {
        let mut states = Vec::new();
        for look in Look::ALL {
            let (so_far, needed) =
                look.milestone().map_or((0, 0), |(kind, needed)| (best(kind), needed));
            let is_new = !earned.has(look) && so_far >= needed;
            earned.looks.extend(is_new.then_some(look));
            states.push(LookState { look, is_earned: earned.has(look), is_new, so_far });
        }
        states
    }))
}
