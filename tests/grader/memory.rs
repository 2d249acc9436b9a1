//! Leaks, unset memory, and the sanitizers under every kind of build.

use crate::containment::grader_on;
use crate::support::{SUM, SUM_MANIFEST, TestDir, assert_holds, program};

const NO_LEAKS: &str = "rules = [{ no_leaks = true, cost = 2 }]";
const BY_MAKE: &str = "build = \"make\"\nrun = \"./sum\"";

/// The body starts on line 9.
fn five(body: &str) -> String {
    program(&format!("{body}\nputs(\"5\");"))
}

fn scores(dir: &TestDir, count: usize) -> Vec<f64> {
    let results = dir.results();
    (0..count).map(|id| results.student(&format!("s{id}"))["score"].as_f64().unwrap()).collect()
}

#[test]
fn a_leak_costs_once_and_its_line_is_named_in_both_tiers() {
    let dir = TestDir::with_sums(NO_LEAKS);
    dir.assert_all_pass(&[
        five("char *p = malloc(4), *q = strdup(\"a\"); size_t n = 4; getline(&p, &n, stdin); free(realloc(p, 999)); free(q);"),
        five("FILE *kept = fopen(\"notes\", \"w\"); fputs(\"a\", kept); if (!fork()) { malloc(1); exit(0); } fclose(kept);"),
        five("static char *kept;\nkept = malloc(4);"),
        five("for (int i = 0; i < 99; i++) calloc(1, 4);\nstrdup(\"a\");\nchar *line = 0; size_t n; getline(&line, &n, stdin);"),
        program("malloc(1); puts(\"5\"); _exit(0);"),
    ]);
    let assert_found = || {
        assert_eq!(scores(&dir, 5), [10.0, 10.0, 8.0, 8.0, 10.0]);
        assert_holds(
            &dir.report("s2"),
            "Line 10: Memory that is allocated here is never freed, as in the test small.",
        );
        for line in ["Line 9: Memory", "Line 10: Memory", "Line 11: Memory"] {
            assert_holds(&dir.report("s3"), line);
        }
        assert_holds(&dir.read("out/results.json"), "Student s4: `no_leaks` could not be checked");
    };
    assert_found();
    std::fs::remove_dir_all(dir.path("out")).unwrap();
    grader_on(&dir, "n", &["-a", "sums", "class", "-o", "out"]).assert().success();
    assert_found();
}

#[test]
fn memory_is_checked_under_a_makefile_whatever_it_says() {
    let dir = TestDir::with_sums(&format!("{BY_MAKE}\nmemory_clean = true\n{NO_LEAKS}"));
    let makefiles = ["CFLAGS = -O2 -Wall\nsum: sum.o\n", "CC = /usr/bin/gcc\nsum: sum.o\n"];
    let sources = [
        five("char *p = malloc(4); free(p); *(volatile char *)p = 0;"),
        five("malloc(4);"),
        SUM.to_owned(),
    ];
    for makefile in makefiles {
        for id in 0..sources.len() {
            dir.write(&format!("class/s{id}/Makefile"), makefile);
        }
        assert_eq!(dir.statuses(&sources), ["failed", "passed", "passed"]);
        assert_eq!(scores(&dir, 3), [0.0, 8.0, 10.0]);
        assert_holds(&dir.report("s0"), "sum.c, line 9: Memory is used after it was freed");
        assert_holds(&dir.report("s1"), "sum.c, line 9: Memory that is allocated here");
    }
    dir.write("class/s0/Makefile", "sum:\n\t`echo /usr/bin`/gcc -o sum sum.c\n").grade("sums");
    assert_holds(&dir.read("out/results.json"), "Student s0: `memory_clean` could not be checked");
}

#[test]
fn new_without_delete_is_a_leak_and_a_container_is_none() {
    let dir = TestDir::with_sums("");
    let keys = format!("build = \"g++ -o sum sum.cpp\"\nrun = \"./sum\"\n{NO_LEAKS}");
    dir.write("sums/assignment.toml", SUM_MANIFEST.replace("sum.c", "sum.cpp") + &keys);
    let source = "#include <iostream>\n#include <vector>\nstd::vector<std::string> all(9, std::string(99, 'a'));\n\
                  int main() { int *p = new int(5); std::cout << *p << '\\n'; delete p; }";
    dir.write("class/s0/sum.cpp", source)
        .write("class/s1/sum.cpp", source.replace("delete p;", ""))
        .grade("sums");
    assert_eq!(scores(&dir, 2), [10.0, 8.0]);
    assert_holds(&dir.report("s1"), "Line 4: Memory that is allocated here");
}

#[test]
fn what_the_driver_allocates_counts_only_where_the_reference_frees_it() {
    let driver = "#include <stdio.h>\n#include <stdlib.h>\nvoid drop(void *);\n\
                  int main(void) { malloc(1);\ndrop(malloc(2)); puts(\"5\"); }";
    let sources = ["#include <stdlib.h>\nvoid drop(void *p) { free(p); }", "void drop(void *p) {}"];
    let graded = |keys: &str| {
        let dir = TestDir::with_sums(&format!("supplied = [\"driver.c\"]\n{keys}\n{NO_LEAKS}"));
        dir.write("sums/driver.c", driver)
            .write("sums/solution.c", sources[0])
            .assert_all_pass(&sources);
        dir
    };
    let (with, without) = (graded("reference = \"solution.c\""), graded(""));
    assert_eq!([scores(&with, 2), scores(&without, 2)], [[10.0, 8.0], [10.0, 10.0]]);
    assert_holds(&with.report("s1"), "driver.c:5 is yours to free");
    assert_holds(&without.report("s1"), "driver.c:5 is never freed. This costs nothing");

    with.write("sums/solution.c", "#include <stdlib.h>\nvoid drop(void *p) { malloc(3); }");
    assert_holds(
        &with.output(&["check", "-a", "sums"], 1),
        "never frees the memory or closes the file that it takes at sum.c:2",
    );
    assert_holds(
        &with.output(&["-a", "sums", "class", "-o", "out"], 0),
        "warning: The reference of sum never frees",
    );
}

const READ: &str = "int a, b, spare[9]; scanf(\"%d %d\", &a, &b);";

fn lucky_programs() -> [String; 5] {
    [
        "int sum; sum += a + b; printf(\"%d\\n\", sum);",
        "int x, y[a]; printf(\"%d\\n\", a + b + x + y[1]);",
        "char text[9]; text[0] = '0' + a + b; puts(text);",
        "int *p = malloc(40); p[5] = 7; free(p); int *q = malloc(40); printf(\"%d\\n\", a + b + q[5]); free(q);",
        "int sum; sum += a * b; printf(\"%d\\n\", sum);",
    ]
    .map(|body| program(&format!("{READ}\n{body}")))
}

#[test]
fn a_program_that_needs_zeroed_memory_is_told_so_with_its_variables() {
    let dir = TestDir::with_sums("");
    assert_eq!(dir.statuses(&lucky_programs()), ["failed"; 5]);
    for (id, expected) in
        [&["sum"][..], &["x", "y"], &["text"], &["q"], &[]].into_iter().enumerate()
    {
        let report = dir.report(&format!("s{id}"));
        let named = report.lines().filter(|line| line.contains("Starting it at zero"));
        assert_eq!(
            named.map(|line| line.split('`').nth(1).unwrap()).collect::<Vec<_>>(),
            expected,
            "{report}"
        );
        assert_eq!(
            report.contains("passes every test when its memory starts as zeros"),
            !expected.is_empty()
        );
    }
}

#[test]
fn an_index_out_of_range_is_not_blamed_on_the_variable_beside_it() {
    let dir = TestDir::with_sums("");
    let body = "int n = 0, t[2] = {2, 3};\nint u[2]; u[0] = n;\n\
                for (int i = -1; i < 2; i++) n += t[i];\nprintf(\"%d\\n\", n);";
    dir.statuses(&[program(body)]);
    assert_holds(&dir.report("s0"), "Line 11: An index goes outside its array");
    assert_holds(&dir.report("s0"), "The array is `t`.");
    assert!(!dir.report("s0").contains("Starting it at zero"));
}

#[test]
fn an_assignment_can_charge_a_fixed_cost_for_unset_memory() {
    for keys in ["", "memory_clean = true"] {
        let dir = TestDir::with_sums(&format!("unset_memory_cost = 3\n{keys}"));
        assert_eq!(
            dir.statuses(&lucky_programs()),
            ["passed", "passed", "passed", "passed", "failed"]
        );
        assert_eq!(scores(&dir, 5), [7.0, 7.0, 7.0, 7.0, 0.0]);
        assert_holds(
            &dir.report("s0"),
            "Line 10: The program relies on memory that starts as zeros",
        );
    }
}

#[test]
fn the_fixed_cost_never_leaves_a_failing_program_worse_off() {
    let source = [program(&format!("{READ} int sum; printf(\"%d\\n\", a == 2 ? sum + 5 : 7);"))];
    for (cost, score) in [(1, 4.0), (6, 0.0)] {
        let dir = TestDir::with_sums(&format!("unset_memory_cost = {cost}"));
        dir.write("sums/sum/other.in", "4 4\n")
            .write("sums/sum/other.out", "8\n")
            .statuses(&source);
        assert_eq!(scores(&dir, 1), [score]);
        assert_eq!(dir.report("s0").contains("passes 1 of 2 tests when"), cost == 6);
    }
}
