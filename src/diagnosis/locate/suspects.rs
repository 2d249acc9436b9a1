//! Ranks statements by which cases run them, and by how near they are to where the wrong output was
//! printed.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::ops::Range;

use similar::DiffTag;

use super::trace::{Trace, TracedRun};
use crate::language::Misprint;
use crate::model::{Annotation, Comparison, Finding, OutputChannel};
use crate::testing::TestedProgram;
use crate::text::{decode, diff};

/// What is left of a statement's blame when it is passed on to one that it depends on.
const FADING: f64 = 0.85;
/// Outputs are compared byte by byte only up to here.
const MOST_BYTES: usize = 1500;

/// For each statement, how likely it is to hold the bug. Only their ratios mean something.
pub fn suspicion(trace: &Trace, tested: &TestedProgram, notes: &[Annotation]) -> Vec<f64> {
    let mut blame = vec![0.0; trace.statements.len()];
    for run in trace.failing() {
        let passed_on = spread_blame(trace, run, first_to_blame(trace, run, tested));
        for (total, share) in blame.iter_mut().zip(passed_on) {
            *total += share / trace.failing().count() as f64;
        }
    }
    let noted = notes
        .iter()
        .filter(|note| note.is_a_cause() || note.is_a_warning())
        .flat_map(|note| &note.span);
    let noted: Vec<_> = noted.map(|span| (&span.file, span.line)).collect();
    let score = |(index, blame): (usize, f64)| {
        let span = &trace.statements[index].span;
        let bonus = if noted.contains(&(&span.file, span.line)) { 0.7 } else { 0.0 };
        // Among equals, the statement that does most has most room for a bug.
        let room = 0.8 + 0.05 * trace.statements[index].reads.len().min(5) as f64;
        (0.3 + blame * room + bonus) * ochiai(trace, index).max(0.02)
    };
    blame.into_iter().enumerate().map(score).collect()
}

/// The usual measure of how well "runs this statement" matches "fails".
fn ochiai(trace: &Trace, statement: usize) -> f64 {
    let running: Vec<_> = trace.runs.iter().filter(|run| trace.has_run(run, statement)).collect();
    let failing = running.iter().filter(|run| run.fails).count();
    failing as f64 / ((trace.failing().count() * running.len()).max(1) as f64).sqrt()
}

/// The statements that printed what is wrong, or that kept the program from ending.
fn first_to_blame(trace: &Trace, run: &TracedRun, tested: &TestedProgram) -> Vec<usize> {
    if run.steps.is_none() && !run.ran_often.is_empty() {
        return run.ran_often.clone();
    }
    let marks = tested.findings[run.case]
        .iter()
        .filter_map(Finding::mark)
        .filter(|mark| mark.source == OutputChannel::Screen);
    let mut wrong: Vec<_> = marks.map(|mark| mark.bytes.clone()).collect();
    if !tested.exercise.is_dialogue() {
        wrong.extend(
            changes(&run.output, &tested.exercise.cases[run.case].expected.stdout)
                .into_iter()
                .map(|it| it.0),
        );
    }
    // Where text is missing, the statement that printed just before it is taken.
    let touches = |printed: &Range<usize>, wrong: &Range<usize>| {
        printed.start < wrong.end && wrong.start < printed.end + usize::from(wrong.is_empty())
    };
    let printers =
        run.printed.iter().filter(|(_, bytes)| wrong.iter().any(|wrong| touches(bytes, wrong)));
    let printers: Vec<_> = printers.map(|(statement, _)| *statement).collect();
    let all = (0..trace.statements.len()).filter(|&index| trace.statements[index].prints);
    if printers.is_empty() { all.collect() } else { printers }
}

/// Follows variables back to where they were set, and statements out to the tests that govern them.
fn spread_blame(trace: &Trace, run: &TracedRun, first: Vec<usize>) -> Vec<f64> {
    let mut writers = HashMap::<&str, Vec<usize>>::new();
    for (index, statement) in trace.statements.iter().enumerate() {
        for name in &statement.writes {
            writers.entry(name).or_default().push(index);
        }
    }
    let mut blame = vec![0.0; trace.statements.len()];
    let mut waiting: VecDeque<_> = first.into_iter().map(|index| (index, 1.0)).collect();
    while let Some((index, share)) = waiting.pop_front() {
        if blame[index] > 0.0 {
            continue;
        }
        blame[index] = share;
        let statement = &trace.statements[index];
        // One that did not run matters only through the test that kept it from running.
        let reads = statement.reads.iter().filter(|_| trace.has_run(run, index));
        let sources = reads.filter_map(|name| writers.remove(name.as_str())).flatten();
        waiting.extend(sources.chain(statement.parent).map(|next| (next, share * FADING)));
    }
    blame
}

/// The parts of `actual` that differ, each with the part of `expected` in its place.
fn changes(actual: &[u8], expected: &[u8]) -> Vec<(Range<usize>, Range<usize>)> {
    let [actual, expected] = [actual, expected].map(|text| &text[..text.len().min(MOST_BYTES)]);
    let all = diff(actual, expected, None).into_iter().map(|change| change.as_tag_tuple());
    all.filter(|(tag, ..)| *tag != DiffTag::Equal).map(|(_, old, new)| (old, new)).collect()
}

/// Roughly how many bytes are wrong. A missing one counts for more, so that printing nothing is no
/// progress.
pub fn distance(actual: &[u8], expected: &[u8]) -> usize {
    let same = actual.iter().zip(expected).take_while(|(a, b)| a == b).count();
    let [actual, expected] = [actual, expected].map(|text| &text[same..]);
    let [head, wanted] = [actual, expected].map(|text| &text[..text.len().min(MOST_BYTES / 5)]);
    let beyond = (actual.len() - head.len()).abs_diff(expected.len() - wanted.len());
    changes(head, wanted)
        .into_iter()
        .map(|(extra, missing)| extra.len() + 3 * missing.len())
        .sum::<usize>()
        + beyond
}

/// Where the wording is fixed: what statements printed, beside what they should have. A fix may be
/// shown to the student, so hidden cases lend it no text.
pub fn misprints(trace: &Trace, tested: &TestedProgram) -> Vec<Misprint> {
    let mut found = Vec::new();
    let has_fixed_words =
        !matches!(tested.exercise.comparison, Comparison::Facts(_) | Comparison::Checker(_));
    for run in
        trace.failing().filter(|run| has_fixed_words && !tested.exercise.cases[run.case].hidden)
    {
        let expected = &tested.exercise.cases[run.case].expected.stdout;
        let changes = changes(&run.output, expected);
        let mut seen = Vec::new();
        for (statement, bytes) in run.printed.iter().filter(|(_, bytes)| bytes.end < MOST_BYTES) {
            // Text that is missing between two statements may be either's.
            for takes_earlier in [false, true] {
                let start =
                    place_in_expected(&changes, bytes.start, !takes_earlier && bytes.start > 0);
                let end = place_in_expected(
                    &changes,
                    bytes.end,
                    !takes_earlier || bytes.end == run.output.len(),
                );
                let (printed, wanted) =
                    (&run.output[bytes.clone()], expected.get(start..end).unwrap_or_default());
                if printed != wanted
                    && seen.iter().filter(|earlier| *earlier == statement).count() < 2
                {
                    seen.push(*statement);
                    let statement = trace.statements[*statement].span.clone();
                    found.push(Misprint {
                        statement,
                        printed: decode(printed),
                        wanted: decode(wanted),
                    });
                }
            }
        }
    }
    found
}

/// The words that should have followed, in the visible cases in which the program printed too
/// little.
pub fn missing_endings(trace: &Trace, tested: &TestedProgram) -> BTreeSet<String> {
    const LONGEST: usize = 80;
    let mut endings = BTreeSet::new();
    for run in trace.failing().filter(|run| !tested.exercise.cases[run.case].hidden) {
        let ending = tested.exercise.cases[run.case]
            .expected
            .stdout
            .strip_prefix(&run.output[..])
            .unwrap_or_default();
        // Digits would be an answer that is written into the program, not a fix.
        if (1..=LONGEST).contains(&ending.trim_ascii().len())
            && !ending.iter().any(u8::is_ascii_digit)
        {
            endings.insert(decode(ending));
        }
    }
    endings
}

/// The offset that matches `at`. If text is missing just there, `is_after` says which side of it is
/// meant.
fn place_in_expected(changes: &[(Range<usize>, Range<usize>)], at: usize, is_after: bool) -> usize {
    let is_passed =
        |old: &Range<usize>| old.start < at || (old.is_empty() && old.start == at && is_after);
    match changes.iter().rfind(|(old, _)| is_passed(old)) {
        Some((old, new)) => new.end + at.saturating_sub(old.end),
        None => at,
    }
}
