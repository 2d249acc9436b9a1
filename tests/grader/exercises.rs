//! Exercises that are not bundled, set with `grader init` and no edit: no correct program fails, no wrong one passes.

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
    /// What it gets today. A correct one is never `failed`, and a wrong one never `passed`.
    status: String,
    note: String,
    source: String,
}

#[test]
fn each_program_gets_its_status() {
    let (mut faults, mut count) = (Vec::new(), 0);
    for file in project("tests/exercises").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_none_or(|ending| ending != "toml") {
            continue;
        }
        let (exercise, dir): (Exercise, _) =
            (toml::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap(), TestDir::new());
        dir.write("sum.c", &exercise.solution).init(&exercise.inputs.iter().map(String::as_str).collect::<Vec<_>>(), 0);
        for (id, program) in exercise.program.iter().enumerate() {
            dir.write(&format!("class/{id}/sum.c"), &program.source);
        }
        let results = dir.grade("sums");
        for (id, program) in exercise.program.iter().enumerate() {
            let status = results.status(&id.to_string(), "sum");
            faults.extend(
                (status != program.status).then(|| format!("{}: {} is {status}", file.display(), program.note)),
            );
            count += 1;
        }
    }
    assert!(count > 0 && faults.is_empty(), "{faults:#?}");
}
