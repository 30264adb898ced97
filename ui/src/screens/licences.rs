//! The licences of what Ludo includes, from the file that `scripts/licences` writes.

use std::rc::Rc;

use yew::prelude::*;

use crate::parts::{Glyph, Icon, SheetFrame, use_task};
use crate::platform::browser::fetch_text;

/// How the file begins each licence, and under that each wording of it.
const LICENCE: &str = "\nLICENCE: ";
const WORDING: &str = "\nUSED BY: ";

#[component]
pub fn LicencesSheet() -> Html {
    let file = use_state(|| None::<Option<Rc<str>>>);
    let set_file = file.setter();
    use_task((), async move |(), _| {
        let text = fetch_text("licences.txt").await.filter(|text| text.contains(LICENCE));
        set_file.set(Some(text.map(Rc::from)));
    });
    html! {
        <SheetFrame title={t!("licences")}>
            <p>{ t!("licences-about") }</p>
            if let Some(Some(text)) = &*file {
                <div class="card licences" lang="en" dir="ltr" translate="no">
                    { for text.split(LICENCE).skip(1).map(licence) }
                </div>
            } else if file.is_some() {
                <p class="error" role="alert">{ t!("licences-failed") }</p>
            } else {
                <p class="muted" role="status">{ t!("please-wait") }</p>
            }
        </SheetFrame>
    }
}

fn licence(text: &str) -> Html {
    let mut parts = text.split(WORDING);
    let name = parts.next().unwrap_or_default().trim();
    let wordings = parts.filter_map(|wording| wording.split_once('\n'));
    // One licence has hundreds of wordings, which would take too long to lay out at once.
    let wording = |(users, words): (&str, &str)| {
        html! { <details><summary>{ users }<Icon glyph={Glyph::Forward} /></summary><p>{ words.trim() }</p></details> }
    };
    html! {
        <details>
            <summary>{ name }<Icon glyph={Glyph::Forward} /></summary>
            { for wordings.map(wording) }
        </details>
    }
}
