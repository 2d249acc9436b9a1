//! Reruns a program with zeroed memory and under the sanitizers, to say where it goes wrong.

use anyhow::{Result, bail};

use super::zeroed::{Effect, Zeroed};
use crate::build::Check;
use crate::language;
use crate::model::{Annotation, Fault, Finding, Note, Verdict};
use crate::sandbox::Program;
use crate::testing::{TestedProgram, has_variants};

const MOST_RERUNS: usize = 2;

/// Adds notes. It changes findings only where the exercise has `memory_clean` or `unset_memory_cost`.
pub fn diagnose(tested: &mut TestedProgram, notes: &mut Vec<Annotation>) -> Result<()> {
    if !has_variants(tested.exercise) {
        return Ok(());
    }
    let (mut found, mut is_explained) = (Vec::new(), false);
    let effect = Zeroed::effect_on(tested)?;
    let may_use_unset = !matches!(effect, Effect::NoDifference);
    if let Effect::PassesMore(zeroed) = effect {
        // Memory that is out of range can be zero by luck too, and then no variable is unset.
        let fault = first_fault(&zeroed.tested, &zeroed.recovered[..zeroed.recovered.len().min(MOST_RERUNS)])?;
        let causes =
            if let Some(fault) = fault { vec![confirmed_if_fault(fault)] } else { zeroed.needed_variables(tested)? };
        is_explained = zeroed.tested.failed_cases().is_empty() && !causes.is_empty();
        found = zeroed.conclude(tested, causes);
    }
    if tested.exercise.memory_clean {
        found.extend(require_clean(tested)?);
    } else if !is_explained {
        found.extend(first_fault(tested, &most_telling(tested))?);
    }
    for annotation in found.into_iter().rev() {
        notes.retain(|earlier| (&earlier.span, &earlier.kind) != (&annotation.span, &annotation.kind));
        notes.insert(0, annotation);
    }
    let has_a_lead = notes.iter().any(|note| note.is_a_cause() || note.is_a_warning());
    if may_use_unset && !has_a_lead && !tested.failed_cases().is_empty() {
        let request = tested.runner.request(&tested.exercise.recipe, &tested.sources);
        notes.extend(language::of_exercise(tested.exercise).slow_diagnostics(&request)?);
    }
    Ok(())
}

/// The first fault that the sanitizers find in these cases, or a note that there are no sanitizers.
fn first_fault(tested: &TestedProgram, cases: &[usize]) -> Result<Option<Annotation>> {
    if cases.is_empty() {
        return Ok(None);
    }
    let Some(program) = tested.rebuilt(Check::Sanitizers)?.program else {
        return Ok(Some(Annotation::note(Note::NoSanitizers, None)));
    };
    for &index in cases {
        if let Some(fault) = fault_in_case(tested, &program, index)? {
            // A program that ends as usual may have got away with the fault, and be wrong for another reason.
            return Ok(Some(if tested.verdict(index) == Verdict::Crashed { fault.confirmed() } else { fault }));
        }
    }
    Ok(None)
}

fn confirmed_if_fault(found: Annotation) -> Annotation {
    if found.is_a_warning() { found.confirmed() } else { found }
}

/// Fails each case in which the sanitizers find a fault, and returns the faults.
fn require_clean(tested: &mut TestedProgram) -> Result<Vec<Annotation>> {
    let build = tested.rebuilt(Check::Sanitizers)?;
    if build.program.is_none() && !tested.runner.has_sanitizers() {
        bail!("memory_clean needs the sanitizers (libasan, libubsan), which are not installed");
    }
    let Some(program) = build.program.as_ref().filter(|_| build.has_runtime()) else {
        return Ok(vec![Annotation::note(Note::NotChecked { key: "memory_clean".to_owned() }, None)]);
    };
    let mut faults = Vec::new();
    for index in 0..tested.exercise.cases.len() {
        let Some(found) = fault_in_case(tested, program, index)? else { continue };
        if let Some(&Note::Fault { fault, .. }) = found.as_note() {
            tested.findings[index].push(Finding::NotClean { fault });
        }
        faults.push(found.confirmed());
    }
    Ok(faults)
}

fn fault_in_case(tested: &TestedProgram, sanitized: &Program, index: usize) -> Result<Option<Annotation>> {
    if never_ends(tested, index) {
        return Ok(None);
    }
    let run = tested.runner.run_relaxed(tested.exercise, sanitized, &tested.exercise.cases[index])?;
    let found = language::of_exercise(tested.exercise).fault_in(&run, &tested.sources);
    // The sanitizers' own larger frames can overflow a stack that is enough for the program.
    let is_overflow =
        |found: &Annotation| matches!(found.as_note(), Some(Note::Fault { fault: Fault::EndlessRecursion, .. }));
    Ok(found.filter(|found| !(is_overflow(found) && tested.transcripts[index].has_exited())))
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
