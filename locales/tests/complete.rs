use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::*;
use ludo_locales::Language;

/// The variables, references and variants that a message depends on. Plurals are its own affair.
fn needs(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => found.insert(format!("${}", id.name)),
            InlineExpression::MessageReference { id, .. } => found.insert(id.name.into()),
            _ => false,
        };
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key
                && !["one", "many", "other"].contains(&name)
            {
                found.insert(format!("[{name}]{}", if variant.default { "*" } else { "" }));
            }
            needs(&variant.value, found);
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(format!("{}.ftl", language.tag())).unwrap();
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(&*text).map_err(|(_, errors)| errors).unwrap().body {
        if let Entry::Message(Message { id, value, .. }) = entry {
            let mut found = BTreeSet::new();
            needs(&value.unwrap(), &mut found);
            assert!(messages.insert(id.name.into(), found).is_none(), "{} is repeated", id.name);
        }
    }
    messages
}

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let mut used = BTreeSet::from(["language-name".to_owned()]);
    for (place, before) in [
        ("../ui/src", "t!("),
        ("../ui/finish-bundle.sh", "in_every_language "),
        ("../server/src", ".say("),
        ("../server/rooms/src", ".say("),
        ("../server/staff/staff.html", "{{"),
    ] {
        let code = sources(Path::new(place));
        let calls = code.match_indices(before).map(|(at, _)| code.split_at(at));
        used.extend(
            calls
                .filter(|(head, _)| before != "t!(" || !head.ends_with(char::is_alphabetic))
                .filter_map(|(_, call)| {
                    let id = call[before.len()..].trim_start();
                    let id = if before.ends_with('(') { id.strip_prefix('"')? } else { id };
                    Some(id.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?.into())
                }),
        );
    }
    let written: BTreeSet<_> = messages(Language::default()).into_keys().collect();
    assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_language_has_the_same_messages_variables_and_variants() {
    let english = messages(Language::default());
    assert!(Language::all().map(Language::tag).eq(["en", "es", "ms", "pt"]));
    for language in Language::all() {
        let own = messages(language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {}", language.tag());
            assert_ne!(language.say(id, &[]), *id);
        }
    }
}

#[test]
fn a_tag_finds_its_language_in_any_region_and_zero_is_never_one() {
    let roll = |tag| Language::of(tag).map(|language| language.say("roll", &[]));
    assert_eq!(
        ["ms-MY", "PT_br", " es-419", "en"].map(|tag| roll(tag).unwrap()),
        ["Baling", "Lançar", "Lanzar", "Roll"]
    );
    assert_eq!([roll("fr"), roll(""), roll("est")], [None, None, None]);
    // Portuguese counts zero as singular.
    for language in Language::all() {
        assert!(language.say("credits-count", &[("count", 0.into())]).contains('0'));
    }
}

#[test]
fn no_language_says_that_the_dice_were_fixed() {
    // To a sceptic each of these means rigged.
    let suspect = [
        "fixed",
        "fixes",
        "fijó",
        "fija",
        "fijaron",
        "ditetapkan",
        "menetapkan",
        "definiu",
        "define",
        "definidos",
        "fixados",
    ];
    for language in Language::all() {
        let text = fs::read_to_string(format!("{}.ftl", language.tag())).unwrap();
        for line in text
            .lines()
            .filter(|line| ["dice", "die ", "dado", "dadu"].iter().any(|dice| line.contains(dice)))
        {
            assert!(
                !line.split(|c: char| !c.is_alphabetic()).any(|word| suspect.contains(&word)),
                "{line}"
            );
        }
    }
}
