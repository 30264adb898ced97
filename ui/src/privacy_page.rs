//! Writes the privacy note as a plain page in each language, for the stores to link to.

use ludo_locales::Language;
use yew::LocalServerRenderer;
use yew::prelude::*;

use crate::screens::privacy::PrivacyNote;

/// Into the current folder. `styles` is the name of the web app's style sheet.
pub fn write_all(styles: &str) -> std::io::Result<()> {
    for language in Language::all() {
        ludo_locales::set_language(language);
        let props = Props { styles: styles.to_owned() };
        let renderer = LocalServerRenderer::<PrivacyPage>::with_props(props).hydratable(false);
        let page = futures_executor::block_on(renderer.render());
        std::fs::write(file_name(language), format!("<!doctype html>{page}"))?;
    }
    Ok(())
}

fn file_name(language: Language) -> String {
    match language.tag() {
        "en" => "privacy.html".into(),
        tag => format!("privacy-{tag}.html"),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    styles: String,
}

#[component]
fn PrivacyPage(Props { styles }: &Props) -> Html {
    let language = ludo_locales::language();
    let title = format!("{} · {}", t!("app-name"), t!("privacy"));
    let link = |other: Language| html! { <a href={file_name(other)} lang={other.tag()}>{ other.name() }</a> };
    html! {
        <html lang={language.tag()} dir={language.direction()}>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{ &title }</title>
                <link rel="icon" href="icon.svg" />
                <link rel="stylesheet" href={styles.clone()} />
            </head>
            <body>
                <main class="privacy-page stack">
                    <h1>{ &title }</h1>
                    <PrivacyNote />
                    <nav aria-label={t!("language")}>{ for Language::all().filter(|&other| other != language).map(link) }</nav>
                </main>
            </body>
        </html>
    }
}
