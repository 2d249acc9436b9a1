//! `grader similarity`: looks for copied work in results that are graded already.

use std::path::PathBuf;

use clap::Args;

use super::results::{LanguageOption, ResultsOptions};
use super::{Failure, Outcome, print, print_visible};
use crate::grading;
use crate::report::SimilarityReport;
use crate::results::{self, GradedClass};

#[derive(Args)]
pub struct Options {
    /// Starter code or a Markdown handout, or a folder of them; what it holds is no evidence
    #[arg(long, value_name = "PATH", num_args = 1..)]
    base: Vec<PathBuf>,
    /// Also compare with earlier work: its results, or its hand-ins
    #[arg(long, value_name = "PATH", num_args = 1..)]
    against: Vec<PathBuf>,
    #[command(flatten)]
    results: ResultsOptions,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn run(options: &Options) -> Outcome {
    let results = options.results.open_to_change()?;
    let graded = GradedClass::open(&results, options.language.lang)?;
    let assignment = grading::assignment_of(&results, &graded.class);
    let (found, mut notes) =
        results::compare(&graded, &assignment, &options.base, &options.against).map_err(Failure::Usage)?;
    notes.extend(graded.class.shard.map(|_| "this is only a shard of the class; merge the shards first".to_owned()));
    let report = SimilarityReport::new(&graded.reporter, &found, &graded.class);
    let lines: Vec<_> = found.exercises.iter().map(|it| format!("{}: {}", it.exercise, report.outcome(it))).collect();
    drop(graded);
    results::publish_similarity(&results, &found)?;
    print_visible(
        &lines.into_iter().chain(notes.iter().map(|note| format!("note: {note}"))).collect::<Vec<_>>().join("\n"),
    );
    print(&format!("Pages: {}\n", results.folder().join("similarity/index.html").display()));
    Ok(())
}
