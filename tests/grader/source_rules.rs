//! The handout's demands on the source.

use crate::support::{SUM, SUM_MANIFEST, TestDir, assert_holds};

const RULES: &str = r#"rules = [
    { header = ["A.M. : {id}"] }, { structs = 2, cost = 1 }, { nested_struct = true, cost = 1 },
    { named_structs = ["Pair"], cost = 1 }, { functions = 1, cost = 1 }, { named_functions = ["add"], cost = 1 },
    { forbid_calls = ["abs"], cost = 2 }, { forbid_headers = ["stdlib.h"], cost = 2 },
    { forbid_constructs = ["goto", "global_variable"], cost = 2 }, { no_warnings = true, cost = 2 },
]"#;

const KEEPS: &str = r#"// Α.Μ.: 1001
#include <stdio.h>
typedef struct { int value; } Term;
typedef struct pair { Term terms[2]; } Pair;
static int add(Pair *p);
#define TOTAL(p) add(&p)
int main(void) { /* goto abs(1) */ Pair p; scanf("%d %d", &p.terms[0].value, &p.terms[1].value);
  printf("%d%.0s\n", TOTAL(p), "abs(1); goto x;"); }
static int add(Pair *p) { return p->terms[0].value + p->terms[1].value; }
"#;

const BREAKS: &str = r#"/* A.M. : 10021 struct a { struct b x; }; */
#include <stdio.h>
#include <stdlib.h>
int add(int a) { return a ? add(a - 1) : 0; }
int main(void) { int unused;
  printf("%d\n", abs(5));
  goto end; end: return 0; }
"#;

#[test]
fn rules_change_the_score_alone_and_name_their_lines() {
    let dir = TestDir::with_sums(RULES);
    dir.write("class/1001/sum.c", KEEPS)
        .write("class/1002/sum.c", BREAKS.replace('\n', "\r"))
        .write("class/1003/sum.c", SUM);
    let results = dir.grade("sums");
    for (id, score) in [("1001", 10), ("1002", 0), ("1003", 5)] {
        assert_eq!(results.student(id)["score"], score, "{}", dir.report(id));
        assert_eq!(results.status(id, "sum"), "passed");
    }
    assert!(!dir.report("1001").contains("Line "));
    let lines = [
        "1: The opening comment",
        "3: `stdlib.h`",
        "4: `add` is defined, but",
        "5: The compiler",
        "6: `abs`",
        "7: `goto`",
    ];
    for line in lines {
        assert_holds(&dir.report("1002"), &format!("Line {line}"));
    }
}

#[test]
fn a_mistaken_rule_is_refused() {
    for (rule, problem) in [
        ("strcts = 2", "strcts"),
        ("structs = 2, cost = 11", "from 0 to 10"),
        ("cost = 1", "one demand"),
    ] {
        let dir = TestDir::with_sums(&format!("rules = [{{ {rule} }}]"));
        dir.grader(&["-a", "sums", "class"])
            .assert()
            .code(2)
            .stderr(predicates::str::contains(problem));
    }
}

#[test]
fn rules_read_every_file_of_the_program_and_no_other() {
    let rules =
        "rules = [{ forbid_constructs = [\"goto\"], cost = 3 }, { functions = 1, cost = 4 }]";
    let main =
        "#include <stdio.h>\nint add(int, int);\nint main(void) { printf(\"%d\\n\", add(2, 3)); }";
    let (plain, jumping) = (
        "int add(int a, int b) { return a + b; }",
        "int add(int a, int b) {\ngoto x; x: return a + b; }",
    );
    for build in [
        "extra_files = [\"util.c\", \"*.h\"]",
        "build = \"gcc -o sum sum.c util.c\"\nrun = \"./sum\"",
    ] {
        let dir = TestDir::with_sums(&format!("{build}\n{rules}"));
        dir.write("class/s0/util.c", jumping).write("class/s1/util.c", plain);
        dir.write("class/s1/week1.c", jumping)
            .write("class/s1/week1.h", jumping)
            .assert_all_pass(&[main, main]);
        assert_eq!(["s0", "s1"].map(|id| dir.results().student(id)["score"].clone()), [7, 10]);
        assert_holds(&dir.report("s0"), "util.c, line 2: `goto`");
        assert_holds(&dir.report("s1"), "Not part of the program, and so not looked at: week1.");
    }
}

#[test]
fn style_rules_name_their_lines() {
    let rules = "rules = [{ indentation = true, cost = 1 }, { line_length = 30, cost = 2 }, { function_length = 5 }]";
    let tidy = "#include <stdio.h>\nint main(void)\n{\n    // Το άθροισμα του 2 και 3\n\n    puts(\"5\");\n    return 0;\n}\n";
    let untidy = "#include <stdio.h>\nint main(void)\n{\n    if (1)\n    puts(\"5\");\n    return 0; /* nothing went wrong */\n}\n";
    let dir = TestDir::with_sums(rules);
    dir.assert_all_pass(&[tidy, untidy]);
    assert_eq!(["s0", "s1"].map(|id| dir.results().student(id)["score"].clone()), [10, 7]);
    assert!(!dir.report("s0").contains("Line "));
    for line in
        ["5: The indentation", "6: This line has 38 characters", "2: `main` has 6 lines of code"]
    {
        assert_holds(&dir.report("s1"), &format!("Line {line}"));
    }
}

#[test]
fn a_key_that_cannot_apply_is_a_problem_and_costs_nothing() {
    let dir = TestDir::with_sums("");
    let keys = "run = \"python3 {file}\"\nmemory_clean = true\nunset_memory_cost = 1\nallow_old_habits = true\n\
                rules = [{ structs = 1, cost = 3 }, { no_leaks = true, cost = 1 }, { line_length = 5, cost = 2 }]";
    dir.write("sums/assignment.toml", SUM_MANIFEST.replace("sum.c", "sum.py") + keys);
    dir.write("class/1/sum.py", "print(5)\n");
    for (command, code) in
        [("check -a sums", 1), ("-a sums class -o out", 0), ("try -a sums class/1/sum.py", 0)]
    {
        let printed = dir.output(&command.split(' ').collect::<Vec<_>>(), code);
        for key in ["structs", "no_leaks", "memory_clean", "unset_memory_cost", "allow_old_habits"]
        {
            assert_holds(&printed, &format!("`{key}` cannot apply to sum"));
        }
    }
    assert_eq!(dir.results().student("1")["score"], 8);
    let linked_statically = TestDir::with_sums("cflags = [\"-static\"]\nmemory_clean = true");
    assert_holds(&linked_statically.output(&["check", "-a", "sums"], 1), "linked with `-static`");
}

#[test]
fn a_file_can_be_required() {
    let dir =
        TestDir::with_sums("rules = [{ require_files = ['README', 'report_{id}.pdf'], cost = 2 }]");
    let hand_ins = [
        ("readme.MD", "x", "report_1.pdf"),
        ("doc/README (1).txt", "x", "Report_2.PDF"),
        ("README", "\n", "report_3.pdf"),
        ("README", "x", "report_1.pdf"),
    ];
    for (id, (readme, text, report)) in (1..).zip(hand_ins) {
        dir.write(&format!("class/{id}/sum.c"), crate::support::SUM)
            .write(&format!("class/{id}/{readme}"), text);
        dir.write(&format!("class/{id}/{report}"), "%PDF\0");
    }
    assert_eq!(dir.mark("class"), "1=10 2=10 3=8 4=8");
    assert_holds(
        &dir.report("4"),
        "The file report_4.pdf was not handed in, or is empty. This costs 2.",
    );
    assert_holds(&dir.run("try -a sums class/3/sum.c", 0), "was not handed in");
    assert_eq!(dir.write("class/3/README", "Now").mark("class"), "1=10 2=10 3=10 4=8");
}

const MUTUAL: &str = "int g(int, int);\nint f(int a, int b) { return b ? g(a + 1, b) : a; }\nint g(int a, int b) { return f(a, b - 1); }";

/// The scores of programs that print `f(2, 3)`, given what stands above `main`.
fn scores<const N: usize>(rule: &str, definitions: [&str; N]) -> (TestDir, [i64; N]) {
    let dir = TestDir::with_sums(&format!("rules = [{{ {rule}, cost = 4 }}]"));
    dir.assert_all_pass(&definitions.map(|above| {
        format!(
            "#include <stdio.h> // all\n{above}\nint main(void) {{ printf(\"%d\\n\", f(2, 3)); }}"
        )
    }));
    let scores = std::array::from_fn(|id| {
        dir.results().student(&format!("s{id}"))["score"].as_i64().unwrap()
    });
    (dir, scores)
}

#[test]
fn rules_see_through_macros() {
    let (dir, found) = scores(
        "forbid_constructs = ['for', 'do', 'recursion']",
        [
            "#define REPEAT(n) \\\n for (int i = 0; i < n; i++)\nint f(int a, int b) {\nREPEAT(b) a++; return a; }",
            "#define CAT(a, b) a##b\n#define BEGIN {\nint f(int a, int b) BEGIN CAT(f, or) (; b; b--) a++; return a; }",
            MUTUAL,
            "#define UNUSED for\n#define ADD(a, b) do { a += b; } while (0)\nint f(int a, int b) { ADD(a, b); return a; }",
        ],
    );
    assert_eq!(found, [6, 6, 6, 10]);
    assert_holds(&dir.report("s0"), "Line 5: `for` may not be used");
}

#[test]
fn a_required_construct_has_to_be_reached() {
    let recursive = "int g(int a, int b) { return b ? g(a + 1, b - 1) : a; }\n";
    let (dir, found) = scores(
        "require_constructs = ['recursion']",
        [
            &format!("{recursive}int f(int a, int b) {{ return g(a, b); }}"),
            MUTUAL,
            "int f(int a, int b) { return a + b; }",
            &format!("{recursive}int f(int a, int b) {{ return a + b; }}"),
            &format!(
                "{recursive}int never;\nint f(int a, int b) {{ if (never) g(a, b); if (0) f(a, b); return a + b; }}"
            ),
            &format!(
                "{recursive}int on;\nint f(int a, int b) {{ sscanf(\"1\", \"%d\", &on); if (on) return g(a, b); return 0; }}"
            ),
        ],
    );
    assert_eq!(found, [10, 10, 6, 6, 6, 10]);
    assert_holds(
        &dir.report("s3"),
        "Line 2: The program has to use recursion. It has this here, but never gets to it.",
    );
}

#[test]
fn a_file_left_open_is_a_leak() {
    let dir = TestDir::with_sums("rules = [{ no_leaks = true, cost = 2 }]");
    let open = "FILE *absent = fopen(\"absent\", \"r\"), *log;\nfopen_s(&log, \"log\", \"w\");\nputs(\"5\");";
    dir.assert_all_pass(
        &[open.to_owned(), format!("{open} fclose(log);")]
            .map(|body| crate::support::program(&body)),
    );
    assert_eq!(dir.marks(), "s0=8 s1=10");
    assert_holds(
        &dir.report("s0"),
        "Line 10: A file that is opened here is never closed, as in the test small.",
    );
}

#[test]
fn a_file_that_several_exercises_require_costs_once() {
    let rule = "rules = [{ require_files = ['README'], cost = 2 }]";
    let dir = TestDir::with_sums(&format!(
        "{rule}\n[[exercise]]\nname = 'two'\nfile = 'two.c'\npoints = 10\n{rule}"
    ));
    dir.write("sums/two/cases.toml", "[[case]]\nstdin = '1 1'\nstdout = '2'");
    dir.write("class/1/sum.c", SUM).write("class/1/two.c", SUM).write("class/2/two.c", SUM);
    assert_eq!(dir.mark("class"), "1=18 2=8");
}
