//! `grader locate`: looks for one student's bugs, in results that are graded already.

use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;

use super::options::{ExerciseOption, MachineOptions};
use super::results::ResultsOptions;
use super::{Failure, Outcome, next, print};
use crate::grading;
use crate::terminal::say;

#[derive(Args)]
pub struct Options {
    /// The student's id
    id: String,
    #[command(flatten)]
    only: ExerciseOption,
    #[command(flatten)]
    results: ResultsOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.machine.start_threads()?;
    let (results, only) = (options.results.open_to_change()?, options.only.exercise.as_deref());
    let spinner = ProgressBar::new_spinner().with_message(say!("progress-locating"));
    spinner.enable_steady_tick(Duration::from_millis(200));
    let done = grading::locate_student(
        &results,
        &options.id,
        only,
        options.results.named_assignment(),
        !options.machine.no_sandbox,
    );
    spinner.finish_and_clear();
    done.map_err(Failure::Usage)?;
    let graded = options.results.graded()?;
    let (record, grade) = graded.student(&options.id)?;
    let text = graded.reporter.locations(&record, &grade, only);
    drop(graded);
    print(&text);
    next::review(&options.results.folder()?);
    Ok(())
}
