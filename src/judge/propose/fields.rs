//! Cuts the varying parts of like lines into fields, and says what each field holds.

use std::collections::BTreeSet;
use std::ops::Range;

use super::lines::{Line, Printed};
use crate::judge::output::NumberFormat;
use crate::judge::output::lexer::{self, Atom};

/// They part a label or an echo from a result.
const SEPARATORS: [&str; 10] = ["->", "=>", "→", "=", ":", "(", "\"", "'", "|", "\t"];
/// A row of more numbers is a list, even if there are always as many.
const LONGEST_TUPLE: usize = 2;
const MOST_COLUMNS: usize = 4;
/// How far from the start of the input, and from what was typed last, an echo is looked for.
const REACH: usize = 16;

/// One varying place in like lines.
#[derive(Clone)]
pub struct Field {
    /// The index of each line, and the bytes of the value there.
    pub places: Vec<(usize, Range<usize>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Holds {
    Number,
    /// A number in another base.
    Digits,
    /// With what stands between them.
    Numbers(String),
    /// Words from the input, single letters, or words among numbers.
    Words,
    /// A word, a line or a letter from the input.
    Picked,
    Text,
}

impl Field {
    pub fn texts<'l>(&self, lines: &'l [Line]) -> Vec<&'l str> {
        self.places.iter().map(|(line, bytes)| &lines[*line].text[bytes.clone()]).collect()
    }

    /// The fields that these gaps are made of. In the rows of a table, more numbers side by side are columns.
    pub fn split(self, lines: &[Line], is_row: bool) -> Vec<Self> {
        let field = self.trimmed(lines);
        let texts = field.texts(lines);
        if let Some(fields) = field.by_values(&texts, is_row) {
            return fields;
        }
        let is_everywhere = |separator: &&&str| {
            texts.iter().all(|text| {
                text.split_once(**separator)
                    .is_some_and(|(a, b)| has_value(a) && has_value(b) && !a.ends_with(['<', '>']))
            })
        };
        // A sign that joins all the items of a list ends no label.
        if number_separator(&texts).is_some() && texts.iter().any(|text| values_in(text).len() > LONGEST_TUPLE) {
            return vec![field];
        }
        let is_once = |separator: &&&str| {
            texts.iter().all(|text| text.matches(**separator).count() == texts[0].matches(**separator).count())
        };
        let Some(separator) = SEPARATORS.iter().filter(is_everywhere).find(is_once) else { return vec![field] };
        let cuts: Vec<usize> = texts.iter().map(|text| text.find(separator).unwrap_or_default()).collect();
        let halves = [
            field.with(|at, bytes| bytes.start..bytes.start + cuts[at]),
            field.with(|at, bytes| bytes.start + cuts[at]..bytes.end),
        ];
        halves.into_iter().flat_map(|half| half.split(lines, is_row)).collect()
    }

    fn with(&self, narrowed: impl Fn(usize, &Range<usize>) -> Range<usize>) -> Self {
        Self {
            places: self.places.iter().enumerate().map(|(at, (line, bytes))| (*line, narrowed(at, bytes))).collect(),
        }
    }

    /// Without the spaces, and the punctuation that all its values start or end with.
    fn trimmed(mut self, lines: &[Line]) -> Self {
        loop {
            let texts = self.texts(lines);
            let has_words = texts.iter().any(|text| text.contains(char::is_alphabetic));
            let is_sign = |text: &&str| {
                text.strip_prefix(['-', '.']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            };
            let common = |ends: Vec<Option<char>>| {
                ends[0].filter(|c| !c.is_alphanumeric() && ends.iter().all(|other| *other == Some(*c)))
            };
            let first = common(texts.iter().map(|text| text.trim().chars().next()).collect())
                .filter(|_| !texts.iter().any(|text| is_sign(&text.trim())));
            let last = common(texts.iter().map(|text| text.trim().chars().next_back()).collect());
            let narrower = self.with(|at, bytes| {
                let mut inner = texts[at].trim();
                inner = first.and_then(|c| inner.strip_prefix(c)).unwrap_or(inner);
                inner = last.and_then(|c| inner.strip_suffix(c)).unwrap_or(inner);
                inner = if has_words { inner } else { inner.trim_end_matches(|c: char| !c.is_ascii_digit()) };
                let start = bytes.start + (inner.as_ptr().addr() - texts[at].as_ptr().addr());
                start..start + inner.len()
            });
            if narrower.places == self.places {
                return self;
            }
            self = narrower;
        }
    }

    /// A field for each value, if the lines all have the same few.
    fn by_values(&self, texts: &[&str], is_row: bool) -> Option<Vec<Self>> {
        let values: Vec<Vec<(Range<usize>, bool)>> = texts.iter().map(|text| values_in(text)).collect();
        let longest = values.iter().zip(texts).max_by_key(|(values, _)| values.len())?;
        let separators: BTreeSet<&str> =
            longest.0.windows(2).map(|pair| longest.1[pair[0].0.end..pair[1].0.start].trim()).collect();
        let kinds = |values: &[(Range<usize>, bool)]| values.iter().map(|(_, is_word)| *is_word).collect::<Vec<_>>();
        let are_numbers = !kinds(longest.0).contains(&true);
        // A whole number may stand where a fraction could.
        let is_fraction = are_numbers && longest.0.len() == 2 && separators.contains("/");
        let is_alike =
            values.iter().all(|each| kinds(each) == kinds(longest.0) || (is_fraction && kinds(each) == [false]));
        let is_plain_row = separators.len() == 1
            && separators.iter().all(|gap| {
                ["", ",", ";"].contains(gap)
                    || gap.chars().count() > 2
                    || (gap.contains(['<', '>', '≤', '≥']) && longest.0.len() > 2)
            });
        let is_list = are_numbers
            && is_plain_row
            && match is_row {
                true => longest.0.len() > MOST_COLUMNS,
                false => longest.0.len() > LONGEST_TUPLE || !separators.contains(""),
            };
        let has_glued_values = longest.0.windows(2).any(|pair| pair[0].0.end == pair[1].0.start);
        if !is_alike || is_list || has_glued_values || longest.0.len() < 2 {
            return None;
        }
        let field = |index: usize| {
            let present = self
                .places
                .iter()
                .zip(&values)
                .filter_map(|((line, bytes), values)| Some((*line, bytes.start, &values.get(index)?.0)));
            Self {
                places: present.map(|(line, start, value)| (line, start + value.start..start + value.end)).collect(),
            }
        };
        Some((0..longest.0.len()).map(field).collect())
    }

    pub fn holds(&self, printed: &Printed) -> Holds {
        let texts = self.texts(&printed.lines);
        let all = |test: fn(&str) -> bool| texts.iter().all(|text| test(text));
        let any = |test: fn(&str) -> bool| texts.iter().any(|text| test(text));
        let typed: Vec<Vec<String>> =
            self.places.iter().map(|(line, _)| printed.typed_before(&printed.lines[*line])).collect();
        let is_binary = all(|text| text.bytes().all(|byte| b"01".contains(&byte))) && any(|text| text.len() > 2);
        let is_typed = |text: &str, lines: &[String]| {
            lines.iter().any(|line| line == text || line.split_whitespace().any(|word| word == text))
        };
        let is_hexadecimal = all(|text| text.bytes().all(|byte| byte.is_ascii_hexdigit()))
            && any(|text| text.contains(char::is_numeric))
            && any(|text| text.contains(char::is_alphabetic));
        if is_binary || is_hexadecimal {
            return Holds::Digits;
        }
        if all(is_number) {
            return Holds::Number;
        }
        if let Some(separator) = number_separator(&texts) {
            return Holds::Numbers(separator);
        }
        let mut with_input = texts.iter().zip(&typed);
        let changes_case =
            with_input.clone().all(|(text, typed)| typed.last().is_some_and(|last| last.eq_ignore_ascii_case(text)));
        let has_both_cases =
            any(|text| text.contains(char::is_uppercase)) && any(|text| text.contains(char::is_lowercase));
        if with_input.clone().all(|(text, typed)| is_typed(text, typed)) {
            return Holds::Picked;
        }
        if all(is_one_letter) {
            return if changes_case || has_both_cases { Holds::Text } else { Holds::Picked };
        }
        let is_respaced = |(text, typed): (&&str, &Vec<String>)| {
            typed.last().is_some_and(|last| last.split_whitespace().eq(text.split_whitespace()))
        };
        let are_items = with_input.clone().all(|(text, typed)| items(text).all(|item| is_typed(item, typed)))
            || all(|text| items(text).all(is_one_letter));
        let is_mixed = all(|text| items(text).all(|item| is_number(item) || item.chars().all(char::is_alphabetic)))
            && typed.iter().flatten().all(|line| !line.contains(char::is_alphabetic))
            && any(|text| items(text).any(is_number));
        if is_mixed || (are_items && !with_input.all(is_respaced)) { Holds::Words } else { Holds::Text }
    }

    /// Whether it always repeats the same place of the input.
    pub fn is_echo(&self, printed: &Printed) -> bool {
        let mut common = u128::MAX;
        for ((line, _), text) in self.places.iter().zip(self.texts(&printed.lines)) {
            let lines = printed.typed_before(&printed.lines[*line]);
            let all_input = lines.join("\n");
            let words: Vec<&str> = all_input.split_whitespace().collect();
            let numbers: Vec<&str> = values_in(&all_input)
                .into_iter()
                .filter(|(_, is_word)| !is_word)
                .map(|(bytes, _)| &all_input[bytes])
                .collect();
            let own: Vec<&str> = items(text).collect();
            let mut places = 0;
            for distance in 0..REACH {
                for typed in [&words, &numbers] {
                    let from_end = typed.len().checked_sub(distance + own.len());
                    for start in [Some(distance), from_end] {
                        let stretch = start.and_then(|start| typed.get(start..start + own.len()));
                        places = places << 1
                            | u128::from(
                                stretch.is_some_and(|stretch| stretch.iter().zip(&own).all(|(a, b)| is_same(a, b))),
                            );
                    }
                }
                for line in [lines.get(distance), lines.iter().nth_back(distance)] {
                    places = places << 1 | u128::from(line.is_some_and(|line| line == text));
                }
            }
            // The first few items of the input are a result, unless they are all of it but a size or a sentinel.
            let is_partial = own.len() > 1 && own.len() + 3 < words.len() && !lines.iter().any(|line| line == text);
            let is_respaced = text.contains(char::is_alphabetic)
                && own.len() > 1
                && !all_input.replace('\n', " ").contains(text)
                && lines.len() == 1;
            common &= if is_partial || is_respaced { 0 } else { places };
        }
        common != 0
    }

    /// Whether it numbers the lines of each case, or of each turn.
    pub fn is_counter(&self, lines: &[Line]) -> bool {
        let numbered: Vec<(&Line, Option<u64>)> = self
            .places
            .iter()
            .zip(self.texts(lines))
            .map(|((line, _), text)| (&lines[*line], text.parse().ok()))
            .collect();
        let goes_on = |pair: &[(&Line, Option<u64>)]| {
            let is_restart = pair[1].1 == numbered[0].1 && pair[0].0.place() != pair[1].0.place();
            is_restart
                || (pair[0].0.case == pair[1].0.case
                    && pair[0].1.is_some()
                    && pair[1].1 == pair[0].1.map(|count| count + 1))
        };
        numbered[0].1.is_some_and(|first| first <= 1)
            && numbered.windows(2).all(goes_on)
            && numbered.iter().any(|(_, count)| *count != numbered[0].1)
    }
}

/// Each number, and each stretch of words with only spaces between them, with whether it is words.
fn values_in(text: &str) -> Vec<(Range<usize>, bool)> {
    let (mut values, atoms) = (Vec::<(Range<usize>, bool)>::new(), lexer::atoms(text, NumberFormat::Lists));
    let is_number_at = |at: usize| matches!(atoms.get(at), Some((_, Atom::Number(_))));
    for (at, (bytes, atom)) in atoms.iter().enumerate() {
        let is_joiner = || {
            is_number_at(at.wrapping_sub(1))
                && is_number_at(at + 1)
                && lexer::parts(&text[bytes.clone()])[0].has(crate::judge::words::Role::Joiner)
        };
        match (atom, values.last_mut()) {
            (Atom::Word, _) if is_joiner() => {}
            (Atom::Word, Some((last, true))) if text[last.end..bytes.start].trim().is_empty() => last.end = bytes.end,
            (Atom::Word, _) => values.push((bytes.clone(), true)),
            (Atom::Number(_), _) => values.push((bytes.clone(), false)),
            (Atom::Symbol(_), _) => {}
        }
    }
    values
}

/// What stands between the numbers, besides spaces and commas, if the texts are lists of numbers with one separator.
fn number_separator(texts: &[&str]) -> Option<String> {
    let mut separators = BTreeSet::new();
    for text in texts {
        let values = values_in(text);
        let is_covered = values.first()?.0.start == 0 && values.last()?.0.end == text.len();
        (is_covered && values.iter().all(|(_, is_word)| !is_word)).then_some(())?;
        separators.extend(
            values.windows(2).map(|pair| text[pair[0].0.end..pair[1].0.start].trim_matches([' ', '\t', ',', ';'])),
        );
    }
    (separators.len() <= 1).then(|| separators.first().copied().unwrap_or_default().to_owned())
}

pub fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', ',', ';']).filter(|item| !item.is_empty())
}

pub fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok() && text.ends_with(|c: char| c.is_ascii_digit())
}

/// A printed number may be a typed one rounded.
pub fn is_same(typed: &str, printed: &str) -> bool {
    let decimals = printed.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    match (typed.parse::<f64>(), printed.parse::<f64>()) {
        (Ok(typed), Ok(number)) => typed == number || (decimals > 0 && format!("{typed:.decimals$}") == printed),
        _ => typed == printed,
    }
}

fn is_one_letter(text: &str) -> bool {
    text.chars().count() == 1 && !text.contains(char::is_numeric)
}

fn has_value(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}
