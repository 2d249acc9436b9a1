//! `compare = "facts"` on an exercise that is not bundled, with a shell script for a reference.

use predicates::str::contains;

use crate::support::{TestDir, assert_holds, program};

const FACTS: &str = r#"reference = "sh model.sh"
compare = "facts"
asks_again = "Too small"
[exercise.facts]
double = { number = "Double: {}" }
large = { choice = { yes = "It is large", no = "It is not large" } }"#;

const MODEL: &str = r#"echo Number?; read n
while [ "$n" -lt 1 ]; do echo "Too small."; read n; done
echo "Double: $((n * 2))"
if [ "$n" -gt 50 ]; then echo "It is large"; else echo "It is not large"; fi"#;

const ASK: &str = r#"int n; do { printf("Choose 1-14: "); scanf("%d", &n); } while (n < 1);"#;
const ANSWER: &str =
    r#"printf("2 x %d = %d\n", n, 2 * n); puts(n > 50 ? "Μεγάλος" : "Δεν είναι μεγάλος");"#;

/// The assignment `sums`, made into one that doubles a number and says whether it is large.
pub fn dir() -> TestDir {
    let dir = TestDir::with_sums(FACTS);
    dir.write("sums/model.sh", MODEL);
    for (name, input) in [
        ("small", "7"),
        ("again", "0\n-4\n21"),
        ("edge", "50"),
        ("large", "51"),
        ("larger", "333"),
        ("one", "1"),
    ] {
        dir.write(&format!("sums/sum/{name}.in"), format!("{input}\n"));
    }
    dir.grader(&["expect", "--assignment", "sums"]).assert().success();
    dir
}

/// The status, the number of cases passed, and the report.
fn grade(ask: &str, answer: &str) -> (String, usize, String) {
    let dir = dir();
    let results = dir.write("class/1/sum.c", program(&format!("{ask}\n{answer}"))).grade("sums");
    let passed = results.verdicts("1").iter().filter(|verdict| **verdict == "passed").count();
    (results.status("1", "sum").to_owned(), passed, dir.report("1"))
}

#[test]
fn every_way_of_reading_is_judged_alike() {
    let slurp = r#"char all[99] = "", *at = all; fread(all, 1, 98, stdin); int n; do n = strtol(at, &at, 10); while (n < 1);"#;
    let through_a_path =
        format!(r#"FILE *in = fopen("/dev/stdin", "r"); {}"#, ASK.replace("scanf(", "fscanf(in, "));
    for ask in [ASK, &ASK.replace("\"%d\"", "\"%d\\n\""), slurp, &through_a_path] {
        let (status, _, report) = grade(ask, ANSWER);
        assert_eq!(status, "passed", "{report}");
    }
    assert_eq!(
        grade(
            ASK,
            &format!(r#"{ANSWER} getchar(); puts("Press Enter"); while (getchar() != '\n');"#)
        )
        .0,
        "passed"
    );
}

#[test]
fn a_prompts_digits_are_never_taken_for_the_answer() {
    let (status, passed, report) = grade(ASK, &ANSWER.replace("2 * n", "2 * n + 1"));
    assert_eq!((&*status, passed), ("failed", 0));
    assert_holds(&report, "double: expected 14, your program printed 15");
    assert_holds(&report, "| Choose 1-14: «7»\n    > 2 x 7 = 15\n              ^^");
}

#[test]
fn a_partly_right_program_keeps_the_cases_that_it_gets_right() {
    let (status, passed, report) =
        grade(&ASK.replace("n < 1", "n < 0"), &ANSWER.replace("n > 50", "n >= 50"));
    assert_eq!((&*status, passed), ("failed", 4));
    assert_holds(&report, "after 0 was typed the program should have asked again");
    assert_holds(
        &report,
        "expected something like “It is not large”, your program printed “Μεγάλος”",
    );
}

#[test]
fn listing_candidates_earns_nothing() {
    for hedge in [
        r#"printf("Double: %d or %d\n", 2 * n + 1, 2 * n);"#,
        r#"for (int i = 0; i < 2; i++) printf("Double: %d\n", 2 * n + i);"#,
    ] {
        let (status, passed, report) =
            grade(ASK, &format!(r#"{hedge} puts(n > 50 ? "yes" : "no");"#));
        assert_eq!((&*status, passed), ("failed", 0), "{report}");
        assert_holds(&report, "several answers");
    }
}

#[test]
fn an_unknown_wording_waits_for_a_person_and_a_plainly_inverted_one_fails() {
    let dir = dir();
    let results = dir
        .write("class/1/sum.c", worded("Riesig", "Winzig"))
        .write("class/2/sum.c", worded("No", "Yes"))
        .grade("sums");
    assert_eq!(
        (results.status("1", "sum"), results.student("1")["pending"].as_u64()),
        ("review", Some(10))
    );
    assert_holds(
        &dir.report("1"),
        "It prints “Riesig” for “It is large”, “Winzig” for “It is not large”.",
    );
    assert_eq!(
        (results.status("2", "sum"), results.student("2")["score"].as_u64()),
        ("failed", Some(0))
    );
}

#[test]
fn whatever_staff_answer_a_program_and_its_inverse_do_not_both_pass() {
    let dir = dir();
    dir.write("class/1/sum.c", worded("Riesig", "Winzig"))
        .write("class/2/sum.c", worded("Winzig", "Riesig"));
    let questions = dir.grade("sums").0["questions"].as_array().unwrap().clone();
    assert_eq!(questions.len(), 2);
    for question in &questions {
        dir.output(
            &["decide", "--out", "out", "answer", question["id"].as_str().unwrap(), "yes"],
            0,
        );
    }
    let results = dir.results();
    let mut statuses = ["1", "2"].map(|id| results.status(id, "sum"));
    statuses.sort_unstable();
    assert_eq!(statuses, ["failed", "passed"]);
}

#[test]
fn a_no_to_several_wordings_asks_about_each_and_costs_only_the_wrong_ones_cases() {
    let sizes = |names: [&str; 3]| {
        let [small, medium, large] = names;
        program(&format!(
            r#"int n; scanf("%d", &n); puts(n < 10 ? "{small}" : n < 99 ? "{medium}" : "{large}");"#
        ))
    };
    let dir = TestDir::new();
    dir.write("sum.c", sizes(["Small", "Medium", "Large"])).init(&["3", "40", "500", "700"], 0);
    dir.write("class/1/sum.c", sizes(["Winzig", "Falsch", "Riesig"])).grade("sums");
    let answer = |word: &str, answer: &str| {
        let questions = dir.results().0["questions"].as_array().unwrap().clone();
        let asked =
            questions.iter().find(|each| each["text"].as_str().unwrap().contains(word)).unwrap();
        dir.output(&["decide", "--out", "out", "answer", asked["id"].as_str().unwrap(), answer], 0);
        questions.len()
    };
    assert_eq!(answer("Falsch", "no"), 1);
    assert_eq!(dir.results().status("1", "sum"), "review");
    assert_eq!(answer("Falsch", "no"), 3);
    answer("Winzig", "yes");
    answer("Riesig", "yes");
    assert_eq!(dir.marks(), "1=7.5");
    dir.edit("name = \"sum\"", "name = \"size\"").rename("sums/sum", "sums/size");
    assert_eq!(dir.remark(""), "1=7.5");
}

#[test]
fn a_question_shows_an_input_and_both_lines() {
    let dir = dir();
    let question =
        &dir.write("class/1/sum.c", worded("Riesig", "Winzig")).grade("sums").0["questions"][0];
    assert_eq!(
        [&question["input"], &question["example"], &question["reference"]],
        ["0 ↵ -4 ↵ 21", "Winzig", "It is not large"]
    );
    assert_holds(&dir.read("out/index.html"), "It is not large");
}

#[test]
fn an_answer_stays_when_the_exercise_and_the_fact_get_new_names() {
    let dir = dir();
    let questions =
        dir.write("class/1/sum.c", worded("Riesig", "Winzig")).grade("sums").0["questions"].clone();
    for question in questions.as_array().unwrap() {
        dir.output(
            &["decide", "--out", "out", "answer", question["id"].as_str().unwrap(), "yes"],
            0,
        );
    }
    dir.edit("name = \"sum\"", "name = \"twice\"")
        .edit("large = {", "size = {")
        .rename("sums/sum", "sums/twice");
    assert_eq!(dir.remark(""), "1=10");
}

#[test]
fn try_explains_which_place_was_taken_for_each_fact() {
    let dir = dir();
    dir.write("sum.c", program(&format!("{ASK} {ANSWER}")));
    let printed = dir.output(&["try", "-a", "sums", "sum.c", "--explain", "--case", "edge"], 0);
    assert_holds(
        &printed,
        "double\n  taken: “100” in “2 x 50 = 100” (case edge)\n    right 6 of 6 times",
    );
    assert_holds(&printed, "runner-up: “2” in “2 x 50 = 100”");
    assert_holds(&printed, "+3.00 is the same whatever the input");
    assert_holds(
        &TestDir::with_sums("").write("sum.c", "").output(&["try", "sum.c", "--explain"], 2),
        "needs compare",
    );
}

#[test]
fn grading_refuses_if_the_reference_fails_its_own_assignment() {
    let dir = dir();
    let grade = || dir.grader(&["--assignment", "sums", "class", "--out", "out"]).assert();
    dir.write("class/1/sum.c", worded("yes", "no"));
    grade().success().stderr(predicates::str::starts_with("Next, "));
    dir.write("sums/model.sh", MODEL.replace("n * 2", "n * 2 + n / 300"));
    grade()
        .code(2)
        .stderr(contains("sum: the reference does not give what is expected in `larger`."));
}

#[test]
fn a_flood_is_read_at_its_ends_and_asked_about_if_the_answer_is_not_there() {
    let flood = r#"for (int i = 0; i < 40000; i++) printf("%d ", 1000 + i + n); puts("");"#;
    assert_ne!(grade(ASK, &format!("{flood} {ANSWER}")).0, "failed");
    assert_eq!(
        grade(
            ASK,
            &format!(r#"{flood} printf("%d\n", 2 * n); {flood} puts(n > 50 ? "yes" : "no");"#)
        )
        .0,
        "review"
    );
}

#[test]
fn a_pattern_that_matches_nothing_or_an_edited_output_is_refused() {
    let dir = dir();
    dir.write("class/1/sum.c", "").write(
        "sums/assignment.toml",
        dir.read("sums/assignment.toml").replace("Double: {}", "Twice: {}"),
    );
    dir.grader(&["--assignment", "sums", "class"])
        .assert()
        .code(2)
        .stderr(contains("no expected output holds `Twice: {}`"));
    dir.write("sums/sum/one.out", "Twice: 2\n");
    dir.grader(&["--assignment", "sums", "class"])
        .assert()
        .code(2)
        .stderr(contains("run `grader expect`"));
}

/// A solution that says "large" and "not large" in the given words.
pub fn worded(yes: &str, no: &str) -> String {
    program(&format!(r#"{ASK} printf("%d\n", 2 * n); puts(n > 50 ? "{yes}" : "{no}");"#))
}
