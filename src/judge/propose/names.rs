//! Names for proposed facts, which students will read in their reports.

use std::ops::Range;

use super::lines::Line;
use crate::judge::words::Word;

const MOST_WORDS: usize = 7;

/// The words of `text` in lower case, without fillers at its ends.
pub fn of_text(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty()).collect();
    let has_content = |word: &&str| !Word::new(word).is_filler() && word.contains(char::is_alphabetic);
    let (start, end) = match (words.iter().position(has_content), words.iter().rposition(has_content)) {
        (Some(first), Some(last)) => (first, last + 1),
        _ => (0, 0),
    };
    // A long name is cut at a word that says something.
    let end = words[..end.min(start + MOST_WORDS)].iter().rposition(has_content).map_or(0, |last| last + 1);
    words[start..end].join(" ").to_lowercase()
}

/// From the words before the value at `bytes`, or else those after it, or else the line's others. It may be empty.
pub fn of_value(line: &Line, bytes: &Range<usize>) -> String {
    let name = |constant: &Range<usize>| {
        of_text(line.text[constant.clone()].rsplit([':', '.', '!']).next().unwrap_or_default())
    };
    let before = line.constants.iter().rfind(|constant| constant.end <= bytes.start);
    let after = line.constants.iter().find(|constant| constant.start >= bytes.end);
    // In "3 hours, 5 minutes" the words that follow are the label.
    let unit = after.map(|after| of_text(line.text[after.clone()].split([',', ':']).next().unwrap_or_default()));
    let first_value_leads =
        line.constants.first().is_none_or(|first| first.start > line.start || name(first).is_empty());
    let is_labelled = before.is_some_and(|before| line.text[before.end..bytes.start].contains([':', '=']));
    let ends_with_words = line.filled_gaps().last().is_some_and(|last| last.end < line.text.len());
    let has_several = line.filled_gaps().len() > 1;
    let trailing = unit.filter(|_| !is_labelled && ends_with_words && (first_value_leads || has_several));
    let candidates =
        trailing.into_iter().chain(before.map(name)).chain(after.map(name)).chain(line.constants.iter().map(name));
    candidates.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}

/// The usual names of the numbers in `3/4`, `12:30:05` and `31/12/2024`.
pub fn of_tuple(separator: &str, first: &str, length: usize, is_greek: bool) -> Option<&'static [&'static str]> {
    let (english, greek): (&[&str], &[&str]) = match (separator, length) {
        ("/", 2) => (&["numerator", "denominator"], &["αριθμητής", "παρονομαστής"]),
        (":", 2) => (&["hours", "minutes"], &["ώρες", "λεπτά"]),
        (":", 3) => (&["hours", "minutes", "seconds"], &["ώρες", "λεπτά", "δευτερόλεπτα"]),
        ("/" | "-" | ".", 3) if first.len() == 4 => (&["year", "month", "day"], &["έτος", "μήνας", "ημέρα"]),
        ("/" | "-" | ".", 3) => (&["day", "month", "year"], &["ημέρα", "μήνας", "έτος"]),
        _ => return None,
    };
    Some(if is_greek { greek } else { english })
}

/// The words of an outcome's `wording` that most of `all` the outcomes lack.
pub fn of_outcome(wording: &str, all: &[String]) -> String {
    let own = words(wording).into_iter().filter(|word| !is_shared(word, all)).collect::<Vec<_>>().join(" ");
    [if own.contains(char::is_numeric) { own.clone() } else { of_text(&own) }, own.clone(), of_text(wording)]
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or_default()
}

/// The words that most outcomes of a choice have.
pub fn of_shared_words(all: &[String]) -> String {
    let shared = |wording: &String| {
        of_text(&words(wording).into_iter().filter(|word| is_shared(word, all)).collect::<Vec<_>>().join(" "))
    };
    all.iter().map(shared).max_by_key(String::len).unwrap_or_default()
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn is_shared(word: &String, all: &[String]) -> bool {
    all.iter().filter(|wording| words(wording).contains(word)).count() * 2 > all.len()
}

pub fn unused(name: &str, is_used: impl Fn(&str) -> bool) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| !is_used(name)).unwrap_or_default()
}
