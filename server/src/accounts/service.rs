//! Codes by mail, signing in, and the terms.

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Context;
use hmac::{Hmac, KeyInit, Mac};
use ludo_api::{Code, CodeRequest, Fault, OnlinePlayer, SignIn, SignedIn};
use ludo_locales::Language;
use ludo_rooms::limits::AddressRate;
use ludo_rooms::room::{RoomCommand, STEP_MS};
use ludo_rooms::{Receipt, Refusal, RoomService, ensure};
use sha2::Sha256;
use tokio::sync::OnceCell;

use super::store::{AccountStore, MailCode};
use super::{Membership, mail, outbox};
use crate::Settings;
use crate::email::Email;

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;
const CODE_MS: u64 = 10 * MINUTE_MS;
const TRIES: i64 = 5;
/// How many codes an address is sent within each span. So a day has at most 50 guesses in a million.
const SENDS: [(usize, u64); 3] = [(1, MINUTE_MS / 2), (5, 60 * MINUTE_MS), (10, DAY_MS)];

/// Signs players in.
pub struct AccountService {
    settings: Arc<Settings>,
    rooms: Arc<RoomService>,
    pub(crate) membership: Membership,
    pub(crate) store: AccountStore,
    hash_key: OnceCell<String>,
}

impl AccountService {
    pub(crate) fn new(rooms: Arc<RoomService>, membership: Membership) -> Self {
        let (settings, store) = (membership.settings.clone(), membership.store.clone());
        Self { settings, rooms, membership, store, hash_key: OnceCell::new() }
    }

    /// It does the same, and answers the same, whether or not the address has an account.
    pub(crate) async fn send_code(
        &self,
        player: &OnlinePlayer,
        request: &CodeRequest,
        language: Language,
        address: IpAddr,
    ) -> Result<(), Refusal> {
        ensure(self.settings.offers_accounts(), Fault::SwitchedOff, "this server has no accounts")?;
        let (mark, to) = self.mailbox(&request.email).await?;
        let receipt = Receipt::new(
            &*self.rooms.machine,
            request.request_id.as_deref(),
            &["code", &player.id, &mark],
        )?;
        if self.store.was_carried_out(&receipt).await? {
            return Ok(());
        }
        let bytes = self.rooms.machine.random();
        let code =
            format!("{:06}", u64::from_le_bytes(std::array::from_fn(|i| bytes[i])) % 1_000_000);
        let (hash, now) =
            (self.keyed_hash(&format!("{code} for {to}")).await?, self.rooms.machine.now());

        let mut transaction = self.store.lock().await?;
        let mut sent = transaction.sends_since(&mark, now.saturating_sub(DAY_MS)).await?;
        // After the machine's clock has stepped back, these would hold the address up for as long.
        sent.retain(|&at| at <= now + STEP_MS);
        let free_at =
            SENDS.iter().filter_map(|&(most, span)| Some(sent.get(most - 1)? + span)).max();
        if let Some(free_at) = free_at.filter(|&at| at > now) {
            let refusal = Refusal::new(
                Fault::TooManyCodes,
                "this address has been sent enough codes for now",
            );
            return Err(refusal.retry_after((free_at - now).div_ceil(1000)));
        }
        self.rooms.limits.check(AddressRate::Mails, address)?;
        let row =
            MailCode { mark: &mark, sent_at: now, player: &player.id, hash: &hash, tries: TRIES };
        transaction.add_code(&row).await?;
        transaction.commit().await?;

        if let Err(error) = mail::send_code(&self.settings, &to, &code, &row, language).await {
            let is_bad_address = mail::is_bad_address(&error);
            // A mail server's answer may quote the address.
            let mut error = format!("{error:#}");
            for spelling in [to.to_string(), to.address().to_string()] {
                error = error.replace(&spelling, "the address");
            }
            tracing::error!(error, "a code could not be sent");
            self.store.withdraw_code(&row).await?;
            return Err(if is_bad_address {
                Refusal::new(
                    Fault::BadEmail,
                    "the mail server knows no such mailbox: check the address",
                )
            } else {
                Refusal::new(Fault::MailDown, "the mail could not be sent: try again")
                    .retry_after(5)
            });
        }
        Ok(self.store.keep_receipt(&receipt).await?)
    }

    /// Makes the caller the address's account, or else hands its seats to that account.
    pub(crate) async fn sign_in(
        &self,
        caller: OnlinePlayer,
        mut token: String,
        request: SignIn,
    ) -> Result<SignedIn, Refusal> {
        let ((mark, to), now) = (self.mailbox(&request.email).await?, self.rooms.machine.now());
        self.membership.ensure_current(&request.terms)?;
        let is_other = self.store.account_of(&caller.id).await?.is_some_and(|own| own.mark != mark);
        ensure(
            !is_other,
            Fault::SignedIn,
            "you are signed in under another address: sign out first",
        )?;
        let digits = ludo_api::typing::digits(&request.code);
        let hash = self.keyed_hash(&format!("{digits} for {to}")).await?;
        let mut receipt = Receipt::new(
            &*self.rooms.machine,
            request.request_id.as_deref(),
            &["sign-in", &caller.id, &mark, &digits],
        )?;

        let mut transaction = self.store.lock().await?;
        if let Some(earlier) = transaction.earlier_receipt(&receipt).await? {
            receipt = earlier;
        } else if transaction
            .try_code(&mark, &caller.id, &hash, (now + 1).saturating_sub(CODE_MS))
            .await?
        {
            let owner =
                transaction.verify(&caller.id, &to.to_string(), &mark, &request.terms, now).await?;
            transaction.note_sign_in(&caller.id, &owner, &receipt, now).await?;
        } else {
            transaction.commit().await?;
            return Err(Refusal::new(Fault::WrongCode, "this code is wrong, used up or too old"));
        }
        transaction.commit().await?;

        let gone = || Refusal::new(Fault::Unauthorized, "the account has just been deleted");
        let is_merge = self.store.account_with(&mark).await?.ok_or_else(gone)?.player != caller.id;
        if is_merge {
            token = receipt.token();
        }
        let player = self.rooms.players.player_with(&token).await?.ok_or_else(gone)?;
        let kept = if is_merge { self.merge(&caller.id, &player).await? } else { Vec::new() };
        let account = self.membership.show(&player.id).await?.ok_or_else(gone)?;
        Ok(SignedIn { token, player, account, kept })
    }

    /// Hands a guest's seats to an account, and gives the rooms where the guest keeps its own.
    async fn merge(&self, guest: &str, account: &OnlinePlayer) -> Result<Vec<Code>, Refusal> {
        self.rooms
            .execute_everywhere(guest, &RoomCommand::Reseat(guest.into(), account.clone()))
            .await?;
        let kept = self.rooms.store.seats_of(guest).await?;
        self.store.end_merge(guest).await?;
        Ok(kept)
    }

    /// Finishes the sign-ins that a crash or the database has cut short.
    pub async fn finish_merges(&self) -> anyhow::Result<()> {
        for (guest, account) in self.store.merges().await? {
            self.merge(&guest, &account).await?;
        }
        Ok(())
    }

    pub(crate) async fn accept_terms(
        &self,
        player: &OnlinePlayer,
        version: &str,
    ) -> Result<(), Refusal> {
        self.membership.account(&player.id).await?;
        self.membership.ensure_current(version)?;
        Ok(self.store.accept_terms(&player.id, version).await?)
    }

    pub fn delete_expired_mail(&self) -> anyhow::Result<()> {
        let outbox = &self.settings.outbox;
        outbox::delete_sent_before(outbox, (self.rooms.machine.now() + 1).saturating_sub(CODE_MS))
            .with_context(|| format!("cannot empty {}", outbox.display()))
    }

    pub(crate) async fn rename_in_rooms(&self, player: &OnlinePlayer) -> Result<(), Refusal> {
        self.rooms
            .execute_everywhere(&player.id, &RoomCommand::Rename(player.clone()))
            .await
            .map(drop)
    }

    pub(crate) async fn mark_of(&self, email: &Email) -> Result<String, Refusal> {
        self.keyed_hash(&email.untagged()).await
    }

    /// An address's mark, and where its codes go.
    async fn mailbox(&self, typed: &str) -> Result<(String, Email), Refusal> {
        let typed = Email::parse(typed)?;
        let mark = self.mark_of(&typed).await?;
        let first =
            self.store.account_with(&mark).await?.map(|account| Email::parse(&account.email));
        Ok((mark, first.transpose()?.unwrap_or(typed)))
    }

    async fn keyed_hash(&self, text: &str) -> Result<String, Refusal> {
        let make = async || self.store.hash_key(&hex::encode(self.rooms.machine.random())).await;
        let key = self.hash_key.get_or_try_init(make).await?;
        let hmac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).expect("HMAC takes any key");
        Ok(hex::encode(hmac.chain_update(text).finalize().into_bytes()))
    }
}
