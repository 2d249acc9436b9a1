//! Finds a fact's lines by their order alone, for programs that read everything first.
//!
//! It looks for a few kinds of line which, taken together, give the reference's answers in the
//! reference's order. Each such line then becomes the window of one due.

use std::collections::BTreeMap;

use super::key::{Answer, Due, Key};
use super::output::{MOST_VALUES_IN_A_STATEMENT, Output};
use super::slots::is_right;
use super::timing::Window;
use super::{meaning, phrase};
use crate::model::FactKind;

/// Bounds the search, and with it the time.
const MOST_KINDS: usize = 48;

/// A line, and what it would say: one of its values, or an outcome.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
struct Item {
    line: usize,
    says: usize,
}

/// The items of one kind of line, by run.
type Series = BTreeMap<usize, Vec<Item>>;

pub fn windows(key: &Key, output: &Output) -> Option<Vec<Window>> {
    let is_crowded = key.dues.iter().any(|dues| dues.windows(2).any(|pair| pair[0].turn == pair[1].turn));
    let is_spread =
        key.dues.iter().zip(&output.runs).any(|(dues, run)| dues.iter().any(|due| due.turn < run.last_turn));
    if !is_crowded && !is_spread {
        return None;
    }
    let mut kinds: Vec<(f64, Series)> =
        all_series(key, output, is_crowded).map(|series| (reach(key, &series), series)).collect();
    kinds.sort_by(|a, b| b.0.total_cmp(&a.0));
    kinds.truncate(MOST_KINDS);
    kinds.iter_mut().for_each(|(score, series)| *score = fit(key, output, series));
    kinds.sort_by(|a, b| b.0.total_cmp(&a.0));

    let (mut chosen, mut best) = (Series::new(), 0.0);
    for (alone, series) in kinds {
        let mut merged = chosen.clone();
        for (run, items) in series {
            let all = merged.entry(run).or_default();
            all.extend(items);
            all.sort();
        }
        let together = fit(key, output, &merged);
        if together > best + alone / 2.0 {
            (chosen, best) = (merged, together);
        }
    }
    let finished = output.runs.iter().zip(&key.dues).enumerate().filter(|(_, (run, _))| run.has_exited);
    let windows = finished.flat_map(|(index, (run, dues))| {
        let items = chosen.get(&index).map_or(&[][..], Vec::as_slice);
        (0..dues.len()).map(move |due| {
            let lines = items.get(due).map_or(0..0, |item| item.line..item.line + 1);
            Window { run: index, lines, dues: due..due + 1, end: run.turn_start(usize::MAX) }
        })
    });
    (best > 0.0).then(|| windows.collect())
}

/// Unless the reference itself gives several answers in a turn, only what follows the input counts.
fn all_series(key: &Key, output: &Output, from_the_start: bool) -> impl Iterator<Item = Series> {
    let mut kinds = BTreeMap::<(bool, usize, usize), Series>::new();
    let reader = meaning::Reader::new(key.fact);
    let mut senses = BTreeMap::new();
    for (index, run) in output.runs.iter().enumerate().filter(|(_, run)| run.has_exited) {
        let lines = run.lines_in(if from_the_start { 0 } else { run.last_turn }..usize::MAX);
        // Lines whose meaning is known sort first, and so win a tie.
        let mut add =
            |kind, line, says| kinds.entry(kind).or_default().entry(index).or_default().push(Item { line, says });
        match &key.fact.kind {
            FactKind::Choice { outcomes, .. } => {
                for line in lines {
                    let template = run.lines[line].template;
                    let sense =
                        *senses.entry(template).or_insert_with(|| reader.outcome_of(&output.templates[template].parts));
                    (0..outcomes.len()).for_each(|outcome| add((sense.is_none(), template, outcome), line, outcome));
                }
            }
            FactKind::Message { .. } => lines.for_each(|line| add((false, run.lines[line].template, 0), line, 0)),
            FactKind::Phrase { pattern } => {
                let phrase = phrase::Phrase::new(pattern);
                lines
                    .filter(|&line| phrase.starts_on(output, run, line))
                    .for_each(|line| add((false, run.lines[line].template, 0), line, 0));
            }
            _ => {
                let statements = run.lines[lines].iter().filter(|line| line.values.len() <= MOST_VALUES_IN_A_STATEMENT);
                for value in statements.flat_map(|line| line.values.clone()) {
                    let slot = output.slots[run.values[value].slot];
                    add((false, slot.template, slot.part), run.values[value].line, value);
                }
            }
        }
    }
    let has_values = matches!(key.fact.kind, FactKind::Number { .. });
    kinds.into_iter().map(move |((_, template, _), mut series)| {
        // Bare numbers may go straight on to other facts.
        if has_values && !output.templates[template].has_words() {
            series.iter_mut().for_each(|(run, items)| items.truncate(key.dues[*run].len()));
        }
        series
    })
}

/// How much of the key the series could cover, judging by its length alone.
fn reach(key: &Key, series: &Series) -> f64 {
    series.iter().map(|(run, items)| share(items, &key.dues[*run])).sum()
}

fn share(items: &[Item], dues: &[Due]) -> f64 {
    if items.len() > dues.len() { -1.0 } else { items.len() as f64 / dues.len().max(1) as f64 }
}

/// Like `reach`, over the runs in which the items are the reference's answers, perhaps with gaps.
fn fit(key: &Key, output: &Output, series: &Series) -> f64 {
    let fit_run = |(&run, items): (&usize, &Vec<Item>)| {
        let says = |item: &Item, due: &Due| match due.answer {
            Answer::Outcome(outcome) => item.says == outcome,
            _ => is_right(key, due, &output.runs[run].values[item.says].content),
        };
        let mut dues = key.dues[run].iter();
        if items.iter().all(|item| dues.any(|due| says(item, due))) { share(items, &key.dues[run]) } else { 0.0 }
    };
    series.iter().map(fit_run).sum()
}
