//! Runs edited programs on a few cases, and says how far each is from right.

use std::collections::HashMap;

use anyhow::Result;

use super::fixes::Fixes;
use super::suspects::distance;
use super::trace::{Trace, TracedRun};
use crate::language;
use crate::model::{Finding, Limit, Termination, Transcript};
use crate::sandbox::Program;
use crate::testing::{TestedProgram, assess};

/// The distance of a run that crashed or did not end.
const FARTHEST: usize = 1 << 20;
/// A mended program may take many more steps than the faulty one, which may have skipped a loop.
const LEAST_STEPS: u64 = 60_000;
const STEPS_TIMES: u64 = 20;
const STEPS_IF_UNKNOWN: u64 = 1_500_000;
const BYTES_JUDGED_IN_A_UNIT: usize = 1500;

pub struct EditTrials<'t> {
    tested: &'t TestedProgram<'t>,
    trace: &'t Trace,
    /// Whether programs are built with the sanitizers, since only those show some case to fail.
    pub is_sanitized: bool,
    /// Indexes of the trace's passing runs. The one that last caught an edit is first.
    guards: Vec<usize>,
    /// What the program under trial has done so far, by the trace's run.
    so_far: Vec<(usize, Transcript)>,
    /// By all that was judged together.
    distances: HashMap<Vec<(usize, blake3::Hash)>, usize>,
    /// The work done, where a small run is 1.
    pub spent: usize,
}

/// How an edited program did, up to the first case that it did not pass.
pub enum Screening {
    PassesAll,
    /// It passed so many, and in the next is at this share of the unedited program's distance.
    Promising {
        passed: usize,
        share: f64,
    },
    NoBetter,
}

impl<'t> EditTrials<'t> {
    pub fn new(tested: &'t TestedProgram<'t>, trace: &'t Trace) -> Self {
        let is_unclean =
            |run: &TracedRun| matches!(tested.findings[run.case][..], [Finding::NotClean { .. }]);
        let guards = (0..trace.runs.len()).filter(|&run| !trace.runs[run].fails).collect();
        Self {
            tested,
            trace,
            is_sanitized: trace.failing().any(is_unclean),
            guards,
            so_far: Vec::new(),
            distances: HashMap::new(),
            spent: 0,
        }
    }

    /// Starts with a failing case that runs the edited `statement`, then takes passing and failing
    /// ones in turn.
    pub fn screen(
        &mut self,
        fixes: &Fixes,
        program: &Program,
        statement: usize,
    ) -> Result<Screening> {
        let mut failing: Vec<_> = (0..self.trace.failing().count()).collect();
        failing.sort_by_key(|&run| !self.trace.has_run(&self.trace.runs[run], statement));
        let turns = 0..failing.len().max(self.guards.len());
        let order: Vec<_> = turns
            .flat_map(|turn| [failing.get(turn), self.guards.get(turn)])
            .flatten()
            .copied()
            .collect();
        self.so_far.clear();
        for (passed, run) in order.into_iter().enumerate() {
            let distance = self.distance_of(fixes, program, run)?;
            if distance == 0 {
                continue;
            }
            if !self.trace.runs[run].fails {
                self.guards.sort_by_key(|&guard| guard != run);
                return Ok(Screening::NoBetter);
            }
            let share = distance as f64 / self.own_distance(run) as f64;
            return Ok(if passed > 0 || share < 1.0 {
                Screening::Promising { passed, share }
            } else {
                Screening::NoBetter
            });
        }
        Ok(Screening::PassesAll)
    }

    /// The mean share of the distance that is left in the failing cases, and how many of those now
    /// pass. `None` if a passing case is spoilt.
    pub fn measure(&mut self, fixes: &Fixes, program: &Program) -> Result<Option<(f64, usize)>> {
        self.so_far.clear();
        for run in self.guards.clone() {
            if self.distance_of(fixes, program, run)? > 0 {
                return Ok(None);
            }
        }
        let mut shares = Vec::new();
        for run in 0..self.trace.failing().count() {
            shares.push(
                self.distance_of(fixes, program, run)? as f64 / self.own_distance(run) as f64,
            );
        }
        let passed = shares.iter().filter(|&&share| share == 0.0).count();
        Ok(Some((
            shares.iter().map(|share| share.min(2.0)).sum::<f64>() / shares.len() as f64,
            passed,
        )))
    }

    fn own_distance(&self, run: usize) -> usize {
        let case = self.trace.runs[run].case;
        let failures =
            self.tested.findings[case].iter().filter(|it| it.verdict().is_failure()).count();
        self.distance_with(failures.max(1), run, &self.tested.transcripts[case])
    }

    fn distance_with(&self, wrong: usize, run: usize, transcript: &Transcript) -> usize {
        let exercise = self.tested.exercise;
        match wrong {
            _ if !transcript.has_exited() => FARTHEST,
            0 => 0,
            _ if exercise.is_dialogue() => wrong,
            _ => {
                wrong
                    + distance(
                        &transcript.stdout,
                        &exercise.cases[self.trace.runs[run].case].expected.stdout,
                    )
            }
        }
    }

    fn distance_of(&mut self, fixes: &Fixes, program: &Program, run: usize) -> Result<usize> {
        let (TestedProgram { runner, exercise, sources, .. }, traced) =
            (self.tested, &self.trace.runs[run]);
        let case = &exercise.cases[traced.case];
        let most_steps = match traced.steps {
            _ if traced.is_long => u64::from(u32::MAX),
            Some(steps) => (steps * STEPS_TIMES).max(LEAST_STEPS + case.size() as u64 * 100),
            None => STEPS_IF_UNKNOWN,
        };
        let program = program.with(&[("GRADER_STEPS", most_steps.to_string())]);
        let transcript = if self.is_sanitized {
            runner.run_relaxed(exercise, &program, case)?
        } else {
            runner.run_for_judging(exercise, &program, case)?
        };
        self.spent += match transcript.termination {
            Termination::Exceeded(Limit::Cpu | Limit::Idle) => 300,
            _ if traced.is_long => 50,
            Termination::Exited(_) => traced.steps.unwrap_or_default() as usize / 300_000,
            _ => most_steps as usize / 300_000,
        };
        let typed_lines = if exercise.is_dialogue() { case.input_lines().count() } else { 0 };
        self.spent += (if self.is_sanitized { 6 } else { 1 })
            + typed_lines / 20
            + (case.size() + transcript.stdout.len()) / 20_000;
        if !transcript.has_exited()
            || (self.is_sanitized
                && language::of_exercise(exercise).fault_in(&transcript, sources).is_some())
        {
            return Ok(FARTHEST);
        }
        if !exercise.is_dialogue() {
            self.so_far.clear();
        }
        self.so_far.push((run, transcript));
        self.judge_latest(fixes)
    }

    /// 0 if the run is right, as far as can be told yet.
    ///
    /// Free wording is learnt from several runs: the edited program's so far, and those that passed
    /// before the edit. A few may be too few to read it, so doubts count only when all are in.
    fn judge_latest(&mut self, fixes: &Fixes) -> Result<usize> {
        let key =
            Vec::from_iter(self.so_far.iter().map(|(run, transcript)| (*run, transcript.digest())));
        if let Some(&known) = self.distances.get(&key) {
            return Ok(known);
        }
        let TestedProgram { runner, exercise, transcripts, .. } = self.tested;
        let case_of = |run: usize| self.trace.runs[run].case;
        let untried = self
            .guards
            .iter()
            .filter(|&&run| exercise.is_dialogue() && key.iter().all(|it| it.0 != run));
        let runs = untried.map(|&run| (run, &transcripts[case_of(run)]));
        let runs = runs.chain(self.so_far.iter().map(|(run, transcript)| (*run, transcript)));
        let runs: Vec<_> =
            runs.map(|(run, transcript)| (&exercise.cases[case_of(run)], transcript)).collect();
        self.spent += runs.iter().map(|(_, transcript)| transcript.stdout.len()).sum::<usize>()
            / BYTES_JUDGED_IN_A_UNIT;
        let mut findings = assess(runner, exercise, &runs)?;
        let has_all = self.so_far.len() == self.trace.runs.len();
        let latest = findings.pop().unwrap_or_default();
        let counted = latest.iter().chain(findings.iter().flatten().filter(|_| has_all));
        let wrong = counted
            .filter(|it| it.verdict().is_failure() || (has_all && fixes.is_new_question(it)))
            .count();
        let found = self
            .so_far
            .last()
            .map_or(0, |(run, transcript)| self.distance_with(wrong, *run, transcript));
        self.distances.insert(key, found);
        Ok(found)
    }
}
