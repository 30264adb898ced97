//! Signing in with a code by mail.

use ludo_api::Delivery;
use ludo_client::ServiceIntent;
use ludo_client::view::SignInView;
use yew::prelude::*;

use super::intents::{asks, submits};
use super::progress::PageProps;
use super::terms;
use crate::navigation::Sheet;
use crate::parts::{Glyph, Icon, Page, RowButton, Toggle, types_into, use_sheet};

/// First the address, and then the code and the terms. New or returning, the steps are the same.
#[component]
pub fn SignIn(PageProps { view, progress }: &PageProps<SignInView>) -> Html {
    let (email, code) =
        (use_state(|| view.sent_to.clone().unwrap_or_default()), use_state(String::new));
    // It is a version that is accepted, so the switch goes off if the terms change under it.
    let (accepted, sheet) = (use_state(|| None::<String>), use_sheet());
    let is_accepted = accepted.as_ref() == Some(&view.terms.version);
    let onchange = {
        let (accepted, version) = (accepted.setter(), view.terms.version.clone());
        move |is_on: bool| accepted.set(is_on.then(|| version.clone()))
    };

    let language = || ludo_locales::language().tag().to_owned();
    let (intent, label, fields) = match &view.sent_to {
        None => {
            let fields = html! {
                <>
                    <p>{ if view.is_required { t!("sign-in-required") } else { t!("sign-in-text") } }</p>
                    <label class="field">
                        <b>{ t!("email") }</b>
                        <input type="text" dir="ltr" inputmode="email" autocomplete="email" autocapitalize="off" spellcheck="false"
                            maxlength="300" value={(*email).clone()} oninput={types_into(&email)} />
                    </label>
                    <small>{ t!("email-about") }</small>
                </>
            };
            let send = ServiceIntent::SendCode { email: (*email).clone(), language: language() };
            (email.contains('@').then_some(send), t!("send-code"), fields)
        }
        Some(sent_to) => {
            let again = ServiceIntent::SendCode { email: sent_to.clone(), language: language() };
            let fields = html! {
                <>
                    <p role="status">{ t!("code-sent", email = ludo_client::presentation::words::typed(&sent_to)) }</p>
                    <label class="field">
                        <b>{ t!("code") }</b>
                        <input class="sign-in-code" type="text" dir="ltr" inputmode="numeric" autocomplete="one-time-code"
                            maxlength="60" value={(*code).clone()} oninput={types_into(&code)} />
                    </label>
                    <div class="card rows">
                        <Toggle label={t!("terms-accept")} about={t!("terms-accept-about")} is_on={is_accepted} {onchange} />
                        { terms::button() }
                    </div>
                    <div class="card rows">
                        <RowButton glyph={Glyph::Swap} label={t!("code-again")} onclick={asks(again)} />
                        <RowButton glyph={Glyph::Back} label={t!("change-address")} onclick={asks(ServiceIntent::ChangeAddress)} />
                    </div>
                </>
            };
            let is_ready = is_accepted && !ludo_api::typing::digits(&code).is_empty();
            (is_ready.then(|| ServiceIntent::SignIn((*code).clone())), t!("sign-in"), fields)
        }
    };
    let footer = html! {
        <>
            { progress.alert() }
            if view.sent_to.is_some() && view.codes_sent > 1 && progress.refusal.is_none() && progress.problem.is_none() && !progress.is_busy {
                <p class="verdict checked" role="status">{ t!("code-sent-again") }</p>
            }
            <button class="button primary" form="sign-in" disabled={intent.is_none()}>{ progress.label(label) }</button>
        </>
    };
    html! {
        <Page title={t!("sign-in")} {footer}>
            if view.mail == Delivery::Outbox {
                <p class="verdict partly sign-in-outbox"><Icon glyph={Glyph::Warning} />{ t!("mail-outbox") }</p>
            }
            <form id="sign-in" class="stack" onsubmit={submits(intent)}>{ fields }</form>
            if sheet == Some(Sheet::Terms) {
                { terms::sheet(&view.terms) }
            }
        </Page>
    }
}
