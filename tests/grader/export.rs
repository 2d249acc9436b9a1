//! Grades and reports for other systems.

use calamine::{Reader, Xlsx};
use predicates::str::contains;

use crate::decisions::{decide, graded};
use crate::support::{SUM, TestDir, assert_holds};

fn export(dir: &TestDir, args: &[&str]) -> assert_cmd::assert::Assert {
    dir.grader(&["export", "--out", "out", "--to", "."]).args(args).assert()
}

pub fn rows(dir: &TestDir, file: &str) -> Vec<String> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(dir.path(file)).unwrap();
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
    let sheet = workbook.worksheet_range("Sheet1").unwrap();
    sheet
        .rows()
        .map(|row| row.iter().map(ToString::to_string).collect::<Vec<_>>().join("|"))
        .collect()
}

/// A correct solution at `path`, and a student 9 who came by no platform.
fn graded_from(path: &str) -> TestDir {
    let dir = TestDir::with_sums("");
    dir.write(&format!("class/{path}"), SUM).write("other/9/sum.c", "not C");
    dir.grader(&["--assignment", "sums", "class", "other", "--out", "out"]).assert().success();
    dir
}

#[test]
fn a_gradebook_waits_for_open_reviews_unless_forced() {
    let dir = graded();
    export(&dir, &["xlsx"]).code(1).stderr(contains("remain for 1, 2"));
    export(&dir, &["xlsx", "--force"]).success();
    for id in ["1", "2"] {
        decide(&dir, &["override", id, "5", "--reason", "=1+1"]).success();
    }
    export(&dir, &["xlsx", "--max", "3"]).success();
    assert_eq!(rows(&dir, "grades.xlsx")[1], "1|||1.5|3|0|5|sum: 5/10; =1+1");
}

#[test]
fn eclass_gets_usernames_and_no_one_else() {
    let dir = graded_from("work_12/Student A 01212 (user1212).c");
    export(&dir, &["eclass", "--max", "20"]).success().stdout(contains("for this format: 9"));
    assert_eq!(rows(&dir, "eclass.xlsx"), ["user1212|20|sum: 10/10"]);
    export(&dir, &["canvas"]).code(2).stderr(contains("or export as `xlsx`"));
}

#[test]
fn canvas_gets_user_ids() {
    let dir = graded_from("studenta_4401_98765_sum.c");
    export(&dir, &["canvas", "--column", "Lab (77)"]).success();
    let sheet = dir.read("canvas.csv");
    assert_holds(&sheet, "Section,Lab (77)\nPoints Possible,,,,,10\n");
    assert_holds(&sheet, ",4401,,,,10\n");
}

#[test]
fn a_moodle_worksheet_is_filled_in_whatever_its_language() {
    let folder = "Φοιτητής Α_31_assignsubmission_file";
    let dir = graded_from(&format!("{folder}/sum.c"));
    let headings = "Αναγνωριστικό,Ονοματεπώνυμο,Κατάσταση,Βαθμός,Μέγιστος βαθμός,Τροποποίηση,Σχόλια ανατροφοδότησης";
    dir.write(
        "sheet.csv",
        format!("\u{feff}{headings}\nΣυμμετέχων 31,Α,-,,\"100,00\",-,\nΣυμμετέχων 32,Β,-,,\"100,00\",-,\n"),
    );
    export(&dir, &["moodle", "--worksheet", "sheet.csv"]).success();
    assert_holds(
        &dir.read("moodle-worksheet.csv"),
        "31,Α,-,\"100,00\",\"100,00\",-,[grader: sum: 10/10]\nΣυμμετέχων 32,Β,-,,",
    );
    let mut feedback =
        zip::ZipArchive::new(std::fs::File::open(dir.path("moodle-feedback.zip")).unwrap())
            .unwrap();
    assert!(feedback.by_name(&format!("{folder}/report.html")).is_ok());
    export(&dir, &["moodle", "--worksheet", "out/grades.csv"])
        .code(2)
        .stderr(contains("not a Moodle grading worksheet"));
}

#[test]
fn gradescope_and_junit_carry_the_failures() {
    let dir = graded();
    export(&dir, &["gradescope", "--max", "100"]).success();
    let results = dir.json("gradescope/4/results.json");
    assert_eq!(
        (&results["score"], &results["tests"][0]["status"]),
        (&83.3.into(), &"failed".into())
    );
    export(&dir, &["junit"]).success();
    assert_holds(&dir.read("junit.xml"), r#"tests="24" skipped="12" failures="1""#);
}

#[test]
fn a_mail_draft_answers_the_hand_in() {
    let dir = TestDir::with_sums("");
    let headers = "From: s1212@example.org\nSubject: Άσκηση 1212\nMessage-ID: <first@example.org>\nMIME-Version: 1.0";
    dir.write(
        "class/work.eml",
        format!("{headers}\nContent-Disposition: attachment; filename=sum.c\n\n{SUM}"),
    )
    .grade("sums");
    export(&dir, &["mail"]).success();
    let draft = std::fs::read(dir.path("mail/s1212@example.org.eml")).unwrap();
    let draft = mail_parser::MessageParser::default().parse(&draft).unwrap();
    assert_eq!(draft.to().unwrap().first().unwrap().address(), Some("s1212@example.org"));
    assert_eq!(
        (draft.subject(), draft.in_reply_to().as_text()),
        (Some("Re: Άσκηση 1212"), Some("first@example.org"))
    );
    assert_holds(&draft.body_text(0).unwrap(), "10 / 10");
}
