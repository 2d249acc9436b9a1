//! Candidates for a list or a matrix: each series of values.

use foldhash::HashSet;

use super::search::Search;
use super::series::{self, Lines, Values};
use crate::judge::facts::answer::{Answer, Items, Start};
use crate::judge::facts::candidate::{Candidate, Observation, Traits};
use crate::judge::facts::items::{ItemComparison, is_same_cell, overlap};
use crate::judge::facts::key::Key;
use crate::judge::output::echo::is_echo;
use crate::judge::output::{Content, Origin, Run};
use crate::model::Shape;

pub fn candidates(search: &Search) -> Vec<Candidate> {
    let Some(comparison) = ItemComparison::new(search.key.fact) else { return Vec::new() };
    let cells = || {
        search.schedule.occasions.iter().filter_map(|occasion| expected_items(&occasion.due.answer))
    };
    let has_kind = [false, true].map(|is_word| {
        cells().flat_map(|items| &items.cells).any(|cell| cell.is_word() == is_word)
    });
    let is_wanted = |run: usize, value: usize| {
        has_kind[usize::from(search.output.runs[run].values[value].content.is_word())]
            && !search.output.place(run, value).is_spelled
            && !search.output.runs[run].is_part_of_a_name(value)
    };
    let mut appearances = series::all(search, is_wanted);
    // Every other item of a list that is twice too long must not pass for the list.
    appearances.retain(|series, windows| match series.values {
        Values::Alternate(..) => false,
        Values::Column(..) | Values::ColumnFromEnd(..) => is_of_a_table(search, windows),
        _ => true,
    });
    let mut candidates = Vec::new();
    for (series, windows) in series::distinct(appearances) {
        let mut observations = Vec::new();
        for (window, values) in windows {
            let window = &search.schedule.windows[window];
            let values = with_like_neighbours(search, window.run, values);
            if !search.schedule.occasions[window.occasions.start].due.is_empty_list()
                || !is_another_answer(search, window.run, &values)
            {
                observations.push(observation(
                    search,
                    &comparison,
                    window.occasions.start,
                    values,
                    false,
                ));
            }
        }
        let is_one_of_many = matches!(series.lines, Lines::Last(_) | Lines::Nth(..))
            && has_other_lines(search, &observations);
        candidates.push(candidate(search, observations, is_one_of_many));
    }
    candidates
}

/// Whether the values' lines are of one length, but for a heading or a total. The ends of ragged
/// lines are no column.
fn is_of_a_table(search: &Search, windows: &[(usize, Vec<usize>)]) -> bool {
    let mut lengths = HashSet::default();
    for (window, values) in windows {
        let places = values
            .iter()
            .map(|&value| search.output.place(search.schedule.windows[*window].run, value));
        lengths.extend(places.map(|place| place.before + place.after));
    }
    lengths.len() <= 2
}

/// Where a list is empty, its usual place may hold an echo, or what another fact asks for.
fn is_another_answer(search: &Search, run: usize, values: &[usize]) -> bool {
    if values.iter().all(|&value| search.output.origin(run, value) == Origin::Echo) {
        return true;
    }
    let printed = printed_items(&search.output.runs[run], values).cells;
    let is_it = |key: &Key, answer: &Answer| {
        let is_same =
            |(own, wanted): (&Content, &Content)| is_same_cell(own, wanted, key.fact.precision);
        match answer {
            Answer::Items(items) => {
                items.cells.len() == printed.len() && printed.iter().zip(&items.cells).all(is_same)
            }
            Answer::Number(number) => {
                printed.iter().all(|own| is_same((own, &Content::Number(*number))))
            }
            _ => false,
        }
    };
    search
        .all_keys
        .iter()
        .any(|key| key.expected_answers[run].iter().any(|due| is_it(key, &due.answer)))
}

pub fn expected_items(answer: &Answer) -> Option<&Items> {
    if let Answer::Items(items) = answer { Some(items) } else { None }
}

/// A value that is joined to the list as its items are to each other is an item too.
/// Otherwise "all that a comma follows" would hide a surplus item at the end.
fn with_like_neighbours(search: &Search, run: usize, mut values: Vec<usize>) -> Vec<usize> {
    let printed = &search.output.runs[run];
    let is_like = |inner: usize, end: usize, outer: usize| {
        let gap = |a: usize, b: usize| printed.gap(a.min(b), a.max(b));
        inner.abs_diff(end) == 1
            && printed
                .values
                .get(outer)
                .is_some_and(|value| value.line == printed.values[inner].line)
            && printed.values[outer].content.is_word() == printed.values[end].content.is_word()
            && !search.claims.has(run, outer)
            && gap(inner, end) == gap(end, outer)
    };
    if let [.., inner, end] = values[..]
        && is_like(inner, end, end + 1)
    {
        values.push(end + 1);
    }
    if let [end, inner, ..] = values[..]
        && is_like(inner, end, end.wrapping_sub(1))
    {
        values.insert(0, end - 1);
    }
    values
}

pub fn printed_items(run: &Run, values: &[usize]) -> Items {
    let by_line = values.chunk_by(|&a, &b| run.values[a].line == run.values[b].line);
    Items {
        cells: values.iter().map(|&value| run.values[value].content.clone()).collect(),
        line_lengths: by_line.map(<[usize]>::len).collect(),
        start: Start::default(),
    }
}

/// `values` is not empty.
pub fn observation(
    search: &Search,
    comparison: &ItemComparison,
    occasion: usize,
    values: Vec<usize>,
    reference_lists_zeros: bool,
) -> Observation {
    let (run, no_items) =
        (&search.output.runs[search.schedule.occasions[occasion].run], Items::default());
    let expected =
        expected_items(&search.schedule.occasions[occasion].due.answer).unwrap_or(&no_items);
    let mut printed = printed_items(run, &values);
    if search.key.shape() == Some(Shape::Matrix)
        && let Some(&below) = values.get(printed.line_lengths[0])
    {
        let line_of = |value: usize| run.line_at(run.values[value].bytes.start);
        printed.start = Start::of(line_of(values[0]), line_of(below));
    }
    let (first, last) = (values.iter().min().unwrap_or(&0), values.iter().max().unwrap_or(&0));
    Observation {
        occasion,
        line: run.values[*first].line,
        bytes: run.values[*first].bytes.start..run.values[*last].bytes.end,
        agreement: comparison.agreement(&printed, expected, reference_lists_zeros),
        similarity: overlap(printed.cells.iter(), expected.cells.iter()),
        values,
    }
}

pub fn candidate(
    search: &Search,
    observations: Vec<Observation>,
    is_one_of_many: bool,
) -> Candidate {
    let items = |observation: &Observation| {
        printed_items(&search.output.runs[search.run_of(observation)], &observation.values).cells
    };
    let is_same =
        |one: &[Content], other: &[Content]| one.len() == other.len() && starts_with(one, other);
    let first = observations.first().map(items).unwrap_or_default();
    let explained_as = if !search.may_be_luck(&observations) {
        None
    } else if observations.iter().all(|observation| is_same(&items(observation), &first)) {
        Some(Origin::Constant)
    } else {
        let repeats_input = |observation: &Observation| {
            observation.is_present()
                && is_echo(&search.output.runs[search.run_of(observation)], &items(observation))
        };
        observations.iter().all(repeats_input).then_some(Origin::Echo)
    };
    let traits = Traits {
        explained_as,
        labelling: search.labelling(&observations),
        crowding: f64::from(is_one_of_many),
        ..Traits::default()
    };
    Candidate { observations, traits, ..Candidate::default() }
}

fn starts_with(items: &[Content], start: &[Content]) -> bool {
    items.iter().zip(start).all(|(item, other)| item.is_same(other))
}

/// Whether the one line that is taken stands among several like it, as the steps of a sort do.
fn has_other_lines(search: &Search, observations: &[Observation]) -> bool {
    observations.iter().any(|observation| {
        let (window, run) = (
            search.schedule.window_of(observation.occasion),
            &search.output.runs[search.run_of(observation)],
        );
        let like = run.lines[window.lines.clone()]
            .iter()
            .filter(|line| line.shape == run.lines[observation.line].shape);
        like.count() > search.all_keys.len() + 1
    })
}
