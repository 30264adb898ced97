//! Pictures to go by, for someone who cannot type a name.

use yew::prelude::*;

/// Each is one character at the start of a name, so it is saved, sent and spoken like any other.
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
    let typed =
        PICTURES.iter().find_map(|picture| name.strip_prefix(picture)).unwrap_or(name).trim();
    // A second tap takes the picture off again.
    let pick = |picture: &str| {
        let next =
            if name.starts_with(picture) { typed.into() } else { format!("{picture} {typed}") };
        onpick.reform(move |_| next.trim().to_owned())
    };
    html! {
        <div class="pictures" role="group" aria-label={t!("pictures")}>
            for picture in PICTURES {
                <button type="button" aria-pressed={name.starts_with(picture).to_string()}
                    disabled={taken.iter().any(|other| other.starts_with(picture))} onclick={pick(picture)}>
                    { picture }
                </button>
            }
        </div>
    }
}
