//! What students learn before and after staff release the marks.

use serde_json::json;

use super::client::Site;
use super::{course, course_with, course_with_secrets, extend, in_hours};
use crate::support::{HALF, SUM, assert_holds, program};

#[test]
fn before_the_release_nothing_tells_a_hidden_pass_from_a_hidden_failure() {
    let dir = course_with(
        "",
        "reference = 'sum.c'\ngenerator = 'generate.c'\nrules = [{ no_leaks = true, cost = 2 }]",
    );
    dir.write("sums/sum.c", SUM).write(
        "sums/generate.c",
        program("unsigned n = 0; scanf(\"%u\", &n); printf(\"%u 3\\n\", n % 40);"),
    );
    dir.rename("sums/sum/large.in", "sums/sum/hidden.in")
        .rename("sums/sum/large.out", "sums/sum/hidden.out");
    let site = Site::start(&dir);
    let with = |step: &str| {
        program(&format!(
            "int a, b; scanf(\"%d %d\", &a, &b); if (a > 9) {{ {step} }} printf(\"%d\\n\", a + b);"
        ))
    };
    let sources =
        [with(""), with("*(volatile int *)0 = 1;"), with("char *volatile p = malloc(9); p = 0;")];
    let mut reports = Vec::new();
    for (id, source) in ["1001", "1002", "1003"].into_iter().zip(sources) {
        let mut report = site.client(id).graded(&source);
        report["id"].take();
        report["exercises"][0]["compiler_output"].take();
        reports.push(report);
        assert_holds(&site.client(id).page("/"), "5 / 10<small class=\"quiet\">5 pending");
    }
    assert!(reports.iter().all(|report| *report == reports[0]), "{reports:#?}");
    assert_eq!(reports[0]["exercises"][0]["tests"].as_array().unwrap().len(), 1);

    dir.run("decide -o reports/sums release", 0);
    for (id, mark) in [("1001", "10 / 10"), ("1002", "5 / 10"), ("1003", "8 / 10")] {
        assert_holds(&site.client(id).page("/"), &format!("{mark}</p>"));
    }
}

#[test]
fn marks_and_comments_show_from_the_release_until_it_is_withdrawn() {
    let dir = course_with_secrets("");
    let site = Site::start(&dir);
    let (student, staff) = (site.client("1001"), site.client("ta1"));
    let id = student.hand_in(HALF);
    student.report(&id);
    for decision in [
        "item sum names --student 1001",
        "marked sum --student 1001",
        "comment Look. --student 1001",
        "adjust 1001 +1 --reason Effort.",
    ] {
        dir.run(&format!("decide -o reports/sums {decision} --by ta-secret"), 0);
    }
    let seen = || {
        ["/", "/assignments/sums", &format!("/attempts/{id}"), &format!("/api/attempts/{id}")]
            .map(|path| student.page(path))
            .concat()
    };
    let decided = ["Names say nothing", "Look.", "Effort.", "hidden test 1", "9 / 14"];
    assert!(decided.iter().all(|text| !seen().contains(text)));

    for _ in 0..2 {
        staff.post("/assignments/sums/release", json!({})).expect(303);
    }
    for text in &decided {
        assert_holds(&seen(), text);
    }
    assert!(["ta-secret", "hidden-large", "20 30"].iter().all(|text| !seen().contains(text)));
    assert_holds(
        &dir.run("decide -o reports/sums list", 0),
        "The marks are released to students [TA one",
    );
    assert_holds(&dir.run("decide -o reports/sums release", 2), "already");

    student.upload(&[("sum.c", SUM.as_bytes())]).assert_refused(403, "closed on");

    staff.post("/assignments/sums/withhold", json!({})).expect(303);
    assert!(decided.iter().all(|text| !seen().contains(text)));
    student.hand_in(SUM);
}

#[test]
fn the_choice_of_the_best_attempt_gives_no_hidden_verdict_away() {
    let dir = course_with_secrets("counts = 'best'");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let [better, later] = [SUM, HALF].map(|source| student.hand_in(source));
    student.report(&later);
    let counting = || {
        let page = student.page("/assignments/sums");
        page.split("<li><a href=\"/attempts/").skip(1).find(|row| row.contains(">counts<")).unwrap()
            [..better.len()]
            .to_owned()
    };
    assert_eq!(counting(), later);
    dir.run("decide -o reports/sums release", 0);
    assert_eq!(counting(), better);
}

#[test]
fn a_student_whose_extension_still_runs_waits_for_its_end() {
    let dir = course_with_secrets(&format!("deadline = {{ due = '{}' }}", in_hours(-9)));
    extend(&dir, "1002", &in_hours(5));
    let site = Site::start(&dir);
    let ids = ["1001", "1002"].map(|id| (id, site.client(id).hand_in(HALF)));
    for (student, id) in &ids {
        drop(site.client(student).report(id));
    }
    dir.run("decide -o reports/sums release", 0);
    assert_eq!(
        ids.map(|(student, id)| site.client(student).attempt(&id)["released"].as_bool()),
        [Some(true), Some(false)]
    );
    site.client("1001").upload(&[("sum.c", SUM.as_bytes())]).assert_refused(403, "closed on");
    site.client("1002").hand_in(SUM);
}

#[test]
fn a_case_that_is_hidden_later_is_in_no_report_from_then_on() {
    let dir = course("");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let ids = [HALF, &format!("{HALF}\n")].map(|source| student.hand_in(source));
    assert!(ids.iter().all(|id| student.report(id).to_string().contains("20 30")));
    dir.rename("sums/sum/large.in", "sums/sum/hidden.in")
        .rename("sums/sum/large.out", "sums/sum/hidden.out");
    assert!(!student.page("/assignments/sums").contains("20 30"));
    assert!(ids.iter().all(|id| !student.report(id).to_string().contains("20 30")));
}
