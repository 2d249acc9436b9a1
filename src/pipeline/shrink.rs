//! Looks for the smallest generated input that a failing program still fails.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::assess::{Run, assess, fails};
use super::generate::{Drawn, answered, draw, input_for};
use super::tested::TestedProgram;
use crate::model::{Case, CaseRecord, Finding, Limit, Termination, Transcript, Verdict};
use crate::{choices, evidence};

/// Budgets are counts, so that a busy machine finds the same input.
const RUNS_TO_SHRINK: usize = 24;
const OFFERS: usize = 150;
/// Input bytes for all trials, beyond as many as the regular cases hold.
const SPARE_BYTES: usize = 8192;
/// Regular runs from which free wording is learnt during a trial.
const CONTEXT_RUNS: usize = 4;
/// Long runs teach as much with fewer, so none is added once they hold this much input.
const CONTEXT_BYTES: usize = 4096;

/// One program, tried on generated inputs.
pub struct Trials<'a> {
    pub tested: &'a TestedProgram<'a>,
    pub bytes_left: usize,
}

pub struct Failure {
    pub case: Arc<Case>,
    pub transcript: Transcript,
}

/// This carries no points, so a fault of the generator only leaves it out. `grader check` reports those.
pub fn smallest_failure(tested: &TestedProgram) -> Option<CaseRecord> {
    let failed = tested.failed_cases();
    let is_slow = failed.iter().any(|&index| tested.verdict(index) == Verdict::TimeLimit);
    if failed.is_empty() || is_slow || tested.exercise.generator.is_none() {
        return None;
    }
    search(tested).ok()?
}

/// Whether the program fails one of the generator's first inputs.
pub fn fails_generated(tested: &TestedProgram) -> Result<bool> {
    let (runner, exercise) = (tested.runner, tested.exercise);
    let drawn = draw(runner, exercise, choices::SCALES)?;
    let cases: Vec<_> = drawn.iter().map(|drawn| answered(runner, exercise, &drawn.input)).collect::<Result<_>>()?;
    let transcripts = cases.par_iter().map(|case| runner.run(exercise, &tested.program, case));
    let transcripts: Vec<_> = transcripts.collect::<Result<_>>()?;
    let runs: Vec<_> = cases.iter().map(|case| &**case).zip(&transcripts).chain(tested.runs()).collect();
    Ok(fails(&assess(runner, exercise, &runs)?.concat()))
}

fn search(tested: &TestedProgram) -> Result<Option<CaseRecord>> {
    let exercise = tested.exercise;
    let bytes_left = exercise.cases.iter().map(Case::size).sum::<usize>() + SPARE_BYTES;
    let mut trials = Trials { tested, bytes_left };
    let mut inputs = draw(tested.runner, exercise, choices::SCALES)?;
    inputs.sort_by_key(|drawn| drawn.input.size());
    for drawn in inputs {
        let Some(failure) = trials.failure_on(&drawn.input)? else { continue };
        let Failure { case, transcript } = trials.shrink(drawn, failure)?;
        // What is shown has to stand when the wording is learnt from all the runs.
        let findings = trials.findings(&trials.context(), (&case, &transcript))?;
        let record = |findings: Vec<_>| CaseRecord {
            name: case.name.clone(),
            weight: 0,
            hidden: false,
            size: case.size(),
            shares: Vec::new(),
            evidence: Some(evidence::gather(exercise, &tested.program.command(), &case, &transcript, &findings)),
            findings,
        };
        return Ok(fails(&findings).then(|| record(findings)));
    }
    Ok(None)
}

impl<'a> Trials<'a> {
    /// The program's regular runs, from which its wording is learnt. Fixed wording needs none.
    pub fn context(&self) -> Vec<Run<'a>> {
        if self.tested.exercise.is_dialogue() { self.tested.runs() } else { Vec::new() }
    }

    pub fn shrink(&mut self, start: Drawn, mut smallest: Failure) -> Result<Failure> {
        let (mut runs_left, mut tried) = (RUNS_TO_SHRINK, HashSet::new());
        choices::shrink(start.choices, OFFERS, |choices| {
            if runs_left == 0 || self.bytes_left == 0 {
                return Ok(false);
            }
            let input = input_for(self.tested.runner, self.tested.exercise, choices)?;
            if input.fingerprint() == smallest.case.fingerprint() {
                return Ok(true);
            }
            if input.size() > smallest.case.size() || !tried.insert(input.fingerprint()) {
                return Ok(false);
            }
            runs_left -= 1;
            Ok(self.failure_on(&input)?.map(|failure| smallest = failure).is_some())
        })?;
        Ok(smallest)
    }

    fn failure_on(&mut self, input: &Case) -> Result<Option<Failure>> {
        let Some(left) = self.bytes_left.checked_sub(input.size()).filter(|&left| left > 0) else { return Ok(None) };
        let TestedProgram { runner, exercise, program, .. } = self.tested;
        let case = answered(runner, exercise, input)?;
        let transcript = runner.run(exercise, program, &case)?;
        let was_slow = matches!(transcript.termination, Termination::Exceeded(Limit::Cpu | Limit::Idle));
        self.bytes_left = if was_slow { 0 } else { left };
        let findings = self.findings(&self.short_context(), (&case, &transcript))?;
        Ok(fails(&findings).then_some(Failure { case, transcript }))
    }

    /// Short runs are quick to judge, but the very shortest are too much alike to learn from.
    fn short_context(&self) -> Vec<Run<'a>> {
        let (mut all, mut chosen, mut bytes) = (self.context(), Vec::new(), 0);
        all.sort_by_key(|(case, _)| case.size());
        let stride = (all.len() / (CONTEXT_RUNS * 2)).max(1);
        for run in all.into_iter().step_by(stride).take(CONTEXT_RUNS) {
            chosen.push(run);
            bytes += run.0.size();
            if bytes >= CONTEXT_BYTES {
                break;
            }
        }
        chosen
    }

    pub fn findings(&self, context: &[Run], trial: Run) -> Result<Vec<Finding>> {
        Ok(assess(self.tested.runner, self.tested.exercise, &[context, &[trial]].concat())?.pop().unwrap_or_default())
    }
}
