//! Scores, and the list of past games.

use std::task::Poll;

use super::state::{Navigation, ScreenState};
use crate::HttpResult;
use crate::context::Context;
use crate::online::room_list::RoomList;
use crate::online::room_save;
use crate::reports::scores;
use crate::view::{ScoresView, Screen};

/// The scores, once the past games' summaries have been read.
pub struct ScoresScreen {
    view: Option<ScoresView>,
    /// It is idle unless a game that was left with a place has yet to come into the scores.
    rooms: RoomList,
}

impl ScoresScreen {
    pub fn new(cx: &mut Context) -> Self {
        let awaits_record = room_save::all(cx).iter().any(|(_, save)| save.awaits_record());
        Self {
            view: None,
            rooms: if awaits_record { RoomList::new(cx) } else { RoomList::default() },
        }
    }
}

impl ScreenState for ScoresScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.rooms.advance(cx);
        if let Poll::Ready(summaries) = cx.past_games.summaries(&mut cx.saves) {
            self.view = Some(scores::scores(summaries));
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        self.view.clone().map(Screen::Scores)
    }

    fn receive(&mut self, id: u64, result: &HttpResult, cx: &mut Context) -> Option<Navigation> {
        self.rooms.receive(id, result, cx);
        None
    }
}
