//! Late work, attempts, and the gradebook. Nothing on record is lost.

use crate::marking::{points, regrade, saved};
use crate::packing::mail;
use crate::roster::DEADLINE;
use crate::support::{SUM, TestDir, assert_holds};

fn grade(dir: &TestDir, args: &[&str], code: i32) -> String {
    dir.output(&[&["-a", "sums", "-o", "out"], args].concat(), code)
}

fn scores(dir: &TestDir) -> Vec<String> {
    dir.read("out/grades.csv")
        .lines()
        .skip(1)
        .map(|row| Vec::from_iter(row.split(',').take(2)).join(" "))
        .collect()
}

#[test]
fn a_late_folder_never_turns_the_class_into_zeros() {
    let dir = TestDir::with_sums("");
    dir.write("class/1/sum.c", SUM).write("late/2/sum.c", SUM).write("later/3/sum.c", SUM);
    assert_holds(&grade(&dir, &["late", "--add"], 2), "no results to add to");
    regrade(dir.write("roster.csv", "id,name\n1,A\n2,B\n"));
    assert_eq!(dir.mark("late"), "1=10 2=10");
    assert_eq!(dir.mark("later"), "1=10 2=10 3=10");
    // Work on record is graded by the assignment as it is now.
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml").replace("10", "20"));
    grade(&dir, &["later", "--add"], 0);
    assert_eq!(
        (scores(&dir), &dir.results().student("1")["name"]),
        (["1 20", "2 20", "3 20"].map(String::from).into(), &"A".into())
    );
}

#[test]
fn a_file_that_staff_give_to_another_student_is_not_kept() {
    let dir = TestDir::with_sums("");
    regrade(dir.write("class/1/sum.c", SUM).write("roster.csv", "id\n1\n2\n"));
    dir.write("fix.toml", "[[correct]]\npath = 'class/1'\nstudent = '2'");
    grade(&dir, &["class", "--roster", "roster.csv", "--corrections", "fix.toml"], 0);
    assert_eq!(scores(&dir), ["1 0", "2 10"]);
}

#[test]
fn the_latest_or_the_best_attempt_counts_across_runs() {
    let dir = TestDir::with_sums(DEADLINE);
    let send = |path: &str, time, source: &str| {
        dir.write(path, mail("101", "sum", time, &[("sum.c", source.as_bytes())]));
    };
    send("class/1.eml", "13 10:00", "not C");
    send("class/2.eml", "14 10:00", SUM);
    send("late/3.eml", "17 10:00", &format!("{SUM}/* tidier */"));
    grade(&dir, &["class"], 0);
    assert_holds(&grade(&dir, &["late", "--add"], 0), "handed in sum again after the deadline");
    assert_eq!(points(&dir, "101@example.org"), [10.0, 0.0]);
    for (counts, score) in [("best", 10.0), ("latest", 5.0)] {
        let manifest = dir.read("sums/assignment.toml").replace("counts = 'best'", "");
        grade(
            dir.write("sums/assignment.toml", format!("counts = '{counts}'\n{manifest}")),
            &["class", "--add"],
            0,
        );
        assert_eq!(points(&dir, "101@example.org"), [score, 0.0]);
        assert_eq!(dir.report("101@example.org").matches("Another attempt").count(), 2);
    }
    assert_holds(&grade(&dir, &["class"], 0), "does not count earns more, 10: class/2.eml/sum.c");
}

#[test]
fn decisions_follow_a_student_whose_id_changes() {
    let dir = TestDir::with_sums("");
    dir.write("class/0101/sum.c", SUM)
        .write("class/Student B_31_assignsubmission_file/sum.c", SUM)
        .grade("sums");
    for id in &["0101", "31"] {
        drop(saved(&dir, &["override", id, "8", "--reason", "Oral."]));
    }
    assert!(
        !regrade(dir.write("roster.csv", "id,name\n101,Student A\n102,Student B\n"))
            .contains("left out")
    );
    assert_eq!(scores(&dir), ["101 8", "102 8"]);
}

#[test]
fn no_file_of_the_users_is_lost_and_no_cache_is_needed() {
    let dir = TestDir::with_sums("");
    dir.write("class/1/sum.c", SUM)
        .write("mine/grades.csv", "mine")
        .write("out/.grader/cache", "not a folder");
    assert_holds(
        &dir.output(&["-a", "sums", "class", "-o", "mine"], 2),
        "would overwrite mine/grades.csv",
    );
    assert_holds(&grade(&dir, &["class"], 0), "the next run will be slower");
    assert_holds(&grade(&dir, &["out/students"], 2), "would overwrite out/students");
    let printed = grade(dir.write("out/grades.csv", "my own column"), &["class"], 0);
    let copy = printed
        .split_whitespace()
        .find(|word| word.contains("grades-edited"))
        .unwrap()
        .trim_end_matches(';');
    assert_eq!(dir.read(copy), "my own column");
}

#[test]
fn folders_that_differ_only_in_unicode_form_get_a_notice() {
    let dir = TestDir::with_sums("");
    dir.write("class/\u{3ac}1/sum.c", SUM).write("class/\u{3b1}\u{301}1/sum.c", "not C");
    assert_holds(&grade(&dir, &["class"], 0), "both named class/ά1");
}

#[test]
fn a_gradebook_weighs_drops_and_rounds() {
    let dir = TestDir::with_sums("");
    for (lab, ids) in [("a", &["1", "2"][..]), ("b", &["01", "2"]), ("c", &["1"])] {
        for id in ids {
            dir.write(&format!("class-{lab}/{id}/sum.c"), SUM);
        }
        dir.output(&["-a", "sums", &format!("class-{lab}"), "-o", lab], 0);
    }
    dir.output(&["decide", "-o", "a", "override", "1", "2.5", "--reason", "x"], 0);
    dir.output(&["decide", "-o", "b", "override", "1", "7", "--reason", "x"], 0);
    let book = |flags: &str, code| {
        let args =
            Vec::from_iter("gradebook a b c --out book".split(' ').chain(flags.split_whitespace()));
        dir.output(&args, code) + &dir.read("book/gradebook.csv")
    };
    assert_holds(&book("", 0), "counts as 0: 2\n");
    assert_holds(
        &book("", 0),
        "\u{feff}id,name,group,total,a,b,c\n1,,,19.5,2.5,7,10\n2,,,20,10,10,\n",
    );
    assert_holds(&book("--drop-lowest 1", 0), "\n1,,,17,");
    assert_holds(
        &book("--weight a=1 --weight b=3 --weight c=1 --drop-lowest 1 --max 10 --round 0,5", 0),
        "\n1,,,8,",
    );
    assert_holds(&dir.read("book/gradebook.html"), "class=\"dropped\" data-value=\"2.5\"");
    assert_holds(&book("--weight a=1", 2), "for each of: a, b, c");
    dir.write("class-c/2/work.zip", "PK\x03\x04 cut short")
        .output(&["-a", "sums", "class-c", "-o", "c"], 1);
    assert_holds(&book("--force", 1), "\n2,,,,10,10,\n");
}

#[test]
fn late_mail_keeps_the_language_and_finds_an_id_of_the_rosters_in_its_subject() {
    let dir = TestDir::with_sums("");
    dir.write("class/1001/sum.c", SUM).write("roster.csv", "id\n1001\n1002\n");
    grade(&dir, &["class", "--lang", "el"], 0);
    dir.write(
        "late.eml",
        mail("someone", "Lab 4, 2026: 1002", "15 10:00", &[("sum.c", SUM.as_bytes())]),
    );
    grade(&dir, &["late.eml", "--add", "--roster", "roster.csv"], 0);
    assert_holds(&dir.report("1002"), "Α.Μ. 1002: 10 / 10");
}
