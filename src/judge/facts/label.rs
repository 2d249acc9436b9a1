//! The words that say what a value is. One rule reads them in the reference's lines and in a
//! student's.

use std::ops::Range;
use std::rc::Rc;

use super::reference::ReferenceLine;
use crate::judge::output::{Output, lexer};
use crate::judge::words::{Idea, Lexicon, Part, Role, Word, has_role};
use crate::model::Fact;

/// A shorter word may be a longer one cut short, as `pos` and `h` are.
const LONGEST_ABBREVIATION: usize = 3;
/// How many parts of a line are read on each side of a value. It keeps the work linear in a long
/// line.
const REACH: usize = 40;

/// What a line says of one of its values.
#[derive(Default)]
pub struct Label {
    words: Vec<Rc<Word>>,
    /// The words of the value before it in its sentence: "max" for the 2 in "max 9 at position 2".
    context: Vec<Rc<Word>>,
    /// Whether it is what the line states, as 13 is in "the sum of 6 and 7 is 13".
    pub is_stated: bool,
    /// Whether it only says what the line is about, as 6 and 7 do there.
    pub is_given: bool,
    /// Then the words before it may be its own too, as in "a 15% tip of 7.50".
    pub follows_a_preposition: bool,
}

/// The words by which the reference and the assignment name a fact, or a column of one.
#[derive(Default)]
pub struct Name {
    words: Vec<Rc<Word>>,
    context: Vec<Rc<Word>>,
    /// The fact's `words`.
    listed: Lexicon,
}

impl Label {
    pub fn of_value(output: &Output, run: usize, value: usize) -> Self {
        let (lines, index) = (&output.runs[run].lines, output.runs[run].values[value].line);
        let parts = |line: usize| &output.template(run, line).parts[..];
        // Between two lines of words, either may be the label.
        let has_words_below = lines
            .get(index + 1)
            .is_some_and(|below| below.values.is_empty() && below.turn == lines[index].turn);
        let is_its_label = |heading: &usize| {
            !has_words_below || parts(index).len() > 1 || states_a_value(parts(*heading))
        };
        Self::new(
            parts(index),
            output.place(run, value).part,
            lines[index].heading.filter(is_its_label).map_or(&[], parts),
        )
    }

    /// The label of the value at `bytes` of the reference's output.
    pub fn in_reference(line: &ReferenceLine, bytes: &Range<usize>) -> Self {
        let (parts, at) = line.parts_around(bytes);
        Self::new(&parts, at, &lexer::parts(&line.heading))
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// A line without words is labelled by its heading.
    fn new(line: &[Part], at: usize, heading: &[Part]) -> Self {
        let start = at.saturating_sub(REACH);
        let (line, at) = (&line[start..line.len().min(at + REACH)], at - start);
        let mut label = Self::in_line(line, at);
        let sentence_start = (0..at).rfind(|&index| ends_a_sentence(line, index)).unwrap_or(0);
        if let Some(previous) = (sentence_start..at).rfind(|&index| line[index].is_value()) {
            label.context = Self::in_line(line, previous).words;
        }
        // Beside a number in letters, another is a value too.
        if !line[at].is_value() {
            label.words.retain(|word| word.number.is_none());
        }
        if line.iter().all(|part| part.word().is_none()) {
            let count_values = |parts: &[Part]| parts.iter().filter(|part| part.is_value()).count();
            let mut columns = column_names(heading);
            let has_a_name_each = columns.len() == count_values(line) && line[at].is_value();
            label.words = if has_a_name_each {
                columns.swap_remove(count_values(&line[..at]))
            } else {
                content(last_clause(heading))
            };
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

        let ends_with_words = line
            .rsplit(Part::is_value)
            .next()
            .is_some_and(|end| !content(first_clause(end)).is_empty());
        let starts_with_a_label = line
            .split(Part::is_value)
            .next()
            .is_some_and(|start| start.last().is_some_and(is_equals));
        let has_units = ends_with_words && !starts_with_a_label;
        let mut own_before =
            last_clause(if previous.is_some() { share(before, has_units).1 } else { before });
        let own_after =
            first_clause(if next.is_some() { share(after, has_units).0 } else { after });

        let states = |index: usize| states_a_value(&line[..index]);
        let sentence_end =
            (at..line.len()).find(|&index| ends_a_sentence(line, index)).unwrap_or(line.len());
        let is_stated = states(at)
            || (states(first) && !line[first..].iter().take(last - first).any(is_equals));
        let is_given = !is_stated
            && (at + 1..sentence_end).any(|index| line[index].is_value() && states(index));
        if is_given {
            own_before =
                own_before.rsplit(|part| part.has(Role::Preposition)).next().unwrap_or_default();
        }
        let mut words = [content(own_before), content(own_after)].concat();
        if is_stated && previous.is_some() && content(own_before).is_empty() {
            // In "the square of 5 is 25" and in "5 squared is 25", the words stand further back.
            let sentence_start =
                (0..first).rfind(|&index| ends_a_sentence(line, index)).map_or(0, |end| end + 1);
            let subject =
                line[sentence_start..first].split(Part::is_value).next().unwrap_or_default();
            words.extend(content(last_clause(subject)));
            if content(own_after).is_empty() {
                words.extend(content(before));
            }
        }
        let follows_a_preposition = before
            .iter()
            .rfind(|part| part.word().is_some())
            .is_some_and(|word| word.has(Role::Preposition));
        Self { words, context: Vec::new(), is_stated, is_given, follows_a_preposition }
    }
}

impl Name {
    pub fn of_fact(fact: &Fact) -> Self {
        Self {
            words: content(&lexer::parts(&fact.name)),
            context: Vec::new(),
            listed: Lexicon::new(&fact.words),
        }
    }

    pub fn of_label(label: Label) -> Self {
        Self { words: label.words, ..Self::default() }
    }

    pub fn learn(&mut self, label: Label) {
        for (known, more) in [(&mut self.words, label.words), (&mut self.context, label.context)] {
            for word in more {
                if !known.iter().any(|other| other.text == word.text) {
                    known.push(word);
                }
            }
        }
    }

    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    pub fn add(&mut self, word: &str) {
        self.words.push(Word::new(word));
    }

    /// How many of a label's words are this name's, less those that say the opposite.
    pub fn fit(&self, label: &Label) -> i32 {
        let ideas: Vec<Idea> = self.words.iter().map(idea).collect();
        let parts: Vec<Part> = label.words.iter().cloned().map(Part::Word).collect();
        let mut fit = 0;
        for (at, word) in label.words.iter().enumerate() {
            let is_short =
                word.plain.chars().count() <= LONGEST_ABBREVIATION && word.meanings().is_empty();
            let abbreviates =
                is_short && self.words.iter().any(|own| own.plain.starts_with(&word.plain));
            if self.listed.starts(&parts[at..]) || idea(word).is_among(&ideas) || abbreviates {
                fit += 1;
            } else if idea(word).contradicts(&ideas) {
                fit -= 1;
            }
        }
        fit
    }

    /// Whether a label has one of this name's words in full.
    pub fn is_in(&self, label: &Label) -> bool {
        let ideas: Vec<Idea> = self.words.iter().map(idea).collect();
        label.words.iter().any(|word| word.plain.chars().count() > 1 && idea(word).is_among(&ideas))
    }

    /// How well the words of the values before fit. It tells the position of a minimum from that of
    /// a maximum.
    pub fn fit_of_context(&self, label: &Label) -> i32 {
        let ideas: Vec<Idea> = self.context.iter().map(idea).collect();
        label.context.iter().filter(|word| idea(word).is_among(&ideas)).count() as i32
    }
}

fn idea(word: &Rc<Word>) -> Idea {
    Idea { word: Rc::clone(word), is_denied: false }
}

/// The words of each cell of a heading, or else each of its words.
pub fn column_names(heading: &[Part]) -> Vec<Vec<Rc<Word>>> {
    let cells = heading
        .split(|part| part.symbol().is_some_and(|c| "|,;".contains(c)))
        .filter(|cell| !cell.is_empty());
    let cells: Vec<Vec<Rc<Word>>> = cells.map(content).collect();
    let mut after_prompts =
        heading.rsplit(|part| part.symbol().is_some_and(|c| ":?".contains(c))).map(content);
    let words = after_prompts.find(|words| !words.is_empty()).unwrap_or_default();
    if cells.len() > 1 { cells } else { words.into_iter().map(|word| vec![word]).collect() }
}

/// Parts what stands between two values into the first one's words and the second one's.
/// `has_units` tells whether the line puts words after its values.
fn share(between: &[Part], has_units: bool) -> (&[Part], &[Part]) {
    // "9 is larger than 5" is about 9.
    if has_role(between, Role::Than) && has_role(between, Role::Copula) {
        return (between, &[]);
    }
    let is_stop = |part: &Part| {
        part.has(Role::Conjunction) || part.symbol().is_some_and(|c| ",;|()".contains(c))
    };
    let is_filler = |part: &Part| part.word().is_some_and(|word| word.is_filler());
    let is_last_copula = |at: &usize| at + 1 == between.len() && between[*at].has(Role::Copula);
    let first_break = between
        .iter()
        .position(is_stop)
        .or(between.iter().position(is_filler).filter(|at| !is_last_copula(at)));
    let first_word = between.iter().position(|part| part.word().is_some());
    let end = match (between, first_break, first_word) {
        // As in "50-cent coins".
        ([Part::Symbol('-'), Part::Word(_), Part::Word(_), ..], ..) => 2,
        (_, Some(at), _) => at,
        (_, _, Some(word)) if has_units => word + 1,
        _ => 0,
    };
    between.split_at(end)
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
    parts
        .rsplit(is_clause_end)
        .find(|clause| clause.iter().any(|part| part.word().is_some()))
        .unwrap_or_default()
}

fn first_clause(parts: &[Part]) -> &[Part] {
    parts.split(is_clause_end).next().unwrap_or_default()
}

fn content(parts: &[Part]) -> Vec<Rc<Word>> {
    let words = parts.iter().filter_map(Part::word);
    words
        .filter(|word| {
            !word.is_filler() && !word.has(Role::Than) && word.plain.contains(char::is_alphabetic)
        })
        .cloned()
        .collect()
}
