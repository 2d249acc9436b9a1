//! `grader slurm` on a real Slurm, and the documented recipe for GNU parallel.

use std::fs;
use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;

use crate::shards::{assert_like_a_plain_run, mixed_class};
use crate::site::{self, client::Site};
use crate::support::{SUM, TestDir, WRONG, assert_holds, project};

/// Only ends a test that hangs.
const PATIENCE: Duration = Duration::from_secs(180);

/// Jobs must not go to somebody's real cluster.
fn assert_on_test_cluster() {
    let settings = std::env::var("SLURM_CONF").expect("run this under .ci/slurm");
    assert_holds(&fs::read_to_string(settings).unwrap(), "ClusterName=ci\n");
}

fn class_on_test_cluster() -> TestDir {
    assert_on_test_cluster();
    mixed_class()
}

fn slurm(dir: &TestDir, assignment: &str, out: &str, args: &[&str]) -> Command {
    let mut command =
        dir.grader(&["slurm", "--assignment", assignment, "class", "--shards", "3", "--out", out]);
    command.args(args).timeout(PATIENCE);
    command
}

fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.timeout(PATIENCE).assert().success().get_output().stdout.clone())
        .unwrap()
}

/// The ids of the jobs that a call submitted.
fn submitted(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| Some(line.split_once(" as job ")?.1)).collect()
}

fn await_job(id: &str) {
    let wait = r#"while [ -n "$(squeue --noheader --jobs="$1")" ]; do sleep 0.2; done"#;
    stdout(Command::new("sh").args(["-c", wait, "sh", id]));
}

#[test]
#[ignore = "needs Slurm: run under .ci/slurm"]
fn an_array_equals_a_plain_run_and_follows_changed_inputs() {
    let dir = class_on_test_cluster();
    let (assignment, out) = ("it's $(touch x) sums", "100%a $HOME 'out'");
    fs::rename(dir.path("sums"), dir.path(assignment)).unwrap();
    let run = || stdout(&mut slurm(&dir, assignment, out, &["--jobs", "1"]));
    let first = run();
    assert_holds(&first, "Submitted shards 1, 2, 3 of 3");
    assert_holds(&first, "Shards: ");
    assert_holds(&dir.read(&format!("{out}/shards/merge.log")), "Reports: ");
    assert!(submitted(&run()).is_empty());

    dir.write("class/1003/sum.c", SUM);
    assert_holds(&run(), "Submitted shards 1, 2, 3 of 3");
    dir.grade(assignment);
    assert_eq!(dir.results().student("1003")["score"], 10);
    assert_eq!(dir.read(&format!("{out}/grades.csv")), dir.read("out/grades.csv"));
    assert!(!dir.path("x").exists());
}

#[test]
#[ignore = "needs Slurm: run under .ci/slurm"]
fn an_array_regrades_the_sites_uploads() {
    assert_on_test_cluster();
    let dir = site::course("");
    let id = {
        let site = Site::start(&dir);
        site.client("1002").graded(SUM);
        site.client("1001").hand_in(WRONG)
    };
    dir.write("sums/sum/large.in", "0 0\n").write("sums/sum/large.out", "0\n");
    assert_holds(
        &stdout(&mut dir.grader(&["slurm", "-a", "sums", "--shards", "2"])),
        "Submitted shards 1, 2 of 2",
    );
    let grades = dir.read("reports/sums/grades.csv");
    assert!(grades.contains("1001,5,") && grades.contains("1002,10,"), "{grades}");
    let site = Site::start(&dir);
    assert_eq!(site.client("1001").report(&id)["score"], 5);
    assert!(!site.log().contains("graded again"));
}

#[test]
#[ignore = "needs Slurm: run under .ci/slurm"]
fn only_a_cancelled_task_is_resubmitted() {
    let dir = class_on_test_cluster();
    let call = |args: &[&str]| stdout(slurm(&dir, "sums", "merged", &["--no-wait"]).args(args));
    let first = call(&["--", "--hold", "--partition=main", "--time", "7"]);
    let [array, merge] = submitted(&first)[..] else { panic!("{first}") };
    let limits = stdout(Command::new("squeue").args([
        "--noheader",
        "--format=%l",
        &format!("--jobs={array},{merge}"),
    ]));
    assert_eq!(limits, "7:00\n7:00\n");
    assert!(submitted(&call(&[])).is_empty());

    stdout(Command::new("scancel").arg(format!("{array}_2")));
    stdout(Command::new("scontrol").args(["release", &format!("{array}_1,{array}_3,{merge}")]));
    await_job(merge);
    assert_holds(&dir.read("merged/shards/merge.log"), "missing: shard 2 of 3");
    assert!(!dir.path("merged/results.json").exists());

    let second = call(&[]);
    assert_holds(&second, "Submitted shard 2 of 3");
    await_job(submitted(&second)[1]);
    assert_like_a_plain_run(&dir, "sums", "merged");
}

#[test]
#[ignore = "needs Slurm: run under .ci/slurm"]
fn a_waiting_merge_is_replaced_by_one_that_waits_for_old_and_new_tasks() {
    let dir = class_on_test_cluster();
    let first = stdout(&mut slurm(&dir, "sums", "merged", &["--no-wait", "--", "--hold"]));
    let [array, old_merge] = submitted(&first)[..] else { panic!("{first}") };
    stdout(Command::new("scancel").arg(format!("{array}_1")));
    let second = stdout(&mut slurm(&dir, "sums", "merged", &["--no-wait"]));
    assert_holds(&second, "Already in the queue: shards 2, 3\nSubmitted shard 1 of 3");
    let [new_array, merge] = submitted(&second)[..] else { panic!("{second}") };
    await_job(old_merge);
    await_job(new_array);
    stdout(Command::new("scontrol").args(["release", &format!("{array}_2,{array}_3")]));
    await_job(merge);
    assert_like_a_plain_run(&dir, "sums", "merged");
}

#[test]
#[ignore = "needs Slurm: run under .ci/slurm"]
fn refused_and_failed_jobs_are_reported() {
    let dir = class_on_test_cluster();
    slurm(&dir, "sums", "merged", &["--", "--partition=absent"])
        .assert()
        .code(1)
        .stderr(contains("partition"));
    // The tasks find no gcc. The third has no C program, and so needs none.
    let failed = slurm(&dir, "sums", "merged", &["--", "--export=PATH=/absent"]).assert().code(1);
    failed.stderr(contains("shards 1, 2 of 3 did not finish"));
    assert_holds(&dir.read("merged/shards/1-of-3.log"), "gcc is not on the PATH");
}

#[test]
fn options_that_would_break_the_array_are_refused() {
    let dir = mixed_class();
    for (args, cause) in [
        (&["--", "--array=1-9"][..], "--array"),
        (&["--", "-Jmine"], "--job-name"),
        (&["--", "late"], "no option of sbatch"),
        (&["--shard", "1/2"], "cannot be used with"),
    ] {
        slurm(&dir, "sums", "merged", args)
            .env("PATH", "")
            .assert()
            .code(2)
            .stderr(contains(cause));
    }
    slurm(&dir, "sums", "merged", &["--dry-run"])
        .assert()
        .success()
        .stdout(contains("1002").and(contains("job").not()));
    assert!(!dir.path("merged").exists());
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_documented_parallel_recipe_equals_a_plain_run_and_resumes() {
    let page = fs::read_to_string(project("docs/reference/clusters.md")).unwrap();
    let recipe = page
        .split("```sh\n")
        .find(|block| block.starts_with("seq "))
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let dir = mixed_class();
    fs::rename(dir.path("sums"), dir.path("lab4")).unwrap();
    // A file in the place of its folder makes one shard fail.
    dir.write("machines.txt", ":\n").write("shards/3", "");
    let grader = Path::new(env!("CARGO_BIN_EXE_grader"));
    let path = format!("{}:{}", grader.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell
        .args(["-c", recipe])
        .current_dir(dir.path(""))
        .env("PATH", path)
        .env("HOME", dir.path(""));
    shell.timeout(PATIENCE).assert().code(1).stderr(contains("missing: shard 3 of 8"));
    fs::remove_file(dir.path("shards/3")).unwrap();
    assert_eq!(stdout(&mut shell).matches("Reports: shards/").count(), 1);
    dir.grade("lab4");
    for name in ["results.json", "grades.csv", "index.html"] {
        assert_eq!(dir.read(&format!("reports/lab4/{name}")), dir.read(&format!("out/{name}")));
    }
}
