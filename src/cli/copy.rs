//! `grader copy`: writes out an assignment for students.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::{AssignmentOption, Failure, Outcome, print};
use crate::assignment::{self, NewFolder};
use crate::testing;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    which: AssignmentOption,
    /// A new folder for the copy
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    write(options).map_err(Failure::Usage)
}

fn write(options: &Options) -> Result<()> {
    let copy = NewFolder::at(&options.out)?;
    let hidden = assignment::students_copy(&options.which.assignment, &copy, testing::built_with)?;
    let copied = testing::open_to_try(copy.path()).context("the visible cases are not enough on their own")?;
    copy.finish()?;
    print(&format!("Wrote {}, without solutions. Hidden cases left out: {hidden}\n", options.out.display()));
    for exercise in copied.exercises.iter().filter(|exercise| exercise.are_cases_withheld) {
        print(&format!("Every case of `{}` is hidden, so `grader try` only compiles it.\n", exercise.name));
    }
    Ok(())
}
