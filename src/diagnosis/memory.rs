//! Reruns a program with zeroed memory and under the sanitizers, to say where it goes wrong.

use anyhow::{Result, bail};

use super::unopened::unopened_file;
use super::zeroed::{Effect, Zeroed};
use crate::build::{Check, going_on_after_faults};
use crate::language;
use crate::model::{Annotation, Exercise, Fault, Finding, Note, Transcript, Verdict};
use crate::terminal::say;
use crate::testing::{TestedProgram, can_rebuild_with_checks};

const MOST_RERUNS: usize = 2;

pub fn memory_decides_marks(exercise: &Exercise) -> bool {
    exercise.memory_clean || exercise.unset_memory_cost.is_some()
}

/// Adds notes. It changes findings only if [`memory_decides_marks`].
pub fn diagnose(tested: &mut TestedProgram, notes: &mut Vec<Annotation>) -> Result<()> {
    if !can_rebuild_with_checks(tested.exercise) {
        return Ok(());
    }
    let (mut found, mut is_explained) = (Vec::new(), false);
    let effect = Zeroed::effect_on(tested)?;
    let may_use_unset = !matches!(effect, Effect::NoDifference);
    let mut differing = None;
    match effect {
        Effect::PassesMore(zeroed) => {
            // Memory that is out of range can be zero by luck too, and then no variable is unset.
            let mut causes = sanitizer_findings(
                &zeroed.tested,
                &zeroed.changed[..zeroed.changed.len().min(MOST_RERUNS)],
            )?;
            causes.retain(|found| !matches!(found.as_note(), Some(Note::FileNotOpened { .. })));
            if causes.is_empty() {
                causes =
                    zeroed.variables_to_blame(tested, |variable| Note::NeedsZero { variable })?;
            }
            is_explained = zeroed.tested.failed_cases().is_empty() && !causes.is_empty();
            found = zeroed.conclude(tested, causes.into_iter().map(confirmed_if_fault).collect());
        }
        Effect::Differs(zeroed) => differing = Some(zeroed),
        Effect::NoDifference | Effect::Unclear => {}
    }
    if tested.exercise.memory_clean {
        found.extend(require_clean(tested)?);
    } else if !is_explained {
        found.extend(sanitizer_findings(tested, &most_telling(tested))?);
    }
    for annotation in found.into_iter().rev() {
        notes.retain(|earlier| {
            (&earlier.span, &earlier.kind) != (&annotation.span, &annotation.kind)
        });
        notes.insert(0, annotation);
    }
    let has_a_lead =
        |notes: &[Annotation]| notes.iter().any(|note| note.is_a_cause() || note.is_a_warning());
    if may_use_unset && !has_a_lead(notes) && !tested.failed_cases().is_empty() {
        let request = tested.runner.request(&tested.exercise.recipe, &tested.sources);
        notes.extend(language::of_exercise(tested.exercise).slow_diagnostics(&request)?);
    }
    // gcc misses many unset variables. Finding one by trial takes several builds, so that comes
    // last.
    if !has_a_lead(notes)
        && let Some(zeroed) = differing
    {
        notes.extend(
            zeroed.variables_to_blame(tested, |variable| Note::UnsetVariable { variable })?,
        );
    }
    Ok(())
}

/// What the sanitizers find in the first of these cases in which they find anything, or a note that
/// there are none.
fn sanitizer_findings(tested: &TestedProgram, cases: &[usize]) -> Result<Vec<Annotation>> {
    if cases.is_empty() {
        return Ok(Vec::new());
    }
    let Some(program) = tested.rebuilt(Check::Sanitizers)?.program else {
        return Ok(vec![Annotation::note(Note::NoSanitizers, None)]);
    };
    for &index in cases.iter().filter(|&&index| !never_ends(tested, index)) {
        let case = &tested.exercise.cases[index];
        let run =
            tested.runner.run_relaxed(tested.exercise, &going_on_after_faults(&program), case)?;
        let fault = if tested.verdict(index) == Verdict::Crashed {
            language::of_exercise(tested.exercise).crash_in(&run, &tested.sources)
        } else {
            // A program that ends as usual may have got away with the fault, and be wrong for
            // another reason.
            first_fault(tested, &run, index)
        };
        let found = Vec::from_iter(
            unopened_file(&run, case, &tested.sources, fault.as_ref()).into_iter().chain(fault),
        );
        if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}

fn confirmed_if_fault(found: Annotation) -> Annotation {
    if found.is_a_warning() { found.confirmed() } else { found }
}

/// Fails each case in which the sanitizers find a fault, and returns the faults.
fn require_clean(tested: &mut TestedProgram) -> Result<Vec<Annotation>> {
    let build = tested.rebuilt(Check::Sanitizers)?;
    if build.program.is_none() && !tested.runner.has_sanitizers() {
        bail!(say!("no-sanitizers"));
    }
    let Some(program) = build.program.as_ref().filter(|_| build.has_runtime()) else {
        return Ok(vec![Annotation::note(
            Note::NotChecked { key: "memory_clean".to_owned() },
            None,
        )]);
    };
    let mut faults = Vec::new();
    for index in 0..tested.exercise.cases.len() {
        if never_ends(tested, index) {
            continue;
        }
        let run =
            tested.runner.run_relaxed(tested.exercise, program, &tested.exercise.cases[index])?;
        let Some(found) = first_fault(tested, &run, index) else { continue };
        if let Some(&Note::Fault { fault, .. }) = found.as_note() {
            tested.findings[index].push(Finding::NotClean { fault });
        }
        faults.push(found.confirmed());
    }
    Ok(faults)
}

/// In a sanitized `run` of the case at `index`.
fn first_fault(tested: &TestedProgram, run: &Transcript, index: usize) -> Option<Annotation> {
    let found = language::of_exercise(tested.exercise).fault_in(run, &tested.sources);
    // The sanitizers' own larger frames can overflow a stack that is enough for the program.
    let is_overflow = |found: &Annotation| {
        matches!(found.as_note(), Some(Note::Fault { fault: Fault::EndlessRecursion, .. }))
    };
    found.filter(|found| !(is_overflow(found) && tested.transcripts[index].has_exited()))
}

/// In an endless loop the sanitizers would only find its effects, such as a counter that overflows.
fn never_ends(tested: &TestedProgram, index: usize) -> bool {
    matches!(tested.verdict(index), Verdict::TimeLimit | Verdict::InputExhausted)
}

/// Crashes first.
fn most_telling(tested: &TestedProgram) -> Vec<usize> {
    let mut cases = tested.failed_cases();
    cases.retain(|&index| !never_ends(tested, index) && !tested.has_known_cause(index));
    cases.sort_by_key(|&index| tested.verdict(index) != Verdict::Crashed);
    cases.truncate(MOST_RERUNS);
    cases
}
