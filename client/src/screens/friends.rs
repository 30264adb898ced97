//! The ways to play with people elsewhere.

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::features::FeaturesReader;
use crate::online::online_save;
use crate::view::Screen;
use crate::{Intent, Offered, OnlineIntent};

pub struct FriendsScreen {
    features: Option<FeaturesReader>,
    offered: Option<Offered>,
}

impl FriendsScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self { features: FeaturesReader::for_usual_server(cx), offered: None }
    }
}

impl ScreenState for FriendsScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.features.iter_mut().for_each(|features| features.ask_once(cx));
        self.offered = online_save::offered(cx);
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        Some(Screen::Friends(self.offered))
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Option<Navigation> {
        if matches!(intent, Intent::Online(OnlineIntent::Wake)) {
            self.features.iter_mut().for_each(FeaturesReader::wake);
        }
        None
    }
}
