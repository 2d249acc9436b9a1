//! Looks for the smallest generated input that a failing program still fails.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;

use super::Workshop;
use super::assess::{Run, fails};
use super::generate::Drawn;
use crate::model::{Attempt, Case, CaseRecord, Exercise, Finding, Limit, SourceFile, Termination, Transcript, Verdict};
use crate::run::run_case;
use crate::sandbox::Program;
use crate::{choices, evidence};

/// Budgets are counts, so that a busy machine finds the same input.
const RUNS_TO_SHRINK: usize = 24;
const OFFERS: usize = 150;
/// Input bytes for all trials, beyond as many as the regular cases hold.
const SPARE_BYTES: usize = 8192;
/// Regular runs from which free wording is learnt during a trial.
const CONTEXT_RUNS: usize = 4;

/// One program, tried on generated inputs.
pub struct Trials<'a> {
    pub workshop: &'a Workshop,
    pub exercise: &'a Exercise,
    pub program: &'a Program,
    /// Its runs on the regular cases, where wording is free.
    pub regular: &'a [Run<'a>],
    pub bytes_left: usize,
}

pub struct Failure {
    pub case: Arc<Case>,
    pub transcript: Transcript,
}

impl Workshop {
    /// This carries no points, so a fault of the generator only leaves it out. `grader check` reports those.
    pub(super) fn smallest_failure(
        &self,
        exercise: &Exercise,
        file: Option<&SourceFile>,
        attempt: &Attempt,
    ) -> Option<CaseRecord> {
        let verdicts = || attempt.cases().iter().flat_map(|case| &case.findings).map(Finding::verdict);
        let is_worth_it = verdicts().any(Verdict::is_failure) && verdicts().all(|each| each != Verdict::TimeLimit);
        let file = file.filter(|_| is_worth_it && exercise.generator.is_some())?;
        self.search(exercise, &self.compile(exercise, file).ok()?.1?).ok()?
    }

    fn search(&self, exercise: &Exercise, program: &Program) -> Result<Option<CaseRecord>> {
        let cases = exercise.cases.iter().filter(|_| exercise.is_dialogue());
        let transcripts = cases.map(|case| run_case(&self.sandbox, program, &[], exercise, case));
        let transcripts: Vec<_> = transcripts.collect::<Result<_>>()?;
        let regular: Vec<_> = exercise.cases.iter().zip(&transcripts).collect();
        let bytes_left = exercise.cases.iter().map(Case::size).sum::<usize>() + SPARE_BYTES;
        let mut trials = Trials { workshop: self, exercise, program, regular: &regular, bytes_left };

        let mut ladder = self.draw(exercise, choices::SCALES)?;
        ladder.sort_by_key(|drawn| drawn.input.size());
        for drawn in ladder {
            let Some(failure) = trials.failure_on(&drawn.input)? else { continue };
            let Failure { case, transcript } = trials.shrink(drawn, failure)?;
            // What is shown has to stand when the wording is learnt from all the runs.
            let findings = trials.findings(&regular, (&case, &transcript))?;
            let record = |findings: Vec<_>| CaseRecord {
                name: case.name.clone(),
                weight: 0,
                hidden: false,
                shares: Vec::new(),
                evidence: Some(evidence::gather(exercise, &program.name(), &case, &transcript, &findings)),
                findings,
            };
            return Ok(fails(&findings).then(|| record(findings)));
        }
        Ok(None)
    }
}

impl Trials<'_> {
    pub fn shrink(&mut self, start: Drawn, mut smallest: Failure) -> Result<Failure> {
        let (mut runs_left, mut tried) = (RUNS_TO_SHRINK, HashSet::new());
        choices::shrink(start.choices, OFFERS, |choices| {
            if runs_left == 0 || self.bytes_left == 0 {
                return Ok(false);
            }
            let input = self.workshop.input_for(self.exercise, choices)?;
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
        let case = self.workshop.answered(self.exercise, input)?;
        let transcript = run_case(&self.workshop.sandbox, self.program, &[], self.exercise, &case)?;
        let was_slow = matches!(transcript.termination, Termination::Exceeded(Limit::Cpu | Limit::Idle));
        self.bytes_left = if was_slow { 0 } else { left };
        // Short runs are quick to judge, but the very shortest are too much alike to learn from.
        let mut context = self.regular.to_vec();
        context.sort_by_key(|(case, _)| case.size());
        let stride = (context.len() / (CONTEXT_RUNS * 2)).max(1);
        let context: Vec<_> = context.into_iter().step_by(stride).take(CONTEXT_RUNS).collect();
        Ok(fails(&self.findings(&context, (&case, &transcript))?).then_some(Failure { case, transcript }))
    }

    pub fn findings(&self, context: &[Run], trial: Run) -> Result<Vec<Finding>> {
        Ok(self.workshop.assess(self.exercise, &[context, &[trial]].concat())?.pop().unwrap_or_default())
    }
}
