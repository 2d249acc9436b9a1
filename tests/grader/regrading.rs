//! Grading again: the cache, interruptions, and runs that meet.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{SUM, TestDir, assert_holds, is_running, program};

/// Prints something new each time that it really runs.
const RESTLESS: &str =
    r#"long n; fread(&n, sizeof n, 1, fopen("/dev/urandom", "r")); printf("stamp %ld\n", n);"#;

fn stamps(dir: &TestDir, id: &str) -> Vec<String> {
    dir.report(id).lines().filter(|line| line.contains("+ stamp")).map(String::from).collect()
}

#[test]
fn only_what_changed_runs_again() {
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/zero.in", "0 0\n").write("sums/sum/zero.out", "0\n");
    dir.write("class/1/sum.c", program(RESTLESS))
        .write("class/2/sum.c", program(RESTLESS))
        .grade("sums");
    let (first, second) = (stamps(&dir, "1"), stamps(&dir, "2"));

    dir.write("class/2/sum.c", program(&format!("{RESTLESS} puts(\"\");")))
        .write("sums/sum/zero.in", "0  0\n")
        .grade("sums");
    let again = stamps(&dir, "1");
    assert!(again[0] == first[0] && again[1] != first[1] && stamps(&dir, "2")[0] != second[0]);

    dir.grader(&["--assignment", "sums", "class", "--out", "out", "--no-cache"]).assert().success();
    assert_ne!(stamps(&dir, "1")[0], first[0]);
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml") + "time_limit = 2")
        .grade("sums");
    assert_ne!(stamps(&dir, "1")[0], first[0]);
    dir.write("out/.grader/cache/1", "damaged").grade("sums");
    assert_eq!(stamps(&dir, "1").len(), 2);
}

fn wait_until(condition: impl Fn() -> bool) {
    assert!((0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    }));
}

#[test]
fn a_run_that_is_killed_leaves_the_earlier_results_and_no_process() {
    let dir = TestDir::with_sums("time_limit = 60");
    dir.write("class/1/sum.c", SUM).write("class/2/sum.c", SUM).grade("sums");
    dir.grader(&["decide", "--out", "out", "comment", "Kept.", "--student", "1"])
        .assert()
        .success();
    let snapshot = || {
        ["results.json", "decisions.toml", "students/1/report.txt"]
            .map(|name| dir.read(&format!("out/{name}")))
    };
    let before = snapshot();

    for signal in [rustix::process::Signal::INT, rustix::process::Signal::KILL] {
        let name = format!("nap{}", std::process::id());
        dir.write("class/1/sum.c", "not C");
        dir.write(
            "class/2/sum.c",
            format!(
                "#include <sys/prctl.h>\n{}",
                program(&format!("prctl(PR_SET_NAME, \"{name}\"); fork(); sleep(50);"))
            ),
        );
        let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
        let mut run = command
            .current_dir(dir.path(""))
            .args(["--assignment", "sums", "class", "--out", "out"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| is_running(&name));
        rustix::process::kill_process(rustix::process::Pid::from_child(&run), signal).unwrap();
        // A shell starts background jobs with Ctrl-C ignored, and this test may be one.
        run.kill().unwrap();
        run.wait().unwrap();
        wait_until(|| !is_running(&name));
        assert_eq!(snapshot(), before);
    }
    assert_eq!(dir.write("class/2/sum.c", SUM).grade("sums").status("1", "sum"), "compile_error");
}

#[test]
fn a_disk_that_fills_at_any_moment_leaves_whole_results() {
    // Each round has a page more of room, so the disk fills at a later write, until the run gets
    // through.
    const ROUNDS: &str = r#"set -e; mkdir out; mount -t tmpfs -o size=1m tmpfs out
        for pages in $(seq 0 200); do
            rm -rf out/* out/.grader; cp -r before/. out
            cat /dev/zero > out/filler 2> /dev/null || truncate -s -$((pages * 4096)) out/filler
            "$0" --assignment sums class --out out > /dev/null 2> problem && break
            grep -q 'No space left' problem
            cmp before/decisions.toml out/decisions.toml
            "$0" show 1 --out out | sed -n 2p
            tail -c 1 out/results.json | grep -q '}'
        done
        "$0" show 1 --out out | grep -e Kept -e Student"#;
    let dir = TestDir::with_sums("");
    dir.write("class/1/sum.c", SUM)
        .output(&["--assignment", "sums", "class", "--out", "before"], 0);
    dir.output(&["decide", "--out", "before", "comment", "Kept.", "--student", "1"], 0);
    dir.write("class/1/sum.c", "not C");
    let mut rounds = assert_cmd::Command::new("unshare");
    // Root needs no user namespace to mount, and keeps its sandbox without one.
    rounds.args((!rustix::process::geteuid().is_root()).then_some("--map-root-user"));
    rounds
        .args(["--mount", "sh", "-c", ROUNDS, env!("CARGO_BIN_EXE_grader")])
        .current_dir(dir.path(""));
    let printed = String::from_utf8(rounds.assert().success().get_output().stdout.clone()).unwrap();
    let mut lines: Vec<_> = printed.lines().collect();
    lines.dedup();
    assert_eq!(lines[..2], ["Student 1: 10 / 10", "Student 1: 0 / 10"], "{printed}");
    assert!(lines.len() == 3 && lines[2].contains("Kept."), "{printed}");
}

#[test]
fn crowded_runs_on_one_folder_agree() {
    let dir = TestDir::with_sums("time_limit = 0.4");
    for id in 0..16 {
        let busy = "while (clock() < CLOCKS_PER_SEC / 8); puts(\"5\");";
        dir.write(&format!("class/s{id}/sum.c"), format!("#include <time.h>\n{}", program(busy)));
    }
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                dir.grader(&[
                    "--assignment",
                    "sums",
                    "class",
                    "--out",
                    "out",
                    "--jobs",
                    "16",
                    "--no-cache",
                ])
                .assert()
                .success()
            });
        }
    });
    let results = dir.results();
    assert!((0..16).all(|id| results.status(&format!("s{id}"), "sum") == "passed"));
}

#[test]
fn an_unchanged_regrade_judges_nothing_but_a_changed_answer_or_rule_counts() {
    let dir = TestDir::with_sums("");
    let runs = || {
        dir.output(&["-v", "--assignment", "sums", "class", "--out", "out"], 0)
            .matches(" ran ")
            .count()
    };
    dir.write("class/1/sum.c", SUM);
    assert_eq!([runs(), runs()], [1, 0]);
    assert_eq!(dir.write("sums/sum/small.out", "6\n").grade("sums").status("1", "sum"), "failed");
    dir.write("sums/sum/small.out", "5\n").grade("sums");
    dir.write(
        "sums/assignment.toml",
        dir.read("sums/assignment.toml") + "rules = [{ structs = 1, cost = 2 }]",
    );
    assert_eq!(dir.grade("sums").student("1")["score"], 8);
}

#[test]
fn a_changed_reference_is_checked_again() {
    let dir = TestDir::with_sums("reference = \"solution.c\"");
    let grade = || dir.output(&["--assignment", "sums", "class", "--out", "out"], 0);
    dir.write("class/1/sum.c", SUM).write("sums/solution.c", SUM);
    assert!(!grade().contains("warning"));
    dir.write("sums/solution.c", SUM.replace("a + b", "a * b"));
    assert_holds(&dir.run("regrade -o out", 2), "not fit to grade by");
}

#[test]
fn a_fault_of_the_machine_is_not_remembered() {
    let dir = TestDir::with_sums("reference = \"solution.c\"\nstack_limit = 64");
    dir.write("class/1/sum.c", SUM).write("sums/solution.c", SUM);
    let script = r#"ulimit -s 8192; exec "$0" --assignment sums class --out out"#;
    let mut cramped = assert_cmd::Command::new("sh");
    cramped
        .args(["-c", script, env!("CARGO_BIN_EXE_grader")])
        .current_dir(dir.path(""))
        .assert()
        .code(1);
    let results = dir.grade("sums");
    assert_eq!(
        (results.status("1", "sum"), &results.0["notices"]),
        ("passed", &serde_json::json!([]))
    );
}

#[test]
fn a_changed_header_of_the_checker_counts() {
    let dir = TestDir::with_sums("compare = \"checker\"\nchecker = \"check.c\"");
    dir.write("class/1/sum.c", SUM)
        .write("sums/check.c", "#include \"code.h\"\nint main(void) { return CODE; }");
    for (code, status) in [(42, "passed"), (43, "failed")] {
        assert_eq!(
            dir.write("sums/code.h", format!("#define CODE {code}\n"))
                .grade("sums")
                .status("1", "sum"),
            status
        );
    }
}
