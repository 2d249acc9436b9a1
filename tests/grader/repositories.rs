//! Git repositories as hand-ins.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::roster::DEADLINE;
use crate::support::{HALF, SUM, TestDir, WRONG, assert_holds};

/// On that day of March 2026.
fn git(dir: &TestDir, day: u8, arguments: &str) -> String {
    let date = format!("2026-03-{day:02}T09:00:00+02:00");
    let mut git = Command::new("git");
    git.current_dir(dir.path("")).envs([("GIT_AUTHOR_DATE", &date), ("GIT_COMMITTER_DATE", &date)]);
    git.envs([("GIT_CONFIG_GLOBAL", "/dev/null"), ("GIT_CONFIG_SYSTEM", "/dev/null")]);
    let done = git
        .args("-c user.name=S -c user.email=s@example.org".split(' ').chain(arguments.split(' ')))
        .output()
        .unwrap();
    assert!(done.status.success(), "{done:?}");
    String::from_utf8(done.stdout).unwrap()
}

/// Returns the start of each commit's id.
fn repository(dir: &TestDir, folder: &str, versions: &[(u8, &str)]) -> Vec<String> {
    git(dir, 1, &format!("init -q -b main {folder}"));
    let commit = |&(day, source): &(u8, &str)| {
        dir.write(&format!("{folder}/sum.c"), source);
        git(dir, day, &format!("-C {folder} add ."));
        git(dir, day, &format!("-C {folder} commit -q --allow-empty -m work"));
        git(dir, day, &format!("-C {folder} rev-parse HEAD"))[..10].to_owned()
    };
    versions.iter().map(commit).collect()
}

#[test]
fn the_last_commit_before_the_deadline_is_an_attempt_and_is_named() {
    let dir = TestDir::with_two_cases(DEADLINE);
    let spoilt = repository(&dir, "class/101", &[(10, WRONG), (14, SUM), (18, HALF)]);
    repository(&dir, "class/102", &[(10, SUM), (14, WRONG), (18, SUM), (19, &format!("{SUM}\n"))]);
    repository(&dir, "class/103/project", &[(18, SUM)]);
    repository(&dir, "work", &[(14, HALF), (18, SUM), (22, WRONG)]);
    // It is packed, and its HEAD names a branch that was never pushed.
    git(&dir, 1, "clone -q --bare --no-local work class/104.git");
    dir.write("class/104.git/HEAD", "ref: refs/heads/master\n")
        .write("roster.csv", "id,extension\n104,2026-03-20\n");
    git(
        &dir,
        1,
        &format!("clone -q --depth 1 file://{} class/105", dir.path("class/103/project").display()),
    );
    assert_eq!(dir.mark("class --roster roster.csv"), "101=10 102=5 103=5 104=10 105=5");
    assert_holds(&dir.report("101"), &format!("sum is that of commit {}.", spoilt[1]));
    assert_holds(&dir.report("101"), &format!("class/101/sum.c @ {}", spoilt[2]));
    assert_eq!(dir.report("101").matches("Another attempt").count(), 1);
    assert_holds(&dir.run("show 101 -o out --for-student", 0), &spoilt[1]);

    dir.remove("class").edit("03-15", "03-11");
    assert_eq!(dir.remark(""), "101=2.5 102=10 103=5 104=10 105=5");
    dir.run("erase 102 -o out", 0);
    assert_eq!(dir.files_holding("out/record", &format!("{SUM}\n")), [""; 0]);
}

#[test]
fn an_exam_goes_by_what_was_there_when_it_was_collected() {
    let dir = TestDir::with_two_cases(&format!("{DEADLINE}\ncommit_times = false"));
    repository(&dir, "class/101", &[(10, WRONG)]);
    repository(&dir, "class/102", &[(20, SUM)]);
    assert_eq!(dir.mark("class --at 2026-03-15"), "101=0 102=10");
    repository(&dir, "class/101", &[(11, SUM)]);
    assert_eq!(dir.mark("class --at 2026-03-18"), "101=5 102=10");
}

#[test]
fn work_that_is_not_committed_counts_but_other_files_do_not_hide_the_time() {
    let dir = TestDir::with_two_cases(DEADLINE);
    repository(&dir, "class/101", &[(10, WRONG)]);
    repository(&dir, "class/102", &[(18, SUM)]);
    dir.write("class/101/sum.c", SUM)
        .write("class/102/notes.txt", "n")
        .write("class/102/sum.c", SUM.replace('\n', "\r\n"));
    assert_holds(
        &dir.run("-a sums class -o out", 0),
        "no hand-in time for these students, 1 in all",
    );
    assert_eq!(dir.marks(), "101=10 102=5");
    // The folder of the class may be in git too.
    repository(&dir, "class", &[]);
    assert_eq!(dir.mark("class"), "101=10 102=5");
}

#[test]
fn nothing_of_a_repository_runs_and_it_reads_no_other() {
    let dir = TestDir::with_sums("");
    repository(dir.write("class/101/.gitattributes", "* filter=own\n"), "class/101", &[(10, SUM)]);
    git(&dir, 1, "clone -q --bare --shared class/101 class/102.git");
    git(&dir, 1, "clone -q --bare --no-local class/101 class/103.git");
    dir.remove("class/103.git/objects/pack");
    let (script, ran) = (dir.path("class/101/.git/hooks/post-checkout"), dir.path("ran"));
    dir.write(
        "class/101/.git/hooks/post-checkout",
        format!("#!/bin/sh\ntouch {}\n", ran.display()),
    );
    std::fs::set_permissions(&script, std::fs::Permissions::from_mode(0o755)).unwrap();
    let script = script.display();
    dir.write(
        "class/101/.git/config",
        format!(
            "[core]\nfsmonitor = {script}\n[filter \"own\"]\nsmudge = {script}\nclean = {script}\n"
        ),
    );
    dir.run("-a sums class -o out", 1);
    assert_eq!(
        ["101", "102", "103"].map(|id| dir.results().status(id, "sum").to_owned()),
        ["passed", "ungraded", "ungraded"]
    );
    assert!(!ran.exists() && dir.report("101").contains("commit"));
}

#[test]
fn a_commit_that_is_merged_late_was_still_on_time_and_a_cut_history_is_pointed_out() {
    let dir = TestDir::with_two_cases(DEADLINE);
    repository(&dir, "class/101", &[(10, WRONG)]);
    git(&dir, 10, "-C class/101 branch laptop");
    repository(&dir, "class/101", &[(14, SUM)]);
    for command in
        ["checkout -q laptop", "commit -q --allow-empty -m other", "merge -q --no-edit main"]
    {
        git(&dir, 18, &format!("-C class/101 {command}"));
    }
    git(
        &dir,
        18,
        &format!("clone -q --depth 1 file://{} class/102", dir.path("class/101").display()),
    );
    assert_holds(
        &dir.run("-a sums class -o out", 0),
        "102: the repository lacks its earlier commits",
    );
    git(&dir, 18, "-C class/102 fetch -q --unshallow");
    assert!(!dir.run("-a sums class -o out", 0).contains("lacks its earlier"));
    assert_eq!(dir.marks(), "101=10 102=10");
}
