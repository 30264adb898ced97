use ludo_client::DeskIntent;
use ludo_client::view::AccountView;
use yew::prelude::*;

use super::{PageProps, ask, asks, terms};
use crate::navigation::{self, Sheet};
use crate::parts::{Confirm, Glyph, Icon, Page, RowButton, use_sheet};
use crate::words;

#[component]
pub fn AccountScreen(PageProps { view, progress }: &PageProps<AccountView>) -> Html {
    let sheet = use_sheet();
    let delete = |()| {
        navigation::close_sheet();
        ask(DeskIntent::DeleteAccount);
    };
    html! {
        <Page title={t!("account")}>
            <div class="empty account">
                <Icon glyph={Glyph::Person} />
                <h2>{ words::typed(&view.name) }</h2>
                <p>{ &view.account.email }</p>
            </div>
            { progress.alert() }
            if view.account.is_banned {
                <p class="verdict mismatch">{ t!("refusal-banned") }</p>
            }
            <div class="card rows">
                { terms::button() }
                if !view.account.has_current_terms {
                    <RowButton glyph={Glyph::Check} label={t!("terms-accept-new")} onclick={asks(DeskIntent::AcceptTerms)} />
                }
                <RowButton glyph={Glyph::Download} label={t!("account-export")} onclick={asks(DeskIntent::Export)} />
            </div>
            <div class="card rows">
                <RowButton glyph={Glyph::Leave} label={t!("sign-out")} onclick={asks(DeskIntent::SignOut)} />
                <RowButton glyph={Glyph::Trash} label={t!("account-delete")} onclick={navigation::opens(Sheet::DeleteAccount)} />
            </div>
            if sheet == Some(Sheet::Terms) {
                { terms::sheet(&view.terms) }
            }
            if sheet == Some(Sheet::DeleteAccount) {
                <Confirm title={t!("account-delete-ask")} text={t!("account-delete-text")} yes={t!("account-delete-yes")}
                    no={t!("forget-no")} onyes={delete} />
            }
        </Page>
    }
}
