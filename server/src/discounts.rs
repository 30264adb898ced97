//! Spending credits on offers, and using the coupons.

use ludo_api::{
    Code, Coupon, CouponState, Discounts, Fault, NewOfferRequest, OfferRequest, Player,
};

use crate::Hall;
use crate::refusal::{Refusal, ensure};
use crate::store::{Book, Cause, CouponRow, Entry, Stage};

const MOST_LISTED: usize = 50;

impl Hall {
    /// Coupons stay to be seen and used when credits are switched off, as prizes are coupons too.
    pub(crate) async fn discounts(&self, player: &Player) -> Result<Discounts, Refusal> {
        self.account(&player.id).await?;
        let (credits, now) = (&self.settings.config.credits, self.host.now());
        let rows = self.store.coupons_of(&player.id).await?;
        let requests = rows
            .iter()
            .filter(|row| matches!(row.stage, Stage::Requested | Stage::Refused))
            .map(|row| OfferRequest {
                id: Some(row.id),
                title: row.title.clone(),
                price: row.price,
                requested_at: row.created_at,
                is_refused: row.stage == Stage::Refused,
            });
        let mut coupons: Vec<_> =
            rows.iter().filter(|row| row.is_coupon()).map(|row| self.show_coupon(row)).collect();
        coupons.sort_by_key(|coupon| coupon.state != CouponState::Valid);
        coupons.truncate(MOST_LISTED);
        let mut offers = self.store.offers().await?;
        offers.retain(|offer| credits.enabled && offer.expires_at > now);
        let per_table = if credits.enabled { credits.per_table } else { 0 };
        Ok(Discounts {
            pending: self.store.pending_tables_of(&player.id).await?.saturating_mul(per_table),
            balance: self.store.balance(&player.id).await?,
            voided: self.store.voided_credits(&player.id).await?,
            offers,
            requests: requests.take(MOST_LISTED).collect(),
            coupons,
        })
    }

    pub(crate) async fn request_offer(
        &self,
        player: &Player,
        request: &NewOfferRequest,
    ) -> Result<(), Refusal> {
        ensure(
            self.settings.config.credits.enabled,
            Fault::SwitchedOff,
            "this server has no credits",
        )?;
        let (account, now) = (self.member(&player.id).await?, self.host.now());
        let (mut books, key) = (self.store.books().await?, format!("device {}", request.id));
        if books.has_request(&player.id, &key).await? {
            return Ok(());
        }
        let is_deleted = !books.has_account(&player.id).await?;
        ensure(!is_deleted, Fault::AccountNeeded, "the account has just been deleted")?;
        let offer = books.offer(request.offer).await?.filter(|offer| offer.expires_at > now);
        let offer = offer
            .ok_or_else(|| Refusal::new(Fault::NoSuchOffer, "this offer is not there any more"))?;
        ensure(offer.stock > 0, Fault::SoldOut, "none of this offer is left")?;
        let can_pay = books.balance(&player.id).await? >= offer.price.into();
        ensure(can_pay, Fault::TooFewCredits, "you have too few confirmed credits")?;

        let row = CouponRow {
            offer: Some(offer.id),
            price: offer.price,
            stage: Stage::Requested,
            ..self.new_coupon(&player.id, offer.title, offer.expires_at)
        };
        books.add_coupon(&row, &key).await?;
        books.restock(offer.id, -1).await?;
        let entry = Entry {
            player: &player.id,
            mark: &account.mark,
            book: Book::Credits,
            amount: -i64::from(offer.price),
            cause: Cause::Request,
            reference: row.id,
        };
        books.write(&entry, &self.calendar().periods(now), now).await?;
        Ok(books.close().await?)
    }

    pub(crate) async fn cancel_request(&self, player: &Player, id: Code) -> Result<(), Refusal> {
        let mut books = self.store.books().await?;
        let request = books.request(id).await?.filter(|request| request.player == player.id);
        let request =
            request.ok_or_else(|| Refusal::new(Fault::NoSuchOffer, "you have no such request"))?;
        if request.stage == Stage::Requested {
            books.refund(&request, Stage::Cancelled, self.host.now()).await?;
            books.close().await?;
        }
        Ok(())
    }

    pub(crate) async fn coupon(&self, code: Code) -> Result<Coupon, Refusal> {
        let row = self.store.coupon_with(code).await?.filter(CouponRow::is_coupon);
        let missing = || Refusal::new(Fault::NoSuchCoupon, "there is no coupon with this code");
        Ok(self.show_coupon(&row.ok_or_else(missing)?))
    }

    pub(crate) async fn redeem(
        &self,
        code: Code,
        request_id: Option<&str>,
    ) -> Result<Coupon, Refusal> {
        let receipt = self.receipt(request_id, &["coupon", &code.to_string()])?;
        let is_redeemed = self.store.redeem(code, &receipt, self.host.now()).await?;
        let coupon = self.coupon(code).await?;
        let why = match coupon.state {
            CouponState::Expired => "this coupon has expired",
            _ => "this coupon has been used already",
        };
        ensure(is_redeemed, Fault::CouponSpent, why).map(|()| coupon)
    }

    /// A confirmed coupon that cost nothing.
    pub(crate) fn new_coupon(&self, player: &str, title: String, expires_at: u64) -> CouponRow {
        CouponRow {
            id: self.new_code(),
            player: player.into(),
            offer: None,
            title,
            price: 0,
            stage: Stage::Confirmed,
            code: self.new_code(),
            created_at: self.host.now(),
            expires_at,
        }
    }

    pub(crate) fn new_code(&self) -> Code {
        let bytes = self.host.random();
        Code::from_random(std::array::from_fn(|i| bytes[i]))
    }

    fn show_coupon(&self, row: &CouponRow) -> Coupon {
        Coupon {
            code: row.code,
            link: format!("{}/staff#{}", self.settings.public_url, row.code),
            title: row.title.clone(),
            expires_at: row.expires_at,
            state: match row.stage {
                Stage::Used => CouponState::Used,
                _ if row.expires_at <= self.host.now() => CouponState::Expired,
                _ => CouponState::Valid,
            },
        }
    }
}
