//! The operator's terms, and accepting new ones.

use ludo_api::Terms;
use ludo_client::{Place, ServiceIntent};
use yew::prelude::*;

use super::intents::asks;
use super::progress::PageProps;
use crate::navigation::{Sheet, goes, opens};
use crate::parts::{Glyph, Page, RowButton, SheetFrame};

fn texts(terms: &Terms) -> Html {
    let paragraphs = |text: &str| {
        text.split("\n\n")
            .map(|paragraph| html! { <p dir="auto">{ paragraph.trim() }</p> })
            .collect::<Html>()
    };
    let (rules, privacy) = match terms.translations.get(ludo_locales::language().tag()) {
        Some(own) => (&own.terms, &own.privacy),
        None => (&terms.terms, &terms.privacy),
    };
    html! {
        <>
            <h3>{ t!("terms") }</h3>
            { paragraphs(rules) }
            <h3>{ t!("privacy") }</h3>
            { paragraphs(privacy) }
            <small>{ t!("terms-version", version = &terms.version) }</small>
        </>
    }
}

pub fn button() -> Html {
    html! { <RowButton glyph={Glyph::Book} label={t!("terms-and-privacy")} onclick={opens(Sheet::Terms)} /> }
}

pub fn sheet(terms: &Terms) -> Html {
    html! { <SheetFrame title={t!("terms-and-privacy")}>{ texts(terms) }</SheetFrame> }
}

#[component]
pub fn NewTerms(PageProps { view, progress }: &PageProps<Terms>) -> Html {
    let footer = html! {
        <button class="button primary" onclick={asks(ServiceIntent::AcceptTerms)}>{ progress.label(t!("terms-accept")) }</button>
    };
    html! {
        <Page title={t!("terms-new")} {footer}>
            { progress.alert() }
            <h2>{ t!("terms-new-text") }</h2>
            <div class="card stack">{ texts(view) }</div>
            <div class="card rows"><RowButton glyph={Glyph::Person} label={t!("account")} onclick={goes(Place::Account)} /></div>
        </Page>
    }
}
