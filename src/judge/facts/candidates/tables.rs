//! Candidates for a table: a series for each of its columns.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::lists::{self, expected_items};
use super::search::Search;
use super::series;
use crate::judge::facts::answer::{Agreement, Items};
use crate::judge::facts::candidate::{Candidate, Observation};
use crate::judge::facts::items::{ItemComparison, overlap};
use crate::judge::output::{Content, Number, Run};
use crate::model::{NearMiss, Shape};

/// Bounds the combinations that are tried.
const MOST_COMBINATIONS: f64 = 100.0;
/// With less in common, no series is a table's labels.
const LEAST_OVERLAP: f64 = 0.5;

/// A series' values by window.
type Column = BTreeMap<usize, Vec<usize>>;

pub fn candidates(search: &Search) -> Vec<Candidate> {
    let Some(comparison) = ItemComparison::new(search.key.fact) else { return Vec::new() };
    let tables = || {
        search.schedule.occasions.iter().filter_map(|occasion| expected_items(&occasion.due.answer))
    };
    let is_pairs = search.key.shape().is_some_and(Shape::has_counts);
    let lists_zeros =
        is_pairs && tables().any(|table| comparison.rows(table).len() * 2 < table.cells.len());
    let per_column = MOST_COMBINATIONS.powf(1.0 / comparison.width as f64).max(1.0) as usize;

    let mut choices = Vec::new();
    for column in 0..comparison.width {
        let mut likeliest = likeliest_series(search, &comparison, column);
        likeliest.truncate(per_column);
        choices.push(likeliest);
    }
    let mut candidates = Vec::new();
    for columns in combinations(&choices) {
        let mut observations = Vec::new();
        for &window in columns[0].keys() {
            let occasion = search.schedule.windows[window].occasions.start;
            match rows(search, &columns, window) {
                Some(values) if values.is_empty() => {}
                Some(values) => observations.push(observation(
                    search,
                    &comparison,
                    occasion,
                    values,
                    lists_zeros,
                )),
                None => observations.push(Observation::absent(occasion)),
            }
        }
        if observations.iter().filter(|observation| observation.is_present()).count() * 2
            > observations.len()
        {
            candidates.push(lists::candidate(search, observations, false));
        }
    }
    // Labels that are the same in every case may go without saying, or be in words.
    let has_labels = choices[0].first().is_some_and(|(overlap, _)| *overlap >= LEAST_OVERLAP);
    if is_pairs
        && !has_labels
        && tables().zip(tables().skip(1)).all(|(one, other)| have_same_labels(one, other))
    {
        candidates
            .extend(choices[1].iter().map(|(_, counts)| counts_alone(search, &comparison, counts)));
    }
    candidates
}

/// With the share of the column's cells that each has, the highest first.
fn likeliest_series(
    search: &Search,
    comparison: &ItemComparison,
    column: usize,
) -> Vec<(f64, Column)> {
    let cells = |window: usize| {
        let occasion = &search.schedule.occasions[search.schedule.windows[window].occasions.start];
        let rows = expected_items(&occasion.due.answer)
            .map(|table| comparison.rows(table))
            .unwrap_or_default();
        rows.into_iter().map(|row| &row[column]).collect::<Vec<_>>()
    };
    let expected: Vec<Vec<&Content>> = (0..search.schedule.windows.len()).map(cells).collect();
    let has_kind = [false, true]
        .map(|is_word| expected.iter().flatten().any(|cell| cell.is_word() == is_word));
    let is_wanted = |run: usize, value: usize| {
        let (printed, wants_bars) =
            (&search.output.runs[run], search.key.shape() == Some(Shape::Histogram) && column == 1);
        let is_bar = !printed.text(&printed.values[value].bytes).contains(char::is_alphanumeric);
        has_kind[usize::from(printed.values[value].content.is_word())]
            && is_bar == wants_bars
            && !search.output.place(run, value).is_spelled
    };
    let mut scored = Vec::new();
    for (_, windows) in series::distinct(series::all(search, is_wanted)) {
        let mut total = 0.0;
        for (window, values) in &windows {
            let run = &search.output.runs[search.schedule.windows[*window].run];
            let printed = values.iter().map(|&value| &run.values[value].content);
            // Rows with a count of zero may be there or not, so they are not held against a series.
            let is_pairs = search.key.shape().is_some_and(Shape::has_counts);
            let shared = overlap(printed, expected[*window].iter().copied());
            let surplus = values.len() as f64 / expected[*window].len().max(1) as f64;
            total += if is_pairs && surplus > 1.0 {
                (shared * surplus).min(1.0) - surplus * 0.001
            } else {
                shared
            };
        }
        scored.push((total / expected.len() as f64, windows.into_iter().collect()));
    }
    scored.sort_by(|a, b| f64::total_cmp(&b.0, &a.0));
    scored
}

fn combinations(choices: &[Vec<(f64, Column)>]) -> Vec<Vec<&Column>> {
    let mut combinations = vec![Vec::new()];
    for column in choices {
        let extended = combinations
            .iter()
            .flat_map(|start| column.iter().map(move |(_, next)| [&start[..], &[next]].concat()));
        combinations = extended.collect();
    }
    combinations
}

/// The values in one window, row by row. `None` if the series make no table there: they differ in
/// length, or share values.
fn rows(search: &Search, columns: &[&Column], window: usize) -> Option<Vec<usize>> {
    let cells: Vec<&[usize]> =
        columns.iter().map(|column| column.get(&window).map_or(&[][..], Vec::as_slice)).collect();
    let values: Vec<usize> = if search.key.shape() == Some(Shape::Histogram) {
        labels_with_bars(
            &search.output.runs[search.schedule.windows[window].run],
            cells[0],
            cells[1],
        )?
    } else if cells.iter().all(|column| column.len() == cells[0].len()) {
        (0..cells[0].len()).flat_map(|row| cells.iter().map(move |column| column[row])).collect()
    } else {
        return None;
    };
    (values.iter().collect::<HashSet<_>>().len() == values.len()).then_some(values)
}

fn observation(
    search: &Search,
    comparison: &ItemComparison,
    occasion: usize,
    values: Vec<usize>,
    lists_zeros: bool,
) -> Observation {
    let rows: Vec<&[usize]> = values.chunks(comparison.width).collect();
    let is_row_by_row = rows.windows(2).all(|pair| pair[0].iter().max() < pair[1].iter().min());
    let mut observation = lists::observation(search, comparison, occasion, values, lists_zeros);
    if !is_row_by_row {
        observation.agreement =
            observation.agreement.max(Agreement::Nearly(NearMiss::OtherLineBreaks));
    }
    observation
}

/// Each bar after the label before it. A label with no bar has a count of zero, and is left out.
fn labels_with_bars(run: &Run, labels: &[usize], bars: &[usize]) -> Option<Vec<usize>> {
    let mut values = Vec::new();
    for &bar in bars {
        let label = *labels[..labels.partition_point(|&label| label < bar)].last()?;
        let is_nearest =
            (label + 1..bar).all(|other| run.values[other].slot != run.values[label].slot);
        values.extend(is_nearest.then_some([label, bar])?);
    }
    Some(values)
}

/// One may have more rows than the other.
fn have_same_labels(one: &Items, other: &Items) -> bool {
    one.cells.iter().zip(&other.cells).step_by(2).all(|(a, b)| a.is_same(b))
}

/// The counts in the reference's order, each taken to belong to the reference's label.
fn counts_alone(search: &Search, comparison: &ItemComparison, counts: &Column) -> Candidate {
    let mut observations = Vec::new();
    for (window, values) in counts {
        let occasion = search.schedule.windows[*window].occasions.start;
        let Some(expected) = expected_items(&search.schedule.occasions[occasion].due.answer) else {
            continue;
        };
        let run = &search.output.runs[search.schedule.windows[*window].run];
        let labels = expected
            .cells
            .iter()
            .step_by(2)
            .cloned()
            .chain(std::iter::repeat(Content::Number(Number::whole(f64::NAN))));
        let cells = labels
            .zip(values)
            .flat_map(|(label, &value)| [label, run.values[value].content.clone()])
            .collect();
        let agreement = comparison.agreement(&Items { cells, ..Items::default() }, expected, true);
        observations.push(Observation {
            agreement,
            ..lists::observation(search, comparison, occasion, values.clone(), true)
        });
    }
    let mut candidate = lists::candidate(search, observations, false);
    candidate.traits.is_combination = true;
    candidate
}
