//! The answer key: what the reference says about one fact, and when.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashSet;

use super::answer::{Answer, Items, Start};
use super::label::{Label, Name};
use super::reference::{
    ReferenceLine, Turn, drawn_blocks, figure_rows, matches, patterns, reference_turns,
};
use crate::judge::output::lexer::{self, Atom};
use crate::judge::output::{Content, Number, NumberFormat};
use crate::judge::words::{Part, Role, Word};
use crate::model::{Case, Fact, FactKind, Match, OutputChannel, Pattern, Shape};

/// A fact with `none` has two keys: one for its value, and one for the message that there is none.
pub struct Key<'a> {
    pub fact: &'a Fact,
    /// As findings give it.
    pub name: String,
    /// The reference's words for each outcome. Empty if the answer is a value or a figure.
    pub messages: Vec<&'a Pattern>,
    /// One for each column, a count last. Empty for a message or a figure.
    pub names: Vec<Name>,
    /// The lines that state it, each with the index of the value among its parts.
    pub sentences: Vec<(Vec<Part>, usize)>,
    /// For each run, in the order in which the reference printed them.
    pub expected_answers: Vec<Vec<Rc<ExpectedAnswer>>>,
}

/// One time that the reference states the fact.
#[derive(Clone)]
pub struct ExpectedAnswer {
    pub turn: usize,
    /// In the reference's output.
    pub bytes: Range<usize>,
    /// The same for its last value alone.
    pub last_value: Range<usize>,
    /// The characters before and after it.
    pub neighbours: (char, char),
    pub answer: Answer,
    /// The value, or the message, as the reference printed it.
    pub shown: String,
}

impl<'a> Key<'a> {
    /// The keys of the `facts` that `source` has to state.
    pub fn all(facts: &'a [Fact], source: &OutputChannel, cases: &[&Case]) -> Vec<Self> {
        let turns: Vec<Vec<Turn>> =
            cases.iter().map(|case| reference_turns(source, case)).collect();
        let mut keys = Vec::new();
        for fact in facts.iter().filter(|fact| fact.sources.contains(source)) {
            let mut expected_answers: Vec<Vec<Rc<ExpectedAnswer>>> =
                turns.iter().map(|turns| expected_answers(fact, turns)).collect();
            let new = |messages, expected_answers| Self {
                fact,
                name: fact.label(source),
                messages,
                names: Vec::new(),
                sentences: Vec::new(),
                expected_answers,
            };
            if !matches!(fact.kind, FactKind::Value(..) | FactKind::Figure(_)) {
                keys.push(new(patterns(fact), expected_answers));
                continue;
            }
            let is_message =
                |due: &mut Rc<ExpectedAnswer>| matches!(due.answer, Answer::Outcome(_));
            let of_none = expected_answers
                .iter_mut()
                .map(|expected_answers| expected_answers.extract_if(.., is_message).collect())
                .collect();
            if matches!(fact.kind, FactKind::Value(shape, _) if shape.is_collection()) {
                // Where the reference lists nothing, the student must not either.
                for (expected_answers, case) in expected_answers
                    .iter_mut()
                    .zip(cases)
                    .filter(|(expected_answers, _)| expected_answers.is_empty())
                {
                    expected_answers.push(empty_list(source, case));
                }
            }
            keys.push_mut(new(Vec::new(), expected_answers)).read_labels(source, cases, &turns);
            if let Some(none) = &fact.none {
                keys.push(new(vec![&none.pattern], of_none));
            }
        }
        keys
    }

    /// From the first line that states the fact in each case.
    fn read_labels(&mut self, source: &OutputChannel, cases: &[&Case], turns: &[Vec<Turn>]) {
        let FactKind::Value(shape, pattern) = &self.fact.kind else { return };
        let width = pattern.columns(*shape);
        self.names = (0..width)
            .map(|_| if width > 1 { Name::default() } else { Name::of_fact(self.fact) })
            .collect();
        let mut seen = HashSet::default();
        for (case, turns) in cases.iter().zip(turns) {
            let first_in = |turn: &Turn| {
                let mut all = matches(self.fact, &turn.text).into_iter();
                all.find(|(_, found)| !found.values.is_empty())
                    .map(|(_, found)| (turn.offset, found.values))
            };
            let Some((offset, values)) = turns.iter().find_map(first_in) else { continue };
            let line = ReferenceLine::at(source, case, offset + values[0].start);
            if !seen.insert(line.text.replace(char::is_numeric, "")) {
                continue;
            }
            for (name, value) in self.names.iter_mut().zip(values) {
                let bytes = offset + value.start..offset + value.end;
                name.learn(Label::in_reference(&line, &bytes));
                self.sentences.push(line.parts_around(&bytes));
            }
        }
        if self.fact.is_count_first {
            self.names.reverse();
        }
        if shape.has_counts() {
            self.names[1].add("count");
        }
    }

    /// Whether a line is word for word one of the reference's, and the fact stands elsewhere in it
    /// than at `part`.
    pub fn stands_elsewhere_in(&self, line: &[Part], part: usize) -> bool {
        let is_alike = |(own, theirs): (&Part, &Part)| match (own, theirs) {
            (Part::Word(own), Part::Word(theirs)) => own.plain == theirs.plain,
            _ => own.symbol() == theirs.symbol() && own.is_value() == theirs.is_value(),
        };
        let without_end = |parts: &[Part]| {
            parts.iter().rposition(|part| part.symbol().is_none()).map_or(0, |last| last + 1)
        };
        let line = &line[..without_end(line)];
        let mut places = Vec::new();
        for (sentence, at) in &self.sentences {
            // Prompts may stand before it.
            let Some(lead) =
                without_end(sentence).checked_sub(line.len()).filter(|lead| lead <= at)
            else {
                continue;
            };
            let starts_well =
                lead == 0 || sentence[lead - 1].symbol().is_some_and(|sign| ":?>".contains(sign));
            if starts_well && line.iter().zip(&sentence[lead..]).all(is_alike) {
                places.push(at - lead);
            }
        }
        line.iter().filter_map(Part::word).any(|word| !word.is_filler() && !word.has(Role::Joiner))
            && !places.is_empty()
            && !places.contains(&part)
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

    /// The characters that the reference's figure is drawn with.
    pub fn characters(&self) -> &str {
        if let FactKind::Figure(characters) = &self.fact.kind { characters } else { "" }
    }

    /// The words of a run's answers, which are values wherever a program prints them.
    pub fn answer_words(&self, run: usize) -> Vec<String> {
        let mut contents = Vec::new();
        for due in &self.expected_answers[run] {
            match &due.answer {
                Answer::Text(text) => contents.extend(contents_of(text)),
                Answer::Items(items) => contents.extend(items.cells.iter().cloned()),
                _ => {}
            }
        }
        let word = |content| {
            if let Content::Word(word) = content { Some(word.plain.clone()) } else { None }
        };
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
            self.last_value = next.last_value.clone();
            self.shown.extend([" ", &next.shown]);
        }
    }
}

fn empty_list(source: &OutputChannel, case: &Case) -> Rc<ExpectedAnswer> {
    let dialogue =
        if *source == OutputChannel::Screen { case.expected.dialogue.as_ref() } else { None };
    let turn = dialogue.map_or(0, |dialogue| dialogue.typed_at.len());
    let answer = Answer::Items(Items::default());
    Rc::new(ExpectedAnswer {
        turn,
        bytes: 0..0,
        last_value: 0..0,
        neighbours: (' ', ' '),
        answer,
        shown: String::new(),
    })
}

pub fn expected_answers(fact: &Fact, turns: &[Turn]) -> Vec<Rc<ExpectedAnswer>> {
    let mut all = Vec::new();
    for turn in turns {
        let mut expected_answers: Vec<ExpectedAnswer> = match &fact.kind {
            FactKind::Figure(characters) => figure(characters, turn).into_iter().collect(),
            _ => matches(fact, &turn.text)
                .into_iter()
                .map(|(index, found)| due(fact, turn, index, &found))
                .collect(),
        };
        expected_answers.dedup_by(|next, due| {
            matches!(due.answer, Answer::Items(_)).then(|| due.extend(next)).is_some()
        });
        if let (FactKind::Value(Shape::Matrix, _), Some(due)) =
            (&fact.kind, expected_answers.first_mut())
            && let Answer::Items(items) = &mut due.answer
        {
            let start =
                turn.text[..due.bytes.start - turn.offset].rfind('\n').map_or(0, |end| end + 1);
            let mut lines = turn.text[start..].lines().filter(|line| !line.trim().is_empty());
            items.start =
                Start::of(lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        }
        all.extend(expected_answers.into_iter().map(Rc::new));
    }
    all
}

fn due(fact: &Fact, turn: &Turn, index: usize, found: &Match) -> ExpectedAnswer {
    let values: Vec<&str> = found.values.iter().map(|value| &turn.text[value.clone()]).collect();
    let bytes = match &found.values[..] {
        [] => found.extent.clone(),
        [first, ..] => first.start..found.values[found.values.len() - 1].end,
    };
    let shown = if values.is_empty() {
        turn.text[bytes.clone()].trim().to_owned()
    } else {
        values.join(" ")
    };
    let answer = match &fact.kind {
        FactKind::Value(..) if values.is_empty() => Answer::Outcome(0),
        FactKind::Value(Shape::Number, _) => Answer::Number(
            Number::read(&shown, NumberFormat::Decimals).unwrap_or(Number::whole(f64::NAN)),
        ),
        FactKind::Value(shape, _) if shape.is_text() => Answer::Text(shown.clone()),
        FactKind::Value(Shape::Histogram, _) => {
            let length = Number::whole(values[1].chars().filter(|c| *c != ' ').count() as f64);
            let label = contents_of(values[0]).into_iter().take(1);
            Answer::Items(Items {
                cells: label.chain([Content::Number(length)]).collect(),
                line_lengths: vec![2],
                start: Start::default(),
            })
        }
        FactKind::Value(shape, pattern) => {
            let mut cells: Vec<Content> =
                values.iter().flat_map(|value| contents_of(value)).collect();
            // A word between the numbers of a list is its separator.
            cells.retain(|cell| !cell.is_word() || pattern.holds_words() || shape.has_columns());
            if fact.is_count_first {
                cells.reverse();
            }
            Answer::Items(Items { line_lengths: vec![cells.len()], cells, start: Start::default() })
        }
        _ => Answer::Outcome(index),
    };
    let in_output = |bytes: &Range<usize>| turn.offset + bytes.start..turn.offset + bytes.end;
    let last_value = in_output(found.values.last().unwrap_or(&bytes));
    ExpectedAnswer {
        turn: turn.number,
        bytes: in_output(&bytes),
        last_value,
        neighbours: lexer::neighbours(&turn.text, &bytes),
        answer,
        shown,
    }
}

fn contents_of(text: &str) -> Vec<Content> {
    let content = |(bytes, atom): (Range<usize>, Atom)| match atom {
        Atom::Word => Some(Content::Word(Word::new(&text[bytes]))),
        Atom::Number(number) => Some(Content::Number(number)),
        Atom::Symbol(_) => None,
    };
    lexer::atoms(text, NumberFormat::Lists).into_iter().filter_map(content).collect()
}

/// The blocks of lines that are drawn with `characters` alone. Beside a taller one, a single line
/// is a decoration.
fn figure(characters: &str, turn: &Turn) -> Option<ExpectedAnswer> {
    let is_drawn = |c| characters.contains(c);
    let mut blocks = drawn_blocks(&turn.text, is_drawn);
    let is_tall = |block: &Range<usize>| turn.text[block.clone()].lines().count() > 1;
    if blocks.iter().any(is_tall) {
        blocks.retain(is_tall);
    }
    let extent = blocks.first()?.start..blocks.last()?.end;
    let text = &turn.text[extent.clone()];
    let lines: Vec<String> =
        figure_rows(text, characters).into_iter().map(|row| text[row].to_owned()).collect();
    let bytes = turn.offset + extent.start..turn.offset + extent.end;
    let (last_value, shown) = (bytes.clone(), lines.join("\n"));
    Some(ExpectedAnswer {
        turn: turn.number,
        bytes,
        last_value,
        neighbours: (' ', ' '),
        shown,
        answer: Answer::Figure(lines),
    })
}
