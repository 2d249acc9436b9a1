//! Catches right values under each other's labels, as swapped `printf` arguments give.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::answer::ItemComparison;
use super::candidate::Sighting;
use super::check::{Check, Found};
use super::label::{Label, Surroundings};
use crate::judge::output::Output;
use crate::judge::words::Part;
use crate::model::{Finding, Question, Shape};

/// What the words around two values say about them.
#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Right,
    Swapped,
    Unknown,
}

/// Of two facts that are due in the same turn.
pub fn between_facts(first: &Check, second: &Check) -> Found {
    let kind = |check: &Check| {
        check
            .placement
            .key
            .shape()
            .filter(|shape| !shape.has_columns())
            .map(|shape| (shape.is_collection(), shape.is_text()))
    };
    if kind(first).is_none() || kind(first) != kind(second) {
        return Found::new();
    }
    let (others, mut known, mut found) = (right_statements(second), HashMap::default(), Found::new());
    for ((run, turn), one) in right_statements(first) {
        let Some(&other) = others.get(&(run, turn)) else { continue };
        let due_at =
            |check: &Check, sighting: &Sighting| check.placement.schedule.occasions[sighting.occasion].due.bytes.start;
        let printed = &first.output.runs[run];
        if first.expected(one.occasion) == second.expected(other.occasion) || one.values == other.values {
            continue;
        }
        let (values, labels) =
            ([one.values[0], other.values[0]], [first, second].map(|check| &check.placement.key.labels[0]));
        let labels = *known
            .entry(values.map(|value| printed.values[value].slot))
            .or_insert_with(|| read_labels(first.output, run, values, labels));
        let is_in_order = (due_at(first, one) < due_at(second, other)) == (one.bytes.start < other.bytes.start);
        match (labels, is_in_order) {
            (Labels::Swapped, _) => {
                found.extend([(run, swapped(first, one, other)), (run, swapped(second, other, one))])
            }
            (Labels::Right, _) | (Labels::Unknown, true) => {}
            _ => found.push((run, first.ask_about(order_question(first, run, [one.line, other.line]), one))),
        }
    }
    found
}

/// The finding for a fact whose label stands at the `other` value.
fn swapped(check: &Check, own: &Sighting, other: &Sighting) -> Finding {
    let (fact, expected) = (check.fact(), check.expected(own.occasion).to_owned());
    let (actual, mark) = (check.run(own).text(&other.bytes).to_owned(), check.output.mark(&other.bytes));
    Finding::WrongValue { fact, expected, actual, mark }
}

fn order_question(check: &Check, run: usize, mut lines: [usize; 2]) -> Question {
    lines.sort_unstable();
    let mut wordings: Vec<String> = lines.iter().map(|&line| check.wording(run, line)).collect();
    wordings.truncate(if lines[0] == lines[1] { 1 } else { 2 });
    Question::OutOfOrder { wording: wordings.join(" / ") }
}

/// Of the columns of a table.
pub fn between_columns(check: &Check) -> Found {
    let (placement, mut found) = (check.placement, Found::new());
    let Some(width) = ItemComparison::new(placement.key.fact).map(|comparison| comparison.width) else { return found };
    for (index, sightings) in
        placement.by_speaker().into_iter().filter(|_| placement.key.shape().is_some_and(Shape::has_columns))
    {
        let (candidate, run) = (&placement.candidates[index], placement.run_of(sightings[0]));
        let (row, printed) = (&sightings[0].values, check.run(sightings[0]));
        let pairs =
            (0..width).flat_map(|a| (a + 1..width).map(move |b| [a, b])).filter(|_| !candidate.traits.is_combination);
        let are_alike = |[a, b]: &[usize; 2]| {
            printed.values[row[*a]].content.is_word() == printed.values[row[*b]].content.is_word()
        };
        let read = |columns: [usize; 2]| {
            let labels = read_labels(
                check.output,
                run,
                columns.map(|column| row[column]),
                columns.map(|column| &placement.key.labels[column]),
            );
            (labels, (row[columns[0]] < row[columns[1]]) != placement.key.fact.is_count_first)
        };
        let results: Vec<(Labels, bool)> = pairs.filter(are_alike).map(read).collect();
        let is_unsure = results.iter().any(|(labels, is_in_order)| *labels != Labels::Right && !is_in_order);
        for sighting in sightings.into_iter().filter(|sighting| !sighting.agreement.is_miss()) {
            let run = placement.run_of(sighting);
            if results.iter().any(|(labels, _)| *labels == Labels::Swapped) {
                let actual = check.run(sighting).text(&check.run(sighting).lines[sighting.line].bytes).to_owned();
                found.push((
                    run,
                    Finding::SwappedColumns { fact: check.fact(), actual, mark: check.line_mark(run, sighting.line) },
                ));
            } else if is_unsure {
                found.push((
                    run,
                    check.ask_about(Question::OutOfOrder { wording: check.wording_of(candidate) }, sighting),
                ));
            }
        }
    }
    found
}

/// By run and by the reference's turn.
fn right_statements<'a>(check: &Check<'a>) -> BTreeMap<(usize, usize), &'a Sighting> {
    let mut first_in_turn = BTreeMap::new();
    for (_, sighting) in
        check.placement.spoken().filter(|(_, sighting)| !sighting.agreement.is_miss() && !sighting.values.is_empty())
    {
        let occasion = &check.placement.schedule.occasions[sighting.occasion];
        first_in_turn.entry((occasion.run, occasion.due.turn)).or_insert(sighting);
    }
    first_in_turn
}

/// A program puts its labels either before the values or after them. The side that explains more decides.
fn read_labels(output: &Output, run: usize, values: [usize; 2], labels: [&Label; 2]) -> Labels {
    // A month by its name cannot be taken for the day.
    if output.place(run, values[0]).is_spelled != output.place(run, values[1]).is_spelled {
        return Labels::Right;
    }
    let (mut leading, mut trailing) = ([0, 0], [0, 0]);
    for (own, other) in [(0, 1), (1, 0)] {
        let Surroundings { before, after } = Surroundings::of(output, run, values[own]);
        // In "12 pupils, 2 teachers" the comma parts a label from the next value.
        let after =
            after.split(|part| part.symbol().is_some_and(|symbol| ",;|".contains(symbol))).next().unwrap_or_default();
        let is_unit_of_another = |at: &usize| {
            let is_in_clause = |part: &&Part| !part.is_value() && part.symbol() != Some(',');
            before[..*at].last().is_some_and(Part::is_value)
                && before[*at..].iter().find(|part| !is_in_clause(part)).is_some_and(|end| !end.is_value())
        };
        leading[own] = nearest_vote(
            before,
            (0..before.len()).rev().filter(|at| !is_unit_of_another(at)),
            labels[own],
            labels[other],
        );
        trailing[own] = nearest_vote(after, 0..after.len(), labels[own], labels[other]);
    }
    let strength = |votes: [i32; 2]| (votes[0] * votes[1] > 0, (votes[0] + votes[1]).abs());
    let is_tie = strength(leading) == strength(trailing) && (leading[0] + leading[1]) * (trailing[0] + trailing[1]) < 0;
    let votes = if strength(trailing) > strength(leading) { trailing } else { leading };
    match (votes[0] + votes[1], votes[0] * votes[1] > 0) {
        _ if is_tie => Labels::Unknown,
        (1.., _) => Labels::Right,
        (..=-1, true) => Labels::Swapped,
        _ => Labels::Unknown,
    }
}

/// By the first word in `order` that tells the labels apart: 2 for the value's own and -2 for the other's,
/// or half of that if another value stands between.
fn nearest_vote(parts: &[Part], order: impl Iterator<Item = usize>, own: &Label, other: &Label) -> i32 {
    let mut weight = 2;
    for at in order {
        if parts[at].is_value() {
            weight = 1;
        } else if let Some(is_own) = own.claims(other, &parts[at..]) {
            return if is_own { weight } else { -weight };
        }
    }
    0
}
