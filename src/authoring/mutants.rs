//! Tries an exercise's cases on faulty variants of a correct solution.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use crate::build::Variant;
use crate::diagnosis::{Trial, Trials, diagnose, leaks};
use crate::language::Repair;
use crate::model::{Case, Edit, Exercise, FixKind, SourceText, Status, Transcript};
use crate::sandbox::Program;
use crate::terminal::say;
use crate::testing::{
    Batch, Drawn, Runner, Solution, TestedProgram, answered, assess, draw, fails, test_sources,
};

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
    /// On the cases it does what the original does, and there is no generator to tell whether it is
    /// wrong.
    Survived,
    /// It differs from the original only in what the comparison leaves free.
    Reworded,
    /// On the generated inputs it does exactly what the original does.
    Same,
}

/// A generated input, and a digest of what the correct solution does on it.
type Baseline = (Drawn, blake3::Hash);

/// At `most` so many, spread evenly over the sources. Variants that do not compile are left out.
pub fn mutants(
    runner: &Runner,
    exercise: &Exercise,
    correct: &Solution,
    most: usize,
) -> Result<Vec<Mutant>> {
    let (original, used) = if correct.is_rust() {
        let program = correct.build(runner, exercise, &correct.sources, Variant::default())?;
        let tested = program
            .map(|program| TestedProgram::run(runner, exercise, correct.sources.clone(), program));
        (tested.transpose()?, correct.sources.clone())
    } else {
        let (compilation, tested) = test_sources(runner, exercise, correct.sources.clone())?;
        (tested, compilation.used_sources())
    };
    let original = original.with_context(|| say!("solution-does-not-compile"))?;
    if original.status() != Status::Passed {
        bail!(say!("solution-fails-cases", sources = correct.sources[0].name));
    }
    let baselines = baselines(&original)?;
    // If the solution leaks, a leak tells no mutant from it.
    let checks_leaks = !correct.is_rust() && !has_leak(&original)?;
    let trial =
        MutantTrial { solution: correct, original: &original, baselines: &baselines, checks_leaks };
    let mut edits = Vec::new();
    for source in correct.language.code_in(&used) {
        edits.extend(correct.language.mutations(source).into_iter().map(|edit| (source, edit)));
    }
    let step = edits.len().div_ceil(most).max(1);
    let edits = Vec::from_iter(edits.into_iter().step_by(step));
    let programs = built_together(correct, &original, &edits)?;
    let try_mutant = |((source, edit), program): ((&SourceText, Edit), Option<Program>)| {
        let edits = [edit];
        let Some(fate) = trial.fate_of(&edits, program)? else { return Ok(None) };
        Ok(Some(Mutant { original: source.clone(), changed: source.edited(&edits), fate }))
    };
    let tried: Vec<Option<Mutant>> = edits
        .into_par_iter()
        .zip(programs)
        .with_max_len(1)
        .map(try_mutant)
        .collect::<Result<_>>()?;
    Ok(tried.into_iter().flatten().collect())
}

/// A program for each edit that can share a build with the others, which saves most of the time.
fn built_together(
    correct: &Solution,
    original: &TestedProgram,
    edits: &[(&SourceText, Edit)],
) -> Result<Vec<Option<Program>>> {
    let mut programs = vec![None; edits.len()];
    let Some(repairer) = correct.language.repairer() else { return Ok(programs) };
    let (mut places, mut repairs) = (Vec::new(), Vec::new());
    for (place, (source, edit)) in edits.iter().enumerate() {
        if let Some(host) = repairer.host_of(source, edit) {
            places.push(place);
            // A batch reads only the edits and the host.
            let edits = vec![edit.clone()];
            repairs.push(Repair { edits, host: Some(host), kind: FixKind::Operator, odds: 1.0 });
        }
    }
    let batch = Batch::build(repairer, original, &Vec::from_iter(&repairs), Variant::default())?;
    for (index, place) in places.into_iter().enumerate() {
        programs[place] = batch.program(index);
    }
    Ok(programs)
}

/// The smallest inputs first.
fn baselines(original: &TestedProgram) -> Result<Vec<Baseline>> {
    let TestedProgram { runner, exercise, program, .. } = original;
    let drawn =
        if exercise.generator.is_some() { draw(runner, exercise, INPUTS)? } else { Vec::new() };
    let uses_chance = exercise.cases.iter().any(|case| case.expected.chance.is_some());
    let baseline = |mut drawn: Drawn| {
        if uses_chance {
            // The random numbers come with the reference's answer.
            drawn.input = answered(runner, exercise, &drawn.input)?;
        }
        let digest = runner.run(exercise, program, &drawn.input)?.digest();
        Ok((drawn, digest))
    };
    let mut baselines: Vec<Baseline> =
        drawn.into_par_iter().map(baseline).collect::<Result<_>>()?;
    baselines.sort_by_key(|(drawn, _)| drawn.input.size());
    Ok(baselines)
}

fn has_leak(tested: &TestedProgram) -> Result<bool> {
    Ok(leaks(tested)?.iter().any(|found| found.as_breach().is_some()))
}

struct MutantTrial<'a> {
    solution: &'a Solution,
    original: &'a TestedProgram<'a>,
    baselines: &'a [Baseline],
    checks_leaks: bool,
}

impl MutantTrial<'_> {
    /// `program` is the edited one, if it is built already. `None` if it does not compile.
    fn fate_of(&self, edits: &[Edit], mut program: Option<Program>) -> Result<Option<Fate>> {
        let Self { solution, original, baselines, .. } = *self;
        let (runner, exercise, sources) =
            (original.runner, original.exercise, original.edited(edits));
        if program.is_none() {
            program = solution.build(runner, exercise, &sources, Variant::default())?;
        }
        let Some(program) = program else { return Ok(None) };
        let mut transcripts = Vec::new();
        for case in &exercise.cases {
            let transcript = runner.run_for_judging(exercise, &program, case)?;
            // An endless loop would otherwise cost the time limit in every case.
            if !transcript.has_exited() {
                return Ok(Some(Fate::Caught));
            }
            transcripts.push(transcript);
        }
        let mut mutant = TestedProgram::judged(runner, exercise, sources, program, transcripts)?;
        if exercise.memory_clean && !solution.is_rust() && mutant.status() != Status::Failed {
            diagnose(&mut mutant, &mut Vec::new())?;
        }
        let digests = |tested: &TestedProgram| {
            Vec::from_iter(tested.transcripts.iter().map(Transcript::digest))
        };
        Ok(Some(match mutant.status() {
            Status::Failed => Fate::Caught,
            _ if self.checks_leaks && has_leak(&mutant)? => Fate::Caught,
            Status::Review => Fate::Questioned,
            _ => match expose(&mutant, baselines)? {
                Fate::Same if digests(&mutant) != digests(original) => Fate::Reworded,
                Fate::Same if baselines.is_empty() => Fate::Survived,
                fate => fate,
            },
        }))
    }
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
                differing.push((
                    drawn,
                    Trial { case: answered(runner, exercise, &drawn.input)?, transcript },
                ));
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
        let findings =
            assess(runner, exercise, &runs.chain(regular.iter().copied()).collect::<Vec<_>>())?;
        if let Some(((drawn, failure), _)) =
            differing.into_iter().zip(findings).find(|(_, found)| fails(found))
        {
            let found = Arc::clone(&failure.case);
            let Trial { case, transcript } = trials.shrink(drawn.clone(), failure)?;
            let still_fails = fails(&trials.findings(&regular, (&case, &transcript))?);
            return Ok(Fate::Exposed(if still_fails { case } else { found }));
        }
    }
    Ok(fate)
}
