//! The site and the command line, on one record.

use std::fs::File;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use super::client::{Site, wait_for};
use super::{course, in_hours};
use crate::support::{HALF, SUM, TestDir, WRONG, assert_holds};
use crate::upgrading::with_stored;

const GRADES: &str = "reports/sums/grades.csv";

/// As a command that is grading does.
pub fn hold_results(dir: &TestDir) -> File {
    let lock = File::create(dir.path("reports/sums/.grader/run.lock")).unwrap();
    lock.lock().unwrap();
    lock
}

#[test]
fn commands_work_on_the_sites_hand_ins_while_it_runs() {
    let dir = course("");
    let site = Site::start(&dir);
    assert_holds(&dir.run("gradebook . --out term", 1), "has no results yet");
    let [first, second] = ["1001", "1002"].map(|id| site.client(id));
    let (earlier, latest) = (first.hand_in(WRONG), first.hand_in(HALF));
    second.graded(SUM);
    first.report(&latest);
    wait_for("the reports on disk", || {
        std::fs::read_to_string(dir.path(GRADES)).ok()?.contains("1001,5,").then_some(())
    });

    dir.run("gradebook . --out term", 0);
    assert_holds(&dir.read("term/gradebook.csv"), "\n1001,,,5,");
    dir.run("similarity", 0);
    dir.run("export mail", 0);
    assert!(dir.path("reports/sums/export/mail/1002.eml").exists());
    let before = dir.files("reports/sums/students");
    assert!(!dir.run("regrade", 0).contains("100"));
    assert!(before == dir.files("reports/sums/students"));

    dir.write("sums/sum/large.in", "0 0\n")
        .write("sums/sum/large.out", "0\n")
        .write("late/1003/sum.c", SUM);
    dir.write("sums/sum/third.in", "1 4\n").write("sums/sum/third.out", "5\n");
    assert_holds(&dir.run("regrade", 0), "1001: 5 / 10 → 6.6");
    assert_eq!(
        first.attempt(&latest)["report"]["exercises"][0]["tests"].as_array().unwrap().len(),
        3
    );
    assert!(first.report(&earlier)["score"].as_f64() > Some(3.0));
    dir.run("-a sums late --add", 0);
    assert_holds(&site.client("1003").page("/"), "10 / 10");
    assert_holds(&site.client("ta1").page("/assignments/sums"), "3 / 3");
    assert_eq!(first.graded(SUM)["score"], 10);
}

#[test]
fn a_run_that_holds_the_results_delays_reports_but_no_hand_in() {
    let dir = course("");
    let site = Site::start(&dir);
    let student = site.client("1001");
    student.graded(WRONG);
    let run = hold_results(&dir);
    let ids = Vec::from_iter((0..10).map(|number| student.hand_in(&format!("{SUM}// {number}"))));
    student.upload(&[("sum.c", SUM.as_bytes())]).assert_refused(429, "not graded yet");
    assert_ne!(student.attempt(&ids[0])["state"], "done");
    assert_holds(&dir.run("export xlsx", 1), "not graded yet: 1001");
    assert_holds(&dir.run("gradebook . --out term", 1), "no total yet: 1001");
    drop(run);
    assert!(ids.iter().all(|id| student.report(id)["score"] == 10));
}

#[test]
fn what_was_acknowledged_survives_kill_9() {
    let dir = course(&format!("deadline = {{ due = '{}' }}", in_hours(1)));
    let site = Site::start(&dir);
    site.client("1003").graded(WRONG);
    let run = hold_results(&dir);
    let sent = [("1001", WRONG), ("1001", SUM), ("1002", HALF)]
        .map(|(id, source)| (id, site.client(id).hand_in(source)));
    let session = site.session("1001").page("/");
    drop((site, run));

    // Nobody has to ask for them.
    let mut site = Site::start(&dir);
    wait_for("the marks", || {
        std::fs::read_to_string(dir.path(GRADES))
            .ok()?
            .contains("1001,10,10,0,10,passed\n1002,5,")
            .then_some(())
    });
    assert_eq!(
        sent.map(|(student, id)| site.client(student).report(&id)["score"].as_u64()),
        [0, 10, 5].map(Some)
    );
    assert_holds(&session, "handed in 2 times");
    assert_holds(&dir.run("serve . --port 0", 1), "another `grader serve`");

    site.client("1003").graded(SUM);
    kill_process(Pid::from_child(&site.process), Signal::TERM).unwrap();
    assert!(site.process.wait().unwrap().success());
    assert_holds(&dir.read(GRADES), "1003,10,");
}

#[test]
fn a_command_grades_what_a_dead_site_left_waiting() {
    let dir = course("");
    let site = Site::start(&dir);
    site.client("1002").graded(WRONG);
    let run = hold_results(&dir);
    let id = site.client("1001").hand_in(SUM);
    drop((site, run));
    for shard in ["1/2", "2/2"] {
        dir.run(
            &format!("-a sums --with-record reports/sums --shard {shard} -o shard{}", &shard[..1]),
            0,
        );
    }
    dir.run("merge shard1 shard2 -o reports/sums", 0);
    assert_holds(&dir.read(GRADES), "1001,10,");
    dir.run("export xlsx", 0);
    assert_eq!(Site::start(&dir).client("1001").attempt(&id)["report"]["score"], 10);
}

#[test]
fn hand_ins_are_taken_while_the_assignment_has_a_mistake_and_graded_once_it_is_mended() {
    let dir = course("");
    dir.write("sums/sum.c", SUM).edit("points = 10", "points = 10\nreference = 'sum.c'");
    let site = Site::start(&dir);
    let (student, staff) = (site.client("1001"), site.client("ta1"));
    site.client("1002").graded(HALF);
    dir.edit("points = 10", "points = ten");
    let id = student.hand_in(SUM);
    assert_holds(&staff.page("/"), "points = ten");
    dir.edit("points = ten", "points = 20").write("sums/sum/small.out", "6\n");
    wait_for("the refusal", || staff.page("/").contains("not fit to grade by").then_some(()));
    assert!(
        student.attempt(&id)["report"].is_null()
            && !student.page("/assignments/sums").contains("not fit")
    );
    dir.write("sums/sum/small.out", "5\n");
    assert_eq!(student.report(&id)["score"], 20);
    assert_holds(&site.log(), "1002: 5 / 10 → 10 / 20");
    assert!(!staff.page("/").contains("not fit"));
}

#[test]
fn erasing_takes_uploads_too() {
    let dir = course("");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let id = student.hand_in(&format!("{HALF}// swordfish\n"));
    student.graded(&format!("{SUM}// swordfish\n"));
    site.client("1002").graded(HALF);
    dir.run("erase 1001", 0);
    student.get(&format!("/api/attempts/{id}")).expect(404);
    assert_eq!(dir.files_holding("reports", "swordfish"), [""; 0]);
    assert_holds(&dir.read(GRADES), "1001,0,10,0,0,missing\n1002,5,");
    assert_eq!(student.graded(SUM)["score"], 10);
}

#[test]
fn staff_see_who_has_handed_in_and_where_the_class_is_stuck() {
    let dir = course("");
    dir.write("draft/assignment.toml", dir.read("sums/assignment.toml"));
    let site = Site::start(&dir);
    let staff = site.client("ta1");
    assert_holds(&staff.page("/assignments/sums"), "0 / 3");
    staff.get("/staff/sums/index.html").assert_refused(404, "Nothing is graded");
    site.client("1001").get("/assignments/draft").expect(404);
    site.client("1001").graded(HALF);
    site.client("1002").graded(&HALF.replace("return 0", "return x"));
    let page = staff.page("/assignments/sums");
    for text in
        ["2 / 3", "<b>sum</b> · large: 1 student", "<b>sum</b> · does not compile: 1 student"]
    {
        assert_holds(&page, text);
    }
    staff.post("/staff/sums/locate", json!({ "student": "1001", "exercise": "sum" })).expect(200);
    assert!(!staff.page("/staff/sums/students/1001/report.html").contains("Look for the bug"));
}

#[test]
fn a_stored_site_opens_with_its_uploads_links_and_release() {
    let stored = with_stored("site-1");
    let dir = course("");
    for (path, bytes) in stored.files("out") {
        dir.write(path.trim_start_matches("out/"), bytes);
    }
    let site = Site::start(&dir);
    assert_eq!(site.token("1001"), "6354dec6042fb1bb38d0b5859c4da1a5");
    let student = site.client("1001");
    let reports =
        ["268e6e68e28dd970", "adf5f80e4d752152"].map(|id| student.report(id)["score"].as_u64());
    assert_eq!(reports, [Some(5), Some(10)]);
    assert_eq!(student.attempt("adf5f80e4d752152")["released"], true);
    assert_eq!(student.page("/attempts/adf5f80e4d752152/files/0"), SUM);
}
