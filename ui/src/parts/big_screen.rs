//! The frame of a room on a TV or a laptop.

use gloo::utils::document_element;
use yew::prelude::*;

use super::{Glyph, IconButton};
use crate::navigation;
use crate::platform::wake_lock::WakeLock;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

/// Scales the text to the screen, and keeps it awake. Its only control is the way back.
#[component]
pub fn BigScreen(Props { children }: &Props) -> Html {
    use_effect_with((), |()| {
        let (classes, lock) = (document_element().class_list(), WakeLock::new());
        classes.add_1("big-screen").expect("the name is a plain one");
        move || {
            classes.remove_1("big-screen").expect("the name is a plain one");
            drop(lock);
        }
    });
    html! {
        <>
            <nav class="big-screen-exit">
                <IconButton glyph={Glyph::Close} label={t!("big-screen-leave")} onclick={|_| navigation::leave_big_screen()} />
            </nav>
            { children.clone() }
        </>
    }
}
