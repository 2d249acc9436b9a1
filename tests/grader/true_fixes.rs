//! What `--locate` shows has to be true, and what it leaves out must not be.

use serde_json::Value;

use crate::locating::locate;
use crate::support::{TestDir, assert_holds};

const READ: &str = r#"int a, b; scanf("%d %d", &a, &b);"#;
const PAIRS: [&str; 6] = ["3 14", "20 47", "100 23", "5 61", "88 19", "73 41"];

/// The body starts on line 4.
fn source(above: &str, body: &str) -> String {
    format!("#include <stdio.h>\n{above}\nint main(void) {{\n{body}\nreturn 0;\n}}\n")
}

fn exercise(solution: &str, inputs: &[&str]) -> TestDir {
    let dir = TestDir::new();
    dir.write(
        "sums/assignment.toml",
        format!("{}reference = 'solution.c'", crate::support::SUM_MANIFEST),
    );
    for (number, input) in inputs.iter().enumerate() {
        dir.write(&format!("sums/sum/{number}.in"), format!("{input}\n"));
    }
    dir.write("sums/solution.c", solution).run("expect -a sums", 0);
    dir
}

fn located(solution: &str, wrong: &str, inputs: &[&str]) -> Value {
    let dir = exercise(solution, inputs);
    locate(dir.write("class/1/sum.c", wrong));
    dir.json("out/students/1/report.json")["exercises"][0].take()
}

fn suspects(found: &Value) -> Vec<u64> {
    found["suspects"]
        .as_array()
        .unwrap()
        .iter()
        .map(|suspect| suspect["line"].as_u64().unwrap())
        .collect()
}

#[test]
fn a_forgotten_statement_and_other_common_slips_are_mended() {
    let list = ["3 4 9 7", "4 8 2 30 9", "2 5 1", "5 1 20 3 6 2", "1 7"];
    let largest = "int n, x, best = -1, at = 0; scanf(\"%d\", &n);\nfor (int i = 0; i < n; i++) {\nscanf(\"%d\", &x);\n\
        if (x > best) {\nat = i;\nbest = x;\n}\n}\nprintf(\"%d\\n\", at);";
    let boxed = "struct { int w, h; } one, *p = &one;\nscanf(\"%d %d\", &(p->w), &(p->h));\nprintf(\"%d\\n\", p->w - p->h);";
    let squares = format!("{READ}\nprintf(\"%d\\n\", (a - 5) * (a - 5) + b * b);");
    let order = format!("{READ}\nif (a < b)\nputs(\"rises\");\nelse puts(\"falls\");");
    let early = format!(
        "{READ}\nif (a < b) {{\nputs(\"too small\");\nreturn 0;\n}}\nprintf(\"%d\\n\", a / b);"
    );
    let distance = format!("{READ}\nprintf(\"%d\\n\", a > b ? a - b : b - a);");
    let triangle = format!(
        "{READ} int c; scanf(\"%d\", &c);\nputs(a + b <= c || a + c <= b || b + c <= a ? \"flat\" : \"fine\");"
    );
    for (body, right, wrong, inputs) in [
        (largest, "best = x;\n", "", &list[..]),
        (boxed, "&(p->", "(p->", &PAIRS),
        (&squares, "(a - 5) * (a - 5) + b * b", "(a-5)^2 + b^2", &PAIRS),
        (&order, "else puts(\"falls\");", "", &PAIRS),
        (&early, "return 0;\n", "", &PAIRS),
        (&triangle, "<=", "<", &["1 2 3", "3 4 5", "9 4 6", "2 7 4", "5 5 9"]),
        (&distance, "a > b ? a - b : b - a", "a - b", &PAIRS),
    ] {
        let fix =
            located(&source("", body), &source("", &body.replace(right, wrong)), inputs)["fix"]
                .take();
        assert_eq!(fix["reach"], "complete", "{right}: {fix}");
    }
}

#[test]
fn a_slip_that_is_repeated_or_lies_in_a_loop_or_a_call_is_mended() {
    let list = ["3 4 9 7", "4 8 2 30 9", "2 5 1", "5 1 20 3 6 2", "1 7"];
    let read_list = "int n;\nscanf(\"%d\", &n);\nint v[n];\nfor (int i = 0; i < n; i++) scanf(\"%d\", &v[i]);\n";
    let backwards = format!("{read_list}for (int i = n - 1; i >= 0; i--) printf(\"%d\\n\", v[i]);");
    let pairs = format!(
        "{read_list}for (int i = 0; i < n; i++)\nfor (int j = i + 1; j < n; j++) printf(\"%d\\n\", v[i] + v[j]);"
    );
    let sizes = format!(
        "{READ} int gap = a - b;\nif (gap > 0) puts(\"more\");\nif (gap < -30) puts(\"far\");\nif (gap < 0) puts(\"less\");"
    );
    let first = format!("{READ}\nprintf(\"the first is %d\\n\", a);");
    let sum = format!("{read_list}printf(\"%d\\n\", total(v, n));");
    let total = "int total(int *v, int n) { int all = 0; while (n--) all += v[n]; return all; };";
    for (body, right, wrong, inputs) in [
        (&backwards, "int i = n - 1; i >= 0; i--", "int i = 0; i < n; i++", &list[..]),
        (&backwards, "scanf(\"%d\", &n);\nint v[n];", "int v[n];\nscanf(\"%d\", &n);", &list),
        (&pairs, "j = i + 1", "j = 0", &list),
        (&sizes, "(gap ", "(b ", &PAIRS),
        (&first, ", a);", ");", &PAIRS),
        (&sum, "total(v, n)", "total(v[n], n)", &list),
    ] {
        let fix = located(
            &source(total, body),
            &source(total, &body.replace(right, wrong)),
            inputs,
        )["fix"]
            .take();
        assert_eq!(fix["reach"], "complete", "{right}: {fix}");
    }
}

#[test]
fn a_fix_that_makes_a_faulty_program_compile_is_not_complete() {
    let solution = source("", &format!("{READ}\nprintf(\"%d\\n\", a + b);"));
    let body = format!(
        "{READ} int one[1] = {{0}};\nint unused = one[a > 0]\nprintf(\"%d\\n\", a + b + unused * 0);"
    );
    assert_eq!(located(&solution, &source("", &body), &PAIRS)["fix"]["reach"], "partial");
}

#[test]
fn an_edit_that_only_fits_the_cases_is_not_shown() {
    // In every case the first number is the larger, so printing it passes them all.
    let solution = source(
        "",
        &format!("{READ}\nint most = a;\nif (b > most) most = b;\nprintf(\"%d\\n\", most);"),
    );
    let wrong = source("", &format!("{READ}\nprintf(\"%d\\n\", b);"));
    let found = located(&solution, &wrong, &["9 2", "95 90", "12 11", "70 68", "30 4"]);
    assert_eq!(found["fix"], Value::Null);
    assert!(suspects(&found).contains(&5));
}

#[test]
fn a_fix_reads_nothing_outside_an_array_and_no_unset_value() {
    let solution = source("", &format!("{READ}\nprintf(\"%d\\n\", a + b);"));
    // What lies before the array is 0, and an unset `int` is negative in the graded build.
    let outside = source(
        "int before[8], one[1] = {1};",
        &format!(
            "{READ} int at = a > 0;\nprintf(\"%d\\n\", a + b + one[at - 1] * one[at - 1] * one[at - 1] * one[at - 1]);"
        ),
    );
    let unset = source(
        "",
        &format!("{READ} int unset[1];\nif (unset[a < 0] > 0)\nprintf(\"%d\\n\", a + b);"),
    );
    for (wrong, forbidden) in [(outside, "= a < 0"), (unset, "< 0)")] {
        let fix = located(&solution, &wrong, &PAIRS)["fix"].take();
        assert!(fix["after"].as_str().is_none_or(|after| !after.contains(forbidden)), "{fix}");
    }
}

#[test]
fn a_fix_adds_no_warning() {
    let solution = source("", &format!("{READ}\nprintf(\"%d\\n\", a);"));
    let wrong = source(
        "",
        &format!("{READ} int twice = b * 2;\nprintf(\"%d\\n\", a);\nprintf(\"%d\\n\", twice);"),
    );
    let found = located(&solution, &wrong, &PAIRS);
    assert!(
        found["fix"].is_null() || found["fix"]["after"].as_str().unwrap().contains("twice"),
        "{}",
        found["fix"]
    );
    assert_eq!(suspects(&found)[0], 6);
}

#[test]
fn dropping_the_input_is_no_partial_fix() {
    let answer = r#"puts(a < b ? "up" : "down");"#;
    let wrong =
        source("", &format!("int a = 0, b = 0;\nscanf(\"%d %d\", (int *)8, (int *)16);\n{answer}"));
    let found = located(&source("", &format!("{READ}\n{answer}")), &wrong, &PAIRS);
    assert_eq!((&found["fix"], suspects(&found)[0]), (&Value::Null, 5));
}

#[test]
fn a_line_that_never_ran_is_no_suspect() {
    let unused = "int unused(int a) { int b = a * 2;\nreturn b; }";
    let wrong = format!(
        "{READ}\nif (a < 0) {{\nint c = a * b;\nprintf(\"%d\\n\", c);\n}}\nputs(\"none\");"
    );
    let solution = source("", &format!("{READ}\nprintf(\"%d\\n\", a * a * b + 7);"));
    let mut lines = suspects(&located(&solution, &source(unused, &wrong), &PAIRS));
    lines.sort_unstable();
    assert_eq!(lines, [5, 6, 10, 11]);
}

#[test]
fn a_harmless_read_hides_no_file_that_did_not_open() {
    let dir = TestDir::new();
    dir.write("sums/assignment.toml", crate::support::SUM_MANIFEST);
    dir.write("sums/sum/one/files/data.txt", "1 2\n")
        .write("sums/sum/one/expected/stdout.txt", "3\n");
    let body = "int a, b, two[2] = {0}, at = 2; a = two[at];\nFILE *f = fopen(\"C:\\\\Data.txt\", \"r\");\n\
        CHECK fscanf(f, \"%d %d\", &a, &b);\nprintf(\"%d\\n\", a + b);";
    dir.write("class/1/sum.c", source("", &body.replace("CHECK", "")));
    locate(dir.write("class/2/sum.c", source("", &body.replace("CHECK", "if (!f) return 1;"))));
    for id in ["1", "2"] {
        let found = dir.json(&format!("out/students/{id}/report.json"))["exercises"][0].take();
        let causes = found["causes"].to_string();
        assert_holds(&causes, r"Line 5: The file `C:\\Data.txt` did not open");
        assert_holds(&causes, "it is named `data.txt`");
        assert!(
            !causes.contains("An index") && causes.contains("null pointer") == (id == "1"),
            "{causes}"
        );
        assert_holds(found["fix"]["after"].as_str().unwrap(), "fopen(\"data.txt\"");
    }
}

#[test]
fn the_cause_of_a_crash_is_the_fault_that_crashed() {
    let dir = TestDir::with_sums("");
    let harmless = format!("{READ} int two[2] = {{0}}; b = two[a] * 0;\n");
    dir.write("class/1/sum.c", source("", &format!("{harmless}printf(\"%d\", a / b);")));
    dir.write("class/2/sum.c", source("#include <assert.h>", &format!("{harmless}assert(b);")));
    dir.write(
        "class/3/sum.c",
        source("", "char word[4];\nfor (int i = 0; i < 99; i++) word[i + 16] = 7;"),
    );
    dir.grade("sums");
    let causes = |id| {
        dir.json(&format!("out/students/{id}/report.json"))["exercises"][0]["causes"].to_string()
    };
    assert_holds(&causes(1), "Line 5: A whole number is divided by zero");
    assert_eq!(causes(2), "[]");
    assert_holds(&causes(3), "Line 5: An index goes outside");
}

#[test]
fn an_unset_variable_is_named_though_zero_is_wrong_too() {
    let body = format!(
        "{READ}\nint rises FIRST;\nwhile (a > b) {{ rises = 0; a = b; }}\nif (rises == 1) puts(\"up\"); else if (rises == 0) puts(\"down\");"
    );
    let dir = exercise(&source("", &body.replace("FIRST", "= 1")), &PAIRS);
    dir.write("class/1/sum.c", source("", &body.replace("FIRST", ""))).grade("sums");
    assert_holds(&dir.report("1"), "`rises` may be used before");
}

#[test]
fn a_hint_is_left_out_where_another_bug_explains_every_failure() {
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/below/stdin.txt", "-4 1\n")
        .write("sums/sum/below/expected/stdout.txt", "-3\n");
    dir.write("sums/sum/below/case.toml", "hint = 'Mind the sign.'");
    dir.write(
        "class/1/sum.c",
        source("", &format!("{READ}\nprintf(\"%d\\n\", a < 0 ? 0 : a + b);")),
    );
    dir.write(
        "class/2/sum.c",
        source("", &format!("{READ} int sum;\nsum += a + b;\nprintf(\"%d\\n\", sum);")),
    );
    dir.grade("sums");
    assert_eq!(["1", "2"].map(|id| dir.report(id).contains("Mind the sign.")), [true, false]);
}

#[test]
fn marks_are_on_the_disk_before_failures_are_explained() {
    let dir = exercise(&source("", &format!("{READ}\nprintf(\"%d\\n\", a + b);")), &PAIRS[..1]);
    // Only the explanation has to wait for it, until the test ends the run.
    let slow = format!(
        "{READ}\n#ifdef __SANITIZE_ADDRESS__\nsleep(2);\n#endif\nprintf(\"%d\\n\", a / (b - 14));"
    );
    dir.write("class/1/sum.c", source("#include <unistd.h>", &slow));
    dir.write("class/2/sum.c", dir.read("sums/solution.c"));
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_grader"));
    let mut run = command
        .args(["-a", "sums", "class", "-o", "out"])
        .current_dir(dir.path(""))
        .spawn()
        .unwrap();
    crate::site::client::wait_for("the marks", || {
        dir.path("out/results.json").exists().then_some(())
    });
    run.kill().and_then(|()| run.wait()).unwrap();
    assert_eq!(dir.marks(), "1=0 2=10");
    assert!(!dir.report("1").contains("Line 8"));

    assert_eq!(dir.remark(""), "1=0 2=10");
    assert_holds(&dir.report("1"), "Line 8: A whole number is divided by zero");
}
