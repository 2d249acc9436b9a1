//! No command destroys what people made, or results that are not its own.

use crate::support::{HALF, SUM, TestDir, assert_holds};

fn graded() -> TestDir {
    let dir = TestDir::with_two_cases("");
    dir.write("class/1/sum.c", SUM).write("class/2/sum.c", HALF).mark("class");
    dir
}

/// Locks and the cache are no part of the results.
fn stored(dir: &TestDir) -> impl PartialEq + use<> {
    let mut files = dir.files("out");
    files.retain(|path, _| !path.contains("/.grader/"));
    files
}

#[test]
fn a_file_that_someone_made_or_edited_is_kept_under_another_name() {
    let dir = graded();
    for (command, path) in [
        ("regrade -o out", "out/grades.csv"),
        ("regrade -o out", "out/students/2/report.txt"),
        ("regrade -o out", "out/students/2/source/sum.c"),
        ("export xlsx -o out --to sent", "sent/grades.xlsx"),
        ("export reports -o out", "out/export/reports/1.txt"),
        ("gradebook out --out term", "term/gradebook.csv"),
        ("bundle gradescope -a sums --to zips", "zips/sums-gradescope.zip"),
        ("similarity -o out", "out/similarity.json"),
    ] {
        dir.run(command, 0);
        let own = format!("My notes on {path}");
        assert_holds(&dir.write(path, &own).run(command, 0), "-edited-");
        assert!(!dir.run(command, 0).contains("-edited-"), "{command}");
        let copies = dir.files_holding(path.split('/').next().unwrap(), &own);
        assert!(copies.len() == 1 && copies[0] != path, "{copies:?}");
    }
}

#[test]
fn reports_of_work_that_went_to_another_student_are_removed() {
    let dir = graded();
    dir.run("export reports -o out", 0);
    dir.write("out/students/1/notes.txt", "Mine.")
        .write("fix.toml", "[[correct]]\npath = 'class/1'\nstudent = '3'");
    assert_eq!(dir.remark("--corrections fix.toml"), "2=5 3=10");
    dir.run("export reports -o out", 0);
    assert!(!dir.path("out/export/reports/1.html").exists());
    assert_eq!(
        Vec::from_iter(dir.files("out/students/1").into_keys()),
        ["out/students/1/notes.txt"]
    );
}

#[test]
fn results_of_another_assignment_are_refused_untouched() {
    let dir = graded();
    let before = stored(&dir);
    // A resit, with the same folder name, title and exercise.
    dir.write("resit/sums/assignment.toml", dir.read("sums/assignment.toml"));
    dir.write("resit/sums/sum/other.in", "20 22\n").write("resit/sums/sum/other.out", "42\n");
    dir.run("-a resit/sums class --shard 1/1 -o shard", 0);
    for command in [
        "-a resit/sums class",
        "-a resit/sums class --add",
        "-a set1 class",
        "regrade -a set1",
        "merge shard",
    ] {
        assert_holds(&dir.run(&format!("{command} -o out"), 2), "a folder of its own");
    }
    assert_holds(&dir.run("-a sums class --shard 1/2 -o out", 2), "holds a whole class");
    assert!(stored(&dir) == before);
}

#[test]
fn results_of_a_newer_format_are_refused_untouched() {
    let dir = graded();
    dir.run("-a sums class --shard 1/1 -o shard", 0);
    let record = rusqlite::Connection::open(dir.path("out/record/record.sqlite")).unwrap();
    record.pragma_update(None, "user_version", 99).unwrap();
    let before = stored(&dir);
    for command in [
        "-a sums class",
        "regrade",
        "erase 1",
        "merge shard",
        "export xlsx",
        "decide comment Hi --student 1",
    ] {
        assert_holds(&dir.run(&format!("{command} -o out"), 2), "install a newer grader");
    }
    assert!(stored(&dir) == before);
}

#[test]
fn a_damaged_or_missing_record_is_not_replaced() {
    let dir = graded();
    dir.write("out/record/record.sqlite", "What is left of it, which someone may yet repair.");
    let before = stored(&dir);
    assert_holds(&dir.run("-a sums class -o out", 2), "is damaged");
    assert!(stored(&dir) == before);
    assert_holds(&dir.remove("out/record").run("-a sums class -o out", 2), "could lose work");
}
