//! Turns ended public tables into points and credits, each exactly once.

mod calendar;
mod eligibility;
mod grants;
mod standings;

use ludo_api::{Earnings, Ineligible};
use ludo_core::Action;

pub use self::calendar::{Calendar, Period, Periods, parse_period};
use self::grants::Showing;
use crate::Hall;
use crate::room::Room;
use crate::store::{Book, Books, Cause, Entry, PendingTable, StoreError};

impl Hall {
    pub(crate) fn calendar(&self) -> Calendar<'_> {
        Calendar(&self.settings.config.public.time_zone)
    }

    /// Processes the pending tables in the order that they ended. Any number of servers may.
    pub async fn process_tables(&self) -> anyhow::Result<()> {
        while let Some(table) = self.store.oldest_pending().await? {
            let room = match self.store.load(table.code).await {
                Err(StoreError::Unreadable(_)) => None,
                loaded => Some(loaded?),
            };
            let mut books = self.store.books().await?;
            // Another server may have been quicker.
            if books.is_pending(table.code).await? {
                self.process(&mut books, &table, room.as_ref()).await?;
                books.close().await?;
            }
        }
        Ok(())
    }

    async fn process(
        &self,
        books: &mut Books,
        table: &PendingTable,
        room: Option<&Room>,
    ) -> Result<(), StoreError> {
        let (config, periods) = (&self.settings.config, self.calendar().periods(table.ended_at));
        let (today, this_week) = books.tables_of_the_same_four(table.code, &periods).await?;
        let room = match eligibility::check(table, room) {
            Ok(_) if today >= config.public.same_four_a_day => Err(Ineligible::SameFourThatDay),
            Ok(_) if this_week >= config.public.same_four_a_week => {
                Err(Ineligible::SameFourThatWeek)
            }
            checked => checked,
        };

        for seat in &table.seats {
            let earnings = match room.and_then(|room| showing(room, &seat.player, table.ended_at)) {
                Err(reason) => Earnings::Rejected { reason },
                Ok(showing) => {
                    let grants =
                        grants::grants(config, &showing, &books.usage(&seat.mark, &periods).await?);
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
                            books.write(&entry, &periods, self.host.now()).await?;
                        }
                    }
                    let [weekly, monthly, credits] = grants;
                    Earnings::Confirmed { weekly, monthly, credits }
                }
            };
            books.tell(table.code, &seat.player, earnings).await?;
        }
        books.conclude(table.code, room.is_ok(), &periods).await
    }
}

fn showing(room: &Room, player: &str, ended_at: u64) -> Result<Showing, Ineligible> {
    let seat = room.state.seat_of(player).ok_or(Ineligible::InvalidRecord)?;
    let is_own_roll = |event: &&ludo_core::Event| {
        event.seat() == seat && matches!(event.action(), Action::Roll(_))
    };
    Ok(Showing {
        started_at: room.state.started_at,
        ended_at,
        place: room.state.places.and_then(|places| places[seat]).ok_or(Ineligible::NotFinished)?,
        rolls: room.history().iter().filter(is_own_roll).count() as u32,
    })
}
