//! The class list and lateness.

use predicates::str::contains;

use crate::packing::mail;
use crate::support::{SUM, TestDir, assert_holds};

pub const DEADLINE: &str = "[deadline]\ndue = \"2026-03-15 23:59\"\nzone = \"Europe/Athens\"\n\
                        penalties = [{ after_hours = 0, percent = 10 }, { after_hours = 24, percent = 50 }]";

fn grade(dir: &TestDir, roster: &str) -> assert_cmd::assert::Assert {
    dir.grader(&["-a", "sums", "class", "-o", "out", "--roster", roster]).assert()
}

#[test]
fn a_roster_reads_the_same_from_csv_and_xlsx() {
    let dir = TestDir::with_sums("");
    dir.write("class/101/sum.c", SUM);
    let text = "Κατάλογος φοιτητών\r\n\r\nΑ.Μ.;Ονοματεπώνυμο;Ομάδα\r\n00101;Φοιτητής 101;2\r\n00102;Φοιτητής 102;3\r\nΣύνολο;;2\r\n";
    dir.write("list.csv", encoding_rs::WINDOWS_1253.encode(text).0);
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for (row, line) in (0..).zip(text.lines()) {
        sheet.write_row(row, 0, line.split(';')).unwrap();
    }
    book.save(dir.path("list.xlsx")).unwrap();
    for roster in ["list.csv", "list.xlsx"] {
        grade(&dir, roster).success().stdout(contains("Student 00102 handed in nothing"));
        assert_holds(&dir.read("out/grades.csv"), "00101,10,10,0,10,passed,Φοιτητής 101,2");
    }
}

#[test]
fn an_ambiguous_roster_is_refused_by_its_row() {
    let dir = TestDir::with_sums(DEADLINE);
    dir.write("class/101/sum.c", SUM);
    for rows in ["101,A,\n0101,B,", "101,A,\n1.2E+11,B,", "101,A,\n102,B,03/04/2026", "101,A,\n,B,"]
    {
        dir.write("list.csv", format!("id,name,extension\n{rows}\n"));
        grade(&dir, "list.csv").code(2).stderr(contains("row 3"));
    }
}

#[test]
fn lateness_follows_real_times_and_marks_only() {
    let dir = TestDir::with_sums(DEADLINE);
    let sent = [
        ("101", "15 21:59"),
        ("102", "15 22:00"),
        ("103", "17 10:00"),
        ("104", "17 10:00"),
        ("105", "14 10:00"),
        ("105", "17 10:00"),
        ("106", "16 10:00"),
    ];
    for (index, (id, time)) in sent.into_iter().enumerate() {
        dir.write(
            &format!("class/{index}.eml"),
            mail(id, "sum", time, &[("sum.c", SUM.as_bytes())]),
        );
    }
    dir.write(
        "class/first.eml",
        mail("106", "sum", "14 10:00", &[("sum.c", b"int main(void) {}")]),
    );
    dir.write("class/107/sum.c", SUM).write("class/student_LATE_108_9_sum.c", SUM);
    dir.write("class/work_3/Student 109 (u9).c", SUM);
    dir.write(
        "class/work_3/index.html",
        "<tr><td><a href=\"Student 109 (u9).c\">x</a></td><td>2026-03-16 00:30:00</td>",
    );
    let rows: String = (101..=106)
        .map(|id| format!("{id},{id}@example.org,{}\n", if id == 104 { "2026-03-17" } else { "" }))
        .collect();
    dir.write("list.csv", format!("id,email,extension\n{rows}"));
    grade(&dir, "list.csv").success();
    for (id, score) in (101..).zip([10, 9, 5, 10, 10, 9, 10, 9, 9]) {
        assert_eq!(dir.results().student(&id.to_string())["score"], score, "{id}");
        assert_eq!(dir.results().status(&id.to_string(), "sum"), "passed");
    }
    assert_holds(
        &dir.report("102"),
        "1 min after the deadline of 2026-03-15 23:59 EET: 10% off. This costs 1.",
    );
    assert_holds(
        &dir.report("106"),
        "Another attempt at sum, which does not count: class/first.eml/sum.c",
    );
}
