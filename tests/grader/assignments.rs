//! Instructors' own assignments.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{SUM, TestDir, assert_holds, program};

#[track_caller]
fn assert_refused(dir: &TestDir, place: &str, problem: &str) {
    dir.write("class/1/sum.c", SUM)
        .grader(&["--assignment", "sums", "class"])
        .assert()
        .code(2)
        .stderr(contains(place).and(contains(problem)));
}

#[test]
fn a_mistake_is_shown_with_its_line() {
    for (settings, line, problem) in [
        ("pionts = 3", 7, "unknown field `pionts`"),
        ("compare = \"fuzzy\"", 7, "unknown variant"),
        ("\ntime_limit = -1", 8, "must be from"),
        ("reference = \"absent.c\"", 7, "no such file"),
        ("tolerance = 0.1", 7, "compare = \"tokens\""),
        ("cflags = [\"-Wall -O2\"]", 7, "each flag"),
        ("compare = \"facts\"", 7, "[exercise.facts]"),
        ("compare = \"facts\"\n[exercise.facts]\nsum = { number = \"Sum\" }", 9, "put {} once"),
        (
            "compare = \"facts\"\n[exercise.facts]\nsum = { phrase = \"Sum\", decimals = 1 }",
            9,
            "`decimals`",
        ),
        ("[[exercise]]\nname = \"other\"\nfile = \"o.c\"\npoints = 1", 8, "no cases"),
    ] {
        assert_refused(&TestDir::with_sums(settings), &format!("assignment.toml:{line}:"), problem);
    }
}

#[test]
fn a_faulty_case_is_named() {
    assert_refused(
        TestDir::with_sums("").write("sums/sum/new.in", "1 1\n"),
        "new.out",
        "grader expect",
    );
    assert_refused(
        TestDir::with_sums("").write("sums/sum/new/case.toml", "\nwieght = 2"),
        "case.toml:2:",
        "unknown field",
    );
    assert_refused(
        TestDir::with_sums("").write("sums/sum/new/level.txt", ""),
        "level.txt",
        "under files/",
    );
}

#[test]
fn a_reference_may_be_c_or_any_command() {
    for (reference, file, source) in
        [("model.c", "model.c", SUM), ("sh model.sh", "model.sh", "read a b; echo $((a + b))")]
    {
        let dir = TestDir::with_sums(&format!("reference = \"{reference}\""));
        dir.write(&format!("sums/{file}"), source).write("sums/sum/large.in", "40 2\n");
        dir.grader(&["expect", "--assignment", "sums"])
            .assert()
            .success()
            .stdout(contains("2 cases, 1 changed"));
        assert_eq!(dir.read("sums/sum/large.out"), "42\n");
        assert!(dir.read("sums/sum/time_limit.txt").trim().parse::<f64>().unwrap() >= 0.5);
    }
}

#[test]
fn expect_keeps_a_copy_of_a_result_that_a_person_wrote() {
    let dir = TestDir::with_sums("reference = 'model.c'");
    dir.write("sums/model.c", SUM).run("expect -a sums", 0);
    dir.write("sums/sum/small.in", "3 3\n").run("expect -a sums", 0);
    assert!(!dir.path("sums/sum/.replaced").exists());

    dir.write("sums/sum/small.out", "six\n");
    assert_holds(&dir.run("expect -a sums", 0), "small: the result that was written by hand");
    assert_eq!(dir.read("sums/sum/small.out"), "6\n");
    assert_eq!(Vec::from_iter(dir.files("sums/sum/.replaced").into_values()), [b"six\n"]);
    dir.assert_all_pass(&[SUM]);
}

#[test]
fn the_default_time_limit_follows_a_slow_reference() {
    let dir = TestDir::with_sums("reference = \"model.c\"");
    let slow = format!(
        "#include <time.h>\n{}",
        program("while (clock() < CLOCKS_PER_SEC * 1.2); puts(\"5\");")
    );
    dir.write("sums/model.c", &slow).grader(&["expect", "--assignment", "sums"]).assert().success();
    assert_eq!(dir.write("class/1/sum.c", slow).grade("sums").verdicts("1"), ["passed"]);
}

#[test]
fn a_broken_reference_overwrites_nothing() {
    for body in ["abort();", "return 3;", "not C"] {
        let dir = TestDir::with_sums("reference = \"model.c\"");
        dir.write("sums/model.c", program(body))
            .grader(&["expect", "--assignment", "sums"])
            .assert()
            .failure()
            .stderr(contains("the reference"));
        assert_eq!(dir.read("sums/sum/small.out"), "5\n");
    }
}

#[test]
fn files_saved_on_windows_and_ans_files_drop_in() {
    let dir = TestDir::with_sums("");
    dir.write(
        "sums/assignment.toml",
        format!("\u{feff}{}", dir.read("sums/assignment.toml").replace('\n', "\r\n")),
    );
    dir.write("sums/sum/saved.in", "\u{feff}4 4\r\n").write("sums/sum/saved.ans", "\u{feff}8\r\n");
    assert_eq!(dir.write("class/1/sum.c", SUM).grade("sums").verdicts("1"), ["passed", "passed"]);
}
