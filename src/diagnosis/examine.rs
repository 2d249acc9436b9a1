//! Tests one program, and takes every step that may explain its failures.

use std::mem::discriminant;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::leaks::leaks;
use super::memory::{diagnose, memory_decides_marks};
use super::shrink::smallest_failure;
use super::warnings::confirm_warnings;
use super::{build_errors, run_notes};
use crate::judge;
use crate::model::{
    Annotation, AttemptResult, Breach, CaseRecord, Compilation, Exercise, Explained, Note,
    SourceText,
};
use crate::testing::{Runner, TestedProgram, test_sources};

#[derive(Deserialize, Serialize)]
pub struct Examined {
    pub attempt: AttemptResult,
    /// The smallest generated input that it fails.
    pub smallest_failure: Option<CaseRecord>,
    /// Present if the program was run on hidden cases.
    pub without_hidden: Option<Explained>,
    /// Whether [`Depth::Explanations`] might say more.
    pub is_unexplained: bool,
}

/// How far a failing program is examined. Its mark is the same either way.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Marks,
    Explanations,
}

pub fn examine(
    runner: &Runner,
    exercise: &Exercise,
    sources: Vec<SourceText>,
    id: &str,
    depth: Depth,
) -> Result<Examined> {
    let untested = |attempt, is_unexplained| Examined {
        attempt,
        smallest_failure: None,
        without_hidden: None,
        is_unexplained,
    };
    if !exercise.is_tested() {
        return Ok(untested(
            AttemptResult::ByHand(Compilation { sources, ..Compilation::default() }),
            false,
        ));
    }
    let (mut compilation, tested) = test_sources(runner, exercise, sources)?;
    let Some(mut tested) = tested else {
        if depth == Depth::Explanations {
            let cause =
                build_errors::cause(runner, exercise.for_file(compilation.file()), &compilation)?;
            compilation.annotations.extend(cause);
        }
        return Ok(untested(AttemptResult::NotCompiled(compilation), depth == Depth::Marks));
    };
    // A program that passes has nothing to explain, and needs no second round. Where memory faults
    // cost points, explaining is a part of marking.
    let can_explain_later = !tested.failed_cases().is_empty() && !memory_decides_marks(exercise);
    let depth = if can_explain_later { depth } else { Depth::Explanations };

    // Explaining may change the findings, so the second explanation has to start from these.
    let as_tested = exercise.has_hidden_cases().then(|| (compilation.clone(), tested.clone()));
    let attempt = with_notes_and_rules(compilation, &mut tested, id, depth)?;
    let mut without_hidden = None;
    if let Some((compilation, as_tested)) = as_tested {
        let annotations = from_visible_cases(compilation, as_tested, &attempt, id, depth)?;
        without_hidden = Some(Explained { annotations, location: None });
    }
    let smallest_failure =
        if depth == Depth::Explanations { smallest_failure(&tested) } else { None };
    Ok(Examined {
        attempt,
        smallest_failure,
        without_hidden,
        is_unexplained: depth == Depth::Marks,
    })
}

fn with_notes_and_rules(
    mut compilation: Compilation,
    tested: &mut TestedProgram,
    id: &str,
    depth: Depth,
) -> Result<AttemptResult> {
    compilation.annotations.extend(run_notes::notes(tested));
    if depth == Depth::Explanations {
        confirm_warnings(tested, &mut compilation.annotations)?;
        diagnose(tested, &mut compilation.annotations)?;
    }
    with_rules(compilation, tested, id)
}

/// What the student is told. The program is explained again as if the hidden cases did not exist,
/// so that no step of explaining has to know about them. `full` is its attempt with all the cases.
fn from_visible_cases(
    compilation: Compilation,
    tested: TestedProgram,
    full: &AttemptResult,
    id: &str,
    depth: Depth,
) -> Result<Vec<Annotation>> {
    let is_run_time_rule = |annotation: &Annotation| {
        matches!(
            annotation.as_note(),
            Some(Note::Leak | Note::FileLeftOpen | Note::SuppliedLeak { .. })
        ) || annotation.as_breach().is_some_and(|breach| breach.shortfall.is_found_by_running())
    };
    let passes_hidden = full.cases().iter().all(|case| !case.hidden || case.findings.is_empty());
    if passes_hidden && !full.annotations().iter().any(is_run_time_rule) {
        return Ok(full.annotations().to_vec());
    }
    let exercise = tested.exercise.without_hidden_cases();
    let visible =
        with_notes_and_rules(compilation, &mut tested.on_visible_cases(&exercise), id, depth)?;
    let mut annotations: Vec<_> =
        visible.annotations().iter().filter(|it| it.as_note().is_some()).cloned().collect();
    // Every broken rule costs points, so it is named. Its place is named only if a visible case
    // shows it.
    for annotation in full.annotations() {
        let Some(breach) = annotation.as_breach() else { continue };
        if !breach.shortfall.is_found_by_running() {
            annotations.push(annotation.clone());
            continue;
        }
        let is_same_rule =
            |other: &Breach| discriminant(&other.shortfall) == discriminant(&breach.shortfall);
        let seen =
            visible.annotations().iter().find(|other| other.as_breach().is_some_and(is_same_rule));
        annotations.push(
            seen.cloned().unwrap_or_else(|| Annotation::breach(breach.without_place(), None)),
        );
    }
    Ok(annotations)
}

/// The attempt of a program that was tested, once the source rules are checked too.
pub fn with_rules(
    mut compilation: Compilation,
    tested: &TestedProgram,
    id: &str,
) -> Result<AttemptResult> {
    let breaches = judge::breaches(tested.exercise, &compilation, id);
    compilation.annotations.extend(breaches.into_iter().chain(leaks(tested)?));
    Ok(AttemptResult::Tested(compilation, tested.case_records()))
}
