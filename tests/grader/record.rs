//! Every hand-in is kept, and a later run undoes nothing.

use crate::packing::{Entries, mail, mailbox, zip};
use crate::roster::DEADLINE;
use crate::support::{HALF, SUM, TestDir, WRONG, assert_holds};

/// Two cases, a deadline on 15 March, and a subject for mail.
pub fn course() -> TestDir {
    let dir = TestDir::with_two_cases(DEADLINE);
    dir.edit("\n", "\nsubject = 'Sums_{id}'\n");
    dir
}

#[test]
fn an_input_that_is_graded_again_undoes_no_resubmission() {
    let dir = course();
    dir.write("class/1/sum.c", WRONG).write("class/2/sum.c", SUM).write("late/1/sum.c", SUM);
    assert_eq!(dir.mark("class"), "1=0 2=10");
    assert_eq!(dir.mark("late --add"), "1=10 2=10");
    assert_eq!(dir.mark("class"), "1=10 2=10");
    assert_eq!(dir.mark("class/2"), "1=10 2=10");
}

#[test]
fn a_file_that_is_edited_in_its_place_replaces_the_earlier_one() {
    let dir = course();
    for (source, marks) in [(SUM, "1=10"), (HALF, "1=5"), (SUM, "1=10"), (WRONG, "1=0")] {
        assert_eq!(dir.write("class/1/sum.c", source).mark("class"), marks);
    }
}

#[test]
fn a_second_mailbox_of_the_same_name_adds_to_the_first() {
    for option in ["", "--add"] {
        let dir = course();
        dir.write("inbox.mbox", mailbox(&[("a", "1", 10, SUM), ("b", "2", 11, SUM)]))
            .mark("inbox.mbox");
        dir.write("inbox.mbox", mailbox(&[("c", "3", 12, HALF)]));
        assert_eq!(dir.mark(&format!("inbox.mbox {option}")), "1=10 2=10 3=5");
    }
}

#[test]
fn a_return_to_the_first_version_counts() {
    let dir = course();
    dir.write(
        "inbox.mbox",
        mailbox(&[("a", "1", 10, SUM), ("a", "1", 11, WRONG), ("a", "1", 12, SUM)]),
    );
    assert_eq!(dir.mark("inbox.mbox"), "1=10");
}

#[test]
fn late_work_never_lowers_a_mark_unless_the_assignment_says_so() {
    let (dir, tidied) = (course(), format!("{SUM}/* tidied */"));
    dir.write("early.mbox", mailbox(&[("a", "1", 10, SUM), ("b", "2", 10, WRONG)]))
        .write("class/3/sum.c", SUM);
    dir.write(
        "late.mbox",
        mailbox(&[("a", "1", 18, &tidied), ("b", "2", 18, SUM), ("c", "3", 18, SUM)]),
    );
    assert_eq!(dir.mark("early.mbox late.mbox class"), "1=10 2=5 3=10");
    assert_eq!(dir.edit("\n", "\ncounts = 'latest'\n").remark(""), "1=5 2=5 3=10");
}

#[test]
fn a_folder_has_the_time_that_it_was_given() {
    let dir = course();
    dir.write("class/1/sum.c", SUM)
        .write("late/2/sum.c", SUM)
        .mark("class --at '2026-03-15 10:00'");
    assert_eq!(dir.mark("late --add --at '2026-03-17 10:00'"), "1=10 2=5");
    assert_eq!(dir.mark("class late"), "1=10 2=5");
    // Only what is new in the folder came that late.
    assert_eq!(dir.write("class/3/sum.c", SUM).mark("class --at 2026-03-16"), "1=10 2=5 3=9");
    assert_holds(&dir.run("-a sums class -o out --at tomorrow", 2), "write a local time");
}

#[test]
fn a_deadline_that_is_set_later_applies_to_work_on_record() {
    let dir = course();
    dir.edit(DEADLINE, "")
        .write("inbox.mbox", mailbox(&[("a", "1", 18, SUM)]))
        .write("class/2/sum.c", SUM);
    assert_eq!(dir.mark("inbox.mbox class --at 2026-03-16"), "1=10 2=10");
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml") + DEADLINE);
    assert_eq!(dir.remark(""), "1=5 2=9");
}

#[test]
fn a_regrade_needs_no_input_and_says_whose_marks_changed_and_why() {
    let dir = course();
    dir.write("class/1001/sum.c", SUM).write("class/1002/sum.c", HALF).mark("class");
    dir.remove("class").write("sums/sum/large.in", "1 4\n").write("sums/sum/large.out", "5\n");
    let regrade =
        || String::from_utf8(dir.grader(&["regrade", "-o", "out"]).unwrap().stdout).unwrap();
    let printed = regrade();
    assert!(
        printed.contains("1002") && printed.contains("large") && !printed.contains("1001"),
        "{printed}"
    );
    assert_eq!(dir.marks(), "1001=10 1002=10");
    assert!(!regrade().contains("1002"));
}

#[test]
fn work_outlives_new_names_for_the_exercise_and_the_assignment() {
    let dir = course();
    dir.write("class/1/sum.c", SUM).write("late/2/sum.c", HALF).mark("class");
    dir.remove("class").edit("name = \"sum\"", "name = \"add\"").rename("sums/sum", "sums/add");
    assert_eq!(dir.mark("late --add"), "1=10 2=5");
    dir.rename("sums", "lab1");
    assert_holds(&dir.run("regrade -o out", 2), "--assignment");
    assert_eq!(dir.remark("-a lab1"), "1=10 2=5");
}

#[test]
fn work_comes_back_when_a_mistake_in_the_assignment_is_undone() {
    let dir = course();
    dir.write("class/1/sum.c", SUM).mark("class");
    dir.remove("class")
        .edit("sum.c", "other.py")
        .edit("points", "run = 'python3 {file}'\npoints")
        .remark("");
    assert_eq!(
        dir.edit("other.py", "sum.c").edit("run = 'python3 {file}'\n", "").remark(""),
        "1=10"
    );
}

#[test]
fn options_are_remembered_until_they_are_taken_off() {
    let dir = course();
    dir.write("inbox.mbox", mailbox(&[("a", "1", 18, SUM)]))
        .write("roster.csv", "id,extension\n1,2026-03-20\n4,\n");
    dir.write("class/2/sum.c", WRONG)
        .write("class/2/final.c", SUM)
        .write("class/3/sum.c", SUM.replace('+', "-"));
    dir.write("fix.toml", "[[correct]]\npath = 'class/2/final.c'\nexercise = 'sum'");
    let marks =
        dir.mark("class inbox.mbox --roster roster.csv --corrections fix.toml --lang el --locate");
    let is_located = || dir.json("out/students/3/report.json")["exercises"][0]["fix"].is_object();
    assert_eq!(marks, "1=10 2=10 3=0 4=0");

    dir.remove("roster.csv").remove("fix.toml");
    assert_eq!(dir.mark("class inbox.mbox"), marks);
    assert!(is_located() && dir.report("1").contains("Α.Μ."));
    assert_eq!(dir.remark("--no-roster"), "1=5 2=10 3=0");
    assert_eq!(dir.remark("--no-corrections --no-lang --no-locate"), "1=5 2=0 3=0");
    assert!(!is_located() && !dir.report("1").contains("Α.Μ."));
}

#[test]
fn a_roster_that_was_edited_is_pointed_out() {
    let dir = course();
    dir.write("class/1/sum.c", SUM)
        .write("roster.csv", "id\n1\n")
        .mark("class --roster roster.csv");
    assert_holds(
        &dir.write("roster.csv", "id\n1\n2\n").run("regrade -o out", 0),
        "add --roster roster.csv",
    );
    assert_eq!(dir.remark("--roster roster.csv"), "1=10 2=0");
}

#[test]
fn a_correction_stays_with_its_message_when_the_mailbox_is_numbered_anew() {
    let (dir, messages) =
        (course(), [("x", "9", 9, HALF), ("a", "10", 10, WRONG), ("b", "2", 11, SUM)]);
    dir.write("fix.toml", "[[correct]]\npath = 'inbox.mbox/2.eml'\nstudent = '1'");
    for first in [0, 1] {
        dir.write("inbox.mbox", mailbox(&messages[first..]));
        assert_eq!(dir.mark("inbox.mbox --corrections fix.toml"), "1=0 2=10 9=5");
    }
}

#[test]
fn a_folder_that_staff_rename_leaves_no_student_behind() {
    let dir = course();
    dir.write("class/1001/sum.c", SUM).write("class/1002/sum.c", HALF);
    let grade_from_inside =
        || dir.grader(&["-a", "../sums", "."]).current_dir(dir.path("class")).assert().success();
    grade_from_inside();
    dir.rename("class/1002", "class/1020");
    grade_from_inside();
    assert_eq!(dir.rename("class/reports/sums", "out").marks(), "1001=10 1020=5");
}

#[test]
fn results_are_whole_without_their_hidden_files() {
    let dir = course();
    dir.write("class/1/sum.c", SUM).write("late/2/sum.c", HALF).mark("class late");
    let printed = dir.remove("late").remove("out/.grader").run("-a sums class -o out", 0);
    assert!(dir.marks() == "1=10 2=5" && !printed.contains("edited"), "{printed}");
}

#[test]
fn an_old_file_is_not_new_work_because_staff_moved_it() {
    let dir = course();
    dir.write("class/1001/sum.c", HALF)
        .write("class/1002/work.c", SUM)
        .mark("class --at 2026-03-10");
    dir.write("inbox.mbox", mailbox(&[("a", "1001", 12, SUM)])).mark("inbox.mbox");
    dir.rename("class/1002/work.c", "class/1002/sum.c");
    assert_eq!(dir.mark("class --at 2026-03-20"), "1001=10 1002=10");
    assert_eq!(dir.rename("class", "all").mark("all --at 2026-03-14"), "1001=10 1002=10");
}

#[test]
fn a_correction_sets_one_version_aside_and_follows_a_renamed_exercise() {
    let dir = course();
    for source in [HALF, WRONG] {
        dir.write(
            "all.zip",
            zip(&[("1001/sum.c", source.as_bytes()), ("1002/a.c", SUM.as_bytes())]),
        )
        .mark("all.zip");
    }
    let ignore = "[[correct]]\npath = 'all.zip@2/1001/sum.c'\nignore = true\n";
    dir.write(
        "fix.toml",
        format!("{ignore}[[correct]]\npath = 'all.zip/1002/a.c'\nexercise = 'sum'"),
    );
    assert_eq!(dir.remark("--corrections fix.toml"), "1001=5 1002=10");
    dir.edit("name = \"sum\"", "name = \"add\"").rename("sums/sum", "sums/add");
    assert_eq!(dir.remark(""), "1001=5 1002=10");
}

#[test]
fn a_mailed_part_of_a_project_goes_with_the_earlier_mail() {
    let dir = TestDir::with_two_cases("extra_files = ['add.c', 'add.h']");
    let main = format!("#include \"add.h\"\n{}", SUM.replace("a + b", "add(a, b)"));
    let wrong_main = main.replace("add(a, b)", "5");
    let (main, wrong_main) = (("sum.c", main.as_bytes()), ("sum.c", wrong_main.as_bytes()));
    let (add, wrong_add) = (
        ("add.c", &b"int add(int a, int b) { return a + b; }"[..]),
        ("add.c", &b"int add() { return 5; }"[..]),
    );
    let header = ("add.h", &b"int add(int, int);"[..]);
    let sent: [(Entries, Entries); 4] = [
        (&[main, add], &[header]),
        (&[main, wrong_add, header], &[add]),
        (&[wrong_main, add, header], &[main]),
        (&[wrong_main, wrong_add, header], &[("sum.c", SUM.as_bytes())]),
    ];
    for (id, (first, second)) in ["a", "b", "c", "d"].into_iter().zip(sent) {
        dir.write(&format!("mail/{id}1.eml"), mail(id, "Sums", "10 10:00", first));
        dir.write(&format!("mail/{id}2.eml"), mail(id, "Sums", "11 10:00", second));
    }
    assert_eq!(dir.mark("mail").replace("@example.org", ""), "a=10 b=10 c=10 d=10");
    assert_holds(
        &dir.report("a@example.org"),
        "mail/a2.eml/add.h came without the rest of the project",
    );
}

#[test]
fn a_worse_file_that_is_sent_again_late_replaces_nothing() {
    let dir = course();
    dir.write(
        "inbox.mbox",
        mailbox(&[("a", "1", 10, WRONG), ("a", "1", 11, SUM), ("a", "1", 18, WRONG)]),
    );
    assert_eq!(dir.mark("inbox.mbox"), "1=10");
}

#[test]
fn a_new_version_of_late_work_is_late() {
    let dir = course();
    for (source, options, marks) in
        [(WRONG, "--at 2026-03-20", "1001=0 1002=0"), (SUM, "", "1001=5 1002=5")]
    {
        dir.write("class/1001/sum.c", source)
            .write("class/1002.zip", zip(&[("sum.c", source.as_bytes())]));
        assert_eq!(dir.mark(&format!("class {options}")), marks);
    }
}

#[test]
fn a_correction_takes_nothing_from_work_that_comes_later() {
    let dir = course();
    dir.write("class/1/sum.c", HALF).write("class/3/draft.c", WRONG);
    let misfiled = "[[correct]]\npath = 'class/1/sum.c'\nstudent = '2'\n";
    dir.write(
        "fix.toml",
        format!("{misfiled}[[correct]]\npath = 'class/3/draft.c'\nexercise = 'sum'"),
    );
    assert_eq!(dir.mark("class --corrections fix.toml"), "2=5 3=0");
    dir.write("class/1/sum.c", SUM).remove("class/3/draft.c").write("class/3/sum.c", SUM);
    assert_eq!(dir.mark("class"), "1=10 2=5 3=10");
}
