//! Exercises in which a supplied `main` calls the student's functions.

use crate::support::{TestDir, assert_holds};

const DRIVER: &str = r#"#include <stdio.h>
int add(int, int), multiply(int, int);
int main(void) { char sign; int a, b; scanf("%d %c %d", &a, &sign, &b);
    printf("%d\n", sign == '+' ? add(a, b) : multiply(a, b)); }
"#;
const ADD: &str = "int add(int a, int b) { return a + b; }\n";
const MULTIPLY: &str = "int multiply(int a, int b) { return a * b; }\n";

fn with_driver(settings: &str) -> TestDir {
    let dir = TestDir::with_sums(&format!("supplied = [\"driver.c\"]\n{settings}"));
    dir.write("sums/driver.c", DRIVER).write("sums/sum/small.in", "2 + 3\n");
    dir.write("sums/sum/times.in", "2 * 3\n").write("sums/sum/times.out", "6\n");
    dir
}

#[test]
fn a_function_that_is_missing_or_crashes_costs_only_its_own_cases() {
    let sources = [
        ADD.to_owned(),
        format!("{MULTIPLY}static {ADD}int main(void) {{ return add(1, 2); }}"),
        format!("{ADD}int multiply(int a, int b) {{ return *(int *)0; }}"),
        format!("{MULTIPLY}int plus(int, int);\nint add(int a, int b) {{ return plus(a, b); }}"),
    ];
    for build in ["", "build = \"gcc -Wall -c *.c && gcc -o sum *.o && rm *.o\"\nrun = \"./sum\""] {
        let dir = with_driver(build);
        assert_eq!(dir.statuses(&sources), ["failed", "failed", "failed", "compile_error"]);
        let verdicts = ["s0", "s1", "s2"].map(|id| dir.results().verdicts(id).join(" "));
        assert_eq!(verdicts, ["passed crashed", "crashed passed", "passed crashed"]);
        assert_eq!(dir.results().student("s0")["score"], 5);
        assert_holds(
            &dir.report("s0"),
            "This test calls `multiply`, which your program does not define",
        );
        assert_holds(&dir.report("s1"), "not `static`");
    }
}

#[test]
fn a_reference_has_to_define_every_function() {
    let dir = with_driver("reference = \"solution.c\"");
    dir.write("sums/solution.c", ADD);
    assert_holds(&dir.output(&["check", "-a", "sums"], 1), "does not define `multiply`");
}

#[test]
fn a_function_that_only_the_driver_calls_counts_as_called() {
    let dir = with_driver(
        "rules = [{ named_functions = [\"add\"], cost = 2 }, { functions = 2, cost = 2 }]",
    );
    dir.assert_all_pass(&[format!("{ADD}{MULTIPLY}")]);
    assert_eq!(dir.results().student("s0")["score"], 10);
}

#[test]
fn a_driver_that_checks_by_itself_has_to_come_to_its_end() {
    let asserting =
        "#include <assert.h>\nint add(int, int);\nint main(void) { assert(add(2, 3) == 5); }";
    let counting = "int add(int, int);\nint main(void) { return add(2, 3) != 5; }";
    let sources = ["return a + b", "return 0", "exit(0)", "_Exit(0)"]
        .map(|body| format!("#include <stdlib.h>\nint add(int a, int b) {{ {body}; }}"));
    let exiting = "#include <stdlib.h>\n#define END(ok) exit((ok) ? 0 : 1)\nint add(int, int);\n\
                   int main(void) { if (sizeof \"exit(0)\" != 8) exit(2); END(add(2, 3) == 5); }";
    let own_build = "build = 'gcc -o sum *.c'\nrun = './sum'";
    for (driver, build) in
        [(asserting, ""), (counting, own_build), (exiting, ""), (exiting, own_build)]
    {
        let dir = TestDir::with_sums(&format!("supplied = ['driver.c']\n{build}"));
        dir.write("sums/driver.c", driver).write("sums/sum/small.out", "");
        assert_eq!(dir.statuses(&sources), ["passed", "failed", "failed", "failed"]);
    }
}

#[test]
fn a_driver_that_exits_may_be_in_cpp_and_keeps_its_code_page() {
    let build = "build = 'gcc -c sum.c && g++ -o sum driver.cpp sum.o'\nrun = './sum'";
    let dir = TestDir::with_sums(&format!("supplied = ['driver.cpp']\ncompare = 'exact'\n{build}"));
    let driver = b"#include <cassert>\n#include <cstdio>\n#include <cstdlib>\nextern \"C\" int add(int, int);\n\
                   int main() { std::puts(\"\xcd\xe1\xe9\"); assert(add(2, 3) == 5); std::exit(0); }";
    dir.write("sums/driver.cpp", driver).write("sums/sum/small.out", b"\xcd\xe1\xe9\n");
    let sources = ["return a + b", "exit(0)"]
        .map(|body| format!("#include <stdlib.h>\nint add(int a, int b) {{ {body}; }}"));
    assert_eq!(dir.statuses(&sources), ["passed", "failed"]);
}

#[test]
fn a_supplied_library_may_be_compiled_already() {
    let dir = TestDir::with_sums("supplied = ['add.o']");
    dir.write("sums/add.c", ADD);
    assert_cmd::Command::new("gcc")
        .args(["-c", "add.c"])
        .current_dir(dir.path("sums"))
        .assert()
        .success();
    dir.assert_all_pass(&[
        "#include <stdio.h>\nint add(int, int);\nint main(void) { printf(\"%d\", add(2, 3)); }",
    ]);
}
