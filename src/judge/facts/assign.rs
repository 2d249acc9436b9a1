//! Places all of an exercise's facts together, since a printed value serves one fact.

use std::cmp::Reverse;
use std::rc::Rc;

use super::candidates::{LabelFits, Search, one_line_each};
use super::claims::Claims;
use super::key::{ExpectedAnswer, Key};
use super::placement::Placement;
use super::schedule::{Schedule, Timing};
use crate::judge::output::{Output, Run};
use crate::model::Shape;

/// One reading of a program's whole output.
pub struct Reading<'a> {
    pub output: &'a Output<'a>,
    /// In the order of the keys.
    pub placements: Vec<Placement<'a>>,
    pub claims: Claims,
}

/// Facts that are plainly there take their values first. The others then choose from what is left,
/// the clearest first.
pub fn assign<'a>(keys: &'a [Key<'a>], output: &'a Output<'a>) -> Reading<'a> {
    let (mut claims, mut placed, mut waiting) = (Claims::new(output), Vec::new(), Vec::new());
    let label_fits = LabelFits::default();
    let place =
        |index: usize, claims: &Claims| place(&keys[index], keys, output, claims, &label_fits);
    let (mut values, messages): (Vec<usize>, Vec<usize>) =
        (0..keys.len()).partition(|&index| keys[index].messages.is_empty());
    // A list goes first, or one of its items might be taken for a number. A frequent fact is surer
    // than a rare one.
    values.sort_by_key(|&index| {
        let times_due: usize = keys[index].expected_answers.iter().map(Vec::len).sum();
        (!keys[index].shape().is_some_and(Shape::is_collection), Reverse(times_due))
    });
    for index in values {
        let placement = place(index, &claims);
        if placement.failed_runs() == 0 || keys.len() == 1 {
            placement.claim(&mut claims);
            placed.push((index, placement));
        } else {
            waiting.push((placement.candidates.first().map_or(f64::MAX, |best| best.cost), index));
        }
    }
    waiting.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, index) in waiting {
        let placement = place(index, &claims);
        placement.claim(&mut claims);
        placed.push((index, placement));
    }
    // Messages go last, so that another fact's value is not taken for the code of an outcome.
    placed.extend(messages.into_iter().map(|index| (index, place(index, &claims))));
    placed.sort_by_key(|(index, _)| *index);
    Reading {
        output,
        placements: placed.into_iter().map(|(_, placement)| placement).collect(),
        claims,
    }
}

/// Another timing is tried only if the usual one goes badly, and counts only if it fails fewer than
/// half as many runs: a wrong program may gain a case or two by luck from any other reading.
fn place<'a>(
    key: &'a Key<'a>,
    all_keys: &[Key],
    output: &Output,
    claims: &Claims,
    label_fits: &LabelFits,
) -> Placement<'a> {
    let with_timing = |timing| {
        let schedule = Schedule::new(key, output, timing);
        place_in(
            key,
            Search { key, all_keys, output, schedule: &schedule, timing, claims, label_fits },
        )
    };
    let mut best = with_timing(Timing::OnTime);
    let runs_where = |shows: fn(&[Rc<ExpectedAnswer>], &Run) -> bool| {
        key.expected_answers
            .iter()
            .zip(&output.runs)
            .filter(|(expected_answers, run)| shows(expected_answers, run))
            .count()
    };
    // A program that reads everything first, or answers as it goes, fails just the runs in which
    // that shows.
    let runs_with_early_answers = runs_where(|expected_answers, run| {
        expected_answers.iter().any(|due| due.turn < run.last_turn)
    });
    let runs_where_timing_matters = if runs_with_early_answers > 0 {
        runs_with_early_answers
    } else {
        runs_where(|expected_answers, run| !expected_answers.is_empty() && run.last_turn > 1)
    };
    let failed = best.failed_runs();
    let looks_ahead =
        output.runs.iter().filter(|run| run.has_looked_ahead).count() * 2 > output.runs.len();
    let has_turns = output.runs.iter().any(|run| run.last_turn > 1);
    for (timing, is_worth_it) in
        [(Timing::Late, looks_ahead), (Timing::WholeRun, failed * 2 >= runs_where_timing_matters)]
    {
        if is_worth_it && has_turns && best.failed_runs() > 0 {
            let other = with_timing(timing);
            // Among all of a run's prompts, some number is often right by luck.
            let is_luck = other.failed_runs() > 0
                && other
                    .chosen_observations()
                    .any(|(chosen_candidate, _)| chosen_candidate.traits.is_one_of_many());
            if other.failed_runs() * 2 < best.failed_runs() && !is_luck {
                best = other;
            }
        }
    }
    best
}

/// Outcomes that are due together have to be parted first. Values are parted if their plain order
/// goes badly.
fn place_in<'a>(key: &'a Key<'a>, search: Search) -> Placement<'a> {
    let parted = || {
        one_line_each(&search)
            .map(|schedule| Placement::new(key, Search { schedule: &schedule, ..search }))
    };
    if !key.messages.is_empty() {
        return parted().unwrap_or_else(|| Placement::new(key, search));
    }
    let together = Placement::new(key, search);
    let may_part =
        together.failed_runs() > 0 && matches!(key.shape(), Some(Shape::Number | Shape::Text));
    let other = may_part.then(parted).flatten();
    other.filter(|other| other.failed_runs() * 2 < together.failed_runs()).unwrap_or(together)
}
