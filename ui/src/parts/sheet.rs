//! The frame of a sheet, which is a dialog over a screen.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Glyph, IconButton};
use crate::failure::log_failure;
use crate::navigation::{self, Sheet};

/// The sheet that is open over the screen.
#[hook]
pub fn use_sheet() -> Option<Sheet> {
    use_context::<Option<Sheet>>().flatten()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub children: Html,
    /// Stays under the thumb while the rest scrolls.
    #[prop_or_default]
    pub footer: Option<Html>,
}

/// A modal panel. Back, Escape, its button and a tap outside all close it.
#[component]
pub fn SheetFrame(Props { title, children, footer }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            log_failure(dialog.show_modal());
        }
        // Closing, and not only removing it, gives the focus back.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let oncancel = |event: Event| {
        event.prevent_default();
        navigation::close_sheet();
    };
    // A drag that begins inside and ends outside, as when selecting text, is a click on the dialog too.
    let began_inside = use_mut_ref(|| false);
    let onpointerdown = {
        let (dialog, began_inside) = (dialog.clone(), began_inside.clone());
        move |event: PointerEvent| {
            *began_inside.borrow_mut() = event.target() != dialog.get().map(Into::into);
        }
    };
    let onclick = {
        let dialog = dialog.clone();
        move |event: MouseEvent| {
            if !began_inside.take() && event.target() == dialog.get().map(Into::into) {
                navigation::close_sheet();
            }
        }
    };
    html! {
        <dialog class="sheet" ref={dialog} aria-label={title} {oncancel} {onpointerdown} {onclick}>
            <header>
                <h2>{ title }</h2>
                <IconButton glyph={Glyph::Close} label={t!("close")} onclick={|_| navigation::close_sheet()} />
            </header>
            <div class="stack" tabindex="0" role="group" aria-label={title}>{ children.clone() }</div>
            if let Some(footer) = footer {
                <footer>{ footer.clone() }</footer>
            }
        </dialog>
    }
}
