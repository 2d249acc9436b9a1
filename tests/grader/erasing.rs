//! `grader erase`.

use crate::packing::{mailbox, zip};
use crate::record::course;
use crate::support::{HALF, SUM, TestDir, assert_holds};

const SIGNATURE: &str = "signed-by-student-1001";

/// Student 1001 has handed in by a folder, an archive and mail, each with others' work.
fn graded() -> TestDir {
    let (dir, signed) = (course(), |text: &str| format!("{text}/* {SIGNATURE} */\n"));
    let printing = signed(&HALF.replace("\"5\"", &format!("\"{SIGNATURE}\"")));
    dir.write("class/1001/sum.c", &printing)
        .write("class/1001/notes.txt", SIGNATURE)
        .write("class/1002/sum.c", SUM);
    dir.write(
        "late.zip",
        zip(&[("1001/sum.c", signed(HALF).as_bytes()), ("1003/sum.c", HALF.as_bytes())]),
    );
    dir.write("inbox.mbox", mailbox(&[("a", "1001", 10, &signed(SUM)), ("d", "1004", 11, SUM)]));
    assert_eq!(dir.mark("class late.zip inbox.mbox"), "1001=10 1002=10 1003=5 1004=10");
    dir
}

#[test]
fn nothing_of_a_students_work_is_left_and_all_of_the_others_is() {
    let dir = graded();
    for command in [
        "decide override 1001 9 --reason Oral",
        "similarity",
        "export reports",
        "export gradescope",
    ] {
        dir.run(&format!("{command} -o out"), 0);
    }
    assert!(dir.files_holding("out", SIGNATURE).contains(&"out/record/record.sqlite".to_owned()));
    dir.run("erase 1001 -o out", 0);
    assert_eq!(dir.files_holding("out", SIGNATURE), [""; 0]);
    assert_eq!(dir.remove("class").remark(""), "1002=10 1003=5 1004=10");
    dir.run("export xlsx -o out", 0);
    assert_holds(&dir.run("erase 1001 -o out", 2), "there is no student `1001`");
}

#[test]
fn an_input_that_was_given_by_mistake_is_taken_back() {
    let dir = graded();
    dir.run("decide -o out override 1004 9 --reason Oral", 0);
    assert_holds(&dir.run("erase --input other.zip -o out", 2), "late.zip");
    dir.run("erase --input inbox.mbox -o out", 0);
    assert_eq!(dir.marks(), "1001=5 1002=10 1003=5");
    assert_holds(&dir.run("export xlsx -o out", 1), "stale");
    assert_eq!(dir.mark("inbox.mbox"), "1001=10 1002=10 1003=5 1004=9");
}

#[test]
fn of_two_inputs_with_one_name_only_one_is_erased() {
    let dir = course();
    let inside = |folder: &str, args: &[&str]| {
        dir.grader(args).args(["-o", "../out"]).current_dir(dir.path(folder)).assert().success();
    };
    dir.write("monday/1001/sum.c", SUM).write("tuesday/1002/sum.c", HALF);
    inside("monday", &["-a", "../sums", "."]);
    inside("tuesday", &["-a", "../sums", "."]);
    assert_holds(&dir.run("erase --input . -o out", 2), "not one input");
    inside("tuesday", &["erase", "--input", "."]);
    assert_eq!(dir.marks(), "1001=10");
}

#[test]
fn erasing_one_student_changes_nothing_of_anothers() {
    let dir = course();
    dir.write("class/1001/sum.c", SUM)
        .write("class/1002/sum.c", HALF)
        .write("roster.csv", "id\n1001\n1002\n");
    dir.write("inbox.mbox", mailbox(&[("b", "9", 10, HALF)]));
    dir.write("fix.toml", "[[correct]]\npath = 'inbox.mbox/1.eml'\nstudent = '1002'");
    dir.mark("class inbox.mbox --roster roster.csv --corrections fix.toml");
    dir.write("class/1002/sum.c", SUM).mark("class --at 2026-03-20");
    dir.write("out/students/1001/notes.txt", "Mine.")
        .run("decide -o out override 1002 7 --reason Oral", 0);
    dir.run("erase 1002 -o out", 0);
    assert_eq!(
        dir.write("inbox.mbox", mailbox(&[("c", "1003", 11, SUM)])).mark("inbox.mbox"),
        "1001=10 1002=0 1003=10"
    );
    assert_eq!(dir.read("out/students/1001/notes.txt"), "Mine.");
    dir.run("export xlsx -o out", 0);
}

#[test]
fn work_that_had_another_id_before_is_erased_too() {
    let dir = course();
    dir.write("class/1010/sum.c", format!("{HALF}/* {SIGNATURE} */"))
        .write("class/1002/sum.c", SUM)
        .mark("class");
    dir.rename("class/1010", "class/1001").mark("class");
    dir.run("erase 1001 -o out", 0);
    assert_eq!(dir.files_holding("out", SIGNATURE), [""; 0]);
}
