//! The labelled corpus: no correct program fails, no wrong one passes, and few wait for review.

use crate::support::{TestDir, project};

fn assert_agreement(assignment: &str) {
    let dir = TestDir::new();
    dir.grader(&["--assignment", assignment, "--out", "out"])
        .arg(project("tests/corpus/submissions"))
        .assert()
        .success();
    let (results, labels) =
        (dir.results(), std::fs::read_to_string(project("tests/corpus/labels.tsv")).unwrap());
    let rows: Vec<Vec<&str>> = labels
        .lines()
        .map(|line| line.split('\t').collect())
        .filter(|row: &Vec<_>| row[0] == assignment)
        .collect();
    let outcome =
        |row: &Vec<&'_ str>| (row[3].to_owned(), results.status(row[1], row[2]).to_owned());
    let is_fault = |row: &&Vec<&str>| {
        let (label, status) = outcome(row);
        !matches!((&*label, &*status), ("correct", "passed") | ("wrong", "failed") | (_, "review"))
    };
    let faults: Vec<_> = rows.iter().filter(is_fault).collect();
    assert!(!rows.is_empty() && faults.is_empty(), "{faults:#?}");
    let reviews: Vec<_> = rows.iter().filter(|row| outcome(row).1 == "review").collect();
    assert!(reviews.len() * 10 <= rows.len(), "{reviews:#?}");
}

#[test]
fn pacman() {
    assert_agreement("pacman");
}

#[test]
fn lab4() {
    assert_agreement("lab4");
}

#[test]
fn set1() {
    assert_agreement("set1");
}
