//! The words that say which fact a value is.

use std::rc::Rc;

use super::reference::{Turn, matches};
use crate::judge::output::{Output, lexer};
use crate::judge::words::{Idea, Lexicon, Part, Word};
use crate::model::{Fact, FactKind};

/// A shorter word may be a longer one cut short, as `pos` and `h` are.
const LONGEST_ABBREVIATION: usize = 3;
/// How many parts of a line are read on each side of a value.
const REACH: usize = 24;

pub struct Label {
    words: Vec<Rc<Word>>,
    /// The fact's `words`.
    listed: Lexicon,
}

impl Label {
    /// From the fact's name and from the words around its value in the reference. A table has one for each column.
    pub fn of_fact<'t>(fact: &Fact, mut turns: impl Iterator<Item = &'t Turn>) -> Vec<Self> {
        let FactKind::Value(shape, pattern) = &fact.kind else { return Vec::new() };
        let parts = lexer::parts(&pattern.text().replace('*', "0"));
        let holes: Vec<usize> = (0..parts.len()).filter(|&at| parts[at].is_value()).collect();
        if !shape.has_columns() {
            let words = [own_words(&parts, holes[0]), content_words(&lexer::parts(&fact.name))].concat();
            return vec![Self { words, listed: Lexicon::new(&fact.words) }];
        }
        let heading = turns.find_map(|turn| heading_words(fact, turn)).filter(|words| words.len() == holes.len());
        let mut labels = Vec::new();
        for (column, &hole) in holes.iter().enumerate() {
            let mut words = own_words(&parts, hole);
            words.extend(heading.as_ref().map(|heading| Rc::clone(&heading[column])));
            words.extend(
                (shape.has_counts() && column == usize::from(!fact.is_count_first))
                    .then(|| Rc::new(Word::new("count"))),
            );
            labels.push(Self { words, listed: Lexicon::default() });
        }
        if fact.is_count_first {
            labels.reverse();
        }
        labels
    }

    /// Whether `parts` start with a word of this label.
    fn starts(&self, parts: &[Part]) -> bool {
        let Some(word) = parts[0].word().filter(|word| !word.is_filler()) else { return self.listed.starts(parts) };
        let idea = |word: &Rc<Word>| Idea { word: Rc::clone(word), is_denied: false };
        let is_short = word.plain.chars().count() <= LONGEST_ABBREVIATION && word.meanings().is_empty();
        let names = |own: &Rc<Word>| {
            idea(word).agrees(&idea(own)) == Some(true) || (is_short && own.plain.starts_with(&word.plain))
        };
        self.listed.starts(parts) || self.words.iter().any(names)
    }

    pub fn is_in(&self, parts: &[Part]) -> bool {
        (0..parts.len()).any(|at| self.starts(&parts[at..]))
    }

    /// Whether `parts` start with a word of this label (`true`) or of the `other` (`false`), but not of both.
    pub fn claims(&self, other: &Self, parts: &[Part]) -> Option<bool> {
        let (is_own, is_other) = (self.starts(parts), other.starts(parts));
        (is_own != is_other).then_some(is_own)
    }
}

/// What stands on each side of a value in its line.
pub struct Surroundings<'o> {
    pub before: &'o [Part],
    pub after: &'o [Part],
}

impl<'o> Surroundings<'o> {
    /// On a line without words, the heading stands before the value.
    pub fn of(output: &'o Output, run: usize, value: usize) -> Self {
        let line = output.runs[run].values[value].line;
        let (template, part) = (output.template(run, line), output.place(run, value).part);
        let heading = output.runs[run].lines[line].heading.filter(|_| !template.has_words);
        let mut before = heading.map_or(&template.parts[..part], |heading| &output.template(run, heading).parts);
        // A heading with a word for each column gives each value its own.
        let words: Vec<usize> = (0..before.len()).filter(|&at| before[at].word().is_some()).collect();
        if heading.is_some() && words.len() == template.places.len() {
            let word = words[value - output.runs[run].lines[line].values.start];
            before = &before[word..=word];
        }
        let after = &template.parts[part + 1..];
        Self { before: &before[before.len().saturating_sub(REACH)..], after: &after[..after.len().min(REACH)] }
    }

    /// Without what lies beyond the values on each side.
    pub fn nearest(&self) -> Self {
        let before = self.before.rsplit(Part::is_value).next().unwrap_or_default();
        Self { before, after: self.after.split(Part::is_value).next().unwrap_or_default() }
    }
}

/// The words before a pattern's value, and the one after it unless that leads up to the next value.
fn own_words(parts: &[Part], hole: usize) -> Vec<Rc<Word>> {
    let is_boundary = |part: &Part| part.is_value() || part.word().is_some_and(|word| word.plain == "0");
    let (mut before, mut after) = (parts[..hole].rsplit(is_boundary), parts[hole + 1..].split(is_boundary));
    let mut leading = content_words(before.next().unwrap_or_default());
    match before.next() {
        Some(_) if leading.len() > 1 => drop(leading.remove(0)),
        // In "Row 3: 12" the words come before the number of the row.
        Some(further) if leading.is_empty() && !parts[..hole].iter().any(Part::is_value) => {
            leading = content_words(further)
        }
        _ => {}
    }
    let mut trailing = content_words(after.next().unwrap_or_default());
    if after.next().is_some() {
        trailing.truncate(usize::from(trailing.len() > 1 || leading.is_empty()));
    }
    [leading, trailing].concat()
}

fn content_words(parts: &[Part]) -> Vec<Rc<Word>> {
    let words = parts.iter().filter_map(Part::word);
    words.filter(|word| !word.is_filler() && word.plain.contains(char::is_alphabetic)).cloned().collect()
}

/// The words of the last line above a table that has any.
fn heading_words(fact: &Fact, turn: &Turn) -> Option<Vec<Rc<Word>>> {
    let above = &turn.text[..matches(fact, &turn.text).first()?.1.extent.start];
    let line = above.lines().rfind(|line| line.contains(char::is_alphabetic))?;
    Some(content_words(&lexer::parts(line)))
}
