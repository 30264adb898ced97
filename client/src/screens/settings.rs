//! Settings. The settings themselves are in every view, and the client changes them on any screen.

use super::state::{Navigation, ScreenState};
use crate::Offered;
use crate::context::Context;
use crate::online::features::FeaturesReader;
use crate::online::identity::Identity;
use crate::online::online_save::{self, OnlineSave};
use crate::view::{Notice, Screen, ServerSetting};
use crate::{Intent, Network, OnlineIntent, ServerAddress};

/// What the screen shows of the server.
pub struct SettingsScreen {
    features: Option<FeaturesReader>,
    chosen_server: Option<ServerAddress>,
    offered: Offered,
    has_guests: bool,
}

impl SettingsScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            features: FeaturesReader::for_usual_server(cx),
            chosen_server: None,
            offered: Offered::default(),
            has_guests: false,
        }
    }
}

impl ScreenState for SettingsScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.features.iter_mut().for_each(|features| features.ask_once(cx));
        self.chosen_server = cx.saves.get::<OnlineSave>().server;
        self.offered = online_save::offered(cx).unwrap_or_default();
        self.has_guests = !Identity(cx).plain_guests().is_empty();
        None
    }

    fn view(&self, cx: &Context) -> Option<Screen> {
        let server = match &cx.network {
            Network::App(usual) => {
                Some(ServerSetting { chosen: self.chosen_server.clone(), usual: usual.clone() })
            }
            Network::Web(_) => None,
        };
        Some(Screen::Settings { server, offered: self.offered, has_guests: self.has_guests })
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        if matches!(intent, Intent::Online(OnlineIntent::DeleteGuests)) {
            for guest in Identity(cx).plain_guests() {
                Identity(cx).sign_out(&guest.token);
                cx.notices.push(Notice::DeletionWaits);
            }
        }
        None
    }
}
