//! What the grader says at the terminal, in the user's language. The words of reports are in
//! `messages`.
//!
//! `say!("cannot-read", path = file.display())` gives the text of that key in `en.ftl` or `el.ftl`.

mod locale;
#[cfg(test)]
mod tests;

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use fluent_bundle::FluentArgs;

pub use locale::{Catalogue, Locale};

const ENGLISH: &str = include_str!("en.ftl");
const GREEK: &str = include_str!("el.ftl");

/// One process speaks one language, so no function has to pass it on.
static LANGUAGE: Mutex<Language> = Mutex::new(Language { chosen: None, default: Locale::En });

struct Language {
    chosen: Option<Locale>,
    default: Locale,
}

fn state() -> MutexGuard<'static, Language> {
    LANGUAGE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes the value of `--lang`.
pub fn choose_language(language: Option<Locale>) {
    state().chosen = language;
}

pub fn chosen_language() -> Option<Locale> {
    state().chosen
}

/// The language of the assignment, the results or the course that the command works on. It counts
/// if there is no `--lang`.
pub fn set_default_language(language: Locale) {
    state().default = language;
}

pub fn language() -> Locale {
    let state = state();
    state.chosen.unwrap_or(state.default)
}

/// A message by its key. Its values are given as `name = value`, or as `name` alone for a variable
/// of that name.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::terminal::text($key, &[$((stringify!($name), say!(@value $name $($value)?).to_string())),*])
    };
}
pub(crate) use say;

/// A value whose name ends with `count` is a number, by which a message can choose a plural.
pub fn text(key: &str, values: &[(&str, String)]) -> String {
    static IN_ENGLISH: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::parse(Locale::En, ENGLISH.to_owned()));
    static IN_GREEK: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::parse(Locale::El, GREEK.to_owned()));
    let mut arguments = FluentArgs::new();
    for (name, value) in values {
        match value.parse::<f64>() {
            Ok(number) if name.ends_with("count") => arguments.set(*name, number),
            _ => arguments.set(*name, value.as_str()),
        }
    }
    match language() {
        Locale::En => IN_ENGLISH.text(key, &arguments),
        Locale::El => IN_GREEK.text(key, &arguments),
    }
}

/// Prints on stderr. The caller has made a student's text in it visible.
pub fn warn(warning: &str) {
    eprintln!("{}", as_warning(warning));
}

pub fn as_warning(text: &str) -> String {
    say!("warning", text)
}

pub fn as_note(text: &str) -> String {
    say!("note", text)
}

pub fn as_problem(text: &str) -> String {
    say!("problem", text)
}
