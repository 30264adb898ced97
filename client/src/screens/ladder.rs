//! The ladder of rivals.

use super::state::{Navigation, ScreenState, to_game};
use crate::Intent;
use crate::context::Context;
use crate::offline::challenges;
use crate::saves::progress::AllProgress;
use crate::view::Screen;

#[derive(Default)]
pub struct LadderScreen {
    beaten: usize,
}

impl ScreenState for LadderScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.beaten = cx.saves.get::<AllProgress>().of(&cx.people.me()).beaten;
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Ladder { beaten: self.beaten })
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        let Intent::PlayRival(rival) = intent else { return None };
        to_game(challenges::play_rival(rival, &cx.ensure_me(), cx)?, cx)
    }
}
