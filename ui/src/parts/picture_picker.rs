//! Pictures to go by, for someone who cannot type a name.

use yew::prelude::*;

/// Each is a name of one character, so it is saved, sent and spoken like any other.
const PICTURES: [&str; 12] =
    ["🐶", "🐱", "🦊", "🐼", "🦁", "🐸", "🐵", "🦄", "🐙", "🦋", "🌻", "🚀"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    /// The others' names.
    pub taken: Vec<String>,
    pub onpick: Callback<String>,
}

#[component]
pub fn PicturePicker(Props { name, taken, onpick }: &Props) -> Html {
    html! {
        <div class="pictures" role="group" aria-label={t!("pictures")}>
            for picture in PICTURES {
                <button type="button" aria-pressed={(name.as_str() == picture).to_string()}
                    disabled={taken.iter().any(|other| other == picture)} onclick={onpick.reform(move |_| picture.to_owned())}>
                    { picture }
                </button>
            }
        </div>
    }
}
