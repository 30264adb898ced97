//! The languages, each with its messages.

use std::cell::OnceCell;

use fluent_bundle::FluentValue as Value;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// Each language's tag, name and messages, with English first. A page holds no messages: it
/// downloads those that it needs.
const FILES: &[(&str, &str, Option<&str>)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const; Clippy errs on Android")]
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; FILES.len()] =
        const { [const { OnceCell::new() }; _] };
}

/// A language that Ludo speaks. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// The language of a tag such as `pt-BR`, whatever its region.
    pub fn of(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['-', '_']).next()?;
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    pub fn tag(self) -> &'static str {
        FILES[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        FILES[self.0].1
    }

    /// `ltr` or `rtl`, as HTML has it.
    pub fn direction(self) -> String {
        self.say("language-direction", &[])
    }

    /// Keeps what someone has typed from turning the sentence around it, or being turned by it.
    pub fn isolate(self, typed: &str) -> String {
        // Hebrew is the first script in Unicode that runs from right to left.
        let may_turn = typed.chars().any(|letter| letter >= '\u{590}') || self.direction() == "rtl";
        if may_turn { format!("\u{2068}{typed}\u{2069}") } else { typed.into() }
    }

    /// False until [`learn`](Self::learn) has been handed the messages that are not built in.
    pub fn is_known(self) -> bool {
        FILES[self.0].2.is_some() || BUNDLES.with(|bundles| bundles[self.0].get().is_some())
    }

    pub fn learn(self, messages: &str) {
        BUNDLES.with(|bundles| bundles[self.0].set(self.bundle(messages)).ok());
    }

    /// The message with this id, or the id if there is none.
    pub fn say(self, id: &str, args: &[(&'static str, Value<'_>)]) -> String {
        let args: FluentArgs = args.iter().cloned().collect();
        BUNDLES.with(|bundles| {
            let built_in = || self.bundle(FILES[self.0].2.unwrap_or_default());
            let bundle = bundles[self.0].get_or_init(built_in);
            match bundle.get_message(id).and_then(|message| message.value()) {
                Some(text) => bundle.format_pattern(text, Some(&args), &mut Vec::new()).into(),
                None => id.into(),
            }
        })
    }

    fn bundle(self, messages: &str) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.tag().parse().into_iter().collect());
        // Only typed names need direction marks, and `isolate` gives them theirs.
        bundle.set_use_isolating(false);
        bundle.add_function("PLURAL", arabic_plural).expect("the bundle is still empty");
        let resource = FluentResource::try_new(messages.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}

/// Arabic counts 103 as it does 3, and 111 as 11. The rules in `intl_pluralrules` 7.0 forget to
/// drop the hundreds, so each Arabic plural selects on this.
fn arabic_plural<'a>(count: &[Value<'a>], _: &FluentArgs) -> Value<'a> {
    match count {
        [Value::Number(number)] if number.value % 100.0 >= 3.0 => (number.value % 100.0).into(),
        _ => count.first().cloned().unwrap_or(Value::Error),
    }
}
