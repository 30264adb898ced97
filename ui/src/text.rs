//! Every string that a player reads or hears comes from a Fluent file, through `t!`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

const ENGLISH: &str = include_str!("../locales/en.ftl");

/// The message with this id: `t!("turn-yours", name = "Ana")`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, &[$((stringify!($name), $value.into())),*])
    };
}

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle(ENGLISH);
}

fn bundle(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
    // Only typed names need direction marks, and `words::typed` gives them theirs.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into()).expect("a test parses the file");
    bundle.add_resource(resource).expect("a test finds repeated ids");
    bundle
}

pub fn message(id: &str, args: &[(&'static str, fluent_bundle::FluentValue<'_>)]) -> String {
    let args: FluentArgs = args.iter().cloned().collect();
    BUNDLE.with(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned(),
        None => id.into(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| match path.extension() {
            None => sources(path),
            Some(kind) if kind == "rs" && !path.ends_with("text.rs") => {
                fs::read_to_string(path).unwrap()
            }
            _ => String::new(),
        };
        fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn no_message_is_missing_or_unused() {
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let calls =
            code.match_indices("t!(").filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic));
        let used: BTreeSet<_> =
            calls.map(|(at, _)| code[at..].split('"').nth(1).unwrap()).collect();
        let ids = ENGLISH.lines().filter(|line| line.starts_with(char::is_lowercase));
        let written: BTreeSet<_> = ids.map(|line| line.split(' ').next().unwrap()).collect();
        assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [&""; 0]);
        assert!(used.iter().all(|id| message(id, &[]) != *id));
    }
}
