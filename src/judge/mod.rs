//! Compares what a program did with what was expected. Pure: it touches no file and no process.

mod checks;
mod facts;
mod output;
mod plain;
mod propose;
mod rewording;
mod rules;
mod slowness;
mod streams;
mod style;
mod variety;
mod words;

pub use checks::check_failure;
pub use facts::{ExplainedCandidate, Explanation};
pub use propose::{Proposal, Unchecked, propose};
pub use rules::{breaches, missing_files};
pub use variety::lack_of_variety;

use std::borrow::Cow;

use crate::model::{
    Case, Comparison, Exercise, FactSheet, Finding, Flaw, Share, Termination, Transcript,
};
use crate::terminal;
use crate::text::is_binary;

/// The findings for each case. One student's runs are judged together, since
/// free wording is learnt from all of them.
pub fn judge(exercise: &Exercise, runs: &[(&Case, &Transcript)]) -> Vec<Vec<Finding>> {
    let mut all = Vec::new();
    for (&(case, transcript), by_facts) in runs.iter().zip(findings_by_facts(exercise, runs)) {
        let mut findings = Vec::from_iter(ending(exercise, case, transcript));
        findings.extend(by_facts);
        if transcript.has_exited() {
            findings.extend(screen(exercise, case, transcript));
            findings.extend(streams::findings(case, transcript, exercise.recipe.encoding));
            findings.extend(files(exercise, case, transcript));
        }
        all.push(findings);
    }
    slowness::note_slowness(&Vec::from_iter(runs.iter().map(|(case, _)| *case)), &mut all);
    all
}

/// A list for each run. It is empty where facts do not apply.
fn findings_by_facts(exercise: &Exercise, runs: &[(&Case, &Transcript)]) -> Vec<Vec<Finding>> {
    let mut findings = vec![Vec::new(); runs.len()];
    if let Some(sheet) = sheet(exercise) {
        let compared = (0..runs.len()).filter(|&index| runs[index].0.is_compared());
        for (index, found) in compared.zip(facts::judge(sheet, &compared_runs(runs))) {
            findings[index] = found;
        }
    }
    findings
}

fn compared_runs<'a>(runs: &[(&'a Case, &'a Transcript)]) -> Vec<(&'a Case, &'a Transcript)> {
    runs.iter().copied().filter(|(case, _)| case.is_compared()).collect()
}

/// The cases that facts are about: not the checks, nor those with a rule for stdout.
fn compared_cases(exercise: &Exercise) -> Cow<'_, [Case]> {
    if exercise.cases.iter().all(Case::is_compared) {
        return Cow::Borrowed(&exercise.cases);
    }
    exercise.cases.iter().filter(|case| case.is_compared()).cloned().collect()
}

fn sheet(exercise: &Exercise) -> Option<&FactSheet> {
    if let Comparison::Facts(sheet) = &exercise.comparison { Some(sheet) } else { None }
}

/// The facts among which a case's points are shared, if it has findings and the exercise gives
/// credit by fact.
pub fn shares(exercise: &Exercise, case: &Case, findings: &[Finding]) -> Vec<Share> {
    sheet(exercise).map(|sheet| facts::shares(sheet, case, findings)).unwrap_or_default()
}

/// How each fact was found in a program's runs. With `only`, the index of a run, in that run alone.
pub fn explain(
    exercise: &Exercise,
    runs: &[(&Case, &Transcript)],
    only: Option<usize>,
) -> Vec<Explanation> {
    if only.is_some_and(|index| !runs[index].0.is_compared()) {
        return Vec::new();
    }
    let only = only.map(|index| compared_runs(&runs[..index]).len());
    sheet(exercise)
        .map(|sheet| facts::explain(sheet, &compared_runs(runs), only))
        .unwrap_or_default()
}

/// Patterns that match in no case.
pub fn unstated_facts(exercise: &Exercise) -> Vec<&str> {
    sheet(exercise).map(|sheet| facts::unstated(sheet, &exercise.cases)).unwrap_or_default()
}

/// What goes wrong when the reference's own output is judged, as it is and reworded.
pub fn trial_flaws(exercise: &Exercise) -> Vec<Flaw> {
    sheet(exercise)
        .map(|sheet| rewording::flaws(sheet, &compared_cases(exercise)))
        .unwrap_or_default()
}

/// The rewordings that `trial_flaws` tries.
pub fn rewordings(exercise: &Exercise) -> Vec<String> {
    sheet(exercise)
        .into_iter()
        .flat_map(rewording::rewordings)
        .map(|(key, _)| terminal::text(key, &[]))
        .collect()
}

fn ending(exercise: &Exercise, case: &Case, transcript: &Transcript) -> Option<Finding> {
    match transcript.termination {
        Termination::Signalled(signal) => Some(match transcript.reported("missing").next() {
            Some(name) => Finding::FunctionMissing { name: name.to_owned() },
            None => transcript.problem().map_or(Finding::Crashed { signal }, Finding::Stopped),
        }),
        Termination::Exceeded(limit) => {
            Some(Finding::Exceeded { limit, amount: exercise.limits_for(case).amount(limit) })
        }
        Termination::InputExhausted => Some(Finding::InputExhausted),
        Termination::Exited(_) if case.check.is_some() => check_failure(transcript),
        Termination::Exited(actual) => {
            match case.expected.exit_code.or(exercise.check_exit_code.then_some(0)) {
                Some(expected) if actual != expected => {
                    Some(Finding::WrongExit { expected, actual })
                }
                _ if actual == 0 && needs_error_exit(exercise, case) => Some(Finding::NoErrorExit),
                _ => checks::driver_failure(exercise, case, transcript, actual),
            }
        }
    }
}

/// Whether the reference's error code is all that a case has to tell a right program from a wrong
/// one.
fn needs_error_exit(exercise: &Exercise, case: &Case) -> bool {
    let expected = &case.expected;
    let has_other_demands =
        expected.is_refusal() || !case.is_compared() || case.stderr_rule.is_some();
    expected.ends_in_error()
        && !has_other_demands
        && expected.files.is_empty()
        && sheet(exercise).is_some_and(|sheet| !facts::asks_for_something(sheet, case))
}

fn screen(exercise: &Exercise, case: &Case, transcript: &Transcript) -> Option<Finding> {
    if !case.is_compared() {
        return None;
    }
    if case.expected.is_refusal() {
        let is_silent = !has_a_word(&transcript.stdout) && !has_a_word(&transcript.stderr);
        return (is_silent && case.stderr_rule.is_none()).then_some(Finding::NoErrorMessage);
    }
    let expected = &case.expected.stdout;
    match exercise.comparison {
        Comparison::Facts(_) | Comparison::Checker(_) | Comparison::Files => return None,
        _ if *expected == transcript.stdout => return None,
        Comparison::Exact | Comparison::Lines if is_binary(expected, exercise.recipe.encoding) => {
            return plain::byte_difference(None, expected, &transcript.stdout);
        }
        _ => {}
    }
    let line = plain::first_difference(exercise, &case.expected.stdout, &transcript.stdout)?;
    let only_spacing = plain::differ_in_spacing_only(&case.expected.stdout, &transcript.stdout);
    Some(if only_spacing {
        Finding::SpacingDiffers { line }
    } else {
        Finding::OutputDiffers { line }
    })
}

fn has_a_word(output: &[u8]) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    output.windows(2).any(|pair| pair.iter().all(is_letter))
}

fn files(
    exercise: &Exercise,
    case: &Case,
    transcript: &Transcript,
) -> impl Iterator<Item = Finding> {
    case.expected.files.iter().filter_map(|(name, expected)| {
        let file = name.clone();
        let Some(actual) = transcript.files.get(name).or(case.files.get(name)) else {
            return Some(Finding::FileMissing { file });
        };
        if matches!(&exercise.comparison, Comparison::Facts(sheet) if sheet.covers_file(name)) {
            return None;
        }
        if expected != actual && is_binary(expected, exercise.recipe.encoding) {
            return plain::byte_difference(Some(name), expected, actual);
        }
        plain::first_difference(exercise, expected, actual)
            .map(|line| Finding::FileDiffers { file, line })
    })
}
