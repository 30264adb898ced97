//! The league: what public tables earn, the ledger of points and credits, and the standings.

mod calendar;
mod eligibility;
mod grants;
mod ledger;
mod pages;
mod service;
mod standings_store;
mod table_store;

pub use calendar::{Calendar, Period, Periods, parse_period};
pub use ledger::{Book, Cause, Entry, Ledger, LedgerRow, LedgerTransaction, Usage};
pub use service::LeagueService;
pub use standings_store::{Rank, Ranks};
pub use table_store::{TableStore, follow_table, open_table, repeat_limit};
