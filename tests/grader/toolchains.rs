//! No mark may depend on which gcc the instructor has.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::runtime::with;
use crate::support::{SUM, TestDir, assert_holds, program};

/// The defaults that Ubuntu builds into its gcc, and Fedora's fixed addresses.
const OTHER_DISTRIBUTION: &str = r#"#!/bin/sh
case "$*" in *--version*) echo 'gcc (Other) 12'; exit ;; *" -O"[123]*) fortify=-D_FORTIFY_SOURCE=2 ;; esac
exec /usr/bin/gcc -fstack-protector-strong -Wformat -Wformat-security -fno-pie $fortify "$@"
"#;

/// Grades programs that compilers differ on, with the machine's gcc and then with the one in
/// `folder`.
fn assert_same_marks(folder: impl Fn(&TestDir) -> String) {
    let sources = [
        SUM.to_owned(),
        program(r#"printf("%d\n", add(2, 3));"#) + "int add(int a, int b) { return a + b; }",
        with("typedef enum { false, true } bool;\nint add();", r#"printf("%d\n", add(2, 3));"#)
            + "int add(int a, int b) { return a + b; }",
        program(
            r#"int n = 1; char s[8]; strcpy(s, getenv("ABSENT") ? "" : "abcdefghi"); puts("5");"#,
        ),
        program(r#"char s[40]; sprintf(s, "%d", 5); sprintf(s, "%s%s", s, "\n"); printf(s);"#),
        program(r#"char s[1] = "5"; int *p = calloc(sizeof *p, 1); putchar(*s + *p + (2^1) - 3);"#),
    ];
    for settings in [
        "",
        "allow_old_habits = false\ncflags = ['-O2', '-Werror']",
        "cflags = ['-O2']",
        "cflags = ['-std=c99', '-pedantic-errors']",
        "cflags = ['-Wall', '-Wextra', '-Werror']",
        "build = 'cc -O2 -o sum sum.c'\nrun = './sum'",
        "build = 'gcc -std=c99 -pedantic-errors -c sum.c && gcc -o sum sum.o'\nrun = './sum'",
    ] {
        let dir = TestDir::with_sums(settings);
        let (statuses, compiler) = (dir.statuses(&sources), dir.results().0["compiler"].clone());
        assert_eq!(statuses[0], "passed", "{settings}");
        let path = format!("{}:/usr/bin:/bin", folder(&dir));
        let run = dir.grader(&["regrade", "-o", "out"]).env("PATH", path).assert().success();
        let [printed, warned] = [&run.get_output().stdout, &run.get_output().stderr]
            .map(|it| String::from_utf8_lossy(it));
        assert_eq!(printed, "No mark changed.\n", "{settings}");
        assert_holds(
            &warned,
            &format!("these results were graded with {}", compiler.as_str().unwrap()),
        );
        assert_ne!(dir.results().0["compiler"], compiler);
    }
}

#[test]
fn another_distributions_defaults_change_no_mark() {
    assert_same_marks(|dir| {
        dir.write("other/bin/gcc", OTHER_DISTRIBUTION);
        for path in ["", "other/bin/gcc"] {
            fs::set_permissions(dir.path(path), Permissions::from_mode(0o755)).unwrap();
        }
        dir.path("other/bin").display().to_string()
    });
}

#[test]
#[ignore = "needs gcc 15: set NEW_GCC to the folder that holds it"]
fn a_newer_gcc_changes_no_mark() {
    let folder = std::env::var("NEW_GCC").expect("NEW_GCC");
    assert!(Path::new(&folder).join("gcc").exists());
    assert_same_marks(|_| folder.clone());
}

#[test]
fn the_assignments_own_flags_win() {
    let guarded =
        program(r#"volatile char s[8]; for (int i = 0; i < 12; i++) s[i] = 1; puts("5");"#);
    let format = program(r#"printf("5\n", 1);"#);
    for (flags, source) in [
        ("-fstack-protector-all", guarded),
        ("-Wall -Werror", format),
        ("-std=c89", program("// new\nputs(\"5\");")),
    ] {
        let listed = Vec::from_iter(flags.split(' '));
        for settings in [
            format!("cflags = {listed:?}"),
            format!("build = 'gcc {flags} -o sum sum.c'\nrun = './sum'"),
        ] {
            assert_ne!(
                TestDir::with_sums(&settings).statuses(&[&source]),
                ["passed"],
                "{settings}"
            );
        }
    }
}
