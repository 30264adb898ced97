//! The Account screen.

use ludo_client::ServiceIntent;
use ludo_client::presentation::words;
use ludo_client::view::AccountView;
use yew::prelude::*;

use super::intents::{asks, closes_and_asks};
use super::progress::PageProps;
use super::rename::Rename;
use super::terms;
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Icon, Page, RowButton, use_sheet};

#[component]
pub fn AccountScreen(PageProps { view, progress }: &PageProps<AccountView>) -> Html {
    let sheet = use_sheet();
    let sign_out = if view.is_at_public_table {
        navigation::opens(Sheet::SignOut)
    } else {
        asks(ServiceIntent::SignOut)
    };
    html! {
        <Page title={t!("account")}>
            <div class="empty account">
                <Icon glyph={Glyph::Person} />
                <h2>{ words::typed(&view.name) }</h2>
                <p>{ &view.account.email }</p>
                if view.account.has_fixed_name {
                    <small>{ t!("name-is-fixed") }</small>
                }
            </div>
            if sheet != Some(Sheet::Rename) { { progress.alert() } }
            if view.account.is_banned {
                <p class="verdict mismatch">{ t!("refusal-banned") }</p>
            }
            <div class="card rows">
                if !view.account.has_fixed_name {
                    <RowButton glyph={Glyph::Person} label={t!("rename")} onclick={navigation::opens(Sheet::Rename)} />
                }
                { terms::button() }
                if !view.account.has_current_terms {
                    <RowButton glyph={Glyph::Check} label={t!("terms-accept-new")} onclick={asks(ServiceIntent::AcceptTerms)} />
                }
                <RowButton glyph={Glyph::Download} label={t!("account-export")} onclick={asks(ServiceIntent::Export)} />
            </div>
            <div class="card rows">
                <RowButton glyph={Glyph::Leave} label={t!("sign-out")} onclick={sign_out} />
                <RowButton glyph={Glyph::Trash} label={t!("account-delete")} onclick={navigation::opens(Sheet::DeleteAccount)} />
            </div>
            if sheet == Some(Sheet::Terms) {
                { terms::sheet(&view.terms) }
            }
            if sheet == Some(Sheet::Rename) {
                <Rename name={view.name.clone()} progress={progress.clone()} />
            }
            if sheet == Some(Sheet::SignOut) {
                <Confirm title={t!("sign-out-ask")} text={t!("sign-out-text")} yes={t!("sign-out")} no={t!("start-no")}
                    onyes={closes_and_asks(ServiceIntent::SignOut)} />
            }
            if sheet == Some(Sheet::DeleteAccount) {
                <Confirm title={t!("account-delete-ask")} text={[t!("account-delete-text"), t!("delete-remains")].join(" ")} yes={t!("account-delete-yes")}
                    no={t!("forget-no")} onyes={closes_and_asks(ServiceIntent::DeleteAccount)} />
            }
        </Page>
    }
}
