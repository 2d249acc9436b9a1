//! `grader similarity`: looks for copied work in results that are graded already.

use std::path::PathBuf;

use clap::Args;

use super::results::ResultsOptions;
use super::{Failure, Outcome, next, print_line, print_visible};
use crate::grading;
use crate::report::SimilarityReport;
use crate::results::{self, GradedClass};
use crate::terminal::{self, as_note, say};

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
}

pub fn run(options: &Options) -> Outcome {
    let results = options.results.open_to_change()?;
    let graded = GradedClass::open(&results, terminal::chosen_language())?;
    let assignment = grading::assignment_of(&results, &graded.class);
    let (found, mut notes) =
        results::compare(&graded, &assignment, &options.base, &options.against)
            .map_err(Failure::Usage)?;
    notes.extend(graded.class.shard.map(|_| say!("similarity-of-shard")));
    let report = SimilarityReport::new(&graded.reporter, &found, &graded.class);
    let lines: Vec<_> = found
        .exercises
        .iter()
        .map(|it| format!("{}: {}", it.exercise, report.outcome(it)))
        .collect();
    drop(graded);
    results::publish_similarity(&results, &found)?;
    print_visible(
        &lines
            .into_iter()
            .chain(notes.iter().map(|note| as_note(note)))
            .collect::<Vec<_>>()
            .join("\n"),
    );
    print_line(&say!(
        "similarity-pages",
        path = results.folder().join("similarity/index.html").display()
    ));
    next::review(&options.results.folder()?);
    Ok(())
}
