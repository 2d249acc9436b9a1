//! Finds what would make an exercise unfit to grade by.

use std::time::{Duration, SystemTime};

use anyhow::Result;
use rayon::prelude::*;

use crate::diagnosis::{diagnose, fails_generated, reference_leak};
use crate::model::{
    Case, Exercise, Flaw, Limits, Notice, Reference, Sample, Status, Termination, Transcript, has_fixed_seed,
};
use crate::testing::{
    Runner, TestedProgram, answered, assess, build_and_test, draw, expectation, fails, generated_cases, input_for,
    run_generator, run_reference,
};
use crate::{choices, judge};

pub fn vet(runner: &Runner, exercise: &Exercise) -> Vec<Flaw> {
    let of_samples = exercise.samples.iter().map(|sample| vet_sample(runner, exercise, sample));
    let unusable = Ok(exercise.unusable_keys.iter().cloned().map(Flaw::Noticed).collect());
    let leak = reference_leak(runner, exercise).map(|notice| notice.into_iter().map(Flaw::Noticed).collect());
    let found = [unusable, vet_reference(runner, exercise), leak, vet_generator(runner, exercise)];
    let found = found.into_iter().chain(of_samples);
    let found = found.flat_map(|flaws| flaws.unwrap_or_else(|error| vec![Flaw::Broken(format!("{error:#}"))]));
    found.chain(vet_cases(exercise)).chain(judge::trial_flaws(exercise)).chain(judge::monotony(exercise)).collect()
}

fn vet_cases(exercise: &Exercise) -> impl Iterator<Item = Flaw> {
    let names = |is_flawed: fn(&Case) -> bool| {
        exercise.cases.iter().filter(|case| is_flawed(case)).map(|case| case.name.clone()).collect()
    };
    let bare = flaw(names(Case::lacks_last_line_end), |cases| Flaw::NoLastLineEnd { cases });
    let unknown = flaw(names(|case| case.ranges().contains(&0)), |cases| Flaw::UnknownRange { cases });
    bare.into_iter().chain(unknown)
}

fn flaw(cases: Vec<String>, make: fn(Vec<String>) -> Flaw) -> Option<Flaw> {
    (!cases.is_empty()).then(|| make(cases))
}

/// The flaws that grading looks for too, since they would make marks wrong.
pub fn notices(runner: &Runner, exercise: &Exercise) -> Vec<Notice> {
    let look = |runner: &Runner| match reference_failure(runner, exercise)? {
        None => reference_leak(runner, exercise),
        failure => Ok(failure),
    };
    let broken =
        |error| Some(Notice::ReferenceBroken { exercise: exercise.name.clone(), reason: format!("{error:#}") });
    exercise.unusable_keys.iter().cloned().chain(runner.recall_or(exercise, (), look).unwrap_or_else(broken)).collect()
}

/// If the exercise's reference does not pass it, correct programs would fail too.
fn reference_failure(runner: &Runner, exercise: &Exercise) -> Result<Option<Notice>> {
    let mut cases = judge::misread_cases(exercise);
    if cases.is_empty() && exercise.reference.is_some() {
        cases = cases_that_the_reference_fails(runner, exercise)?;
    }
    let (exercise, count) = (exercise.name.clone(), cases.len());
    Ok(cases.into_iter().next().map(|case| Notice::ReferenceFails { exercise, case, count }))
}

fn cases_that_the_reference_fails(runner: &Runner, exercise: &Exercise) -> Result<Vec<String>> {
    let runs: Vec<_> =
        exercise.cases.par_iter().map(|case| run_reference(runner, exercise, case)).collect::<Result<_>>()?;
    let findings = assess(runner, exercise, &exercise.cases.iter().zip(&runs).collect::<Vec<_>>())?;
    let failed = exercise.cases.iter().zip(findings).filter(|(_, findings)| fails(findings));
    Ok(failed.map(|(case, _)| case.name.clone()).collect())
}

fn vet_reference(runner: &Runner, exercise: &Exercise) -> Result<Vec<Flaw>> {
    let Some(reference) = &exercise.reference else { return Ok(vec![Flaw::NoReference]) };
    let run_all = |exercise: &Exercise| -> Result<Vec<Transcript>> {
        exercise.cases.par_iter().map(|case| run_reference(runner, exercise, case)).collect()
    };
    let first = run_all(exercise)?;
    let fixed_seed = first.iter().any(has_fixed_seed).then_some(Flaw::FixedSeed);
    if !matches!(reference, Reference::Bundled(_)) {
        // A seed from the machine's own clock gives the same numbers until the clock's next second.
        let into_second = SystemTime::UNIX_EPOCH.elapsed()?.subsec_millis();
        std::thread::sleep(Duration::from_millis((1020 - into_second).into()));
    }
    let Limits { cpu, memory, .. } = exercise.limits;
    let halved = Limits { cpu: cpu / 2, memory: memory / 2, ..exercise.limits };
    let second = run_all(&Exercise { limits: halved, ..exercise.clone() })?;
    let findings = assess(runner, exercise, &exercise.cases.iter().zip(&first).collect::<Vec<_>>())?;

    let [mut stale, mut unrepeatable, mut near, mut not_passed] = [const { Vec::new() }; 4];
    for (((case, first), second), findings) in exercise.cases.iter().zip(first).zip(second).zip(findings) {
        let now = expectation(exercise, case, first).map_err(|error| error.context(format!("case `{}`", case.name)))?;
        let list = if matches!(second.termination, Termination::Exceeded(_)) {
            &mut near
        } else if expectation(exercise, case, second).ok().as_ref() != Some(&now) {
            &mut unrepeatable
        } else if !now.is_like(&case.expected) && (exercise.is_dialogue() || !findings.is_empty()) {
            &mut stale
        } else if !findings.is_empty() {
            &mut not_passed
        } else {
            continue;
        };
        list.push(case.name.clone());
    }
    let flaws = [
        flaw(stale, |cases| Flaw::Stale { cases }),
        flaw(unrepeatable, |cases| Flaw::Unrepeatable { cases }),
        flaw(near, |cases| Flaw::NearLimits { cases }),
        flaw(not_passed, |cases| Flaw::ReferenceNotPassed { cases }),
        fixed_seed,
    ];
    Ok(flaws.into_iter().flatten().collect())
}

fn vet_generator(runner: &Runner, exercise: &Exercise) -> Result<Vec<Flaw>> {
    if exercise.generator.is_none() {
        return Ok(Vec::new());
    }
    // Shrinking ends at the empty list, so the generator has to cope with it.
    answered(runner, exercise, &*input_for(runner, exercise, &[])?)?;
    for drawn in draw(runner, exercise, choices::SCALES)? {
        if run_generator(runner, exercise, &drawn.choices)?.fingerprint() != drawn.input.fingerprint() {
            return Ok(vec![Flaw::UnrepeatableGenerator]);
        }
        answered(runner, exercise, &drawn.input)?;
    }
    let is_stored = |fresh: &Case| exercise.cases.iter().any(|case| case.fingerprint() == fresh.fingerprint());
    Ok(if generated_cases(runner, exercise)?.iter().all(is_stored) { Vec::new() } else { vec![Flaw::StaleGenerated] })
}

fn vet_sample(runner: &Runner, exercise: &Exercise, sample: &Sample) -> Result<Vec<Flaw>> {
    let path = sample.path.clone();
    let Some(file) = &sample.file else { return Ok(vec![Flaw::SampleMissing { path }]) };
    let (_, mut tested) = build_and_test(runner, exercise, file)?;
    if let Some(tested) = tested.as_mut().filter(|_| exercise.memory_clean || exercise.unset_memory_cost.is_some()) {
        diagnose(tested, &mut Vec::new())?;
    }
    let actual = tested.as_ref().map_or(Status::CompileError, TestedProgram::status);
    Ok(if actual != sample.status {
        vec![Flaw::SampleStatus { path, declared: sample.status, actual }]
    } else if let (Status::Passed, Some(tested)) = (actual, &tested)
        && exercise.generator.is_some()
        && fails_generated(tested)?
    {
        vec![Flaw::SampleFailsGenerated { path }]
    } else {
        Vec::new()
    })
}
