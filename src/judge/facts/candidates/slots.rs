//! Candidates for one number or one word: a place in lines of the same words.

use foldhash::HashMap;

use super::search::{Pick, Search};
use super::series::{self, Appearances, Series, Values};
use crate::judge::facts::answer::{self, Agreement, Answer};
use crate::judge::facts::candidate::{Candidate, Observation, Traits};
use crate::judge::facts::schedule::Window;
use crate::judge::output::echo::EchoPlaces;
use crate::judge::output::{Number, Origin};
use crate::judge::words::says_nothing;
use crate::model::{NearMiss, Shape};

/// With this many more values beside it, and not always as many, a number is part of a list or a
/// trace.
const FEWEST_IN_A_CROWD: usize = 3;
/// With this many, it is so even if there are always as many.
const ALWAYS_A_CROWD: usize = 6;

pub fn candidates(search: &Search, of_words: bool) -> Vec<Candidate> {
    let (columns, out_of_turn) = (series::columns(search, of_words), out_of_turn(search));
    let mut candidates = Vec::new();
    for (series, windows) in &columns {
        let (Values::Column(group, _) | Values::ColumnFromEnd(group, _)) = series.values else {
            continue;
        };
        let whole_group = &columns[&Series { values: Values::Group(group), ..*series }];
        if is_repeat(&columns, *series, windows) {
            continue;
        }
        let crowding = crowding(search, whole_group);
        for pick in picks(search, windows) {
            let observations = observations(search, whole_group, windows, pick);
            candidates.push(candidate(search, observations, crowding, &out_of_turn));
        }
    }
    // Answers that are due together may be worded in several ways, or share a line.
    if search.schedule.windows.iter().any(|window| window.occasions.len() > 1) {
        let is_wanted = |run: usize, value: usize| {
            search.output.runs[run].values[value].content.is_word() == of_words
        };
        for (_, windows) in series::distinct(series::all(search, is_wanted)) {
            let observations =
                observations(search, &windows, &windows, Pick { skip: 0, is_from_end: false });
            candidates.push(candidate(
                search,
                observations,
                crowding(search, &windows),
                &out_of_turn,
            ));
        }
    }
    candidates
}

/// Counting from the end finds nothing new where the lines are all alike.
fn is_repeat(columns: &Appearances, series: Series, windows: &[(usize, Vec<usize>)]) -> bool {
    let Values::ColumnFromEnd(group, _) = series.values else { return false };
    let from_start = |column| Series { values: Values::Column(group, column), ..series };
    columns.range(from_start(0)..=from_start(usize::MAX)).any(|(_, others)| others == windows)
}

fn picks(search: &Search, windows: &[(usize, Vec<usize>)]) -> Vec<Pick> {
    let due = |window: usize| search.schedule.windows[window].occasions.len();
    Pick::all(windows.iter().map(|(window, values)| values.len().saturating_sub(due(*window))))
}

/// Where the `group` is printed without this place of it, the candidate has missed.
fn observations(
    search: &Search,
    group: &[(usize, Vec<usize>)],
    column: &[(usize, Vec<usize>)],
    pick: Pick,
) -> Vec<Observation> {
    let (mut observations, mut column) = (Vec::new(), column.iter().peekable());
    for (index, _) in group {
        let values =
            column.next_if(|(window, _)| window == index).map_or(&[][..], |(_, values)| values);
        let window = &search.schedule.windows[*index];
        for (rank, occasion) in window.occasions.clone().enumerate() {
            match pick.of(values, rank, window.occasions.len()) {
                // In "no pay for worker 3" the number is no answer.
                Some(&value)
                    if may_be_left_out(search, occasion)
                        && is_beside_nothing(search, window, value) => {}
                Some(&value) => observations.push(observation(search, occasion, value)),
                None => {
                    if !may_be_left_out(search, occasion) {
                        observations.push(Observation::absent(occasion));
                    }
                }
            }
        }
    }
    observations
}

pub fn observation(search: &Search, occasion: usize, index: usize) -> Observation {
    let (run, due) = (
        &search.output.runs[search.schedule.occasions[occasion].run],
        &search.schedule.occasions[occasion].due,
    );
    let value = &run.values[index];
    let (agreement, similarity) = match (&due.answer, value.content.number()) {
        (Answer::Number(expected), Some(printed)) => {
            let mut agreement = answer::of_numbers(printed, *expected, search.key.fact.precision);
            let (before, after) = run.neighbours(&value.bytes);
            let (own, wanted) = (
                (before, run.text(&value.bytes), after),
                (due.neighbours.0, &*due.shown, due.neighbours.1),
            );
            if agreement == Agreement::Right && answer::has_other_zeros(own, wanted) {
                agreement = Agreement::Nearly(NearMiss::LeadingZeros);
            }
            (agreement, printed.closeness(*expected))
        }
        _ => (answer::of_texts(run.text(&value.bytes), &due.shown, Shape::Text), 0.0),
    };
    Observation {
        occasion,
        line: value.line,
        bytes: value.bytes.clone(),
        values: vec![index],
        agreement,
        similarity,
    }
}

/// Whether its line says that there is nothing, or another does and the value only repeats or
/// counts.
fn is_beside_nothing(search: &Search, window: &Window, value: usize) -> bool {
    let denies = |line: usize| says_nothing(&search.output.template(window.run, line).parts);
    let own = &search.output.runs[window.run].values[value];
    let is_given =
        matches!(search.output.origin(window.run, value), Origin::Echo | Origin::Counter);
    !own.content.number().is_some_and(Number::is_zero)
        && (denies(own.line) || (is_given && window.lines.clone().any(denies)))
}

fn may_be_left_out(search: &Search, occasion: usize) -> bool {
    let Answer::Number(expected) = search.schedule.occasions[occasion].due.answer else {
        return false;
    };
    expected.is_zero() || search.key.fact.may_omit == Some(expected.value)
}

/// 1 for a value in a list or a trace, and a little for one with a few others beside it.
fn crowding(search: &Search, windows: &[(usize, Vec<usize>)]) -> f64 {
    let surplus = |(window, values): &(usize, Vec<usize>)| {
        let window = &search.schedule.windows[*window];
        let free = values.iter().filter(|&&value| !search.claims.has(window.run, value)).count();
        search.output.runs[window.run]
            .is_in_step
            .then(|| free.saturating_sub(window.occasions.len()))
    };
    let surpluses: Vec<usize> = windows.iter().filter_map(surplus).collect();
    let (least, most) =
        (surpluses.iter().min().unwrap_or(&0), surpluses.iter().max().unwrap_or(&0));
    if *most >= ALWAYS_A_CROWD || most - least >= FEWEST_IN_A_CROWD {
        1.0
    } else {
        *most as f64 / 20.0
    }
}

/// For each slot, the share of its values that lie outside the fact's windows, in runs in which the
/// fact is due.
fn out_of_turn(search: &Search) -> HashMap<usize, f64> {
    let (mut counts, coverage) =
        (vec![[0, 0]; search.output.origins.len()], search.schedule.coverage(search.output));
    for (index, run) in search.output.runs.iter().enumerate().filter(|(_, run)| run.is_in_step) {
        let free = (0..run.values.len()).filter(|&value| !search.claims.has(index, value));
        if search.key.expected_answers[index].is_empty() {
            continue;
        }
        for value in free.map(|value| &run.values[value]) {
            counts[value.slot][usize::from(coverage[index][value.line])] += 1;
        }
    }
    let share = |(slot, [outside, inside]): (usize, [u32; 2])| {
        (slot, f64::from(outside) / f64::from(outside + inside))
    };
    counts.into_iter().enumerate().filter(|(_, [outside, _])| *outside > 0).map(share).collect()
}

fn candidate(
    search: &Search,
    observations: Vec<Observation>,
    crowding: f64,
    out_of_turn: &HashMap<usize, f64>,
) -> Candidate {
    let taken: Vec<(usize, usize)> = observations
        .iter()
        .filter_map(|observation| Some((search.run_of(observation), *observation.values.first()?)))
        .collect();
    let Some(&(run, first)) = taken.first() else { return Candidate::default() };
    // "Prime" and "first" are one word in Greek. Such a word is a number only where it is mostly
    // the right one.
    let misses = observations.iter().filter(|observation| observation.agreement.is_miss()).count();
    if search.output.place(run, first).is_spelled && misses * 2 > observations.len() {
        return Candidate::default();
    }
    let line = &search.output.template(run, search.output.runs[run].values[first].line).parts;
    if search.key.stands_elsewhere_in(line, search.output.place(run, first).part) {
        return Candidate::default();
    }
    let first = &search.output.runs[run].values[first];
    let out_of_turn = out_of_turn.get(&first.slot).copied().unwrap_or_default();
    let (mut echo, mut is_constant) = (EchoPlaces::ALL, true);
    for &(run, value) in taken.iter().filter(|(run, _)| search.output.runs[*run].is_in_step) {
        echo.narrow(&search.output.runs[run], value);
        is_constant &= search.output.runs[run].values[value].content.is_same(&first.content);
    }
    let may_be_luck = search.may_be_luck(&observations) && !stands_with_an_answer(search, taken[0]);
    let is_in_a_prompt = search.output.origins[first.slot] == Origin::Constant && out_of_turn > 0.0;
    let is_counter = search.output.origins[first.slot] == Origin::Counter
        && (out_of_turn > 0.0 || observations.len() > search.output.runs.len());
    let explained_as = if is_in_a_prompt || ((is_constant || is_counter) && may_be_luck) {
        Some(Origin::Constant)
    } else {
        (echo.is_any() && may_be_luck).then_some(Origin::Echo)
    };
    let has_same_neighbours = observations
        .iter()
        .find(|observation| observation.is_present())
        .is_some_and(|observation| {
            let signs = search.schedule.occasions[observation.occasion].due.neighbours;
            search.output.runs[search.run_of(observation)].neighbours(&observation.bytes) == signs
        });
    let labelling = search.labelling(&observations);
    let traits = Traits {
        explained_as,
        labelling,
        out_of_turn,
        crowding,
        has_same_neighbours,
        ..Traits::default()
    };
    Candidate { observations, traits, ..Candidate::default() }
}

/// Whether a value is part of one answer with another fact's, as the year of a date is. It may well
/// equal the input.
fn stands_with_an_answer(search: &Search, (run, value): (usize, usize)) -> bool {
    let (printed, place) = (&search.output.runs[run], search.output.place(run, value));
    let is_beside = |other: usize| {
        let other_place = search.output.place(run, other);
        let left = other.min(value);
        let between =
            printed.text(&(printed.values[left].bytes.end..printed.values[left + 1].bytes.start));
        other_place.group == place.group && ["/", " / ", "-", ".", ":"].contains(&between)
    };
    let line = printed.lines[printed.values[value].line].values.clone();
    line.filter(|other| (1..=2).contains(&other.abs_diff(value)))
        .any(|other| search.claims.has(run, other) && is_beside(other))
}
