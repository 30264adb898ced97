//! Turns ended public tables into points and credits, each exactly once.

use std::sync::Arc;

use ludo_api::{Earnings, Ineligible};
use ludo_core::engine::Action;
use ludo_rooms::RoomService;
use ludo_rooms::database::StoreError;
use ludo_rooms::room::Room;

use super::grants::{self, Performance};
use super::standings_store::StandingsStore;
use super::table_store::{PendingTable, TableStore};
use super::{Book, Calendar, Cause, Entry, Ledger, LedgerTransaction, eligibility};
use crate::Settings;
use crate::accounts::AccountStore;

/// Judges public tables, and shows what they have earned.
pub struct LeagueService {
    pub(super) settings: Arc<Settings>,
    pub(super) rooms: Arc<RoomService>,
    pub(super) accounts: AccountStore,
    pub(crate) tables: TableStore,
    pub(crate) ledger: Ledger,
    pub(crate) standings: StandingsStore,
}

impl LeagueService {
    pub(crate) fn new(settings: Arc<Settings>, rooms: Arc<RoomService>) -> Self {
        let database = rooms.database.clone();
        Self {
            settings,
            rooms,
            accounts: AccountStore { database: database.clone() },
            tables: TableStore { database: database.clone() },
            ledger: Ledger { database: database.clone() },
            standings: StandingsStore { database },
        }
    }

    pub(crate) fn calendar(&self) -> Calendar<'_> {
        Calendar(&self.settings.config.public.time_zone)
    }

    /// Processes the pending tables in the order that they ended. Any number of servers may.
    pub async fn process_tables(&self) -> anyhow::Result<()> {
        while let Some(table) = self.tables.oldest_pending().await? {
            let room = match self.rooms.store.load(table.code).await {
                Err(StoreError::Unreadable(_)) => None,
                loaded => Some(loaded?),
            };
            let mut ledger = self.ledger.lock().await?;
            // Another server may have been quicker.
            if ledger.is_pending(table.code).await? {
                self.process(&mut ledger, &table, room.as_ref()).await?;
                ledger.commit().await?;
            }
        }
        Ok(())
    }

    async fn process(
        &self,
        ledger: &mut LedgerTransaction,
        table: &PendingTable,
        room: Option<&Room>,
    ) -> Result<(), StoreError> {
        let (config, periods) = (&self.settings.config, self.calendar().periods(table.ended_at));
        let limit = ledger.repeat_limit(table, config, &periods).await?;
        let room = eligibility::check(table, room).and_then(|room| limit.map_or(Ok(room), Err));

        for seat in &table.seats {
            let earnings =
                match room.and_then(|room| performance(room, &seat.player, table.ended_at)) {
                    Err(reason) => Earnings::Rejected { reason },
                    Ok(performance) => {
                        let grants = grants::grants(
                            config,
                            &performance,
                            &ledger.usage(&seat.mark, &periods).await?,
                        );
                        for (book, grant) in
                            [Book::Weekly, Book::Monthly, Book::Credits].into_iter().zip(grants)
                        {
                            // A place worth no points still uses up one of the player's tables.
                            if let Some(grant) =
                                grant.filter(|grant| grant.amount > 0 || grant.withheld.is_none())
                            {
                                let entry = Entry {
                                    player: &seat.player,
                                    mark: &seat.mark,
                                    book,
                                    amount: grant.amount.into(),
                                    cause: Cause::Table,
                                    reference: table.code,
                                };
                                ledger.write(&entry, &periods, self.rooms.machine.now()).await?;
                            }
                        }
                        let [weekly, monthly, credits] = grants;
                        Earnings::Confirmed { weekly, monthly, credits }
                    }
                };
            ledger.save_earnings(table.code, &seat.player, earnings).await?;
        }
        ledger.conclude(table.code, room.is_ok(), &periods).await
    }
}

fn performance(room: &Room, player: &str, ended_at: u64) -> Result<Performance, Ineligible> {
    let seat = room.state.seat_of(player).ok_or(Ineligible::InvalidRecord)?;
    let is_own_roll = |event: &&ludo_core::engine::Event| {
        event.seat() == seat && matches!(event.action(), Action::Roll(_))
    };
    Ok(Performance {
        started_at: room.state.started_at,
        ended_at,
        place: room.state.places.and_then(|places| places[seat]).ok_or(Ineligible::NotFinished)?,
        rolls: room.history().iter().filter(is_own_roll).count() as u32,
    })
}
