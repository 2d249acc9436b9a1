//! `grader glossa`: runs a ΓΛΩΣΣΑ program at the terminal.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;

use super::{Failure, Outcome};
use crate::language::glossa;
use crate::model::{Annotation, SourceText};
use crate::report::annotation_in;
use crate::terminal::{self, Locale, say};
use crate::text::decode;

#[derive(Args)]
pub struct Options {
    /// The program
    file: PathBuf,
}

pub fn run(Options { file }: &Options) -> Outcome {
    // Those who write ΓΛΩΣΣΑ read Greek.
    terminal::set_default_language(Locale::El);
    let bytes = std::fs::read(file)
        .with_context(|| say!("cannot-read", path = file.display()))
        .map_err(Failure::Usage)?;
    let source = SourceText::new(&file.to_string_lossy(), &decode(&bytes));
    let worded = |annotation| annotation_in(terminal::language(), source.clone(), annotation);
    if let Some(note) = glossa::lookalike(&source) {
        eprintln!("{}", worded(note));
    }
    let problem = glossa::run(&source.text, None, false)?.problem;
    problem.map_or(Ok(()), |problem| {
        Err(anyhow!(worded(Annotation::of_problem(problem, &source))).into())
    })
}
