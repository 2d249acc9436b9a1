//! The catalogues of all that a report or a page says. Those for the terminal are in `terminal`.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use fluent_bundle::FluentArgs;
use serde::Serialize;
use serde_json::{Value, json};

use crate::model::{Finding, Notice, Points, Question, Translations};
use crate::terminal::{Catalogue, Locale};
use crate::text::{shorten, visible_lines};

const ENGLISH: &str = concat!(include_str!("en.ftl"), include_str!("site.en.ftl"));
const GREEK: &str = concat!(include_str!("el.ftl"), include_str!("site.el.ftl"));
const LONGEST_VALUE: usize = 400;
/// For pages, this stands for the catalogue's own backticks. No value can hold it, so a student's
/// backticks stay text.
pub const CODE_MARK: &str = "\u{1}";

pub struct Words {
    catalogue: Arc<Catalogue>,
    /// The assignment's own texts in this language.
    translations: BTreeMap<String, String>,
}

fn parse(language: Locale, mark: &str) -> Catalogue {
    let text = match language {
        Locale::En => ENGLISH,
        Locale::El => GREEK,
    };
    Catalogue::parse(language, text.replace('`', mark))
}

impl Words {
    pub fn new(language: Locale, translations: &Translations) -> Self {
        Self::with_code_mark(language, translations, "`")
    }

    pub fn with_code_mark(
        language: Locale,
        translations: &Translations,
        mark: &'static str,
    ) -> Self {
        // A server needs words for every request.
        static PARSED: Mutex<BTreeMap<(Locale, &str), Arc<Catalogue>>> =
            Mutex::new(BTreeMap::new());
        let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
        let catalogue = Arc::clone(
            parsed.entry((language, mark)).or_insert_with(|| parse(language, mark).into()),
        );
        Self { catalogue, translations: translations.get(&language).cloned().unwrap_or_default() }
    }

    /// The title, a hint or a fact's name. A name may be followed by its file, in brackets.
    pub fn translate(&self, text: &str) -> String {
        let with_file = || {
            let (name, file) = text.rsplit_once(" (")?;
            Some(format!("{} ({file}", self.translations.get(name)?))
        };
        self.translations.get(text).cloned().or_else(with_file).unwrap_or_else(|| text.to_owned())
    }

    /// The fields of `values` fill the message's blanks. They may be a student's text.
    pub fn say(&self, key: &str, values: impl Serialize) -> String {
        let mut blanks = FluentArgs::new();
        if let Ok(Value::Object(fields)) = serde_json::to_value(values) {
            for (name, value) in fields {
                match value {
                    // Another message, whose values are safe already.
                    Value::String(said) if name == "what" => blanks.set(name, said),
                    Value::String(text) => {
                        let text = if name == "fact" { self.translate(&text) } else { text };
                        blanks.set(name, shorten(&visible_lines(&text), LONGEST_VALUE));
                    }
                    Value::Number(number) => blanks.set(name, number.as_f64().unwrap_or_default()),
                    Value::Bool(flag) => blanks.set(name, flag.to_string()),
                    Value::Null => blanks.set(name, "none"),
                    _ => {}
                }
            }
        }
        self.catalogue.text(key, &blanks)
    }

    pub fn score(&self, score: Points, max_score: Points, pending: Points) -> String {
        let key = if pending == Points::ZERO { "score" } else { "score-pending" };
        self.say(key, json!({ "score": score, "max_score": max_score, "pending": pending }))
    }

    pub fn notice(&self, notice: &Notice) -> String {
        let said = self.describe("notice", notice);
        match notice {
            Notice::Unreadable { reason, .. } | Notice::Unopened { reason, .. } => {
                format!("{said} {}", self.describe("obstacle", reason))
            }
            _ => said,
        }
    }

    pub fn finding(&self, finding: &Finding) -> String {
        match finding {
            Finding::Unsure {
                fact,
                question: Question::Means { wording, words, expected, .. },
                ..
            } if words.len() == 1 => {
                let (key, word) = match words[0].strip_prefix("not ") {
                    Some(word) => ("finding-unsure_denial", word),
                    None => ("finding-unsure_word", &*words[0]),
                };
                self.say(
                    key,
                    json!({ "fact": fact, "wording": wording, "word": word, "expected": expected }),
                )
            }
            Finding::Unsure { fact, question: Question::MeanAll { parts, .. }, .. } => {
                let pairs: Vec<String> =
                    parts.iter().map(|part| self.say("finding-unsure_pair", part)).collect();
                self.say("finding-unsure_all", json!({ "fact": fact, "pairs": pairs.join(", ") }))
            }
            Finding::Stopped(problem) => self.say(
                "finding-stopped",
                json!({ "line": problem.line, "what": self.say("problem", problem) }),
            ),
            _ => self.describe("finding", finding),
        }
    }

    /// Says an enum's value, under the key `<family>-<its kind>`.
    pub fn describe(&self, family: &str, value: impl Serialize) -> String {
        let value = serde_json::to_value(value).unwrap_or_default();
        let kind = value.get("kind").unwrap_or(&value).as_str().unwrap_or_default();
        self.say(&format!("{family}-{kind}"), &value)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use regex::Regex;

    use super::*;

    /// Each key, with the blanks and the variants of its message.
    fn shape(catalogue: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut shape, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        let part = Regex::new(r"\$\w+|^ +\*?\[\w+\]").unwrap();
        for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
            key = line
                .split_once(" = ")
                .filter(|_| !line.starts_with(' '))
                .map_or(key, |(key, _)| key);
            shape
                .entry(key)
                .or_default()
                .extend(part.find_iter(line).map(|found| found.as_str().trim()));
        }
        shape
    }

    #[test]
    fn the_catalogues_have_the_same_keys_blanks_and_variants() {
        let (english, greek) = (shape(ENGLISH), shape(GREEK));
        let differing: BTreeSet<_> = english
            .keys()
            .chain(greek.keys())
            .filter(|key| english.get(*key) != greek.get(*key))
            .collect();
        assert!(english.len() > 100 && differing.is_empty(), "{differing:?}");
        let hint = |language| Words::new(language, &Translations::new()).say("hint", ());
        assert_ne!(hint(Locale::En), hint(Locale::El));
    }
}
