//! `grader regrade`: grades what is on record again, and says whose marks changed.

use anyhow::{Context, anyhow};
use clap::Args;

use super::class_run::lock_earlier;
use super::options::RunningOptions;
use super::remembered::RememberedOptions;
use super::results::ResultsOptions;
use super::{Failure, Outcome};
use crate::grading::{self, Identity, Plan};
use crate::model::Assignment;
use crate::store::{Lock, NewHistory, Results};
use crate::terminal::say;
use crate::testing;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    results: ResultsOptions,
    #[command(flatten)]
    remembered: RememberedOptions,
    #[command(flatten)]
    running: RunningOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.running.machine.start_threads()?;
    let (assignment, results, _run) = open_with_assignment(&options.results)?;
    let mut history = results.history()?;
    options.remembered.add_to(&mut history, &assignment).map_err(Failure::Usage)?;
    let mut plan = Plan::new(assignment, history).map_err(Failure::Usage)?;
    if options.remembered.has_corrections() {
        plan.refuse_idle_corrections().map_err(Failure::Usage)?;
    }
    let shard = results.class()?.shard;
    if let Some(shard) = shard {
        plan.keep_share(shard);
    }
    let vetted = options.running.vet(&plan.assignment, results.folder())?;
    let results = results.upgraded()?;
    options
        .running
        .grade_and_commit(&plan, &results, vetted, shard, NewHistory::Longer(&plan.history))?
        .print_changes()
}

/// The results, locked for a run, and their assignment as it is now.
pub fn open_with_assignment(
    options: &ResultsOptions,
) -> Result<(Assignment, Results, Lock), Failure> {
    let found = options.open()?;
    let assignment = match options.named_assignment() {
        Some(named) => testing::open_assignment(named),
        None => {
            let stored = grading::assignment_of(&found, &found.class()?);
            let opened = testing::open_assignment(&stored);
            if stored.exists() {
                opened
            } else {
                opened.with_context(|| say!("regrade-name-assignment"))
            }
        }
    };
    let assignment = assignment.map_err(Failure::Usage)?;
    let locked = lock_earlier(found.folder(), |results| {
        Identity::of(&assignment).ensure_owns(results, true)
    })?;
    let (results, lock) =
        locked.ok_or_else(|| anyhow!(say!("just-removed", path = found.folder().display())))?;
    Ok((assignment, results, lock))
}
