//! Runs an exercise's reference to learn what its cases expect.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use super::runner::Runner;
use super::tools::{how, record_reference};
use crate::model::{
    Case, Chance, Dialogue, ErrorExit, Exercise, Expected, RUNTIME_REPORT, Termination, Transcript,
};
use crate::terminal::say;

/// A slower reference needs a `time_limit`; without a bound, one that loops would never end.
const SLOWEST_REFERENCE: Duration = Duration::from_secs(5);

/// One entry for each case, and the reference's longest CPU time on one.
pub fn expect(runner: &Runner, exercise: &Exercise) -> Result<(Vec<Expected>, Duration)> {
    let mut exercise = exercise.clone();
    if exercise.is_time_scaled {
        exercise.limits.cpu = exercise.limits.cpu.max(SLOWEST_REFERENCE);
    }
    let expect_case = |case: &Case| {
        // A case with a limit of its own says nothing about the limit of the others.
        let time = |transcript: &Transcript| {
            if case.time_limit.is_some() { Duration::ZERO } else { transcript.cpu }
        };
        let timed = |transcript: Transcript| {
            Ok((time(&transcript), expectation(&exercise, case, transcript)?))
        };
        record_reference(runner, &exercise, case)
            .and_then(timed)
            .with_context(|| say!("in-case", case = case.name))
    };
    let timed: Vec<_> = exercise.cases.par_iter().map(expect_case).collect::<Result<_>>()?;
    let (times, expectations): (Vec<_>, _) = timed.into_iter().unzip();
    Ok((expectations, times.into_iter().max().unwrap_or_default()))
}

/// What a run of the reference on `case` demands of programs.
pub fn expectation(
    exercise: &Exercise,
    case: &Case,
    mut transcript: Transcript,
) -> Result<Expected> {
    if case.check.is_some() && transcript.has_exited() {
        return Ok(Expected::default());
    }
    let chance = Chance::recorded_in(&transcript);
    transcript.files.remove(RUNTIME_REPORT);
    let Termination::Exited(code) = transcript.termination else {
        bail!(say!("reference-ended", ending = how(transcript.termination)));
    };
    // Under `check_exit_code`, a case that names no code demands 0.
    let is_code_stored = case.has_exit_code || (exercise.check_exit_code && code != 0);
    let is_silent = transcript.stdout.is_empty() && transcript.stderr.trim_ascii().is_empty();
    let unchecked_error = if code == 0 || is_code_stored {
        None
    } else if is_silent {
        Some(ErrorExit::Silent)
    } else {
        Some(ErrorExit::Message)
    };
    Ok(Expected {
        stdout: transcript.stdout,
        exit_code: is_code_stored.then_some(code),
        unchecked_error,
        files: transcript.files,
        dialogue: transcript
            .dialogue
            .map(|dialogue| Dialogue { typed_at: dialogue.typed_at, ..Dialogue::default() }),
        chance,
    })
}
