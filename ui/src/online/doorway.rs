use ludo_client::Place;
use ludo_client::view::Doorway;
use yew::prelude::*;

use crate::navigation;
use crate::parts::{Glyph, Icon, Page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Doorway,
}

/// A room that has nothing to show, yet or any more.
#[component]
pub fn DoorwayScreen(Props { state }: &Props) -> Html {
    let (glyph, text) = match state {
        Doorway::Opening => (Glyph::Globe, t!("doorway-opening")),
        Doorway::Unreachable => (Glyph::Warning, t!("doorway-unreachable")),
        Doorway::NoSuchRoom => (Glyph::Hash, t!("doorway-no-room")),
        Doorway::Closed => (Glyph::Lock, t!("doorway-closed")),
    };
    let footer = (*state == Doorway::NoSuchRoom).then(|| {
        html! { <button class="button primary" onclick={navigation::goes(Place::JoinByCode)}>{ t!("doorway-retry") }</button> }
    });
    html! {
        <Page title={t!("room")} {footer}>
            <div class="empty" role="status"><Icon {glyph} /><p>{ text }</p></div>
        </Page>
    }
}
