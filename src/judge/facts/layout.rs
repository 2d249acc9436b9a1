//! Questions about answers whose values are right, but whose lines or row numbers may not be.

use super::answer::{Agreement, Answer};
use super::candidate::Observation;
use super::candidates::printed_items;
use super::check::{Check, Found};
use super::reference::ReferenceLine;
use crate::judge::output::Origin;
use crate::model::{NearMiss, OutputChannel, Shape};

pub fn questions(check: &Check) -> Found {
    let spoken = check.placement.chosen_observations().map(|(_, said)| said);
    let right: Vec<&Observation> =
        spoken.filter(|said| said.agreement == Agreement::Right).collect();
    let ask =
        |miss, said: &Observation| (check.placement.run_of(said), check.near_miss(miss, said));
    let mut found = Found::new();
    match check.placement.key.shape().filter(|_| check.sheet.asks_about_near_misses) {
        Some(Shape::ExactText) => {
            found.extend(
                with_odd_gaps(check, &right)
                    .into_iter()
                    .map(|said| ask(NearMiss::OtherLineBreaks, said)),
            );
        }
        Some(Shape::List | Shape::Table) => {
            for said in right {
                if has_other_numbering(check, said) {
                    found.push(ask(NearMiss::OtherNumbering, said));
                } else if has_odd_lines(check, said, check.placement.key.names.len()) {
                    found.push(ask(NearMiss::OtherLineBreaks, said));
                }
            }
        }
        _ => {}
    }
    found
}

/// Whether the reference prints several items to a line and the program breaks its lines otherwise,
/// or the program breaks them at no regular place.
fn has_odd_lines(check: &Check, said: &Observation, width: usize) -> bool {
    let (run, due) = (check.run(said), check.due(said.occasion));
    let (Answer::Items(expected), OutputChannel::Screen) = (&due.answer, check.output.source)
    else {
        return false;
    };
    let own = printed_items(run, &said.values).line_lengths;
    let lines = run.case.expected.stdout[due.bytes.clone()].split(|&byte| byte == b'\n').count();
    let is_one_turn = run.case.expected.dialogue.as_ref().is_none_or(|dialogue| {
        dialogue.typed_at.get(due.turn).is_none_or(|&at| at >= due.bytes.end)
    });
    if is_one_turn && lines > 1 && lines * width < expected.cells.len() {
        return own.len() != lines || (width == 1 && own != expected.line_lengths);
    }
    let is_regular = own
        .split_last()
        .is_some_and(|(last, full)| full.iter().all(|length| *length == own[0] && last <= length));
    width == 1 && !is_regular && own != expected.line_lengths
}

/// Where the reference prints a text on each line: those that are glued to the one before, or
/// follow blank lines that the program does not always print.
fn with_odd_gaps<'s>(check: &Check, right: &[&'s Observation]) -> Vec<&'s Observation> {
    let mut gaps = Vec::new();
    for pair in right
        .windows(2)
        .filter(|pair| check.placement.run_of(pair[0]) == check.placement.run_of(pair[1]))
    {
        let (run, [first, second]) =
            (check.run(pair[0]), [0, 1].map(|at| &check.due(pair[at].occasion).bytes));
        let is_next_line = *check.output.source == OutputChannel::Screen
            && run.case.expected.stdout.get(first.end..second.start) == Some(b"\n");
        let gap = run.text(&(pair[0].bytes.end.min(pair[1].bytes.start)..pair[1].bytes.start));
        if is_next_line && gap.trim().is_empty() {
            gaps.push((gap.matches('\n').count(), pair[1]));
        }
    }
    let usual = gaps.iter().map(|(line_ends, _)| *line_ends).min().unwrap_or_default();
    gaps.into_iter()
        .filter(|(line_ends, _)| *line_ends == 0 || *line_ends > usual)
        .map(|(_, said)| said)
        .collect()
}

/// Whether the rows of both the program and the reference are numbered, one from 0 and the other
/// from 1, or the program gives them all one number.
fn has_other_numbering(check: &Check, observation: &Observation) -> bool {
    let (index, run) = (check.placement.run_of(observation), check.run(observation));
    let (due, first) = (check.due(observation.occasion), run.lines[observation.line].values.start);
    let origin = check.output.origin(index, first);
    let has_rows = matches!(&due.answer, Answer::Items(items) if items.line_lengths.len() > 2);
    if !has_rows
        || observation.values.contains(&first)
        || !matches!(origin, Origin::Counter | Origin::Constant)
    {
        return false;
    }
    let starts = |offset: usize| {
        ReferenceLine::at(check.output.source, run.case, offset).numbers().into_iter().next()
    };
    let (Some(own), Some((bytes, start)), Some((_, end))) =
        (run.values[first].content.number(), starts(due.bytes.start), starts(due.last_value.start))
    else {
        return false;
    };
    // An array's index is no part of a task.
    let is_an_index = run.neighbours(&run.values[first].bytes).0 == '[';
    let differs = if origin == Origin::Counter {
        own.value + start.value == 1.0
    } else {
        own.value == start.value
    };
    bytes.end <= due.bytes.start && end.value > start.value && differs && !is_an_index
}
