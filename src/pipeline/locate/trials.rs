//! Runs edited programs on a few cases, and says how far each is from right.

use std::collections::HashMap;

use anyhow::Result;

use super::fixes::Fixes;
use super::suspects::distance;
use super::trace::{Trace, TracedRun};
use crate::language;
use crate::model::{Finding, Limit, Termination, Transcript};
use crate::pipeline::assess::assess;
use crate::pipeline::tested::TestedProgram;
use crate::sandbox::Program;

/// The distance of a run that crashed or did not end.
const FARTHEST: usize = 1 << 20;
/// A mended program may take many more steps than the faulty one, which may have skipped a loop.
const LEAST_STEPS: u64 = 60_000;
const STEPS_TIMES: u64 = 20;
const STEPS_IF_UNKNOWN: u64 = 1_500_000;

pub struct Trials<'t> {
    tested: &'t TestedProgram<'t>,
    trace: &'t Trace,
    /// Whether programs are built with the sanitizers, since only those show some case to fail.
    pub is_sanitized: bool,
    /// Indexes of the trace's passing runs. The one that last caught an edit is first.
    guards: Vec<usize>,
    /// By the trace's run and what the program did in it.
    distances: HashMap<(usize, blake3::Hash), usize>,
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

impl<'t> Trials<'t> {
    pub fn new(tested: &'t TestedProgram<'t>, trace: &'t Trace) -> Self {
        let is_unclean = |run: &TracedRun| matches!(tested.findings[run.case][..], [Finding::NotClean { .. }]);
        let guards = (0..trace.runs.len()).filter(|&run| !trace.runs[run].fails).collect();
        Self {
            tested,
            trace,
            is_sanitized: trace.failing().any(is_unclean),
            guards,
            distances: HashMap::new(),
            spent: 0,
        }
    }

    /// Starts with a failing case that runs the edited `statement`, then takes passing and failing ones in turn.
    pub fn screen(&mut self, fixes: &Fixes, program: &Program, statement: usize) -> Result<Screening> {
        let mut failing: Vec<_> = (0..self.trace.failing().count()).collect();
        failing.sort_by_key(|&run| !self.trace.has_run(&self.trace.runs[run], statement));
        let turns = 0..failing.len().max(self.guards.len());
        let order: Vec<_> =
            turns.flat_map(|turn| [failing.get(turn), self.guards.get(turn)]).flatten().copied().collect();
        for (passed, run) in order.into_iter().enumerate() {
            let distance = self.distance_of(fixes, program, run)?;
            if distance == 0 {
                continue;
            }
            if !self.trace.runs[run].fails {
                self.guards.sort_by_key(|&guard| guard != run);
                return Ok(Screening::NoBetter);
            }
            let share = distance as f64 / self.own_distance(fixes, run)? as f64;
            return Ok(if passed > 0 || share < 1.0 {
                Screening::Promising { passed, share }
            } else {
                Screening::NoBetter
            });
        }
        Ok(Screening::PassesAll)
    }

    /// The mean share of the distance that is left in the failing cases, and how many of those now pass.
    /// `None` if a passing case is spoilt.
    pub fn measure(&mut self, fixes: &Fixes, program: &Program) -> Result<Option<(f64, usize)>> {
        for run in self.guards.clone() {
            if self.distance_of(fixes, program, run)? > 0 {
                return Ok(None);
            }
        }
        let mut shares = Vec::new();
        for run in 0..self.trace.failing().count() {
            shares.push(self.distance_of(fixes, program, run)? as f64 / self.own_distance(fixes, run)? as f64);
        }
        let passed = shares.iter().filter(|&&share| share == 0.0).count();
        Ok(Some((shares.iter().map(|share| share.min(2.0)).sum::<f64>() / shares.len() as f64, passed)))
    }

    fn own_distance(&mut self, fixes: &Fixes, run: usize) -> Result<usize> {
        Ok(self.judged(fixes, run, &self.tested.transcripts[self.trace.runs[run].case])?.max(1))
    }

    fn distance_of(&mut self, fixes: &Fixes, program: &Program, run: usize) -> Result<usize> {
        let (TestedProgram { runner, exercise, sources, .. }, traced) = (self.tested, &self.trace.runs[run]);
        let case = &exercise.cases[traced.case];
        let most_steps = match traced.steps {
            _ if traced.is_long => u64::from(u32::MAX),
            Some(steps) => (steps * STEPS_TIMES).max(LEAST_STEPS + case.size() as u64 * 100),
            None => STEPS_IF_UNKNOWN,
        };
        let program = program.with(&[("GRADER_STEPS", most_steps.to_string())]);
        let transcript = match self.is_sanitized {
            true => runner.run_relaxed(exercise, &program, case)?,
            false => runner.run_for_judging(exercise, &program, case)?,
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
            || (self.is_sanitized && language::of_exercise(exercise).fault_in(&transcript, sources).is_some())
        {
            return Ok(FARTHEST);
        }
        self.judged(fixes, run, &transcript)
    }

    /// 0 if the run is right.
    fn judged(&mut self, fixes: &Fixes, run: usize, transcript: &Transcript) -> Result<usize> {
        let key = (run, transcript.digest());
        if let Some(&known) = self.distances.get(&key) {
            return Ok(known);
        }
        let TestedProgram { runner, exercise, transcripts, .. } = self.tested;
        let case = &exercise.cases[self.trace.runs[run].case];
        // Free wording is learnt from the unedited program's other runs.
        let others = self.trace.runs.iter().enumerate().filter(|(other, _)| exercise.is_dialogue() && *other != run);
        let mut runs: Vec<_> =
            others.map(|(_, other)| (&exercise.cases[other.case], &transcripts[other.case])).collect();
        runs.push((case, transcript));
        self.spent += runs.iter().map(|(_, transcript)| transcript.stdout.len()).sum::<usize>() / 1500;
        let findings = assess(runner, exercise, &runs)?.pop().unwrap_or_default();
        let wrong = findings.iter().filter(|it| it.verdict().is_failure() || fixes.is_new_question(it)).count();
        let found = match wrong {
            _ if !transcript.has_exited() => FARTHEST,
            0 => 0,
            _ if exercise.is_dialogue() => wrong,
            _ => wrong + distance(&transcript.stdout, &case.expected.stdout),
        };
        self.distances.insert(key, found);
        Ok(found)
    }
}
