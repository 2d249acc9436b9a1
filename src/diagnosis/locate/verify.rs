//! Tells a true fix from an edit that passes cases by luck. A student believes the report, so a doubtful fix is dropped.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use tracing::debug;

use crate::build::{Check, Variant};
use crate::diagnosis::fresh::{fails_each, fresh_cases};
use crate::language;
use crate::model::{Annotation, Case, Compilation, FixKind, Note, Reach, Termination};
use crate::testing::{TestedProgram, assess, fails, has_variants};

/// A run under the sanitizers costs as much as ten plain ones.
const MOST_SANITIZED: usize = 12;

/// The student's own program, which compiles.
pub struct Original<'a> {
    pub built: &'a Compilation,
    pub tested: TestedProgram<'a>,
    /// For each fresh case.
    fails_fresh: OnceCell<Vec<bool>>,
}

/// An edited program that does better in the cases.
pub struct Candidate<'c> {
    pub built: &'c Compilation,
    pub tested: &'c TestedProgram<'c>,
    pub kind: FixKind,
    pub passes_all: bool,
}

impl<'a> Original<'a> {
    pub fn new(built: &'a Compilation, tested: TestedProgram<'a>) -> Self {
        Self { built, tested, fails_fresh: OnceCell::new() }
    }

    fn fails_fresh(&self, fresh: &[Arc<Case>]) -> Result<&[bool]> {
        if let Some(known) = self.fails_fresh.get() {
            return Ok(known);
        }
        let found = fails_each(&self.tested, fresh)?;
        Ok(self.fails_fresh.get_or_init(|| found))
    }
}

/// How far the candidate gets. `None` if it must not be shown. With no `original`, it is one that compiles at last.
pub fn verify(candidate: &Candidate, original: Option<&Original>) -> Result<Option<Reach>> {
    let Candidate { tested, kind, passes_all, .. } = *candidate;
    let refuse = |reason: &str| {
        debug!(?kind, reason, "an edit is no fix");
        Ok(None)
    };
    if original.is_none() && !passes_all {
        return Ok(Some(Reach::Partial));
    }
    if original.is_some_and(|original| adds_a_warning(original.built, candidate.built)) {
        return refuse("it adds a warning");
    }
    if original.is_some() && !passes_all && is_a_guess(kind) {
        return refuse("it helps only in part, and may do so by luck");
    }
    let fresh = fresh_cases(tested.runner, tested.exercise)?;
    let fails_fresh = fails_each(tested, &fresh)?;
    let still_wrong = fails_fresh.iter().filter(|fails| **fails).count();
    let reach = match (passes_all, still_wrong) {
        (true, 0) => Reach::Complete,
        (true, _) => Reach::CasesOnly,
        (false, _) => Reach::Partial,
    };
    let Some(original) = original else { return Ok(Some(reach)) };
    if reach != Reach::Complete {
        let mut mended = Vec::new();
        for ((case, &failed), &fails) in fresh.iter().zip(original.fails_fresh(&fresh)?).zip(&fails_fresh) {
            match (failed, fails) {
                (false, true) => return refuse("it spoils a fresh input"),
                (true, false) => mended.push(&**case),
                _ => {}
            }
        }
        // Other words around the same values cannot be a fluke, whatever else is wrong.
        if reach == Reach::CasesOnly && kind != FixKind::Text && mended.len() < still_wrong * 2 {
            return refuse("it fits the cases, and little else");
        }
        if reach == Reach::Partial && !mends_for_a_reason(candidate, original, mended) {
            return refuse("all that it mends has one answer");
        }
    }
    if has_variants(tested.exercise) && !is_sound(tested, &original.tested)? {
        return refuse("it adds a fault, or relies on an unset value");
    }
    Ok(Some(reach))
}

/// Such edits change what a program computes in any direction, so some always gain a case.
fn is_a_guess(kind: FixKind) -> bool {
    use FixKind::*;
    matches!(kind, Constant | ExtraStatement | Name | Operator | Order | Several)
}

/// A program that always gives one answer is right wherever that answer is due. `mended` has the fresh cases.
fn mends_for_a_reason<'c>(candidate: &Candidate<'c>, original: &Original, mut mended: Vec<&'c Case>) -> bool {
    let still_failed = candidate.tested.failed_cases();
    for index in original.tested.failed_cases().into_iter().filter(|index| !still_failed.contains(index)) {
        mended.push(&candidate.tested.exercise.cases[index]);
    }
    let answers: BTreeSet<_> = mended.iter().map(|case| (&case.expected.stdout, &case.expected.files)).collect();
    answers.len() > 1 || matches!(candidate.kind, FixKind::Address | FixKind::StraySemicolon)
}

fn adds_a_warning(before: &Compilation, after: &Compilation) -> bool {
    // By the option that gcc names, since the rest of a message may quote the changed code.
    let counts = |built: &Compilation| {
        let mut counts = BTreeMap::<String, usize>::new();
        for note in built.annotations.iter().filter_map(Annotation::as_note) {
            if let Note::Diagnostic { message } = note {
                *counts.entry(message.rsplit("[-W").next().unwrap_or_default().to_owned()).or_default() += 1;
            }
        }
        counts
    };
    let before = counts(before);
    counts(after).iter().any(|(kind, count)| before.get(kind).is_none_or(|earlier| count > earlier))
}

/// Whether the cases that it passes show no new fault under the sanitizers, and pass with zeroed memory too.
/// Unset variables hold a pattern in the graded build, so a program that passes both ways relies on neither value.
fn is_sound(fixed: &TestedProgram, original: &TestedProgram) -> Result<bool> {
    let (runner, exercise) = (fixed.runner, fixed.exercise);
    let variant = Variant { check: Some(Check::Sanitizers), is_zeroed: true, ..Variant::default() };
    let Some(program) = runner.build(exercise, &fixed.sources, variant)?.program else { return Ok(true) };
    let (failed, failed_before) = (fixed.failed_cases(), original.failed_cases());
    let mut passed: Vec<_> = (0..exercise.cases.len()).filter(|index| !failed.contains(index)).collect();
    passed.sort_by_key(|index| (!failed_before.contains(index), exercise.cases[*index].size()));
    let step = passed.len().div_ceil(MOST_SANITIZED).max(1);

    let mut differing = Vec::new();
    for index in passed.into_iter().step_by(step) {
        let case = &exercise.cases[index];
        let run = runner.run_relaxed(exercise, &program, case)?;
        if let Some(fault) = language::of_exercise(exercise).fault_in(&run, &fixed.sources) {
            let Some(before) = runner.build(exercise, &original.sources, variant)?.program else { return Ok(false) };
            let run = runner.run_relaxed(exercise, &before, case)?;
            let old = language::of_exercise(exercise).fault_in(&run, &original.sources);
            if old.is_none_or(|old| old.kind != fault.kind) {
                return Ok(false);
            }
        } else if !matches!(run.termination, Termination::Exceeded(_)) && !run.is_like(&fixed.transcripts[index]) {
            differing.push((index, run));
        }
    }
    if differing.is_empty() {
        return Ok(true);
    }
    let mut runs = fixed.runs();
    for (index, run) in &differing {
        runs[*index].1 = run;
    }
    let findings = assess(runner, exercise, &runs)?;
    Ok(differing.iter().all(|(index, _)| !fails(&findings[*index])))
}
