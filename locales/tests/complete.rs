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
        let plural_of = match inline {
            InlineExpression::FunctionReference { arguments, .. } => arguments.positional.first(),
            _ => None,
        };
        let has_few =
            variants.iter().any(|variant| variant.key == VariantKey::Identifier { name: "few" });
        assert!(!has_few || plural_of.is_some(), "{inline:?} needs PLURAL()");
        match plural_of.unwrap_or(inline) {
            InlineExpression::VariableReference { id } => found.insert(format!("${}", id.name)),
            InlineExpression::MessageReference { id, .. } => found.insert(id.name.into()),
            _ => false,
        };
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key
                && !["zero", "one", "two", "few", "many", "other"].contains(&name)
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
    // The build reads these three.
    let mut used =
        BTreeSet::from(["language-name", "start-too-old", "start-failed"].map(String::from));
    for (place, before) in [
        ("../client/src", "t!("),
        ("../ui/src", "t!("),
        ("src", ".say("),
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
    assert_eq!(
        Language::all().map(Language::tag).collect::<Vec<_>>().join(" "),
        "en ar bn de es fr hi id ms pt ur vi"
    );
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
    assert_eq!([roll("qu"), roll(""), roll("est")], [None, None, None]);
    // Portuguese, French, Hindi and Bengali count zero as singular. Arabic has a form for it.
    for language in Language::all().filter(|language| language.tag() != "ar") {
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
        "festgelegt",
        "fixés",
        "truqués",
        "diatur",
    ];
    for language in Language::all() {
        let text = fs::read_to_string(format!("{}.ftl", language.tag())).unwrap();
        for line in text.lines().filter(|line| {
            ["dice", "die ", "dado", "dadu", "Würfel", "dés "]
                .iter()
                .any(|dice| line.contains(dice))
        }) {
            assert!(
                !line.split(|c: char| !c.is_alphabetic()).any(|word| suspect.contains(&word)),
                "{line}"
            );
        }
    }
}

#[test]
fn arabic_counts_one_two_few_and_many_apart() {
    let arabic = Language::of("ar-EG").unwrap();
    let noun = |count: u32| {
        arabic.say("wait-minutes", &[("count", count.into())]).replace(&count.to_string(), "")
    };
    assert_eq!(BTreeSet::from([1, 2, 3, 11].map(noun)).len(), 4);
    assert_eq!([10, 103, 111, 101].map(noun), [3, 3, 11, 100].map(noun));
}

#[test]
fn a_name_is_isolated_where_it_and_its_sentence_may_run_apart() {
    let is_isolated =
        |tag, name| Language::of(tag).unwrap().isolate(name) == format!("\u{2068}{name}\u{2069}");
    assert!(is_isolated("ur", "Ana") && is_isolated("ar", "Ana!") && is_isolated("en", "ليلى"));
    assert_eq!(Language::default().isolate("Inés"), "Inés");
}

#[test]
fn the_sample_terms_have_every_language() {
    let config = sources(Path::new("../server/src/config/mod.rs"));
    for tag in Language::all().skip(1).map(Language::tag) {
        assert!(config.contains(&format!("\"{tag}\"")), "{tag}");
    }
}
