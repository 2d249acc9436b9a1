//! `grader show`: prints a student's report.

use clap::Args;

use super::results::{LanguageOption, ResultsOptions};
use super::{Failure, Outcome, print};
use crate::report::Audience;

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
    let folder = graded.results.student_folder(&options.id);
    let audience = if options.for_student { Audience::Student } else { Audience::Staff(&folder) };
    let text = graded.reporter.student_text(&record, &grade, audience, None);
    // A pager must not keep the folder locked.
    drop(graded);
    print(&text);
    Ok(())
}
