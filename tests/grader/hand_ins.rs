//! Hand-ins as they arrive.

use crate::packing::{mail, seven_z, tar_gz, zip};
use crate::support::{SUM, TestDir, assert_holds, solution};

const WRONG: &[u8] = b"int main(void) { return 0; }\n";

#[test]
fn every_route_gives_the_same_results() {
    let dir = TestDir::new();
    let sources = ["school", "moneydrop"].map(|name| solution(name).replace("A.M. : 1001", ""));
    let [a, b] = [sources[0].as_bytes(), sources[1].as_bytes()];
    let utf16: Vec<u8> = format!("\u{feff}{}", sources[0].replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    dir.write("class/1001/Lab41_1001.c", a).write("class/1001/Lab42_1001.c", b);
    dir.write("class/LAB41_1002.C", utf16).write("class/Lab42_1002 (1).c.txt", b);
    dir.write(
        "class/1003.zip",
        zip(&[
            ("Εργασία/Lab41_1003.c", a),
            ("../../Lab42_1003.c", b),
            ("__MACOSX/Lab41_1003.c", WRONG),
        ]),
    );
    dir.write(
        "class/1004.tar.gz",
        tar_gz(&[("Lab41_1004.c", a), ("in.7z", &seven_z(&[("Lab42_1004.c", b)]))]),
    );
    dir.write(
        "class/a.eml",
        mail(
            "1005",
            "Re: C_Lab4_1005_ΟΜ2",
            "10 10:00",
            &[("Lab41_1005.c", a), ("Lab42_1005.c", b)],
        ),
    );
    let boxed = mail(
        "1006",
        "C_Lab4_1006_OM1",
        "10 10:00",
        &[("all.zip", &zip(&[("Lab41_1006.c", a), ("Lab42_1006.c", b)]))],
    );
    dir.write("class/inbox", format!("From 1006@example.org Tue Mar 10 10:00:00 2026\n{boxed}\n"));
    dir.write(
        "class/Maildir/cur/17.host:2,S",
        mail("1007", "lab", "10 10:00", &[("Lab41_1007.c", a), ("Lab42_1007.c", b)]),
    );
    dir.write(
        "class/C1_work_7.zip",
        zip(&[
            ("work_7/index.html", b"<html>"),
            ("work_7/Student A 1008 (u8)/1.c", b),
            ("work_7/Student A 1008 (u8)/2.c", a),
        ]),
    );
    dir.write(
        "class/moodle.zip",
        zip(&[
            ("Student B_59_assignsubmission_file_/Lab41_1009.c", a),
            ("Student B_59_assignsubmission_file_/Lab42_1009.c", b),
        ]),
    );
    dir.write(
        "class/submissions.zip",
        zip(&[("studentc_LATE_60_1_Lab41_1010.c", a), ("studentc_LATE_60_2_Lab42_1010-1.c", b)]),
    );
    dir.write("class/lab4-submissions/lab4-u11/src/Lab41_1011.c", a)
        .write("class/lab4-submissions/lab4-u11/src/Lab42_1011.c", b);

    let results = dir.grade("lab4");
    assert_eq!(results.0["students"].as_array().unwrap().len(), 11);
    assert_eq!(results.student("1001")["score"], 100);
    for id in 1002..=1011 {
        assert_eq!(
            results.student(&id.to_string())["exercises"],
            results.student("1001")["exercises"],
            "{id}"
        );
    }
    assert_eq!(results.student("1005")["group"], "2");
    assert_holds(&dir.report("1008"), "2.c was found to be school by trying it");
    assert_holds(&dir.report("1002"), "was taken for Lab42_1002.c");
    assert_holds(&dir.read("out/students/1003/report.json"), "Εργασία/Lab41_1003.c");
    assert_eq!(
        dir.json("out/students/1009/report.json")["origins"][0]["folder"],
        "Student B_59_assignsubmission_file_"
    );
}

#[test]
fn what_cannot_be_opened_is_ungraded_and_affects_only_its_sender() {
    let dir = TestDir::with_sums("");
    let good = zip(&[("sum.c", SUM.as_bytes())]);
    let nested = (0..5).fold(good.clone(), |inner, _| zip(&[("in.zip", &inner)]));
    let letter = mail("1006", "sum", "10 10:00", &[("sum.c", SUM.as_bytes())]);
    dir.write("class/1001.zip", &good)
        .write("class/1002.zip", &good[..60])
        .write("class/1003.rar", b"Rar!\x1a\x07\0");
    dir.write("class/1004.zip", nested)
        .write("class/1005.zip", zip(&[("adder.c", &vec![b' '; 5 << 20])]));
    dir.write("class/cut.eml", &letter[..letter.len() - 60]).write("class/1007/notes.txt", "");
    std::os::unix::fs::symlink(
        dir.write("model.c", SUM).path("model.c"),
        dir.path("class/1007/sum.c"),
    )
    .unwrap();
    dir.grader(&["-a", "sums", "class", "-o", "out"]).assert().code(1);
    assert_eq!(dir.results().status("1001", "sum"), "passed");
    let causes = [
        ("1002", "damaged"),
        ("1003", "unrar"),
        ("1004", "one inside another"),
        ("1005", "4 MiB"),
        ("1006@example.org", "cut short"),
        ("1007", "a link"),
    ];
    for (id, cause) in causes {
        assert_eq!(dir.results().status(id, "sum"), "ungraded", "{id}");
        assert_holds(&dir.report(id), cause);
    }
}

#[test]
fn files_of_other_assignments_are_not_taken_for_a_missing_one() {
    let dir = TestDir::with_sums("");
    dir.write("class/1001/adder.c", SUM)
        .write("class/1002/main.c", WRONG)
        .write("class/1003/main.c", SUM);
    dir.write("class/1004/sum.c", SUM).write("class/1004/sum-1.c", WRONG);
    let results = dir.grade("sums");
    assert_eq!(results.status("1004", "sum"), "passed");
    assert_eq!(
        ["1001", "1002", "1003"].map(|id| results.status(id, "sum")),
        ["missing", "missing", "passed"]
    );
}

#[test]
fn a_copied_id_does_not_merge_two_accounts() {
    let dir = TestDir::with_sums("");
    let source = format!("/* A.M. : 1001 */\n{SUM}");
    dir.write("class/A_51_assignsubmission_file/sum.c", &source)
        .write("class/B_52_assignsubmission_file/sum.c", &source);
    let results = dir.grade("sums");
    assert_eq!(["51", "52"].map(|id| results.status(id, "sum")), ["passed"; 2]);
    assert_holds(&dir.report("52"), "as another account does");
}

#[test]
fn staff_correct_what_a_dry_run_shows() {
    let dir = TestDir::with_sums("");
    dir.write("class/stray.c", SUM).write("class/1001/sum.c", WRONG).write("class/1001/sum.c~", "");
    let shown =
        dir.grader(&["-a", "sums", "class", "-o", "out", "--dry-run"]).output().unwrap().stdout;
    for piece in
        ["sum: class/1001/sum.c", "class/stray.c was not graded", "tool: class/1001/sum.c~"]
    {
        assert_holds(&String::from_utf8_lossy(&shown), piece);
    }
    assert!(!dir.path("out").exists());
    let correct = |path: &str| {
        dir.write(
            "fix.toml",
            format!("[[correct]]\npath = \"{path}\"\nstudent = \"1001\"\nexercise = \"sum\"\n"),
        );
        dir.grader(&["-a", "sums", "class", "-o", "out", "--corrections", "fix.toml"]).assert()
    };
    correct("class/strey.c").code(2).stderr(predicates::str::contains("fits nothing"));
    correct("class/stray.c").success();
    assert_eq!(dir.results().status("1001", "sum"), "passed");
}

#[test]
fn a_file_that_most_of_the_class_has_from_another_assignment_gets_no_note() {
    let dir = TestDir::with_sums("");
    for id in ["1001", "1002"] {
        dir.write(&format!("class/{id}/sum.c"), SUM)
            .write(&format!("class/{id}/week1_{id}.c"), SUM);
    }
    dir.write("class/1003/week1_1003.c", SUM).write("class/1003/addition.c", SUM);
    let notices = dir.grade("sums").0["notices"].to_string();
    assert!(notices.contains("addition.c") && !notices.contains("week1"), "{notices}");
}
