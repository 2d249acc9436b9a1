//! `grader expect`: writes what each case expects by running the reference.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use clap::Args;

use super::options::{AssignmentOption, ExerciseOption, MachineOptions};
use super::{Failure, Outcome, check, next, print, print_line};
use crate::assignment::{self, Need};
use crate::model::{Case, Exercise, Expected};
use crate::terminal::{self, say};
use crate::testing::{self, Runner};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    which: AssignmentOption,
    #[command(flatten)]
    only: ExerciseOption,
    #[command(flatten)]
    machine: MachineOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.machine.start_threads()?;
    let mut assignment =
        assignment::load(&options.which.assignment, Need::Inputs).map_err(Failure::Usage)?;
    terminal::set_default_language(assignment.language);
    options.only.narrow(&mut assignment)?;
    let Some(folder) = &assignment.folder else {
        return Err(Failure::Usage(anyhow!(say!("expect-built-in", assignment = assignment.name))));
    };
    if assignment.exercises.iter().all(|exercise| exercise.reference.is_none()) {
        return Err(Failure::Usage(anyhow!(say!("expect-no-reference"))));
    }
    let runner = options.machine.runner()?;
    for exercise in &mut assignment.exercises {
        if exercise.reference.is_none() {
            print_line(&say!("expect-left-alone", exercise = exercise.name));
            continue;
        }
        let summary = write_results(&runner, exercise, &folder.join(&exercise.name));
        print(&summary.with_context(|| say!("in-exercise", exercise = exercise.name))?);
    }
    // The other exercises may have no outputs yet.
    if options.only.exercise.is_none() {
        testing::open_assignment(folder).map_err(Failure::Usage)?;
    }
    next::check(&options.which.assignment);
    Ok(())
}

/// Runs the reference and stores what it gives. Returns a line that sums it up.
pub fn write_results(runner: &Runner, exercise: &mut Exercise, folder: &Path) -> Result<String> {
    let outdated = renew_generated_cases(runner, exercise)?;
    let (expectations, slowest) = testing::expect(runner, exercise)?;
    if exercise.is_time_scaled {
        assignment::scale_time_limit(folder, slowest)?;
    }
    if exercise.generated_cases.is_some() {
        assignment::replace_generated(folder, &outdated, &exercise.cases)?;
    }
    let backup = assignment::Backup::new(folder);
    let (mut changed, mut kept_lines) = (0, String::new());
    for (case, fresh) in exercise.cases.iter().zip(&expectations) {
        if case.check.is_some() {
            continue;
        }
        let Some(expected) = assignment::results_to_store(folder, case, fresh) else { continue };
        let kept = backup.keep_if_written_by_hand(case, &expected)?;
        assignment::write_expected(folder, case, &expected)
            .with_context(|| say!("in-case", case = case.name))?;
        changed += 1;
        if let Some(path) = kept {
            kept_lines +=
                &format!("  {}\n", say!("expect-kept", case = case.name, path = path.display()));
        }
    }
    assignment::write_origins(folder, exercise)?;
    let errors = error_exits(&exercise.cases, expectations);
    Ok(say!(
        "expect-summary",
        exercise = exercise.name,
        count = exercise.cases.len(),
        errors,
        changed_count = changed
    ) + "\n"
        + &kept_lines)
}

/// Puts the generator's present inputs in the place of the stored ones, and returns those.
pub fn renew_generated_cases(runner: &Runner, exercise: &mut Exercise) -> Result<Vec<Case>> {
    if exercise.generated_cases.is_none() {
        return Ok(Vec::new());
    }
    let fresh = testing::generated_cases(runner, exercise)?;
    let mut outdated: Vec<Case> =
        exercise.cases.extract_if(.., |case| case.is_generated()).collect();
    // What only the count hides is not stored as hidden, so that a lower count shows it again.
    for case in outdated.iter_mut().filter(|case| exercise.hides_by_count(case)) {
        case.hidden = false;
    }
    exercise.cases.extend(fresh.into_iter().map(|case| with_settings_of(&outdated, case)));
    Ok(outdated)
}

/// The part of the summary that counts the cases in which the reference ends with an error code.
fn error_exits(cases: &[Case], expectations: Vec<Expected>) -> String {
    let (mut checked, mut unchecked) = (0, Vec::new());
    for (case, expected) in cases.iter().zip(expectations) {
        let expected = case.with_stated(expected);
        if expected.unchecked_error.is_some() {
            unchecked.push(case.name.clone());
        } else if expected.ends_in_error() {
            checked += 1;
        }
    }
    let mut text = String::new();
    if checked > 0 {
        text += &say!("expect-error-exits", checked);
    }
    if !unchecked.is_empty() {
        text += &say!(
            "expect-unchecked-exits",
            count = unchecked.len(),
            unchecked = check::some(&unchecked)
        );
    }
    text
}

/// A generated case keeps what the instructor set for the one that it replaces.
fn with_settings_of(outdated: &[Case], mut fresh: Case) -> Case {
    match outdated.iter().find(|old| old.name == fresh.name) {
        Some(old) => {
            (fresh.hidden, fresh.weight, fresh.hint) = (old.hidden, old.weight, old.hint.clone());
            fresh.time_limit = old.time_limit;
        }
        None => fresh.hidden = !outdated.is_empty() && outdated.iter().all(|old| old.hidden),
    }
    // An input that was hidden may come back under another number.
    fresh.hidden |=
        outdated.iter().any(|old| old.hidden && old.fingerprint() == fresh.fingerprint());
    fresh.has_exit_code =
        outdated.iter().any(|old| old.has_exit_code && old.fingerprint() == fresh.fingerprint());
    fresh
}
