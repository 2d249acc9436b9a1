//! `course.toml`, sheets of marks, and final grades.

use crate::browser::Browser;
use crate::export::rows;
use crate::support::{HALF, SUM, SUM_MANIFEST, TestDir, WRONG, assert_holds};

const COURSE: &str = "title = 'C'\nroster = 'roster.csv'\nround = 0.5\n\
    [late]\nzone = 'Europe/Athens'\npenalties = [{ after_hours = 0, percent = 50 }]\n\
    [[category]]\nname = 'Labs'\nweight = 4\ndrop_lowest = 1\nassignments = ['lab1', 'lab2', 'lab3']\n\
    [[category]]\nname = 'Exam'\nweight = 6\nmarks = 'exam.csv'\nout_of = 10\nmust_reach = 5\n";

/// Students 1, 2 and 3 each have 10, 5 and 0 in the labs. Student 4 handed in nothing.
fn course() -> TestDir {
    let dir = TestDir::new();
    dir.write("c/course.toml", COURSE).write("c/exam.csv", "id,mark\n1,7.5\n2,5\n3,4.8\n");
    dir.write("c/roster.csv", "id,name,username,group\n1,=A,u1,10\n2,B,u2,2\n3,C,,1\n4,D,u4,1\n");
    for (lab, source) in [("lab1", SUM), ("lab2", HALF), ("lab3", WRONG)] {
        dir.write(
            &format!("c/{lab}/assignment.toml"),
            format!("{SUM_MANIFEST}[deadline]\ndue = '2026-03-15'\n"),
        );
        dir.write(
            &format!("c/{lab}/sum/cases.toml"),
            "[[case]]\nstdin = '2 3'\nstdout = '5'\n[[case]]\nstdin = '1 1'\nstdout = '2'",
        );
        for id in 1..=3 {
            dir.write(&format!("{lab}/{id}/sum.c"), source);
        }
        dir.run(&format!("-a c/{lab} {lab} --at 2026-03-10"), 0);
    }
    dir
}

#[track_caller]
fn totals(dir: &TestDir) -> String {
    dir.run("gradebook c --out term", 0);
    Vec::from_iter(
        dir.read("term/gradebook.csv").lines().skip(1).map(|row| row.split(',').nth(3).unwrap()),
    )
    .join(" ")
}

#[test]
fn inside_an_assignments_folder_its_results_are_found() {
    let dir = course();
    dir.write("c/lab3/sum/cases.toml", "[[case]]\nstdin = '0 0'\nstdout = '0'");
    dir.grader(&["regrade"]).current_dir(dir.path("c/lab3")).assert().success();
    assert_eq!(dir.json("c/reports/lab3/results.json")["students"][0]["score"], 10);
}

#[test]
fn a_total_shows_its_drops_excuses_and_rounding_and_goes_to_each_platform() {
    let dir = course();
    assert_holds(&dir.run("decide -a c/lab3 excuse 2,9 --reason ill", 2), "no student `9`");
    dir.run("decide -a c/lab3 excuse 2 --reason ill", 0);
    assert_eq!(totals(&dir), "7.5 7 4.5 0");
    let sheet = dir.read("term/gradebook.csv");
    assert_holds(
        &sheet,
        "\n1,'=A,10,7.5,10,5,0,7.5,pass,lab3,,7.5,Labs: 4 × (10 + 5) / 20 = 3; Exam: 6 × 7.5 / 10 = 4.5; 3 + 4.5 = 7.5\n",
    );
    assert_holds(&sheet, "\n2,B,2,7,10,5,,5,pass,lab2,lab3,7,");
    assert_holds(&sheet, "fail,lab3,,5.88,");
    assert_holds(&sheet, "Exam is below what a pass needs, so the total is 4.5");
    assert_holds(&dir.read("term/upload/moodle.csv"), "Username,C\n1,,u1,7.5\n");
    assert_holds(&dir.read("term/upload/canvas.csv"), "Points Possible,,,,,10\n'=A,,1,,,7.5\n");
    assert_eq!(
        rows(&dir, "term/upload/eclass.xlsx")[4..],
        ["=A|10|1|u1||7.5", "B|2|2|u2||7", "D|1|4|u4||0"]
    );
    assert_holds(
        &dir.run("gradebook c --out term", 0),
        "eclass.xlsx lacks those with no user name on the roster: 3",
    );

    // An excuse outlasts new work, and is no mark in the assignment's own sheet.
    dir.write("lab3/2/sum.c", SUM).run("-a c/lab3 lab3 --at 2026-03-11", 0);
    assert_holds(&dir.read("c/reports/lab3/grades.csv"), "\n2,,10,");
    dir.write("c/bonus.csv", "1;3\n2;1\n3;3\n")
        .write("c/exam.csv", "id,mark\n1,10\n2,excused\n3,4.8\n");
    let bonus =
        "[[category]]\nname = 'Bonus'\nweight = 3\nbonus = true\nmarks = 'bonus.csv'\nout_of = 3";
    assert_eq!(totals(dir.write("c/course.toml", format!("{COURSE}{bonus}"))), "10 10 4.5 0");
    assert_holds(&dir.read("term/gradebook.csv"), "4 × 10 / 4 + 1 = 11; the maximum is 10");
    assert_holds(&dir.run("decide -a c/lab3 override 2 9 --reason x", 0), "is excused");
    dir.write("c/roster.csv", "id\n1\n2\n3\n");
    assert!(totals(&dir).ends_with(" 0") && !dir.read("term/upload/moodle.csv").contains("\n4,"));
}

#[test]
fn marks_read_the_same_however_they_are_saved_or_are_refused_by_their_row() {
    let dir = course();
    let greek = "Εξέταση Ιουνίου\r\n;;\r\nΑ.Μ.;Ονοματεπώνυμο;Θέμα 1;Βαθμός (10)\r\n01;Α;1;7,5\r\n\r\n2;Β;1; 5,0\r\n3;Γ;1;4,8\r\n4;Δ;;ΑΠΩΝ\r\nΜ.Ο.;;;5,8\r\n";
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet().write_row(2, 1, ["AM", "June"]).unwrap();
    sheet.write_row_matrix(3, 1, [[1.0, 7.5], [2.0, 5.0], [3.0, 4.8]]).unwrap();
    let windows = encoding_rs::WINDOWS_1253.encode(greek).0.into_owned();
    for saved in [
        greek.into(),
        windows,
        "1;7,5\n2;5\n3;4,8".into(),
        "June\n1,7.5\n2,5\n3,4.8\n".into(),
        book.save_to_buffer().unwrap(),
    ] {
        assert_eq!(totals(dir.write("c/exam.csv", saved)), "7.5 6 4.5 0");
    }
    book.worksheet_from_index(0).unwrap().write_column(3, 2, [0.75, 0.5, 0.48]).unwrap();
    assert_holds(
        &dir.write("c/exam.csv", book.save_to_buffer().unwrap()).run("gradebook c --out term", 2),
        "percentages",
    );
    for (saved, problem) in [
        ("id,mark\n1,7,5", "row 2 has more cells"),
        ("id,mark,\n1,7,5", "row 2 has more cells"),
        ("id,mark\n1,75", "`75` is not a mark"),
        ("id,mark\n1,#N/A", "`#N/A` is not a mark"),
        ("id,mark\n1,5\n11,5", "row 3: the id 11 is not on the roster"),
        ("id,mark\n1,5\n01,6", "row 3: the id 01 has another mark"),
        ("id,mark\n,5", "row 2 has a mark and no id"),
        ("Α/Α;ΑΜ;Εξάμηνο\n1;1;3", "no column of marks"),
        ("id,mark,final mark\n1,4,5", "which `column`"),
        ("id,Total,Exam\n1,9,3", "which `column`"),
        ("id,June,September\n1,5,6", "There are: June, September"),
    ] {
        assert_holds(&dir.write("c/exam.csv", saved).run("gradebook c --out term", 2), problem);
    }
    assert_eq!(
        totals(dir.write("c/course.toml", format!("{COURSE}column = 'september'"))),
        "6.5 0 0 0"
    );
    for (old, new, problem) in [
        ("drop_lowest = 1", "drop_lowest = 3", "would leave no mark"),
        ("'lab3'", "'lab1'", "named twice"),
        ("out_of = 10", "", "add `out_of`"),
        ("drop_lowest = 1", "weights = { lab1 = 2 }", "a weight for each"),
    ] {
        let error =
            dir.write("c/course.toml", COURSE.replace(old, new)).run("gradebook c --out term", 2);
        assert!(error.contains("course.toml:") && error.contains(problem), "{error}");
    }
}

#[test]
fn the_course_gives_its_late_policy_and_roster_and_no_total_rests_on_outdated_marks() {
    let dir = course();
    let mark_of_4 = || dir.json("c/reports/lab1/results.json")["students"][3]["score"].clone();
    dir.write("late/4/sum.c", SUM).run("-a c/lab1 late --at 2026-03-17", 0);
    assert_eq!(mark_of_4(), 5);
    dir.write(
        "c/roster.csv",
        "id,Extension until (lab1),extension lab2\n1,,\n2,,\n3,,\n4,2026-03-18,\n",
    );
    assert_holds(
        &dir.run("gradebook c --out term", 1),
        "extensions have changed since lab1 was graded",
    );
    dir.run("regrade -a c/lab1", 0);
    assert_eq!((mark_of_4(), totals(&dir)), (10.into(), "7.5 6 4.5 0".into()));

    dir.write("c/course.toml", COURSE.replace("50", "20")).remove("c/reports/lab3");
    let refusal = dir.run("gradebook c --out term", 1);
    assert!(
        refusal.contains("lab2 or the late policy has changed")
            && refusal.contains("lab3 has no results yet")
    );
    assert_holds(&dir.run("gradebook c --out term --force", 0), "note: lab3 has no results yet");
    assert_holds(
        &dir.rename("c/reports/lab2", "c/reports/extra").run("gradebook c --out term --force", 0),
        "extra is graded, but",
    );
    dir.run("copy -a c/lab1 --out handout", 0);
    assert_holds(&dir.read("handout/assignment.toml"), "percent = 20");
}

#[test]
fn a_percentage_is_of_each_students_score() {
    let dir = TestDir::with_two_cases("");
    dir.write("class/1/sum.c", SUM).write("class/2/sum.c", HALF).mark("class");
    dir.run("decide -o out adjust 1,3 -10% --reason x", 2);
    dir.run("decide -o out adjust 1,02,1 -10% --reason Shared.", 0);
    assert_eq!(dir.marks(), "1=9 2=4.5");
    assert_holds(&dir.report("2"), "Changed by -10% by staff: Shared.");
    assert_eq!(dir.edit("points = 10", "points = 20").remark(""), "1=18 2=9");
    dir.run("export xlsx -o out", 0);
}

#[test]
fn moodles_numbers_are_not_taken_for_ids_across_assignments() {
    let dir = TestDir::with_sums("");
    for (lab, number) in [("a", 501), ("b", 777)] {
        dir.write(&format!("in-{lab}/S A_{number}_assignsubmission_file/sum.c"), SUM)
            .run(&format!("-a sums in-{lab} -o {lab}"), 0);
    }
    assert_holds(
        &dir.run("gradebook a b --out term", 1),
        "only Moodle's number, which differs in each assignment: 501",
    );
    for lab in ["a", "b"] {
        dir.write("roster.csv", "id,name\n1001,S A\n")
            .run(&format!("regrade -o {lab} --roster roster.csv"), 0);
    }
    dir.run("gradebook a b --out term", 0);
    assert!(dir.read("term/gradebook.csv").ends_with("b\n1001,S A,,20,10,10\n"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_gradebook_sorts_searches_and_shows_its_arithmetic() {
    let (dir, browser) = (course(), Browser::start());
    totals(&dir);
    browser.open(&format!("file://{}", dir.path("term/gradebook.html").display()));
    let shown = || {
        browser
            .evaluate("[...students.tBodies[0].rows].filter(row => !row.hidden).map(row => row.innerText[0]).join('')")
    };
    assert_eq!(browser.evaluate("[...group.options].map(it => it.value).join()"), ",1,2,10");
    browser.click("#students th:nth-child(2) button", 1);
    assert_eq!(shown(), "4321");
    browser.choose("status", "0 fail");
    browser.press("/c");
    assert_eq!(shown(), "3");
    browser.click("tr:not([hidden]) summary", 1);
    browser.wait_for("3 + 2.88 = 5.88");
}
