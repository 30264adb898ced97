//! The looks of the board and the die.

use std::task::Poll;

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::reports::looks;
use crate::view::{LookState, Screen};

#[derive(Default)]
pub struct LooksScreen {
    looks: Option<Vec<LookState>>,
}

impl ScreenState for LooksScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let Poll::Ready(looks) = looks::earn(cx) {
            self.looks = Some(looks);
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        self.looks.clone().map(Screen::Looks)
    }
}
