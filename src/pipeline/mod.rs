//! Hands values from each stage to the next, on all cores.

mod assess;
mod attempts;
mod build_errors;
mod circumstances;
mod class;
mod compare;
mod confirm;
mod decide;
mod diagnose;
mod expect;
mod generate;
mod grade;
mod graded_class;
mod identify;
mod leaks;
mod locate;
mod located;
mod mutants;
mod on_record;
mod once;
mod provenance;
mod publish;
mod recall;
mod runner;
mod shrink;
mod tested;
mod tools;
mod usable;
mod vet;
mod zeroed;

use std::path::Path;

use anyhow::{Result, bail, ensure};

pub use class::{ClassRun, require_compiler};
pub use compare::compare;
pub use decide::{Undecided, decide};
pub use expect::expect;
pub use generate::generated_cases;
pub use grade::{explain, grade};
pub use graded_class::GradedClass;
pub use locate::locate;
pub use located::locate_student;
pub use mutants::{Fate, INPUTS, Mutant, mutants};
pub use on_record::{Manner, carry_over, keep_in_merge};
pub use provenance::provenance;
pub use publish::{catch_up, commit, publish_similarity};
pub use runner::Runner;
pub use tested::build_and_test;
pub use tools::REFERENCE_COMMAND;
pub use vet::vet;

use crate::assignment::{self, Need};
use crate::judge;
use crate::model::Assignment;

/// Reads an assignment and makes sure that it can be graded by.
pub fn open(wanted: &Path) -> Result<Assignment> {
    let mut assignment = open_to_try(wanted)?;
    for exercise in assignment.exercises.extract_if(.., |exercise| exercise.are_cases_withheld) {
        eprintln!("warning: this copy for students has no case of `{}`, so that exercise is left out", exercise.name);
    }
    ensure!(!assignment.exercises.is_empty(), "no exercise has a case; use the assignment that this was copied from");
    Ok(assignment)
}

/// The same, with the exercises whose cases a copy for students lacks.
pub fn open_to_try(wanted: &Path) -> Result<Assignment> {
    let mut assignment = assignment::load(wanted, Need::ExpectedOutputs)?;
    assignment.fingerprint = provenance::fingerprint(&assignment)?;
    for exercise in &mut assignment.exercises {
        usable::add_variants(exercise)?;
        usable::drop_unusable_keys(exercise);
        if let Some(pattern) = judge::unstated_facts(exercise).first() {
            bail!(
                "exercise `{}`: no expected output holds `{pattern}`. Correct the pattern in \
                 assignment.toml, add a case that prints it, or run `grader expect`",
                exercise.name,
            );
        }
    }
    Ok(assignment)
}
