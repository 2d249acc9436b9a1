//! Names for proposed facts, which students will read in their reports.

use super::fields::Field;
use super::forms::stems;
use super::lines::Line;
use crate::judge::words::{Role, Word};

const MOST_WORDS: usize = 7;
/// A choice with a longer list of outcomes is not named after them.
const LONGEST_NAME: usize = 40;

/// The names of what the solution does not label, in the solution's language.
pub struct StockNames {
    pub result: &'static str,
    pub figure: &'static str,
    pub histogram: &'static str,
    or: &'static str,
    pub fraction: [&'static str; 2],
    time: [&'static str; 3],
    date: [&'static str; 3],
}

pub const ENGLISH: StockNames = StockNames {
    result: "result",
    figure: "figure",
    histogram: "histogram",
    or: " or ",
    fraction: ["numerator", "denominator"],
    time: ["hours", "minutes", "seconds"],
    date: ["day", "month", "year"],
};

pub const GREEK: StockNames = StockNames {
    result: "αποτέλεσμα",
    figure: "σχήμα",
    histogram: "ιστόγραμμα",
    or: " ή ",
    fraction: ["αριθμητής", "παρονομαστής"],
    time: ["ώρες", "λεπτά", "δευτερόλεπτα"],
    date: ["ημέρα", "μήνας", "έτος"],
};

impl StockNames {
    /// The name of number `at` in `3/4`, `12:30:05` or `31/12/2024`. `columns` has each number's
    /// values in all cases.
    pub fn of_tuple(&self, sign: &str, columns: &[Vec<&str>], at: usize) -> Option<&'static str> {
        let exceeds = |column: usize, most: u32| {
            columns[column].iter().any(|text| text.parse().is_ok_and(|n: u32| n > most))
        };
        match (sign, columns.len()) {
            ("/", 2) => Some(self.fraction[at]),
            (":", 2 | 3) => Some(self.time[at]),
            (_, 3) if !exceeds(0, 31) && !exceeds(1, 12) => Some(self.date[at]),
            (_, 3) if !exceeds(0, 12) && !exceeds(1, 31) => Some(self.date[[1, 0, 2][at]]),
            (_, 3) if !exceeds(1, 12) && !exceeds(2, 31) => Some(self.date[2 - at]),
            _ => None,
        }
    }
}

pub fn is_joiner(word: &str) -> bool {
    Word::new(word).has(Role::Joiner) && word.chars().count() > 1
}

/// The words of `text` in lower case, without fillers at its ends.
pub fn of_text(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphanumeric() && c != '\'')
        .filter(|word| !word.is_empty())
        .collect();
    let has_content =
        |word: &&str| !Word::new(word).is_filler() && word.contains(char::is_alphabetic);
    let (start, end) =
        match (words.iter().position(has_content), words.iter().rposition(has_content)) {
            (Some(first), Some(last)) => (first, last + 1),
            _ => (0, 0),
        };
    // A long name is cut at a word that says something.
    let end = words[..end.min(start + MOST_WORDS)]
        .iter()
        .rposition(has_content)
        .map_or(0, |last| last + 1);
    words[start..end].join(" ").to_lowercase()
}

/// From the words before the value, or else those after it, or else the line's others or its
/// heading. It may be empty.
pub fn of_field(field: &Field) -> String {
    let (line, index) = (field.first_line(), field.places[0].1);
    let last_clause =
        |text: &str| text.rsplit([':', '.', '!']).map(of_text).find(|name| !name.is_empty());
    let (before, after) = (field.label(), line.wording_before(index + 1));
    // In "3 hours, 5 minutes" the words that follow are the label.
    let ends_with_words = !of_text(line.wording_before(line.values.len())).is_empty();
    let is_labelled =
        before.trim_end().ends_with([':', '=']) && (index > 0 || line.values.len() == 1);
    let has_one_unit = field
        .places
        .iter()
        .all(|&(line, at)| stems(field.printed.lines[line].wording_before(at + 1)) == stems(after));
    let unit = of_text(after.split([',', ':']).next().unwrap_or_default());
    if ends_with_words
        && line.values.len() > 1
        && !is_labelled
        && unit.chars().count() > 1
        && has_one_unit
    {
        return unit;
    }
    let heading = line.heading.as_str();
    let columns: Vec<&str> = heading.split_whitespace().collect();
    let column = if columns.len() == line.values.len() && index < columns.len() {
        columns[index]
    } else {
        heading
    };
    let others = (0..index).rev().map(|at| line.wording_before(at));
    [before, after]
        .into_iter()
        .chain(others)
        .chain([column])
        .find_map(last_clause)
        .unwrap_or_default()
}

/// "Position" twice becomes "minimum position" and "maximum position".
pub fn with_lead(name: &str, line: &Line) -> String {
    let lead = of_text(line.wording_before(0));
    if lead == name { lead } else { format!("{lead} {name}").trim().to_owned() }
}

pub fn of_choice(outcomes: &[String], wordings: &[String], words: &StockNames) -> String {
    let name = outcomes.join(words.or);
    if name.chars().count() > LONGEST_NAME { of_shared_words(wordings) } else { name }
}

/// The words of an outcome's `wording` that most of `all` the outcomes lack.
pub fn of_outcome(wording: &str, all: &[String]) -> String {
    let own = words(wording)
        .into_iter()
        .filter(|word| !is_shared(word, all))
        .collect::<Vec<_>>()
        .join(" ");
    [
        if own.contains(char::is_numeric) { own.clone() } else { of_text(&own) },
        own.clone(),
        of_text(wording),
    ]
    .into_iter()
    .find(|name| !name.is_empty())
    .unwrap_or_default()
}

/// The words that most outcomes of a choice have.
fn of_shared_words(all: &[String]) -> String {
    let shared = |wording: &String| {
        of_text(
            &words(wording)
                .into_iter()
                .filter(|word| is_shared(word, all))
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    all.iter().map(shared).max_by_key(String::len).unwrap_or_default()
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn is_shared(word: &String, all: &[String]) -> bool {
    all.iter().filter(|wording| words(wording).contains(word)).count() * 2 > all.len()
}

pub fn unused(name: &str, is_used: impl Fn(&str) -> bool) -> String {
    let mut names =
        [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| !is_used(name)).unwrap_or_default()
}
