//! `grader show`: prints a student's report.

use anyhow::anyhow;
use clap::Args;

use super::options::ExerciseOption;
use super::results::ResultsOptions;
use super::{Failure, Outcome, next, print};
use crate::grading;
use crate::model::Status;
use crate::terminal::say;

#[derive(Args)]
pub struct Options {
    /// The student's id
    id: String,
    /// Print the student's copy, with hidden cases redacted
    #[arg(long)]
    for_student: bool,
    #[command(flatten)]
    only: ExerciseOption,
    #[command(flatten)]
    results: ResultsOptions,
}

pub fn run(options: &Options) -> Outcome {
    let graded = options.results.graded()?;
    let (mut record, mut grade) = graded.student(&options.id).map_err(Failure::Usage)?;
    if let Some(name) = &options.only.exercise {
        record.exercises.retain(|exercise| exercise.name == *name);
        grade.exercises.retain(|exercise| exercise.name == *name);
        if grade.exercises.is_empty() {
            return Err(Failure::Usage(anyhow!(say!("no-such-exercise-see-list", name))));
        }
    }
    if options.for_student
        && let Some(edited) = grading::edited_assignment(&graded)
    {
        grading::ensure_nothing_newly_hidden(&graded, &edited)?;
    }
    let folder = graded.results.student_folder(&options.id);
    let text = if options.for_student {
        graded.reporter.copy_text(&graded.reporter.student_copy(&record, &grade))
    } else {
        graded.reporter.staff_text(&record, &grade, &folder)
    };
    // A pager must not keep the folder locked.
    drop(graded);
    print(&text);
    let results = options.results.folder()?;
    if grade.has(Status::Failed)
        && record.exercises.iter().all(|exercise| exercise.location.is_none())
    {
        next::suggest(&say!(
            "next-locate",
            id = next::quoted(&options.id),
            results = next::quoted(results)
        ));
    } else {
        next::review(&results);
    }
    Ok(())
}
