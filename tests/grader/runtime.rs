//! What we add to a build must never fail a correct program.

use std::process::Command;

use crate::support::{TestDir, assert_holds, program, project};

/// The default build, and one by a command.
pub const BUILDS: [&str; 2] = ["", "build = \"cc -o sum sum.c\"\nrun = \"./sum\""];

pub fn with(above: &str, body: &str) -> String {
    format!("{above}\n{}", program(body))
}

#[test]
fn a_large_local_array_is_not_filled_over_and_over() {
    let calls = r#"int s = 0; for (int i = 0; i < 200000; i++) s += f(i, 500000); printf("%d\n", s - 99995);"#;
    let sources = [
        with("int f(int i, int n) { int t[1000000]; t[0] = i; return t[0] & 1; }", calls),
        with("int f(int i, int n) { int t[n]; t[0] = i; return t[0] & 1; }", calls),
        with(
            "struct big { int t[500000]; };\nint f(int i, int n) { struct big b; return b.t[i] = i & 1; }",
            calls,
        ),
        program(
            r#"int s = 0; for (int i = 0; i < 200000; i++) { int t[500000]; t[i] = i; s = t[i]; } puts("5");"#,
        ),
    ];
    for settings in ["", "cflags = [\"-O2\"]", "memory_clean = true\ntime_limit = 0.2"] {
        TestDir::with_sums(settings).assert_all_pass(&sources);
    }
}

#[test]
fn an_unset_variable_is_no_lucky_zero_beside_a_large_array() {
    let source = "#include <stdio.h>\nint f(void) { int t[9000], sum; t[0] = 5; return sum + t[0]; }\n\
                  int main(void) { printf(\"%d\\n\", f()); }";
    assert_eq!(TestDir::with_sums("").statuses(&[source]), ["failed"]);
}

#[test]
fn the_stack_limit_allows_deep_recursion() {
    let deep = [with(
        "int f(int n) { return n ? 1 + f(n - 1) : 0; }",
        r#"printf("%d\n", f(1000000) - 999995);"#,
    )];
    assert_eq!(TestDir::with_sums("").statuses(&deep), ["failed"]);
    TestDir::with_sums("stack_limit = 128\nmemory_clean = true").assert_all_pass(&deep);
    assert_holds(
        &TestDir::with_sums("stack_limit = 4096").output(&["check", "-a", "sums"], 2),
        "1024",
    );
}

#[test]
fn wide_characters_print_in_any_locale_that_is_asked_for() {
    let headers = "#include <locale.h>\n#include <wchar.h>";
    let sources = [
        with(headers, r#"setlocale(LC_ALL, ""); wprintf(L"Σωστά %.1f\n", 2.5);"#),
        with(headers, r#"setlocale(LC_ALL, "el_GR.UTF-8"); printf("%ls %.1f\n", L"Σωστά", 2.5);"#),
        with(headers, r#"if (setlocale(LC_CTYPE, "Greek")) fputws(L"Σωστά 2.5\n", stdout);"#),
    ];
    for build in BUILDS {
        TestDir::with_sums(build)
            .write("sums/sum/small.out", "Σωστά 2.5\n")
            .assert_all_pass(&sources);
    }
}

#[test]
fn finished_lines_come_once_and_in_order() {
    let sources = [
        r#"puts("one"); if (fork() == 0) exit(0); wait(NULL); puts("two");"#,
        r#"puts("one"); if (fork() == 0) { puts("two"); _exit(0); } wait(NULL);"#,
        r#"puts("one"); puts("two"); _Exit(0);"#,
        r#"puts("one"); write(1, "two\n", 4);"#,
        // A linker may store `write` as the end of `fwrite`.
        r#"fwrite("one\n", 1, 4, stdout); write(1, "two\n", 4);"#,
    ];
    for build in BUILDS {
        let dir = TestDir::with_sums(build);
        dir.write("sums/sum/small.out", "one\ntwo\n")
            .assert_all_pass(&sources.map(|it| with("#include <sys/wait.h>", it)));
    }
}

#[test]
fn in_a_dialogue_the_streams_are_the_programs_own() {
    let sum = r#"int a, b; printf("First: "); scanf("%d", &a); scanf("%d", &b); printf("Sum: %d\n", a + b);"#;
    let dir = TestDir::new();
    dir.write("sum.c", program(sum)).init(&[r"3\n14", r"20\n47", r"100\n23", r"5\n61"], 0);
    let wide =
        r#"int a, b; wprintf(L"First: "); wscanf(L"%d %d", &a, &b); wprintf(L"Sum: %d\n", a + b);"#;
    dir.assert_all_pass(&[
        program(&format!("fclose(stderr); {sum}")),
        program(&format!(r#"freopen("debug.log", "w", stderr); fputs("Sum: 1\n", stderr); {sum}"#)),
        program(&format!("{sum} fclose(stdout); fclose(stderr);")),
        program(&sum.replace("printf(", "fprintf(stderr, ")),
        with("#include <wchar.h>", wide),
    ]);
}

#[test]
fn char_is_signed_unless_the_assignment_says_otherwise() {
    let source = [program(r#"char c = 200; puts(c < 0 ? "5" : "unsigned");"#)];
    assert_eq!(TestDir::with_sums("cflags = [\"-funsigned-char\"]").statuses(&source), ["failed"]);
    for build in BUILDS {
        TestDir::with_sums(build).assert_all_pass(&source);
    }
}

#[test]
fn a_global_may_have_the_name_of_any_function_outside_stdio() {
    let names = "syscall, sigaction, sigaltstack, getenv, kill, time, random, rand, signal, system, environ, getpid";
    let source = format!(
        "int printf(const char *, ...), scanf(const char *, ...);\nint {names};\n\
         int main(void) {{ while (scanf(\"%d\", &time) == 1) syscall += time; printf(\"%d\\n\", syscall); }}"
    );
    for build in BUILDS {
        TestDir::with_sums(build).assert_all_pass(&[&source]);
    }
}

#[test]
fn the_runtime_calls_only_names_that_no_student_may_take() {
    const OF_STANDARD_C: &str = "exit feof fflush fopencookie fprintf fwrite getc setvbuf snprintf stderr stdin stdout \
                                 vfprintf vfscanf vsnprintf";
    let dir = TestDir::new();
    let mut called = std::collections::BTreeSet::new();
    for file in project("src/build/runtime").read_dir().unwrap().map(|entry| entry.unwrap().path())
    {
        if file.extension().is_some_and(|ending| ending == "c") {
            let flags = ["-c", "-O1", "-fno-builtin", "-U_FORTIFY_SOURCE", "-o", "one.o"];
            assert!(
                Command::new("gcc")
                    .current_dir(dir.path(""))
                    .args(flags)
                    .arg(file)
                    .status()
                    .unwrap()
                    .success()
            );
            let names = String::from_utf8(
                Command::new("nm").arg("-u").arg(dir.path("one.o")).output().unwrap().stdout,
            );
            called.extend(
                names
                    .unwrap()
                    .lines()
                    .filter_map(|line| line.split_whitespace().last())
                    .map(String::from),
            );
        }
    }
    called.retain(|name| !name.starts_with('_'));
    assert_eq!(Vec::from_iter(called).join(" "), OF_STANDARD_C);
}

#[test]
fn a_long_dialogue_is_the_same_whether_the_runtime_or_the_sandbox_types_it() {
    let reference = r#"int n, s = 0; while (printf("Next: "), scanf("%d", &n), n) printf("Sum: %d\n", s += n);"#;
    let inputs = [7, 11, 13].map(|step| {
        (1..50).map(|at| format!(r"{}\n", at * step % 23 + 1)).collect::<String>() + "0"
    });
    let dir = TestDir::new();
    dir.write("sum.c", program(reference)).init(&inputs.each_ref().map(String::as_str), 0);
    let wrong = reference.replace("s += n", "s += n + (s > 300)");
    let bodies = [
        reference.to_owned(),
        format!(
            "int *seen = malloc(100), at = 0; {}",
            reference.replace("s += n", "s += seen[at++] = n")
        ),
        wrong.replace(r#""%d", &n"#, r#""%d\n", &n"#),
        wrong.replace(r#"scanf("%d", &n)"#, r#"scanf("%d", &n), fflush(stdin)"#),
        format!(r#"setbuf(stdin, NULL); {wrong} getchar(); getchar(); puts("Bye");"#),
        format!("char line[3]; {}", wrong.replace(r#"scanf("%d", &n)"#, "n = atoi(gets(line))")),
        reference.replace("&n), n)", "&n), s < 400)"),
        reference.replace("s += n", "s += s > 300 ? *(int *)8 : n"),
        format!(r#"{reference} while (scanf("%d", &n) != 1);"#),
    ];
    let reports = |extra: &str| {
        let statuses =
            dir.statuses(&bodies.each_ref().map(|body| program(&format!("{body} {extra}"))));
        assert_eq!(statuses.iter().filter(|status| *status == "passed").count(), 2, "{statuses:?}");
        let tests = |id| {
            dir.json(&format!("out/students/s{id}/report.json"))["exercises"][0]["tests"].clone()
        };
        (0..bodies.len()).map(tests).collect::<Vec<_>>()
    };
    // A program that may ask whether it is at a terminal is always typed for by the sandbox.
    assert_eq!(reports(""), reports("isatty(0);"));
}
