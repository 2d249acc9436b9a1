//! Judges runs, and asks the exercise's checker where it has one.

use anyhow::{Context, Result, bail};

use super::runner::Runner;
use super::tools::{how, run_helper};
use crate::judge;
use crate::model::{
    Case, Comparison, Exercise, Files, Finding, Reference, Termination, Transcript,
};
use crate::terminal::say;
use crate::text::decode;

/// The exit codes of a Kattis output validator.
const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

pub type Run<'a> = (&'a Case, &'a Transcript);

/// Whether the findings cost the case, as a question for staff does not.
pub fn fails(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.verdict().is_failure())
}

/// The findings for each of one program's runs. An `Err` is the checker's fault.
pub fn assess(runner: &Runner, exercise: &Exercise, runs: &[Run]) -> Result<Vec<Vec<Finding>>> {
    let mut findings = judge::judge(exercise, runs);
    if let Comparison::Checker(checker) = &exercise.comparison {
        for (&(case, transcript), findings) in runs.iter().zip(&mut findings) {
            if transcript.has_exited() && case.is_compared() && !case.expected.is_refusal() {
                let answer = ask_checker(runner, checker, case, transcript);
                findings.extend(answer.with_context(|| say!("checker-failed", case = case.name))?);
            }
        }
    }
    Ok(findings)
}

fn ask_checker(
    runner: &Runner,
    checker: &Reference,
    case: &Case,
    transcript: &Transcript,
) -> Result<Option<Finding>> {
    let mut files: Files = case.files.clone();
    let given = [
        ("judge.in", &case.stdin),
        ("judge.ans", &case.expected.stdout),
        ("feedback/.keep", &Vec::new()),
    ];
    files.extend(given.map(|(name, content)| (name.to_owned(), content.clone())));
    let run = run_helper(
        runner,
        checker,
        &["judge.in", "judge.ans", "feedback/"],
        files,
        transcript.stdout.clone(),
    )?;
    match run.termination {
        Termination::Exited(ACCEPTED) => Ok(None),
        Termination::Exited(REJECTED) => {
            let written = ["feedback/teammessage.txt", "feedback/judgemessage.txt"]
                .map(|name| run.files.get(name));
            let mut messages =
                written.into_iter().flatten().map(|text| decode(text).trim().to_owned());
            let message = messages.find(|message| !message.is_empty());
            Ok(Some(
                message.map_or(Finding::Rejected, |message| Finding::RejectedBecause { message }),
            ))
        }
        // Its stderr may quote a hidden answer, and this reason goes into the student's report.
        ending => bail!(say!(
            "checker-odd-ending",
            ending = how(ending),
            accepted = ACCEPTED,
            rejected = REJECTED
        )),
    }
}
