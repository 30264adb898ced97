//! A text with a button that copies it.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Glyph, Icon};
use crate::platform::clipboard;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
    /// It is a sentence, and not a code or a link.
    #[prop_or_default]
    pub is_prose: bool,
}

/// A long value, with a button that copies it.
#[component]
pub fn Copyable(Props { label, text, is_prose }: &Props) -> Html {
    let (shown, copied) = (use_node_ref(), use_state(|| None::<bool>));
    let onclick = {
        let (text, shown, copied) = (text.clone(), shown.clone(), copied.setter());
        move |_| {
            let (text, copied, Some(shown)) = (text.clone(), copied.clone(), shown.get()) else {
                return;
            };
            spawn_local(async move { copied.set(Some(clipboard::copy(&text, &shown).await)) });
        }
    };
    let (glyph, action) = match *copied {
        None => (Glyph::Copy, t!("copy")),
        Some(true) => (Glyph::Check, t!("copy-done")),
        Some(false) => (Glyph::Warning, t!("copy-failed")),
    };
    html! {
        <div class="copyable" role="group" aria-label={label}>
            <b>{ label }</b>
            <button type="button" aria-live="polite" {onclick}><Icon {glyph} />{ action }</button>
            if *is_prose {
                <p ref={shown}>{ text }</p>
            } else {
                <code ref={shown}>{ text }</code>
            }
        </div>
    }
}
