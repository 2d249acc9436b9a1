//! Tries a program on inputs that are not among the cases.

use std::sync::Arc;

use anyhow::Result;

use crate::choices;
use crate::model::{Case, Exercise, Limit, Termination};
use crate::testing::{Runner, TestedProgram, answered, assess, draw, fails, varied_cases};

/// With the reference's answers: the generator's first inputs, or else variations of the cases.
pub fn fresh_cases(runner: &Runner, exercise: &Exercise) -> Result<Vec<Arc<Case>>> {
    if exercise.generator.is_none() {
        return varied_cases(runner, exercise);
    }
    draw(runner, exercise, choices::SCALES)?
        .iter()
        .map(|drawn| answered(runner, exercise, &drawn.input))
        .collect()
}

/// Whether the program fails each case. Once it has run out of time, it is taken to fail the rest.
pub fn fails_each(tested: &TestedProgram, cases: &[Arc<Case>]) -> Result<Vec<bool>> {
    let (runner, exercise, mut transcripts) = (tested.runner, tested.exercise, Vec::new());
    for case in cases {
        let transcript = runner.run_for_judging(exercise, &tested.program, case)?;
        if matches!(transcript.termination, Termination::Exceeded(Limit::Cpu | Limit::Idle)) {
            break;
        }
        transcripts.push(transcript);
    }
    let mut runs: Vec<_> = cases.iter().map(|case| &**case).zip(&transcripts).collect();
    // Free wording is learnt from all of a program's runs.
    if exercise.is_dialogue() && !runs.is_empty() {
        runs.extend(tested.runs());
    }
    let findings = assess(runner, exercise, &runs)?;
    Ok((0..cases.len())
        .map(|index| index >= transcripts.len() || fails(&findings[index]))
        .collect())
}

/// For an exercise that has a generator.
pub fn fails_generated(tested: &TestedProgram) -> Result<bool> {
    Ok(fails_each(tested, &fresh_cases(tested.runner, tested.exercise)?)?.contains(&true))
}
