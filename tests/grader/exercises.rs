//! Exercises that are not bundled, set with `grader init` and no edit: no correct program fails,
//! and no wrong one passes. Snapshots hold what `init` proposes and what each program is told.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use serde::Deserialize;

use crate::support::{TestDir, project};

#[derive(Deserialize)]
struct Exercise {
    solution: String,
    inputs: Vec<String>,
    program: Vec<Program>,
}

#[derive(Deserialize)]
struct Program {
    /// It starts with `correct` or `wrong`.
    note: String,
    source: String,
}

struct Outcome {
    proposal: String,
    findings: String,
    wrong_marks: Vec<String>,
}

#[test]
fn proposals_and_findings() {
    let mut files: Vec<_> =
        project("tests/exercises").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "toml"));
    files.sort();
    let outcomes: Vec<Outcome> = files.par_iter().map(|file| set_and_grade(file)).collect();
    let wrong_marks: Vec<&String> =
        outcomes.iter().flat_map(|outcome| &outcome.wrong_marks).collect();
    assert!(!outcomes.is_empty() && wrong_marks.is_empty(), "{wrong_marks:#?}");
    insta::assert_snapshot!(
        "proposals",
        outcomes.iter().map(|outcome| outcome.proposal.as_str()).collect::<String>()
    );
    insta::assert_snapshot!(
        "findings",
        outcomes.iter().map(|outcome| outcome.findings.as_str()).collect::<String>()
    );
}

fn set_and_grade(file: &Path) -> Outcome {
    let exercise: Exercise = toml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
    let (dir, heading) =
        (TestDir::new(), format!("\n== {}\n", file.file_stem().unwrap().display()));
    let inputs: Vec<&str> = exercise.inputs.iter().map(String::as_str).collect();
    let printed = dir.write("sum.c", &exercise.solution).init(&inputs, 0);
    for (id, program) in exercise.program.iter().enumerate() {
        dir.write(&format!("class/{id}/sum.c"), &program.source);
    }
    let results = dir.grade("sums");
    let (mut findings, mut wrong_marks) = (heading.clone(), Vec::new());
    for (id, program) in exercise.program.iter().enumerate() {
        let status = results.status(&id.to_string(), "sum");
        let wrong_mark = if program.note.starts_with("correct") { "failed" } else { "passed" };
        if status == wrong_mark {
            wrong_marks.push(format!("{}: {} is {status}", file.display(), program.note));
        }
        findings += &format!(
            "{status} ({})\n{}",
            program.note,
            first_findings(&dir.report(&id.to_string()))
        );
    }
    Outcome { proposal: heading + &proposal(&printed), findings, wrong_marks }
}

/// The facts, and the list of what is not checked.
fn proposal(printed: &str) -> String {
    let after =
        |heading: &'static str| printed.lines().skip_while(move |line| *line != heading).skip(1);
    let asks_again = printed.lines().filter(|line| line.starts_with("asks_again"));
    let facts = after("[exercise.facts]").take_while(|line| line.contains(" = "));
    let unchecked = after("Not checked:").skip(1).take_while(|line| line.starts_with("  "));
    asks_again.chain(facts).chain(unchecked).map(|line| format!("{line}\n")).collect()
}

/// The first sentence under each case of a report, each once.
fn first_findings(report: &str) -> String {
    let lines: Vec<&str> = report.lines().collect();
    let sentences: BTreeSet<&str> =
        lines.windows(2).filter(|pair| pair[0].starts_with("-- ")).map(|pair| pair[1]).collect();
    sentences.into_iter().take(3).map(|sentence| format!("{sentence}\n")).collect()
}
