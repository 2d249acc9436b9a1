//! A cause is stated only if it is true.

use serde_json::Value;

use crate::support::{SUM, TestDir, assert_holds};

/// The heading is on line 2, and the body on line 5.
fn source(heading: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n{heading}\nint main(void) {{\n    int a = 2, b = 3;\n    {body}\n    return 0;\n}}\n"
    )
}

fn exercise(dir: &TestDir, id: usize) -> Value {
    dir.json(&format!("out/students/s{id}/report.json"))["exercises"][0].take()
}

#[test]
fn a_program_that_does_not_compile_is_told_its_own_slip() {
    let slips = [
        (SUM[1..].to_owned(), "Line 1: A `#` is missing"),
        (source("", "int max age = 0;"), "Line 5: `max age` cannot be a name"),
        (source("", "int min-height = 0;"), "Line 5: `min-height` cannot be a name"),
        (source("", "printf(\"%d\", (a + b)));"), "Line 5: There is a `)` too many"),
        (source("", "if (a > (b) puts(\"x\");"), "Line 5: A `)` is missing"),
        (
            source("", "if (a) puts(\"x\"); else (a == 2) puts(\"y\");"),
            "Line 5: `else` takes no test",
        ),
        (source("", "for (a = 0, a < 3, a++) b++;"), "Line 5: The three parts of `for`"),
        (source("", "puts(\"5\")\u{37e}"), "Line 5: A Greek question mark"),
        (source("", "puts(\"5\")"), "Line 5: A `;` is missing"),
        (source("", "printf(\"%d\" a);"), "Line 5: A `,` is missing"),
        (source("", "if (a =< b) b++;"), "Line 5: `=<` should be `<=`"),
        (source("", "if (a and b) b++;"), "Line 5: `and` should be `&&`"),
        (source("", "if (a % 2 = 0) b++;"), "Line 5: `=` assigns"),
        (source("", "b++;4"), "Line 5: There is a `4` too many"),
        (source("#define N 8;", "int v[N];"), "Line 2: `#define` takes no"),
        (source("#define N = 8", "while (a < N) a++;"), "Line 2: `#define` takes no"),
    ];
    let dir = TestDir::with_sums("");
    dir.statuses(&slips.each_ref().map(|(source, _)| source));
    for (id, (_, cause)) in slips.iter().enumerate() {
        let causes = exercise(&dir, id)["causes"].take();
        assert_eq!(causes.as_array().unwrap().len(), 1, "{cause}: {causes}");
        assert_holds(causes[0].as_str().unwrap(), cause);
    }
}

#[test]
fn a_semicolon_that_would_only_hide_unfinished_code_is_no_cause() {
    let dir = TestDir::with_sums("");
    dir.statuses(&[
        "int main()",
        "int main(void) {\nint c = 1;\nif (c == 2)\n}",
        "int main(void) {\nint\nreturn 0;\n}",
    ]);
    for id in 0..3 {
        assert_eq!(exercise(&dir, id)["causes"], Value::Array(Vec::new()), "{id}");
    }
}

#[test]
fn with_no_known_cause_the_first_error_is_placed_in_the_reports_language() {
    let dir = TestDir::with_sums("");
    dir.statuses(&[source("struct pair { int x; } p;", "a = p * 2;")]);
    let found = exercise(&dir, 0);
    assert_eq!(
        (&found["causes"], &found["first_error"]["line"]),
        (&Value::Array(Vec::new()), &5.into())
    );
    assert_holds(
        &dir.output(&["show", "s0", "--out", "out", "--lang", "el"], 0),
        "sum.c, γραμμή 5",
    );
    let page = dir.read("out/students/s0/report.html");
    for it in &["href=\"#line-0-0-5\"", "id=\"line-0-0-5\"", "open><summary>Source"] {
        assert_holds(&page, it);
    }
}

#[test]
fn a_warning_is_a_cause_only_if_mending_it_helps() {
    let dir = TestDir::with_sums("");
    dir.statuses(&[
        source("#include <string.h>", "printf(\"%d\\n\", strlen(\"ab\") * b);"),
        source("", "printf(\"%d\\n\", a + b); if (a = 7) puts(\"seven\");"),
    ]);
    let (harmless, harmful) = (exercise(&dir, 0), exercise(&dir, 1));
    assert_eq!(harmless["causes"], Value::Array(Vec::new()));
    assert_holds(&harmless["warnings"].to_string(), "Line 5: `%d` does not fit");
    assert_holds(&harmful["causes"].to_string(), "Line 5: `=` assigns");
}
