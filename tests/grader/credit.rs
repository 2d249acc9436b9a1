//! A case's points shared among its facts.

use crate::support::{TestDir, assert_holds, program};

const READ: &str = r#"int a, b; scanf("%d %d", &a, &b);"#;
const MEAN: &str = "(a + b) / 2.0";
const TRUNCATED_MEAN: &str = "(double)((a + b) / 2)";

fn statistics(mean: &str, after: &str) -> String {
    program(&format!(
        r#"{READ} printf("Sum: %d\nProduct: %d\nGap: %d\nMean: %.1f\n", a + b, a * b, a - b, {mean}); {after}"#
    ))
}

/// As `init` sets it, with one `edit` to its manifest.
fn dir(edit: (&str, &str)) -> TestDir {
    let dir = TestDir::new();
    dir.write("sum.c", statistics(MEAN, ""))
        .init(&["3 14", "20 47", "100 23", "88 19", "31 76"], 0);
    dir.write("sums/assignment.toml", dir.read("sums/assignment.toml").replace(edit.0, edit.1));
    dir
}

fn score(dir: &TestDir, source: &str) -> (f64, f64) {
    let results = dir.write("class/1/sum.c", source).grade("sums");
    ["score", "pending"].map(|field| results.student("1")[field].as_f64().unwrap()).into()
}

#[test]
fn one_wrong_answer_of_four_costs_its_share() {
    let dir = dir(("", ""));
    assert_eq!(score(&dir, &statistics(TRUNCATED_MEAN, "")), (7.5, 0.0));
    assert_eq!(dir.results().status("1", "sum"), "failed");
    assert_holds(&dir.report("1"), "wrong output, 0.5 lost");
    assert_eq!(dir.results().exercise("1", "sum")["tests"][0]["score"], 1.5);
}

#[test]
fn a_crash_or_a_swap_earns_nothing_for_what_it_touches() {
    let dir = dir(("", ""));
    assert_eq!(score(&dir, &statistics(MEAN, "abort();")), (0.0, 0.0));
    assert_eq!(
        score(&dir, &statistics(MEAN, "").replace("a + b, a * b", "a * b, a + b")),
        (5.0, 0.0)
    );
}

#[test]
fn a_question_holds_back_only_its_facts_share_also_beside_a_wrong_fact() {
    let dir = dir(("", ""));
    let without_gap =
        statistics(TRUNCATED_MEAN, "").replace(r"Gap: %d\n", "").replace("a - b, ", "");
    assert_eq!(score(&dir, &without_gap), (5.0, 2.5));
    let question = dir.results().0["questions"][0]["id"].as_str().unwrap().to_owned();
    dir.output(&["decide", "--out", "out", "answer", &question, "yes"], 0);
    assert_eq!(dir.results().student("1")["score"], 7.5);
}

#[test]
fn weights_set_the_shares_and_need_credit_by_fact() {
    let dir = dir((r#""Mean: {}""#, r#""Mean: {}", weight = 7"#));
    assert_eq!(score(&dir, &statistics(TRUNCATED_MEAN, "")), (3.0, 0.0));
    dir.write(
        "sums/assignment.toml",
        dir.read("sums/assignment.toml").replace("credit = \"facts\"", ""),
    );
    assert_holds(&dir.output(&["-a", "sums", "class"], 2), "this needs credit");
}

#[test]
fn without_the_key_a_case_is_all_or_nothing() {
    assert_eq!(
        score(&dir(("credit = \"facts\"", "")), &statistics(TRUNCATED_MEAN, "")),
        (0.0, 0.0)
    );
}
