//! What is shown in place of a screen that needs a server, while the app has none.

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::view::{RoomMessage, Screen, ServicePage, ServiceView};

/// The kind of screen that was asked for.
pub enum NoServerScreen {
    Room,
    Service,
}

impl ScreenState for NoServerScreen {
    fn advance(&mut self, _: &mut Context) -> Option<Navigation> {
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        let page = ServicePage::NoServer;
        Some(match self {
            Self::Room => Screen::RoomMessage(RoomMessage::NoSuchRoom),
            Self::Service => Screen::Service(Box::new(ServiceView {
                page,
                is_busy: false,
                problem: None,
                refusal: None,
                can_sign_out: false,
            })),
        })
    }
}
