//! Things that students' programs really do.

use crate::support::{SUM, SUM_MANIFEST, TestDir, assert_holds, program};

/// Grades one solution to `sums`, and returns its verdict, or else its status, and its report.
fn grade(settings: &str, source: impl AsRef<[u8]>) -> (String, String) {
    let dir = TestDir::with_sums(settings);
    let results = dir.write("class/1/sum.c", source).grade("sums");
    let verdict =
        results.verdicts("1").first().copied().unwrap_or(results.status("1", "sum")).to_owned();
    (verdict, dir.report("1"))
}

#[track_caller]
fn assert_graded(source: impl AsRef<[u8]>, verdict: &str, pieces: &[&str]) -> String {
    let (found, report) = grade("", source);
    assert_eq!(found, verdict, "{report}");
    for piece in pieces {
        assert_holds(&report, piece);
    }
    report
}

#[test]
fn stray_bytes_and_blank_lines_are_made_visible() {
    assert_graded(
        program(r#"printf("\n\n5\r"); putchar(0xff); printf("\033[2J");"#),
        "wrong_output",
        &["+ ↵", "5␍‹FF›␛[2J"],
    );
}

#[test]
fn what_was_printed_before_a_crash_or_a_loop_is_shown() {
    assert_graded(
        program(r#"printf("xyzzy"); *(volatile int *)0 = 1;"#),
        "crashed",
        &["| xyzzy", "segmentation fault"],
    );
    assert_graded(
        program(r#"printf("xyzzy"); for (;;);"#),
        "time_limit",
        &["| xyzzy", "1 s of CPU"],
    );
    let recursion = "#include <stdio.h>\nint f(int n) { return f(n + 1) + 1; }\nint main(void) { printf(\"xyzzy\"); return f(0); }";
    assert_graded(recursion, "crashed", &["| xyzzy"]);
}

#[test]
fn a_flood_is_stopped_and_its_report_stays_small() {
    let report = assert_graded(
        program(r#"for (;;) puts("");"#),
        "output_limit",
        &["lines cut here", "1 MiB"],
    );
    assert!(report.len() < 5000);
}

#[test]
fn asking_after_the_input_has_ended_is_told_from_reading_to_its_end() {
    assert_graded(
        program(r#"int n; while (scanf("%d", &n) != 1 || n < 30);"#),
        "input_exhausted",
        &["kept asking"],
    );
    assert_graded(
        program(r#"int n = 0; do { puts("Again"); scanf("%d", &n); } while (n < 30);"#),
        "input_exhausted",
        &[],
    );
    assert_graded(program(r#"while (getchar() != 'q');"#), "input_exhausted", &[]);
    assert_graded(
        program(r#"int n, s = 0; while (scanf("%d", &n) == 1) s += n; printf("%d\n", s);"#),
        "passed",
        &[],
    );
    assert_graded(
        program(
            r#"int n, s = 0; for (int i = 0; i < 50000; i++) if (scanf("%d", &n) == 1) s += n; printf("%d", s);"#,
        ),
        "passed",
        &[],
    );
}

#[test]
fn the_maths_library_links_wherever_it_was_written() {
    let source =
        program(r#"double a, b; scanf("%lf %lf", &a, &b); printf("%g\n", sqrt(pow(a + b, 2)));"#);
    for settings in ["", r#"cflags = ["-lm", "-Wall"]"#, r#"cflags = ["-std=c99"]"#] {
        assert_eq!(grade(settings, &source).0, "passed", "{settings}");
    }
}

#[test]
fn old_forms_of_main_and_gets_compile_with_a_note() {
    let body =
        r#"{ char s[80]; int a, b; gets(s); sscanf(s, "%d %d", &a, &b); printf("%d\n", a + b); }"#;
    assert_graded(
        format!("#include <stdio.h>\nmain() {body}"),
        "passed",
        &["Line 2: `main` has no return type", "`gets`"],
    );
    let (verdict, report) =
        grade("check_exit_code = true", format!("#include <stdio.h>\nvoid main() {body}"));
    assert_eq!(verdict, "passed");
    assert_holds(&report, "not `void main`");
}

const FROM_WINDOWS: &str = r#"#include <stdio.h>
#include <conio.h>
#include <windows.h>
int main() {
    int a, b;
    system("chcp 1253>nul"); SetConsoleOutputCP(CP_UTF8); system("cls"); system("pause");
    getch(); Sleep(60000);
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
    getch();
}"#;

#[test]
fn windows_habits_do_nothing_and_get_notes() {
    assert_graded(
        FROM_WINDOWS,
        "passed",
        &["Line 2: `conio.h`", "Line 3: `windows.h`", "Line 6: `system`"],
    );
}

#[test]
fn an_assignment_can_turn_the_allowances_off() {
    let (status, report) = grade("allow_old_habits = false", FROM_WINDOWS);
    assert_eq!(status, "compile_error");
    assert_holds(&report, "conio.h: No such file");
}

#[test]
fn a_students_own_function_may_have_a_library_name() {
    let source = "int printf(const char *, ...);\nint getline(int a) { return a; }\nint getch(void) { return 3; }\n\
                  int raise, read;\nint main(void) { printf(\"%d\\n\", getline(2) + getch() + raise + read); return 0; }";
    assert_graded(source, "passed", &[]);
}

#[test]
fn a_source_in_a_greek_code_page_behaves_as_in_utf8() {
    let source = program(r#"char s[40]; scanf("%39s", s); puts(strcmp(s, "τέλος") ? "no" : "5");"#);
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/small.in", "τέλος\n")
        .write("class/1/sum.c", encoding_rs::WINDOWS_1253.encode(&source).0);
    assert_eq!(dir.grade("sums").status("1", "sum"), "passed");
}

#[test]
fn an_unset_variable_prints_the_same_every_time_and_its_line_is_named() {
    let source = "#include <stdio.h>\nint main(void) {\nlong sum;\nprintf(\"%ld %p\\n\", sum, (void *)&sum);\nreturn 0; }";
    let output = || {
        assert_graded(source, "wrong_output", &["Line 4: `sum`"])
            .lines()
            .find(|line| line.contains("0x"))
            .unwrap()
            .to_owned()
    };
    assert_eq!(output(), output());
}

#[test]
fn a_huge_initialised_array_is_told_which_limit_it_passed() {
    assert_graded(
        format!("int big[100000000] = {{1}};\n{SUM}"),
        "compile_error",
        &["limit of 64 MiB"],
    );
}

#[test]
fn the_encoding_of_a_source_is_named_and_the_assignment_can_choose_it() {
    let latin1 = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let source =
        program(r#"char s[40]; scanf("%39s", s); puts(strcmp(s, "été") ? "no" : "Résultat");"#);
    let sources = [latin1(&source), source.into_bytes()];
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/small.in", "été\n").write("sums/sum/small.out", "Résultat\n");
    assert_eq!(dir.statuses(&sources), ["failed", "passed"]);
    assert_holds(
        &dir.report("s0"),
        "sum.c is not saved as Unicode, so it was read as windows-1253",
    );
    assert!(!dir.report("s1").contains("Unicode"));

    dir.write("sums/assignment.toml", format!("encoding = \"Latin-1\"\n{SUM_MANIFEST}"));
    dir.write("sums/sum/small.in", latin1("été\n"))
        .write("sums/sum/small.out", latin1("Résultat\n"));
    dir.assert_all_pass(&sources);
    assert_holds(&dir.report("s0"), "read as windows-1252");
    dir.write("sums/assignment.toml", format!("encoding = \"French\"\n{SUM_MANIFEST}"));
    assert_holds(&dir.output(&["check", "-a", "sums"], 2), "name an encoding");
}

#[test]
fn an_input_with_no_last_line_end_is_warned_of_and_explained() {
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/bare.in", "1 4").write("sums/sum/bare.out", "5\n");
    assert_holds(&dir.output(&["check", "-a", "sums"], 0), "no last line end in `bare`");
    dir.statuses(&[program("while (getchar() != '\\n'); puts(\"5\");")]);
    assert_eq!(dir.results().verdicts("s0"), ["input_exhausted", "passed"]);
    assert_holds(&dir.report("s0"), "An input ends with no line end");
}

#[test]
fn each_case_limits_output_by_its_own_size() {
    let dir = TestDir::with_sums("");
    dir.write("sums/sum/long.in", "1\n".repeat(40_000)).write("sums/sum/long.out", "40000\n");
    let asking = r#"int n, sum = 0; while (fputs("Give me one more number, or end the input: ", stderr), scanf("%d", &n) == 1) sum += n;"#;
    dir.write("class/1/sum.c", program(&format!("{asking} printf(\"%d\\n\", sum);")));
    dir.write("class/2/sum.c", program("for (;;) puts(\"More.\");"));
    assert_eq!(dir.mark("class"), "1=10 2=0");
    for limit in [" 1 MiB", " 20 MiB"] {
        assert_holds(&dir.report("2"), limit);
    }
}
