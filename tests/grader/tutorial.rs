//! Follows the manual's worked examples: writes the files that they name, and runs their commands.

use crate::support::{TestDir, assert_holds, project};

fn follow(page: &str) -> TestDir {
    let (dir, page) = (TestDir::new(), std::fs::read_to_string(project(page)).unwrap());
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
    dir
}

#[test]
fn the_linked_list_example_works_as_written() {
    let dir = follow("docs/linked-list.md");
    dir.write("class/1002/list.c", dir.read("lists/solution/list.c"));
    let results = dir.grade("lists");
    assert_eq!(results.verdicts("1001"), ["passed", "time_limit", "passed", "crashed"]);
    assert_eq!(["1001", "1002"].map(|id| &results.student(id)["score"]), [3, 10]);
}

#[test]
fn the_tutorial_works_as_written() {
    let dir = follow("docs/tutorial.md");
    let students = &dir.json("reports/week1/results.json")["students"];
    assert_eq!([0, 1].map(|at| &students[at]["exercises"][0]["status"]), ["passed", "failed"]);
    assert!(!dir.path("handout/solutions").exists() && !dir.path("handout/area/hidden-large.in").exists());
    assert!(!dir.read("handout/assignment.toml").contains("reference"));
}
