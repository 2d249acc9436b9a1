//! What all commands share: their language, the names of their options, and the step that they
//! suggest.

use crate::support::{SUM, TestDir, WRONG, assert_holds};

#[test]
fn the_suggested_commands_can_be_run_as_they_are() {
    let dir = TestDir::new();
    dir.write("sum.c", SUM).write("SUBMISSIONS/1/sum.c", WRONG);
    let follow = |printed: String| {
        let command = printed.trim_end().lines().last().unwrap().split_once(": grader ").unwrap().1;
        dir.run(command, 0)
    };
    let checked = follow(dir.run("init sum.c -a 'week 1' --literal -i '1 2' -i '30 4'", 0));
    assert_holds(&follow(checked), "grader review --results 'reports/week 1'");
    follow(dir.run("show 1", 0));
    follow(follow(dir.run("decide adjust 1 +1 --reason Neat.", 0)));
    assert_holds(&dir.read("final/gradebook.csv"), "\n1,");
}

#[test]
fn out_still_stands_for_each_of_its_meanings() {
    for (assignment, results, to) in
        [("--assignment", "--results", "--to"), ("--out", "--out", "--out"), ("-o", "-o", "-o")]
    {
        let dir = TestDir::new();
        dir.write("sum.c", SUM).write("class/1/sum.c", SUM);
        dir.run(&format!("init sum.c {assignment} sums --literal -i '1 2'"), 0);
        dir.run(&format!("copy -a sums {to} copy"), 0);
        dir.run(&format!("-a copy class {results} marks"), 0);
        dir.run(&format!("regrade {results} marks"), 0);
        dir.run(&format!("gradebook marks {to} final"), 0);
        assert_holds(&dir.read("final/gradebook.csv"), "10");
    }
}

#[test]
fn messages_follow_the_assignment_or_the_results_unless_lang_is_given() {
    let dir = TestDir::with_two_cases("");
    dir.write("class/1/sum.c", SUM).mark("class --lang el");
    assert_holds(&dir.run("show 7 -o out", 2), "σφάλμα: δεν υπάρχει φοιτητής");
    assert_holds(&dir.run("regrade -o out", 0), "Επόμενο βήμα");
    assert_holds(&dir.run("show 7 -o out --lang en", 2), "error: there is no student");
    assert_holds(&dir.run("check -a sums", 0), "sum: 2 cases");

    dir.edit("title", "lang = 'el'\ntitle")
        .remove("sums/sum/large.in")
        .remove("sums/sum/large.out");
    assert_holds(&dir.run("check -a sums", 0), "sum: 1 δοκιμή\n");
    assert_holds(&dir.run("try -a sums class/1/sum.c --lang=en", 0), "passed");
}

#[test]
fn try_takes_one_students_folders_and_refuses_a_class() {
    let dir = TestDir::with_sums("\n[[exercise]]\nname = 'add'\nfile = 'add.c'\npoints = 5");
    dir.write("sums/add/one.in", "1 1\n").write("sums/add/one.out", "2\n");
    dir.write("work/ex1/sum.c", SUM).write("work/ex2/add.c", SUM);
    assert_holds(&dir.run("try -a sums work", 0), "15 / 15");
    dir.write("class/1001/sum.c", SUM).write("class/1002/sum.c", WRONG);
    assert_holds(&dir.run("try -a sums class", 2), "grader --assignment sums class");
}

#[test]
fn one_exercise_can_be_expected_and_shown() {
    let dir = TestDir::with_sums(
        "reference = 'sum.c'\n[[exercise]]\nname = 'add'\nfile = 'add.c'\npoints = 5\nreference = 'sum.c'",
    );
    dir.write("sums/sum.c", SUM).write("sums/add/one.in", "1 1\n").write("class/1/sum.c", SUM);
    dir.run("expect -a sums -e sum -j 1", 0);
    assert!(!dir.path("sums/add/one.out").exists());
    dir.run("expect -a sums", 0);
    dir.mark("class");
    let shown = dir.run("show 1 -o out -e add", 0);
    assert!(shown.contains("add.c") && !shown.contains("sum.c"), "{shown}");
}

#[test]
fn a_damaged_or_unwritable_cache_of_the_runtime_changes_nothing() {
    let dir = TestDir::with_sums("");
    dir.write("sum.c", SUM).write("file", "");
    let try_with = |cache: &str| {
        let run = dir
            .grader(&["try", "-a", "sums", "sum.c"])
            .env("XDG_CACHE_HOME", dir.path(cache))
            .assert()
            .success();
        run.get_output().clone()
    };
    let first = try_with("cache");
    let (name, bytes) = dir.files("cache").pop_first().unwrap();
    dir.write(&name, &bytes[..bytes.len() / 2]);
    assert_eq!([try_with("cache"), try_with("file")], [first.clone(), first]);
    assert!(dir.files("cache")[&name].len() > bytes.len() / 2);
}
