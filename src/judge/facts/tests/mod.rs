//! The judge on made-up dialogues: a prompt, one typed line, and then the result.

mod kinds;
mod laws;
mod meaning;
mod shapes;

use std::time::Duration;

use crate::model::{
    Case, Dialogue, Expected, Fact, FactKind, FactSheet, Files, Finding, Outcome, Pattern,
    PatternOptions, Shape, Status, Termination, Transcript,
};

const PROMPT: &str = "Input: ";

fn pattern(text: &str, shape: Option<Shape>) -> Pattern {
    Pattern::new(&[text.to_owned()], shape, PatternOptions::default()).unwrap()
}

fn named(name: &str, kind: FactKind) -> Fact {
    Fact { name: name.to_owned(), ..Fact::new(kind) }
}

fn value(name: &str, shape: Shape, text: &str) -> Fact {
    named(name, FactKind::Value(shape, pattern(text, Some(shape))))
}

/// A list or a table that may hold words.
fn words(name: &str, shape: Shape, text: &str) -> Fact {
    let options = PatternOptions { holds_words: true, ..PatternOptions::default() };
    named(
        name,
        FactKind::Value(shape, Pattern::new(&[text.to_owned()], Some(shape), options).unwrap()),
    )
}

fn choice(outcomes: &[(&str, &str)]) -> Fact {
    let outcome = |(name, text): &(&str, &str)| Outcome {
        name: (*name).to_owned(),
        pattern: pattern(text, None),
        words: Vec::new(),
    };
    named(
        "outcome",
        FactKind::Choice { outcomes: outcomes.iter().map(outcome).collect(), than: Vec::new() },
    )
}

/// As `grader init` writes one.
fn sheet(facts: Vec<Fact>) -> FactSheet {
    FactSheet { facts, asks_again: None, has_credit_by_fact: true, asks_about_near_misses: true }
}

fn screen(prompt: &str, result: &str) -> (Vec<u8>, Option<Dialogue>) {
    (
        format!("{prompt}{result}\n").into_bytes(),
        Some(Dialogue { typed_at: vec![prompt.len()], ..Dialogue::default() }),
    )
}

/// One case: what is typed, the reference's result, and the program's prompt and result.
struct Trial {
    typed: String,
    expected: String,
    prompt: String,
    printed: String,
}

fn findings(sheet: &FactSheet, trials: &[Trial]) -> Vec<Vec<Finding>> {
    let case = |trial: &Trial| {
        let (stdout, dialogue) = screen(PROMPT, &trial.expected);
        let expected = Expected { stdout, dialogue, ..Expected::default() };
        Case { stdin: format!("{}\n", trial.typed).into_bytes(), expected, ..Case::default() }
    };
    let transcript = |trial: &Trial| {
        let ((stdout, dialogue), termination) =
            (screen(&trial.prompt, &trial.printed), Termination::Exited(0));
        Transcript {
            termination,
            stdout,
            stderr: Vec::new(),
            files: Files::new(),
            dialogue,
            cpu: Duration::ZERO,
        }
    };
    let (cases, transcripts): (Vec<_>, Vec<_>) =
        trials.iter().map(|trial| (case(trial), transcript(trial))).unzip();
    super::judge(sheet, &cases.iter().zip(&transcripts).collect::<Vec<_>>())
}

fn fails(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.verdict().is_failure())
}

/// An exercise whose programs are given as what they print in each case, with `¦` between the
/// cases.
struct Exercise {
    sheet: FactSheet,
    typed: &'static str,
    expected: &'static str,
}

impl Exercise {
    fn findings(&self, printed: &str) -> Vec<Finding> {
        let cases = self.typed.split('¦').zip(self.expected.split('¦')).zip(printed.split('¦'));
        let trial = |((typed, expected), printed): ((&str, &str), &str)| Trial {
            typed: typed.to_owned(),
            expected: expected.to_owned(),
            prompt: "> ".to_owned(),
            printed: printed.to_owned(),
        };
        assert_eq!(printed.matches('¦').count(), self.typed.matches('¦').count(), "{printed}");
        findings(&self.sheet, &cases.map(trial).collect::<Vec<_>>()).concat()
    }

    #[track_caller]
    fn gives(&self, status: Status, programs: &[&str]) -> &Self {
        for printed in programs {
            let findings = self.findings(printed);
            let actual = match (fails(&findings), findings.is_empty()) {
                (true, _) => Status::Failed,
                (_, true) => Status::Passed,
                _ => Status::Review,
            };
            assert_eq!(actual, status, "{printed}: {findings:#?}");
        }
        self
    }
}
