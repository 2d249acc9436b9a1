//! Turns what a program says on each occasion into findings.

use std::cell::RefCell;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::answer::{self, Agreement, Answer, Items};
use super::assign::Reading;
use super::candidate::{Candidate, Observation};
use super::candidates::printed_items;
use super::items::{ItemComparison, spelling};
use super::key::ExpectedAnswer;
use super::label::Name;
use super::placement::Placement;
use super::reference::{ReferenceLine, figure_rows};
use crate::judge::output::{Content, Number, Output, Run, lexer};
use crate::model::{
    Example, FactKind, FactSheet, Finding, NearMiss, OutputChannel, OutputSpan, Question, Shape,
};
use crate::text::shorten;

/// In characters.
const LONGEST_QUOTE: usize = 200;
/// How many items a finding quotes, and how many of them come before the first difference.
const QUOTED: usize = 12;
const QUOTED_BEFORE: usize = 4;
/// In characters.
const LONGEST_EXAMPLE: usize = 60;
/// A program words a line the same way every time, so a few of its observations show all.
pub const SAMPLE_SIZE: usize = 12;

/// Findings, each with the index of its run.
pub type Found = Vec<(usize, Finding)>;

/// Checks one fact.
pub struct Check<'a> {
    pub sheet: &'a FactSheet,
    pub reading: &'a Reading<'a>,
    pub placement: &'a Placement<'a>,
    pub output: &'a Output<'a>,
    /// The run and the id of each question so far.
    pub asked: RefCell<HashSet<(usize, String)>>,
}

impl<'a> Check<'a> {
    pub fn fact(&self) -> String {
        self.placement.key.name.clone()
    }

    pub fn run(&self, observation: &Observation) -> &'a Run<'a> {
        &self.output.runs[self.placement.run_of(observation)]
    }

    /// For a table, its last column's.
    pub fn name(&self) -> &'a Name {
        &self.placement.key.names[self.placement.key.names.len() - 1]
    }

    /// The first value that has that name.
    pub fn result_in(&self, observation: &Observation) -> usize {
        observation.values[(self.placement.key.names.len() - 1).min(observation.values.len() - 1)]
    }

    pub fn due(&self, occasion: usize) -> &'a ExpectedAnswer {
        &self.placement.schedule.occasions[occasion].due
    }

    pub fn expected(&self, occasion: usize) -> &'a str {
        &self.due(occasion).shown
    }

    pub fn expected_in_short(&self, occasion: usize) -> String {
        shorten(&self.expected(occasion).replace('\n', "↵"), LONGEST_QUOTE)
    }

    pub fn line_mark(&self, run: usize, line: usize) -> OutputSpan {
        self.output.mark(&self.output.runs[run].lines[line].bytes)
    }

    /// `line` is the program's line that the question is about, if it has one.
    pub fn ask(&self, question: Question, occasion: usize, line: Option<usize>) -> Finding {
        let window = self.placement.schedule.window_of(occasion);
        let (run, due) = (&self.output.runs[window.run], self.due(occasion));
        let bytes = line.map_or_else(|| window.place(run), |line| run.lines[line].bytes.clone());
        // An example takes a pass over the input, and only the first of a run's like questions is
        // kept.
        let is_first = self.asked.borrow_mut().insert((window.run, question.id("", "")));
        let reference = || ReferenceLine::at(self.output.source, run.case, due.bytes.start).text;
        let example = is_first
            .then(|| Example::new(run.case, due.turn, run.line_at(bytes.start), &reference()));
        Finding::Unsure { fact: self.fact(), question, example, mark: self.output.mark(&bytes) }
    }

    pub fn ask_about(&self, question: Question, observation: &Observation) -> Finding {
        self.ask(question, observation.occasion, Some(observation.line))
    }

    /// How a question quotes a line. One without words says nothing alone, so its heading comes
    /// too.
    pub fn wording(&self, run: usize, line: usize) -> String {
        let (template, heading) =
            (self.output.template(run, line), self.output.runs[run].lines[line].heading);
        match heading.filter(|_| !template.has_words) {
            Some(heading) => {
                format!("{} / {}", self.output.template(run, heading).wording, template.wording)
            }
            None => template.wording.clone(),
        }
    }

    /// The same for all that one candidate says, so that it is asked about once.
    pub fn wording_of(&self, candidate: &Candidate) -> String {
        let present = candidate.observations.iter().filter(|observation| observation.is_present());
        let longest = present.take(SAMPLE_SIZE).max_by_key(|observation| {
            (!self.run(observation).case.hidden, observation.values.len())
        });
        longest
            .map(|observation| self.wording(self.placement.run_of(observation), observation.line))
            .unwrap_or_default()
    }

    pub fn near_miss(&self, miss: NearMiss, observation: &Observation) -> Finding {
        let example = |text: &str| shorten(&text.trim_end().replace('\n', "↵"), LONGEST_EXAMPLE);
        let (run, due) = (self.run(observation), self.due(observation.occasion));
        let (mut expected, actual) = (example(&due.shown), example(run.text(&observation.bytes)));
        if self.placement.key.shape() == Some(Shape::Matrix)
            && *self.output.source == OutputChannel::Screen
        {
            expected = example(&lexer::readable(&run.case.expected.stdout[due.bytes.clone()]));
        }
        self.ask_about(Question::Nearly { miss, expected, actual }, observation)
    }

    pub fn wrong(&self, candidate: &Candidate, observation: &Observation) -> Finding {
        match &self.due(observation.occasion).answer {
            Answer::Number(expected) => self.wrong_number(observation, *expected),
            Answer::Text(_) => self.wrong_value(observation.occasion, &observation.bytes),
            Answer::Outcome(_) => {
                let (expected, actual) = (
                    self.expected(observation.occasion),
                    self.run(observation).text(&observation.bytes),
                );
                let mark = self.output.mark(&observation.bytes);
                Finding::WrongChoice {
                    fact: self.fact(),
                    expected: expected.into(),
                    actual: actual.into(),
                    mark,
                }
            }
            Answer::Figure(lines) => self.wrong_figure(observation, lines),
            Answer::Items(items) => self.wrong_items(candidate, observation, items),
        }
    }

    /// The program gave what stands at `bytes` as its answer.
    pub fn wrong_value(&self, occasion: usize, bytes: &Range<usize>) -> Finding {
        let actual = self.output.runs[self.placement.schedule.occasions[occasion].run]
            .text(bytes)
            .to_owned();
        let expected = self.expected(occasion).to_owned();
        Finding::WrongValue { fact: self.fact(), expected, actual, mark: self.output.mark(bytes) }
    }

    fn wrong_number(&self, observation: &Observation, wanted: Number) -> Finding {
        let (run, fact, mark) =
            (self.run(observation), self.fact(), self.output.mark(&observation.bytes));
        let printed = if wanted.decimals > 0 && !wanted.has_exponent {
            run.values[observation.values[0]].content.number()
        } else {
            None
        };
        let Some(printed) = printed else {
            return self.wrong_value(observation.occasion, &observation.bytes);
        };
        let (precision, actual) =
            (self.placement.key.fact.precision, run.text(&observation.bytes).to_owned());
        let minimum = answer::minimum_decimals(wanted, precision);
        let expected = format!(
            "{:.*}",
            printed.decimals.max(minimum).min(wanted.decimals) as usize,
            wanted.value
        );
        if answer::has_too_few_decimals(printed, wanted, precision) {
            Finding::TooFewDecimals { fact, expected, actual, decimals: minimum as u8, mark }
        } else {
            Finding::WrongValue { fact, expected, actual, mark }
        }
    }

    fn wrong_figure(&self, observation: &Observation, expected: &[String]) -> Finding {
        let text = self.run(observation).text(&observation.bytes);
        let printed = figure_rows(text, self.placement.key.characters());
        for (row, (own, wanted)) in (1..).zip(printed.iter().zip(expected)) {
            if text[own.clone()] != *wanted {
                // Spaces are what usually differs, so they have to show.
                let [expected, actual] =
                    [wanted, &text[own.clone()]].map(|line| line.replace(' ', "·"));
                let mark = self.output.mark(
                    &(observation.bytes.start + own.start..observation.bytes.start + own.end),
                );
                return Finding::WrongRow { fact: self.fact(), row, expected, actual, mark };
            }
        }
        let mark = self.line_mark(self.placement.run_of(observation), observation.line);
        Finding::RowCount {
            fact: self.fact(),
            expected: expected.len(),
            actual: printed.len(),
            mark,
        }
    }

    fn wrong_items(
        &self,
        candidate: &Candidate,
        observation: &Observation,
        expected: &Items,
    ) -> Finding {
        match ItemComparison::new(self.placement.key.fact) {
            None => self.wrong_value(observation.occasion, &observation.bytes),
            // Counts without their labels are compared as a list.
            Some(comparison) if comparison.width == 1 || candidate.traits.is_combination => {
                self.wrong_list(&comparison, observation, expected)
            }
            Some(comparison) => self.wrong_table(&comparison, observation, expected),
        }
    }

    /// The first item that differs. If none does, the lines are broken in another way.
    fn wrong_list(
        &self,
        comparison: &ItemComparison,
        observation: &Observation,
        expected: &Items,
    ) -> Finding {
        let (run, fact, width) = (self.run(observation), self.fact(), comparison.width);
        let (values, printed) = (&observation.values, printed_items(run, &observation.values));
        let texts = Vec::from_iter(values.iter().map(|&value| run.text(&run.values[value].bytes)));
        let last_column = || expected.cells.iter().skip(width - 1).step_by(width);
        let wanted = Vec::from_iter(last_column().map(spelling));
        let pairs = printed.cells.chunks(1).zip(last_column().map(std::slice::from_ref));
        let at =
            pairs.take_while(|(own, due)| comparison.of_rows(own, due) == Agreement::Right).count();
        let value = values[at.min(values.len() - 1)];
        let (actual, mark) = (quote(&texts, at), self.output.mark(&run.values[value].bytes));
        if wanted.is_empty() {
            return Finding::SaidOutOfPlace { fact, actual, mark };
        }
        if at < wanted.len().max(texts.len()) {
            return Finding::WrongValue { fact, expected: quote(&wanted, at), actual, mark };
        }
        let (due_rows, own_rows) = (expected.line_lengths.len(), printed.line_lengths.len());
        if due_rows != own_rows {
            return Finding::RowCount { fact, expected: due_rows, actual: own_rows, mark };
        }
        let start = self.due(observation.occasion).bytes.start;
        let expected =
            ReferenceLine::at(self.output.source, run.case, start).text.replace(' ', "·");
        let actual = run.line_at(observation.bytes.start).replace(' ', "·");
        let mark = self.output.mark(&run.lines[run.values[values[0]].line].bytes);
        Finding::WrongRow { fact, row: 1, expected, actual, mark }
    }

    /// The first row that differs. If none does, there are too few rows or too many.
    fn wrong_table(
        &self,
        comparison: &ItemComparison,
        observation: &Observation,
        expected: &Items,
    ) -> Finding {
        let (run, fact, width) = (self.run(observation), self.fact(), comparison.width);
        let (values, printed) = (&observation.values, printed_items(run, &observation.values));
        let line_of = |item: usize| &run.lines[run.values[values[item]].line].bytes;
        let own_rows = comparison.numbered_rows(&printed);
        let mut wanted_rows = comparison.numbered_rows(expected);
        if self.placement.key.fact.any_order == Some(true) {
            // Each row is compared with the one that has its label.
            let label = |row: &[Content]| spelling(&row[0]).to_lowercase();
            let mut places = HashMap::default();
            for (place, (_, row)) in own_rows.iter().enumerate() {
                places.insert(label(row), place);
            }
            wanted_rows.sort_by_cached_key(|(_, row)| {
                places.get(&label(row)).copied().unwrap_or(usize::MAX)
            });
        }
        for ((own, own_cells), (row, cells)) in own_rows.iter().zip(&wanted_rows) {
            if comparison.of_rows(own_cells, cells) == Agreement::Right {
                continue;
            }
            let mut bytes = line_of(own * width).end..0;
            for &value in &values[own * width..][..width] {
                let cell = &run.values[value].bytes;
                bytes = bytes.start.min(cell.start)..bytes.end.max(cell.end);
            }
            let wanted =
                Vec::from_iter(expected.cells[row * width..][..width].iter().map(spelling));
            let (actual, mark) =
                (shorten(run.text(&bytes), LONGEST_QUOTE), self.output.mark(&bytes));
            return Finding::WrongRow {
                fact,
                row: own + 1,
                expected: wanted.join(" "),
                actual,
                mark,
            };
        }
        let actual = if own_rows.len() == wanted_rows.len() {
            printed.cells.len() / width
        } else {
            own_rows.len()
        };
        let mark = self.output.mark(line_of(values.len() - 1));
        Finding::RowCount { fact, expected: wanted_rows.len(), actual, mark }
    }

    pub fn is_choice(&self) -> bool {
        matches!(self.placement.key.fact.kind, FactKind::Choice { .. })
    }
}

/// The part of a list around its item `at`.
fn quote(items: &[impl AsRef<str>], at: usize) -> String {
    let skipped = if at < QUOTED { 0 } else { at - QUOTED_BEFORE };
    let shown = items.iter().skip(skipped).take(QUOTED).map(AsRef::as_ref);
    let (before, after) =
        ((skipped > 0).then_some("…"), (items.len() > skipped + QUOTED).then_some("…"));
    before.into_iter().chain(shown).chain(after).collect::<Vec<_>>().join(" ")
}
