//! `grader check`: says whether an assignment is fit to grade by.

use std::path::Path;

use anyhow::anyhow;
use clap::Args;

use super::{AssignmentOption, Failure, Outcome, mutants, print, print_visible};
use crate::assignment::{self, MANIFEST, Need};
use crate::authoring::{self, Unfit};
use crate::grading::{Manner, Vetted};
use crate::model::{Assignment, Exercise, Flaw, Status};
use crate::report;
use crate::testing::{self, Runner};
use crate::text::{counted, listed, visible_lines};

const MOST_CASES_NAMED: usize = 5;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    which: AssignmentOption,
    /// Check this exercise only
    #[arg(short, long, value_name = "NAME")]
    exercise: Option<String>,
    /// Also try the cases on faulty variants of a correct solution
    #[arg(long)]
    mutants: bool,
    /// Store the inputs that expose missed mutants as new cases
    #[arg(long, requires = "mutants")]
    add_cases: bool,
}

pub fn run(options: &Options) -> Outcome {
    let wanted = &options.which.assignment;
    // What cannot be read at all is bad usage. Missing or unfitting outputs are what a check is there to find.
    let mut assignment =
        testing::open_assignment(wanted).map_err(|error| match assignment::load(wanted, Need::Inputs) {
            Ok(_) => Failure::Fault(error),
            Err(_) => Failure::Usage(error),
        })?;
    warn_of_unused_translations(&assignment);
    if let Some(name) = &options.exercise {
        assignment.exercises.retain(|exercise| exercise.name == *name);
        if assignment.exercises.is_empty() {
            return Err(Failure::Usage(anyhow!("there is no exercise `{name}`; `grader list` shows them")));
        }
    }
    if options.add_cases && assignment.folder.is_none() {
        return Err(Failure::Usage(anyhow!("cases cannot be added to a built-in assignment")));
    }
    let (runner, mut problems) = (Runner::new()?, 0);
    for exercise in &assignment.exercises {
        let found = vet(&runner, exercise);
        problems += found;
        if options.mutants && found == 0 && exercise.is_tested() {
            let store_in: Option<&Path> = assignment.folder.as_deref().filter(|_| options.add_cases);
            problems += usize::from(!mutants::run(&runner, exercise, store_in)?);
        }
    }
    if problems > 0 {
        return Err(anyhow!("`{}` is not fit to grade by. Problems: {problems}", assignment.name).into());
    }
    print(&format!("`{}` is fit to grade by.\n", assignment.name));
    Ok(())
}

fn warn_of_unused_translations(assignment: &Assignment) {
    let known = assignment.translatable(|_| true);
    let originals = assignment.translations.values().flat_map(|table| table.keys());
    for original in originals.filter(|original| !known.contains(original.as_str())) {
        print_visible(&format!("warning: “{original}” is translated, but no title, fact or hint reads exactly so"));
    }
}

/// Prints an exercise's flaws, and returns how many are grave.
pub fn vet(runner: &Runner, exercise: &Exercise) -> usize {
    let flaws = authoring::vet(runner, exercise);
    if exercise.is_tested() {
        let verdict = if flaws.is_empty() { ", nothing wrong" } else { "" };
        print(&format!("{}: {}{verdict}\n", exercise.name, counted(exercise.cases.len(), "case")));
    } else {
        print(&format!("{}: marked by hand\n", exercise.name));
    }
    for flaw in &flaws {
        let level = if flaw.is_grave() { "problem" } else { "warning" };
        print(&format!("  {level}: {}\n", visible_lines(describe(flaw).trim_end())));
    }
    flaws.iter().filter(|flaw| flaw.is_grave()).count()
}

/// For a command that has others grade. What this machine cannot run is left for them to vet.
pub fn refuse_if_unfit(assignment: &Assignment, results: Option<&Path>, manner: Manner) -> Outcome {
    match Vetted::new(assignment, results, manner) {
        Err(error) if error.is::<Unfit>() => return Err(refusal(assignment, error)),
        Err(error) => {
            eprintln!("warning: the assignment was not checked here: {}", visible_lines(&format!("{error:#}")))
        }
        Ok(_) => {}
    }
    Ok(())
}

/// For an error from vetting before grading. An unfit assignment is the user's to mend.
pub fn refusal(assignment: &Assignment, error: anyhow::Error) -> Failure {
    let Some(Unfit(flaws)) = error.downcast_ref() else { return Failure::Fault(error) };
    let mut text = format!("`{}` is not fit to grade by, so it gives no marks.\n", assignment.name);
    for (exercise, flaw) in flaws {
        text += &format!("  {exercise}: {}\n", describe(flaw));
    }
    Failure::Usage(anyhow!("{text}Mend this, and run `grader check` until it finds no problem"))
}

fn describe(flaw: &Flaw) -> String {
    match flaw {
        Flaw::DeclaredUnfit(reason) => {
            format!(
                "it is marked unfit: “{reason}”. Once all its reasons are mended, delete the key `unfit` in {MANIFEST}"
            )
        }
        Flaw::NoReference => "there is no reference, so nothing confirms the expected outputs".to_owned(),
        Flaw::Noticed(notice) => report::notice_in_english(notice),
        Flaw::Broken(reason) => reason.clone(),
        Flaw::Unfinished { ending, cases } => format!("the reference {} in {}", testing::how(*ending), some(cases)),
        Flaw::Stale { cases } => format!(
            "the reference does not give what is expected in {}. If the reference is right, run `grader expect`",
            some(cases)
        ),
        Flaw::Outdated { cases } => format!(
            "what is expected in {} is older than the reference or the input, and the reference cannot be run here; \
             run `grader expect` where it can",
            some(cases)
        ),
        Flaw::CheckerNeedsRust => "the checker is written in Rust, and `rustc` does not run here".to_owned(),
        Flaw::StaleGenerated => "the generator no longer gives the stored cases; run `grader expect`".to_owned(),
        Flaw::Unrepeatable { cases } => {
            format!("two runs of the reference differ in {}. Only C's `time` and `rand` are repeatable", some(cases))
        }
        Flaw::UnrepeatableGenerator => "the generator gives different inputs for the same numbers".to_owned(),
        Flaw::NearLimits { cases } => format!(
            "the reference needs over half of the time or memory allowed in {}; raise time_limit or memory_limit",
            some(cases)
        ),
        Flaw::ReferenceNotPassed { cases } => {
            let advice = "correct it, or else the facts, the checker, the checks or what the case states. \
                          `grader try` on a right C program shows the difference";
            format!("the reference's own output does not pass in {}; {advice}", some(cases))
        }
        Flaw::RewordingFails { how, cases } => format!(
            "the reference's output fails {how}, in {}, so correct programs would fail; add cases with other \
             answers, or correct the facts",
            some(cases)
        ),
        Flaw::NothingAsked { cases } => {
            format!("nothing is checked in {}, so any program that ends passes there", some(cases))
        }
        Flaw::FileNotGiven { case, file } => format!(
            "the reference ends with an error in `{case}`, which has no file {file}. Add it to the case's `files`, \
             where it goes by its name without folders, or state `exit_code` if the error is meant"
        ),
        Flaw::NoLastLineEnd { cases } => format!(
            "the input has no last line end in {}, so a program that reads up to one fails there; add it, unless \
             that is the test",
            some(cases)
        ),
        Flaw::FixedSeed => "the reference does not seed by `srand(time(NULL))`, so only programs with its very seed \
                            and formula pass; tell students both, or seed by the clock"
            .to_owned(),
        Flaw::UnknownRange { cases } => format!(
            "the range of a random number is not known in {}, so only programs with the reference's formula pass; \
             write it in C as `rand() % n`, with n up to 20000",
            some(cases)
        ),
        Flaw::SampleMissing { path } => format!("the sample {path} cannot be read"),
        Flaw::SampleStatus { path, declared, actual, .. } => {
            format!("{path} is declared {} but gets {}; `grader try` shows why", spelt(*declared), spelt(*actual))
        }
        Flaw::SampleBroken { path, reason } => format!("the sample {path} cannot be tested: {reason}"),
        Flaw::SampleFailsGenerated { path } => format!(
            "{path} is declared correct but fails a generated input: it is wrong, or the generator leaves the task"
        ),
        Flaw::SameInput { first, second } => format!("`{first}` and `{second}` have the same input"),
        Flaw::OneAnswer { cases: 1 } => "with one case, a program that only prints its answer passes".to_owned(),
        Flaw::OneAnswer { .. } => "every case expects the same, so a program that only prints that passes".to_owned(),
        Flaw::FactNeverVaries { fact } => {
            format!(
                "“{fact}” is the same in every case, so it cannot be told from a prompt; add a case where it differs"
            )
        }
        Flaw::FactsCoincide { first, second } => {
            format!("“{first}” and “{second}” are equal in every case; add a case where they differ")
        }
        Flaw::FactEchoesInput { fact } => {
            format!("“{fact}” always equals the same line of input, so an echo passes; add a case where it does not")
        }
    }
}

fn spelt(status: Status) -> String {
    serde_json::to_string(&status).unwrap_or_default()
}

pub fn some(cases: &[String]) -> String {
    listed(&Vec::from_iter(cases.iter().map(|case| format!("`{case}`"))), MOST_CASES_NAMED)
}
