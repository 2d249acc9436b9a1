//! References, generators and checkers in Rust.

use std::fs;
use std::os::unix::fs::symlink;

use crate::support::{SUM, TestDir, WRONG, assert_holds, program};

const READ: &str = "let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();";

fn rust(body: &str) -> String {
    format!("fn main() {{\n{READ}\n{body}\n}}\n")
}

fn with_reference(settings: &str) -> TestDir {
    let dir = TestDir::with_two_cases(&format!("reference = 'model.rs'\n{settings}"));
    dir.write(
        "sums/model.rs",
        format!("mod math;\n{}", rust(r#"println!("{}", math::add(v[0], v[1]));"#)),
    );
    dir.write("sums/math.rs", "pub fn add(a: i32, b: i32) -> i32 { a + b }")
        .write("class/1/sum.c", SUM);
    dir
}

/// Runs a command with a PATH that has gcc and no Rust.
#[track_caller]
fn without_rust(dir: &TestDir, command: &str, code: i32) -> String {
    if fs::create_dir(dir.path("bin")).is_ok() {
        symlink(which::which("gcc").unwrap(), dir.path("bin/gcc")).unwrap();
    }
    let run =
        dir.grader(&[]).args(command.split(' ')).env("PATH", dir.path("bin")).assert().code(code);
    String::from_utf8([&run.get_output().stdout[..], &run.get_output().stderr].concat()).unwrap()
}

#[test]
fn it_is_built_when_it_changes_and_outdated_results_give_no_marks() {
    let dir = with_reference("");
    for command in ["expect -a sums", "check -a sums"] {
        dir.grader(&[])
            .args(command.split(' '))
            .env("XDG_CACHE_HOME", dir.path(".cache"))
            .assert()
            .success();
    }
    assert_eq!((dir.mark("class"), dir.files(".cache/grader/rust").len()), ("1=10".to_owned(), 1));
    dir.write("sums/math.rs", "pub fn add(a: i32, b: i32) -> i32 { a * b }");
    assert_holds(&dir.run("regrade -o out", 2), "does not give what is expected");
    assert_holds(&without_rust(&dir, "regrade -o out", 2), "is older than the reference");
    assert_holds(&dir.run("try -a sums class/1/sum.c", 0), "older than its reference");
    assert_holds(
        &dir.write("sums/math.rs", "pub fn add(").run("regrade -o out", 2),
        "is older than the reference",
    );
    dir.write("sums/math.rs", "pub fn add(a: i32, b: i32) -> i32 { a * b }")
        .run("expect -a sums", 0);
    assert_eq!(dir.remark(""), "1=0");
}

#[test]
fn grading_needs_no_rust_and_says_what_it_leaves_out() {
    let dir = with_reference("generator = 'make.rs'\ngenerated_cases = 2");
    dir.write("sums/make.rs", rust(r#"println!("{} 1", v.first().unwrap_or(&0) % 99);"#))
        .write("class/2/sum.c", WRONG);
    assert_holds(&without_rust(&dir, "expect -a sums", 1), "Install Rust");
    dir.run("expect -a sums", 0);
    // As a checkout on Windows would leave it.
    dir.write("sums/model.rs", dir.read("sums/model.rs").replace('\n', "\r\n"));
    let printed = without_rust(&dir, "-a sums class -o out", 0);
    assert_holds(
        &printed,
        "Its reference is not run to confirm them. Reports show no smallest failing input",
    );
    assert_eq!(dir.marks(), "1=10 2=0");
    assert!(!dir.run("regrade -o out", 0).contains("not installed"));
    assert_holds(&dir.report("2"), "The smallest input found");
    assert_holds(
        &without_rust(dir.write("sums/sum/small.in", "1 1\n"), "regrade -o out", 2),
        "`small` is older",
    );
}

#[test]
fn a_panic_or_an_overflow_is_no_answer_and_the_sandbox_holds() {
    for (body, problem) in [
        ("println!(\"{}\", v[2]);", "index out of bounds"),
        ("println!(\"{}\", v[0] * i32::MAX);", "overflow"),
        ("drop(std::thread::spawn(|| panic!(\"in a thread\")).join());", "in a thread"),
        ("print!(\"{}\", std::fs::read_to_string(\"/etc/passwd\").unwrap());", "model.rs:4"),
    ] {
        let dir = with_reference("");
        let before = dir.write("sums/model.rs", rust(body)).files("sums");
        assert_holds(&dir.run("expect -a sums", 1), problem);
        assert!(dir.files("sums") == before);
    }
}

#[test]
fn a_checker_may_be_rust_and_then_grading_needs_it() {
    let dir = TestDir::with_sums("compare = 'checker'\nchecker = 'odd.rs'");
    dir.write("sums/odd.rs", rust("std::process::exit(if v[0] % 2 == 1 { 42 } else { 43 });"));
    assert_eq!(dir.statuses(&[SUM, WRONG]), ["passed", "failed"]);
    assert_holds(&without_rust(&dir, "regrade -o out", 2), "the checker is written in Rust");
}

#[test]
fn a_cargo_package_sets_an_exercise_and_stays_with_staff() {
    let dir = TestDir::new();
    dir.write("sum/Cargo.toml", "[package]\nname = 'model'\nedition = '2024'\n[workspace]\n");
    dir.write("sum/src/main.rs", rust(r#"println!("Sum: {}", v[0] + v[1]);"#));
    assert_holds(
        &dir.run("init sum -o sums -i '2 3' -i '40 9' -i '8 8'", 0),
        "No faulty variants were tried",
    );
    assert_eq!(dir.statuses(&[SUM, WRONG]), ["passed", "failed"]);
    assert_holds(&dir.run("check -a sums --mutants", 0), "no mutants can be made");
    dir.run("bundle gradescope -a sums --to bundle.zip", 0);
    dir.run("copy -a sums -o handout", 0);
    assert!(dir.files_holding("handout", "fn main").is_empty());
    dir.write("sums/solutions/sum/src/main.rs", rust(r#"println!("Sum: {}", v[0] * v[1]);"#));
    dir.run("regrade -o out", 2);
}

#[test]
fn init_sees_through_format_join_and_debug() {
    let dir = TestDir::new();
    let body = r#"let clock = format!("{:02}:{:02}", v[0] / 60, v[0] % 60);
        println!("Time: {clock}");
        println!("Doubles: {}", v.iter().map(|n| (n * 2).to_string()).collect::<Vec<_>>().join(", "));
        println!("Squares: {:?}", v.iter().map(|n| n * n).collect::<Vec<_>>());
        println!("{}", if v[0] > v[1] { "Falling" } else { "Rising" });"#;
    let printed = dir
        .write("sum.rs", rust(body))
        .run(r"init sum.rs -o sums -i '130 7\n' -i '61 99 3' -i '500 8 9 12' -i '75 80'", 0);
    let kinds = printed.lines().filter_map(|line| line.split_once(" = { ")?.1.split(' ').next());
    assert_eq!(Vec::from_iter(kinds), ["number", "number", "list", "list", "choice"], "{printed}");
}

#[test]
fn a_program_need_not_read_the_blank_lines_that_a_reference_takes() {
    let dir = TestDir::new();
    dir.write("sum.rs", rust(r#"println!("Sum: {}", v[0] + v[1]);"#));
    dir.run(r"init sum.rs -o sums -i '2\n3\n' -i '40\n9\n\n' -i '8\n8'", 0);
    let half = program(r#"int a; scanf("%d", &a); printf("%d", a * 2);"#);
    assert_eq!(dir.statuses(&[SUM, &half]), ["passed", "failed"]);
}

#[test]
fn mutants_show_what_the_cases_miss() {
    let dir = with_reference("");
    dir.write(
        "sums/model.rs",
        rust(r#"println!("{}", if v[0] < 100 { v[0] + v[1] } else { 0 });"#),
    );
    assert_holds(&dir.run("check -a sums --mutants", 0), "+println!(\"{}\", if v[0] <= 100");
}
