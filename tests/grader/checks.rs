//! Named checks that call the student's functions.

use crate::support::{TestDir, assert_holds, program};

const HEADER: &str =
    "int add(int a, int b);\nchar *upper(char *text);\ndouble half(int n);\nvoid count(int n);\n";
const CHECKS: &str = r#"#include "sum.h"
static const int swordfish = 4711;

CHECK(adds, 2) {
    int sums[3], i;
    for (i = 0; i < 3; i++) {
        NOTE("i is %d", i);
        EXPECT_EQ(sums[i] = add(i, 2), i + 2);
    }
    EXPECT_ARRAY(sums, 2, 3, 4);
}
CHECK(shouts, 1.5) { char text[] = "ab"; EXPECT(upper(text) == text); EXPECT_EQ(text[0], 'A'); EXPECT_EQ(text, "AB"); }
CHECK(halves, 0.5) { EXPECT_EQ(half(1), 0.5); EXPECT_NEAR(half(3), 1.4, 0.2); }
CHECK(counts, 1) { EXPECT_PRINTS(count(3), "1 2 3"); }
HIDDEN_CHECK(trap, 3) { int unused, i; for (i = 0; i < 200000; i++) EXPECT_EQ(add(swordfish, i), swordfish + i); }
"#;
const RIGHT: &str = r#"#include <stdio.h>
#include <stdlib.h>
int add(int a, int b) { return a + b; }
char *upper(char *text) { char *c; for (c = text; *c; c++) *c -= 32; return text; }
double half(int n) { return n / 2.0; }
void count(int n) { int i; for (i = 1; i <= n; i++) printf("%d\n", i); }
"#;

fn with_checks(settings: &str) -> TestDir {
    let dir = TestDir::new();
    let keys = "name = 'sum'\nfile = 'sum.c'\nsupplied = ['sum.h']\nchecks = 'checks.c'";
    dir.write(
        "sums/assignment.toml",
        format!("title = 'Sums'\n[[exercise]]\n{keys}\n{settings}\n"),
    );
    dir.write("sums/sum.h", HEADER)
        .write("sums/checks.c", CHECKS)
        .write("sums/solution/sum.c", RIGHT);
    dir
}

#[test]
fn a_failure_shows_the_call_and_both_values_and_costs_its_own_points() {
    let dir = with_checks("");
    let faults = [
        ("a + b", "a * b + 2", "sums[i] = add(i, 2): expected 3, got 4 (i is 1)", 3.0),
        ("*c; c++", "c[1]; c++", "text: expected \"AB\", got \"Ab\"", 6.5),
        ("-= 32", "-= 31", "text[0]: expected 'A' (65), got 'B' (66)", 6.5),
        ("return text", "return 0", "Expected to be true, but is false: upper(text) == text", 6.5),
        ("2.0", "2", "half(1): expected 0.5, got 0", 7.5),
        ("%d\\n", "%d", "count(3): expected it to print \"1 2 3\", but it printed \"123\"", 7.0),
        ("return n / 2.0", "exit(0)", "The program ended before the test had finished", 7.5),
        ("return n / 2.0", "return *(int *)0", "Line 5: A null pointer is used", 7.5),
        ("double half", "double halve", "This test calls `half`", 7.5),
    ];
    dir.statuses(&faults.map(|(old, new, ..)| RIGHT.replace(old, new)));
    for (index, (_, _, said, score)) in faults.into_iter().enumerate() {
        assert_holds(&dir.report(&format!("s{index}")), said);
        assert_eq!(
            dir.results().student(&format!("s{index}"))["score"].as_f64(),
            Some(score),
            "{said}"
        );
    }
    assert_holds(&dir.report("s0"), ">         EXPECT_EQ(sums[i] = add(i, 2), i + 2);");
}

#[test]
fn the_students_main_prints_and_names_do_no_harm() {
    let dir = with_checks(
        "cflags = ['-std=c90', '-pedantic-errors']\nrules = [{ functions = 4, cost = 1 }]",
    );
    let talkative = RIGHT.replace(
        "return a + b",
        r#"printf("adding %d\n", a); fputs("here we go\n", stderr); return a + b"#,
    );
    let own_names = format!("{RIGHT}int swordfish, fail, note;\nint strcmp;\n");
    dir.assert_all_pass(&[format!("{RIGHT}int main(void) {{ for (;;); }}"), talkative, own_names]);
    assert_eq!(dir.marks(), "s0=8 s1=8 s2=8");
}

#[test]
fn hidden_checks_reach_no_student() {
    let dir = with_checks("reference = 'solution/sum.c'");
    let prying = r#"FILE *own = fopen("/proc/self/exe", "rb"); int c, last = 0;
        while (own && (c = getc(own)) != EOF) { if (last == 's' && c == 'w') printf("s"); if (last == 's' && c == 'w') for (; c > 32 && c < 127; c = getc(own)) putchar(c); last = c; }
        return 0"#;
    dir.statuses(&[
        RIGHT.replace("a + b", "(a + b) % 99"),
        RIGHT.replace("return n / 2.0", prying),
    ]);
    assert_holds(&dir.report("s0"), "add(swordfish, i): expected 4711");
    dir.run("export reports -o out --to copies", 0);
    dir.run("copy -a sums -o handout", 0);
    for secret in ["swordfish", "4711", "trap", "unused"] {
        assert_eq!(
            [dir.files_holding("copies", secret), dir.files_holding("handout", secret)].concat(),
            [""; 0]
        );
    }
    assert!(!dir.files_holding("copies", "half(1)").is_empty());
    assert_holds(&dir.run("try -a handout class/s0/sum.c", 0), "4 of 4 tests passed");
    assert_holds(
        &dir.run("try -a handout class/s0/sum.c", 0),
        "Hidden cases of `sum` that were not run: 1",
    );
}

#[test]
fn checks_and_cases_of_main_share_the_points() {
    let dir = with_checks("points = 10");
    dir.write("sums/sum/cases.toml", "[[case]]\nstdout = 'hi'\n");
    dir.statuses(&[format!("{RIGHT}{}", program("puts(\"hi\");")), RIGHT.to_owned()]);
    assert_eq!(dir.marks(), "s0=10 s1=8");
    assert_holds(
        &dir.edit("points = 10", "points = 8").run("check -a sums", 2),
        "make `points` more",
    );
}

#[test]
fn a_faulty_check_gives_no_marks() {
    let dir = with_checks("reference = 'solution/sum.c'\nextra_files = ['*.h']");
    dir.write("class/1/sum.c", RIGHT).write("sums/checks.c", CHECKS.replace("1.4", "14"));
    assert_holds(&dir.run("-a sums class -o out", 2), "does not pass in `halves`");
    dir.write("sums/checks.c", CHECKS.replace("1.4", "one"));
    assert_holds(&dir.run("check -a sums", 1), "checks.c:13:");
    dir.run("-a sums class -o out", 1);
    assert_eq!(dir.results().status("1", "sum"), "ungraded");
}

#[test]
fn mutants_and_fixes_work_through_checks() {
    let dir = with_checks("reference = 'solution/sum.c'");
    dir.write("sums/checks.c", CHECKS.replace("200000", "3"));
    assert_holds(&dir.run("check -a sums --mutants", 0), "(100%)");
    let report =
        dir.write("sum.c", RIGHT.replace("i <= n", "i < n")).run("try -a sums sum.c --locate", 0);
    assert_holds(&report, "no test fails");
}
