//! What a room shows.

use ludo_api::{Occupant, Room, RoomAction, RoomMode, Status};
use ludo_core::engine::{BySeat, Seat};

use crate::context::Context;
use crate::online::missed::missed;
use crate::online::operation::Operation;
use crate::online::own_seats;
use crate::online::push::PushSetup;
use crate::online::room_connection::RoomConnection;
use crate::online::room_save::OwnDraw;
use crate::online::seat_claim::SeatClaim;
use crate::saves::preferences::RuleSets;
use crate::screens::result::ShownResult;
use crate::view::{
    self, Clock, Link, LobbyView, Nearby, OnlineTable, OwnName, Reach, Rematch, ResultView,
    RoomMessage, Screen, Strangers, TableView, Turn,
};
use crate::{Invitation, ServerAddress};

/// What the screen has gathered for its views, beside the room itself.
#[derive(Default)]
pub struct ViewData {
    pub name: Option<OwnName>,
    pub rule_sets: RuleSets,
    /// The code of the hand-over that the player has asked for.
    pub handover: Option<String>,
    /// The past game, once it has been read.
    pub result: Option<ShownResult>,
    pub claim: Option<SeatClaim>,
    pub push: Option<PushSetup>,
    /// How many other rooms waited for this device when this one was opened.
    pub other_turns: usize,
    pub is_big_screen: bool,
    pub strangers: Option<Strangers>,
}

pub fn screen(
    connection: &RoomConnection,
    operation: Option<&Operation>,
    view_data: &ViewData,
    cx: &Context,
) -> Screen {
    if let Some(message) = connection.stopped {
        return Screen::RoomMessage(message);
    }
    let problem =
        connection.problem().or(operation.and_then(|operation| operation.request.problem()));
    let waiting = Screen::RoomMessage(problem.map_or(RoomMessage::Opening, RoomMessage::Failed));
    let Some(room) = &connection.room else { return waiting };
    let invitation = invitation(connection, view_data, cx);
    let is_awaited = room.status == Status::Playing
        && room.game.as_ref().and_then(|game| game.turn).is_some_and(|turn| room.is_yours(turn))
        && (!room.autoplay || room.ms_waited.is_some());
    let shared_code = room.table.as_ref().map_or(room.code, |table| table.code);
    let link = Link {
        code: room.code,
        shared_code,
        address: match connection.save.server.is_own() {
            true => hosted_at(cx).map(|address| format!("{address}/j/{shared_code}")),
            false => Some(format!("{}/j/{shared_code}", room.public_url)),
        },
        reach: invitation
            .as_ref()
            .and_then(|link| link.server.as_ref())
            .map_or(Reach::Anyone, |server| server.reach()),
        handover: invitation
            .filter(|link| link.handover.is_some())
            .and_then(|link| link.to_web_link()),
        is_reconnecting: problem.is_some(),
        is_busy: operation.is_some(),
        nearby: room.is_nearby.then(|| nearby(connection, room, view_data, cx)),
        is_over_days: room.turn_seconds.is_none() && room.you.is_some(),
        push: view_data.push.as_ref().and_then(|push| push.view.clone()),
        turns_waiting: view_data.other_turns + usize::from(is_awaited),
    };
    match (room.status, &connection.table.shown, &connection.table.confirmed) {
        (Status::Lobby, ..) if room.mode != RoomMode::Private && room.you.is_some() => waiting,
        (Status::Lobby, ..) => {
            let name = view_data.name.clone().unwrap_or(OwnName::Typed(None));
            Screen::Lobby(Box::new(LobbyView {
                room: room.clone(),
                players: view::players(room),
                link,
                name,
                reactions: connection.table.reactions,
                rule_sets: view_data.rule_sets.sets.items.clone(),
            }))
        }
        _ if room.game.is_none() => Screen::RoomMessage(RoomMessage::Closed),
        (status, Some(shown), Some(confirmed)) => {
            let is_done = status == Status::Over && shown.is_shown && !shown.has_more(confirmed);
            match view_data.result.as_ref().filter(|_| is_done) {
                Some(kept) => Screen::Result(result(connection, room, kept.view(cx)).into()),
                None if is_done && shown.fresh == 0 => waiting,
                None => {
                    let is_rolling = operation.and_then(|operation| operation.task.action())
                        == Some(&RoomAction::Roll);
                    let Some(mut table) = table(connection, link, is_rolling, cx) else {
                        return waiting;
                    };
                    table
                        .online
                        .iter_mut()
                        .for_each(|online| online.strangers.clone_from(&view_data.strangers));
                    if view_data.is_big_screen {
                        show_as_to_a_watcher(&mut table);
                    }
                    let rules_name = view_data.rule_sets.chosen(room.rules, None);
                    Screen::Table(Box::new(TableView { rules_name, ..table }))
                }
            }
        }
        _ => waiting,
    }
}

fn nearby(connection: &RoomConnection, room: &Room, view_data: &ViewData, cx: &Context) -> Nearby {
    if connection.save.server.is_own() {
        let addresses = connection.save.shown_at.as_deref().zip(hosted_at(cx));
        return Nearby::Host { has_moved: addresses.is_some_and(|(before, now)| before != now) };
    }
    let mut names = Vec::new();
    for (seat, occupant) in room.people() {
        // Before a table's first game, its host is the one whose app this is.
        let may_be_guest = room.host != Some(seat) || room.has_played();
        if occupant.with.is_none() && may_be_guest {
            names.push(occupant.name.clone());
        }
    }
    let may_claim =
        room.you.is_none() && !room.is_for_member() && (room.has_played() || !names.is_empty());
    let claimable = may_claim.then_some(names);
    Nearby::Guest { claimable, claim: view_data.claim.as_ref().map(|claim| claim.view) }
}

/// Where this app listens now.
pub fn hosted_at(cx: &Context) -> Option<&str> {
    cx.hosting.as_ref()?.address.as_deref().ok()
}

fn show_as_to_a_watcher(table: &mut TableView) {
    table.turn.iter_mut().for_each(|turn| turn.is_automatic = true);
    if let Some(online) = &mut table.online {
        (online.you, online.is_yours, online.minutes_waited) = (None, BySeat::default(), None);
    }
}

fn table(
    connection: &RoomConnection,
    link: Link,
    is_rolling: bool,
    cx: &Context,
) -> Option<TableView> {
    let (room, table) = (connection.room.as_ref()?, &connection.table);
    let (shown, confirmed) = (table.shown.as_ref()?, table.confirmed.as_ref()?);
    let is_asked =
        may_play(connection) && !link.is_reconnecting && automatic_action(connection, cx).is_none();
    let turn = Turn::of(&shown.position)
        .filter(|_| room.status == Status::Playing || shown.has_more(confirmed));
    let since =
        |ms: u64| ms.saturating_sub(cx.device.steady_now().saturating_sub(connection.received_at));
    let by_seat = |is_so: fn(&Occupant) -> bool| {
        BySeat::from_fn(room.seats.arms(), |seat| room.seats[seat].as_ref().is_some_and(is_so))
    };
    let people = room.people().filter(|(_, occupant)| !occupant.left);
    let clock = room.ms_left.zip(room.turn_seconds).filter(|_| shown.is_level_with(confirmed));
    let is_others_turn =
        room.you.is_some() && turn.as_ref().is_some_and(|turn| !room.is_yours(turn.seat));
    let waited = room.ms_waited.filter(|_| is_others_turn && shown.is_level_with(confirmed));
    let now = cx.device.steady_now();

    let online = OnlineTable {
        is_public: room.mode == RoomMode::Public,
        is_slow: room.turn_seconds.is_none(),
        you: room.you,
        is_yours: BySeat::from_fn(room.seats.arms(), |seat| room.is_yours(seat)),
        away: by_seat(|occupant| occupant.away),
        left: by_seat(|occupant| occupant.left),
        offline: by_seat(|occupant| occupant.is_offline),
        strangers: None,
        clock: clock.map(|(ms, seconds)| Clock { ms_left: since(ms), seconds }),
        may_stand_in: is_others_turn && room.ms_until_stand_in.map(since) == Some(0),
        minutes_waited: waited.map(|ms| (ms + now.saturating_sub(connection.received_at)) / 60_000),
        is_waiting: room.status == Status::Playing
            && room.mode != RoomMode::Public
            && people.clone().all(|(_, occupant)| occupant.away),
        is_behind: confirmed.events.len() > shown.upto + 1,
        is_rolling,
        reactions: table.reactions,
        draw_offer: room.draw_offer,
        is_draw_declined: connection.save.draw == OwnDraw::Declined,
        has_walked_out: room.has_walked_out,
        is_spoilt: room.is_spoilt,
        is_repeat: room.is_repeat,
        knows_it_is_spoilt: connection.save.knows_it_is_spoilt,
        missed: missed(connection),
        link,
    };
    let events = &confirmed.events[..shown.upto];
    let mut players = view::players(room);
    for seat in room.seats.present().map(|(seat, _)| seat) {
        players[seat]
            .iter_mut()
            .for_each(|own| own.help = own_seats::help_at(room, seat, &cx.people));
    }
    Some(TableView {
        players,
        turn: turn.map(|turn| Turn { is_automatic: !is_asked, ..turn }),
        fresh: shown.fresh,
        before: shown.before.clone(),
        can_draw: room.you.is_some()
            && ludo_core::table::may_draw(
                room.rules,
                people.filter(|(_, occupant)| occupant.with.is_none()).count(),
            ),
        online: Some(online),
        ..TableView::of(
            table.number,
            connection.save.commitment()?,
            &confirmed.record.position,
            &shown.position,
            events,
        )
    })
}

fn result(connection: &RoomConnection, room: &Room, kept: ResultView) -> ResultView {
    ResultView {
        earnings: connection.ending.earnings.or(kept.earnings.filter(|_| room.you.is_some())),
        was_public: room.mode == RoomMode::Public && room.you.is_some(),
        games_together: room.games,
        wins: BySeat::from_fn(room.seats.arms(), |seat| {
            room.seats[seat].as_ref().map_or(0, |occupant| occupant.wins)
        }),
        rematch: match (room.you, room.rematch) {
            (None, _) => Rematch::None,
            (_, offer) => Rematch::Online { is_offered: offer.is_some() && room.table.is_none() },
        },
        ..kept
    }
}

/// Whether the screen shows the server's latest position, and it is this player's turn there.
pub fn may_play(connection: &RoomConnection) -> bool {
    let (Some(room), Some(shown), Some(confirmed)) =
        (&connection.room, &connection.table.shown, &connection.table.confirmed)
    else {
        return false;
    };
    let is_present = |seat: Seat| room.seats[seat].as_ref().is_some_and(|occupant| !occupant.away);
    let is_servers = room.autoplay && !shown.position.has_choice();
    connection.is_current()
        && room.status == Status::Playing
        && shown.is_level_with(confirmed)
        && shown.position.turn().is_some_and(|turn| room.is_yours(turn) && is_present(turn))
        && !is_servers
}

/// What "roll for me" or "move for me" would do now, or the second half of a move of both dice.
pub fn automatic_action(connection: &RoomConnection, cx: &Context) -> Option<RoomAction> {
    if let Some(part) = connection.table.second_part() {
        return may_play(connection).then(|| part.into());
    }
    let turn = Turn::of(&connection.table.shown.as_ref()?.position)?;
    let settings =
        cx.settings.with_help(own_seats::help_at(connection.room.as_ref()?, turn.seat, &cx.people));
    (may_play(connection) && turn.is_automatic_under(settings)).then(|| {
        match turn.choices.first() {
            Some(only) => only.play.into(),
            None => RoomAction::Roll,
        }
    })
}

/// The room's public link, with the hand-over if one was made.
pub fn invitation(
    connection: &RoomConnection,
    view_data: &ViewData,
    cx: &Context,
) -> Option<Invitation> {
    let server = match connection.save.server.is_own() {
        true => hosted_at(cx)?,
        false => &connection.room.as_ref()?.public_url,
    };
    Some(Invitation {
        server: Some(ServerAddress::parse(server)?),
        code: connection.code,
        handover: view_data.handover.clone(),
    })
}
