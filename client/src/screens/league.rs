//! The standings, which a guest may read too.

use ludo_api::{Fault, League, Standings};

use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::features::FeaturesReader;
use crate::online::identity::Identity;
use crate::online::pending_request::PendingRequest;
use crate::online::strangers::HiddenNames;
use crate::view::{LeagueView, Screen, ServicePage, ServiceView};
use crate::{Intent, LeaguePage, Name, OnlineIntent, Request, ServerAddress, ServiceIntent};

/// The page that was asked for, and its standings once they have come.
pub struct LeagueScreen {
    server: ServerAddress,
    features: FeaturesReader,
    asked: LeaguePage,
    request: PendingRequest,
    /// The one that the request was sent with.
    token: Option<String>,
    standings: Option<Standings>,
    hidden: Vec<Name>,
}

impl LeagueScreen {
    pub fn new(server: ServerAddress) -> Self {
        Self {
            features: FeaturesReader::new(server.clone()),
            server,
            asked: LeaguePage { league: League::Weekly, period: None, page: 1 },
            request: PendingRequest::default(),
            token: None,
            standings: None,
            hidden: Vec::new(),
        }
    }

    fn receive(&mut self, cx: &mut Context) {
        let Some(received) = self.request.receive() else { return };
        match received.map_err(|error| error.fault()) {
            Ok(standings) => self.standings = Some(standings),
            Err(Some(Fault::Unauthorized)) => {
                if let Some(token) = self.token.take() {
                    Identity(cx).forget_guest(&token);
                    self.request.succeed();
                }
            }
            Err(Some(Fault::SwitchedOff)) => {
                self.features.features = None;
                self.request.succeed();
            }
            Err(_) => {}
        }
    }
}

impl ScreenState for LeagueScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        self.receive(cx);
        self.features.advance(cx);
        self.hidden = cx.saves.get::<HiddenNames>().names;
        self.features.features.as_ref()?.league?;
        if self.standings.is_none() && self.request.is_idle() {
            let LeaguePage { league, period, page } = &self.asked;
            let mut path =
                form_urlencoded::Serializer::new(format!("/leagues/{}?page={page}", league.name()));
            let path = path.extend_pairs(period.iter().map(|period| ("period", period))).finish();
            self.token = Identity(cx).current_guest(&self.server).map(|guest| guest.token);
            self.request.send(Request::get(&self.server, self.token.as_deref(), &path), cx);
        }
        None
    }

    fn view(&self, _: &Context) -> Option<Screen> {
        let page = match self.features.features.clone() {
            None if !self.features.has_only_rooms => ServicePage::Opening,
            Some(features) if features.league.is_some() => ServicePage::League(LeagueView {
                features,
                hidden: self.hidden.clone(),
                asked: self.asked.clone(),
                standings: self.standings.clone(),
            }),
            _ => ServicePage::SwitchedOff,
        };
        let problem = self.features.request.problem().or(self.request.problem());
        Some(Screen::Service(Box::new(ServiceView {
            page,
            is_busy: false,
            problem,
            refusal: None,
            can_sign_out: false,
        })))
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Option<Navigation> {
        match intent {
            Intent::Online(OnlineIntent::Service(ServiceIntent::ShowLeague(page))) => {
                (self.asked, self.standings) = (page, None);
                self.request.cancel();
            }
            Intent::Online(OnlineIntent::Wake) => {
                self.features.wake();
                self.request = PendingRequest::default();
            }
            _ => {}
        }
        None
    }
}
