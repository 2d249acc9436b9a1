//! The words that say what a value is. One rule reads them in the reference's lines and in a student's.

use std::ops::Range;
use std::rc::Rc;

use super::reference::ReferenceLine;
use crate::judge::output::{Output, lexer};
use crate::judge::words::{Idea, Lexicon, Part, Role, Word};
use crate::model::Fact;

/// A shorter word may be a longer one cut short, as `pos` and `h` are.
const LONGEST_ABBREVIATION: usize = 3;
/// How many parts of a line are read on each side of a value. It keeps the work linear in a long line.
const REACH: usize = 40;

/// What a line says of one of its values.
#[derive(Default)]
pub struct Label {
    words: Vec<Rc<Word>>,
    /// Whether it is what the line states, as 13 is in "the sum of 6 and 7 is 13".
    pub is_stated: bool,
    /// Whether it only says what the line is about, as 6 and 7 do there.
    pub is_given: bool,
}

/// The words by which the reference and the assignment name a fact, or a column of one.
#[derive(Default)]
pub struct Name {
    words: Vec<Rc<Word>>,
    /// The fact's `words`.
    listed: Lexicon,
}

impl Label {
    pub fn of_value(output: &Output, run: usize, value: usize) -> Self {
        let line = &output.runs[run].lines[output.runs[run].values[value].line];
        let heading = line.heading.map_or(&[][..], |heading| &output.template(run, heading).parts);
        Self::new(&output.templates[line.template].parts, output.place(run, value).part, heading)
    }

    /// Of the value at `bytes` of the reference's output.
    pub fn in_reference(line: &ReferenceLine, bytes: &Range<usize>) -> Self {
        let (parts, at) = lexer::parts_around(&line.text, bytes.start - line.offset..bytes.end - line.offset);
        Self::new(&parts, at, &lexer::parts(&line.heading))
    }

    /// A line without words is labelled by its heading.
    fn new(line: &[Part], at: usize, heading: &[Part]) -> Self {
        let start = at.saturating_sub(REACH);
        let (line, at) = (&line[start..line.len().min(at + REACH)], at - start);
        let mut label = Self::in_line(line, at);
        if line.iter().all(|part| part.word().is_none()) {
            let column = line[..at].iter().filter(|part| part.is_value()).count();
            let names = content(last_clause(heading));
            let has_a_name_each = names.len() == line.iter().filter(|part| part.is_value()).count();
            label.words = if has_a_name_each { names[column..=column].to_vec() } else { names };
        }
        label
    }

    fn in_line(line: &[Part], at: usize) -> Self {
        // Values with no words between them, such as the parts of a date, share their words.
        let is_word = |index: &usize| line[*index].word().is_some() && *index != at;
        let group_start = (0..at).rfind(is_word).map_or(0, |word| word + 1);
        let group_end = (at..line.len()).find(is_word).unwrap_or(line.len());
        let first = (group_start..at).find(|&index| line[index].is_value()).unwrap_or(at);
        let last = (at..group_end).rfind(|&index| line[index].is_value()).unwrap_or(at);
        let previous = line[..first].iter().rposition(Part::is_value);
        let next = (last + 1..line.len()).find(|&index| line[index].is_value());
        let before = &line[previous.map_or(0, |previous| previous + 1)..first];
        let after = &line[last + 1..next.unwrap_or(line.len())];

        let has_units = line.rsplit(Part::is_value).next().is_some_and(|end| !content(first_clause(end)).is_empty());
        let mut own_before = last_clause(if previous.is_some() { share(before, has_units).1 } else { before });
        let own_after = first_clause(if next.is_some() { share(after, has_units).0 } else { after });

        let states = |index: usize| states_a_value(&line[..index]);
        let sentence_end = (at..line.len()).find(|&index| ends_a_sentence(line, index)).unwrap_or(line.len());
        let is_stated = states(at) || (states(first) && !line[first..].iter().take(last - first).any(is_equals));
        let is_given = !is_stated && (at + 1..sentence_end).any(|index| line[index].is_value() && states(index));
        if is_given {
            own_before = own_before.rsplit(|part| part.has(Role::Preposition)).next().unwrap_or_default();
        }
        let mut words = [content(own_before), content(own_after)].concat();
        if is_stated && previous.is_some() && content(own_before).is_empty() {
            // In "the square of 5 is 25" and in "5 squared is 25", the words stand further back.
            let sentence_start = (0..first).rfind(|&index| ends_a_sentence(line, index)).map_or(0, |end| end + 1);
            let subject = line[sentence_start..first].split(Part::is_value).next().unwrap_or_default();
            words.extend(content(last_clause(subject)));
            if content(own_after).is_empty() {
                words.extend(content(before));
            }
        }
        Self { words, is_stated, is_given }
    }
}

impl Name {
    /// `labels` are the reference's. The columns of a table do not share the fact's name.
    pub fn new(fact: &Fact, labels: impl IntoIterator<Item = Label>, is_column: bool) -> Self {
        let mut words: Vec<Rc<Word>> = labels.into_iter().flat_map(|label| label.words).collect();
        if is_column {
            return Self { words, listed: Lexicon::default() };
        }
        words.extend(content(&lexer::parts(&fact.name)));
        Self { words, listed: Lexicon::new(&fact.words) }
    }

    pub fn of_label(label: Label) -> Self {
        Self { words: label.words, listed: Lexicon::default() }
    }

    pub fn add(&mut self, word: &str) {
        self.words.push(Rc::new(Word::new(word)));
    }

    /// How many of a label's words are this name's, less those that say the opposite.
    pub fn fit(&self, label: &Label) -> i32 {
        let idea = |word: &Rc<Word>| Idea { word: Rc::clone(word), is_denied: false };
        let ideas: Vec<Idea> = self.words.iter().map(idea).collect();
        let parts: Vec<Part> = label.words.iter().cloned().map(Part::Word).collect();
        let mut fit = 0;
        for (at, word) in label.words.iter().enumerate() {
            let is_short = word.plain.chars().count() <= LONGEST_ABBREVIATION && word.meanings().is_empty();
            let abbreviates = is_short && self.words.iter().any(|own| own.plain.starts_with(&word.plain));
            if self.listed.starts(&parts[at..]) || idea(word).is_among(&ideas) || abbreviates {
                fit += 1;
            } else if idea(word).contradicts(&ideas) {
                fit -= 1;
            }
        }
        fit
    }
}

/// Parts what stands between two values into the first one's words and the second one's.
/// `has_units` tells whether the line puts words after its values.
fn share(between: &[Part], has_units: bool) -> (&[Part], &[Part]) {
    // "9 is larger than 5" is about 9.
    if between.last().is_some_and(|last| last.has(Role::Than)) && between.iter().any(|part| part.has(Role::Copula)) {
        return (between, &[]);
    }
    let is_break = |part: &Part| {
        part.word().is_some_and(|word| word.is_filler()) || part.symbol().is_some_and(|c| ",;|()".contains(c))
    };
    let first_word = between.iter().position(|part| part.word().is_some()).unwrap_or_default();
    let end = match between.iter().position(is_break) {
        Some(at) if at + 1 < between.len() || !between[at].has(Role::Copula) => at,
        _ if has_units => first_word + 1,
        _ => 0,
    };
    between.split_at(end.min(between.len()))
}

fn is_equals(part: &Part) -> bool {
    part.symbol() == Some('=')
}

/// Whether the parts end with "is", `=` or a label's colon, but for signs such as `$`.
fn states_a_value(before: &[Part]) -> bool {
    let signs = before.iter().rev().take_while(|part| part.symbol().is_some()).count();
    let (rest, signs) = before.split_at(before.len() - signs);
    let follows_a_word = rest.last().is_some_and(|part| part.word().is_some());
    signs.iter().filter_map(Part::symbol).any(|sign| sign == '=' || (sign == ':' && follows_a_word))
        || rest.last().is_some_and(|part| part.has(Role::Copula))
}

fn ends_a_sentence(line: &[Part], at: usize) -> bool {
    line[at].symbol().is_some_and(|c| ".,;!?|".contains(c))
        && line.get(at + 1).is_some_and(|next| next.word().is_some())
}

fn is_clause_end(part: &Part) -> bool {
    part.symbol().is_some_and(|c| ":?!.,;|".contains(c))
}

fn last_clause(parts: &[Part]) -> &[Part] {
    parts.rsplit(is_clause_end).find(|clause| clause.iter().any(|part| part.word().is_some())).unwrap_or_default()
}

fn first_clause(parts: &[Part]) -> &[Part] {
    parts.split(is_clause_end).next().unwrap_or_default()
}

fn content(parts: &[Part]) -> Vec<Rc<Word>> {
    let words = parts.iter().filter_map(Part::word);
    words.filter(|word| !word.is_filler() && word.plain.contains(char::is_alphabetic)).cloned().collect()
}
