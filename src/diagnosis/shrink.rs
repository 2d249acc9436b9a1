//! Looks for the smallest generated input that a failing program still fails.

use std::collections::HashSet;
use std::slice;
use std::sync::Arc;

use anyhow::Result;

use crate::model::{Case, CaseRecord, Finding, Limit, Termination, Transcript, Verdict};
use crate::testing::{Drawn, Run, TestedProgram, answered, assess, draw, fails, input_for};
use crate::{choices, evidence};

/// Budgets are counts, so that a busy machine finds the same input.
const RUNS_TO_SHRINK: usize = 24;
const OFFERS: usize = 150;
const MOST_JUDGED_TOGETHER: usize = 8;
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

pub struct Trial {
    pub case: Arc<Case>,
    pub transcript: Transcript,
}

/// This carries no points, so a fault of the generator only leaves it out. `grader check` reports
/// those.
pub fn smallest_failure(tested: &TestedProgram) -> Option<CaseRecord> {
    let failed = tested.failed_cases();
    let is_slow = failed.iter().any(|&index| tested.verdict(index) == Verdict::TimeLimit);
    if failed.is_empty() || is_slow || tested.exercise.generator.is_none() {
        return None;
    }
    search(tested).inspect_err(|_| tested.runner.sandbox.do_not_keep_conclusion()).ok()?
}

fn search(tested: &TestedProgram) -> Result<Option<CaseRecord>> {
    let exercise = tested.exercise;
    let bytes_left = exercise.cases.iter().map(Case::size).sum::<usize>() + SPARE_BYTES;
    let mut trials = Trials { tested, bytes_left };
    let mut inputs = draw(tested.runner, exercise, choices::SCALES)?;
    inputs.sort_by_key(|drawn| drawn.input.size());
    let Some((drawn, failure)) = trials.first_failure(&inputs)? else { return Ok(None) };
    let Trial { case, transcript } = trials.shrink(drawn.clone(), failure)?;
    // What is shown has to stand when the wording is learnt from all the runs.
    let findings = trials.findings(&trials.context(), (&case, &transcript))?;
    let record = |findings: Vec<_>| CaseRecord {
        name: case.name.clone(),
        weight: 0,
        hidden: false,
        size: case.size(),
        shares: Vec::new(),
        evidence: Some(evidence::gather(
            exercise,
            &tested.program.command(),
            &case,
            &transcript,
            &findings,
        )),
        findings,
    };
    Ok(fails(&findings).then(|| record(findings)))
}

impl<'a> Trials<'a> {
    /// The program's regular runs, from which its wording is learnt. Fixed wording needs none.
    pub fn context(&self) -> Vec<Run<'a>> {
        if self.tested.exercise.is_dialogue() { self.tested.runs() } else { Vec::new() }
    }

    pub fn shrink(&mut self, start: Drawn, mut smallest: Trial) -> Result<Trial> {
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
            let Some(trial) = self.run(&input)? else { return Ok(false) };
            let has_failed = self.index_of_failure(slice::from_ref(&trial))?.is_some();
            if has_failed {
                smallest = trial;
            }
            Ok(has_failed)
        })?;
        Ok(smallest)
    }

    /// Judging a trial costs more than running it, so ever more of them are judged together.
    fn first_failure<'d>(&mut self, inputs: &'d [Drawn]) -> Result<Option<(&'d Drawn, Trial)>> {
        let mut done = 0;
        while done < inputs.len() {
            let batch =
                &inputs[done..inputs.len().min(done + (done / 2).clamp(1, MOST_JUDGED_TOGETHER))];
            let (mut trials, mut budgets) = (Vec::new(), Vec::new());
            for drawn in batch {
                let Some(trial) = self.run(&drawn.input)? else { break };
                trials.push(trial);
                budgets.push(self.bytes_left);
            }
            if let Some(at) = self.index_of_failure(&trials)? {
                // The trials after it were not needed, and take nothing from the shrinking.
                self.bytes_left = budgets[at];
                return Ok(batch.iter().zip(trials).nth(at));
            }
            done += batch.len();
        }
        Ok(None)
    }

    /// `None` if the budget does not allow it.
    fn run(&mut self, input: &Case) -> Result<Option<Trial>> {
        let Some(left) = self.bytes_left.checked_sub(input.size()).filter(|&left| left > 0) else {
            return Ok(None);
        };
        let TestedProgram { runner, exercise, program, .. } = self.tested;
        let case = answered(runner, exercise, input)?;
        let transcript = runner.run(exercise, program, &case)?;
        let was_slow =
            matches!(transcript.termination, Termination::Exceeded(Limit::Cpu | Limit::Idle));
        self.bytes_left = if was_slow { 0 } else { left };
        Ok(Some(Trial { case, transcript }))
    }

    fn index_of_failure(&self, trials: &[Trial]) -> Result<Option<usize>> {
        if trials.is_empty() {
            return Ok(None);
        }
        let mut runs = self.short_context();
        let first_trial = runs.len();
        runs.extend(trials.iter().map(|trial| (&*trial.case, &trial.transcript)));
        let findings = assess(self.tested.runner, self.tested.exercise, &runs)?;
        Ok(findings[first_trial..].iter().position(|findings| fails(findings)))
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
        Ok(assess(self.tested.runner, self.tested.exercise, &[context, &[trial]].concat())?
            .pop()
            .unwrap_or_default())
    }
}
