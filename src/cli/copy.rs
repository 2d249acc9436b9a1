//! `grader copy`: writes out an assignment for students.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::options::AssignmentOption;
use super::{Failure, Outcome, next, print_line};
use crate::assignment::{self, NewFolder};
use crate::terminal::{self, say};
use crate::testing;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    which: AssignmentOption,
    /// A new folder for the copy
    #[arg(long = "to", alias = "out", short_alias = 'o', value_name = "DIR")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    write(options).map_err(Failure::Usage)
}

fn write(options: &Options) -> Result<()> {
    let copy = NewFolder::at(&options.out)?;
    let hidden = assignment::students_copy(&options.which.assignment, &copy, testing::built_with)?;
    let copied =
        testing::open_to_try(copy.path()).with_context(|| say!("copy-visible-not-enough"))?;
    copy.finish()?;
    terminal::set_default_language(copied.language);
    print_line(&say!("copy-written", path = options.out.display(), hidden));
    for exercise in copied.exercises.iter().filter(|exercise| exercise.are_cases_withheld) {
        print_line(&say!("copy-all-hidden", exercise = exercise.name));
    }
    next::suggest(&say!("next-try", assignment = next::quoted(&options.out)));
    Ok(())
}
