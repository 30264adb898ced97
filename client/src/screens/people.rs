//! The list of the device's people, which every view has.

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::view::Screen;

pub struct PeopleScreen;

impl ScreenState for PeopleScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        cx.ensure_me();
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::People)
    }
}
