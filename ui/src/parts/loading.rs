//! What stands in for a screen or a sheet while its code is downloaded, or its games are read.

use yew::prelude::*;

use super::{Glyph, Icon, Page, SheetFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_failed: bool,
}

#[component]
pub fn Loading(props: &Props) -> Html {
    html! { <Page title={t!("app-name")}>{ message(props) }</Page> }
}

#[component]
pub fn LoadingSheet(props: &Props) -> Html {
    html! { <SheetFrame title={t!("app-name")}>{ message(props) }</SheetFrame> }
}

fn message(&Props { has_failed }: &Props) -> Html {
    let (glyph, text) = if has_failed {
        (Glyph::Warning, t!("loading-failed"))
    } else {
        (Glyph::Die, t!("please-wait"))
    };
    html! { <div class={classes!("empty", (!has_failed).then_some("arriving"))} role="status"><Icon {glyph} /><p>{ text }</p></div> }
}
