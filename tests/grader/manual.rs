//! Follows the manual's guides: writes the files that they name, and runs their commands. Checks
//! its links too.

use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

use crate::support::{TestDir, assert_holds, project};

pub fn follow(guide: &str) -> TestDir {
    follow_in(TestDir::new(), guide)
}

/// A block of code is the file that is named above it, or else commands with pieces of their
/// output. Blocks of `sh` set up a machine, and are not run.
fn follow_in(dir: TestDir, guide: &str) -> TestDir {
    let page = fs::read_to_string(project("docs/guides").join(guide)).unwrap();
    let (mut lines, mut above) = (page.lines(), "");
    while let Some(line) = lines.next() {
        let language = line.trim_start_matches('`');
        let fence = &line[..line.len() - language.len()];
        if fence.len() < 3 {
            above = line;
            continue;
        }
        let body: Vec<_> = lines.by_ref().take_while(|line| *line != fence).collect();
        if language == "console" {
            run_commands(&dir, &body);
        } else if language != "sh" {
            dir.write(above.trim_matches('`'), body.join("\n") + "\n");
        }
    }
    dir
}

fn run_commands(dir: &TestDir, lines: &[&str]) {
    let mut printed = String::new();
    for line in lines {
        let Some(command) = line.strip_prefix("$ grader ") else {
            assert_holds(&printed, line);
            continue;
        };
        let run = dir.grader(&[]).args(shlex::split(command).unwrap()).assert().success();
        printed = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    }
}

#[test]
fn the_first_assignment_works_in_both_languages() {
    for dir in ["first-assignment.md", "first-assignment.el.md"].map(follow) {
        let students = &dir.json("reports/week1/results.json")["students"];
        assert_eq!([0, 1].map(|at| &students[at]["exercises"][0]["status"]), ["passed", "failed"]);
        assert!(
            !dir.path("handout/solutions").exists()
                && !dir.path("handout/area/hidden-large.in").exists()
        );
        assert!(!dir.read("handout/assignment.toml").contains("reference"));
    }
}

#[test]
fn points_go_by_function() {
    let dir = follow("functions.md");
    dir.write("class/1002/list.c", dir.read("list.c"));
    let results = dir.grade("lists");
    assert_eq!(results.verdicts("1001"), ["passed", "wrong_output", "crashed", "time_limit"]);
    assert_eq!(["1001", "1002"].map(|id| &results.student(id)["score"]), [2, 10]);
}

#[test]
fn a_rust_reference_sets_an_exercise_with_hidden_cases() {
    let dir = follow("rust.md");
    dir.write(
        "class/1002/weather.c",
        dir.read("class/1001/weather.c").replace("top = 0", "top = -99"),
    );
    let results = dir.grade("week2");
    assert_eq!(["1001", "1002"].map(|id| results.status(id, "weather")), ["failed", "passed"]);
    assert!(
        dir.path("handout/weather/generated-005.in").exists()
            && dir.files_holding("handout", "fn main").is_empty()
    );
    assert!(!dir.files("handout").keys().any(|path| path.contains("generated-006")));
}

#[test]
fn arguments_and_binary_files_take_one_command_each() {
    let dir = follow("arguments.md");
    dir.write(
        "class/1002/power.c",
        dir.read("class/1001/power.c").replace("puts(\"Give two numbers\")", "perror(\"power\")"),
    );
    dir.write(
        "class/1002/invert.c",
        dir.read("invert.c").replace("return 0", "return __builtin_puts(\"Done\")"),
    );
    assert_eq!(dir.grade("week3").student("1002")["score"], 20);
}

#[test]
fn the_menus_bug_costs_only_its_own_case() {
    assert_eq!(
        follow("menus.md").grade("bank").verdicts("1001"),
        ["passed", "passed", "passed", "wrong_output", "passed"]
    );
}

#[test]
fn the_marking_guide_works_on_the_samples() {
    let dir = TestDir::new();
    std::os::unix::fs::symlink(project("submissions"), dir.path("submissions")).unwrap();
    assert_holds(&follow_in(dir, "marking.md").read("term/gradebook.csv"), "1007");
}

#[test]
fn a_course_goes_from_an_empty_folder_to_final_grades() {
    let dir = follow("course.md");
    assert_holds(
        &dir.read("final/upload/moodle.csv"),
        "1001,,u1001,9\n1002,,u1002,7\n1003,,u1003,4.5\n",
    );
    assert!(dir.path("final/upload/eclass.xlsx").exists());
}

#[test]
fn the_other_guides_print_what_they_show() {
    for guide in ["message-or-choice.md", "chance.md", "handout.md", "students.md"] {
        follow(guide);
    }
}

/// As GitHub makes them from headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
    };
    fs::read_to_string(page)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with('#'))
        .map(anchor)
        .collect()
}

#[test]
fn every_link_leads_somewhere() {
    let link = Regex::new(r"\]\(([^)#:]*)(?:#([^)]+))?\)").unwrap();
    let roots = ["README.md", "README.el.md", "ARCHITECTURE.md", "docs", "testcases", "tests"];
    let files = roots
        .into_iter()
        .flat_map(|root| WalkDir::new(project(root)))
        .map(|entry| entry.unwrap().into_path());
    let mut broken = Vec::new();
    for page in files.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_anchor =
                |anchor: regex::Match| anchors(&target).iter().any(|it| it == anchor.as_str());
            if !target.exists() || !found.get(2).is_none_or(has_anchor) {
                broken.push(format!("{}: {}", page.display(), &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
