//! An assignment that would give wrong marks gives none.

use crate::support::{SUM, TestDir, WRONG, assert_holds, program};

fn with_reference(settings: &str) -> TestDir {
    let dir = TestDir::with_two_cases(&format!("reference = 'solution.c'\n{settings}"));
    dir.write("sums/solution.c", SUM).write("class/1/sum.c", SUM);
    dir
}

/// Grading has to name the problem in the very line that `check` has for it.
#[track_caller]
fn assert_refused(dir: &TestDir, problem: &str) {
    let checked = dir.run("check -a sums", 1);
    let line =
        checked.lines().find(|line| line.contains(problem)).unwrap_or_else(|| panic!("{checked}"));
    let refusal = dir.run("-a sums class -o fresh", 2);
    assert_holds(&refusal, line.trim_start_matches("  problem: "));
    assert_holds(&refusal, "run `grader check`");
    assert!(!dir.path("fresh").exists());
}

#[test]
fn no_command_gives_marks_or_changes_the_results() {
    let dir = with_reference("");
    dir.write("class/2/sum.c", WRONG).write("late/3/sum.c", SUM).mark("class");
    let before = dir.files("out");
    assert_refused(
        dir.write("sums/sum/small.out", "6\n"),
        "does not give what is expected in `small`",
    );
    for command in [
        "-a sums class -o out",
        "-a sums late -o out --add",
        "-a sums class -o fresh --shard 1/2",
        "regrade -o out",
        "erase 2 -o out",
        "slurm -a sums class -o fresh --shards 2",
        "bundle gradescope -a sums --to fresh",
    ] {
        assert_holds(&dir.run(command, 2), "is not fit to grade by");
        assert!(dir.files("out") == before && !dir.path("fresh").exists(), "{command}");
    }
    dir.run("-a sums class -o out --dry-run", 0);
    dir.run("expect -a sums", 0);
    assert_eq!(dir.remark(""), "1=10 2=0");
}

#[test]
fn facts_that_cannot_tell_right_from_wrong_stop_grading() {
    let dir = with_reference(
        "compare = 'facts'\n[exercise.facts]\nsum.number = 'Sum: {}'\nall.number = 'All: {}'\none.number = 'One: {}'",
    );
    let body =
        r#"int a, b; scanf("%d %d", &a, &b); printf("Sum: %d\nAll: %d\nOne: 1\n", a + b, a + b);"#;
    dir.write("sums/solution.c", program(body)).run("expect -a sums", 0);
    assert_refused(&dir, "“one” is the same in every case");
    assert_refused(&dir, "are equal in every case");
}

#[test]
fn a_reference_that_crashes_or_never_gives_the_same_stops_grading() {
    let dir = with_reference("");
    assert_refused(
        dir.write("sums/solution.c", program("abort();")),
        "crashed with signal 6 in `large`",
    );
    let clock = program(
        r#"struct timespec now; timespec_get(&now, TIME_UTC); printf("%ld\n", (long)now.tv_sec);"#,
    );
    assert_refused(dir.write("sums/solution.c", format!("#include <time.h>\n{clock}")), "two runs");
}

#[test]
fn samples_are_tried_once_and_again_when_they_change() {
    let dir = with_reference("samples = { 'other.c' = 'passed', 'absent.c' = 'failed' }");
    dir.write("sums/other.c", format!("{SUM}\n")).mark("class");
    assert!(!dir.run("regrade -o out -v", 0).contains(" ran "));
    assert_refused(
        dir.write("sums/other.c", WRONG),
        "other.c is declared \"passed\" but gets \"failed\"",
    );
    dir.run("regrade -o out", 2);
}

#[test]
fn what_may_be_the_machines_fault_is_only_a_warning() {
    let (endless, grade) = (program("for (;;);"), "-a sums class -o out");
    let dir = with_reference("time_limit = 0.2\nsamples = { 'slow.c' = 'passed' }");
    let printed =
        dir.write("sums/solution.c", &endless).write("sums/slow.c", &endless).run(grade, 0);
    assert_holds(&printed, "warning: The reference of sum fails 2 of its own tests");
    assert_holds(&printed, "warning: The sample slow.c of sum did not get its declared status");

    dir.write("sums/model.sh", "a-tool-that-is-not-installed\n").edit("solution.c", "sh model.sh");
    assert_holds(&dir.run(grade, 0), "warning: The reference of sum could not be run");
    assert_holds(&dir.edit("sh model.sh", "not-installed").run(grade, 0), "could not be run");
    assert_eq!(dir.marks(), "1=10");
}

#[test]
fn the_key_unfit_stops_grading_until_it_is_deleted() {
    let key = "unfit = ['the total is not checked', 'no case has a zero']";
    let dir = with_reference(key);
    assert_refused(&dir, "“the total is not checked”");
    assert_refused(
        &dir,
        "“no case has a zero”. Once all its reasons are mended, delete the key `unfit`",
    );
    assert_holds(&dir.run("check -a sums", 1), "Problems: 2");
    dir.run("expect -a sums", 0);
    dir.run("try -a sums class/1/sum.c", 0);
    assert_holds(&dir.run("schema", 0), "\"unfit\"");
    assert_eq!(dir.edit(key, "").mark("class"), "1=10");
}
