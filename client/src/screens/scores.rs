//! Scores, and the list of past games.

use std::task::Poll;

use super::again::play_again;
use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::room_list::RoomList;
use crate::online::room_save;
use crate::reports::scores;
use crate::view::{ScoresView, Screen};
use crate::{GameId, Intent};

/// How many past games are listed at first, and how many more each tap lists.
const FIRST_PAGE: usize = 10;
const PAGE: usize = 30;

/// The scores, once the past games' summaries have been read.
pub struct ScoresScreen {
    view: Option<ScoresView>,
    listed: usize,
    /// It is idle unless an online game has yet to come into the scores.
    rooms: RoomList,
    /// The game that is being read, to be played again.
    again: Option<GameId>,
}

impl ScoresScreen {
    pub fn new(cx: &mut Context) -> Self {
        let awaits_record = room_save::all(cx).iter().any(|(_, save)| save.awaits_record());
        let rooms = if awaits_record { RoomList::new(cx) } else { RoomList::default() };
        Self { view: None, listed: FIRST_PAGE, rooms, again: None }
    }
}

impl ScreenState for ScoresScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.rooms.advance(cx);
        if let Some(id) = self.again
            && let Poll::Ready(past) = cx.past_games.game(id, &mut cx.saves)
        {
            self.again = None;
            if let Some(navigation) = past.and_then(|past| play_again(&past, cx)) {
                return Some(navigation);
            }
        }
        if let Poll::Ready(games) = cx.read_games() {
            self.view = Some(scores::scores(games, self.listed));
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Scores(self.view.clone()?.into()))
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Option<Navigation> {
        match intent {
            Intent::ShowMore => self.listed += PAGE,
            Intent::Rematch(id) => self.again = Some(id),
            _ => {}
        }
        None
    }
}
