//! The frame of a screen: its title, its Back button and its footer.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Glyph, IconButton};
use crate::navigation;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub children: Html,
    /// A button at the end of the title bar.
    #[prop_or_default]
    pub action: Html,
    /// Stays under the thumb while the rest scrolls.
    #[prop_or_default]
    pub footer: Option<Html>,
    /// In landscape it has two columns.
    #[prop_or_default]
    pub is_wide: bool,
}

/// For a screen's title, so that a keyboard and a screen reader start there.
#[hook]
pub fn use_title_focus() -> NodeRef {
    let title = use_node_ref();
    use_effect_with(title.clone(), |title| {
        let title = title.cast::<HtmlElement>();
        // Focusing lays the screen out, which is work enough by itself.
        yew::platform::spawn_local(async {
            crate::scheduler::yield_now().await;
            // A name may be half typed already, on the early page that this one has replaced.
            let focus = gloo::utils::document().active_element();
            let is_typing = focus.is_some_and(|focus| focus.matches("main input") == Ok(true));
            if let Some(title) = title.filter(|_| !is_typing) {
                crate::failure::log_failure(title.focus());
            }
        });
    });
    title
}

/// A scrolling screen with a title and a way back.
#[component]
pub fn Page(props: &Props) -> Html {
    let heading = use_title_focus();
    html! {
        <main class={classes!("page", props.is_wide.then_some("wide"))}>
            <header>
                <IconButton glyph={Glyph::Back} label={t!("back")} onclick={|_| navigation::back()} />
                <h1 ref={heading} tabindex="-1">{ &props.title }</h1>
                { props.action.clone() }
            </header>
            <div class="page-body" tabindex="0" role="group" aria-label={&props.title}>
                <div class="stack">{ props.children.clone() }</div>
            </div>
            if let Some(footer) = &props.footer {
                <footer class="buttons">{ footer.clone() }</footer>
            }
        </main>
    }
}
