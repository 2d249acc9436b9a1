//! Decides whether a case's hint is shown. A hint about a case misleads if the program fails it for
//! another reason.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::model::{Annotation, CaseRecord, ExerciseRecord, Finding, Note, Reach, Verdict};

/// With fewer other cases that fail alike, a hint may still be about the bug.
const FEWEST_AGAINST_HINT: usize = 3;

/// A hint is about what is special in its case, so it does not fit if most other cases fail in the
/// same way.
pub fn hint_fits(exercise: &ExerciseRecord, case: &CaseRecord) -> bool {
    if hint_of(case).is_none() || has_one_other_cause(exercise) {
        return false;
    }
    let others: Vec<_> =
        visible_cases(exercise).filter(|other| hint_of(other) != hint_of(case)).collect();
    let is_special = |finding: &Finding| {
        let is_alike = |other: &Finding| {
            discriminant(other) == discriminant(finding) && other.fact() == finding.fact()
        };
        let alike = others.iter().filter(|other| other.findings.iter().any(is_alike)).count();
        alike < FEWEST_AGAINST_HINT || alike * 2 <= others.len()
    };
    case.findings.iter().any(is_special)
}

/// Whether one known bug explains all the failures, and is not what a single hint is about.
fn has_one_other_cause(exercise: &ExerciseRecord) -> bool {
    let annotations = exercise.attempt.annotations();
    if annotations.iter().any(explains_every_failure) {
        return true;
    }
    let failed: Vec<_> =
        visible_cases(exercise).filter(|case| verdict_of(case).is_failure()).collect();
    let mut causes = annotations.iter().filter(|annotation| annotation.is_a_cause()).peekable();
    let is_one_crash =
        causes.peek().is_some() && failed.iter().all(|case| verdict_of(case) == Verdict::Crashed);
    let has_slip = causes.any(|cause| matches!(cause.as_note(), Some(Note::Slip { .. })));
    let has_fix = exercise
        .location
        .iter()
        .flat_map(|location| &location.fix)
        .any(|fix| fix.reach == Reach::Complete);
    let hints: HashSet<_> = failed.iter().map(|case| hint_of(case)).collect();
    (is_one_crash || has_slip || has_fix) && hints.len() > 1
}

fn explains_every_failure(annotation: &Annotation) -> bool {
    match annotation.as_note() {
        Some(Note::PassesWhenZeroed { is_all, .. }) => *is_all,
        Some(Note::FileNotOpened { .. }) => annotation.is_a_cause(),
        _ => false,
    }
}

fn visible_cases(exercise: &ExerciseRecord) -> impl Iterator<Item = &CaseRecord> {
    exercise.attempt.cases().iter().filter(|case| !case.hidden)
}

fn hint_of(case: &CaseRecord) -> Option<&String> {
    case.evidence.as_ref()?.hint.as_ref()
}

fn verdict_of(case: &CaseRecord) -> Verdict {
    case.findings.iter().map(Finding::verdict).max().unwrap_or(Verdict::Passed)
}
