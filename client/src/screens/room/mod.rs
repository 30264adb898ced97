//! A room: its lobby, then its table, then its result. `views.rs` makes its views,
//! `intents.rs` carries out what the player asks for, `answers.rs` takes in what the server says, and
//! `next_room.rs` follows its standing table.

mod answers;
mod intents;
mod next_room;
mod views;

use std::task::Poll;

use ludo_api::{Code, Room, RoomMode, Status};

use self::views::ViewData;
use super::help::HelpScreen;
use super::no_server::NoServerScreen;
use super::result::ShownResult;
use super::state::{Navigation, ScreenState};
use crate::context::Context;
use crate::online::features::FeaturesReader;
use crate::online::identity::Identity;
use crate::online::operation::Operation;
use crate::online::push::PushSetup;
use crate::online::room_connection::RoomConnection;
use crate::online::room_save::RoomSave;
use crate::online::seat_claim::SeatClaim;
use crate::online::strangers::HiddenNames;
use crate::online::table_finder::TableFinder;
use crate::online::task::Task;
use crate::online::{online_save, room_ending, room_list, room_save};
use crate::saves::preferences::RuleSets;
use crate::view::{RoomMessage, Screen, Strangers};
use crate::{GameId, Intent, Network, Place, ServerAddress};

/// The state of a room's screens.
struct RoomScreen {
    connection: RoomConnection,
    /// Only the first is under way. The second is what the player asked for meanwhile.
    operations: Vec<Operation>,
    /// A hand-over that waits for the player to agree to it.
    unconfirmed: Option<Operation>,
    /// This is a rematch, to sit down in as soon as it is seen.
    joins_at_once: bool,
    /// A member of its table is given their seat once, when they come or come back.
    has_just_come: bool,
    /// If the room has ended already, the player came for its table and not for its result.
    came_for_table: bool,
    /// None until the room has ended.
    next: Option<NextRoom>,
    /// At a public table, for the operator's contact.
    features: Option<FeaturesReader>,
    has_sent_salt: bool,
    /// The version for which faces were last sent, and how often they have been.
    faces_sent: (u64, u32),
    view_data: ViewData,
    /// Reading the rules at the table is not leaving it.
    help: Option<HelpScreen>,
}

/// The room that its standing table is in, once it has ended itself.
struct NextRoom {
    state: NextState,
    /// The player has asked to go there.
    is_wanted: bool,
}

enum NextState {
    Finding(TableFinder),
    Lobby(Box<RoomScreen>),
    Playing { code: Code, has_seat: bool },
}

/// How the player has come to a room.
pub enum Arrival {
    Address,
    /// With the server and the code of any hand-over that the link had.
    Link(Option<(ServerAddress, String)>),
    Rematch,
    /// From another room of its table.
    Read(Box<Room>),
}

pub fn open(code: Code, arrival: Arrival, cx: &mut Context) -> Box<dyn ScreenState> {
    match RoomScreen::new(code, arrival, cx) {
        Some(screen) => screen,
        None => Box::new(NoServerScreen::Room),
    }
}

impl RoomScreen {
    /// None if there is no server to ask.
    fn new(code: Code, arrival: Arrival, cx: &mut Context) -> Option<Box<Self>> {
        let save = room_save::load(code, cx)
            .or_else(|| online_save::usual_server(cx).map(RoomSave::new))?;
        let has_news = save.awaits_record() || save.is_result_unseen;
        let came_for_table =
            !has_news && (matches!(arrival, Arrival::Link(_)) || save.table_card.is_some());
        let RoomSave { server, token, claim, .. } = save;
        let claim = claim.map(|claim| SeatClaim::new(&server, code, &claim));
        let token = Identity(cx).guest_for(&server, token.as_deref()).map(|guest| guest.token);
        let others = room_list::saved_games(cx).into_iter().filter(|game| game.code != code);
        let other_turns = others.filter(|game| game.turn == Some(game.you)).count();
        let mut screen = RoomScreen {
            connection: RoomConnection::new(code, server, token, cx),
            operations: Vec::new(),
            unconfirmed: None,
            joins_at_once: matches!(arrival, Arrival::Rematch),
            has_just_come: true,
            came_for_table,
            next: None,
            features: None,
            has_sent_salt: false,
            faces_sent: (0, 0),
            view_data: ViewData {
                rule_sets: cx.saves.get::<RuleSets>(),
                other_turns,
                claim,
                ..ViewData::default()
            },
            help: None,
        };
        if let Arrival::Read(room) = arrival {
            screen.connection.start_from(*room, cx);
        } else if let Arrival::Link(Some((server, secret))) = arrival {
            let has_seat = room_save::all(cx)
                .iter()
                .any(|(_, save)| save.server == server && save.is_on_home());
            let has_account =
                Identity(cx).current_guest(&server).is_some_and(|guest| guest.is_account);
            screen.unconfirmed = Some(Operation::new(server, None, None, Task::Redeem(secret), cx));
            if !has_seat && !has_account {
                screen.operations.extend(screen.unconfirmed.take());
            }
        }
        Some(Box::new(screen))
    }
}

impl ScreenState for RoomScreen {
    fn advance(&mut self, cx: &mut Context) -> Option<Navigation> {
        if let Some(navigation) = self.receive(cx) {
            return Some(navigation);
        }
        if self.is_passing_through() {
            return self.follow_table(cx);
        }
        self.came_for_table &= self.connection.room.is_none();
        if self.connection.is_current()
            && let Some(room) = &self.connection.room
        {
            self.connection.table.show_more(room, cx);
            if self.operations.is_empty() {
                self.act_unasked(cx);
            }
            if self.operations.is_empty() {
                self.report_seen(cx);
                self.show_faces(cx);
            }
        }
        let operation = self.operations.first_mut();
        // Until a hand-over is redeemed, the room would show this device as a stranger.
        let is_redeeming =
            operation.as_ref().is_some_and(|operation| matches!(operation.task, Task::Redeem(_)));
        operation.into_iter().for_each(|operation| operation.advance(cx));
        if self.unconfirmed.is_none() && !is_redeeming {
            self.connection.advance(cx);
        }
        if self.status() == Some(Status::Lobby) {
            self.view_data.name = Some(Identity(cx).own_name(Some(&self.connection.save.server)));
        }
        if self.view_data.result.is_none() {
            self.view_data.result = self.result(cx);
        }
        if self.connection.save.is_result_unseen
            && let Some(room) = self.connection.room.clone()
        {
            self.connection.update_save(cx, |save| {
                save.is_result_unseen = false;
                save.update_home_line(&room);
            });
        }
        self.view_data.claim.iter_mut().for_each(|claim| claim.advance(cx));
        self.advance_push(cx);
        // An empty lobby always shows its address, and nobody has come by an earlier one.
        let room = self.connection.room.as_ref().filter(|room| room.status == Status::Lobby);
        let is_alone =
            room.is_some_and(|room| room.seats.present().all(|(seat, _)| room.is_yours(seat)));
        if is_alone || self.connection.save.shown_at.is_none() {
            self.note_address_shown(cx);
        }
        if self.connection.room.as_ref().is_some_and(|room| room.mode == RoomMode::Public) {
            let new = || FeaturesReader::new(self.connection.save.server.clone());
            let features = self.features.get_or_insert_with(new);
            features.ask_once(cx);
            let contact = features.features.as_ref().and_then(|features| features.contact.clone());
            self.view_data.strangers =
                Some(Strangers { contact, hidden: cx.saves.get::<HiddenNames>().names });
        }
        self.follow_table(cx)
    }

    fn needs_hosting(&self) -> bool {
        self.connection.save.server.is_own() && self.connection.stopped.is_none()
    }

    fn view(&self, cx: &Context) -> Option<Screen> {
        match &self.help {
            Some(help) => help.view(cx),
            None if self.unconfirmed.is_some() => Some(Screen::RoomMessage(RoomMessage::HandOver)),
            None if self.is_passing_through() => Some(Screen::RoomMessage(self.passing_message())),
            None => {
                let mut screen =
                    views::screen(&self.connection, self.operations.first(), &self.view_data, cx);
                self.show_next_room(&mut screen, cx);
                Some(screen)
            }
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Navigation> {
        match (intent, &mut self.help) {
            (Intent::Online(intent), _) => {
                if let Some(intent) = self.pass_to_next_room(intent, cx) {
                    self.handle_online(intent, cx);
                }
            }
            (intent, Some(help)) => return help.handle(intent, cx),
            (Intent::AtTable { view, intent }, _) if view == self.connection.table.number => {
                self.handle_table(intent, cx)
            }
            _ => {}
        }
        None
    }

    fn stays_for(&mut self, place: Place, cx: &mut Context) -> bool {
        let game = self.connection.save.commitment().map(GameId::of);
        self.help = match (place, &self.connection.room) {
            (Place::Room(code) | Place::BigScreen(code) | Place::ChangeGame(code), _)
                if code == self.connection.code =>
            {
                None
            }
            (Place::Help(id), Some(room)) if id.is_some() && id == game => {
                Some(HelpScreen::of_rules(room.rules))
            }
            _ => return false,
        };
        self.view_data.is_big_screen = matches!(place, Place::BigScreen(_));
        self.connection.table.come_to_rest(cx);
        true
    }
}

impl RoomScreen {
    fn status(&self) -> Option<Status> {
        Some(self.connection.room.as_ref()?.status)
    }

    /// None until the game has ended and has been read.
    fn result(&self, cx: &mut Context) -> Option<ShownResult> {
        let (id, room) = (self.connection.save.past?, self.connection.room.as_ref()?);
        let past = match cx.past_games.game(id, &mut cx.saves) {
            Poll::Pending => return None,
            Poll::Ready(Some(past)) => past,
            // The player has deleted it, but the room's result is still the way to a rematch.
            Poll::Ready(None) => {
                let seen = self.connection.table.confirmed.as_ref()?.record.clone();
                room_ending::as_seen(room, seen, room_ending::game_info(room, cx.device.now()))?
            }
        };
        ShownResult::new(id, &past, cx)
    }

    /// A browser can ask to be told of its turns in a slow room, and of who is waiting at a table.
    fn advance_push(&mut self, cx: &mut Context) {
        let RoomConnection { room, token, save, .. } = &self.connection;
        let is_wanted = matches!(cx.network, Network::Web(_))
            && room.as_ref().is_some_and(|room| {
                room.you.is_some()
                    && (room.turn_seconds.is_none()
                        || room.table.is_some() && room.status == Status::Lobby)
            });
        match token.as_ref().filter(|_| is_wanted) {
            Some(token) => {
                let new = || PushSetup::new(save.server.clone(), token.clone());
                self.view_data.push.get_or_insert_with(new).advance(cx);
            }
            None => self.view_data.push = None,
        }
    }

    fn note_address_shown(&mut self, cx: &mut Context) {
        let address = views::hosted_at(cx).filter(|_| self.needs_hosting()).map(String::from);
        if address.is_some() && address != self.connection.save.shown_at {
            self.connection.update_save(cx, |save| save.shown_at = address);
        }
    }

    fn is_seated(&self) -> bool {
        self.connection.room.as_ref().is_some_and(|room| room.you.is_some())
    }
}
