//! Reads the past games together with the people who played them.

use std::cmp::Reverse;
use std::task::Poll;

use super::roster::People;
use crate::context::Context;
use crate::online::online_save::OnlineSave;
use crate::reports::played::Games;

impl Context {
    /// The past games, once everyone who played any game here is one of the people.
    pub fn read_games(&mut self) -> Poll<Games<'_>> {
        let Poll::Ready((summaries, is_whole)) =
            self.past_games.summaries_if_whole(&mut self.saves)
        else {
            return Poll::Pending;
        };
        let running = self.saves.running_games();
        let mut past: Vec<_> = summaries.values().map(|summary| &summary.game).collect();
        past.sort_by_cached_key(|game| Reverse(game.ended_at));
        let mut games: Vec<_> = running.iter().map(|(_, local)| &local.info.players).collect();
        games.extend(past.iter().map(|game| &game.players));

        let mut people: People = self.saves.get();
        // Without all the games, two who once sat together could be taken for one.
        if is_whole {
            people.adopt(&games, &self.saves.get::<OnlineSave>().names(), &mut *self.device);
            people.knows_old_games |= !people.all.is_empty();
        }
        if people != self.saves.get() {
            self.saves.update(|own: &mut People| own.clone_from(&people));
        }
        self.people = people;
        Poll::Ready(Games { summaries, people: &self.people, device: &*self.device, is_whole })
    }
}
