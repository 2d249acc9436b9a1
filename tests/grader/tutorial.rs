//! Follows docs/tutorial.md: writes the files that it names, and runs its commands.

use crate::support::{TestDir, assert_holds, project};

#[test]
fn the_tutorial_works_as_written() {
    let (dir, page) = (TestDir::new(), std::fs::read_to_string(project("docs/tutorial.md")).unwrap());
    let pieces: Vec<_> = page.split("```").collect();
    for [before, block] in pieces.as_chunks().0 {
        let (language, body) = block.split_once('\n').unwrap();
        if language != "console" {
            dir.write(before.lines().last().unwrap().trim_matches('`'), body);
            continue;
        }
        let mut printed = String::new();
        for line in body.lines() {
            let Some(command) = line.strip_prefix("$ grader ") else {
                assert_holds(&printed, line);
                continue;
            };
            let run = dir.grader(&[]).args(shlex::split(command).unwrap()).assert().success();
            printed = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        }
    }
    let students = &dir.json("reports/week1/results.json")["students"];
    assert_eq!([0, 1].map(|at| &students[at]["exercises"][0]["status"]), ["passed", "failed"]);
    assert!(!dir.path("handout/solutions").exists() && !dir.path("handout/area/hidden-large.in").exists());
    assert!(!dir.read("handout/assignment.toml").contains("reference"));
}
