//! `--locate`: suspect lines, and a fix that was tried.

use serde_json::{Value, json};

use crate::support::{TestDir, assert_holds};

/// Prints the mean of the numbers that are not negative, and then names its size.
pub const MEAN: &str = r#"#include <stdio.h>
int main(void)
{
    int n, i, x, count = 0;
    int sum = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
    {
        scanf("%d", &x);
        if (x >= 0)
        {
            sum += x;
            count++;
        }
    }
    printf("%.2f\n", (double)sum / count);
    switch (count) {
    case 1: puts("one"); break;
    default: puts("many");
    }
    return 0;
}
"#;

/// `top` are further keys of the assignment, and `settings` of its exercise.
pub fn means(top: &str, settings: &str) -> TestDir {
    let dir = TestDir::with_sums(&format!("reference = 'solution.c'\n{settings}"));
    dir.write("sums/assignment.toml", format!("{top}\n{}", dir.read("sums/assignment.toml")));
    for (name, input) in [
        ("small", "1\n4\n"),
        ("mixed", "3\n1 -5 2\n"),
        ("zero", "2\n0 7\n"),
        ("more", "4\n9 8 7 9\n"),
    ] {
        dir.write(&format!("sums/sum/{name}.in"), input);
    }
    dir.write("sums/solution.c", MEAN).output(&["expect", "-a", "sums"], 0);
    dir
}

pub fn locate(dir: &TestDir) -> String {
    dir.output(&["--assignment", "sums", "class", "--out", "out", "--locate"], 0)
}

fn found(dir: &TestDir, id: &str) -> Value {
    dir.json(&format!("out/students/{id}/report.json"))["exercises"][0].take()
}

/// The source after a fix, as `report.json` describes it.
fn applied(source: &str, fix: &Value) -> String {
    let start: usize = source
        .split_inclusive('\n')
        .take(fix["line"].as_u64().unwrap() as usize - 1)
        .map(str::len)
        .sum();
    let rest = source[start..]
        .strip_prefix(fix["before"].as_str().unwrap())
        .expect("`before` is at `line`");
    [&source[..start], fix["after"].as_str().unwrap(), rest].concat()
}

#[test]
fn each_usual_slip_is_placed_and_its_fix_passes_when_handed_in() {
    let slips = [
        ("x >= 0", "x > 0", 10),
        ("i = 0", "i = 1", 7),
        ("sum = 0", "sum = 1", 5),
        ("sum += x", "sum = x", 12),
        ("(double)sum", "sum", 16),
        ("%.2f", "%.1f", 16),
        ("&x", "x", 9),
        (" break;", "", 18),
        ("i++)", "i++);", 7),
        ("i++", "i--", 7),
        ("count++;", "count++", 13),
        ("count++;", "again: count--;", 13),
        ("sum += x", "sum += y", 12),
    ];
    let (dir, sources) = (means("", ""), slips.map(|(right, wrong, _)| MEAN.replace(right, wrong)));
    dir.statuses(&sources);
    let marks = dir.read("out/grades.csv");
    locate(&dir);
    assert_eq!(dir.read("out/grades.csv"), marks);
    let mut fixed = Vec::new();
    for (id, (_, wrong, line)) in slips.into_iter().enumerate() {
        let found = found(&dir, &format!("s{id}"));
        assert_eq!(
            found["suspects"][0],
            json!({ "file": "sum.c", "line": line }),
            "{wrong}: {}",
            found["fix"]
        );
        assert_eq!(found["fix"]["score"], 10, "{wrong}");
        fixed.push(applied(&sources[id], &found["fix"]));
    }
    dir.assert_all_pass(&fixed);
}

#[test]
fn free_wording_is_read_anew_for_a_program_that_always_gave_one_answer() {
    let dir = crate::free_wording::dir();
    locate(dir.write(
        "class/1/sum.c",
        crate::free_wording::worded("true", "false").replace("n > 50", "n > 50 || n"),
    ));
    assert_eq!(found(&dir, "1")["fix"]["reach"], "complete");
}

#[test]
fn a_change_that_only_helps_says_so_and_none_is_made_up() {
    let dir = means("", "");
    let no_names = MEAN
        .replace("puts(\"one\")", "return printf(\"%d %d\", n * 7, n * 9)")
        .replace("count++;", "count++");
    dir.write("class/1/sum.c", no_names).write("class/2/sum.c", "int main(void) { return 0; }");
    locate(dir.write("class/3/sum.c", MEAN));
    assert_holds(
        &dir.report("1"),
        "it would score 7.5 / 10. No change was found that passes every test",
    );
    assert_eq!(found(&dir, "2").get("fix"), Some(&Value::Null));
    assert_eq!(found(&dir, "3").get("suspects"), None);
}

#[test]
fn a_fix_has_to_pass_generated_inputs_too() {
    let dir = means("", "");
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml") + "generator = 'gen.c'");
    let generator = r#"unsigned x = 0; scanf("%u", &x); printf("2\n0 %u\n", 1 + x % 150);"#;
    dir.write("sums/gen.c", crate::support::program(generator));
    locate(
        dir.write("class/1/sum.c", MEAN.replace("x >= 0", "x > 0").replace("int sum", "char sum")),
    );
    assert_eq!(found(&dir, "1")["fix"]["reach"], "cases_only");
    assert_holds(&dir.report("1"), "It still fails on some other input");
}

#[test]
fn one_student_is_searched_on_request_and_the_result_is_remembered() {
    let dir = means("", "");
    let wrong = MEAN.replace("x >= 0", "x > 0");
    dir.statuses(&[&wrong, &wrong]);
    assert_holds(&dir.output(&["locate", "s0", "--out", "out"], 0), "if (x >= 0)");
    assert_holds(&dir.read("out/students/s0/report.html"), "<tr class=\"added\">");
    assert_eq!(found(&dir, "s1").get("fix"), None);
    assert_holds(&dir.output(&["locate", "s9", "--out", "out"], 2), "no student `s9`");
    assert_holds(
        &dir.output(&["try", "-a", "sums", "--locate", "class/s1/sum.c"], 0),
        "if (x >= 0)",
    );

    let log = dir.output(&["-v", "--assignment", "sums", "class", "--out", "out", "--locate"], 0);
    let is_searched =
        |id: &str| log.lines().any(|line| line.contains("tried a batch") && line.contains(id));
    assert_eq!([is_searched("s0"), is_searched("s1")], [false, true], "{log}");
    assert_eq!(found(&dir, "s0")["fix"], found(&dir, "s1")["fix"]);
}

#[test]
fn students_see_what_the_assignment_allows() {
    let choices = [
        ("", [true, false]),
        ("students_see = 'nothing'", [false, false]),
        ("students_see = 'fix'", [true, true]),
    ];
    for (setting, shown) in choices {
        let dir = means(setting, "");
        locate(dir.write("class/1/sum.c", MEAN.replace("x >= 0", "x > 0")));
        let copy = dir.output(&["show", "1", "--out", "out", "--for-student"], 0);
        assert_eq!(
            ["Lines to look at first", "x >= 0"].map(|piece| copy.contains(piece)),
            shown,
            "{copy}"
        );
    }
}

#[test]
fn a_fix_is_found_in_any_of_a_programs_files() {
    let dir = TestDir::with_sums("extra_files = ['add.c']");
    dir.write(
        "class/1/sum.c",
        format!("int add(int, int);\n{}", crate::support::SUM.replace("a + b", "add(a, b)")),
    );
    locate(dir.write("class/1/add.c", "int add(int a, int b)\n{\n    return a - b;\n}\n"));
    let fix = found(&dir, "1")["fix"].take();
    assert_eq!((&fix["file"], &fix["after"]), (&json!("add.c"), &json!("    return a + b;")));
}

#[test]
fn a_group_shares_a_bug_and_not_only_a_kind_of_edit() {
    let dir = means("", "");
    let (zero, renamed) =
        (MEAN.replace("x >= 0", "x > 0"), MEAN.replace("x >= 0", "x>0").replace("sum", "total"));
    for (id, source) in
        [zero, renamed, MEAN.replace("i < n", "i <= n"), MEAN.replace("%.2f", "%.1f")]
            .iter()
            .enumerate()
    {
        dir.write(&format!("class/{id}/sum.c"), source);
    }
    locate(&dir);
    let page = dir.read("out/index.html");
    let (shared, folded) = page.split_once("<summary>2 students fail like nobody else").unwrap();
    assert_holds(
        shared,
        "<b>2 students</b>, tests failed: 1 (zero) · No test fails if a comparison",
    );
    assert!(!shared.contains("<b>1 student</b>") && folded.contains("No test fails if a format"));
}
