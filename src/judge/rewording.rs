//! Tries an exercise's facts on the reference's own output, as it is and as students might word it.

use std::time::Duration;

use super::facts;
use crate::model::{Case, Dialogue, FactKind, FactSheet, Flaw, Shape, Termination, Transcript};
use crate::text::sound;

/// Changes one turn's text. It is given the line that was typed before the turn, if any, and
/// whether it is the last.
type Rewording = fn(&str, Option<&str>, bool) -> String;

const AROUND_THE_RESULTS: [(&str, Rewording); 2] =
    [("reworded-banner", with_banner), ("reworded-echo", with_echo)];
const OF_THE_WORDS: [(&str, Rewording); 2] =
    [("reworded-capitals", in_capitals), ("reworded-greeklish", in_greeklish)];

/// The rewordings that are tried, each with the key of its name in the terminal's catalogues.
pub fn rewordings(sheet: &FactSheet) -> Vec<(&'static str, Rewording)> {
    let holds_words = |kind: &FactKind| match kind {
        FactKind::Value(shape, pattern) => {
            shape.is_text() || pattern.holds_words() || *shape == Shape::Pairs
        }
        FactKind::Figure(_) | FactKind::Phrase(_) => true,
        FactKind::Choice { .. } | FactKind::Message(_) => false,
    };
    // Where the words are the answer, other words are a wrong answer.
    let is_safe = !sheet.facts.iter().any(|fact| holds_words(&fact.kind));
    AROUND_THE_RESULTS.into_iter().chain(OF_THE_WORDS.into_iter().filter(|_| is_safe)).collect()
}

/// The cases in which the judge fails the reference's own output, if it is not told that it is the
/// reference's.
fn misread_cases(sheet: &FactSheet, cases: &[Case]) -> Vec<String> {
    failed_cases(sheet, cases, |text, _, _| text.to_owned())
}

pub fn flaws(sheet: &FactSheet, cases: &[Case]) -> Vec<Flaw> {
    let misread = misread_cases(sheet, cases);
    if !misread.is_empty() {
        return vec![Flaw::ReferenceNotPassed { cases: misread }];
    }
    let failures = rewordings(sheet)
        .into_iter()
        .map(|(how, reword)| (how, failed_cases(sheet, cases, reword)));
    failures
        .filter(|(_, cases)| !cases.is_empty())
        .map(|(how, cases)| Flaw::RewordingFails { how, cases })
        .collect()
}

fn failed_cases(sheet: &FactSheet, cases: &[Case], reword: Rewording) -> Vec<String> {
    let transcripts: Vec<Transcript> = cases.iter().map(|case| reworded(case, reword)).collect();
    let findings =
        facts::judge_strictly(sheet, &cases.iter().zip(&transcripts).collect::<Vec<_>>());
    let failed = cases
        .iter()
        .zip(findings)
        .filter(|(_, findings)| findings.iter().any(|finding| finding.verdict().is_failure()));
    failed.map(|(case, _)| case.name.clone()).collect()
}

fn reworded(case: &Case, reword: Rewording) -> Transcript {
    let (expected, no_dialogue) = (&case.expected, Dialogue::default());
    let dialogue = expected.dialogue.as_ref().unwrap_or(&no_dialogue);
    let typed = [None]
        .into_iter()
        .chain(case.input_lines().map(|line| Some(String::from_utf8_lossy(line))));
    let (mut stdout, mut typed_at) = (String::new(), Vec::new());
    for ((turn, bytes), typed) in dialogue.turns(expected.stdout.len()).enumerate().zip(typed) {
        if turn > 0 {
            typed_at.push(stdout.len());
        }
        stdout += &reword(
            &String::from_utf8_lossy(&expected.stdout[bytes]),
            typed.as_deref(),
            turn == dialogue.typed_at.len(),
        );
    }
    Transcript {
        termination: Termination::Exited(expected.exit_code.unwrap_or(0)),
        stdout: stdout.into_bytes(),
        stderr: Vec::new(),
        files: expected.files.clone(),
        dialogue: Some(Dialogue { typed_at, ..Dialogue::default() }),
        cpu: Duration::ZERO,
    }
}

fn with_banner(text: &str, typed: Option<&str>, is_last: bool) -> String {
    let banner = if typed.is_none() { "=== Lab 3, group 12 ===\n" } else { "" };
    let farewell = if is_last { "\nThat was version 2. Bye!\n" } else { "" };
    [banner, text, farewell].concat()
}

fn with_echo(text: &str, typed: Option<&str>, _: bool) -> String {
    typed.map_or(text.to_owned(), |typed| format!("You typed: {}\n{text}", typed.trim_end()))
}

fn in_capitals(text: &str, _: Option<&str>, _: bool) -> String {
    text.to_uppercase()
}

fn in_greeklish(text: &str, _: Option<&str>, _: bool) -> String {
    let letter = |c: char| {
        if c.is_ascii() { c.to_string() } else { sound(&c.to_string()).replace('8', "th") }
    };
    text.chars().map(letter).collect()
}
