//! The Discounts screen: credits, offers and coupons.

use ludo_api::{Code, Coupon, CouponState, Offer, OfferRequest};
use ludo_client::ServiceIntent;
use ludo_client::view::DiscountsView;
use yew::prelude::*;

use super::benefits;
use super::intents::closes_and_asks;
use super::progress::PageProps;
use crate::navigation::{self, Sheet};
use crate::online::Qr;
use crate::parts::{Confirm, Page, SheetFrame, use_sheet};
use crate::platform::when;

#[component]
pub fn DiscountsScreen(PageProps { view, progress }: &PageProps<DiscountsView>) -> Html {
    let discounts = &view.discounts;
    let sheet = match use_sheet() {
        Some(Sheet::Offer(id)) => discounts.offers.iter().find(|offer| offer.id == id).map(confirm),
        Some(Sheet::Coupon(code)) => {
            discounts.coupons.iter().find(|coupon| coupon.code == code).map(show)
        }
        Some(Sheet::CancelRequest(id)) => discounts
            .requests
            .iter()
            .find(|request| request.id == id && !request.is_refused)
            .map(|request| cancel(id, request)),
        _ => None,
    };
    let section = |title: String, none: String, lines: Vec<Html>| {
        html! {
            <>
                <h2>{ title }</h2>
                if lines.is_empty() { <p class="muted">{ none }</p> } else { <ul class="card rows">{ for lines }</ul> }
            </>
        }
    };
    let offers = discounts.offers.iter().map(|one| offer(one, discounts.balance));
    let footer =
        (progress.refusal.is_some() || progress.problem.is_some()).then(|| progress.alert());
    html! {
        <Page title={t!("discounts")} {footer}>
            <div class="card figures">
                <p>{ t!("credits-balance") }<b>{ discounts.balance }</b><small>{ if discounts.balance < 0 { t!("credits-owed") } else { t!("credits-balance-about") } }</small></p>
                <p>{ t!("credits-pending") }<b>{ discounts.pending }</b><small>{ t!("credits-pending-about") }</small></p>
                if discounts.voided > 0 {
                    <small>{ t!("credits-voided", count = discounts.voided) }</small>
                }
            </div>
            { section(t!("coupons"), t!("coupons-none"), discounts.coupons.iter().map(coupon).collect()) }
            { section(t!("requests"), t!("requests-none"), discounts.requests.iter().map(request).collect()) }
            { section(t!("offers"), t!("offers-none"), offers.collect()) }
            { benefits::schedule(&view.features) }
            { sheet }
        </Page>
    }
}

fn badge(tone: &'static str, text: String) -> Html {
    html! { <span class={classes!("verdict", "badge", tone)}>{ text }</span> }
}

fn state(coupon: &Coupon) -> Html {
    match coupon.state {
        CouponState::Valid => badge("checked", t!("coupon-valid")),
        CouponState::Used => badge("spent", t!("coupon-used")),
        CouponState::Expired => badge("spent", t!("coupon-expired")),
    }
}

/// An expiry is a midnight, which would read as the next day.
fn until(expires_at: u64) -> String {
    t!("until", date = when(expires_at.saturating_sub(1)))
}

fn coupon(coupon: &Coupon) -> Html {
    html! {
        <li>
            <button class="listed" onclick={navigation::opens(Sheet::Coupon(coupon.code))}>
                <span><b dir="auto">{ &coupon.title }</b><small>{ until(coupon.expires_at) }</small></span>
                { state(coupon) }
            </button>
        </li>
    }
}

fn request(request: &OfferRequest) -> Html {
    let (about, state) = match request.is_refused {
        true => {
            (t!("request-refunded", price = request.price), badge("spent", t!("request-refused")))
        }
        false => (t!("request-about"), badge("partly", t!("request-waiting"))),
    };
    let line = html! { <><span><b dir="auto">{ &request.title }</b><small>{ about }</small></span>{ state }</> };
    match (!request.is_refused).then_some(request.id) {
        Some(id) => {
            html! { <li><button class="listed" onclick={navigation::opens(Sheet::CancelRequest(id))}>{ line }</button></li> }
        }
        None => html! { <li class="listed">{ line }</li> },
    }
}

fn cancel(id: Code, request: &OfferRequest) -> Html {
    html! {
        <Confirm title={request.title.clone()} text={t!("request-cancel-text", price = request.price)} yes={t!("request-cancel")}
            no={t!("request-keep")} onyes={closes_and_asks(ServiceIntent::CancelRequest(id))} />
    }
}

fn offer(offer: &Offer, balance: i64) -> Html {
    let can_have = offer.stock > 0 && balance >= offer.price.into();
    html! {
        <li>
            <button class="listed" disabled={!can_have} onclick={navigation::opens(Sheet::Offer(offer.id))}>
                <span>
                    <b dir="auto">{ &offer.title }</b>
                    <small>{ t!("offer-stock", count = offer.stock) }{ " · " }{ until(offer.expires_at) }</small>
                </span>
                { badge(if can_have { "price" } else { "spent" }, t!("credits-count", count = offer.price)) }
            </button>
        </li>
    }
}

fn confirm(offer: &Offer) -> Html {
    let onyes = closes_and_asks(ServiceIntent::Request(offer.id));
    html! {
        <Confirm title={offer.title.clone()} text={t!("offer-text", price = offer.price)} yes={t!("offer-yes")} no={t!("start-no")} {onyes} />
    }
}

fn show(coupon: &Coupon) -> Html {
    html! {
        <SheetFrame title={coupon.title.clone()}>
            <div class="coupon">
                if coupon.state == CouponState::Valid {
                    <Qr link={coupon.link.clone()} label={t!("coupon-qr")} />
                }
                <code>{ coupon.code.grouped() }</code>
                { state(coupon) }
                if coupon.state == CouponState::Valid {
                    <small>{ t!("coupon-about") }<br />{ until(coupon.expires_at) }</small>
                }
            </div>
        </SheetFrame>
    }
}
