//! Faults and compiler errors, put into a beginner's sentence with their line.

use crate::support::{SUM, TestDir, assert_holds, solution};

/// The body's line is 5.
fn source(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint deep(int n) {{ return deep(n + 1) + 1; }}\nint main(void) {{ int n = 0; scanf(\"%d\", &n);\n{body}\nreturn 0; }}\n"
    )
}

#[test]
fn each_kind_of_fault_is_named_with_its_line() {
    let faults = [
        ("FILE *f = fopen(\"absent\", \"r\"); fscanf(f, \"%d\", &n);", "Line 5: A null pointer"),
        ("int a[2] = {0}; printf(\"%d\", a[n] == 5);", "Line 5: An index goes outside"),
        ("int *p = malloc(4); free(p); printf(\"%d\", *p * n);", "Line 5: Memory is used after"),
        ("deep(n);", "Line 3: The stack overflows"),
        ("printf(\"%d\", n / (n - 2));", "Line 5: A whole number is divided by zero"),
        ("n = n * 2000000000; printf(\"%d\", n);", "Line 5: A result is too large"),
        ("scanf(\"%d\", n);", "Line 5: `scanf` needs the variable's address"),
        ("int sum; while (n--) sum += n; printf(\"%d\", sum);", "Line 5: `sum` may be used before"),
        ("n = 1", "A `;` is missing"),
        ("total = n;", "Line 5: `total` is not declared"),
        ("prinft(\"5\");", "`prinft` is called, but defined nowhere"),
        ("if (n) {", "The braces do not match"),
    ];
    let dir = TestDir::with_sums("");
    for (id, (body, _)) in faults.iter().enumerate() {
        dir.write(&format!("class/s{id}/sum.c"), source(body));
    }
    let results = dir.grade("sums");
    for (id, (_, sentence)) in faults.iter().enumerate() {
        assert_holds(&dir.report(&format!("s{id}")), sentence);
    }
    assert_eq!(results.verdicts("s1"), ["wrong_output"], "an explanation changes no verdict");
    assert_holds(&dir.read("out/students/s0/report.html"), "<tr class=\"marked\"><th>5</th>");
}

#[test]
fn only_a_memory_clean_exercise_fails_a_program_that_gets_away_with_it() {
    for (settings, verdict) in [("", "passed"), ("memory_clean = true", "crashed")] {
        let dir = TestDir::with_sums(settings);
        dir.write("class/lucky/sum.c", source("char *p = malloc(2); p[n] = 0; puts(\"5\");"))
            .write("class/clean/sum.c", SUM);
        let results = dir.grade("sums");
        assert_eq!([results.verdicts("lucky"), results.verdicts("clean")], [[verdict], ["passed"]]);
    }
}

#[test]
fn where_the_sanitizers_do_not_build_the_report_says_so() {
    // gcc refuses to link the sanitizers statically, as it would if they were not installed.
    let dir = TestDir::with_sums("cflags = [\"-static\"]");
    assert_eq!(
        dir.write("class/1/sum.c", source("abort();")).grade("sums").verdicts("1"),
        ["crashed"]
    );
    assert_holds(&dir.report("1"), "sanitizers are not installed");
}

#[test]
fn a_wrap_around_bug_is_shown_on_a_tiny_grid() {
    let dir = TestDir::new();
    dir.write(
        "class/1/pacman.c",
        solution("pacman").replace("(row + size - 1) % size", "row ? row - 1 : 0"),
    )
    .grade("pacman");
    let report = dir.json("out/students/1/report.json");
    let smallest = &report["exercises"][0]["smallest_failure"];
    assert_eq!(smallest["invocation"], "./pacman level.txt U");
    assert_holds(smallest["input"].as_str().unwrap(), "| 2\n");
    assert_holds(&dir.read("out/students/1/report.html"), "The smallest input found that fails");
}

#[test]
fn slowness_on_large_inputs_is_told_from_an_endless_loop() {
    let dir = TestDir::with_sums("time_limit = 0.2");
    dir.write("sums/sum/large.in", "2000000000 1\n").write("sums/sum/large.out", "2000000001\n");
    let counting = "int b; scanf(\"%d\", &b); for (int i = 0; i < 9; i++) for (int k = 0; k < n; k++) b += !i;";
    dir.statuses(&[
        source(&format!("{counting} printf(\"%d\\n\", b);")),
        source(counting),
        source("for (;;);"),
    ]);
    assert_eq!(dir.results().verdicts("s0"), ["time_limit", "passed"]);
    assert_holds(&dir.report("s0"), "too slow for this large input");
    for id in ["s1", "s2"] {
        assert_holds(&dir.report(id), "Look for a loop that never ends");
    }
}
