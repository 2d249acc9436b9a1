//! The children that grade uploads: what they can reach, and what happens when they fail or take
//! long.

use std::net::TcpListener;
use std::process::Command;

use serde_json::json;

use super::client::{Site, wait_for};
use super::{course, course_with};
use crate::containment::{furnish, grader_on};
use crate::support::{HALF, SUM, TestDir, assert_holds, program};

#[test]
fn the_site_does_not_start_without_namespaces() {
    let dir = course("");
    let refusal = grader_on(&dir, "n", &["serve", ".", "--port", "0"]).assert().code(1);
    assert_holds(
        &String::from_utf8_lossy(&refusal.get_output().stderr),
        "needs the sandbox's first tier",
    );
}

/// An instructor's checker runs in the child and outside the sandbox, so it can do all that a
/// broken parser could.
fn with_checker(dir: &TestDir, script: &str) {
    dir.write("sums/check.py", format!("import os, socket, sys\noutput = sys.stdin.read()\n{script}\nsys.exit(42 if output.strip() == open(sys.argv[2]).read().strip() else 43)\n"));
    dir.edit(
        "points = 10",
        "points = 10\ncompare = 'checker'\nchecker = '/usr/bin/python3 check.py'",
    );
}

fn assert_enclosed(features: &str) {
    let dir = course("");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (here, port) = (dir.path("").display().to_string(), listener.local_addr().unwrap().port());
    // It passes the output "probe" only if all that it tries is refused.
    let probe = format!(
        r#"def works(attempt):
    try:
        return bool(attempt())
    except OSError:
        return False
if output.strip() == "probe":
    reached = [works(attempt) for attempt in [
        lambda: open("{here}/site-secrets/accounts.sqlite", "rb").read(),
        lambda: open("{here}/reports/sums/record/record.sqlite", "rb").read(),
        lambda: open("{here}/roster.csv").read(),
        lambda: open("{here}/planted", "w"),
        lambda: socket.create_connection(("127.0.0.1", {port}), 5),
        lambda: [p for p in os.listdir("/proc") if p.isdigit() and b"serve" in open(f"/proc/{{p}}/cmdline", "rb").read()],
    ]]
    sys.exit(42 if not any(reached) and open("{here}/course.toml").read() else 43)"#
    );
    with_checker(&dir, &probe);
    furnish(&dir);
    let on_machine = || {
        let mut command = Command::new(dir.path("machine"));
        command.args([features, "./grader"]);
        command
    };
    let site = Site::start_by(&dir, on_machine, &[]);
    assert_eq!(site.client("1001").graded(HALF)["score"], 5);
    let source = program("puts(\"probe\");");
    assert_eq!(site.client("1002").graded(&source)["score"], 10);
    assert!(!dir.path("planted").exists());

    // The same checker, run by a command, reaches those things.
    drop(site);
    dir.write("class/1/sum.c", source);
    assert_eq!(dir.grade("sums").student("1")["score"], 0);
}

#[test]
fn a_child_reaches_no_secret_no_network_and_can_change_no_file() {
    assert_enclosed("l");
}

#[test]
fn the_same_holds_for_an_ordinary_user() {
    assert_enclosed("lu");
}

#[test]
fn a_fault_gives_no_zero_and_costs_no_attempt() {
    let dir = course("site = { attempts = 1 }");
    with_checker(
        &dir,
        &format!("if os.path.exists('{}'): sys.exit(1)", dir.path("broken").display()),
    );
    let site = Site::start(&dir);
    let student = site.client("1001");
    site.client("1002").graded(HALF);
    dir.write("broken", "");
    let id = student.hand_in(SUM);
    let report = student.report(&id);
    assert_eq!(
        (&report["exercises"][0]["status"], &report["pending"]),
        (&"ungraded".into(), &10.into())
    );
    assert_holds(&student.page("/assignments/sums"), "<dt>Attempts left</dt><dd>1</dd>");
    assert_holds(&site.client("ta1").page("/assignments/sums"), "Grade again");

    dir.remove("broken");
    site.client("ta1").post("/assignments/sums/regrade", json!({})).expect(303);
    assert_eq!(student.report(&id)["score"], 10);
    student.upload(&[("sum.c", HALF.as_bytes())]).expect(403);
}

/// The processes that `parent` started, and those that they started.
fn descendants(parent: u32) -> Vec<u32> {
    let threads = std::fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists: String = threads
        .flat_map(|thread| std::fs::read_to_string(thread.path().join("children")))
        .collect();
    let children = lists.split_whitespace().map(|id| id.parse().unwrap());
    children.flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}

fn is_sleeper(process: &u32) -> bool {
    std::fs::read_to_string(format!("/proc/{process}/comm"))
        .is_ok_and(|name| name.trim() == "program")
}

#[test]
fn slow_work_holds_up_no_other_student_and_dies_with_the_server() {
    let dir = course_with("", "time_limit = 60");
    let site =
        Site::start_by(&dir, || Command::new(env!("CARGO_BIN_EXE_grader")), &["--jobs", "1"]);
    let slow = site.client("1001");
    let ids = [1, 2, 3].map(|number| slow.hand_in(&program(&format!("sleep(5{number});"))));
    assert_eq!(site.client("1002").graded(SUM)["score"], 10);
    assert_eq!(ids.map(|id| slow.attempt(&id)["state"].take()), ["running", "queued", "queued"]);

    let family = wait_for("the program", || {
        Some(descendants(site.process.id())).filter(|all| all.iter().any(is_sleeper))
    });
    drop(site);
    let is_alive = |id: &u32| {
        std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    std::thread::sleep(std::time::Duration::from_secs(3));
    assert!(!family.iter().any(is_alive));
}

#[test]
fn a_child_that_dies_is_tried_again_and_then_leaves_the_work_ungraded() {
    let dir = course_with("", "time_limit = 60");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let id = student.hand_in(&program("sleep(50);"));
    let mut killed = Vec::new();
    for _ in 0..2 {
        let is_new = |all: &Vec<u32>| all.iter().any(is_sleeper) && !killed.contains(&all[0]);
        let child =
            wait_for("the program", || Some(descendants(site.process.id())).filter(is_new))[0];
        let pid = rustix::process::Pid::from_raw(child as i32).unwrap();
        rustix::process::kill_process(pid, rustix::process::Signal::KILL).unwrap();
        killed.push(child);
    }
    assert_eq!(student.report(&id)["exercises"][0]["status"], "ungraded");
    assert_holds(&dir.run("export xlsx", 1), "ungraded work remain for 1001");
}

#[test]
fn rust_tools_and_bundled_references_work_in_a_child() {
    let dir = course_with("", "reference = 'sum.rs'\ngenerator = 'generate.c'");
    let reference = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
                     println!(\"{}\", text.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>()); }";
    dir.write("sums/sum.rs", reference).write("sums/generate.c", program("puts(\"1 1\");"));
    assert!(
        Command::new("cp")
            .arg("-r")
            .arg(crate::support::project("testcases/lab4"))
            .arg(dir.path(""))
            .status()
            .unwrap()
            .success()
    );
    dir.write("course.toml", dir.read("course.toml").replace("['sums']", "['sums', 'lab4']"));
    let site = Site::start(&dir);
    let student = site.client("1001");
    assert_holds(
        student.graded(HALF)["exercises"][0]["smallest_failure"]["input"].as_str().unwrap(),
        "1 1",
    );

    let files = ["Lab41_1002.c", "Lab42_1002.c"].map(|name| {
        (name, std::fs::read(crate::support::project(&format!("submissions/1002/{name}"))).unwrap())
    });
    let parts = files.each_ref().map(|(name, bytes)| ("file", Some(*name), &bytes[..]));
    let other = site.client("1002");
    other.report(
        &other.send("POST", "/api/assignments/lab4/attempts", super::client::form(&parts)).id(),
    );
    let on_site = wait_for("the report on disk", || {
        std::fs::read_to_string(dir.path("reports/lab4/students/1002/report.txt"))
            .ok()
            .filter(|it| it.contains("tests passed"))
    });
    dir.run("regrade -o reports/lab4 --no-cache", 0);
    assert_eq!(on_site, dir.read("reports/lab4/students/1002/report.txt"));
}
