//! Rubrics, adjustments, and what becomes of a decision when things change.

use predicates::str::contains;

use crate::decisions::decide;
use crate::support::{SUM, TestDir, assert_holds, program};

const RUBRIC: &str = "[[exercise.rubric]]\nname = 'Style'\npoints = 4\n\
    items.names = { text = 'Names say nothing.', points = -1 }\nitems.layout = { text = 'Hard to read.', points = -2 }\n";

/// Out of 14. Students 1 and 2 pass and are in group A; 3 and 4 fail alike and are in B; 5 hands in
/// nothing.
pub fn with_rubric() -> TestDir {
    let dir = TestDir::with_sums(RUBRIC);
    for (id, source) in
        [SUM, SUM, &program("puts(\"6\");"), &program("puts(\"6\");")].into_iter().enumerate()
    {
        dir.write(&format!("class/{}/sum.c", id + 1), source);
    }
    regrade(dir.write("roster.csv", "id,group\n1,A\n2,A\n3,B\n4,B\n5,B\n"));
    dir
}

pub fn regrade(dir: &TestDir) -> String {
    dir.output(&["-a", "sums", "class", "-o", "out", "--roster", "roster.csv"], 0)
}

pub fn edit(dir: &TestDir, old: &str, new: &str) {
    regrade(dir.write("sums/assignment.toml", dir.read("sums/assignment.toml").replace(old, new)));
}

/// The score and the pending points.
pub fn points(dir: &TestDir, id: &str) -> [f64; 2] {
    let results = dir.results();
    ["score", "pending"].map(|field| results.student(id)[field].as_f64().unwrap())
}

/// Returns the decision's id.
#[track_caller]
pub fn saved(dir: &TestDir, args: &[&str]) -> String {
    let printed =
        String::from_utf8(decide(dir, args).success().get_output().stdout.clone()).unwrap();
    printed.split_whitespace().nth(3).unwrap().to_owned()
}

#[test]
fn a_rubric_waits_until_marked_and_an_items_value_is_everyones() {
    let dir = with_rubric();
    assert_eq!(
        [points(&dir, "1"), points(&dir, "3"), points(&dir, "5")],
        [[10.0, 4.0], [0.0, 4.0], [0.0, 0.0]]
    );
    assert_holds(&dir.output(&["export", "xlsx", "-o", "out"], 1), "remain for 1, 2, 3, 4");
    saved(&dir, &["item", "sum", "names", "--student", "1", "--line", "1"]);
    saved(&dir, &["item", "sum", "names", "--student", "1,2", "--line", "2", "--by", "ta-7"]);
    assert_eq!(points(&dir, "1"), [10.0, 4.0]);
    saved(&dir, &["marked", "sum", "--group", "A"]);
    assert_eq!([points(&dir, "1"), points(&dir, "2")], [[13.0, 0.0]; 2]);
    edit(&dir, "points = -1", "points = -1.5");
    assert_eq!([points(&dir, "1"), points(&dir, "2")], [[12.5, 0.0]; 2]);

    assert_holds(&dir.report("2"), "Line 2: Rubric, -1.5: Names say nothing. [ta-7, 20");
    dir.output(&["export", "reports", "-o", "out"], 0);
    let copy = dir.read("out/export/reports/2.html");
    assert_holds(&copy, "<p>Rubric, -1.5: Names say nothing.</p></td>");
    assert!(!copy.contains("ta-7"));
    decide(&dir, &["item", "sum", "nams", "--student", "1"])
        .code(2)
        .stderr(contains("it has: names, layout"));
    decide(&dir, &["item", "sum", "layout", "--student", "1", "--line", "9"])
        .code(2)
        .stderr(contains("no line 9"));
}

#[test]
fn new_work_is_marked_again_and_what_no_longer_fits_is_flagged() {
    let dir = with_rubric();
    let item = saved(&dir, &["item", "sum", "layout", "--student", "1,2"]);
    saved(&dir, &["marked", "sum", "--student", "1,2"]);
    saved(&dir, &["override", "3", "13", "-e", "sum", "--reason", "Oral."]);
    regrade(dir.write("class/1/sum.c", format!("{SUM}\n")));
    assert_eq!([points(&dir, "1"), points(&dir, "2")], [[10.0, 4.0], [12.0, 0.0]]);
    decide(&dir, &["list"]).stdout(contains("(stale) The source has changed"));
    saved(&dir, &["keep", &item]);
    saved(&dir, &["withdraw", &item, "--student", "2"]);
    assert_eq!((points(&dir, "2"), dir.report("1").contains("Stale")), ([14.0, 0.0], false));

    edit(&dir, "points = 10", "points = 5");
    edit(&dir, "items.layout = { text = 'Hard", "items.spacing = { text = 'Cramped, and hard");
    decide(&dir, &["list"])
        .success()
        .stdout(contains("above the maximum"))
        .stdout(contains("no longer exists"));
    assert_eq!(points(&dir, "3"), [9.0, 0.0]);
    assert_holds(&dir.output(&["export", "xlsx", "-o", "out"], 1), "remain for 1, 3, 4");
}

#[test]
fn an_exercise_may_be_marked_by_hand_alone() {
    let earned =
        "rubric = [{ name = 'Clear', points = 3, items.good = { text = 'Good.', points = 3 } }]";
    let dir = TestDir::with_sums(&format!(
        "[[exercise]]\nname = 'notes'\nfile = 'notes.md'\n{earned}\n[[exercise]]\nname = 'oral'\n{earned}"
    ));
    assert_holds(&dir.output(&["check", "-a", "sums"], 0), "oral: marked by hand");
    let results =
        dir.write("class/1/notes.md", "# Why\n").write("class/2/sum.c", SUM).grade("sums");
    assert_eq!(
        [results.status("1", "notes"), results.status("2", "notes"), results.status("2", "oral")],
        ["review", "missing", "review"]
    );
    saved(&dir, &["item", "notes", "good", "--student", "1", "--line", "1"]);
    for name in &["notes", "oral"] {
        drop(saved(&dir, &["marked", name, "--student", "1"]));
    }
    // The second student has handed in no notes.
    saved(&dir, &["item", "notes", "good", "--student", "2"]);
    saved(&dir, &["marked", "notes", "--student", "2"]);
    assert_eq!([points(&dir, "1"), points(&dir, "2")], [[3.0, 0.0], [10.0, 3.0]]);
    for (old, new, problem) in [
        ("notes.md", "notes.pdf", "only plain text"),
        ("points = 3 }", "points = 1 }", "needs a minus"),
    ] {
        dir.write("other/assignment.toml", dir.read("sums/assignment.toml").replace(old, new));
        dir.write("other/sum/a.in", "").write("other/sum/a.out", "");
        assert_holds(&dir.output(&["check", "-a", "other"], 2), problem);
    }
}

#[test]
fn adjustments_add_up_and_an_override_replaces_what_came_before() {
    let dir = TestDir::with_sums("");
    dir.write("class/1/sum.c", SUM).grade("sums");
    let step = |args: &[&str]| decide(&dir, &[args, &["--reason", "Why."]].concat());
    step(&["override", "1", "+5"]).code(2).stderr(contains("decide adjust"));
    step(&["adjust", "1", "5"]).code(2).stderr(contains("with its sign"));
    step(&["adjust", "1", "-2,5"]).success().stdout(contains("now has 7.5 / 10"));
    step(&["adjust", "1", "-1", "--exercise", "sum"])
        .success()
        .stdout(contains("now has 6.5 / 10"));
    decide(&dir, &["list"]).stdout(contains("Student 1 gets -1 in sum"));
    step(&["adjust", "1", "+9"]).success().stderr(contains("moved by less"));
    step(&["override", "1", "4"]).success();
    let second = saved(&dir, &["override", "1", "6", "--reason", "Again."]);
    step(&["override", "1", "0", "-e", "sum"])
        .success()
        .stderr(contains("total of student 1 is overridden"));
    assert_eq!(dir.output(&["decide", "list", "-o", "out"], 0).matches("(replaced)").count(), 4);
    decide(&dir, &["withdraw", &second])
        .success()
        .stderr(contains("counts again: Student 1 gets 4"));
    step(&["adjust", "1", "+1"]).success();
    assert_eq!(points(&dir, "1"), [5.0, 0.0]);
}

#[test]
fn a_failed_case_costs_something_however_small_its_share() {
    let dir = TestDir::with_sums("");
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml").replace("10", "0.02"));
    for number in 1..=4 {
        dir.write(&format!("sums/sum/{number}.in"), format!("{number} 0"))
            .write(&format!("sums/sum/{number}.out"), number.to_string());
    }
    dir.statuses(
        &[1, 2, 3].map(|wrong| SUM.replace("a + b", &format!("a + b + (a == {wrong} && !b)"))),
    );
    assert_eq!(["s0", "s1", "s2"].map(|id| points(&dir, id)[0]), [0.01; 3]);
}

#[test]
fn a_line_comment_follows_its_code_and_each_student_is_settled_alone() {
    let dir = with_rubric();
    let item = saved(&dir, &["item", "sum", "names", "--student", "1,2", "--line", "2"]);
    saved(&dir, &["item", "sum", "names", "--student", "1", "--line", "1"]);
    assert_holds(&dir.report("1"), "Line 1: Rubric: Names say nothing. (It counts only once.)");
    regrade(
        dir.write("class/1/sum.c", format!("// new\n\n{SUM}"))
            .write("class/2/sum.c", program("puts(\"5\");")),
    );
    assert_holds(&dir.report("1"), "Line 4: Rubric, -1: Names say nothing. (Stale.");
    assert_holds(&dir.report("2"), "(This was about line 2 of an earlier attempt.)");
    saved(&dir, &["keep", &item, "--student", "1"]);
    assert_holds(&dir.report("1"), "Line 4: Rubric, -1: Names say nothing. [");
    assert_holds(&dir.report("2"), "(Stale.");
    saved(&dir, &["keep", &item, "--student", "2"]);
    assert_holds(&dir.report("1"), "Line 4: Rubric, -1: Names say nothing. [");
    saved(&dir, &["override", "2", "9", "--reason", "Oral."]);
    assert_holds(&dir.report("2"), "Names say nothing. (This has no effect");
    dir.run("erase 2 -o out", 0);
    dir.run("erase 1 -o out", 0);
    assert_eq!(dir.files_holding("out", "a + b"), [""; 0]);
}
