//! Hiding and reporting a stranger's name, and muting their reactions.

use ludo_api::{Code, Report};
use ludo_client::presentation::words;
use ludo_client::view::Strangers;
use ludo_client::{Intent, Name, OnlineIntent, Setting};
use yew::prelude::*;

use crate::parts::{Glyph, RowButton, SheetFrame, Toggle};
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub names: Vec<Name>,
    pub strangers: Strangers,
    /// These two are for a public table.
    #[prop_or_default]
    pub room: Option<Code>,
    #[prop_or_default]
    pub is_muted: bool,
}

#[component]
pub fn StrangersSheet(Props { names, strangers, room, is_muted }: &Props) -> Html {
    let row = |name: &Name| {
        let hides = |is_reported| {
            let intent = OnlineIntent::HideName {
                report: Report { name: name.clone(), room: *room },
                is_reported,
            };
            Callback::from(move |_| {
                navigation::close_sheet();
                bridge::online(intent.clone());
            })
        };
        html! {
            <div class="pill-row" role="group" aria-label={name.to_string()}>
                <p><b>{ words::typed(name) }</b></p>
                <button class="pill" onclick={hides(false)}>{ t!("name-hide") }</button>
                <button class="pill" onclick={hides(true)}>{ t!("name-report") }</button>
            </div>
        }
    };
    let mute = |is_on| bridge::send(Intent::Change(Setting::MuteStrangers(is_on)));
    html! {
        <SheetFrame title={t!("strangers")}>
            <p class="muted">{ t!("strangers-text") }</p>
            if !names.is_empty() { <div class="card rows strangers">{ for names.iter().map(row) }</div> }
            if room.is_some() || !strangers.hidden.is_empty() {
                <div class="card rows">
                    if room.is_some() { <Toggle label={t!("strangers-mute")} is_on={*is_muted} onchange={mute} /> }
                    if !strangers.hidden.is_empty() {
                        <RowButton glyph={Glyph::Eye} label={t!("names-show")} onclick={bridge::sends(Intent::Online(OnlineIntent::ShowHiddenNames))} />
                    }
                </div>
            }
            { for strangers.contact.as_deref().map(contact) }
        </SheetFrame>
    }
}

pub fn contact(contact: &str) -> Html {
    html! { <small class="contact">{ t!("operator-contact", contact = words::typed(&contact)) }</small> }
}
