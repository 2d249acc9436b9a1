//! "It worked on my machine": finds out whether a program relies on memory that starts as zeros.

use anyhow::Result;

use crate::build::{Gcc, Variant};
use crate::language::{self, UnsetMemory};
use crate::model::{Annotation, Breach, Note, Points, Shortfall, Verdict};
use crate::sandbox::Program;
use crate::score;
use crate::testing::TestedProgram;

/// The cases that are run for a first look, and again after each trial edit.
const MOST_CASES_TRIED: usize = 6;
const MOST_BUILDS: usize = 30;

pub struct Zeroed<'a> {
    pub tested: TestedProgram<'a>,
    /// The cases that fail only without zeroed memory; or, if there are none, one that fails in
    /// another way.
    pub changed: Vec<usize>,
}

/// What zeroed memory does to a failing program.
pub enum Effect<'a> {
    PassesMore(Box<Zeroed<'a>>),
    /// It prints something else, which is wrong too.
    Differs(Box<Zeroed<'a>>),
    /// The failing cases end as usual and print the same, so no unset value is to blame.
    NoDifference,
    Unclear,
}

impl<'a> Zeroed<'a> {
    pub fn effect_on(plain: &TestedProgram<'a>) -> Result<Effect<'a>> {
        let (runner, exercise) = (plain.runner, plain.exercise);
        let suspects = suspect_cases(plain);
        if suspects.is_empty() {
            return Ok(Effect::Unclear);
        }
        let variant = Variant { is_zeroed: true, ..Variant::default() };
        let Some(program) = runner.build(exercise, &plain.sources, variant)?.program else {
            return Ok(Effect::Unclear);
        };
        if let Some(effect) = effect_at_first_look(plain, &program, &suspects)? {
            return Ok(effect);
        }
        let mut tested = TestedProgram::run(runner, exercise, plain.sources.clone(), program)?;
        tested.is_zeroed = true;
        let (mut recovered, still_failed) = (plain.failed_cases(), tested.failed_cases());
        let passes_more = still_failed.len() < recovered.len();
        // A program that is near the time limit may pass by luck.
        let is_luck = |index| {
            plain.verdict(index) == Verdict::TimeLimit
                && tested.transcripts[index].cpu > exercise.limits.cpu / 2
        };
        recovered.retain(|&index| !still_failed.contains(&index) && !is_luck(index));
        if !passes_more || recovered.is_empty() {
            let differs = |&index: &usize| {
                let run = &tested.transcripts[index];
                run.has_exited()
                    && plain.transcripts[index].has_exited()
                    && !run.is_like(&plain.transcripts[index])
            };
            let Some(index) = suspects.into_iter().find(differs) else {
                return Ok(Effect::Unclear);
            };
            return Ok(Effect::Differs(Self { tested, changed: vec![index] }.into()));
        }
        Ok(Effect::PassesMore(Self { tested, changed: recovered }.into()))
    }

    /// A `note` on each variable whose first value makes the difference, found by setting them in
    /// the source.
    pub fn variables_to_blame(
        &self,
        plain: &TestedProgram,
        note: fn(String) -> Note,
    ) -> Result<Vec<Annotation>> {
        let language = language::of_exercise(plain.exercise);
        let all: Vec<_> = language
            .code_in(&plain.sources)
            .into_iter()
            .flat_map(|it| language.unset_memory(it))
            .collect();
        let all: Vec<_> = all.iter().collect();
        let mut search = Search { zeroed: self, builds: 0 };
        let needed = if !all.is_empty() && search.is_enough(&all)? {
            search.narrow(&[], &all)?
        } else {
            Vec::new()
        };
        let note = |unset: &UnsetMemory| {
            Annotation::note(note(unset.variable.clone()), unset.edit.span.clone())
        };
        // A search that ran out of builds has not shown that each is needed.
        Ok(needed.into_iter().filter(|_| search.builds <= MOST_BUILDS).map(note).collect())
    }

    /// The annotations for the report. If the exercise's fixed cost applies, the zeroed runs
    /// replace `plain`'s.
    pub fn conclude(
        self,
        plain: &mut TestedProgram<'a>,
        causes: Vec<Annotation>,
    ) -> Vec<Annotation> {
        let (exercise, failed) = (plain.exercise, self.tested.failed_cases().len());
        let earned =
            |tested: &TestedProgram| score::earned(exercise.points, &tested.case_records());
        let applies = |cost: &Points| failed == 0 || earned(&self.tested) - *cost > earned(plain);
        let first = match exercise.unset_memory_cost.filter(applies) {
            Some(cost) => {
                *plain = self.tested;
                let breach =
                    Breach { shortfall: Shortfall::NeedsZeroedMemory, cost, unsure: false };
                Annotation::breach(breach, causes.first().and_then(|cause| cause.span.clone()))
            }
            None => {
                let total = exercise.cases.len();
                Annotation::note(
                    Note::PassesWhenZeroed { passed: total - failed, total, is_all: failed == 0 },
                    None,
                )
            }
        };
        [vec![first], causes].concat()
    }
}

/// A few failing cases, of all sizes. Each that runs out of time takes long, so at most one of
/// those is among them.
fn suspect_cases(plain: &TestedProgram) -> Vec<usize> {
    let mut failed = plain.failed_by_size();
    failed.retain(|&index| !plain.has_known_cause(index));
    let (slow, quick): (Vec<_>, Vec<_>) =
        failed.into_iter().partition(|&index| plain.verdict(index) == Verdict::TimeLimit);
    let step = quick.len().div_ceil(MOST_CASES_TRIED).max(1);
    quick.into_iter().step_by(step).chain(slow.into_iter().take(1)).collect()
}

/// `None` if one of the cases ends with another result, which may be the right one.
fn effect_at_first_look<'a>(
    plain: &TestedProgram,
    zeroed: &Program,
    cases: &[usize],
) -> Result<Option<Effect<'a>>> {
    let mut is_alike = Gcc::or_absent().fills_with_pattern(&plain.exercise.recipe);
    for &index in cases {
        let run =
            plain.runner.run_for_judging(plain.exercise, zeroed, &plain.exercise.cases[index])?;
        if run.has_exited() && !run.is_like(&plain.transcripts[index]) {
            return Ok(None);
        }
        is_alike &= run.has_exited();
    }
    Ok(Some(if is_alike { Effect::NoDifference } else { Effect::Unclear }))
}

/// Looks for the fewest edits with which the usual build does what the zeroed one does.
struct Search<'z> {
    zeroed: &'z Zeroed<'z>,
    builds: usize,
}

impl Search<'_> {
    /// The variables of `open` that are needed besides `kept`. Both together are known to be
    /// enough.
    fn narrow<'u>(
        &mut self,
        kept: &[&'u UnsetMemory],
        open: &[&'u UnsetMemory],
    ) -> Result<Vec<&'u UnsetMemory>> {
        if open.len() == 1 || self.builds > MOST_BUILDS {
            return Ok(open.to_vec());
        }
        let (first, second) = open.split_at(open.len() / 2);
        for half in [first, second] {
            if self.is_enough(&[kept, half].concat())? {
                return self.narrow(kept, half);
            }
        }
        let of_first = self.narrow(&[kept, second].concat(), first)?;
        let of_second = self.narrow(&[kept, &of_first].concat(), second)?;
        Ok([of_first, of_second].concat())
    }

    fn is_enough(&mut self, set: &[&UnsetMemory]) -> Result<bool> {
        self.builds += 1;
        let TestedProgram { runner, exercise, transcripts, .. } = &self.zeroed.tested;
        let edits: Vec<_> = set.iter().map(|unset| unset.edit.clone()).collect();
        let sources = self.zeroed.tested.edited(&edits);
        let Some(program) = runner.build(exercise, &sources, Variant::default())?.program else {
            return Ok(false);
        };
        for &index in self.zeroed.changed.iter().take(MOST_CASES_TRIED) {
            if !runner
                .run_for_judging(exercise, &program, &exercise.cases[index])?
                .is_like(&transcripts[index])
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
