//! What players and staff ask of offers and coupons.

use std::sync::Arc;

use ludo_api::{
    Code, Coupon, CouponState, Discounts, Fault, NewOfferRequest, OfferRequest, OnlinePlayer,
};
use ludo_rooms::database::Database;
use ludo_rooms::{Machine, Receipt, Refusal, ensure};

use super::store::{CouponRow, CouponStatus, DiscountStore};
use crate::Settings;
use crate::accounts::Membership;
use crate::league::{Book, Calendar, Cause, Entry, Ledger, TableStore};

const MOST_LISTED: usize = 50;

/// Takes requests for offers, and redeems coupons.
pub struct DiscountService {
    settings: Arc<Settings>,
    machine: Arc<dyn Machine>,
    membership: Membership,
    ledger: Ledger,
    tables: TableStore,
    pub store: DiscountStore,
}

impl DiscountService {
    pub fn new(database: &Arc<Database>, membership: Membership) -> Self {
        Self {
            settings: membership.settings.clone(),
            machine: membership.machine.clone(),
            membership,
            ledger: Ledger { database: database.clone() },
            tables: TableStore { database: database.clone() },
            store: DiscountStore { database: database.clone() },
        }
    }

    /// Coupons stay to be seen and used when credits are switched off, as prizes are coupons too.
    pub async fn show(&self, player: &OnlinePlayer) -> Result<Discounts, Refusal> {
        self.membership.account(&player.id).await?;
        let (credits, now) = (&self.settings.config.credits, self.machine.now());
        let rows = self.store.coupons_of(&player.id).await?;
        let requests = rows
            .iter()
            .filter(|row| matches!(row.status, CouponStatus::Requested | CouponStatus::Refused))
            .map(|row| OfferRequest {
                id: row.id,
                title: row.title.clone(),
                price: row.price,
                requested_at: row.created_at,
                is_refused: row.status == CouponStatus::Refused,
            });
        let mut coupons: Vec<_> =
            rows.iter().filter(|row| row.is_coupon()).map(|row| self.show_coupon(row)).collect();
        coupons.sort_by_key(|coupon| coupon.state != CouponState::Valid);
        coupons.truncate(MOST_LISTED);
        let mut offers = self.store.offers().await?;
        offers.retain(|offer| credits.enabled && offer.expires_at > now);
        let per_table = if credits.enabled { credits.per_table } else { 0 };
        Ok(Discounts {
            pending: self.tables.pending_tables_of(&player.id).await?.saturating_mul(per_table),
            balance: self.ledger.balance(&player.id).await?,
            voided: self.ledger.voided_credits(&player.id).await?,
            offers,
            requests: requests.take(MOST_LISTED).collect(),
            coupons,
        })
    }

    pub async fn request_offer(
        &self,
        player: &OnlinePlayer,
        request: &NewOfferRequest,
    ) -> Result<(), Refusal> {
        ensure(
            self.settings.config.credits.enabled,
            Fault::SwitchedOff,
            "this server has no credits",
        )?;
        let (account, now) = (self.membership.member(&player.id).await?, self.machine.now());
        let (mut ledger, key) = (self.ledger.lock().await?, format!("device {}", request.id));
        if ledger.has_request(&player.id, &key).await? {
            return Ok(());
        }
        let is_deleted = !ledger.has_account(&player.id).await?;
        ensure(!is_deleted, Fault::AccountNeeded, "the account has just been deleted")?;
        let offer = ledger.offer(request.offer).await?.filter(|offer| offer.expires_at > now);
        let offer = offer
            .ok_or_else(|| Refusal::new(Fault::NoSuchOffer, "this offer is not there any more"))?;
        ensure(offer.stock > 0, Fault::SoldOut, "none of this offer is left")?;
        let can_pay = ledger.balance(&player.id).await? >= offer.price.into();
        ensure(can_pay, Fault::TooFewCredits, "you have too few confirmed credits")?;

        let row = CouponRow {
            offer: Some(offer.id),
            price: offer.price,
            status: CouponStatus::Requested,
            ..self.new_coupon(&player.id, offer.title, offer.expires_at)
        };
        ledger.add_coupon(&row, &key).await?;
        ledger.restock(offer.id, -1).await?;
        let entry = Entry {
            player: &player.id,
            mark: &account.mark,
            book: Book::Credits,
            amount: -i64::from(offer.price),
            cause: Cause::Request,
            reference: row.id,
        };
        ledger
            .write(&entry, &Calendar(&self.settings.config.public.time_zone).periods(now), now)
            .await?;
        Ok(ledger.commit().await?)
    }

    pub async fn cancel_request(&self, player: &OnlinePlayer, id: Code) -> Result<(), Refusal> {
        let mut ledger = self.ledger.lock().await?;
        let request = ledger.request(id).await?.filter(|request| request.player == player.id);
        let request =
            request.ok_or_else(|| Refusal::new(Fault::NoSuchOffer, "you have no such request"))?;
        if request.status == CouponStatus::Requested {
            ledger.refund(&request, CouponStatus::Cancelled, self.machine.now()).await?;
            ledger.commit().await?;
        }
        Ok(())
    }

    pub async fn coupon(&self, code: Code) -> Result<Coupon, Refusal> {
        let row = self.store.coupon_with(code).await?.filter(CouponRow::is_coupon);
        let missing = || Refusal::new(Fault::NoSuchCoupon, "there is no coupon with this code");
        Ok(self.show_coupon(&row.ok_or_else(missing)?))
    }

    pub async fn redeem(&self, code: Code, request_id: Option<&str>) -> Result<Coupon, Refusal> {
        let receipt = Receipt::new(&*self.machine, request_id, &["coupon", &code.to_string()])?;
        let is_redeemed = self.store.redeem(code, &receipt, self.machine.now()).await?;
        let coupon = self.coupon(code).await?;
        let why = match coupon.state {
            CouponState::Expired => "this coupon has expired",
            _ => "this coupon has been used already",
        };
        ensure(is_redeemed, Fault::CouponSpent, why).map(|()| coupon)
    }

    /// A confirmed coupon that cost nothing.
    pub fn new_coupon(&self, player: &str, title: String, expires_at: u64) -> CouponRow {
        CouponRow {
            id: self.machine.random_code(),
            player: player.into(),
            offer: None,
            title,
            price: 0,
            status: CouponStatus::Confirmed,
            code: self.machine.random_code(),
            created_at: self.machine.now(),
            expires_at,
        }
    }

    fn show_coupon(&self, row: &CouponRow) -> Coupon {
        Coupon {
            code: row.code,
            link: format!("{}/staff#{}", self.settings.rooms.public_url, row.code),
            title: row.title.clone(),
            expires_at: row.expires_at,
            state: match row.status {
                CouponStatus::Used => CouponState::Used,
                _ if row.expires_at <= self.machine.now() => CouponState::Expired,
                _ => CouponState::Valid,
            },
        }
    }
}
