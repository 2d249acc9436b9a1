//! `grader show`: prints a student's report.

use clap::Args;

use super::results::{LanguageOption, ResultsOptions};
use super::{Failure, Outcome, print};
use crate::grading;

#[derive(Args)]
pub struct Options {
    /// The student's id
    id: String,
    /// Print the student's copy, with hidden cases redacted
    #[arg(long)]
    for_student: bool,
    #[command(flatten)]
    results: ResultsOptions,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn run(options: &Options) -> Outcome {
    let graded = options.results.graded(options.language.lang)?;
    let (record, grade) = graded.student(&options.id).map_err(Failure::Usage)?;
    if options.for_student
        && let Some(edited) = grading::edited_assignment(&graded)
    {
        grading::ensure_nothing_newly_hidden(&graded, &edited)?;
    }
    let folder = graded.results.student_folder(&options.id);
    let text = match options.for_student {
        true => graded.reporter.copy_text(&graded.reporter.student_copy(&record, &grade)),
        false => graded.reporter.staff_text(&record, &grade, &folder),
    };
    // A pager must not keep the folder locked.
    drop(graded);
    print(&text);
    Ok(())
}
