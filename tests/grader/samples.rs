//! The sample class and the bundled assignments.

use walkdir::WalkDir;

use crate::support::{TestDir, project};

/// Each row is a student's statuses, in the order of the exercises.
fn assert_statuses(assignment: &str, expected: [&str; 6]) {
    let dir = TestDir::new();
    dir.grader(&["--assignment", assignment]).arg(project("submissions")).assert().success();
    let results = dir.json(&format!("reports/{assignment}/results.json"));
    let row = |student: &serde_json::Value| {
        let statuses = student["exercises"]
            .as_array()
            .unwrap()
            .iter()
            .map(|exercise| exercise["status"].as_str().unwrap());
        statuses.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        results["students"].as_array().unwrap().iter().map(row).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn pacman() {
    assert_statuses("pacman", ["passed", "passed", "passed", "failed", "compile_error", "missing"]);
}

#[test]
fn lab4() {
    assert_statuses(
        "lab4",
        [
            "passed passed",
            "passed passed",
            "passed passed",
            "failed failed",
            "compile_error missing",
            "missing missing",
        ],
    );
}

#[test]
fn set1() {
    assert_statuses(
        "set1",
        [
            "passed passed passed passed passed passed passed",
            "passed failed failed failed failed passed passed",
            "passed passed failed passed passed failed failed",
            "failed missing missing missing missing failed missing",
            "missing missing compile_error missing missing missing missing",
            "passed passed passed passed passed passed passed",
        ],
    );
}

#[test]
fn the_references_reproduce_the_committed_outputs() {
    let (dir, committed) = (TestDir::new(), project("testcases"));
    let files_under = |root: &std::path::Path| -> std::collections::BTreeMap<String, Vec<u8>> {
        let files =
            WalkDir::new(root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                (
                    file.path().strip_prefix(root).unwrap().display().to_string(),
                    std::fs::read(file.path()).unwrap(),
                )
            })
            .collect()
    };
    let originals = files_under(&committed);
    let is_input = |name: &str| {
        !name.contains("/expected/") && !name.ends_with(".out") && !name.ends_with(".turns")
    };
    for (name, content) in originals.iter().filter(|(name, _)| is_input(name)) {
        dir.write(&format!("testcases/{name}"), content);
    }
    for assignment in ["pacman", "lab4", "set1"] {
        dir.grader(&["expect", "--assignment", assignment]).assert().success();
    }
    let rewritten = files_under(&dir.path("testcases"));
    let differing: Vec<_> = originals
        .keys()
        .chain(rewritten.keys())
        .filter(|name| originals.get(*name) != rewritten.get(*name))
        .collect();
    assert!(differing.is_empty(), "{differing:?}");
}
