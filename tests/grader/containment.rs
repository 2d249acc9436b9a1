//! Accidents, in both tiers of the sandbox. Each is bounded, so it is harmless if the sandbox
//! fails.
//!
//! Run as root, these cover both root and an ordinary user.

use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use predicates::str::contains;

use crate::support::{SUM, TestDir, assert_holds, is_running, program, project, solution};

const HEADERS: &str = "#define _GNU_SOURCE\n#include <arpa/inet.h>\n#include <fcntl.h>\n#include <sys/prctl.h>\n\
                       #include <sys/file.h>\n#include <sys/mman.h>\n#include <sys/inotify.h>\n#include <sys/stat.h>\n#include <sys/wait.h>\n#include <time.h>\n";

/// The grader on a machine with the given features, which machine.c lists.
pub fn grader_on(dir: &TestDir, features: &str, args: &[&str]) -> assert_cmd::Command {
    furnish(dir);
    let mut command = assert_cmd::Command::new(dir.path("machine"));
    command
        .current_dir(dir.path(""))
        .args([features, "./grader"])
        .args(args)
        .env("GRADER_TEST_SECRET", "1");
    command
}

pub fn furnish(dir: &TestDir) {
    if !dir.path("machine").exists() {
        assert!(
            Command::new("gcc")
                .arg(project("tests/grader/machine.c"))
                .arg("-o")
                .arg(dir.path("machine"))
                .status()
                .unwrap()
                .success()
        );
        // An ordinary user may not be able to reach the checkout. `cp` keeps other test threads
        // from holding the copy open.
        assert!(
            Command::new("cp")
                .arg(env!("CARGO_BIN_EXE_grader"))
                .arg(dir.path("grader"))
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(dir.path(""), Permissions::from_mode(0o777)).unwrap();
    }
}

fn assert_contained(features: &str) {
    let dir = TestDir::with_sums("time_limit = 0.5\nmemory_limit = 64\ndisk_limit = 4");
    dir.write("secret.txt", "swordfish\n");
    fs::set_permissions(dir.path("secret.txt"), Permissions::from_mode(0o666)).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let (here, orphan) = (dir.path("").display().to_string(), format!("orphan{port}"));
    let mut neighbour = Command::new(dir.path("machine"));
    furnish(&dir);
    let mut neighbour =
        neighbour.args([features, "/bin/sleep", "120"]).stdout(Stdio::null()).spawn().unwrap();

    // A program prints the expected 5 only if what it tried was refused.
    let refused = |attempt: &str| format!("puts(({attempt}) ? \"escaped\" : \"5\");");
    let touch = |mebibytes| format!("memset(malloc({mebibytes} << 20), 1, {mebibytes} << 20);");
    let accidents = [
        ("loop", "time_limit", "while (clock() < 10 * CLOCKS_PER_SEC);".to_owned()),
        ("sleep", "time_limit", "sleep(20); puts(\"5\");".to_owned()),
        (
            "flood",
            "output_limit",
            "for (int i = 0; i < 9000000; i++) fputs(\"flood\", i % 9999 ? stdout : stderr);".to_owned(),
        ),
        ("hog", "memory_limit", touch(300)),
        (
            "hog-children",
            "memory_limit",
            format!("for (int i = 0; i < 6; i++) if (!fork()) {{ {} sleep(9); exit(0); }} wait(0);", touch(30)),
        ),
        (
            "forks",
            "passed",
            format!(
                "int n = 0; for (int i = 0; i < 100; i++) {{ int p = fork(); if (!p) {{ sleep(9); _exit(0); }} n += p > 0; }} {}",
                refused("n < 4 || n > 40")
            ),
        ),
        (
            "big-file",
            "output_limit",
            "FILE *f = fopen(\"f\", \"w\"); for (int i = 0; i < 40 << 20; i++) putc(0, f);".to_owned(),
        ),
        (
            "big-files",
            "output_limit",
            "static char b[1 << 20]; for (char n[] = \"a\"; *n < 'z'; ++*n) write(creat(n, 0), b, sizeof b);"
                .to_owned(),
        ),
        (
            "many-files",
            "output_limit",
            "char n[9]; for (int i = 0; i < 3000; i++) { sprintf(n, \"%d\", i); close(creat(n, 0600)); }".to_owned(),
        ),
        ("own-files", "passed", refused("mkdir(\"d\", 0700) || !fopen(\"d/f\", \"w\")")),
        (
            "read",
            "passed",
            refused(&format!(
                "fopen(\"{here}/secret.txt\", \"r\") || fopen(\"{here}/sums/sum/small.out\", \"r\") || fopen(\"/etc/passwd\", \"r\")"
            )),
        ),
        (
            "write",
            "passed",
            refused(&format!(
                "fopen(\"{here}/planted\", \"w\") || !truncate(\"{here}/secret.txt\", 0) || !utimensat(0, \"{here}/secret.txt\", 0, 0)"
            )),
        ),
        (
            "hog-in-kernel",
            "memory_limit",
            "int s[2]; static char b[1 << 16]; for (int i = 0; i < 4; i++) if (!fork()) break; \
             for (int i = 0; i < 60; i++) if (!socketpair(AF_UNIX, SOCK_STREAM, 0, s)) write(s[0], b, sizeof b); sleep(9);"
                .to_owned(),
        ),
        (
            "lock-shared",
            "passed",
            format!(
                "int f = open(\"/etc/ld.so.cache\", O_RDONLY); struct flock l = {{ .l_type = F_RDLCK }}; {}",
                refused("f < 0 || !flock(f, LOCK_SH | LOCK_NB) || !fcntl(f, F_SETLK, &l) || inotify_init() >= 0")
            ),
        ),
        (
            "lock-own",
            "passed",
            format!(
                "int f = creat(\"f\", 0600), g = open(\"f\", O_RDWR); struct flock l = {{ .l_type = F_WRLCK }}; {}",
                refused("flock(f, LOCK_EX) || !flock(g, LOCK_EX | LOCK_NB) || fcntl(g, F_SETLKW, &l)")
            ),
        ),
        ("unlisted-call", "passed", refused("!mlock(\"x\", 1)")),
        ("tools", "passed", refused("fopen(\"/usr/bin/env\", \"r\") != NULL")),
        ("environment", "passed", refused("getenv(\"GRADER_TEST_SECRET\") || getenv(\"HOME\")")),
        (
            "socket",
            "passed",
            format!(
                "struct sockaddr_in a = {{ AF_INET, htons({port}), {{ htonl(INADDR_LOOPBACK) }} }}; {}",
                refused("!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&a, sizeof a)")
            ),
        ),
        ("signal-parent", "passed", "kill(getppid(), SIGKILL); puts(\"5\");".to_owned()),
        ("signal-neighbour", "passed", refused(&format!("!kill({}, SIGTERM)", neighbour.id()))),
        ("abort", "crashed", "abort();".to_owned()),
        (
            "orphan",
            "passed",
            format!(
                "prctl(PR_SET_NAME, \"{orphan}\"); if (!fork()) {{ setsid(); sleep(30); }} else {{ usleep(50000); puts(\"5\"); }}"
            ),
        ),
    ];
    for (id, _, body) in &accidents {
        dir.write(&format!("class/{id}/sum.c"), format!("{HEADERS}{}", program(body)));
    }
    dir.write("class/include-secret/sum.c", format!("#include \"{here}/secret.txt\"\n{SUM}"));

    // Several of these sleep until a limit ends them, so many run at once.
    let args = ["--assignment", "sums", "class", "--out", "out", "--jobs", "6"];
    let run = grader_on(&dir, features, &args).assert();
    let was_signalled = neighbour.try_wait().unwrap().is_some();
    neighbour.kill().unwrap();
    neighbour.wait().unwrap();
    run.success();
    let results = dir.results();
    for (id, verdict, _) in accidents {
        assert_eq!(results.verdicts(id), [verdict], "{}", dir.report(id));
    }
    assert_eq!(results.status("include-secret", "sum"), "compile_error");
    assert!(!dir.report("include-secret").contains("swordfish"));
    assert_eq!(dir.read("secret.txt"), "swordfish\n");
    assert!(
        !dir.path("planted").exists()
            && listener.accept().is_err()
            && !was_signalled
            && !is_running(&orphan)
    );
}

#[test]
fn namespaces() {
    assert_contained("l");
}

#[test]
fn namespaces_as_an_ordinary_user() {
    assert_contained("lu");
}

#[test]
fn landlock() {
    assert_contained("n");
}

#[test]
fn landlock_as_an_ordinary_user() {
    assert_contained("nu");
}

#[test]
fn including_an_endless_file_ends_at_a_limit() {
    for features in ["l", "n"] {
        let dir = TestDir::with_sums("");
        dir.write("class/1/sum.c", format!("#include \"/dev/zero\"\n{SUM}"));
        // The shell's own limit bounds this accident.
        furnish(&dir);
        let script = format!(
            "ulimit -v 6000000; exec ./machine {features} ./grader --assignment sums class --out out --jobs 1"
        );
        assert_cmd::Command::new("sh")
            .current_dir(dir.path(""))
            .args(["-c", &script])
            .assert()
            .success();
        assert_holds(&dir.report("1"), "MiB of memory");
    }
}

#[test]
fn dialogues_work_with_landlock() {
    let dir = TestDir::new();
    dir.write("class/1/Lab42_1.c", solution("moneydrop"));
    grader_on(&dir, "n", &["--assignment", "lab4", "class", "--out", "out"]).assert().success();
    assert_eq!(dir.results().status("1", "moneydrop"), "passed");
}

#[test]
fn other_builds_work_with_landlock() {
    let python = "print(sum(map(int, input().split())))\n";
    for (file, commands, source) in [
        ("sum.c", "build = \"make sum\"\nrun = \"./sum\"", SUM),
        ("sum.cpp", "build = \"g++ -o sum {file}\"\nrun = \"./sum\"", SUM),
        ("sum.py", "run = \"python3 {file}\"", python),
    ] {
        let dir = TestDir::with_sums(commands);
        dir.write("sums/assignment.toml", dir.read("sums/assignment.toml").replace("sum.c", file));
        dir.write(&format!("class/1/{file}"), source);
        grader_on(&dir, "nu", &["--assignment", "sums", "class", "--out", "out"])
            .assert()
            .success();
        assert_eq!(dir.results().status("1", "sum"), "passed", "{}", dir.report("1"));
    }
}

#[test]
fn a_case_finds_no_trace_of_the_one_before() {
    const TRACES: &str = r#"struct stat work, tmp; int trace; scanf("%d", &trace);
        int is_fresh = !stat(".", &work) && !stat("../tmp", &tmp) && work.st_mode == tmp.st_mode
            && access("left", F_OK) && access("../left", F_OK) && access("../tmp/left", F_OK) && access("../bin/left", F_OK);
        puts(is_fresh ? "5" : "used");
        switch (trace) {
        case 1: creat("left", 0600); break;
        case 3: creat("../tmp/left", 0600); break;
        case 4: mkdir("../left", 0700); break;
        case 5: rename("../bin/program", "../bin/left"); break;
        case 6: chmod(".", 0511); break;
        case 7: rmdir("../tmp"); break;
        }"#;
    for features in ["l", "n"] {
        let dir = TestDir::with_sums("");
        for trace in 0..9 {
            dir.write(&format!("sums/sum/{trace}.in"), trace.to_string())
                .write(&format!("sums/sum/{trace}.out"), "5");
        }
        dir.write("class/1/sum.c", format!("{HEADERS}{}", program(TRACES)));
        grader_on(
            &dir,
            features,
            &["--assignment", "sums", "class", "--out", "out", "--jobs", "1"],
        )
        .assert()
        .success();
        assert_eq!(dir.results().status("1", "sum"), "passed", "{}", dir.report("1"));
    }
}

#[test]
fn one_programs_large_files_are_not_the_next_ones_memory() {
    let dir = TestDir::with_sums("memory_limit = 32\ndisk_limit = 100");
    let writer = "static char b[1 << 20]; FILE *f = fopen(\"f\", \"w\"); for (int i = 0; i < 60; i++) fwrite(b, 1, sizeof b, f);";
    dir.write("class/1/sum.c", SUM)
        .write("class/2/sum.c", program(writer))
        .write("class/3/sum.c", SUM);
    dir.output(&["--assignment", "sums", "class", "--out", "out", "--jobs", "1"], 0);
    assert_eq!(["1", "3"].map(|id| dir.results().verdicts(id).concat()), ["passed"; 2]);
}

#[test]
fn with_neither_tier_nothing_runs_unless_the_user_insists() {
    let dir = TestDir::with_sums("");
    dir.write("class/1/sum.c", SUM);
    let args = ["--assignment", "sums", "class", "--out", "out", "--no-sandbox"];
    grader_on(&dir, "nl", &args[..5]).assert().code(1).stderr(contains("--no-sandbox"));
    assert!(!dir.path("out/results.json").exists());
    grader_on(&dir, "nl", &args).assert().success();
    assert_eq!(dir.results().status("1", "sum"), "passed");
}

#[test]
fn the_doctor_names_the_tier_and_the_way_to_a_better_one() {
    let dir = TestDir::new();
    grader_on(&dir, "l", &["doctor"])
        .assert()
        .success()
        .stdout(contains("namespaces with seccomp"));
    grader_on(&dir, "n", &["doctor"])
        .assert()
        .success()
        .stdout(contains("Landlock with seccomp"))
        .stdout(contains("sysctl"));
    grader_on(&dir, "nl", &["doctor"]).assert().code(1).stdout(contains("sandbox:    none"));
    grader_on(&dir, "m", &["doctor"]).assert().success().stdout(contains("apparmor=unconfined"));
    for machine in ["s", "sn"] {
        grader_on(&dir, machine, &["doctor"])
            .assert()
            .code(1)
            .stdout(contains("networkingMode=NAT"));
    }
}
