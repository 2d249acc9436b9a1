//! `grader init`: makes a working assignment around a reference solution.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indexmap::IndexMap;
use toml::{Table, Value};

use super::{Failure, Outcome, check, print_visible};
use crate::assignment::{self, MANIFEST, Need, NewFolder};
use crate::judge::{self, Proposal, Proposed};
use crate::model::{Case, Comparison, Exercise, Files};
use crate::pipeline::{self, Workshop};

#[derive(Args)]
pub struct Options {
    /// A correct solution in C, C++ or Python, named as the students' files will be
    solution: PathBuf,
    /// Files that each hold the input of a case
    input_files: Vec<PathBuf>,
    /// The input of a case, with \n between lines; may be repeated
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Vec<String>,
    /// A new folder for the assignment
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// Require the solution's very words, and propose no facts
    #[arg(long)]
    literal: bool,
}

pub fn run(options: &Options) -> Outcome {
    let workshop = Workshop::new()?;
    let manifest = make(options, &workshop).map_err(Failure::Usage)?;
    print_visible(&format!("Wrote {}:\n\n{manifest}\n", options.out.join(MANIFEST).display()));
    for exercise in &pipeline::open(&options.out)?.exercises {
        check::vet(&workshop, exercise);
    }
    Ok(())
}

/// Returns the text of the manifest.
fn make(options: &Options, workshop: &Workshop) -> Result<String> {
    let solution = assignment::read_source(&options.solution)?;
    let (name, ending) = solution.name.rsplit_once('.').unwrap_or_default();
    let commands = match ending {
        "c" => Some(""),
        "cc" | "cpp" => Some("build = \"g++ -Wall -o main {file}\"\nrun = \"./main\"\n"),
        "py" => Some("run = \"python3 {file}\"\n"),
        _ => None,
    };
    let commands = commands.with_context(|| format!("{} does not end in .c, .cc, .cpp or .py", solution.path))?;
    let reference = format!("solutions/{}", solution.name);
    let mut manifest = format!(
        "format = 1\ntitle = {name}\n\n[[exercise]]\nname = {name}\nfile = {}\npoints = 10\nreference = {}\n{commands}",
        Value::from(solution.name.as_str()),
        Value::from(reference.as_str()),
        name = Value::from(name),
    );
    let folder = NewFolder::at(&options.out)?;
    folder.write(&[(reference, solution.bytes.to_vec())].into())?;
    for (case, stdin) in inputs(options)? {
        // Only a case folder could expect an exit code or a file, should the solution give one.
        folder.write(&[(format!("{name}/{case}/stdin.txt"), stdin)].into())?;
    }
    let reload = |manifest: &str| -> Result<Exercise> {
        folder.write(&[(MANIFEST.to_owned(), manifest.into())].into())?;
        assignment::load(folder.path(), Need::Inputs)?.exercises.pop().context("there is no exercise")
    };
    let answered = |exercise: Exercise| -> Result<Vec<Case>> {
        let (expectations, slowest) =
            workshop.expect(&exercise).context("give each case's input with --input, or as a file")?;
        assignment::scale_time_limit(&folder.path().join(name), slowest)?;
        Ok(exercise.cases.into_iter().zip(expectations).map(|(case, expected)| Case { expected, ..case }).collect())
    };
    if !options.literal {
        let mut exercise = Exercise { comparison: Comparison::Facts(Arc::default()), ..reload(&manifest)? };
        exercise.cases.iter_mut().for_each(Case::end_last_line);
        manifest += &judge::propose(&answered(exercise)?).map(facts_table).unwrap_or_default();
    }
    for case in answered(reload(&manifest)?)? {
        assignment::write_expected(&folder.path().join(name), &case, &case.expected)?;
    }
    pipeline::open(folder.path()).context("the proposed facts do not fit; try --literal")?;
    folder.finish().map(|()| manifest)
}

/// By the case's name. A program that is given no input gets one empty case.
fn inputs(options: &Options) -> Result<Files> {
    let typed =
        |(number, text): (usize, &String)| (format!("case-{number}"), (text.replace(r"\n", "\n") + "\n").into());
    let mut inputs: Files = (1..).zip(&options.input).map(typed).collect();
    for path in &options.input_files {
        let stdin = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        ensure!(inputs.insert(name.clone(), stdin).is_none(), "two inputs would both be the case `{name}`");
    }
    if inputs.is_empty() {
        inputs.insert("case-1".to_owned(), Vec::new());
    }
    Ok(inputs)
}

fn facts_table(proposal: Proposal) -> String {
    let mut facts = IndexMap::new();
    for fact in proposal.facts {
        let (name, kind, value): (_, _, Value) = match fact {
            Proposed::Number(pattern) => (label(&pattern), "number", pattern.into()),
            Proposed::List(pattern) if pattern == "{}" => ("results".to_owned(), "list", pattern.into()),
            Proposed::List(pattern) => (label(&pattern), "list", pattern.into()),
            Proposed::Text(pattern) if pattern.starts_with("{}") => ("name".to_owned(), "text", pattern.into()),
            Proposed::Text(pattern) => (label(&pattern), "text", pattern.into()),
            Proposed::Message(pattern) => (label(&pattern), "message", pattern.into()),
            Proposed::Choice(patterns) => {
                let (name, outcomes) = choice(&patterns);
                (name, "choice", outcomes.into())
            }
        };
        let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        let free = names.find(|name| !facts.contains_key(name)).unwrap_or_default();
        facts.insert(free.clone(), format!("{} = {{ {kind} = {value} }}\n", Value::from(free)));
    }
    let asks_again =
        proposal.asks_again.map(|text| format!("asks_again = {}\n", Value::from(text))).unwrap_or_default();
    format!("compare = \"facts\"\n{asks_again}\n[exercise.facts]\n{}", facts.into_values().collect::<String>())
}

/// A message and its denial become `yes` and `no`, whose meaning the judge can confirm in other words.
fn choice(patterns: &[String]) -> (String, Table) {
    let denies = |pattern: &String| label(pattern).split(' ').any(|word| ["not", "no", "δεν", "den"].contains(&word));
    let (denials, others): (Vec<_>, Vec<_>) = patterns.iter().partition(|pattern| denies(pattern));
    if let ([yes], [no]) = (&others[..], &denials[..]) {
        let outcomes = [("yes", yes), ("no", no)].map(|(name, pattern)| (name.to_owned(), pattern.as_str().into()));
        return (label(yes), outcomes.into_iter().collect());
    }
    ("outcome".to_owned(), patterns.iter().map(|pattern| (label(pattern), pattern.as_str().into())).collect())
}

/// The words that lead up to a pattern's value, or else all of its words.
fn label(pattern: &str) -> String {
    let words = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ").to_lowercase()
    };
    let before = pattern.split_once("{}").map_or("", |(before, _)| before);
    // A mere "is" or "and" straight before the value names nothing.
    let mut leading = before.rsplit('*').map(words);
    leading
        .find(|label| label.chars().count() > 3)
        .or(Some(words(before)).filter(|label| !label.is_empty()))
        .unwrap_or_else(|| words(pattern))
}
