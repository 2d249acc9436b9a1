//! `grader locate`: looks for one student's bugs, in results that are graded already.

use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;

use super::results::ResultsOptions;
use super::{Failure, Outcome, print};
use crate::grading;

#[derive(Args)]
pub struct Options {
    /// The student's id
    id: String,
    /// Look in this exercise only
    #[arg(short, long, value_name = "NAME")]
    exercise: Option<String>,
    /// Run the student's code unconfined; only for a throwaway machine
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    results: ResultsOptions,
}

pub fn run(options: &Options) -> Outcome {
    let (results, only) = (options.results.open_to_change()?, options.exercise.as_deref());
    let spinner = ProgressBar::new_spinner().with_message("Looking for bugs");
    spinner.enable_steady_tick(Duration::from_millis(200));
    let done =
        grading::locate_student(&results, &options.id, only, options.results.named_assignment(), !options.no_sandbox);
    spinner.finish_and_clear();
    done.map_err(Failure::Usage)?;
    let graded = options.results.graded(None)?;
    let (record, grade) = graded.student(&options.id)?;
    let text = graded.reporter.locations(&record, &grade, only);
    drop(graded);
    print(&text);
    Ok(())
}
