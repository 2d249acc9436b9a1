//! How well each slot of a program's output carries one number or text.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{Answer, Due, Key};
use super::output::{Claims, Content, Output};
use super::timing::Window;
use crate::model::FactKind;

/// How far from either end of a window one of a slot's repeats is looked for.
const FURTHEST_PICK: usize = 6;
/// More repeats than this, under the same words, make a table or a trace.
const MOST_REPEATS: usize = 4;

/// A place that may state the fact, with its record over all the runs.
pub struct Candidate {
    pub slot: usize,
    pub sightings: Vec<Sighting>,
    /// Shares of runs: each run weighs 1, however many dues it has.
    pub hits: f64,
    pub misses: f64,
    /// The mean closeness to the right number, from 0 to 1.
    pub closeness: f64,
    pub is_constant: bool,
    pub is_echo: bool,
    pub is_labelled: bool,
    /// One row of a table, or one step of a trace.
    pub is_listed: bool,
    /// The share of runs in which the slot also shows up when the fact is not due.
    pub strays: f64,
    /// Whether it does so more often than when the fact is due, as a running total does.
    pub mostly_strays: bool,
}

#[derive(Clone, Copy)]
pub struct Sighting {
    pub window: usize,
    pub due: usize,
    pub value: usize,
    pub is_right: bool,
    /// Its share of the run's weight; 0 in a run that teaches nothing.
    pub weight: f64,
}

impl Candidate {
    pub fn hit_rate(&self) -> f64 {
        self.hits / (self.hits + self.misses).max(f64::MIN_POSITIVE)
    }

    pub fn is_running(&self) -> bool {
        self.strays > 0.5
    }
}

pub fn is_right(key: &Key, due: &Due, content: &Content) -> bool {
    match (&key.fact.kind, &due.answer, content) {
        (FactKind::Number { precision, .. }, Answer::Number(expected), Content::Number(readings)) => {
            readings.iter().any(|reading| reading.agrees(*expected, *precision))
        }
        (_, Answer::Text(expected), Content::Text(text)) => expected == text,
        (_, Answer::Nothing, _) => content.reading().is_some_and(|number| number.is_zero()),
        _ => false,
    }
}

/// The values of the fact's kind in a window, by slot.
pub type BySlot = BTreeMap<usize, Vec<usize>>;

pub fn values_by_slot(key: &Key, window: &Window, output: &Output) -> BySlot {
    let (run, wants_text) = (&output.runs[window.run], matches!(key.fact.kind, FactKind::Text { .. }));
    let mut by_slot = BySlot::new();
    for value in run
        .values_in(&window.lines)
        .filter(|&value| matches!(run.values[value].content, Content::Text(_)) == wants_text)
    {
        by_slot.entry(run.values[value].slot).or_default().push(value);
    }
    by_slot
}

pub fn candidates(
    key: &Key,
    windows: &[Window],
    grouped: &[BySlot],
    output: &Output,
    claims: &Claims,
) -> Vec<Candidate> {
    let (mut surplus, mut unclaimed_surplus) = (vec![0; output.slots.len()], vec![0; output.slots.len()]);
    for (window, by_slot) in windows.iter().zip(grouped).filter(|(window, _)| output.runs[window.run].teaches) {
        for (&slot, values) in by_slot {
            let free = values.iter().filter(|&&value| !claims.has(window.run, value)).count();
            surplus[slot] = values.len().saturating_sub(window.dues.len()).max(surplus[slot]);
            unclaimed_surplus[slot] = free.saturating_sub(window.dues.len()).max(unclaimed_surplus[slot]);
        }
    }

    // A slot that repeats is several candidates: its first value, its second, its last and so on.
    let mut sightings = BTreeMap::<(usize, usize, bool), Vec<Sighting>>::new();
    for (index, (window, by_slot)) in windows.iter().zip(grouped).enumerate() {
        let (run, dues) = (&output.runs[window.run], &key.dues[window.run]);
        let weight = if run.teaches { 1.0 / dues.len() as f64 } else { 0.0 };
        for (&slot, values) in by_slot {
            let ends: &[bool] = if surplus[slot] > 0 { &[false, true] } else { &[false] };
            for (skip, &from_end) in
                (0..=surplus[slot].min(FURTHEST_PICK)).flat_map(|skip| ends.iter().map(move |end| (skip, end)))
            {
                let Some(room) = values.len().checked_sub(skip) else { continue };
                let start = if from_end { room.saturating_sub(window.dues.len()) } else { skip };
                let picked = window.dues.clone().zip(&values[start..if from_end { room } else { values.len() }]);
                for (due, &value) in picked.filter(|(_, value)| !claims.has(window.run, **value)) {
                    let is_right = is_right(key, &dues[due], &run.values[value].content);
                    sightings.entry((slot, skip, from_end)).or_default().push(Sighting {
                        window: index,
                        due,
                        value,
                        is_right,
                        weight,
                    });
                }
            }
        }
    }

    let spread = Spread::new(windows, output);
    let candidate = |((slot, ..), sightings): ((usize, usize, bool), Vec<Sighting>)| {
        let is_bare = output.template_of(slot).parts.len() == 1;
        let is_listed = unclaimed_surplus[slot] >= if is_bare { MOST_REPEATS * 2 } else { MOST_REPEATS };
        Candidate { is_listed, ..tally(key, windows, output, &spread, slot, sightings) }
    };
    sightings.into_iter().map(candidate).collect()
}

fn tally(
    key: &Key,
    windows: &[Window],
    output: &Output,
    spread: &Spread,
    slot: usize,
    sightings: Vec<Sighting>,
) -> Candidate {
    let run_of = |sighting: &Sighting| windows[sighting.window].run;
    let content = |sighting: &Sighting| &output.runs[run_of(sighting)].values[sighting.value].content;
    let answer = |sighting: &Sighting| &key.dues[run_of(sighting)][sighting.due].answer;
    let taught = || sightings.iter().filter(|sighting| sighting.weight > 0.0);
    let mass =
        |test: &dyn Fn(&Sighting) -> bool| -> f64 { taught().filter(|each| test(each)).map(|each| each.weight).sum() };
    let closeness = |sighting: &Sighting| match (answer(sighting), content(sighting).reading()) {
        (Answer::Number(expected), Some(printed)) => printed.closeness(*expected) * sighting.weight,
        _ => 0.0,
    };
    let (before, after) = output.label(slot);
    let total = mass(&|_| true).max(f64::MIN_POSITIVE);
    let runs = taught().map(run_of).collect::<BTreeSet<_>>().len();
    Candidate {
        slot,
        hits: mass(&|each| each.is_right && !matches!(answer(each), Answer::Nothing)),
        misses: mass(&|each| !each.is_right),
        closeness: taught().map(closeness).sum::<f64>() / total,
        is_constant: taught().all(|each| content(each).is_same(content(&sightings[0]))),
        is_echo: mass(&|each| output.runs[run_of(each)].was_typed(content(each))) > total * 0.9,
        is_labelled: key.words.is_in(before) || key.words.is_in(after),
        is_listed: false,
        strays: spread.runs_outside[slot] as f64 / runs.max(1) as f64,
        mostly_strays: spread.outside[slot] > spread.inside[slot],
        sightings,
    }
}

/// How often each slot appears inside and outside the fact's windows.
struct Spread {
    inside: Vec<usize>,
    outside: Vec<usize>,
    runs_outside: Vec<usize>,
}

impl Spread {
    fn new(windows: &[Window], output: &Output) -> Self {
        let zeros = || vec![0; output.slots.len()];
        let mut spread = Self { inside: zeros(), outside: zeros(), runs_outside: zeros() };
        for of_run in windows.chunk_by(|a, b| a.run == b.run).filter(|of_run| output.runs[of_run[0].run].teaches) {
            let run = &output.runs[of_run[0].run];
            let mut is_inside = vec![false; run.values.len()];
            of_run.iter().for_each(|window| is_inside[run.values_in(&window.lines)].fill(true));
            let mut strayed = BTreeSet::new();
            for (value, is_inside) in run.values.iter().zip(is_inside) {
                if is_inside {
                    spread.inside[value.slot] += 1;
                } else {
                    spread.outside[value.slot] += 1;
                    spread.runs_outside[value.slot] += usize::from(strayed.insert(value.slot));
                }
            }
        }
        spread
    }
}
