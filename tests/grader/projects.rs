//! Programs of several files, in the folders that students put them in.

use crate::support::{SUM_MANIFEST, TestDir, assert_holds};

const MAIN: &str =
    "#include <stdio.h>\n#include \"util.h\"\nint main(void) { printf(\"%d\\n\", add(2, 3)); }\n";
const HEADER: &str = "#pragma once\nint add(int a, int b);\n";
const ADD: &str = "#include \"util.h\"\nint add(int a, int b) { return a + b; }\n";
const CRASHES: &str = "#include \"util.h\"\nint add(int a, int b)\n{\n    return *(int *)0;\n}\n";
const MAKEFILE: &str = "sum: src/sum.c src/util.c\n\tgcc -Iinclude -o sum $^\n";

/// Writes the main file, its helper and their header at these paths in `folder`.
fn lay_out(dir: &TestDir, folder: &str, paths: [&str; 3]) {
    for (path, text) in paths.into_iter().zip([MAIN, ADD, HEADER]) {
        dir.write(&format!("{folder}/{path}"), text);
    }
}

#[track_caller]
fn assert_pass(dir: &TestDir, ids: &[&str]) {
    let results = dir.grade("sums");
    for id in ids {
        assert_eq!(results.status(id, "sum"), "passed", "{}", dir.report(id));
    }
}

#[test]
fn files_are_found_flat_or_in_the_usual_folders() {
    let named =
        ["[\"util.c\", \"util.h\"]", "[\"*.c\", \"*.h\"]", "[\"src/util.c\", \"include/*.h\"]"];
    for extra_files in named {
        let dir = TestDir::with_sums(&format!("extra_files = {extra_files}"));
        lay_out(&dir, "class/1", ["sum.c", "util.c", "util.h"]);
        lay_out(&dir, "class/2/week 5", ["src/sum.c", "src/util.c", "include/util.h"]);
        lay_out(&dir, "class/3", ["sum.c", "src/util.c", "include/util.h"]);
        dir.write("class/1/old/util.c", CRASHES).write("class/2/week 5/test.c", MAIN);
        assert_pass(&dir, &["1", "2", "3"]);
        let ignored = dir.results().0["ignored"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["path"].to_string())
            .collect::<String>();
        assert_eq!(ignored, "\"class/1/old/util.c\"\"class/2/week 5/test.c\"");
        assert_holds(&dir.output(&["try", "-a", "sums", "class/2/week 5/src/sum.c"], 0), "10 / 10");
    }
}

#[test]
fn a_students_makefile_may_use_any_folders() {
    let dir = TestDir::with_sums("build = \"make\"\nrun = \"./sum\"");
    lay_out(&dir, "class/1", ["src/sum.c", "src/util.c", "include/util.h"]);
    lay_out(&dir, "class/2", ["sum.c", "helpers/util.c", "helpers/util.h"]);
    lay_out(&dir, "class/3", ["src/sum.c", "src/util.c", "include/util.h"]);
    dir.write("class/1/Makefile", MAKEFILE)
        .write("class/2/Makefile", "sum:\n\tcd helpers && cc -I. -o ../sum *.c ../sum.c\n");
    dir.write("class/3/Makefile", MAKEFILE).write("class/3/src/util.c", CRASHES);
    assert_pass(&dir, &["1", "2"]);
    assert!(!dir.report("2").contains("Not part of the program"));
    assert_holds(&dir.report("3"), "src/util.c, line 4: A null pointer");
    assert_holds(&dir.read("out/students/3/report.html"), "Source: include&#x2f;util.h");
}

#[test]
fn the_assignment_can_fix_the_layout_and_supply_a_folder() {
    let dir = TestDir::with_sums("");
    let keys = "extra_files = [\"src/util.c\"]\nsupplied = [\"given\"]\nbuild = \"make\"\nrun = \"./sum\"\nreference = \"model/src/sum.c\"";
    dir.write("sums/assignment.toml", SUM_MANIFEST.replace("sum.c", "src/sum.c") + keys);
    dir.write("sums/given/Makefile", MAKEFILE).write("sums/given/include/util.h", HEADER);
    lay_out(&dir, "sums/model", ["src/sum.c", "src/util.c", "unused.h"]);
    lay_out(&dir, "class/1", ["src/sum.c", "src/util.c", "src/util.h"]);
    lay_out(&dir, "class/2", ["sum.c", "util.c", "util.h"]);
    dir.write("class/1/src/util.h", "#error the student's own copy");
    assert_pass(&dir, &["1", "2"]);
    dir.output(&["check", "-a", "sums"], 0);
    dir.output(&["copy", "-a", "sums", "-o", "copy"], 0);
    assert_holds(&dir.output(&["try", "-a", "copy", "class/1/src/sum.c"], 0), "10 / 10");
}

#[test]
fn a_supplied_header_is_found_where_the_student_kept_its_copy() {
    let dir = TestDir::with_sums("supplied = [\"main.c\", \"util.h\"]");
    dir.write("sums/main.c", MAIN).write("sums/util.h", HEADER);
    lay_out(&dir, "class/1", ["src/main.c", "src/sum.c", "include/util.h"]);
    dir.write("class/1/src/sum.c", ADD.replace("util.h", "../include/util.h"));
    assert_pass(&dir, &["1"]);
}

#[test]
fn two_exercises_may_have_files_of_the_same_names() {
    let dir = TestDir::with_sums("");
    let exercise = |name| {
        format!(
            "[[exercise]]\nname = \"{name}\"\nfile = \"main.c\"\npoints = 5\nextra_files = [\"util.*\"]\n"
        )
    };
    dir.write(
        "sums/assignment.toml",
        format!("title = \"Two\"\n{}{}", exercise("sum"), exercise("part-2")),
    );
    dir.write("sums/part-2/a.in", "").write("sums/part-2/a.out", "6\n");
    lay_out(&dir, "class/1/sum", ["main.c", "util.c", "util.h"]);
    lay_out(&dir, "class/1/Part2", ["main.c", "util.c", "util.h"]);
    dir.write("class/1/Part2/util.c", CRASHES);
    assert_pass(&dir, &["1"]);
    assert_eq!(dir.results().0["notices"], serde_json::json!([]));
    assert_eq!(dir.read("out/students/1/source/sum/util.c"), ADD);
    let command =
        dir.json("out/students/1/report.json")["exercises"][1]["tests"][0]["reproduce"].clone();
    let words = shlex::split(command.as_str().unwrap()).unwrap();
    assert_holds(
        &dir.output(&Vec::from_iter(words[1..].iter().map(String::as_str)), 0),
        "util.c, line 4: A null pointer",
    );
}

#[test]
fn a_path_that_leaves_the_build_is_refused() {
    for keys in ["extra_files = [\"../util.c\"]", "extra_files = [\"/etc/*\"]"] {
        assert_holds(
            &TestDir::with_sums(keys).output(&["check", "-a", "sums"], 2),
            "a file's name or path",
        );
    }
    for file in ["../sum.c", "a b/sum.c", "{id}/sum.c"] {
        let dir = TestDir::with_sums("");
        dir.write("sums/assignment.toml", SUM_MANIFEST.replace("sum.c", file));
        assert_holds(&dir.output(&["check", "-a", "sums"], 2), "plain file name or path");
    }
}
