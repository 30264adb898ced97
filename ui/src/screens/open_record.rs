//! Opening a record's file.

use ludo_client::view::{EndedGame, FileFault};
use ludo_client::{Intent, MAX_IMPORT_BYTES, Place};
use ludo_core::engine::Record;
use yew::prelude::*;

use crate::parts::{Glyph, Icon, Page, use_file_picker};
use crate::{bridge, navigation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fault: Option<FileFault>,
    pub recent: Vec<EndedGame>,
}

/// Asks for a record's file to check.
#[component]
pub fn OpenRecord(Props { fault, recent }: &Props) -> Html {
    // An export that is opened here by mistake has to be read whole to be known for one.
    let picker = use_file_picker(MAX_IMPORT_BYTES, |text| bridge::send(Intent::CheckRecord(text)));
    let problem = match fault {
        _ if picker.is_unreadable => Some(t!("file-unreadable")),
        Some(FileFault::TooLarge) => Some(t!("file-too-large", most = Record::MAX_BYTES >> 20)),
        Some(FileFault::CutOff) => Some(t!("file-cut-off")),
        Some(FileFault::Newer) => Some(t!("file-newer")),
        Some(FileFault::Export) => Some(t!("file-is-export")),
        Some(FileFault::NotARecord(_)) => Some(t!("file-not-a-record")),
        None => None,
    };
    let footer = html! { <button class="button primary" onclick={picker.open}>{ t!("open-record") }</button> };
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
            if *fault == Some(FileFault::Export) {
                <button class="button" onclick={navigation::goes(Place::Settings)}>{ t!("settings") }</button>
            }
            <div class="empty">
                <Icon glyph={Glyph::File} />
                <p>{ t!("open-record-text") }</p>
            </div>
            if !recent.is_empty() {
                <h2>{ t!("open-record-own") }</h2>
                <ul class="card rows">{ for recent.iter().map(|game| html! { <li class="past-game">{ super::past_game::line(game, Place::DiceCheck) }</li> }) }</ul>
            }
            { picker.input }
        </Page>
    }
}
