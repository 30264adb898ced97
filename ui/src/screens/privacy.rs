//! The privacy note.

use yew::prelude::*;

/// Settings shows it in a sheet, and the build makes a plain page of it.
#[component]
pub fn PrivacyNote() -> Html {
    html! {
        <>
            <p>{ t!("privacy-offline") }</p>
            <p>{ t!("privacy-online") }{ " " }{ t!("privacy-push") }</p>
            <p>{ t!("privacy-account") }</p>
            <p>{ t!("privacy-delete") }{ " " }{ t!("delete-remains") }</p>
            <p class="muted"><bdi>{ env!("CARGO_PKG_AUTHORS") }</bdi></p>
        </>
    }
}
