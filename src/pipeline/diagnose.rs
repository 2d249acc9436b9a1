//! Reruns a program under the sanitizers, to say where it goes wrong.

use anyhow::{Result, bail};

use super::tested::TestedProgram;
use crate::build::{Check, Variant};
use crate::language::{self, Feature};
use crate::model::{Annotation, Finding, Note, Verdict};

const MOST_RERUNS: usize = 2;

/// Adds notes. It adds findings only where the exercise must be memory-clean.
pub fn diagnose(tested: &mut TestedProgram, notes: &mut Vec<Annotation>) -> Result<()> {
    let (runner, exercise, language) = (tested.runner, tested.exercise, language::of_exercise(tested.exercise));
    let cases = if exercise.memory_clean { (0..exercise.cases.len()).collect() } else { most_telling(tested) };
    if cases.is_empty() || !language.supports(Feature::MemoryChecks) || exercise.recipe.has_commands() {
        return Ok(());
    }
    let Some(program) = tested.rebuilt(Variant { check: Some(Check::Sanitizers), is_zeroed: false })? else {
        if exercise.memory_clean {
            bail!("memory_clean needs the sanitizers (libasan, libubsan), and the program does not build with them");
        }
        notes.push(Annotation::note(Note::NoSanitizers, None));
        return Ok(());
    };
    for index in cases {
        let run = runner.run_relaxed(exercise, &program, &exercise.cases[index])?;
        let Some(found) = language.fault_in(&run, &tested.sources) else { continue };
        if !notes.contains(&found) {
            notes.insert(0, found.clone());
        }
        match found.as_note() {
            Some(&Note::Fault { fault }) if exercise.memory_clean => {
                tested.findings[index].push(Finding::NotClean { fault })
            }
            _ => break,
        }
    }
    if !notes.iter().any(Annotation::is_a_cause) {
        notes.extend(language.slow_diagnostics(&runner.request(&exercise.recipe, &tested.sources))?);
    }
    Ok(())
}

/// Crashes first. In an endless loop the sanitizers would only find its effects, such as a counter that overflows.
fn most_telling(tested: &TestedProgram) -> Vec<usize> {
    let mut cases = tested.failed_cases();
    cases.retain(|&index| !matches!(tested.verdict(index), Verdict::TimeLimit | Verdict::InputExhausted));
    cases.sort_by_key(|&index| tested.verdict(index) != Verdict::Crashed);
    cases.truncate(MOST_RERUNS);
    cases
}
