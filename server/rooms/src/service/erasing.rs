//! Deleting a player. Their games stay, under no name.

use std::sync::Arc;

use ludo_api::Fault;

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
        let mut codes = self.store.every_room_of(player).await?;
        let mut next = 0;
        while let Some(&code) = codes.get(next) {
            next += 1;
            match self.execute(code, RoomCommand::Erase(player.into())).await {
                // A rematch knows the names of a player's companions before the player has joined it.
                Ok(room) if room.state.has_sat(player) => {
                    codes.extend(room.state.rematch.filter(|rematch| !codes.contains(rematch)));
                }
                Ok(_) => {}
                Err(refusal) if refusal.is_damage => {
                    past_damage(self.store.erase_from_damaged(code, player).await)?;
                }
                Err(refusal) if refusal.failure.error == Fault::NoSuchRoom => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(())
    }
}
