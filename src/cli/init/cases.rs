//! The cases that `grader init` is given on its command line.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::Options;
use super::programs::name_of;
use crate::assignment::{CASE_LIST, blank_case, read_file};
use crate::cli::{expect, print_visible};
use crate::language;
use crate::model::{Case, Exercise, Expected, Files, Termination, TextRule, Transcript};
use crate::terminal::say;
use crate::testing::{self, Runner};
use crate::text::{decode, shorten};

const MOST_CASES_NAMED: usize = 5;

/// The cases, and the files that all of them get. A program that is given nothing gets one empty
/// case.
pub fn given(options: &Options) -> Result<(Vec<Case>, Files)> {
    let mut cases = Vec::new();
    let next = |cases: &Vec<Case>| blank_case(&format!("case-{}", cases.len() + 1));
    for text in &options.input {
        cases.push(Case { stdin: (text.replace(r"\n", "\n") + "\n").into(), ..next(&cases) });
    }
    for words in &options.args {
        cases.push(
            with_arguments(next(&cases), words).with_context(|| format!("--args '{words}'"))?,
        );
    }
    for path in &options.input_files {
        ensure_is_input(path)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        cases.push(Case { stdin: read_file(path)?, ..blank_case(name.trim_end_matches(".in")) });
    }
    let mut names = HashSet::new();
    if let Some(repeated) = cases.iter().find(|case| !names.insert(&case.name)) {
        bail!(say!("init-case-twice", repeated = repeated.name));
    }
    let has_generated = options.generator.is_some() && options.generated > 0;
    if cases.is_empty() && !has_generated && options.checks.is_none() {
        cases.push(next(&cases));
    }
    ensure!(options.data.is_empty() || !has_generated, say!("init-data-with-generator"));
    let data = options
        .data
        .iter()
        .map(|path| Ok((name_of(path), read_file(path)?)))
        .collect::<Result<_>>()?;
    Ok((cases, data))
}

fn ensure_is_input(path: &Path) -> Result<()> {
    let (name, shown) = (name_of(path), path.display());
    ensure!(
        !name.ends_with(".rs") && language::of_file(&name).is_none(),
        say!("init-source-as-input", path = shown)
    );
    ensure!(
        !name.ends_with(".out") && !name.ends_with(".ans"),
        say!("init-output-as-input", path = shown)
    );
    Ok(())
}

/// A word that names a file brings that file, and `< FILE` gives the standard input.
fn with_arguments(mut case: Case, words: &str) -> Result<Case> {
    let mut words = shlex::split(words).with_context(|| say!("quote-not-closed"))?.into_iter();
    while let Some(word) = words.next() {
        let path = Path::new(&word);
        ensure!(word != ">" && word != "|", say!("init-redirection", word));
        if word == "<" {
            case.stdin =
                read_file(Path::new(&words.next().with_context(|| say!("init-file-after-sign"))?))?;
        } else if path.is_file() {
            case.files.insert(name_of(path), read_file(path)?);
            case.args.push(name_of(path));
        } else {
            case.args.push(word);
        }
    }
    Ok(case)
}

/// Completes the `given` cases by what the solution does on them. Returns what it gives in all of
/// the exercise's.
pub fn settle(
    runner: &Runner,
    exercise: &mut Exercise,
    given: &mut [Case],
    options: &Options,
) -> Result<Vec<Expected>> {
    expect::renew_generated_cases(runner, exercise)?;
    let mut cases = std::mem::take(&mut exercise.cases);
    for case in &mut cases {
        let Some(own) = given.iter_mut().find(|own| own.name == case.name) else { continue };
        // An output file that is left from a trial by hand would give every program the answer.
        for name in Vec::from_iter(own.files.keys().cloned()) {
            let mut without = case.clone();
            without.files.remove(&name);
            let run = testing::run_reference(runner, exercise, &without)?;
            if run.files.contains_key(&name) {
                own.files.remove(&name);
                *case = without;
            }
        }
        if options.check_errors {
            demand_error(own, &testing::run_reference(runner, exercise, case)?);
        }
    }
    exercise.cases = cases;
    let has_input = exercise.cases.iter().any(|case| case.has_input() || case.check.is_some());
    if !has_input {
        // A solution that does not compile is not short of inputs.
        testing::run_reference(runner, exercise, &exercise.cases[0])?;
    }
    let expected = testing::expect(runner, exercise).map(|(expectations, _)| expectations);
    if has_input { expected } else { expected.with_context(|| say!("init-no-input")) }
}

fn demand_error(case: &mut Case, run: &Transcript) {
    let Termination::Exited(code @ 1..) = run.termination else { return };
    case.stated.exit_code = Some(code);
    if !run.stderr.trim_ascii().is_empty() {
        (case.stdout_rule, case.stderr_rule) = (Some(TextRule::Ignored), Some(TextRule::AnyText));
    }
}

/// A mistyped file name also ends in an error, so the instructor should see each such case.
pub fn print_error_cases(runner: &Runner, exercise: &Exercise, out: &Path) -> Result<()> {
    let errors: Vec<&Case> =
        exercise.cases.iter().filter(|case| case.expected.ends_in_error()).collect();
    if errors.is_empty() {
        return Ok(());
    }
    let mut text = format!("{}\n", say!("init-error-cases"));
    for case in errors.iter().take(MOST_CASES_NAMED) {
        let run = testing::run_reference(runner, exercise, case)?;
        let printed = decode(&[run.stdout, run.stderr].concat());
        let message =
            printed.trim().lines().last().map_or_else(|| say!("init-no-message"), String::from);
        text += &format!("  {}: {}\n", case.name, shorten(&message, 100));
    }
    if errors.len() > MOST_CASES_NAMED {
        text += &format!(
            "  {}\n",
            say!("and-more", most_cases_named = errors.len() - MOST_CASES_NAMED)
        );
    }
    let demand = if errors.iter().all(|case| case.expected.exit_code.is_some()) {
        say!("init-same-code")
    } else {
        let list = out.join(&exercise.name).join(CASE_LIST);
        say!("init-require-code", path = list.display())
    };
    print_visible(&(text + &demand));
    Ok(())
}
