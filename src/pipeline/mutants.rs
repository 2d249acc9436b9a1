//! Tries an exercise's cases on faulty variants of a correct solution.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use super::Workshop;
use super::assess::{Run, fails};
use super::generate::Drawn;
use super::shrink::{Failure, Trials};
use crate::model::{Case, Exercise, SourceFile, Termination, Transcript};
use crate::run::run_case;
use crate::sandbox::Program;
use crate::syntax::mutations;
use crate::text::decode;

/// How many generated inputs a surviving mutant is tried on.
pub const INPUTS: usize = 1000;
const BATCH: usize = 40;

pub struct Mutant {
    pub source: String,
    pub fate: Fate,
}

pub enum Fate {
    Caught,
    /// No case fails it, but one waits for a person.
    Questioned,
    /// It passes, and fails this generated case.
    Exposed(Arc<Case>),
    /// On the cases it does what the original does, and there is no generator to tell whether it is wrong.
    Survived,
    /// It differs from the original only in what the comparison leaves free.
    Reworded,
    /// On the generated inputs it does exactly what the original does.
    Same,
}

/// A generated input, and a digest of what the correct solution does on it.
type Baseline = (Drawn, blake3::Hash);

impl Workshop {
    /// At `most` so many, spread evenly over the source. Variants that do not compile are left out.
    pub fn mutants(&self, exercise: &Exercise, correct: &SourceFile, most: usize) -> Result<Vec<Mutant>> {
        let original = self.compile(exercise, correct)?.1.context("the solution does not compile")?;
        let Ok(regular) = self.regular_runs(exercise, &original)? else {
            bail!("{} does not pass the cases, so its mutants would say nothing", correct.path);
        };
        let regular = digest(&regular)?;
        let drawn = if exercise.generator.is_some() { self.draw(exercise, INPUTS)? } else { Vec::new() };
        let baseline = |drawn: Drawn| {
            let digest = digest([&run_case(&self.sandbox, &original, &[], exercise, &drawn.input)?])?;
            Ok((drawn, digest))
        };
        let mut baselines: Vec<Baseline> = drawn.into_par_iter().map(baseline).collect::<Result<_>>()?;
        baselines.sort_by_key(|(drawn, _)| drawn.input.size());

        let text = decode(&correct.bytes);
        let try_mutant = |source: String| -> Result<Option<Mutant>> {
            let file = SourceFile { bytes: source.as_bytes().into(), ..correct.clone() };
            let Some(program) = self.compile(exercise, &file)?.1 else { return Ok(None) };
            let fate = match self.regular_runs(exercise, &program)? {
                Err(fate) => fate,
                Ok(transcripts) => match self.expose(exercise, &program, &transcripts, &baselines)? {
                    Fate::Same if digest(&transcripts)? != regular => Fate::Reworded,
                    Fate::Same if baselines.is_empty() => Fate::Survived,
                    fate => fate,
                },
            };
            Ok(Some(Mutant { source, fate }))
        };
        let all = mutations(&text);
        let step = all.len().div_ceil(most).max(1);
        let sources = all.into_par_iter().step_by(step).with_max_len(1).map(|mutation| mutation.apply(&text));
        sources.filter_map(|source| try_mutant(source).transpose()).collect()
    }

    /// The runs of a program that passes, or else how it was stopped.
    fn regular_runs(&self, exercise: &Exercise, program: &Program) -> Result<Result<Vec<Transcript>, Fate>> {
        let mut transcripts = Vec::new();
        for case in &exercise.cases {
            let transcript = run_case(&self.sandbox, program, &[], exercise, case)?;
            // An endless loop would otherwise cost the time limit in every case.
            if !matches!(transcript.termination, Termination::Exited(_)) {
                return Ok(Err(Fate::Caught));
            }
            transcripts.push(transcript);
        }
        let findings = self.assess(exercise, &exercise.cases.iter().zip(&transcripts).collect::<Vec<_>>())?.concat();
        Ok(match findings.is_empty() {
            true => Ok(transcripts),
            false => Err(if fails(&findings) { Fate::Caught } else { Fate::Questioned }),
        })
    }

    fn expose(
        &self,
        exercise: &Exercise,
        program: &Program,
        transcripts: &[Transcript],
        baselines: &[Baseline],
    ) -> Result<Fate> {
        let regular: Vec<Run> = exercise.cases.iter().zip(transcripts).filter(|_| exercise.is_dialogue()).collect();
        let mut trials = Trials { workshop: self, exercise, program, regular: &regular, bytes_left: usize::MAX };
        let mut fate = Fate::Same;
        for batch in baselines.chunks(BATCH) {
            let mut differing = Vec::new();
            for (drawn, original) in batch {
                let transcript = run_case(&self.sandbox, program, &[], exercise, &drawn.input)?;
                let has_exited = matches!(transcript.termination, Termination::Exited(_));
                if digest([&transcript])? != *original {
                    differing.push((drawn, Failure { case: self.answered(exercise, &drawn.input)?, transcript }));
                }
                if !has_exited {
                    break;
                }
            }
            if differing.is_empty() {
                continue;
            }
            fate = Fate::Reworded;
            let runs = differing.iter().map(|(_, trial)| (&*trial.case, &trial.transcript));
            let findings = self.assess(exercise, &runs.chain(regular.iter().copied()).collect::<Vec<_>>())?;
            if let Some(((drawn, failure), _)) = differing.into_iter().zip(findings).find(|(_, found)| fails(found)) {
                let found = Arc::clone(&failure.case);
                let Failure { case, transcript } = trials.shrink(drawn.clone(), failure)?;
                let still_fails = fails(&trials.findings(&regular, (&case, &transcript))?);
                return Ok(Fate::Exposed(if still_fails { case } else { found }));
            }
        }
        Ok(fate)
    }
}

/// Equal for runs that did the same, however long they took.
fn digest<'t>(runs: impl IntoIterator<Item = &'t Transcript>) -> Result<blake3::Hash> {
    let behaviour = |run: &Transcript| Transcript { cpu: Duration::ZERO, ..run.clone() };
    Ok(blake3::hash(&postcard::to_stdvec(&runs.into_iter().map(behaviour).collect::<Vec<_>>())?))
}
