//! A row of options, of which one is chosen.

use std::sync::atomic::{AtomicUsize, Ordering};

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub label: AttrValue,
    pub options: Vec<(T, String)>,
    pub chosen: T,
    pub onchange: Callback<T>,
    /// One for each option, or none.
    #[prop_or_default]
    pub pictures: Vec<Html>,
    /// A second line for each option, or none.
    #[prop_or_default]
    pub abouts: Vec<String>,
    /// `chips` wraps the options, `column` stacks them, `pictures` shows those alone, and `list`
    /// has a line for each.
    #[prop_or("bar")]
    pub look: &'static str,
}

/// One choice among a few, as real radio buttons.
#[component]
pub fn Segmented<T: Clone + PartialEq + 'static>(props: &Props<T>) -> Html {
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = use_memo((), |()| format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed)));

    let option = |(index, (value, text)): (usize, &(T, String))| {
        let (checked, value) = (*value == props.chosen, value.clone());
        let onchange = props.onchange.reform(move |_: Event| value.clone());
        html! {
            <label>
                <input type="radio" name={group.to_string()} {checked} {onchange} />
                <span>
                    { props.pictures.get(index).cloned() }
                    if let Some(about) = props.abouts.get(index) {
                        <p><b>{ text }</b><small>{ about }</small></p>
                    } else if props.look.starts_with("pictures") {
                        <i class="spoken">{ text }</i>
                    } else {
                        { text }
                    }
                </span>
            </label>
        }
    };
    html! {
        <div class={classes!("segmented", props.look)} role="radiogroup" aria-label={&props.label}>
            { for props.options.iter().enumerate().map(option) }
        </div>
    }
}
