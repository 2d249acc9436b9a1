//! The answer key: what the reference says about one fact, and when.

use std::ops::Range;
use std::rc::Rc;

use super::answer::{Answer, Items};
use super::label::Label;
use super::reference::{Turn, drawn_blocks, figure_lines, matches, patterns, reference_turns};
use crate::judge::output::lexer::{self, Atom};
use crate::judge::output::{Content, Number, NumberFormat};
use crate::judge::words::Word;
use crate::model::{Case, Fact, FactKind, Match, Pattern, Shape, Source};

/// A fact with `none` has two keys: one for its value, and one for the message that there is none.
pub struct Key<'a> {
    pub fact: &'a Fact,
    /// As findings give it.
    pub name: String,
    /// The reference's words for each outcome. Empty if the answer is a value or a figure.
    pub messages: Vec<&'a Pattern>,
    /// What its label may hold; for a table, one for each column.
    pub labels: Vec<Label>,
    /// For each run, in the order in which the reference printed them.
    pub dues: Vec<Vec<Rc<ExpectedAnswer>>>,
}

/// One time that the reference states the fact.
#[derive(Clone)]
pub struct ExpectedAnswer {
    pub turn: usize,
    /// In the reference's output.
    pub bytes: Range<usize>,
    pub answer: Answer,
    /// The value, or the message, as the reference printed it.
    pub shown: String,
}

impl<'a> Key<'a> {
    /// The keys of the `facts` that `source` has to state.
    pub fn all(facts: &'a [Fact], source: &Source, cases: &[&Case]) -> Vec<Self> {
        let turns: Vec<Vec<Turn>> = cases.iter().map(|case| reference_turns(source, case)).collect();
        let mut keys = Vec::new();
        for fact in facts.iter().filter(|fact| fact.sources.contains(source)) {
            let mut dues: Vec<Vec<Rc<ExpectedAnswer>>> = turns.iter().map(|turns| dues(fact, turns)).collect();
            let new = |messages, labels, dues| Self { fact, name: fact.label(source), messages, labels, dues };
            if !matches!(fact.kind, FactKind::Value(..) | FactKind::Figure(_)) {
                keys.push(new(patterns(fact), Vec::new(), dues));
                continue;
            }
            let is_message = |due: &mut Rc<ExpectedAnswer>| matches!(due.answer, Answer::Outcome(_));
            let of_none = dues.iter_mut().map(|dues| dues.extract_if(.., is_message).collect()).collect();
            if matches!(fact.kind, FactKind::Value(shape, _) if shape.is_collection()) {
                // Where the reference lists nothing, the student must not either.
                for (dues, case) in dues.iter_mut().zip(cases).filter(|(dues, _)| dues.is_empty()) {
                    dues.push(empty_list(source, case));
                }
            }
            keys.push(new(Vec::new(), Label::of_fact(fact, turns.iter().flatten()), dues));
            keys.extend(fact.none.as_ref().map(|none| new(vec![&none.pattern], Vec::new(), of_none)));
        }
        keys
    }

    /// `None` for a message, an outcome or a figure.
    pub fn shape(&self) -> Option<Shape> {
        match self.fact.kind {
            FactKind::Value(shape, _) if self.messages.is_empty() => Some(shape),
            _ => None,
        }
    }

    /// Whether it is the message that a value's place takes when there is no value.
    pub fn is_none_message(&self) -> bool {
        self.fact.none.is_some() && !self.messages.is_empty()
    }

    /// The words of a run's answers, which are values wherever a program prints them.
    pub fn answer_words(&self, run: usize) -> Vec<String> {
        let mut contents = Vec::new();
        for due in &self.dues[run] {
            match &due.answer {
                Answer::Text(text) => contents.extend(contents_of(text)),
                Answer::Items(items) => contents.extend(items.cells.iter().cloned()),
                _ => {}
            }
        }
        let word = |content| if let Content::Word(word) = content { Some(word.plain.clone()) } else { None };
        contents.into_iter().filter_map(word).collect()
    }
}

impl ExpectedAnswer {
    pub fn is_empty_list(&self) -> bool {
        matches!(&self.answer, Answer::Items(items) if items.cells.is_empty())
    }

    /// Makes one list of this and the next.
    pub fn extend(&mut self, next: &Self) {
        if let (Answer::Items(items), Answer::Items(more)) = (&mut self.answer, &next.answer) {
            items.cells.extend(more.cells.iter().cloned());
            items.line_lengths.extend(&more.line_lengths);
            self.bytes.end = next.bytes.end;
            self.shown.extend([" ", &next.shown]);
        }
    }
}

fn empty_list(source: &Source, case: &Case) -> Rc<ExpectedAnswer> {
    let dialogue = case.expected.dialogue.as_ref().filter(|_| *source == Source::Screen);
    let turn = dialogue.map_or(0, |dialogue| dialogue.typed_at.len());
    Rc::new(ExpectedAnswer { turn, bytes: 0..0, answer: Answer::Items(Items::default()), shown: String::new() })
}

pub fn dues(fact: &Fact, turns: &[Turn]) -> Vec<Rc<ExpectedAnswer>> {
    let mut all = Vec::new();
    for turn in turns {
        let mut dues: Vec<ExpectedAnswer> = match &fact.kind {
            FactKind::Figure(characters) => figure(characters, turn).into_iter().collect(),
            _ => matches(fact, &turn.text).into_iter().map(|(index, found)| due(fact, turn, index, &found)).collect(),
        };
        dues.dedup_by(|next, due| matches!(due.answer, Answer::Items(_)).then(|| due.extend(next)).is_some());
        all.extend(dues.into_iter().map(Rc::new));
    }
    all
}

fn due(fact: &Fact, turn: &Turn, index: usize, found: &Match) -> ExpectedAnswer {
    let values: Vec<&str> = found.values.iter().map(|value| &turn.text[value.clone()]).collect();
    let bytes = match &found.values[..] {
        [] => found.extent.clone(),
        [first, ..] => first.start..found.values[found.values.len() - 1].end,
    };
    let shown = if values.is_empty() { turn.text[bytes.clone()].trim().to_owned() } else { values.join(" ") };
    let answer = match &fact.kind {
        FactKind::Value(..) if values.is_empty() => Answer::Outcome(0),
        FactKind::Value(Shape::Number, _) => Answer::Number(Number::plain(&shown).unwrap_or(Number::whole(f64::NAN))),
        FactKind::Value(shape, _) if shape.is_text() => Answer::Text(shown.clone()),
        FactKind::Value(Shape::Histogram, _) => {
            let length = Number::whole(values[1].chars().filter(|c| *c != ' ').count() as f64);
            let label = contents_of(values[0]).into_iter().take(1);
            Answer::Items(Items { cells: label.chain([Content::Number(length)]).collect(), line_lengths: vec![2] })
        }
        FactKind::Value(shape, pattern) => {
            let mut cells: Vec<Content> = values.iter().flat_map(|value| contents_of(value)).collect();
            // A word between the numbers of a list is its separator.
            cells.retain(|cell| !cell.is_word() || pattern.holds_words() || shape.has_columns());
            if fact.is_count_first {
                cells.reverse();
            }
            Answer::Items(Items { line_lengths: vec![cells.len()], cells })
        }
        _ => Answer::Outcome(index),
    };
    ExpectedAnswer { turn: turn.number, bytes: turn.offset + bytes.start..turn.offset + bytes.end, answer, shown }
}

fn contents_of(text: &str) -> Vec<Content> {
    let content = |(bytes, atom): (Range<usize>, Atom)| match atom {
        Atom::Word => Some(Content::Word(Rc::new(Word::new(&text[bytes])))),
        Atom::Number(number) => Some(Content::Number(number)),
        Atom::Symbol(_) => None,
    };
    lexer::atoms(text, NumberFormat::Lists).into_iter().filter_map(content).collect()
}

/// The tallest block of lines that are drawn with `characters` alone.
fn figure(characters: &str, turn: &Turn) -> Option<ExpectedAnswer> {
    let blocks = drawn_blocks(&turn.text, |c| characters.contains(c));
    let block = blocks.into_iter().max_by_key(|block| turn.text[block.clone()].lines().count())?;
    let lines = figure_lines(&turn.text[block.clone()]);
    let bytes = turn.offset + block.start..turn.offset + block.end;
    Some(ExpectedAnswer { turn: turn.number, bytes, shown: lines.join("\n"), answer: Answer::Figure(lines) })
}
