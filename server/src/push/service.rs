//! Takes subscriptions, and sees each stored push through.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use ludo_api::{OnlinePlayer, PushKey, PushSubscription};
use ludo_locales::Language;
use ludo_rooms::database::StoreError;
use ludo_rooms::{Refusal, RoomService};
use tokio::sync::OnceCell;
use web_push_native::jwt_simple::algorithms::ES256KeyPair;

use super::endpoint;
use super::message::Message;
use super::sender::{Outcome, Sender, TIMEOUT, public_half, read_keys};
use super::slots::{Slot, Slots};
use super::store::{Push, PushStore, Subscription};
use crate::Settings;

const ROUND_INTERVAL: Duration = Duration::from_secs(1);
/// Rounds overlap, and there are more of them than a try has seconds.
const MOST_ROUNDS: usize = 15;
/// The shortest and the longest wait before another try. The first outlasts a try.
const LEAST_WAIT_MS: u64 = TIMEOUT.as_secs() * 1000 + 5000;
const MOST_WAIT_MS: u64 = 60 * 60 * 1000;
const GIVE_UP_MS: u64 = 24 * 60 * 60 * 1000;
/// A player who has been in touch this lately has the room open, and gets this long to play.
const IN_TOUCH_MS: u64 = 3000;
const GRACE_MS: u64 = 30_000;

/// Web Push for one server.
pub struct PushService {
    settings: Arc<Settings>,
    rooms: Arc<RoomService>,
    pub(crate) store: PushStore,
    sender: Sender,
    slots: Slots,
    own_key: OnceCell<ES256KeyPair>,
}

impl PushService {
    pub(crate) fn new(settings: Arc<Settings>, rooms: Arc<RoomService>) -> Result<Self> {
        let contact = settings.config.push.contact.as_ref();
        let contact = contact.map_or_else(|| rooms.public_url(), ToString::to_string);
        let store = PushStore { database: rooms.database.clone() };
        Ok(Self {
            sender: Sender::new(contact)?,
            slots: Slots::default(),
            settings,
            rooms,
            store,
            own_key: OnceCell::new(),
        })
    }

    pub(crate) async fn public_key(&self) -> Result<PushKey, Refusal> {
        Ok(PushKey { key: public_half(self.own_key().await?) })
    }

    pub(crate) async fn subscribe(
        &self,
        player: &OnlinePlayer,
        token: &str,
        PushSubscription { endpoint, keys, language }: PushSubscription,
    ) -> Result<(), Refusal> {
        let url =
            endpoint::allowed(&endpoint, &self.settings.config.push.services).ok_or_else(|| {
                Refusal::bad_field("endpoint is not at a push service that this server knows")
            })?;
        read_keys(&keys).ok_or_else(|| {
            Refusal::bad_field("p256dh is a P-256 key and auth is 16 bytes, both in base64url")
        })?;
        let language = language.as_deref().and_then(Language::of).unwrap_or_default();
        let (subscription, now) = (Subscription { keys, language }, self.rooms.machine.now());
        Ok(self.store.subscribe(&player.id, token, url.as_str(), subscription, now).await?)
    }

    /// Works for as long as it is polled.
    pub(crate) async fn run(&self) {
        let rounds = stream::repeat(()).then(|()| tokio::time::sleep(ROUND_INTERVAL));
        let round = async |()| {
            if let Err(error) = self.send_due().await {
                tracing::error!(error = format!("{error:#}"), "could not send a push");
            }
        };
        rounds.for_each_concurrent(MOST_ROUNDS, round).await;
    }

    /// One round: a try at each push that is due.
    pub async fn send_due(&self) -> Result<()> {
        let now = self.rooms.machine.now();
        let mut taken = Vec::new();
        while !self.slots.are_all_taken() {
            let due = self.store.due(now, &self.slots.busy_services()).await?;
            if due.is_empty() {
                break;
            }
            for push in join_all(due.into_iter().map(|push| self.take(push, now))).await {
                taken.extend(push?);
            }
        }
        let tries = taken.into_iter().map(|(push, slot)| self.try_push(push, slot, now));
        join_all(tries).await.into_iter().collect()
    }

    /// It is put off before it is tried, so a failure or a crash leaves it for later.
    async fn take(&self, push: Push, now: u64) -> Result<Option<(Push, Slot<'_>)>> {
        let Some(slot) = self.slots.take(&push.endpoint) else { return Ok(None) };
        let wait = now.saturating_sub(push.created_at).clamp(LEAST_WAIT_MS, MOST_WAIT_MS);
        Ok(self.store.put_off(&push, now + wait).await?.then_some((push, slot)))
    }

    async fn try_push(&self, push: Push, _slot: Slot<'_>, now: u64) -> Result<()> {
        let age = now.saturating_sub(push.created_at);
        let outcome =
            if age > GIVE_UP_MS { Outcome::Done } else { self.deliver(&push, now).await? };
        if outcome == Outcome::SubscriptionIsDead {
            self.store.drop_subscription(&push).await?;
        }
        if outcome != Outcome::TryLater {
            self.store.finish(push).await?;
        }
        Ok(())
    }

    async fn deliver(&self, push: &Push, now: u64) -> Result<Outcome> {
        let Some(subscription) = self.store.subscription_for(push).await? else {
            return Ok(Outcome::Done);
        };
        // The config may have dropped a service since.
        let Some(url) = endpoint::allowed(&push.endpoint, &self.settings.config.push.services)
        else {
            return Ok(Outcome::SubscriptionIsDead);
        };
        let room = self.rooms.cache.get(push.room).await?.room();
        let Some(message) = Message::of(&room, &push.player, push.version, subscription.language)
        else {
            return Ok(Outcome::Done);
        };
        let contact = self.rooms.last_contact(push.room, &push.player).await?;
        let is_in_touch = contact.is_some_and(|at| at + IN_TOUCH_MS > now);
        if is_in_touch && message.is_over {
            Ok(Outcome::Done)
        } else if is_in_touch && now < push.created_at + GRACE_MS {
            Ok(Outcome::TryLater)
        } else {
            self.sender.send(&url, &subscription.keys, self.own_key().await?, &message).await
        }
    }

    async fn own_key(&self) -> Result<&ES256KeyPair, StoreError> {
        let load = async || {
            let stored =
                self.store.own_key(&hex::encode(ES256KeyPair::generate().to_bytes())).await?;
            let key = hex::decode(stored).ok().and_then(|key| ES256KeyPair::from_bytes(&key).ok());
            key.ok_or_else(|| StoreError::Unreadable("the key for pushes".into()))
        };
        self.own_key.get_or_try_init(load).await
    }
}
