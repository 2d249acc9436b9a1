//! Finds the order in which a program uses its random numbers, if that is not the reference's.
//!
//! Every program gets the same numbers. A correct one that throws the second player's die first
//! would so get other results, and fail. It is given the numbers in a few other usual orders.
//! No order gives one number twice, so only a program that does what the reference does can pass.

use std::slice;

use anyhow::Result;
use rayon::prelude::*;

use super::assess::{assess, fails};
use super::expect::expectation;
use super::runner::Runner;
use super::tools::record_reference;
use crate::model::{Case, Exercise, Termination, Transcript};
use crate::sandbox::Program;

/// Values of `GRADER_ORDER`, which `src/build/runtime/chance.c` reads.
const ORDERS: [&str; 18] = [
    // It throws away so many numbers at the start.
    "skip 1",
    "skip 2",
    "skip 3",
    // In each round it takes the reference's numbers in this order. It does not use a 0.
    "rounds 2 1",
    "rounds 3 2 1",
    "rounds 1 3 2",
    "rounds 2 1 3",
    "rounds 2 3 1",
    "rounds 3 1 2",
    "rounds 4 3 2 1",
    "rounds 3 4 1 2",
    "rounds 1 0",
    "rounds 0 1",
    // It fills a list from the end.
    "backwards",
    // It makes all of one player's draws first where the reference takes turns, or the reverse.
    "grouped 2",
    "grouped 3",
    "turns 2",
    "turns 3",
];

/// An order is tried on so many runs with other random numbers, since the cases alone may pass by
/// luck.
const FRESH_RUNS: usize = 64;
/// The reference's order has to fail so many of those. Otherwise the program may just have a rare
/// bug.
const FEWEST_FRESH_FAILURES: usize = 8;

/// The program, with its random numbers in `order`.
pub fn in_order(program: &Program, order: &str) -> Program {
    program.with(&[("GRADER_ORDER", order.to_owned())])
}

/// An order in which `program` fails no case. It fails the case `failed` in the reference's order,
/// with this `transcript`.
pub fn other_order(
    runner: &Runner,
    exercise: &Exercise,
    program: &Program,
    failed: &Case,
    transcript: &Transcript,
) -> Result<Option<&'static str>> {
    let has_drawn = transcript.reported("draw").next().is_some();
    let is_slow = matches!(transcript.termination, Termination::Exceeded(_));
    if failed.ranges().is_empty() || !has_drawn || is_slow {
        return Ok(None);
    }
    let failures =
        |program: &Program, cases: &[Case]| count_failures(runner, exercise, program, cases);
    for order in ORDERS {
        let reordered = in_order(program, order);
        // Most orders are ruled out by one run.
        if failures(&reordered, slice::from_ref(failed))? > 0
            || failures(&reordered, &exercise.cases)? > 0
        {
            continue;
        }
        // A students' copy has no reference, and gives no marks.
        if exercise.reference.is_none() {
            return Ok(Some(order));
        }
        let fresh = with_other_numbers(runner, exercise);
        if failures(&reordered, &fresh)? == 0 && failures(program, &fresh)? >= FEWEST_FRESH_FAILURES
        {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

fn count_failures(
    runner: &Runner,
    exercise: &Exercise,
    program: &Program,
    cases: &[Case],
) -> Result<usize> {
    let run = |case| runner.run_for_judging(exercise, program, case);
    let transcripts: Vec<Transcript> = cases.par_iter().map(run).collect::<Result<_>>()?;
    let runs = Vec::from_iter(cases.iter().zip(&transcripts));
    Ok(assess(runner, exercise, &runs)?.iter().filter(|findings| fails(findings)).count())
}

/// Copies of the cases under other names, which give them other random numbers. A copy is left out
/// if the reference cannot answer it, as when the typed guesses miss the new secret.
fn with_other_numbers(runner: &Runner, exercise: &Exercise) -> Vec<Case> {
    let drawing = exercise.cases.iter().filter(|case| !case.ranges().is_empty());
    let mut copies = Vec::new();
    for (number, case) in drawing.cycle().take(FRESH_RUNS).enumerate() {
        let mut copy = Case { name: format!("{} {number}", case.name), ..case.clone() };
        let answer = record_reference(runner, exercise, &copy)
            .and_then(|transcript| expectation(exercise, &copy, transcript));
        if let Ok(expected) = answer {
            copy.expected = expected;
            copies.push(copy);
        }
    }
    copies
}
