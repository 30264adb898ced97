//! What an account allows its player: the terms, bans, and the wait after a walk-out.

use std::sync::Arc;

use ludo_api::{Account, Fault};
use ludo_rooms::{Machine, Refusal, ensure};

use super::store::{AccountRow, AccountStore};
use crate::Settings;

const MINUTE_MS: u64 = 60_000;
/// How long a walk-out lengthens the next wait.
const WALK_OUT_WINDOW_MS: u64 = 7 * 24 * 60 * MINUTE_MS;

/// Answers the other parts' questions about a player's account.
#[derive(Clone)]
pub struct Membership {
    pub settings: Arc<Settings>,
    pub machine: Arc<dyn Machine>,
    pub store: AccountStore,
}

impl Membership {
    pub async fn show(&self, player: &str) -> Result<Option<Account>, Refusal> {
        let Some(account) = self.store.account_of(player).await? else { return Ok(None) };
        Ok(Some(Account {
            wait_seconds: self.wait_seconds(&account).await?,
            has_current_terms: account.terms == self.settings.config.terms.version,
            is_banned: account.is_banned,
            has_fixed_name: account.has_fixed_name,
            email: account.email,
        }))
    }

    pub async fn account(&self, player: &str) -> Result<AccountRow, Refusal> {
        let account = self.store.account_of(player).await?;
        account.ok_or_else(|| Refusal::new(Fault::AccountNeeded, "this needs a verified account"))
    }

    /// An account with the current terms and no ban.
    pub async fn member(&self, player: &str) -> Result<AccountRow, Refusal> {
        let account = self.account(player).await?;
        ensure(!account.is_banned, Fault::Banned, "the operator has banned this account")?;
        self.ensure_current(&account.terms).map(|()| account)
    }

    pub async fn wait_seconds(&self, account: &AccountRow) -> Result<u64, Refusal> {
        let (now, waits) = (self.machine.now(), &self.settings.config.public.wait_minutes);
        let (count, last) =
            self.store.walk_outs(&account.mark, now.saturating_sub(WALK_OUT_WINDOW_MS)).await?;
        let minutes = waits[..count.min(waits.len())].last().copied().unwrap_or(0);
        Ok((last + u64::from(minutes) * MINUTE_MS).saturating_sub(now).div_ceil(1000))
    }

    pub fn ensure_current(&self, version: &str) -> Result<(), Refusal> {
        let is_current = version == self.settings.config.terms.version;
        ensure(is_current, Fault::TermsNeeded, "the current terms have to be accepted first")
    }
}
