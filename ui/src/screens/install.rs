use ludo_client::Intent;
use yew::prelude::*;

use crate::bridge;
use crate::navigation::{Sheet, opens};
use crate::parts::{Glyph, Icon, RowButton, SheetFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_online_seat: bool,
}

/// How to put the web app on the Home Screen of iOS, which shares no storage with the browser.
#[component]
pub fn Install(&Props { has_online_seat }: &Props) -> Html {
    html! {
        <SheetFrame title={t!("install")}>
            <p>{ t!("install-about") }</p>
            <div class="card empty"><Icon glyph={Glyph::Share} /><b>{ t!("install-steps") }</b></div>
            <p>{ t!("install-why") }</p>
            <div class="card rows">
                <RowButton glyph={Glyph::Download} label={t!("export")} onclick={bridge::sends(Intent::Export)} />
            </div>
            if has_online_seat {
                <p>{ t!("install-seats") }</p>
                <div class="card rows">
                    <RowButton glyph={Glyph::Phone} label={t!("hand-over")} onclick={opens(Sheet::HandOver)} />
                </div>
            }
        </SheetFrame>
    }
}
