//! The main job: comparisons, credit, reports and exit codes.

use predicates::str::contains;

use crate::support::{SUM, TestDir, assert_holds, program, solution};

#[test]
fn each_comparison_forgives_what_it_says() {
    let outputs = [r"5\n", r"5 \r\n\n", r" 5.001", r"6\n"];
    for (settings, passes) in
        [("compare = \"exact\"", 1), ("", 2), ("compare = \"tokens\"\ntolerance = 0.01", 3)]
    {
        let dir = TestDir::with_sums(settings);
        for (id, output) in outputs.iter().enumerate() {
            dir.write(&format!("class/{id}/sum.c"), program(&format!("printf(\"{output}\");")));
        }
        let results = dir.grade("sums");
        for id in 0..outputs.len() {
            assert_eq!(
                results.verdicts(&id.to_string()),
                [if id < passes { "passed" } else { "wrong_output" }],
                "{settings} {id}"
            );
        }
    }
}

#[test]
fn credit_follows_the_weights_and_a_failure_is_explained_in_every_format() {
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/negative/stdin.txt", "-200 3\n")
        .write("sums/sum/negative/expected/stdout.txt", "-197\n");
    dir.write("sums/sum/negative/case.toml", "weight = 3\nhint = \"Mind the sign.\"\n");
    dir.write("class/7/sum.c", SUM.replace("a + b", "(a < 0 ? -a : a) + b"));
    assert_eq!(dir.grade("sums").student("7")["score"], 2.5);
    for piece in
        ["negative: wrong output, 7.5 lost", "Mind the sign.", "| -200 3", "- -197↵", "+ 203↵"]
    {
        assert_holds(&dir.report("7"), piece);
    }
    assert_holds(&dir.read("out/students/7/report.html"), "<mark>");
    assert_holds(&dir.read("out/index.html"), "students/7/report.html");
    assert_holds(&dir.read("out/grades.csv"), "2.5");

    let report = dir.json("out/students/7/report.json");
    let command = report["exercises"][0]["tests"][0]["reproduce"].as_str().unwrap();
    assert_cmd::Command::new("sh")
        .args(["-c", command])
        .current_dir("/")
        .assert()
        .success()
        .stdout(contains("+ 203↵"));
}

#[test]
fn exit_codes_error_messages_and_files_are_checked() {
    let dir = TestDir::with_sums("reference = \"model.c\"\ncheck_exit_code = true");
    let source = |on_error: &str, file: &str| {
        program(&format!(
            r#"int a, b; if (scanf("%d %d", &a, &b) != 2) {{ {on_error} }} if (a > 9) fputs("{file}", fopen("big.txt", "w")); printf("%d\n", a + b);"#
        ))
    };
    dir.write("sums/model.c", source(r#"fputs("bad input", stderr); return 1;"#, "big"));
    dir.write("sums/sum/bad/stdin.txt", "x\n").write("sums/sum/big/stdin.txt", "10 1\n");
    dir.grader(&["expect", "--assignment", "sums"]).assert().success();
    dir.write("class/other-words/sum.c", source(r#"puts("Λάθος"); return 1;"#, "big"));
    dir.write("class/silent/sum.c", source("return 1;", "small"));
    dir.write(
        "class/zero/sum.c",
        source(r#"puts("error"); return 0;"#, "big").replace("big.txt", "other.txt"),
    );
    let results = dir.grade("sums");
    assert_eq!(results.verdicts("other-words"), ["passed", "passed", "passed"]);
    assert_eq!(results.verdicts("silent"), ["wrong_output", "wrong_output", "passed"]);
    assert_eq!(results.verdicts("zero"), ["wrong_exit", "wrong_output", "passed"]);
    assert_holds(&dir.report("zero"), "did not write the file big.txt");
}

/// It divides two numbers, and does `on_zero` if the second is 0.
fn divider(on_zero: &str) -> String {
    program(&format!(
        r#"int a, b; scanf("%d %d", &a, &b); if (b == 0) {{ {on_zero} }} printf("%d\n", a / b);"#
    ))
}

#[test]
fn an_exit_code_is_demanded_only_on_request() {
    let returning =
        |code: i32| divider(&format!(r#"puts("Cannot divide by zero"); return {code};"#));
    let (dir, class) = (TestDir::new(), [returning(0), returning(3)]);
    dir.write("sum.c", returning(3)).run("init sum.c -o sums --literal -i '6 3' -i '1 0'", 0);
    let stored = "sums/sum/cases.expected/case-2/exit_code.txt";
    assert!(!dir.path(stored).exists());
    dir.assert_all_pass(&class);

    dir.edit("points", "check_exit_code = true\npoints").run("expect -a sums", 0);
    assert_eq!(dir.read(stored), "3\n");
    // A case in a folder of its own then asks for it by itself.
    dir.remove("sums/sum")
        .write("sums/sum/one.in", "6 3")
        .write("sums/sum/zero/stdin.txt", "1 0")
        .run("expect -a sums", 0);
    let stored = "sums/sum/zero/expected/exit_code.txt";
    assert_holds(
        &dir.edit("check_exit_code = true\n", "").run("expect -a sums", 0),
        "an error exit, 0 changed",
    );
    assert_eq!(dir.statuses(&class), ["failed", "passed"]);
    assert_holds(
        &dir.remove(stored).run("expect -a sums", 0),
        "1 with an error exit that is not checked",
    );
    dir.assert_all_pass(&class);
}

#[test]
fn an_error_case_takes_any_message_and_any_code() {
    let dir = TestDir::with_sums("reference = 'model.c'\ngenerator = 'gen.c'\ngenerated_cases = 1");
    dir.write("sums/model.c", divider(r#"fputs("bad input", stderr); return 1;"#));
    dir.write("sums/gen.c", program(r#"puts("7 0");"#))
        .write("sums/sum/zero.in", "1 0\n")
        .run("expect -a sums", 0);
    let class = [divider(r#"puts("Impossible"); return 0;"#), divider("return 1;")];
    assert_eq!(dir.statuses(&class), ["passed", "failed"]);
    dir.run("copy -a sums -o copy", 0);
    dir.run("-a copy class -o by-copy", 0);
    assert_eq!(dir.json("by-copy/results.json")["students"][0]["score"], 10);

    dir.write("sums/sum/generated-001/expected/exit_code.txt", "1\n").run("expect -a sums", 0);
    assert_eq!(dir.grade("sums").verdicts("s0"), ["wrong_exit", "passed", "passed"]);
}

#[test]
fn a_reference_that_gives_up_in_silence_demands_no_message() {
    let dir = TestDir::with_sums("reference = 'model.c'");
    dir.write("sums/model.c", divider("return 1;"))
        .write("sums/sum/zero.in", "1 0\n")
        .run("expect -a sums", 0);
    dir.assert_all_pass(&[divider("return 0;")]);
}

#[test]
fn a_program_need_not_free_memory_where_the_reference_ends_with_an_error() {
    let source = divider(r#"void *volatile kept = malloc(9); kept = 0; puts("No"); exit(1);"#);
    let dir = TestDir::with_sums("reference = 'model.c'\nrules = [{ no_leaks = true, cost = 2 }]");
    dir.write("sums/model.c", &source).write("sums/sum/zero.in", "1 0\n").run("expect -a sums", 0);
    assert_eq!(dir.write("class/1/sum.c", &source).mark("class"), "1=10");
}

#[test]
fn loose_files_are_graded_by_the_id_in_their_names() {
    let dir = TestDir::new();
    dir.write("class/Lab41_20.c", solution("school"))
        .write("class/Lab42_10.c", solution("moneydrop"));
    let results = dir.grade("lab4");
    assert_eq!(results.0["students"][0]["id"], "10");
    assert_eq!(
        [results.status("10", "school"), results.status("10", "moneydrop")],
        ["missing", "passed"]
    );
    assert_eq!(
        [results.status("20", "school"), results.status("20", "moneydrop")],
        ["passed", "missing"]
    );
}

#[test]
fn students_text_stays_text() {
    let (dir, id) = (TestDir::with_sums(""), "=1+<b>$(x)");
    dir.write(
        &format!("class/{id}/sum.c"),
        program(r#"puts("<script>alert(1)</script>\033]0;x\a");"#),
    );
    let run = dir.grader(&["--assignment", "sums", "class", "--out", "out"]).assert().success();
    let id = dir.results().0["students"][0]["id"].as_str().unwrap().to_owned();
    let pages = dir.read("out/index.html") + &dir.read(&format!("out/students/{id}/report.html"));
    assert!(!pages.contains("<script>alert") && !pages.contains("+<b>"));
    assert!(!dir.report(&id).contains('\x1b') && !run.get_output().stdout.contains(&0x1b));
    assert!(!dir.read("out/grades.csv").contains("\n="));
}

#[test]
fn flags_that_build_nothing_leave_work_ungraded_not_zero() {
    let dir = TestDir::with_sums(r#"cflags = ["-lnosuchlibrary"]"#);
    dir.write("class/1/sum.c", SUM);
    dir.grader(&["--assignment", "sums", "class", "--out", "out"])
        .assert()
        .code(1)
        .stderr(contains("cflags"));
    assert_eq!(dir.results().status("1", "sum"), "ungraded");
}

#[test]
fn what_is_lacking_is_named_with_its_remedy() {
    let dir = TestDir::with_sums("");
    dir.write("class/1/sum.c", SUM).write("empty/.keep", "");
    dir.grader(&["--assignment", "sums", "class"])
        .env("PATH", "")
        .assert()
        .code(1)
        .stderr(contains("gcc is not on the PATH. Install it"));
    dir.grader(&["--assignment", "lab9", "class"])
        .assert()
        .code(2)
        .stderr(contains("lab4, pacman, set1"));
    dir.grader(&["--assignment", "sums", "empty"])
        .assert()
        .code(2)
        .stderr(contains("a folder per student"));
    dir.grader(&["--assignment", "sums", "nowhere"])
        .assert()
        .code(2)
        .stderr(contains("nowhere does not exist"));
    dir.grader(&["--assignment", "sums"]).assert().code(2);
}
