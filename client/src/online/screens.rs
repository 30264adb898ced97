//! The views of a room, and of the ways into one.

use ludo_api::{DEFAULT_TURN_SECONDS, Deed, Mode, NewRoom, Room, Status};
use ludo_core::{BySeat, Event, Landing, Rules, Seat};

use super::address::Invitation;
use super::errand::Task;
use super::saves::{OwnDraw, Profile};
use super::visit::Visit;
use super::{Kit, Network, Online};
use crate::preferences::RuleSets;
use crate::scores::History;
use crate::view::*;
use crate::{GameId, Settings};

impl Online {
    pub fn games(&self, kit: &mut Kit) -> Vec<OnlineGame> {
        let (guests, mut games) = (kit.guests(), Vec::new());
        for (_, save) in kit.shelf.rooms() {
            if save.leaving.is_none()
                && guests.iter().any(|guest| Some(&guest.token) == save.token.as_ref())
            {
                games.extend(save.summary);
            }
        }
        crate::highest_first(&mut games, |game| {
            (game.turn == Some(game.you) || game.is_away).into()
        });
        games
    }

    pub fn home(&self, games: Vec<RunningGame>, kit: &mut Kit) -> HomeView {
        let handover = self.home_handover.as_ref().filter(|link| link.handover.is_some());
        HomeView {
            games,
            rooms: self.games(kit),
            offered: self.offered(kit),
            handover: handover.and_then(Invitation::to_web_link),
            is_busy: self.errand.is_some(),
        }
    }

    pub fn has_server(&self, kit: &mut Kit) -> bool {
        self.usual_server(kit).is_some()
    }

    /// None on the web, where the server is the page's own.
    pub fn server_setting(&self, kit: &mut Kit) -> Option<ServerSetting> {
        let Network::App(usual) = &self.network else { return None };
        Some(ServerSetting { chosen: kit.shelf.get::<Profile>().server, usual: usual.clone() })
    }

    pub fn rules_of(&self, id: GameId) -> Option<Rules> {
        Some(self.visit.as_ref().filter(|visit| visit.game_id() == Some(id))?.room.as_ref()?.rules)
    }

    pub fn new_room(&self, mode: Mode, kit: &mut Kit) -> NewRoomView {
        let (Profile { last_rooms, .. }, server) = (kit.shelf.get(), self.usual_server(kit));
        let first = NewRoom {
            mode,
            rules: None,
            seats: None,
            turn_seconds: Some(DEFAULT_TURN_SECONDS),
            level: None,
            id: None,
        };
        NewRoomView {
            room: last_rooms.into_iter().find(|last| last.mode == mode).unwrap_or(first),
            name: kit.own_name(server.as_ref()),
            rule_sets: kit.shelf.get::<RuleSets>().sets,
            has_server: self.has_server(kit),
            is_on_static_host: matches!(self.network, super::Network::Web(_))
                && self.offered(kit).is_some_and(|offered| offered.is_serverless),
            is_busy: self.errand.is_some(),
        }
    }

    pub fn room_screen(&self, settings: Settings, history: &mut History, kit: &mut Kit) -> Screen {
        if self.unconfirmed.is_some() {
            return Screen::Doorway(Doorway::HandOver);
        }
        let Some(visit) = self.visit.as_ref().filter(|visit| !visit.is_gone) else {
            return Screen::Doorway(Doorway::NoSuchRoom);
        };
        let is_failing = |failures: u32| failures > 0;
        let is_reconnecting = is_failing(visit.lane.failures)
            || self.errand.as_ref().is_some_and(|errand| is_failing(errand.lane.failures));
        let waiting =
            Screen::Doorway(if is_reconnecting { Doorway::Unreachable } else { Doorway::Opening });
        let Some(room) = &visit.room else { return waiting };
        let link = Link {
            code: room.code,
            address: room.link.clone(),
            reach: visit
                .invitation()
                .and_then(|link| link.server)
                .map_or(Reach::Anyone, |server| server.reach()),
            handover: visit
                .invitation()
                .filter(|link| link.handover.is_some())
                .and_then(|link| link.to_web_link()),
            is_reconnecting,
            is_busy: self.errand.is_some(),
        };

        match (room.status, &visit.stage, &visit.mirror) {
            (Status::Lobby, ..) if room.mode != Mode::Private && room.you.is_some() => waiting,
            (Status::Lobby, ..) => {
                let name = kit.own_name(Some(&visit.save.server));
                Screen::Lobby(Box::new(LobbyView {
                    room: room.clone(),
                    players: players(room),
                    link,
                    name,
                }))
            }
            _ if room.game.is_none() => Screen::Doorway(Doorway::Closed),
            (status, Some(stage), Some(mirror)) => {
                let is_done = status == Status::Over && stage.is_shown && !stage.has_more(mirror);
                let past =
                    visit.save.past.filter(|_| is_done).map(|id| (id, kit.shelf.past_game(id)));
                match past {
                    Some((id, Some(past))) => Screen::Result(Box::new(result(
                        visit,
                        room,
                        history.result(id, &past, kit.shelf),
                    ))),
                    Some((_, None)) => Screen::Doorway(Doorway::Closed),
                    None if is_done && stage.fresh == 0 => waiting,
                    None => self
                        .table(visit, link, settings, kit.host.steady_now())
                        .map_or(waiting, |table| Screen::Table(Box::new(table))),
                }
            }
            _ => waiting,
        }
    }

    fn table(&self, visit: &Visit, link: Link, settings: Settings, now: u64) -> Option<TableView> {
        let (room, stage, mirror) =
            (visit.room.as_ref()?, visit.stage.as_ref()?, visit.mirror.as_ref()?);
        let is_level = stage.is_level_with(mirror);
        let is_asked =
            visit.may_play() && !link.is_reconnecting && visit.automatic_deed(settings).is_none();
        let turn = Turn::of(&stage.position)
            .filter(|_| room.status == Status::Playing || stage.has_more(mirror));
        let since = |ms: u64| ms.saturating_sub(now.saturating_sub(visit.received_at));
        let away =
            BySeat::from_fn(|seat| room.seats[seat].as_ref().is_some_and(|occupant| occupant.away));
        let people = room
            .seats
            .present()
            .filter(|(_, occupant)| occupant.kind == ludo_api::Kind::Human && !occupant.left);
        let is_rolling =
            |task: &Task| matches!(task, Task::Act(_, request) if request.deed == Deed::Roll);

        let online = OnlineTable {
            is_public: room.mode == Mode::Public,
            you: room.you,
            away,
            left: BySeat::from_fn(|seat| {
                room.seats[seat].as_ref().is_some_and(|occupant| occupant.left)
            }),
            clock: room
                .ms_left
                .zip(room.turn_seconds)
                .filter(|_| is_level)
                .map(|(ms, seconds)| Clock { ms_left: since(ms), seconds }),
            may_stand_in: room
                .you
                .is_some_and(|you| turn.as_ref().is_some_and(|turn| turn.seat != you))
                && room.ms_until_stand_in.map(since) == Some(0),
            is_waiting: room.status == Status::Playing
                && room.mode != Mode::Public
                && people.clone().all(|(_, occupant)| occupant.away),
            is_behind: mirror.events.len() > stage.upto + 1,
            is_rolling: self.errand.as_ref().is_some_and(|errand| is_rolling(&errand.task)),
            reactions: visit.reactions,
            draw_offer: room.draw_offer,
            is_draw_declined: visit.save.draw == OwnDraw::Declined,
            is_spoilt: room.is_spoilt,
            knows_it_is_spoilt: visit.save.knows_it_is_spoilt,
            missed: visit.missed().zip(room.you).and_then(|([from, until], you)| {
                Some(missed(mirror.events.get(from..until)?, you))
            }),
            link,
        };
        Some(TableView {
            players: players(room),
            turn: turn.map(|turn| Turn { is_automatic: !is_asked, ..turn }),
            fresh: stage.fresh,
            before: stage.before.clone(),
            can_draw: room.rules.board() == ludo_core::Board::Duel
                && room.you.is_some()
                && people.count() == 2,
            online: Some(online),
            ..TableView::of(
                visit.number,
                visit.save.commitment()?,
                &stage.position,
                &mirror.events[..stage.upto],
            )
        })
    }
}

fn result(visit: &Visit, room: &Room, kept: ResultView) -> ResultView {
    ResultView {
        earnings: visit.earnings.or(kept.earnings),
        was_public: room.mode == Mode::Public && room.you.is_some(),
        games_together: room.games,
        wins: BySeat::from_fn(|seat| room.seats[seat].as_ref().map_or(0, |occupant| occupant.wins)),
        rematch: match (room.you, room.rematch) {
            (None, _) => Rematch::None,
            (_, offer) => Rematch::Online { is_offered: offer.is_some() },
        },
        ..kept
    }
}

fn missed(events: &[Event], you: Seat) -> Missed {
    let mut missed = Missed::default();
    for event in events {
        if let Event::Moved { seat, play, .. } = *event {
            if seat == you {
                missed.moves += 1;
                missed.captured += play.captures().count();
                missed.home += usize::from(play.landing == Landing::Home);
            }
            missed.lost += play.captures().filter(|&(victim, _)| victim == you).count();
        }
    }
    missed
}

impl Visit {
    /// Whether the screen shows the server's latest position, and it is this player's turn there.
    pub(super) fn may_play(&self) -> bool {
        let (Some(room), Some(stage), Some(mirror)) = (&self.room, &self.stage, &self.mirror)
        else {
            return false;
        };
        let is_present =
            |seat: Seat| room.seats[seat].as_ref().is_some_and(|occupant| !occupant.away);
        self.is_current()
            && room.status == Status::Playing
            && stage.is_level_with(mirror)
            && room.you.is_some_and(|you| stage.position.turn() == Some(you) && is_present(you))
    }

    /// What "roll for me" or "move for me" would do now.
    pub(super) fn automatic_deed(&self, settings: Settings) -> Option<Deed> {
        let turn = Turn::of(&self.stage.as_ref()?.position)
            .filter(|turn| self.may_play() && settings.plays(turn))?;
        Some(
            turn.choices
                .first()
                .map_or(Deed::Roll, |only| Deed::Move { piece: only.play.piece.index() as i64 }),
        )
    }

    /// The actions of an absence that the player has not been told about.
    pub(super) fn missed(&self) -> Option<[usize; 2]> {
        let room = self.room.as_ref()?;
        room.seats[room.you?]
            .as_ref()?
            .missed
            .filter(|&[from, until]| until > from.max(self.save.told_until))
    }

    /// The room's public link, with the hand-over if one was made.
    pub(super) fn invitation(&self) -> Option<Invitation> {
        Some(Invitation {
            handover: self.handover.clone(),
            ..Invitation::find(&self.room.as_ref()?.link)?
        })
    }
}
