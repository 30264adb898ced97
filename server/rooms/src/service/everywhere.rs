//! Changes to a player that reach all their rooms. A deleted player's games stay, under no name.

use std::sync::Arc;

use ludo_api::{Code, Fault};

use super::RoomService;
use crate::database::{StoreError, past_damage};
use crate::players;
use crate::refusal::Refusal;
use crate::room::RoomCommand;

impl RoomService {
    /// Takes a player out of their games, and takes their name and tokens. An account's own rows are
    /// for the hooks. If this is cut short, the token still works and it can be done again.
    pub async fn erase_player(self: &Arc<Self>, player: &str) -> Result<(), Refusal> {
        let mut ids = self.players.guests_merged_into(player).await?;
        ids.push(player.into());
        for id in &ids {
            self.erase_from_rooms(id).await?;
            let mut transaction = self.database.lock("queue").await.map_err(StoreError::from)?;
            let erased = async {
                self.hooks.erase_with_player(&mut transaction, id).await?;
                players::erase(&mut transaction, id, self.machine.now()).await?;
                transaction.commit().await
            };
            erased.await.map_err(StoreError::from)?;
            self.players.recent.forget_all();
            // Another of their devices may have sat down meanwhile.
            self.erase_from_rooms(id).await?;
        }
        Ok(self.database.empty_the_log().await?)
    }

    async fn erase_from_rooms(self: &Arc<Self>, player: &str) -> Result<(), Refusal> {
        for code in self.execute_everywhere(player, &RoomCommand::Erase(player.into())).await? {
            past_damage(self.store.erase_from_damaged(code, player).await)?;
        }
        Ok(())
    }

    /// In every room and at every table that knows the player. Gives the rooms that are damaged.
    pub async fn execute_everywhere(
        self: &Arc<Self>,
        player: &str,
        command: &RoomCommand,
    ) -> Result<Vec<Code>, Refusal> {
        let (mut codes, mut damaged) = (self.store.every_room_of(player).await?, Vec::new());
        let mut next = 0;
        while let Some(&code) = codes.get(next) {
            next += 1;
            match self.execute(code, command.clone()).await {
                // A rematch knows a player before they have joined it.
                Ok(room) if room.state.has_sat(player) => {
                    codes.extend(room.state.rematch.filter(|rematch| !codes.contains(rematch)));
                }
                Err(refusal) if refusal.is_damage => damaged.push(code),
                Err(refusal) if refusal.failure.error != Fault::NoSuchRoom => return Err(refusal),
                _ => {}
            }
        }
        for id in self.tables.ids_of(player).await? {
            match self.execute_at_table(id, command).await {
                Err(refusal) if refusal.is_damage => {
                    damaged.extend(self.tables.find(id).await?.map(|found| found.room));
                }
                done => done?,
            }
        }
        Ok(damaged)
    }
}
