//! Reads an assignment and makes it ready for testing programs.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::{stamps, supported_keys};
use crate::assignment::{self, Need};
use crate::judge;
use crate::model::Assignment;
use crate::terminal::{say, warn};

/// Reads an assignment and makes sure that it can be graded by.
pub fn open_assignment(wanted: &Path) -> Result<Assignment> {
    let mut assignment = open_to_try(wanted)?;
    for exercise in assignment.exercises.extract_if(.., |exercise| exercise.are_cases_withheld) {
        warn(&say!("copy-has-no-case", exercise = exercise.name));
    }
    ensure!(!assignment.exercises.is_empty(), say!("copy-has-no-cases"));
    Ok(assignment)
}

/// The same, with the exercises whose cases a copy for students lacks.
pub fn open_to_try(wanted: &Path) -> Result<Assignment> {
    let mut assignment = assignment::load(wanted, Need::ExpectedOutputs)?;
    assignment.fingerprint = stamps::fingerprint(&assignment)?;
    for exercise in &mut assignment.exercises {
        supported_keys::drop_generator_without_rust(exercise);
        supported_keys::add_other_languages(exercise)?;
        supported_keys::drop_unusable_keys(exercise);
        if let Some(pattern) = judge::unstated_facts(exercise).first() {
            bail!(say!("pattern-never-printed", exercise = exercise.name, pattern));
        }
    }
    Ok(assignment)
}
