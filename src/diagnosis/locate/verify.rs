//! Tells a true fix from an edit that passes cases by luck. A student believes the report, so a
//! doubtful fix is dropped.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use tracing::debug;

use crate::build::{Check, Variant};
use crate::diagnosis::fresh::{fails_each, fresh_cases};
use crate::language;
use crate::model::{Annotation, Case, Compilation, FixKind, Note, Reach, Span, Termination};
use crate::sandbox::Program;
use crate::testing::{TestedProgram, can_rebuild_with_checks, fails};

/// A run under the sanitizers costs as much as ten plain ones.
const MOST_SANITIZED: usize = 12;
const SANITIZED: Variant = Variant {
    check: Some(Check::Sanitizers),
    is_zeroed: true,
    is_traced: false,
    is_watched: false,
};

/// The student's own program, which compiles.
pub struct Original<'a> {
    pub tested: TestedProgram<'a>,
    /// For each fresh case.
    fails_fresh: OnceCell<Vec<bool>>,
    sanitized: OnceCell<Option<Program>>,
}

/// An edited program that does better in the cases.
pub struct Edited<'c> {
    pub built: &'c Compilation,
    pub tested: &'c TestedProgram<'c>,
    pub kind: FixKind,
    pub passes_all: bool,
}

impl<'a> Original<'a> {
    pub fn new(tested: TestedProgram<'a>) -> Self {
        Self { tested, fails_fresh: OnceCell::new(), sanitized: OnceCell::new() }
    }

    /// What the sanitizers find in it.
    fn fault_in(&self, case: &Case) -> Result<Option<Annotation>> {
        let TestedProgram { runner, exercise, sources, .. } = &self.tested;
        if self.sanitized.get().is_none() {
            let program = runner.build(exercise, sources, SANITIZED)?.program;
            self.sanitized.get_or_init(|| program);
        }
        let Some(Some(program)) = self.sanitized.get() else { return Ok(None) };
        Ok(language::of_exercise(exercise)
            .fault_in(&runner.run_relaxed(exercise, program, case)?, sources))
    }

    fn fails_fresh(&self, fresh: &[Arc<Case>]) -> Result<&[bool]> {
        if let Some(known) = self.fails_fresh.get() {
            return Ok(known);
        }
        let found = fails_each(&self.tested, fresh)?;
        Ok(self.fails_fresh.get_or_init(|| found))
    }
}

/// How far the edited program gets. `None` if it must not be shown. With no `original`, it is one
/// that compiles at last.
pub fn verify(
    edited: &Edited,
    built_before: &Compilation,
    original: Option<&Original>,
) -> Result<Option<Reach>> {
    let Edited { tested, kind, passes_all, .. } = *edited;
    let refuse = |reason: &str| {
        debug!(?kind, reason, "an edit is no fix");
        Ok(None)
    };
    if adds_a_warning(built_before, edited.built, original.is_some()) {
        return refuse("it adds a warning");
    }
    if original.is_none() && !passes_all {
        return Ok(Some(Reach::Partial));
    }
    if !passes_all && is_a_guess(kind) {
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
    let Some(original) = original else {
        // Making it compile is right in any case, but it is not the whole cure if a fault remains.
        return Ok(Some(if is_sound(tested, None)? { reach } else { Reach::Partial }));
    };
    if reach != Reach::Complete {
        let mut mended = Vec::new();
        for ((case, &failed), &fails) in
            fresh.iter().zip(original.fails_fresh(&fresh)?).zip(&fails_fresh)
        {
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
        if reach == Reach::Partial && !mends_for_a_reason(edited, original, mended) {
            return refuse("all that it mends has one answer");
        }
    }
    if !is_sound(tested, Some(original))? {
        return refuse("it adds a fault, or relies on an unset value");
    }
    Ok(Some(reach))
}

/// Such edits change what a program computes in any direction, so some always gain a case.
fn is_a_guess(kind: FixKind) -> bool {
    use FixKind::*;
    matches!(kind, Constant | ExtraStatement | Name | Operator | Order | Several)
}

/// A program that always gives one answer is right wherever that answer is due. `mended` has the
/// fresh cases.
fn mends_for_a_reason<'c>(
    edited: &Edited<'c>,
    original: &Original,
    mut mended: Vec<&'c Case>,
) -> bool {
    let still_failed = edited.tested.failed_cases();
    for index in
        original.tested.failed_cases().into_iter().filter(|index| !still_failed.contains(index))
    {
        mended.push(&edited.tested.exercise.cases[index]);
    }
    let answers: BTreeSet<_> =
        mended.iter().map(|case| (&case.expected.stdout, &case.expected.files)).collect();
    answers.len() > 1 || matches!(edited.kind, FixKind::Address | FixKind::StraySemicolon)
}

/// A build that fails leaves out many warnings. So unless the program `has_compiled`, only changed
/// lines count.
fn adds_a_warning(before: &Compilation, after: &Compilation, has_compiled: bool) -> bool {
    let is_changed = |span: &Span| {
        let sources = after.source(&span.file).zip(before.source(&span.file));
        sources.is_some_and(|(new, old)| {
            new.differences(old).iter().any(|edit| edit.span.line == span.line)
        })
    };
    let counts = |built: &Compilation, is_counted: &dyn Fn(&Span) -> bool| {
        let mut counts = BTreeMap::<String, usize>::new();
        for annotation in
            built.annotations.iter().filter(|it| it.span.as_ref().is_none_or(is_counted))
        {
            if let Some(Note::Diagnostic { message }) = annotation.as_note() {
                // By the option that gcc names, since the rest of a message may quote the changed
                // code.
                *counts
                    .entry(message.rsplit("[-W").next().unwrap_or_default().to_owned())
                    .or_default() += 1;
            }
        }
        counts
    };
    let (old, new) =
        (counts(before, &|_| true), counts(after, &|span| has_compiled || is_changed(span)));
    new.iter().any(|(kind, count)| old.get(kind).is_none_or(|earlier| count > earlier))
}

/// Whether the cases that it passes show no new fault under the sanitizers, and pass with zeroed
/// memory too. Unset variables hold a pattern in the graded build, so a program that passes both
/// ways relies on neither value.
fn is_sound(fixed: &TestedProgram, original: Option<&Original>) -> Result<bool> {
    let (runner, exercise) = (fixed.runner, fixed.exercise);
    if !can_rebuild_with_checks(exercise) {
        return Ok(true);
    }
    let Some(program) = runner.build(exercise, &fixed.sources, SANITIZED)?.program else {
        return Ok(true);
    };
    let failed = fixed.failed_cases();
    let failed_before = original.map(|original| original.tested.failed_cases()).unwrap_or_default();
    let mut passed: Vec<_> =
        (0..exercise.cases.len()).filter(|index| !failed.contains(index)).collect();
    passed.sort_by_key(|index| (!failed_before.contains(index), exercise.cases[*index].size()));
    let step = passed.len().div_ceil(MOST_SANITIZED).max(1);

    let mut differing = Vec::new();
    for index in passed.into_iter().step_by(step) {
        let case = &exercise.cases[index];
        let run = runner.run_relaxed(exercise, &program, case)?;
        if let Some(fault) = language::of_exercise(exercise).fault_in(&run, &fixed.sources) {
            let Some(original) = original else { return Ok(false) };
            let old = original.fault_in(case)?;
            if old.is_none_or(|old| old.kind != fault.kind) {
                return Ok(false);
            }
        } else if !matches!(run.termination, Termination::Exceeded(_))
            && !run.is_like(&fixed.transcripts[index])
        {
            differing.push((index, run));
        }
    }
    if differing.is_empty() {
        return Ok(true);
    }
    let findings = fixed.findings_with(&differing)?;
    Ok(differing.iter().all(|(index, _)| !fails(&findings[*index])))
}
