//! Nothing of a hidden case reaches a student.

use std::io::Read;

use crate::support::{TestDir, assert_holds, program};

const SECRETS: [&str; 4] = ["swordfish", "Nobody", "4711", "Mind the"];
const ACCOUNT: &str = "Student A_31_assignsubmission_file";

fn solution(for_none: &str) -> String {
    program(&format!(
        "int n; scanf(\"%d\", &n); if (n == 4711) puts(\"{for_none}\"); else printf(\"%d\\n\", n);"
    ))
}

/// The one student fails the hidden case alone.
fn with_hidden_case(settings: &str) -> TestDir {
    let dir = TestDir::with_sums(&format!("reference = 'solution.c'\n{settings}"));
    dir.write(
        "sums/assignment.toml",
        format!("students_see = 'fix'\n{}", dir.read("sums/assignment.toml")),
    );
    dir.write("sums/sum/swordfish/stdin.txt", "4711\n");
    dir.write("sums/sum/swordfish/case.toml", "hidden = true\nhint = 'Mind the edge.'");
    dir.write(
        "sums/gen.c",
        program("unsigned n = 0; scanf(\"%u\", &n); printf(\"%u\\n\", 4700 + 11 * (n % 2));"),
    );
    dir.write("sums/checker.c", program("abort();"));
    dir.write("sums/solution.c", solution("Nobody")).output(&["expect", "-a", "sums"], 0);
    let wrong = solution("none").replace("n == 4711", "n > 4705");
    let headers = "From: s1212@example.org\nSubject: 1212\nMIME-Version: 1.0\nContent-Disposition: attachment; filename=sum.c";
    dir.write(&format!("class/{ACCOUNT}/sum.c"), &wrong)
        .write("class/work.eml", format!("{headers}\n\n{wrong}"));
    dir
}

/// The text of every file that is exported for students, or with a comment for them.
fn exported(dir: &TestDir) -> Vec<String> {
    dir.write("sheet.csv", "Identifier,Full name,Status,Grade,Maximum Grade,Modified,Feedback comments\nParticipant 31,A,-,,10,-,\nParticipant 32,B,-,,10,-,\n");
    for format in
        [&["reports"][..], &["mail"], &["gradescope"], &["moodle", "--worksheet", "sheet.csv"]]
    {
        dir.grader(&["export", "--out", "out", "--to", "sent", "--force"])
            .args(format)
            .assert()
            .success();
    }
    let files = walkdir::WalkDir::new(dir.path("sent"))
        .into_iter()
        .flatten()
        .filter(|it| it.file_type().is_file());
    files
        .filter(|file| file.file_name() != ".grader-written")
        .map(|file| text_of(file.path()))
        .collect()
}

fn text_of(path: &std::path::Path) -> String {
    let bytes = std::fs::read(path).unwrap();
    match path.extension().unwrap().to_str().unwrap() {
        "zip" => {
            let (mut archive, mut text) =
                (zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap(), String::new());
            for index in 0..archive.len() {
                drop(archive.by_index(index).unwrap().read_to_string(&mut text));
            }
            text
        }
        "eml" => {
            let draft = mail_parser::MessageParser::default().parse(&bytes).unwrap();
            draft.parts.iter().filter_map(|part| part.text_contents()).collect()
        }
        _ => String::from_utf8(bytes).unwrap(),
    }
}

fn assert_nothing_leaks(dir: &TestDir, files: usize) {
    let texts = exported(dir);
    assert_eq!(texts.len(), files);
    for text in texts {
        assert_holds(&text, "sum");
        assert_eq!(SECRETS.iter().find(|secret| text.contains(**secret)), None, "{text}");
    }
}

#[test]
fn not_as_the_smallest_failure_nor_in_a_fix() {
    let dir = with_hidden_case("generator = 'gen.c'");
    crate::locating::locate(&dir);
    let id = dir.results().0["students"][0]["id"].as_str().unwrap().to_owned();
    for secret in SECRETS.iter().chain(&["The smallest input found"]) {
        assert_holds(&dir.report(&id), secret);
    }
    assert_nothing_leaks(&dir, 9);
}

#[test]
fn not_when_a_checker_crashes_on_it() {
    let dir = with_hidden_case("compare = 'checker'\nchecker = 'checker.c'");
    std::fs::remove_file(dir.path("sums/sum/small.in"))
        .and(std::fs::remove_file(dir.path("sums/sum/small.out")))
        .unwrap();
    // An export needs one student who is graded.
    dir.write("class/Student B_32_assignsubmission_file/sum.c", "int main(");
    assert_holds(&dir.output(&["--assignment", "sums", "class", "--out", "out"], 1), "swordfish");
    assert_nothing_leaks(&dir, 10);
}

/// A student's copy of the report on a program that treats the hidden input, 31337, in its own way.
fn shown_to_student(on_hidden: &str) -> (TestDir, String) {
    let dir = TestDir::with_sums("");
    dir.edit("\n", "\nstudents_see = 'fix'\n");
    dir.write("sums/sum/hidden.in", "31337 1\n").write("sums/sum/hidden.out", "31338\n");
    let body = format!(
        "int a, b; scanf(\"%d %d\", &a, &b);\nif (a > 99) {{ {on_hidden} }}\nprintf(\"%d\\n\", a + b);"
    );
    assert_eq!(dir.write("class/1/sum.c", program(&body)).mark("class --locate"), "1=5");
    let copy = dir.run("show 1 -o out --for-student", 0);
    (dir, copy)
}

#[test]
fn not_through_a_file_that_the_program_writes() {
    for note in [
        r#"problem {\"line\":1,\"error\":\"unset\",\"name\":\"v%d\",\"wanted\":\"\"}"#,
        "missing f%d",
    ] {
        let forged = format!(
            r#"FILE *f = fopen(".grader-report", "a"); fprintf(f, "{note}\n", a); fclose(f); abort();"#
        );
        let (_, copy) = shown_to_student(&forged);
        assert!(!copy.contains("31337"), "{copy}");
    }
}

#[test]
fn not_as_a_cause_or_a_line_that_only_it_shows() {
    let (dir, copy) = shown_to_student("int few[4]; few[a] = 1; b = few[a] + 7;");
    assert_holds(&dir.report("1"), "Line 10");
    assert!(!copy.contains("31337") && !copy.contains("Line 10"), "{copy}");
}

#[test]
fn reports_for_staff_say_so_and_the_students_copies_do_not() {
    let (dir, copy) = shown_to_student("b = 0;");
    for page in
        ["students/1/report.txt", "students/1/report.html", "students/1/report.json", "index.html"]
    {
        assert_holds(&dir.read(&format!("out/{page}")), "staff");
    }
    assert!(!copy.contains("staff"), "{copy}");
}

#[test]
fn a_mistyped_id_brings_no_one_anothers_work() {
    let dir = crate::record::course();
    let signed = format!("{}/* by-a */", crate::support::SUM);
    dir.write(
        "inbox.mbox",
        crate::packing::mailbox(&[("a", "1", 10, &signed), ("b", "1", 18, crate::support::WRONG)]),
    );
    dir.mark("inbox.mbox");
    assert_holds(&dir.run("export mail -o out", 1), "no report was written for 1");
    assert!(!dir.path("out/export/mail").exists());
}

#[test]
fn not_from_results_that_were_graded_before_it_was_hidden() {
    let dir = TestDir::with_two_cases("");
    dir.write("class/1/sum.c", crate::support::HALF).mark("class");
    dir.rename("sums/sum/large.in", "sums/sum/hidden.in")
        .rename("sums/sum/large.out", "sums/sum/hidden.out");
    for command in ["export reports --force", "export gradescope", "show 1 --for-student"] {
        assert_holds(&dir.run(&format!("{command} -o out"), 1), "run `grader regrade` first");
    }
    assert_holds(&dir.run("export xlsx -o out", 0), "the assignment has changed");
    dir.remark("");
    assert!(!dir.run("export reports -o out", 0).contains("warning"));
    assert_eq!(dir.files_holding("out/export/reports", "20 30"), [""; 0]);
}
