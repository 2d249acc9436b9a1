//! What `grader copy` and `grader bundle` give out.

use std::process::Command;

use crate::support::{SUM, TestDir, assert_holds, program};

const ACCEPTING: &str = "int main(void) { return 42; }\n";

fn with_reference(settings: &str) -> TestDir {
    let dir = TestDir::with_sums(&format!("reference = 'solution.c'\n{settings}"));
    dir.write("sums/solution.c", SUM);
    dir
}

#[track_caller]
fn assert_refused(dir: &TestDir, cause: &str) {
    assert_holds(&dir.run("copy -a sums -o copy", 2), cause);
    assert!(!dir.path("copy").exists());
}

#[test]
fn a_case_is_hidden_by_its_name_in_any_shape() {
    let dir = with_reference("");
    for input in [
        "hidden-big/stdin.txt",
        "Hidden2/stdin.txt",
        "HIDDEN_3.in",
        "04-hidden.in",
        "hidden5/stdin.txt",
    ] {
        dir.write(&format!("sums/sum/{input}"), "31337 1\n");
    }
    dir.write("sums/sum/hidden5/case.toml", "weight = 2");
    dir.write("sums/sum/hidden-word/stdin.txt", "7 7\n")
        .write("sums/sum/hidden-word/case.toml", "hidden = false");
    dir.run("expect -a sums", 0);
    assert_holds(&dir.run("copy -a sums -o copy", 0), "left out: 5");
    assert_eq!(dir.files_holding("copy", "3133"), [""; 0]);
    assert_holds(&dir.run("copy -a copy -o again", 0), "left out: 0");
    assert_eq!(dir.files_holding("again", "7 7").len(), 1);
}

#[test]
fn a_generated_case_stays_hidden_when_it_is_made_again() {
    let dir = with_reference("generator = 'gen.c'\ngenerated_cases = 2");
    let generator = |first| {
        program(&format!("unsigned n = 0; scanf(\"%u\", &n); printf(\"{first} %u\\n\", n % 100);"))
    };
    dir.write("sums/gen.c", generator(31337)).run("expect -a sums", 0);
    for number in [1, 2] {
        dir.write(&format!("sums/sum/generated-00{number}/case.toml"), "hidden = true\nweight = 3");
    }
    dir.write("sums/gen.c", generator(31338))
        .edit("cases = 2", "cases = 3")
        .run("expect -a sums", 0);
    assert_holds(&dir.run("copy -a sums -o copy", 0), "left out: 3");
    assert_holds(&dir.read("sums/sum/generated-002/case.toml"), "weight = 3");
}

#[test]
fn a_solution_gets_out_under_no_other_name() {
    let laid_out = SUM.replace("; ", ";\r\n\t");
    let dir = with_reference("");
    assert_refused(
        dir.write("sums/README.md", format!("The answer:\n{laid_out}")),
        "give away your `solution.c`",
    );
    assert_refused(
        with_reference("supplied = ['given']").write("sums/given/old.txt", laid_out),
        "`old.txt`",
    );

    let dir = with_reference("compare = 'checker'\nchecker = 'check.c'");
    dir.write("sums/add.h", "static int add(int a, int b) { return a + b; }\n");
    dir.write(
        "sums/solution.c",
        format!("#include \"add.h\"\n{}", SUM.replace("a + b", "add(a, b)")),
    );
    assert_refused(
        dir.write("sums/check.c", format!("#include \"add.h\"\n{ACCEPTING}")),
        "`add.h`",
    );
    dir.write("sums/check.c", ACCEPTING).run("copy -a sums -o copy", 0);

    let dir =
        TestDir::with_sums("reference = 'sh both.sh'\ncompare = 'checker'\nchecker = 'sh both.sh'");
    assert_refused(
        dir.write("sums/both.sh", "[ $# = 3 ] && exit 42; read a b; echo $((a + b))\n"),
        "`both.sh`",
    );
}

const ADD: &str = "int add(int first, int second) { return first + second; }\n";

/// The reference is `sum.c` and `add.c` in `folder`.
fn with_project(folder: &str, settings: &str) -> TestDir {
    let dir = TestDir::with_sums(&format!("reference = '{folder}sum.c'\n{settings}"));
    dir.write(
        &format!("sums/{folder}sum.c"),
        format!("int add(int, int);\n{}", SUM.replace("a + b", "add(a, b)")),
    );
    dir.write(&format!("sums/{folder}add.c"), ADD);
    dir
}

#[test]
fn no_file_of_the_references_project_gets_out() {
    for pattern in ["add.c", "*"] {
        for place in ["README.md", "check.c", "sum/other/files/notes.txt"] {
            let dir = with_project(
                "sol/",
                &format!("extra_files = ['{pattern}']\ncompare = 'checker'\nchecker = 'check.c'"),
            );
            dir.write("sums/check.c", ACCEPTING)
                .write(&format!("sums/{place}"), format!("{ADD}{ACCEPTING}"));
            assert_refused(&dir, "give away your `sol/add.c`");
        }
    }
}

#[test]
fn what_is_meant_for_students_may_lie_among_the_references_files() {
    let settings =
        "extra_files = ['*']\nsupplied = ['given.h']\ncompare = 'checker'\nchecker = 'check.c'";
    let dir = with_project("", settings);
    dir.write("sums/README.md", "Add the two numbers that are typed, and print the sum.\n");
    dir.write("sums/given.h", "int add(int first, int second);\n");
    dir.write("sums/codes.h", "enum { ACCEPTED = 42, REJECTED = 43 };\n");
    dir.write("sums/check.c", format!("#include \"codes.h\"\n{ACCEPTING}"));
    let data = "some numbers that a case reads: 1 2 3\n";
    dir.write("sums/data.txt", data).write("sums/sum/other/files/data.txt", data);
    dir.run("copy -a sums -o given", 0);
    assert_eq!(dir.files_holding("given", "first + second"), [""; 0]);
    assert_refused(dir.write("sums/add.c", format!("#include \"codes.h\"\n{ADD}")), "`codes.h`");
}

#[test]
fn a_hidden_case_does_not_get_out_among_the_supplied_files() {
    let dir = with_reference("supplied = ['sum']");
    dir.write("sums/sum/hidden.in", "31337 1\n").write("sums/sum/hidden.out", "31338\n");
    assert_refused(&dir, "part of a hidden case");
}

#[test]
fn a_compiled_solution_is_no_case_and_no_supplied_file() {
    let dir = with_reference("");
    let compile_in = |folder| {
        Command::new("gcc").args(["-w", "../solution.c"]).current_dir(dir.path(folder)).status()
    };
    assert!(compile_in("sums/sum").unwrap().success());
    dir.run("copy -a sums -o given", 0);
    assert_eq!(dir.files_holding("given", "\x7fELF"), [""; 0]);
    assert_refused(dir.write("sums/sum/a.in", "1 1\n"), "a.out is a compiled program");

    dir.remove("sums/sum/a.in")
        .write("sums/headers/add.h", "")
        .edit("points", "supplied = ['headers']\npoints");
    assert!(compile_in("sums/headers").unwrap().success());
    assert_refused(&dir, "may be a solution");
}

#[test]
fn a_bundle_holds_only_what_grading_reads() {
    let rubric = "rubric = [{ name = 'class', points = 4, items.io = { text = 'It reports no errors.', points = -1 } }]";
    let dir = with_reference(&format!("samples = {{ 'class/1001/sum.c' = 'passed' }}\n{rubric}"));
    dir.write("sums/class/1001/sum.c", SUM).run("-a sums sums/class -o sums/reports/sums", 0);
    dir.run("bundle gradescope -a sums", 0);
    let bundle =
        zip::ZipArchive::new(std::fs::File::open(dir.path("sums-gradescope.zip")).unwrap())
            .unwrap();
    let mut packed = Vec::from_iter(
        bundle
            .file_names()
            .filter_map(|name| name.unwrap().strip_prefix("assignment/sums/").map(String::from)),
    );
    packed.sort();
    assert_eq!(packed, ["assignment.toml", "solution.c", "sum/small.in", "sum/small.out"]);
}
