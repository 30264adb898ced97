//! Finds the room that a standing table is in, and links each room with its rematch.

use std::sync::Arc;

use ludo_api::{Code, Fault, OnlinePlayer, Status};

use super::RoomService;
use super::cache::CachedRoom;
use crate::refusal::{Refusal, ensure};
use crate::room::{RematchState, Room, RoomCommand};

impl RoomService {
    /// The room that the table of this code is in now, and whether the code has been replaced. The
    /// room is over only if the table has closed.
    async fn find_table(&self, code: Code) -> Result<Option<(Arc<CachedRoom>, bool)>, Refusal> {
        let mut ended = None;
        loop {
            let Some(found) = self.health.note_read(self.tables.find(code).await)? else {
                return Ok(None);
            };
            let cached = self.cache.get(found.room).await?;
            // The table may have moved on since it was looked up.
            if cached.room().status() != Status::Over || ended == Some(found.room) {
                return Ok(Some((cached, found.is_replaced)));
            }
            ended = Some(found.room);
        }
    }

    /// Where a link leads this viewer.
    pub(crate) async fn table_for(
        &self,
        code: Code,
        viewer: Option<&OnlinePlayer>,
    ) -> Result<Code, Refusal> {
        let (cached, is_replaced) =
            self.find_table(code).await?.ok_or_else(Refusal::no_such_room)?;
        let room = cached.room();
        let is_member = viewer.is_some_and(|player| room.is_member(&player.id));
        if room.status() == Status::Over || is_replaced && !is_member {
            return Err(Refusal::no_such_room());
        }
        ensure(
            is_member || !room.state.table.is_members_only,
            Fault::MembersOnly,
            "this table admits only its members: ask its host for a new link",
        )?;
        Ok(room.code)
    }

    /// Hides a room whose link has been replaced from all but its table's members. Only a room that
    /// has ended can be one, so a running game costs nothing here.
    pub async fn check_link(
        &self,
        room: &Room,
        viewer: Option<&OnlinePlayer>,
    ) -> Result<(), Refusal> {
        if room.status() != Status::Over || room.state.table.codes.is_none() {
            return Ok(());
        }
        // Boxed, as each held poll would otherwise carry room for it.
        match Box::pin(self.find_table(room.code)).await? {
            Some((now, true)) if viewer.is_none_or(|own| !now.room().is_member(&own.id)) => {
                Err(Refusal::no_such_room())
            }
            _ => Ok(()),
        }
    }

    /// Carries out a command in the room that this table is in, however often it moves meanwhile.
    pub(super) async fn execute_at_table(
        &self,
        id: Code,
        command: &RoomCommand,
    ) -> Result<(), Refusal> {
        while let Some((cached, _)) = self.find_table(id).await? {
            let has_closed = cached.room().status() == Status::Over;
            if has_closed || self.execute_in_place(&cached, command).await?.status() != Status::Over
            {
                break;
            }
        }
        Ok(())
    }

    /// Comes before a request for a rematch. At a standing table the next room is open already, and
    /// whoever asks first takes a seat there.
    pub(super) async fn prepare_rematch(
        &self,
        cached: &CachedRoom,
        player: &str,
    ) -> Result<(), Refusal> {
        if let Some(rematch) = cached.room().state.rematch {
            self.follow_rematch(cached, rematch).await?;
        }
        let room = cached.room();
        let is_first = room.status() == Status::Over && room.state.rematch.is_none();
        let asker = room.state.players().find(|(_, person)| is_first && person.id == player);
        let Some((_, asker)) = asker else { return Ok(()) };
        let Some((next, _)) = self.find_table(room.code).await? else { return Ok(()) };
        if next.room().status() == Status::Lobby
            && next.room().as_rematch() == RematchState::Unasked
        {
            self.write(&next, &RoomCommand::JoinAsHost(asker.as_player())).await?;
        }
        self.follow_rematch(cached, next.room().code).await
    }

    /// Tells a room what has become of its rematch.
    pub(super) async fn follow_rematch(
        &self,
        cached: &CachedRoom,
        code: Code,
    ) -> Result<(), Refusal> {
        let mut rematch = match self.cache.get(code).await {
            Err(refusal) if refusal.failure.error == Fault::NoSuchRoom => None,
            found => Some(found?.room()),
        };
        let has_closed = |room: &Arc<Room>| room.status() == Status::Over && !room.has_game();
        if rematch.as_ref().is_none_or(has_closed)
            && let Some((moved, _)) = self.find_table(code).await?
            && moved.room().as_rematch() != RematchState::Unasked
        {
            rematch = Some(moved.room());
        }
        let note = match rematch {
            Some(room) => RoomCommand::NoteRematch(room.code, room.as_rematch()),
            None => RoomCommand::NoteRematch(code, RematchState::Unasked),
        };
        self.write(cached, &note).await.map(drop)
    }
}
