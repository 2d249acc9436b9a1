//! A decision whose ground has moved follows it, or holds up every export.

use crate::marking::saved;
use crate::support::{HALF, SUM, TestDir, WRONG, assert_holds};

const STYLE: &str = "[[exercise.rubric]]\nname = 'Style'\npoints = 4\nitems.names = { text = 'Poor names.', points = -1 }\n";

fn graded(settings: &str) -> TestDir {
    let dir = TestDir::with_two_cases(settings);
    dir.write("class/1/sum.c", HALF).write("class/2/sum.c", SUM).mark("class");
    dir
}

fn decide(dir: &TestDir, decision: &str) -> String {
    saved(dir, &Vec::from_iter(decision.split(' ')))
}

#[track_caller]
fn assert_exports_wait(dir: &TestDir) {
    for format in ["xlsx", "reports", "mail", "junit", "gradescope"] {
        dir.run(&format!("export {format} -o out"), 1);
    }
    dir.run("gradebook out --out term", 1);
}

#[test]
fn decisions_follow_a_new_name_of_their_exercise_case_or_item() {
    let dir = graded(STYLE);
    dir.write("class/3/sum.c", WRONG).mark("class");
    for decision in [
        "override 3 8 --exercise sum --reason Oral",
        "waive sum large --reason Unclear",
        "item sum names --student 2",
        "marked sum --student 1,2,3",
    ] {
        decide(&dir, decision);
    }
    assert_eq!(dir.marks(), "1=14 2=13 3=8");
    dir.edit("name = \"sum\"", "name = \"add\"")
        .edit("items.names", "items.naming")
        .rename("sums/sum", "sums/add");
    dir.rename("sums/add/large.in", "sums/add/big.in")
        .rename("sums/add/large.out", "sums/add/big.out");
    assert_eq!(dir.remark(""), "1=14 2=13 3=8");
    dir.run("export xlsx -o out", 0);
}

#[test]
fn decisions_follow_work_that_goes_to_another_id() {
    let dir = graded("");
    decide(&dir, "adjust 1 +2 --reason Oral");
    dir.write("fix.toml", "[[correct]]\npath = 'class/1'\nstudent = '7'");
    assert_eq!(dir.remark("--corrections fix.toml"), "2=10 7=7");
    assert_eq!(dir.remark("--no-corrections"), "1=7 2=10");
}

#[test]
fn full_marks_follow_a_new_maximum_and_other_scores_wait() {
    let dir = graded("");
    decide(&dir, "override 1 10 --exercise sum --reason Typo");
    let partial = decide(&dir, "override 2 8 --exercise sum --reason Copied");
    assert_eq!(dir.edit("points = 10", "points = 100").remark(""), "1=100 2=8");
    assert_exports_wait(&dir);
    decide(&dir, &format!("keep {partial}"));
    dir.run("export xlsx -o out", 0);
    dir.edit("points = 100", "points = 50").remark("");
    assert_exports_wait(&dir);
}

#[test]
fn a_waiver_waits_if_its_case_has_another_input_or_is_gone() {
    let dir = graded("");
    let waiver = decide(&dir, "waive sum large --reason Unclear");
    dir.write("sums/sum/large.in", "25 25\n").remark("");
    assert_exports_wait(&dir);
    dir.remove("sums/sum/large.in").remove("sums/sum/large.out").remark("");
    assert_exports_wait(&dir);
    decide(&dir, &format!("withdraw {waiver}"));
    dir.run("export xlsx -o out", 0);
}

#[test]
fn a_new_criterion_waits_to_be_marked() {
    let dir = graded(STYLE);
    decide(&dir, "marked sum --student 1,2");
    let criterion = STYLE.replace("Style", "Comments").replace("names", "comments");
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml") + &criterion).remark("");
    assert_holds(&dir.run("export xlsx -o out", 1), "mark");
    decide(&dir, "marked sum --student 1,2");
    assert_eq!(dir.marks(), "1=13 2=18");
    dir.run("export xlsx -o out", 0);
}

#[test]
fn each_adjustment_changes_the_score_that_staff_saw() {
    let dir = graded("");
    decide(&dir, "adjust 1 +20 --reason Bonus");
    decide(&dir, "adjust 1 -2 --reason Late");
    assert_eq!(dir.marks(), "1=8 2=10");
}

#[test]
fn the_only_exercise_has_the_same_score_as_the_total() {
    let dir = graded("");
    decide(&dir, "override 1 9 --reason Oral");
    assert_eq!(dir.results().exercise("1", "sum")["score"], 9);
}
