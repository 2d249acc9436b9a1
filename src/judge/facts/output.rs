//! One student's output over all the runs, as line templates whose values sit in slots.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::key::Key;
use super::lexer::{self, Commas};
use super::number::Reading;
use super::reader;
use super::vocabulary::Part;
use crate::model::{Case, Dialogue, Mark, Source, Termination, Transcript};

/// A line with more is a list or a flood. Going through it again for each of its values would take long.
pub const MOST_VALUES_IN_A_STATEMENT: usize = 64;

pub struct Output<'a> {
    source: &'a Source,
    pub runs: Vec<Run<'a>>,
    pub templates: Vec<Template>,
    pub slots: Vec<Slot>,
    pub has_comma_in_number: bool,
    /// Whether reading until the input ends is the program's way, rather than a slip in some runs.
    pub reads_to_the_end: bool,
}

/// A line with its numbers and typed names masked.
pub struct Template {
    pub parts: Vec<Part>,
    /// As the program first printed it, with `#` for each value.
    pub wording: String,
}

/// One masked place in a template.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub struct Slot {
    pub template: usize,
    /// Its index in the template's parts.
    pub part: usize,
    /// For a template that repeats within a turn, the line of plain words above it.
    pub heading: Option<usize>,
}

pub struct Run<'a> {
    pub case: &'a Case,
    text: String,
    pub lines: Vec<Line>,
    pub values: Vec<Value>,
    /// Where each turn starts in the text.
    turn_starts: Vec<usize>,
    /// The number of lines that the reference read.
    pub last_turn: usize,
    pub has_exited: bool,
    /// Only runs that kept in step with the reference show how the program words things.
    pub teaches: bool,
    /// Where a read first came back with nothing.
    pub starved_at: Option<usize>,
    /// The numbers in the input, in order.
    pub typed: Vec<f64>,
    typed_numbers: HashSet<u64>,
}

pub struct Line {
    pub template: usize,
    pub turn: usize,
    pub bytes: Range<usize>,
    pub values: Range<usize>,
}

#[derive(Clone)]
pub struct Value {
    pub content: Content,
    pub slot: usize,
    pub line: usize,
    pub bytes: Range<usize>,
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Number(Vec<Reading>),
    /// Folded.
    Text(String),
}

/// The printed values that already serve a fact.
pub struct Claims(Vec<Vec<bool>>);

impl Claims {
    pub fn new(output: &Output) -> Self {
        Self(output.runs.iter().map(|run| vec![false; run.values.len()]).collect())
    }

    pub fn take(&mut self, run: usize, value: usize) {
        self.0[run][value] = true;
    }

    pub fn has(&self, run: usize, value: usize) -> bool {
        self.0[run][value]
    }
}

impl Content {
    pub fn reading(&self) -> Option<Reading> {
        if let Self::Number(readings) = self { readings.first().copied() } else { None }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self == other || self.reading().zip(other.reading()).is_some_and(|(a, b)| a.value == b.value)
    }
}

impl Template {
    pub fn has_words(&self) -> bool {
        self.parts.iter().any(|part| part.word().is_some())
    }

    pub fn has_values(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Value))
    }
}

impl<'a> Run<'a> {
    fn new(source: &Source, case: &'a Case, transcript: &Transcript) -> Self {
        let no_dialogue = Dialogue::default();
        let (bytes, dialogues) = match source {
            Source::Screen => {
                (Some(&transcript.stdout), transcript.dialogue.as_ref().zip(case.expected.dialogue.as_ref()))
            }
            Source::File(name) => (transcript.files.get(name), None),
        };
        let (dialogue, model) = dialogues.unwrap_or((&no_dialogue, &no_dialogue));
        let has_exited = matches!(transcript.termination, Termination::Exited(_)) && bytes.is_some();
        let length = bytes.map_or(0, Vec::len);
        let turn_starts: Vec<_> = dialogue.turns(length).map(|turn| turn.start).collect();
        // What a program prints once it is stuck in a loop says nothing, and can be a flood.
        let useful = if has_exited { length } else { turn_starts[turn_starts.len() - 1] };
        let turns = dialogue.turns(useful).map(|turn| lexer::readable(&bytes.map_or(&[][..], Vec::as_slice)[turn]));
        let typed: Vec<f64> =
            String::from_utf8_lossy(&case.stdin).split_whitespace().filter_map(|word| word.parse().ok()).collect();
        Self {
            case,
            text: turns.collect(),
            lines: Vec::new(),
            values: Vec::new(),
            turn_starts,
            last_turn: model.typed_at.len(),
            has_exited,
            teaches: has_exited && dialogue.typed_at.len() >= model.typed_at.len(),
            starved_at: dialogue.starved_at,
            typed_numbers: typed.iter().map(|number| number.to_bits()).collect(),
            typed,
        }
    }

    /// How many lines the program read.
    pub fn turns_taken(&self) -> usize {
        self.turn_starts.len() - 1
    }

    pub fn turn_start(&self, turn: usize) -> usize {
        self.turn_starts.get(turn).copied().unwrap_or(self.text.len())
    }

    pub fn turn_at(&self, offset: usize) -> usize {
        self.turn_starts.partition_point(|&start| start <= offset) - 1
    }

    pub fn lines_in(&self, turns: Range<usize>) -> Range<usize> {
        let first_of = |turn| self.lines.partition_point(|line| line.turn < turn);
        first_of(turns.start)..first_of(turns.end)
    }

    pub fn values_in(&self, lines: &Range<usize>) -> Range<usize> {
        let first_of = |line| self.lines.get(line).map_or(self.values.len(), |line: &Line| line.values.start);
        first_of(lines.start)..first_of(lines.end)
    }

    pub fn text(&self, bytes: &Range<usize>) -> &str {
        &self.text[bytes.clone()]
    }

    /// Names are masked only if they were typed, so every text counts.
    pub fn was_typed(&self, content: &Content) -> bool {
        matches!(content, Content::Text(_))
            || content.reading().is_some_and(|number| self.typed_numbers.contains(&number.value.to_bits()))
    }

    /// Each line that is not blank: its turn, its offset and its text.
    pub fn raw_lines(&self) -> impl Iterator<Item = (usize, usize, &str)> {
        (0..self.turn_starts.len()).flat_map(move |turn| {
            let text = &self.text[self.turn_start(turn)..self.turn_start(turn + 1)];
            let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
            lines.map(move |line| (turn, line.as_ptr().addr() - self.text.as_ptr().addr(), line))
        })
    }
}

impl<'a> Output<'a> {
    pub fn new(source: &'a Source, runs: &[(&'a Case, &'a Transcript)], keys: &[Key], commas: Commas) -> Self {
        let mut runs: Vec<_> = runs.iter().map(|(case, transcript)| Run::new(source, case, transcript)).collect();
        let teaching = || runs.iter().filter(|run| run.teaches);
        let reads_to_the_end = teaching().filter(|run| run.starved_at.is_some()).count() * 10 >= teaching().count() * 9;
        for run in runs.iter_mut().filter(|_| !reads_to_the_end) {
            // A closing pause is followed by a farewell at most, not by numbers.
            run.teaches &=
                !run.starved_at.is_some_and(|at| run.text.bytes().skip(at).any(|byte| byte.is_ascii_digit()));
        }
        if !runs.iter().any(|run| run.teaches) {
            runs.iter_mut().for_each(|run| run.teaches = true);
        }
        let templates = reader::read_lines(&mut runs, keys, commas);
        let has_comma = |run: &Run| run.values.iter().any(|value| run.text(&value.bytes).contains(','));
        let has_comma_in_number = runs.iter().any(has_comma);
        let mut output = Self { source, runs, templates, slots: Vec::new(), has_comma_in_number, reads_to_the_end };
        output.assign_slots();
        output
    }

    /// Until now each value's `slot` is its index in its template's parts.
    fn assign_slots(&mut self) {
        let mut repeats = vec![false; self.templates.len()];
        for turn in self.runs.iter().flat_map(|run| run.lines.chunk_by(|a, b| a.turn == b.turn)) {
            let mut seen = HashSet::new();
            turn.iter().for_each(|line| repeats[line.template] |= !seen.insert(line.template));
        }
        let is_heading: Vec<bool> =
            self.templates.iter().map(|template| template.has_words() && !template.has_values()).collect();
        let mut ids = HashMap::new();
        for run in &mut self.runs {
            for turn in run.lines.chunk_by(|a, b| a.turn == b.turn) {
                let mut heading = None;
                for line in turn {
                    heading = is_heading[line.template].then_some(line.template).or(heading);
                    for value in &mut run.values[line.values.clone()] {
                        let slot = Slot {
                            template: line.template,
                            part: value.slot,
                            heading: heading.filter(|_| repeats[line.template]),
                        };
                        value.slot = *ids.entry(slot).or_insert_with(|| {
                            self.slots.push(slot);
                            self.slots.len() - 1
                        });
                    }
                }
            }
        }
    }

    pub fn mark(&self, bytes: &Range<usize>) -> Mark {
        Mark { source: self.source.clone(), bytes: bytes.clone() }
    }

    pub fn template_of(&self, slot: usize) -> &Template {
        &self.templates[self.slots[slot].template]
    }

    /// The words around a slot, up to the values beside it, or else its heading.
    pub fn label(&self, slot: usize) -> (&[Part], &[Part]) {
        let (Slot { part, heading, .. }, template) = (self.slots[slot], self.template_of(slot));
        if let Some(heading) = heading.filter(|_| !template.has_words()) {
            return (&self.templates[heading].parts, &[]);
        }
        let is_value = |part: &Part| matches!(part, Part::Value);
        let (before, after) = (&template.parts[..part], &template.parts[part + 1..]);
        (before.rsplit(is_value).next().unwrap_or_default(), after.split(is_value).next().unwrap_or_default())
    }
}
