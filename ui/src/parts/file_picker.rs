//! Choosing a file to open.

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::files;

pub struct FilePicker {
    /// To be put anywhere on the page. It is not shown.
    pub input: Html,
    pub open: Callback<MouseEvent>,
    pub is_unreadable: bool,
}

/// Hands on the chosen file's text, cut off just past `most` bytes.
#[hook]
pub fn use_file_picker(most: usize, take: fn(String)) -> FilePicker {
    let (input, is_unreadable) = (use_node_ref(), use_state(|| false));
    let tell = is_unreadable.setter();
    let onchange = move |event: Event| {
        let (input, tell) = (event.target_unchecked_into::<HtmlInputElement>(), tell.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let text = files::read_text(file, most).await;
            // The same file may be chosen again once it is mended.
            input.set_value("");
            tell.set(
                text.map(take)
                    .inspect_err(|error| log::warn!("could not read a file: {error}"))
                    .is_err(),
            );
        });
    };
    // For any kind of file iOS offers the camera too, and then ends an app that may not use it.
    // Elsewhere nothing is ruled out, since chat apps give a file the wrong type.
    let accept = crate::bridge::is_app_on("ios").then_some("application/json,.json,text/plain");
    FilePicker {
        input: html! { <input ref={input.clone()} type="file" {accept} hidden=true {onchange} /> },
        open: Callback::from(move |_| {
            input.cast::<HtmlInputElement>().iter().for_each(|input| input.click())
        }),
        is_unreadable: *is_unreadable,
    }
}
