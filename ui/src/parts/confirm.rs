//! A sheet that asks before something is done.

use yew::prelude::*;

use super::{SheetFrame, use_guard};
use crate::navigation;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub text: AttrValue,
    pub yes: AttrValue,
    pub no: AttrValue,
    pub onyes: Callback<()>,
    /// The answer is on its way to a server.
    #[prop_or_default]
    pub is_busy: bool,
    /// A third answer, between the two.
    #[prop_or_default]
    pub other: Option<(AttrValue, Callback<()>)>,
}

/// Asks before something that cannot be undone.
#[component]
pub fn Confirm(props: &Props) -> Html {
    // The question may change while it is open, and a held key would answer it at once.
    let guard = use_guard(props.text.clone());
    html! {
        <SheetFrame title={&props.title}>
            <p>{ &props.text }</p>
            <div class="buttons">
                <button class="button primary" aria-busy={props.is_busy.then_some("true")} aria-disabled={guard.aria()} onclick={guard.tap(props.onyes.clone())}>
                    { &props.yes }
                </button>
                if let Some((label, action)) = props.other.clone() {
                    <button class="button" aria-disabled={guard.aria()} onclick={guard.tap(action)}>{ label }</button>
                }
                <button class="button" onclick={|_| navigation::close_sheet()}>{ &props.no }</button>
            </div>
        </SheetFrame>
    }
}
