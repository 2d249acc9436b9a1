//! `grader check`: says whether an assignment is fit to grade by.

use std::path::Path;

use anyhow::anyhow;
use clap::Args;

use super::options::{AssignmentOption, ExerciseOption, MachineOptions, open_assignment};
use super::{Failure, Outcome, mutants, next, print_line, print_visible};
use crate::assignment::{self, Need};
use crate::authoring::{self, Unfit};
use crate::grading::{RunMode, Vetted};
use crate::model::{Assignment, Exercise, Flaw, Status};
use crate::report;
use crate::terminal::{self, as_problem, as_warning, say, warn};
use crate::testing::{self, Runner};
use crate::text::{listed, visible_lines};

const MOST_CASES_NAMED: usize = 5;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    which: AssignmentOption,
    #[command(flatten)]
    only: ExerciseOption,
    /// Also try the cases on faulty variants of a correct solution
    #[arg(long)]
    mutants: bool,
    /// Store the inputs that expose missed mutants as new cases
    #[arg(long, requires = "mutants")]
    add_cases: bool,
    #[command(flatten)]
    machine: MachineOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.machine.start_threads()?;
    let wanted = &options.which.assignment;
    // What cannot be read at all is bad usage. Missing or unfitting outputs are what a check is
    // there to find.
    let mut assignment =
        open_assignment(wanted).map_err(|error| match assignment::load(wanted, Need::Inputs) {
            Ok(_) => Failure::Fault(error),
            Err(_) => Failure::Usage(error),
        })?;
    warn_of_unused_translations(&assignment);
    options.only.narrow(&mut assignment)?;
    if options.add_cases && assignment.folder.is_none() {
        return Err(Failure::Usage(anyhow!(say!("check-cannot-add-to-built-in"))));
    }
    let (runner, mut problems) = (options.machine.runner()?, 0);
    for exercise in &assignment.exercises {
        let found = vet(&runner, exercise);
        problems += found;
        if options.mutants && found == 0 && exercise.is_tested() {
            let store_in: Option<&Path> =
                assignment.folder.as_deref().filter(|_| options.add_cases);
            problems += usize::from(!mutants::run(&runner, exercise, store_in)?);
        }
    }
    if problems > 0 {
        return Err(anyhow!(say!("check-unfit", assignment = assignment.name, problems)).into());
    }
    print_line(&say!("check-fit", assignment = assignment.name));
    next::grade(wanted);
    Ok(())
}

fn warn_of_unused_translations(assignment: &Assignment) {
    let known = assignment.translatable(|_| true);
    let originals = assignment.translations.values().flat_map(|table| table.keys());
    for original in originals.filter(|original| !known.contains(original.as_str())) {
        print_visible(&as_warning(&say!("check-unused-translation", original)));
    }
}

/// Prints an exercise's flaws, and returns how many are grave.
pub fn vet(runner: &Runner, exercise: &Exercise) -> usize {
    let flaws = authoring::vet(runner, exercise);
    if exercise.is_tested() {
        let (exercise, count) = (&exercise.name, exercise.cases.len());
        print_line(&if flaws.is_empty() {
            say!("check-cases-fine", exercise, count)
        } else {
            say!("check-cases", exercise, count)
        });
    } else {
        print_line(&say!("check-by-hand", exercise = exercise.name));
    }
    for flaw in &flaws {
        let with_level = if flaw.is_grave() { as_problem } else { as_warning };
        print_visible(&format!("  {}", with_level(describe(flaw).trim_end())));
    }
    flaws.iter().filter(|flaw| flaw.is_grave()).count()
}

/// For a command that has others grade. What this machine cannot run is left for them to vet.
pub fn refuse_if_unfit(assignment: &Assignment, results: Option<&Path>, mode: RunMode) -> Outcome {
    match Vetted::new(assignment, results, mode) {
        Err(error) if error.is::<Unfit>() => return Err(refusal(assignment, error)),
        Err(error) => warn(&say!("check-not-here", value = visible_lines(&format!("{error:#}")))),
        Ok(_) => {}
    }
    Ok(())
}

/// For an error from vetting before grading. An unfit assignment is the user's to mend.
pub fn refusal(assignment: &Assignment, error: anyhow::Error) -> Failure {
    let Some(Unfit(flaws)) = error.downcast_ref() else { return Failure::Fault(error) };
    let mut text = format!("{}\n", say!("check-gives-no-marks", assignment = assignment.name));
    for (exercise, flaw) in flaws {
        text += &format!("  {exercise}: {}\n", describe(flaw));
    }
    Failure::Usage(anyhow!(text + &say!("check-mend")))
}

fn describe(flaw: &Flaw) -> String {
    match flaw {
        Flaw::DeclaredUnfit(reason) => {
            say!("flaw-declared-unfit", reason)
        }
        Flaw::NoReference => say!("flaw-no-reference"),
        Flaw::Noticed(notice) => report::notice_for_terminal(notice),
        Flaw::Broken(reason) => reason.clone(),
        Flaw::Unfinished { ending, cases } => {
            say!("flaw-unfinished", ending = testing::how(*ending), cases = some(cases))
        }
        Flaw::Stale { cases } => say!("flaw-stale", cases = some(cases)),
        Flaw::Outdated { cases } => say!("flaw-outdated", cases = some(cases)),
        Flaw::CheckerNeedsRust => say!("flaw-checker-needs-rust"),
        Flaw::StaleGenerated => say!("flaw-stale-generated"),
        Flaw::Unrepeatable { cases } => {
            say!("flaw-unrepeatable", cases = some(cases))
        }
        Flaw::UnrepeatableGenerator => say!("flaw-unrepeatable-generator"),
        Flaw::NearLimits { cases } => say!("flaw-near-limits", cases = some(cases)),
        Flaw::ReferenceNotPassed { cases } => {
            say!("flaw-reference-not-passed", cases = some(cases))
        }
        Flaw::RewordingFails { how, cases } => {
            say!("flaw-rewording-fails", how = terminal::text(how, &[]), cases = some(cases))
        }
        Flaw::NothingAsked { cases } => {
            say!("flaw-nothing-asked", cases = some(cases))
        }
        Flaw::FileNotGiven { case, file } => say!("flaw-file-not-given", case, file),
        Flaw::NoLastLineEnd { cases } => say!("flaw-no-last-line-end", cases = some(cases)),
        Flaw::FixedSeed => say!("flaw-fixed-seed"),
        Flaw::UnknownRange { cases } => say!("flaw-unknown-range", cases = some(cases)),
        Flaw::SampleMissing { path } => say!("flaw-sample-missing", path),
        Flaw::SampleStatus { path, declared, actual, .. } => {
            say!("flaw-sample-status", path, declared = spelt(*declared), actual = spelt(*actual))
        }
        Flaw::SampleBroken { path, reason } => say!("flaw-sample-broken", path, reason),
        Flaw::SampleFailsGenerated { path } => say!("flaw-sample-fails-generated", path),
        Flaw::SameInput { first, second } => say!("flaw-same-input", first, second),
        Flaw::OneAnswer { cases: 1 } => say!("flaw-one-case"),
        Flaw::OneAnswer { .. } => say!("flaw-one-answer"),
        Flaw::FactNeverVaries { fact } => {
            say!("flaw-fact-never-varies", fact)
        }
        Flaw::FactsCoincide { first, second } => {
            say!("flaw-facts-coincide", first, second)
        }
        Flaw::FactEchoesInput { fact } => {
            say!("flaw-fact-echoes-input", fact)
        }
    }
}

fn spelt(status: Status) -> String {
    serde_json::to_string(&status).unwrap_or_default()
}

pub fn some(cases: &[String]) -> String {
    listed(&Vec::from_iter(cases.iter().map(|case| format!("`{case}`"))), MOST_CASES_NAMED)
}
