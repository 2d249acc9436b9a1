//! `grader glossa`: runs a ΓΛΩΣΣΑ program at the terminal.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;

use super::{Failure, Outcome};
use crate::language::glossa;
use crate::model::{Annotation, Locale, SourceText};
use crate::report::annotation_in;
use crate::text::decode;

#[derive(Args)]
pub struct Options {
    /// The program
    file: PathBuf,
    /// The language of its errors
    #[arg(long, value_name = "LANG", default_value = "el")]
    lang: Locale,
}

pub fn run(Options { file, lang }: &Options) -> Outcome {
    let bytes =
        std::fs::read(file).with_context(|| format!("cannot read {}", file.display())).map_err(Failure::Usage)?;
    let source = SourceText::new(&file.to_string_lossy(), &decode(&bytes));
    let say = |annotation| annotation_in(*lang, source.clone(), annotation);
    glossa::lookalike(&source).into_iter().for_each(|note| eprintln!("{}", say(note)));
    let problem = glossa::run(&source.text, None, false)?.problem;
    problem.map_or(Ok(()), |problem| Err(anyhow!(say(Annotation::of_problem(problem, &source))).into()))
}
