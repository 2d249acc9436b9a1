//! Questions about answers whose values are right, but whose lines or row numbers may not be.

use super::answer::{Agreement, Answer};
use super::candidate::Sighting;
use super::candidates::printed_items;
use super::check::{Check, Found};
use super::reference::ReferenceLine;
use crate::judge::output::Origin;
use crate::model::{NearMiss, Shape, Source};

pub fn questions(check: &Check) -> Found {
    let spoken = check.placement.spoken().map(|(_, said)| said);
    let right: Vec<&Sighting> = spoken.filter(|said| said.agreement == Agreement::Right).collect();
    let ask = |miss, said: &Sighting| (check.placement.run_of(said), check.near_miss(miss, said));
    let mut found = Found::new();
    match check.placement.key.shape().filter(|_| check.sheet.asks_about_near_misses) {
        Some(Shape::ExactText) => {
            found.extend(with_odd_gaps(check, &right).into_iter().map(|said| ask(NearMiss::OtherLineBreaks, said)));
        }
        Some(shape @ (Shape::List | Shape::Table)) => {
            for said in right {
                if has_other_numbering(check, said) {
                    found.push(ask(NearMiss::OtherNumbering, said));
                } else if shape == Shape::List && has_odd_lines(check, said) {
                    found.push(ask(NearMiss::OtherLineBreaks, said));
                }
            }
        }
        _ => {}
    }
    found
}

/// Whether a list breaks its lines at no regular place, or at another than the reference does.
fn has_odd_lines(check: &Check, said: &Sighting) -> bool {
    let Answer::Items(expected) = &check.due(said.occasion).answer else { return false };
    let own = printed_items(check.run(said), &said.values).line_lengths;
    let is_wrapped = |lengths: &[usize]| lengths.len() > 1 && lengths.iter().any(|length| *length > 1);
    let is_regular =
        own.split_last().is_some_and(|(last, full)| full.iter().all(|length| *length == own[0] && last <= length));
    is_wrapped(&own) && own != expected.line_lengths && (is_wrapped(&expected.line_lengths) || !is_regular)
}

/// Where the reference prints a text on each line: those that are glued to the one before, or follow blank lines
/// that the program does not always print.
fn with_odd_gaps<'s>(check: &Check, right: &[&'s Sighting]) -> Vec<&'s Sighting> {
    let mut gaps = Vec::new();
    for pair in right.windows(2).filter(|pair| check.placement.run_of(pair[0]) == check.placement.run_of(pair[1])) {
        let (run, [first, second]) = (check.run(pair[0]), [0, 1].map(|at| &check.due(pair[at].occasion).bytes));
        let is_next_line = *check.output.source == Source::Screen
            && run.case.expected.stdout.get(first.end..second.start) == Some(b"\n");
        let gap = run.text(&(pair[0].bytes.end.min(pair[1].bytes.start)..pair[1].bytes.start));
        if is_next_line && gap.trim().is_empty() {
            gaps.push((gap.matches('\n').count(), pair[1]));
        }
    }
    let usual = gaps.iter().map(|(line_ends, _)| *line_ends).min().unwrap_or_default();
    gaps.into_iter().filter(|(line_ends, _)| *line_ends == 0 || *line_ends > usual).map(|(_, said)| said).collect()
}

/// Whether the rows of both the program and the reference are numbered, one from 0 and the other from 1.
fn has_other_numbering(check: &Check, sighting: &Sighting) -> bool {
    let (index, run) = (check.placement.run_of(sighting), check.run(sighting));
    let (due, first) = (check.due(sighting.occasion), run.lines[sighting.line].values.start);
    let has_rows = matches!(&due.answer, Answer::Items(items) if items.line_lengths.len() > 2);
    if !has_rows || sighting.values.contains(&first) || check.output.origin(index, first) != Origin::Counter {
        return false;
    }
    let starts = |offset: usize| ReferenceLine::at(check.output.source, run.case, offset).numbers().into_iter().next();
    let (Some(own), Some((bytes, start)), Some((_, end))) =
        (run.values[first].content.number(), starts(due.bytes.start), starts(due.last_value.start))
    else {
        return false;
    };
    // An array's index is no part of a task.
    let is_an_index = run.neighbours(&run.values[first].bytes).0 == '[';
    bytes.end <= due.bytes.start && end.value > start.value && own.value + start.value == 1.0 && !is_an_index
}
