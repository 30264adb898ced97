//! Draws the early pages: Home and an invitation, as a new device sees them. The build puts them
//! into `index.html` and `invitation.html`, and `ui/early.js` shows one until the app has started.

use ludo_client::view::Screen;
use ludo_client::{Client, Input, Intent, Network, Place, SystemDevice, View};
use ludo_locales::Language;
use yew::LocalServerRenderer;
use yew::prelude::*;

use crate::memory_store::MemoryStore;
use crate::{app, online, screens};

/// The page as a `template` element in each language.
pub fn print_page(is_invitation: bool) {
    let mut client = Client::new(MemoryStore::default(), SystemDevice, Network::App(None));
    client.update(Input::Intent(Intent::Open(Place::Home)));
    let view = client.view().expect("Home waits for no archive");
    let name = if is_invitation { "invitation" } else { "home" };
    for language in Language::all() {
        ludo_locales::set_language(language);
        let props = Props { view: view.clone(), is_invitation };
        let renderer = LocalServerRenderer::<EarlyPage>::with_props(props).hydratable(false);
        let page = futures_executor::block_on(renderer.render());
        let (tag, direction) = (language.tag(), language.direction());
        print!(
            r#"<template class="early-{name}" lang="{tag}" dir="{direction}">{page}</template>"#
        );
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    view: View,
    is_invitation: bool,
}

#[component]
fn EarlyPage(Props { view, is_invitation }: &Props) -> Html {
    let screen = match &view.screen {
        Screen::Home(home) if !is_invitation => html! { <screens::Home view={(**home).clone()} /> },
        _ => html! { <online::EarlyInvitation /> },
    };
    app::frame(view, screen)
}
