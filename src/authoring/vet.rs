//! Finds what would make an exercise unfit to grade by.

use std::collections::HashSet;
use std::fmt;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use rayon::prelude::*;

use crate::diagnosis::{diagnose, fails_generated, reference_leak};
use crate::intake::sources_of;
use crate::model::{
    Case, Compilation, Exercise, Expected, Finding, Flaw, Limits, Notice, Reference, Sample,
    Status, Termination, Transcript, file_name, has_fixed_seed,
};
use crate::terminal::say;
use crate::testing::{
    Runner, TestedProgram, answered, assess, build_and_test, draw, expectation, generated_cases,
    how, input_for, needs_absent_rust, reference_may_read_real_clock, run_generator, run_reference,
};
use crate::text::decode;
use crate::{choices, judge};

/// Grading leaves out the steps that are slow, and find nothing that would stop it.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Check,
    Grading,
}

/// The error of an assignment that gives no marks: each flaw that stops grading, with its
/// exercise's name.
#[derive(Debug)]
pub struct Unfit(pub Vec<(String, Flaw)>);

impl fmt::Display for Unfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&say!("unfit-assignment"))
    }
}

impl std::error::Error for Unfit {}

pub fn vet(runner: &Runner, exercise: &Exercise) -> Vec<Flaw> {
    flaws(runner, exercise, Purpose::Check)
}

/// What staff should know before they use the marks. Fails with [`Unfit`] if there should be none.
pub fn vet_for_grading(runner: &Runner, exercises: &[Exercise]) -> Result<Vec<Notice>> {
    let (mut notices, mut stopping) = (Vec::new(), Vec::new());
    for exercise in exercises {
        // The exercise's stamp covers neither them nor what this machine lacks.
        let samples =
            exercise.samples.iter().map(|sample| Some(sources_of(exercise, sample.file.as_ref()?)));
        let given = (
            Vec::from_iter(samples),
            &exercise.unusable_keys,
            needs_absent_rust(exercise, exercise.checker()),
        );
        match runner.cached_or(exercise, serde_json::to_string(&given)?, |runner| {
            notices_if_fit(runner, exercise)
        }) {
            Ok(found) => notices.extend(found),
            Err(error) => stopping.extend(error.downcast::<Unfit>()?.0),
        }
    }
    if stopping.is_empty() { Ok(notices) } else { Err(Unfit(stopping).into()) }
}

fn notices_if_fit(runner: &Runner, exercise: &Exercise) -> Result<Vec<Notice>> {
    let (mut notices, mut stopping) = (Vec::new(), Vec::new());
    for flaw in flaws(runner, exercise, Purpose::Grading) {
        let exercise = exercise.name.clone();
        if flaw.stops_grading() {
            stopping.push((exercise, flaw));
            continue;
        }
        if matches!(flaw, Flaw::Broken(_) | Flaw::SampleBroken { .. }) {
            // The machine may be mended by the next run.
            runner.sandbox.do_not_keep_conclusion();
        }
        notices.push(match flaw {
            Flaw::Noticed(notice) => notice,
            Flaw::Broken(reason) => Notice::ReferenceBroken { exercise, reason },
            Flaw::Unfinished { cases, .. } => {
                Notice::ReferenceFails { exercise, case: cases[0].clone(), count: cases.len() }
            }
            Flaw::SampleStatus { path, .. } | Flaw::SampleBroken { path, .. } => {
                Notice::SampleInDoubt { exercise, path }
            }
            _ => continue,
        });
    }
    if stopping.is_empty() { Ok(notices) } else { Err(Unfit(stopping).into()) }
}

fn flaws(runner: &Runner, exercise: &Exercise, purpose: Purpose) -> Vec<Flaw> {
    let mut flaws = Vec::from_iter(exercise.unfit.iter().cloned().map(Flaw::DeclaredUnfit));
    if !exercise.is_tested() {
        return flaws;
    }
    flaws.extend(exercise.unusable_keys.iter().cloned().map(Flaw::Noticed));
    if needs_absent_rust(exercise, exercise.checker()) {
        flaws.push(Flaw::CheckerNeedsRust);
        return flaws;
    }
    let lacks_rust = needs_absent_rust(exercise, exercise.reference.as_ref());
    if !lacks_rust {
        flaws.extend(or_broken(vet_reference(runner, exercise, purpose)));
    }
    // Where the reference cannot be run, what the samples get says more of the machine than of
    // them.
    let is_broken = flaws.iter().any(|flaw| matches!(flaw, Flaw::Broken(_)));
    if is_broken || lacks_rust {
        flaws.extend(flaw(exercise.outdated_cases.clone(), |cases| Flaw::Outdated { cases }));
    }
    if purpose == Purpose::Check || !is_broken {
        flaws.extend(or_broken(vet_leaks(runner, exercise)));
        if purpose == Purpose::Check {
            flaws.extend(or_broken(vet_generator(runner, exercise)));
        }
        for sample in &exercise.samples {
            match vet_sample(runner, exercise, sample, purpose) {
                Ok(found) => flaws.extend(found),
                Err(error) => flaws.push(Flaw::SampleBroken {
                    path: sample.path.clone(),
                    reason: format!("{error:#}"),
                }),
            }
        }
    }
    flaws.extend(vet_cases(exercise));
    flaws.extend(judge::trial_flaws(exercise));
    flaws.extend(judge::lack_of_variety(exercise));
    flaws
}

fn or_broken(found: Result<Vec<Flaw>>) -> Vec<Flaw> {
    found.unwrap_or_else(|error| vec![Flaw::Broken(format!("{error:#}"))])
}

fn vet_leaks(runner: &Runner, exercise: &Exercise) -> Result<Vec<Flaw>> {
    Ok(Vec::from_iter(reference_leak(runner, exercise)?.map(Flaw::Noticed)))
}

fn vet_cases(exercise: &Exercise) -> impl Iterator<Item = Flaw> {
    let names = |is_flawed: fn(&Case) -> bool| {
        exercise.cases.iter().filter(|case| is_flawed(case)).map(|case| case.name.clone()).collect()
    };
    let bare = flaw(names(Case::lacks_last_line_end), |cases| Flaw::NoLastLineEnd { cases });
    let unknown =
        flaw(names(|case| case.ranges().contains(&0)), |cases| Flaw::UnknownRange { cases });
    bare.into_iter().chain(unknown).chain(files_not_given(exercise))
}

/// Such a case passes any program that prints something, and was most likely meant as an ordinary
/// one.
fn files_not_given(exercise: &Exercise) -> Vec<Flaw> {
    let known: HashSet<&str> =
        exercise.cases.iter().flat_map(|case| case.files.keys()).map(|it| file_name(it)).collect();
    let mut flaws = Vec::new();
    for case in exercise
        .cases
        .iter()
        .filter(|case| case.expected.ends_in_error() && case.stated.exit_code.is_none())
    {
        let absent = case
            .args
            .iter()
            .find(|arg| known.contains(file_name(arg)) && !case.files.contains_key(*arg));
        flaws.extend(
            absent.map(|file| Flaw::FileNotGiven { case: case.name.clone(), file: file.clone() }),
        );
    }
    flaws
}

fn flaw(cases: Vec<String>, make: fn(Vec<String>) -> Flaw) -> Option<Flaw> {
    (!cases.is_empty()).then(|| make(cases))
}

fn vet_reference(runner: &Runner, exercise: &Exercise, purpose: Purpose) -> Result<Vec<Flaw>> {
    if exercise.reference.is_none() {
        return Ok(vec![Flaw::NoReference]);
    }
    let runs = run_on_every_case(runner, exercise)?;
    let has_fixed_seed = runs.iter().any(has_fixed_seed);
    let findings = assess(runner, exercise, &exercise.cases.iter().zip(&runs).collect::<Vec<_>>())?;

    let (mut flaws, mut finished) = (Vec::new(), Vec::new());
    let [mut stale, mut not_passed] = [const { Vec::new() }; 2];
    for ((case, run), findings) in exercise.cases.iter().zip(runs).zip(findings) {
        ensure_it_could_run(exercise, case, &run, &findings)?;
        if !run.has_exited() {
            add_unfinished(&mut flaws, case, run.termination);
            continue;
        }
        let now = expectation(exercise, case, run)?;
        if is_stale(exercise, case, &now, &findings) {
            stale.push(case.name.clone());
        } else if !findings.is_empty() {
            not_passed.push(case.name.clone());
        }
        finished.push((case, now));
    }

    let [mut unrepeatable, mut near] = [const { Vec::new() }; 2];
    // Only a second run tells stale outputs from a reference that never gives the same, which
    // `expect` cannot mend.
    if purpose == Purpose::Check || !stale.is_empty() {
        if reference_may_read_real_clock(runner, exercise)? {
            wait_for_the_next_second()?;
        }
        let Limits { cpu, memory, .. } = exercise.limits;
        let limits = Limits { cpu: cpu / 2, memory: memory / 2, ..exercise.limits };
        let halved = |case: &Case| Case {
            time_limit: case.time_limit.map(|limit| limit / 2),
            ..case.clone()
        };
        let cases = finished.iter().map(|(case, _)| halved(case)).collect();
        let again = run_on_every_case(runner, &Exercise { limits, cases, ..exercise.clone() })?;
        for ((case, first), second) in finished.into_iter().zip(again) {
            if matches!(second.termination, Termination::Exceeded(_)) {
                near.push(case.name.clone());
            } else if expectation(exercise, case, second).ok() != Some(first) {
                unrepeatable.push(case.name.clone());
            }
        }
        stale.retain(|name| !unrepeatable.contains(name));
    }
    flaws.extend(flaw(stale, |cases| Flaw::Stale { cases }));
    flaws.extend(flaw(unrepeatable, |cases| Flaw::Unrepeatable { cases }));
    flaws.extend(flaw(near, |cases| Flaw::NearLimits { cases }));
    flaws.extend(flaw(not_passed, |cases| Flaw::ReferenceNotPassed { cases }));
    if has_fixed_seed {
        flaws.push(Flaw::FixedSeed);
    }
    Ok(flaws)
}

/// Whether `grader expect` would store other results, in a way that matters.
fn is_stale(exercise: &Exercise, case: &Case, now: &Expected, findings: &[Finding]) -> bool {
    let now = case.with_stated(now.clone());
    // A listed case can be graded by before the files that it should expect are stored.
    let lacks_files =
        case.is_listed && now.files.keys().any(|name| !case.expected.files.contains_key(name));
    !now.is_like(&case.expected)
        && (exercise.is_dialogue_in(case) || lacks_files || !findings.is_empty())
}

fn run_on_every_case(runner: &Runner, exercise: &Exercise) -> Result<Vec<Transcript>> {
    exercise.cases.par_iter().map(|case| run_reference(runner, exercise, case)).collect()
}

/// A script that lacks a module or a tool on this machine starts, complains and ends with an error
/// code.
fn ensure_it_could_run(
    exercise: &Exercise,
    case: &Case,
    run: &Transcript,
    findings: &[Finding],
) -> Result<()> {
    let is_script = match &exercise.reference {
        Some(Reference::Command(_)) => true,
        Some(Reference::Source { path, .. }) => {
            exercise.recipe.is_interpreted() && exercise.is_in_language(path)
        }
        _ => false,
    };
    let has_error_code = matches!(run.termination, Termination::Exited(code) if code != 0);
    if !is_script || !has_error_code || case.expected.ends_in_error() || findings.is_empty() {
        return Ok(());
    }
    // In a dialogue, stderr is part of the screen.
    let complaint = decode(if exercise.is_dialogue() { &run.stdout } else { &run.stderr });
    match complaint.trim_end().lines().last() {
        Some(line) => bail!(say!(
            "reference-failed-in-case",
            case = case.name,
            ending = how(run.termination),
            line
        )),
        None => Ok(()),
    }
}

/// Cases that end alike share one flaw.
fn add_unfinished(flaws: &mut Vec<Flaw>, case: &Case, termination: Termination) {
    for flaw in flaws.iter_mut() {
        if let Flaw::Unfinished { ending, cases } = flaw
            && *ending == termination
        {
            cases.push(case.name.clone());
            return;
        }
    }
    flaws.push(Flaw::Unfinished { ending: termination, cases: vec![case.name.clone()] });
}

/// A seed from the machine's own clock gives the same numbers until then.
fn wait_for_the_next_second() -> Result<()> {
    let into_second = SystemTime::UNIX_EPOCH.elapsed()?.subsec_millis();
    std::thread::sleep(Duration::from_millis((1020 - into_second).into()));
    Ok(())
}

fn vet_generator(runner: &Runner, exercise: &Exercise) -> Result<Vec<Flaw>> {
    if exercise.generator.is_none() {
        return Ok(Vec::new());
    }
    // Shrinking ends at the empty list, so the generator has to cope with it.
    answered(runner, exercise, &*input_for(runner, exercise, &[])?)?;
    for drawn in draw(runner, exercise, choices::SCALES)? {
        if run_generator(runner, exercise, &drawn.choices)?.fingerprint()
            != drawn.input.fingerprint()
        {
            return Ok(vec![Flaw::UnrepeatableGenerator]);
        }
        answered(runner, exercise, &drawn.input)?;
    }
    let is_stored =
        |fresh: &Case| exercise.cases.iter().any(|case| case.fingerprint() == fresh.fingerprint());
    Ok(if generated_cases(runner, exercise)?.iter().all(is_stored) {
        Vec::new()
    } else {
        vec![Flaw::StaleGenerated]
    })
}

fn vet_sample(
    runner: &Runner,
    exercise: &Exercise,
    sample: &Sample,
    purpose: Purpose,
) -> Result<Vec<Flaw>> {
    let path = sample.path.clone();
    let Some(file) = &sample.file else { return Ok(vec![Flaw::SampleMissing { path }]) };
    let (compilation, mut tested) = build_and_test(runner, exercise, file)?;
    if (exercise.memory_clean || exercise.unset_memory_cost.is_some())
        && let Some(tested) = tested.as_mut()
    {
        diagnose(tested, &mut Vec::new())?;
    }
    let actual = tested.as_ref().map_or(Status::CompileError, TestedProgram::status);
    Ok(if actual != sample.status {
        let may_be_the_machine = match &tested {
            Some(tested) => may_run_otherwise(tested, sample.status),
            None => may_build_elsewhere(exercise, &compilation),
        };
        vec![Flaw::SampleStatus { path, declared: sample.status, actual, may_be_the_machine }]
    } else if let (Status::Passed, Some(tested)) = (actual, &tested)
        && purpose == Purpose::Check
        && exercise.generator.is_some()
        && fails_generated(tested)?
    {
        vec![Flaw::SampleFailsGenerated { path }]
    } else {
        Vec::new()
    })
}

/// Whether a program may get the `declared` status on another machine.
fn may_run_otherwise(tested: &TestedProgram, declared: Status) -> bool {
    let failed = tested.failed_cases();
    if declared == Status::CompileError {
        false
    } else if failed.is_empty() {
        declared == Status::Failed
            && tested.exercise.memory_clean
            && !tested.runner.has_sanitizers()
    } else {
        failed.iter().all(|&index| tested.transcripts[index].termination.may_be_the_machine())
    }
}

/// A build command that fails and blames no line may lack a tool.
fn may_build_elsewhere(exercise: &Exercise, failed: &Compilation) -> bool {
    failed.exceeded.is_some() || (exercise.recipe.has_commands() && failed.first_error.is_none())
}
