use ludo_client::view::{EndedGame, FileFault};
use ludo_client::{Intent, Place};
use ludo_core::Record;
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::bridge;
use crate::parts::{Glyph, Icon, Page};
use crate::platform::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fault: Option<FileFault>,
    pub recent: Vec<EndedGame>,
}

/// Asks for a record's file to check.
#[component]
pub fn OpenRecord(Props { fault, recent }: &Props) -> Html {
    let (input, is_unreadable) = (use_node_ref(), use_state(|| false));
    let onchange = {
        let is_unreadable = is_unreadable.setter();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let (Some(file), is_unreadable) =
                (input.files().and_then(|files| files.get(0)), is_unreadable.clone())
            else {
                return;
            };
            spawn_local(async move {
                // One byte too many is enough to be told so.
                let bytes = files::read(&file, Record::MAX_BYTES + 1).await;
                // The same file may be chosen again once it is mended.
                input.set_value("");
                is_unreadable
                    .set(bytes.map(|bytes| bridge::send(Intent::CheckRecord(bytes))).is_err());
            });
        }
    };
    let onclick = {
        let input = input.clone();
        move |_| input.cast::<HtmlInputElement>().iter().for_each(|input| input.click())
    };
    let problem = match fault {
        _ if *is_unreadable => Some(t!("file-unreadable")),
        Some(FileFault::TooLarge) => Some(t!("file-too-large", most = Record::MAX_BYTES >> 20)),
        Some(FileFault::CutOff) => Some(t!("file-cut-off")),
        Some(FileFault::Newer) => Some(t!("file-newer")),
        Some(FileFault::NotARecord(_)) => Some(t!("file-not-a-record")),
        None => None,
    };
    let footer = html! { <button class="button primary" {onclick}>{ t!("open-record") }</button> };
    html! {
        <Page title={t!("dice-check")} {footer}>
            if let Some(problem) = problem {
                <div class="verdict mismatch" role="alert">
                    <p class="error">{ problem }</p>
                    if let Some(FileFault::NotARecord(Some(detail))) = fault {
                        <small lang="en">{ detail }</small>
                    }
                </div>
            }
            <div class="empty">
                <Icon glyph={Glyph::File} />
                <p>{ t!("open-record-text") }</p>
            </div>
            if !recent.is_empty() {
                <h2>{ t!("open-record-own") }</h2>
                <ul class="card rows">{ for recent.iter().map(|game| super::scores::past(game, Place::DiceCheck)) }</ul>
            }
            <input ref={input} type="file" hidden=true {onchange} />
        </Page>
    }
}
