//! Several files, drivers, Makefiles, other languages and checkers.

use crate::support::{SUM, SUM_MANIFEST, TestDir, assert_holds, program};

const MAIN: &str = "#include <stdio.h>\n#include \"add.h\"\n\
                    int main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", add(a, b)); }\n";
const HEADER: &str = "int add(int a, int b);\n";
const ADD: &str = "int add(int a, int b) { return a + b; }\n";

fn assert_statuses(dir: &TestDir, expected: &[&str]) {
    let results = dir.grade("sums");
    let statuses: Vec<_> =
        (1..=expected.len()).map(|id| results.status(&format!("100{id}"), "sum")).collect();
    assert_eq!(statuses, expected);
}

fn assert_ungraded(dir: &TestDir, reason: &str) {
    dir.grader(&["-a", "sums", "class", "-o", "out"]).assert().code(1);
    assert_eq!(dir.results().status("1001", "sum"), "ungraded");
    assert_holds(&dir.report("1001"), reason);
}

#[test]
fn further_files_are_built_in_and_others_are_not() {
    let dir = TestDir::with_sums("extra_files = [\"add.c\", \"*.h\"]");
    dir.write("class/1001/sum.c", MAIN)
        .write("class/1001/add.h", HEADER)
        .write("class/1001/add.c", ADD);
    dir.write("class/1001/week0.c", program(""));
    dir.write("class/1002/sum.c", MAIN).write("class/1002/add.h", HEADER);
    assert_statuses(&dir, &["passed", "compile_error"]);
    let tried = dir.output(&["try", "class/1001/sum.c"], 0);
    assert_holds(&tried, "10 / 10");
}

#[test]
fn a_driver_replaces_the_students_main_and_a_broken_one_costs_nothing() {
    let dir = TestDir::with_sums("supplied = [\"support/driver.c\", \"support/add.h\"]");
    dir.write("sums/support/driver.c", MAIN).write("sums/support/add.h", HEADER);
    dir.write("class/1001/sum.c", ADD)
        .write("class/1002/sum.c", format!("{ADD}{}", program("puts(\"mine\");")));
    dir.write("class/1003/sum.c", ADD.replace('+', "*") + &program("puts(\"5\");"));
    assert_statuses(&dir, &["passed", "passed", "failed"]);
    dir.output(&["copy", "-a", "sums", "-o", "copy"], 0);
    assert_holds(&dir.output(&["try", "-a", "copy", "class/1001/sum.c"], 0), "10 / 10");
    dir.write("sums/support/driver.c", "int main(void) { oops }");
    assert_ungraded(&dir, "supplied files do not compile");
}

#[test]
fn a_makefile_builds_with_the_runtime() {
    let dir = TestDir::with_sums("build = \"make\"\nrun = \"./sum\"");
    dir.write("class/1001/sum.c", MAIN)
        .write("class/1001/add.h", HEADER)
        .write("class/1001/add.c", ADD);
    dir.write("class/1001/Makefile", "sum: sum.o add.o\n\t$(CC) -o sum sum.o add.o\n");
    dir.write("class/1002/sum.c", SUM)
        .write("class/1002/Makefile", "other:\n\tgcc -o other sum.c\n");
    dir.write("class/1003/sum.c", program("int n; while (scanf(\"%d\", &n) != 1 || n < 30);"));
    dir.write("class/1003/Makefile", "sum:\n\tgcc -o sum sum.c\n");
    assert_statuses(&dir, &["passed", "compile_error", "failed"]);
    assert_holds(&dir.report("1002"), "made no program named sum");
    assert_eq!(dir.results().verdicts("1003"), ["input_exhausted"]);
}

#[test]
fn cpp_is_built_by_its_own_command_and_a_missing_tool_is_our_fault() {
    let dir = TestDir::with_sums("");
    let manifest = SUM_MANIFEST.replace("sum.c", "sum.cpp")
        + "build = \"g++ -o sum {file}\"\nrun = \"./sum\"\n";
    dir.write("sums/assignment.toml", &manifest).write("class/1002/sum.cpp", "class {");
    dir.write("class/1001/sum.cpp", SUM.replace("int a, b;", "int a, &b = *new int;"));
    assert_statuses(&dir, &["passed", "compile_error"]);
    dir.write("sums/assignment.toml", manifest.replace("g++", "no-such-compiler"));
    assert_ungraded(&dir, "no-such-compiler");
}

#[test]
fn python_is_graded_with_free_wording() {
    let dir = TestDir::new();
    dir.write(
        "sum.py",
        "a = int(input('First: '))\nb = int(input('Second: '))\nprint('Sum:', a + b)\n",
    );
    dir.output(&["init", "sum.py", "-o", "sums", "-i", r"2\n3", "-i", r"10\n7", "-i", r"4\n40"], 0);
    dir.write(
        "class/1001/sum.py",
        "from add import add\nprint('They make', add(int(input()), int(input())))\n",
    );
    dir.write("class/1001/add.py", "def add(a, b):\n    return a + b\n");
    dir.write("class/1002/sum.py", "print('Sum:', int(input()) * int(input()))\n");
    assert_statuses(&dir, &["passed", "failed"]);
}

#[test]
fn a_checker_decides_and_its_fault_leaves_work_ungraded() {
    const CHECKER: &str = r#"#include <stdio.h>
        int main(int argc, char **argv) {
            int a, b, x, y; char path[99];
            fscanf(fopen(argv[1], "r"), "%d %d", &a, &b);
            if (argc == 5 && scanf("%d %d", &x, &y) == 2 && x + y == a + b) return 42;
            sprintf(path, "%steammessage.txt", argv[3]);
            fprintf(fopen(path, "w"), "They do not add up");
            return 43;
        }"#;
    let dir = TestDir::with_sums("compare = \"checker\"\nchecker = \"pairs.c flag\"");
    dir.write("sums/pairs.c", CHECKER).write("sums/sum/unanswered.in", "1 4\n");
    dir.write("class/1001/sum.c", program("puts(\"0 5\");"))
        .write("class/1002/sum.c", program("puts(\"5\");"));
    assert_statuses(&dir, &["passed", "failed"]);
    assert_holds(&dir.report("1002"), "They do not add up");
    dir.output(&["copy", "-a", "sums", "-o", "copy"], 0);
    assert_holds(&dir.output(&["try", "-a", "copy", "class/1001/sum.c"], 0), "10 / 10");

    dir.write(
        "sums/assignment.toml",
        format!("{SUM_MANIFEST}compare = \"checker\"\nchecker = \"sh check.sh\""),
    );
    dir.write("sums/check.sh", "exit 0");
    assert_ungraded(&dir, "the checker failed");
}

#[test]
fn keys_that_do_not_go_together_are_refused() {
    for (settings, problem) in [
        ("build = \"make\"", "say what to run"),
        ("run = \"./sum\"", "add the `build` command"),
        ("supplied = [\"absent.h\"]", "no such file"),
        ("compare = \"checker\"", "name the validator"),
        ("generator = \"true\"", "needs a `reference`"),
    ] {
        assert_holds(&TestDir::with_sums(settings).output(&["check", "-a", "sums"], 2), problem);
    }
}

#[test]
fn a_fault_of_the_supplied_makefile_is_no_students_zero() {
    for makefile in
        ["sum: sum.c\n\tno-such-compiler -o sum sum.c\n", "sum: sum.c\n    gcc -o sum sum.c\n"]
    {
        let dir = TestDir::with_sums("supplied = ['Makefile']\nbuild = 'make'\nrun = './sum'");
        assert_ungraded(
            dir.write("sums/Makefile", makefile).write("class/1001/sum.c", SUM),
            "the assignment's Makefile",
        );
    }
}

#[test]
fn a_students_broken_makefile_is_named_and_an_empty_folder_is_not_missed() {
    let dir = TestDir::with_sums("build = 'make'\nrun = './sum'");
    let makefiles = [
        "sum: obj/sum.o\n\tgcc -o bin/sum obj/sum.o\n\tmv bin/sum .\nobj/sum.o: sum.c\n\tgcc -c -o obj/sum.o sum.c\n",
        "sum: sum.c\n    gcc -o sum sum.c\n",
        "sum: sum.c\n\tgc -o sum sum.c\n",
        "sum: summ.c\n\tgcc -o sum sum.c\n",
    ];
    for (id, makefile) in (1001..).zip(makefiles) {
        dir.write(&format!("class/{id}/sum.c"), SUM)
            .write(&format!("class/{id}/Makefile"), makefile);
    }
    assert_statuses(&dir, &["passed", "compile_error", "compile_error", "compile_error"]);
    for (id, said) in [
        ("1002", "has to start with a tab"),
        ("1003", "Makefile, line 2: `make` says “make: gc:"),
        ("1004", "summ.c"),
    ] {
        assert_holds(&dir.report(id), "The build failed because of Makefile");
        assert_holds(&dir.report(id), said);
    }
}

#[test]
fn a_supplied_header_is_found_in_angle_brackets() {
    for build in crate::runtime::BUILDS {
        let dir = TestDir::with_sums(&format!("supplied = ['course.h']\n{build}"));
        dir.write("sums/course.h", "#define FIVE \"5\"\n")
            .assert_all_pass(&[format!("#include <course.h>\n{}", program("puts(FIVE);"))]);
    }
}

#[test]
fn quick_linking_changes_nothing_that_a_program_can_see() {
    let dir = TestDir::with_sums("");
    let with = |above: &str, test: &str| {
        format!(
            "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n{above}\nint main(void) {{ volatile double two = 2; if ({test}) puts(\"5\"); }}"
        )
    };
    let common = [
        with("", "pow(two, 3) == 8 && !fflush(stdout) && !atexit((void (*)(void))rand)"),
        with("extern char **environ, **__environ;", "environ == __environ && getenv(\"TMPDIR\")"),
        // The C library has to call a program's own allocator too.
        with(
            "char pool[1 << 20]; size_t used; void free(void *p) {} void *malloc(size_t n) { used += n + 16 - n % 16; return pool + used - n - 16 + n % 16; }",
            "strdup(getenv(\"TMPDIR\")) && used",
        ),
    ];
    dir.assert_all_pass(&common);
    assert!(!dir.run("-v -a sums class -o fresh", 0).contains("linking"));

    assert_eq!(
        dir.statuses(&[with("", "tgamma(two) == 1"), with("", "absent(two)")]),
        ["passed", "compile_error"]
    );
    assert_holds(&dir.run("-v -a sums class -o fresh", 0), "linking again");
}
