//! Installing the web app.

use ludo_client::Intent;
use yew::prelude::*;

use crate::bridge;
use crate::online::HandOverLink;
use crate::parts::{Glyph, Icon, RowButton, SheetFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_online_seat: bool,
    /// The link that moves those seats, once the server has made it.
    pub handover: Option<String>,
    pub is_busy: bool,
}

/// How to put the web app on the Home Screen of iOS, which shares no storage with the browser.
#[component]
pub fn Install(&Props { has_online_seat, ref handover, is_busy }: &Props) -> Html {
    // The link lasts five minutes, so it is made only once it is wanted.
    let wants_link = use_state(|| false);
    let show_link = {
        let wants_link = wants_link.setter();
        Callback::from(move |_: MouseEvent| wants_link.set(true))
    };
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
                if *wants_link {
                    <HandOverLink address={handover.clone()} {is_busy} />
                } else {
                    <div class="card rows">
                        <RowButton glyph={Glyph::Phone} label={t!("hand-over")} onclick={show_link} />
                    </div>
                }
            }
        </SheetFrame>
    }
}
