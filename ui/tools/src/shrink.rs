//! Makes scripts, styles and words smaller.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use fluent_syntax::ast::{Entry, Message, PatternElement, Resource};

const EARLY_MESSAGES: [&str; 2] = ["start-too-old", "start-failed"];

/// In place. For a file of words it also prints, as HTML, the messages that a page needs before its
/// wasm runs.
pub fn shrink(file: &Path) -> Result<()> {
    let text = fs::read_to_string(file)?;
    let small = match file.extension().and_then(|end| end.to_str()) {
        Some("js") => minifier::js::minify(&text).map_err(|why| anyhow!(why))?.to_string(),
        Some("css") => minifier::css::minify(&text).map_err(|why| anyhow!(why))?.to_string(),
        Some("txt") => {
            let words = words_for_a_page(&text)?;
            let name = file.file_prefix().and_then(|name| name.to_str()).unwrap_or_default();
            print_early_messages(&words, name.rsplit('-').next().unwrap_or_default());
            fluent_syntax::serializer::serialize(&words)
        }
        _ => bail!("it is not a script, a style sheet or a file of words"),
    };
    Ok(fs::write(file, small)?)
}

/// Without the comments, and without the server's part, which comes last.
fn words_for_a_page(text: &str) -> Result<Resource<&str>> {
    let all = fluent_syntax::parser::parse(text).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let mut body = Vec::new();
    for entry in all.body {
        match entry {
            Entry::GroupComment(title) if title.content.concat().starts_with("The server") => break,
            Entry::Message(message) => {
                body.push(Entry::Message(Message { comment: None, ..message }))
            }
            _ => {}
        }
    }
    Ok(Resource { body })
}

fn print_early_messages(words: &Resource<&str>, language: &str) {
    for entry in &words.body {
        if let Entry::Message(Message { id, value: Some(pattern), .. }) = entry
            && EARLY_MESSAGES.contains(&id.name)
            && let [PatternElement::TextElement { value }] = pattern.elements[..]
        {
            let (id, text) = (id.name, html_escape::encode_text(value));
            print!(r#"<p class="{id}" lang="{language}" dir="auto" hidden>{text}</p>"#);
        }
    }
}
