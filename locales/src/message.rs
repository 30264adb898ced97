//! The `t` macro, which says a message in the app's language.

use std::cell::Cell;

use fluent_bundle::FluentValue as Value;

use crate::language::Language;

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
}

/// The language that `t` speaks.
pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// The message with this id, and these named arguments.
#[macro_export]
macro_rules! t {
    ($id:literal) => {
        $crate::say($id)
    };
    ($id:literal $(, $name:ident = $value:expr)+ $(,)?) => {
        $crate::Message::default()$(.with(stringify!($name), $value))+.say($id)
    };
}

/// A message's arguments. They are gathered by calls, since an array of them at each of the
/// hundreds of places that say something would add to the download.
#[derive(Default)]
pub struct Message<'a>(Vec<(&'static str, Value<'a>)>);

impl<'a> Message<'a> {
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Value<'a>>) -> Self {
        self.0.push((name, value.into()));
        self
    }

    #[inline(never)]
    pub fn say(self, id: &str) -> String {
        language().say(id, &self.0)
    }
}

#[inline(never)]
pub fn say(id: &str) -> String {
    Message::default().say(id)
}
