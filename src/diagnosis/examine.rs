//! Tests one program, and takes every step that may explain its failures.

use anyhow::Result;

use super::leaks::leaks;
use super::memory::diagnose;
use super::shrink::smallest_failure;
use super::warnings::confirm_warnings;
use super::{build_errors, run_notes};
use crate::judge;
use crate::model::{Attempt, CaseRecord, Compilation, Exercise, SourceText};
use crate::testing::{Runner, TestedProgram, test_sources};

/// The attempt, and the smallest generated input that it fails.
pub type Examined = (Attempt, Option<CaseRecord>);

pub fn examine(runner: &Runner, exercise: &Exercise, sources: Vec<SourceText>, id: &str) -> Result<Examined> {
    if !exercise.is_tested() {
        return Ok((Attempt::ByHand(Compilation { sources, ..Compilation::default() }), None));
    }
    let (mut compilation, tested) = test_sources(runner, exercise, sources)?;
    let Some(mut tested) = tested else {
        compilation.annotations.extend(build_errors::cause(
            runner,
            exercise.for_file(compilation.file()),
            &compilation,
        )?);
        return Ok((Attempt::NotCompiled(compilation), None));
    };
    compilation.annotations.extend(run_notes::notes(&tested));
    confirm_warnings(&tested, &mut compilation.annotations)?;
    diagnose(&mut tested, &mut compilation.annotations)?;
    Ok((with_rules(compilation, &tested, id)?, smallest_failure(&tested)))
}

/// The attempt of a program that was tested, once the source rules are checked too.
pub fn with_rules(mut compilation: Compilation, tested: &TestedProgram, id: &str) -> Result<Attempt> {
    let breaches = judge::breaches(tested.exercise, &compilation, id);
    compilation.annotations.extend(breaches.into_iter().chain(leaks(tested)?));
    Ok(Attempt::Tested(compilation, tested.case_records()))
}
