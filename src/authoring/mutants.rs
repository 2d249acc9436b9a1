//! Tries an exercise's cases on faulty variants of a correct solution.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use crate::build::Variant;
use crate::diagnosis::{Trial, Trials};
use crate::language;
use crate::model::{Case, Edit, Exercise, SourceFile, SourceText, Status, Transcript};
use crate::testing::{Drawn, Runner, TestedProgram, answered, assess, build_and_test, draw, fails};

/// How many generated inputs a surviving mutant is tried on.
pub const INPUTS: usize = 1000;
const BATCH: usize = 40;

pub struct Mutant {
    /// The file that was changed, before and after.
    pub original: SourceText,
    pub changed: SourceText,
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

/// At `most` so many, spread evenly over the sources. Variants that do not compile are left out.
pub fn mutants(runner: &Runner, exercise: &Exercise, correct: &SourceFile, most: usize) -> Result<Vec<Mutant>> {
    let (compilation, original) = build_and_test(runner, exercise, correct)?;
    let (original, used) = (original.context("the solution does not compile")?, compilation.used_sources());
    if original.status() != Status::Passed {
        bail!("{} does not pass the cases, so its mutants would say nothing", correct.path);
    }
    let (baselines, language) = (baselines(&original)?, language::of_exercise(original.exercise));
    let mut edits = Vec::new();
    for source in language.code_in(&used) {
        edits.extend(language.mutations(source).into_iter().map(|edit| (source, edit)));
    }
    let try_mutant = |(source, edit): (&SourceText, Edit)| {
        let edits = [edit];
        let fate = fate_of(&original, &edits, &baselines).transpose()?;
        Some(fate.map(|fate| Mutant { original: source.clone(), changed: source.edited(&edits), fate }))
    };
    let step = edits.len().div_ceil(most).max(1);
    edits.into_par_iter().step_by(step).with_max_len(1).filter_map(try_mutant).collect()
}

/// The smallest inputs first.
fn baselines(original: &TestedProgram) -> Result<Vec<Baseline>> {
    let TestedProgram { runner, exercise, program, .. } = original;
    let drawn = if exercise.generator.is_some() { draw(runner, exercise, INPUTS)? } else { Vec::new() };
    let uses_chance = exercise.cases.iter().any(|case| case.expected.chance.is_some());
    let baseline = |mut drawn: Drawn| {
        if uses_chance {
            // The random numbers come with the reference's answer.
            drawn.input = answered(runner, exercise, &drawn.input)?;
        }
        let digest = runner.run(exercise, program, &drawn.input)?.digest();
        Ok((drawn, digest))
    };
    let mut baselines: Vec<Baseline> = drawn.into_par_iter().map(baseline).collect::<Result<_>>()?;
    baselines.sort_by_key(|(drawn, _)| drawn.input.size());
    Ok(baselines)
}

/// `None` if the edited program does not compile.
fn fate_of(original: &TestedProgram, edits: &[Edit], baselines: &[Baseline]) -> Result<Option<Fate>> {
    let (runner, exercise) = (original.runner, original.exercise);
    let sources = original.edited(edits);
    let Some(program) = runner.build(exercise, &sources, Variant::default())?.program else { return Ok(None) };
    let mut transcripts = Vec::new();
    for case in &exercise.cases {
        let transcript = runner.run_for_judging(exercise, &program, case)?;
        // An endless loop would otherwise cost the time limit in every case.
        if !transcript.has_exited() {
            return Ok(Some(Fate::Caught));
        }
        transcripts.push(transcript);
    }
    let mutant = TestedProgram::judged(runner, exercise, sources, program, transcripts)?;
    let digests = |tested: &TestedProgram| Vec::from_iter(tested.transcripts.iter().map(Transcript::digest));
    Ok(Some(match mutant.status() {
        Status::Failed => Fate::Caught,
        Status::Review => Fate::Questioned,
        _ => match expose(&mutant, baselines)? {
            Fate::Same if digests(&mutant) != digests(original) => Fate::Reworded,
            Fate::Same if baselines.is_empty() => Fate::Survived,
            fate => fate,
        },
    }))
}

/// Tries a mutant that passes the cases on the generated inputs.
fn expose(mutant: &TestedProgram, baselines: &[Baseline]) -> Result<Fate> {
    let TestedProgram { runner, exercise, program, .. } = mutant;
    let mut trials = Trials { tested: mutant, bytes_left: usize::MAX };
    let regular = trials.context();
    let mut fate = Fate::Same;
    for batch in baselines.chunks(BATCH) {
        let mut differing = Vec::new();
        for (drawn, original) in batch {
            let transcript = runner.run(exercise, program, &drawn.input)?;
            let has_exited = transcript.has_exited();
            if transcript.digest() != *original {
                differing.push((drawn, Trial { case: answered(runner, exercise, &drawn.input)?, transcript }));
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
        let findings = assess(runner, exercise, &runs.chain(regular.iter().copied()).collect::<Vec<_>>())?;
        if let Some(((drawn, failure), _)) = differing.into_iter().zip(findings).find(|(_, found)| fails(found)) {
            let found = Arc::clone(&failure.case);
            let Trial { case, transcript } = trials.shrink(drawn.clone(), failure)?;
            let still_fails = fails(&trials.findings(&regular, (&case, &transcript))?);
            return Ok(Fate::Exposed(if still_fails { case } else { found }));
        }
    }
    Ok(fate)
}
